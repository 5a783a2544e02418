# Everything that the game says, in Fluent (https://projectfluent.org).
# The build turns each message into a type, so a wrong name or a missing argument does not compile.

## This language

# What it calls itself, in the list of languages.
language_name = English
# What opens and closes a quotation. They take the place of backticks.
quote_marks = “”
digit_group_mark = ,
decimal = { $whole }.{ $fraction }
seconds = { $number } s

## Glue

verbatim = { $text }
sentence = { CAPITAL($clause) }
two_facts = { $first } · { $second }
two_ways = { $first }, { $second }
either = { $first } or { $second }
date = { $day } { $month } { $year }
month_of_year = { $month } { $year }
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
way = { $dir ->
        [right] right
        [down] down
        [left] left
       *[up] up
    }

## Buttons that many screens have

ok = OK
cancel = Cancel
back = Back
menu = Menu
undo = Undo
redo = Redo
restart = Restart
hint = Hint
again = Again
play = Play
share = Share
later = Later
less_of = { $setting }: less
more_of = { $setting }: more

## The main menu and its lists

curling = Curling
continue_game = Continue
level_packs = Level packs
level_pack = Level pack
daily_level = Daily level
endless = Endless
random_maze = Random maze
level_editor = Level editor
unfinished_games = Unfinished games
open_code = Open a code
open_code_help = Paste a share code or a link, or type it.
how_to_play = How to play
settings = Settings
quit = Quit
won_of = { $won } of { $count } won
own_levels_go_in = Your own levels and packs go in { $folder }
open_level_file = Open a level file…
numbered_name = { $number }. { $name }
cannot_be_played = cannot be played
seen = seen
maze_of_size = maze, { $size }
endless_caption = Each level is made on the spot, and has just one shortest solution.
pars = par { $least } or { $most }
endless_tally = Your run of wins at par without help is { $run }. Your best is { $best }. Levels so far: { $count }.
endless_at_stake = You have begun a level. Choosing another difficulty ends your run of { $run }.
run_is = run of { $run }
with_pieces = Rock, water, snow and red stones
adapts = follows how you do
best_run = Best run { $best }
tier_adaptive = Just right
tier_easy = Easy
tier_medium = Medium
tier_hard = Hard
tier_expert = Expert
unfinished_caption = The last { $count } are kept.
not_begun = Not begun
throws_made = { $count } { $count ->
        [one] throw
       *[other] throws
    } made

pack_complete = ✓ Complete

## The daily levels

calendar = Calendar
new_today = New today
won_today = ✓ Won
streak = { $count } days
daily_classic = Classic
daily_pieces = New pieces
earlier_month = Earlier month
later_month = Later month
day_streak = day streak
solved = ✓ won
at_par = ★ unaided par
weekday_initial = { $day ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
       *[other] S
    }
not_yet_won = not yet won
day_score = { $over ->
        [0] ★★★ par
        [1] ★★☆ 1 over par
        [2] ★★☆ 2 over par
       *[other] ★☆☆ { $over } over par
    }
day_results =
    { $date }
    Classic: { $classic }
    New pieces: { $pieces }
shared_result = Curling, { $results }
shared_streak = Streak: { $streak }
copied_result = Copied your result

## Any game

numbered = No. { $number }
place_in_pack = { $pack } · { $number } of { $count }
place_file = Level file
place_shared = Shared
by_author = by { $author }
seed_is = seed { $seed }
maze_name = { $style } { $size }
opening = Opening…
next = Next
next_pack = Next pack
new_maze = New maze
done = Done
paused = Paused
resume = Resume
skip = Skip to the next level
copy_code = Copy share code
share_link = Share a link
edit_this = Edit this level
choose_level = Choose a level
choose_difficulty = Choose a difficulty
set_up_maze = Set up a maze
back_to_editor = Back to the editor
main_menu = Main menu
new_best = a new best
with_hints = with hints
copied = Copied { $code }
no_clipboard = There is no clipboard. Note this down: { $code }
shared_with_flaw = Shared, but it cannot be played: { $flaw }.
problem_with_help = { $problem }. { $help }.
pinch_zooms = Two fingers zoom and move the board.

## Curling

throws = { $count } { $count ->
        [one] throw
       *[other] throws
    }
throws_left = { $count } { $count ->
        [one] throw
       *[other] throws
    } left
par = par { $par }
best = best { $best }
swipe_anywhere = Swipe anywhere
rules_in_brief = Slide the stone into the goal. A block stops it, and breaks. Stay on the ice!
throw_label = { $dir ->
        [right] Throw right
        [down] Throw down
        [left] Throw left
       *[up] Throw up
    }
replay = Replay
try_again = Try again
rewind = Rewind
stop = Stop
back_to_par = Back to par
hint_more = Tell me more
hint_which_throw = Which throw?
hint_show_all = Show it all
hint_par = Par is still possible, in { $count } more { $count ->
        [one] throw
       *[other] throws
    }.
hint_win = Throw { $number } lost par, but you can still win in { $count } more { $count ->
        [one] throw
       *[other] throws
    }.
hint_lost = No win from here. Throw { $number } ({ $way }) lost it.
hint_throw = { $dir ->
        [right] Throw right.
        [down] Throw down.
        [left] Throw left.
       *[up] Throw up.
    }
hint_solution = { CAPITAL($ways) }.
verdict_par = Par!
verdict_over_par = { $count } over par
verdict_seen = Solution seen
verdict_fell = Off the ice
verdict_out_of_throws = Out of throws
seen_detail = Play it yourself to earn its stars.
lost_detail = Take it back, or start again.
verdict_drowned = In the water
verdict_red_scored = A red stone scored
pack_finished = That completes { $pack }!
refused = { $piece ->
        [rock] The stone touches that rock, so it has no room to slide.
        [red] The stone touches that red stone, so it has no room to slide.
       *[block] The stone touches that block. It needs a run-up to break it.
    }

## Mazes

maze = Maze
against_the_clock = Against the clock
size = Size
maze_preset = { $number ->
        [0] Small
        [1] Medium
        [2] Classic
        [3] Large
        [4] Huge
       *[other] Custom
    }
rows = Rows
columns = Columns
style = Style
seed = Seed
any_seed = New each time
entrance = Entrance
exit = Exit
fog = Fog
start = Start
side_help = From 1 to { $most }.
side_out_of_range = it must be a whole number from 1 to { $most }
seed_help = The same seed gives the same maze. Leave it empty for a new one each time.
bad_seed = a seed is a whole number from 0 to { $most }
end_help = ROW,COL, counted from 1. Leave it empty for the corner.
setup_example = { $about }. The picture is only an example.
setup_best = { $about }. Your best at this size is { $time }.
steps = { $count } { $count ->
        [one] step
       *[other] steps
    }
step_label = { $dir ->
        [right] Step right
        [down] Step down
        [left] Step left
       *[up] Step up
    }
best_at_size = best { $time }
best_in_maze = best here { $time }
new_best_in_maze = your best in this maze
clock_starts = The clock starts with your first step.
clock_resumes = The clock goes on with your next step.
all_the_way = All the way
fog_on = Fog: on
fog_off = Fog: off
give_up = Give up
go_on = Go on
show_way = Show the way
watch = Watch it solve
verdict_escaped = Out in { $time }
verdict_gave_up = Gave up after { $time }
gave_up_detail = You can go on until you have seen the way.
two_routes = { $count } { $count ->
        [one] step
       *[other] steps
    } (thin, red) · fewest { $fewest } (thick, yellow)

## The ladder

mazes = Mazes
custom_maze = Custom maze
ladder_caption = Get out within the time on a card, without hints, for three stars.
ladder_place = Maze { $number } of { $count }
ladder_name = { $number ->
        [1] First steps
        [2] Side streets
        [3] Round trip
        [4] Long way
        [5] Sea mist
        [6] Pack ice
        [7] Sweetheart
        [8] Whiteout
        [9] North star
        [10] Glacier
        [11] Polar night
       *[12] The Pole
    }
ladder_target = { $count } stars within { $seconds } s
ladder_begin = { $target }. Swipe, tap a corridor, or use the keys.
ladder_try_unaided = restart for more stars
ladder_stars = { $count } { $count ->
        [one] star
       *[other] stars
    }
whole_seconds = { $count } s
in_fog = fog
choose_maze = Choose a maze
advanced = Advanced
maze_shape = Shape
plainly_about = { $style ->
        [scatter] Walls strewn about at random
        [winding] Long corridors, and one way through
        [branching] Many short dead ends, and one way through
        [uniform] A bit of everything, and one way through
       *[braided] Loops, and hardly any dead ends
    }

## Watching a search

pause = Pause
step = Step
slower = Slower
faster = Faster
lesson = Finding the way
step_back = Step back
compare = Compare
just_one = Just one
lesson_pace = { $count } steps a second
lesson_depth_first = Filled tiles are on the stack, and the penguin is on top. Crosses are dead ends. Numbers count steps from the start.
lesson_breadth_first = Filled tiles wait in the queue, oldest first. Crosses led nowhere new. Numbers count steps from the start.
lesson_astar = Filled tiles wait in the queue, by steps so far + distance to the goal, least first. Crosses led nowhere new.
lesson_both = Each takes a step at a time. Filled tiles are waiting, and crosses are dead ends.
lesson_move_ends = Choose any tile to move the goal there. To move the start, choose its ring first.
lesson_put_start = Now choose a tile for the start.
lesson_put_goal = Now choose a tile for the goal.
search_name = { $method ->
        [stack] Depth-first
        [astar] A*
       *[shortest] Breadth-first
    }
search_totals = { $method ->
        [stack] { $pushes } pushed, { $pops } popped
       *[other] { $pushes } queued, { $pops } taken
    }
search_holding = { $method ->
        [stack] Stack ({ $count })
       *[other] Queue ({ $count })
    }
search_in_hand = In hand: { $pos }
search_cost = { $pos }: { $steps }+{ $to_go }
search_found = Route of { $count } { $count ->
        [one] step
       *[other] steps
    }
search_failed = There is no route

## The editor

editor = Editor
untitled = Untitled
# Levels with no name of their own are stored under the English of `untitled` and of these two.
shared_level = Shared level
numbered_board = Board { $number }
unsaved = unsaved
tool_block = Block
tool_wall = Wall
tool_start = Start
tool_goal = Goal
tool_ice = Ice
tool_floor = Floor
tool_rock = Rock
tool_water = Water
tool_snow = Snow
tool_red = Red
paint_by_touch = Tap or drag to paint. Two fingers zoom.
play_test = Play-test
more_tools = More
rotate = Rotate
flip = Flip
shift = Shift
shift_label = { $dir ->
        [right] Shift right
        [down] Shift down
        [left] Shift left
       *[up] Shift up
    }
make_harder = Make harder
tidy = Tidy up
show_solution = Show the solution
show_what_if = Par if a square changes
solving = Solving…
finishes_in = ✓ Finishes in { $count } { $count ->
        [one] throw
       *[other] throws
    }
out_in = ✓ Out in { $count } { $count ->
        [one] step
       *[other] steps
    }
by_shortest_route = By the shortest route
no_start = ✗ No start
no_start_help = Put one down with the Start tool
no_goal = ✗ No goal
no_goal_help = Put one down with the Goal tool
needs_throws = ✗ Needs { $count } throws
limit_is = The limit is { $limit }
not_within = ✗ Not within { $count } throws
search_gave_up = The search gave up there
cannot_be_finished = ✗ Cannot be finished
no_way = No way leads to the goal
good_level = A good level
shortest_solutions = Shortest solutions
idle_blocks = Idle pieces
repeated_throws = Repeated throws
traps = Traps
difficulty = Difficulty
needs_winnable = That needs a level which can be finished.
tidy_already = It is tidy already.
none_harder = No small change makes it harder without spoiling it.
two_squares = a level needs at least two squares
details = Details
name = Name
author = Author
note = Note
note_help = Shown to the player, under the board.
kind = Kind
make_easier = Make easier
make_winnable = Make it winnable
none_easier = No small change makes it easier without spoiling it.
winnable_already = It can be won already.
needs_ends = That needs a start and a goal.
trial_is_lost = This board cannot be won yet, so there are no hints.
show_reach = Where the stone can get to
previous_level = Previous
to_pack = Pack
no_more_levels = There are no more levels that way.

## The pack editor

pack_editor = Pack editor
packs_dots = Packs…
your_packs = Your packs
new_pack = New pack
new_pack_help = Its name, as players will see it.
pack_details = Name, author and note
pack_is_empty = This pack has no levels yet. Add one.
open_folder = Open its folder
add_level = Add
add_a_level = Add a level
edit_chosen = Edit
move_earlier = Earlier
move_later = Later
duplicate = Duplicate
rename = Rename
remove = Remove
level_removed = The level is removed. Undo brings it back.
draw_level = Draw a level
draw_maze = Draw a maze
generate_dots = Generate…
generate = Generate
par_setting = Par
size_setting = Size
piece_setting = Piece
no_piece = None
none_generated = No such level turned up. Try again, or choose a larger board.
my_pack = My pack
too_many_to_add = At most { $most } levels can be added at once.
stars_in_all = { $count ->
        [one] 1 star
       *[other] { $count } stars
    }

## Files

new_level = New level
open = Open
open_dots = Open…
save = Save
save_as = Save as…
save_as_title = Save as
download = Download
browse = Browse…
from_device = From this device…
path_help = A name in { $folder }, or a whole path.
path_help_page = The name of a level kept in this browser.
more_files = And { $count } more, which can be typed.
no_such_file = there is no file { $path }
nothing_chosen = No file was chosen. If this desktop has no file dialog, type the name.
saved = Saved { $path }
file_changed = The file { $path } has changed since the editor read it.
file_taken = The file { $path } exists already.
file_not_saved = Could not save { $path }: { $cause }.
replace_title = Replace the file?
replace_it = Replace it
unsaved_title = Save your changes?
unsaved_detail = “{ $name }” has changes that are not saved.
dont_save = Don’t save
rescue_title = Unsaved work
rescue_detail = Curling was closed before “{ $name }” was saved.
restore_it = Restore it
throw_away = Throw it away
not_now = Later

## Pasting, and keeping a pack

paste = Paste
nothing_to_paste = There is no text on the clipboard, or the game may not read it.
no_file_manager = No file manager could be started. The folder is { $folder }
is_it_a_maze = Are these rows a maze?
play_as_maze = Play as a maze
keep_offer = To add “{ $pack }” to your packs, choose Keep this pack in the menu.
keep_pack = Keep this pack
pack_kept = It is now among your packs.
open_levels_folder = Open the folder
edit_pack = Edit pack

## Saved data

save_damaged = A saved file was damaged. It is kept as { $path }.
save_newer = The file { $path } is from a newer Curling. It is left alone, so changes will not be saved.
save_failed = Nothing can be saved: { $cause }. Changes last until you quit.
cause_full = the storage is full
cause_forbidden = writing there is not allowed
# $reason is the system's own, in English.
cause_other = { $reason }
export_data = Export data
import_data = Import data
export_lacks = Exported, but without { $count } { $count ->
        [one] file
       *[other] files
    } that could not be read. { $first }
imported = The data has been added to yours.
backup_damaged = That is not a file from Export data, or it is damaged.
backup_newer = That file is from a newer version of Curling.
backup_too_large = That file is larger than the limit of 256 MiB.

## Settings

language = Language
language_automatic = Automatic
volume = Volume
volume_level = { $percent ->
        [0] Off
       *[other] { $percent } %
    }
animation_speed = Animation
pace_slow = Slow
pace_normal = Normal
pace_fast = Fast
reduced_motion = Reduced motion
dead_end_warning = Warn when a win is out of reach
fog_in_mazes = Fog in mazes
full_screen = Full screen
display = Display
text_size = Text size
text_percent = { $percent } %
high_contrast = High contrast

## Keys

# $key is one word of a key's name. Letters, signs, F1 to F12 and a gamepad's buttons pass as they are.
key_name = { $key ->
        [Right] →
        [Down] ↓
        [Left] ←
        [Up] ↑
        [Ctrl] Ctrl
        [Shift] Shift
        [Enter] Enter
        [Space] Space
        [Bksp] Bksp
        [Del] Del
        [Ins] Ins
        [Home] Home
        [End] End
        [PgUp] PgUp
        [PgDn] PgDn
        [Stick] Stick
       *[other] { $key }
    }
key_chord = { $first } { $second }
four_keys = { $up } { $left } { $down } { $right }
no_key = (no key)
zoom_advice = The wheel, or { $closer } and { $farther }, zooms.
paint_advice = Click or drag to paint, or use { $moves } and { $key }.
keyboard_advice = { $moves } move. Each button shows its key, and { $next } reaches them all.
gamepad_advice = { $moves } move. { $menu } opens the menu.
keys = Keys
keys_device = Device
keys_section = Commands
section_general = General
section_playing = Playing
section_search = Search
reset_all_keys = Reset all
reset_keys_title = Reset all keys?
reset_keys_detail = Every command gets its usual keys and gamepad buttons again.
keys_were_reset = All keys are as usual again.
keys_in_conflict = ✗ Conflicts: { $commands }
key_conflict = ✗ { $key } is also “{ $command }”.
keys_that_stay = { $way_out } always goes back or opens the menu. In menus, the arrows and { $confirm } always work.
change_key = Change
add_key = Add another
clear_keys = Clear
usual_keys = Reset
press_key = Press the new key. { $way_out } cancels.
press_button = Press the new button. { $way_out } cancels.

## The commands that keys are bound to, where no button's label names them

command_move = { $dir ->
        [right] Move right
        [down] Move down
        [left] Move left
       *[up] Move up
    }
command_confirm = Confirm
command_back = Back, or menu
command_leave = Leave the screen
command_next_control = Next button
command_previous_control = Previous button
command_earlier_page = Earlier page
command_later_page = Later page
command_zoom_in = Zoom in
command_zoom_out = Zoom out
command_paste = Paste a level
command_print = Print
command_next = Next level
command_look_around = Look around
command_explore = Explore the board
command_play_or_pause = Play or pause
command_step = Step forward
command_step_back = Step back
command_other_search = Another search
command_side_by_side = Side by side
command_tool = Tool: { $tool }
command_next_tool = Next tool
command_paint = Paint
command_erase = Erase
command_make_easier = Make easier
command_make_winnable = Make winnable
command_show_reach = Show where the stone can go

## The keyboard on the screen

screen_keyboard = On-screen keyboard
other_letters = Other letters
caret_left = Cursor left
caret_right = Cursor right
select_all = Select all
delete_letter = Delete

## The page, before the game has started. These are plain text on one line.

page_description = A puzzle game about a stone that will not stop.
page_loading = Loading
page_no_webgl = Curling needs WebGL2, which this browser lacks or has turned off. Try a newer browser, or turn on its graphics acceleration.
page_no_download = The game could not be downloaded. Check the connection, and reload the page.
page_crashed = Something went wrong. Your progress is saved, so reload the page to go on.

## How to play

rule_throw = Throw the stone up, down, left or right. It slides until something stops it.
rule_block = A block stops it, and breaks. You cannot throw at a block that touches the stone.
rule_edge = Off the edge is a loss.
rule_goal = Reach the goal within ten throws.
rule_par = Par is the fewest throws that win, and earns three stars.
rule_rock = A rock stops the stone, and never breaks.
rule_water = Water swallows any stone that enters it.
rule_snow = Snow stops a stone on its own square.
rule_red = A red stone slides on when you strike it. Keep it out of the goal.
rule_maze = In a maze, get to the goal against the clock.
by_keyboard = Keyboard
by_mouse = Mouse
how_by_mouse = Click along the stone’s row or column, or swipe. In a maze, point the way.
by_touch = Touch
how_by_touch = Swipe to throw. In a maze, touch where you want to go.
by_gamepad = Gamepad
large_boards = Large boards

## For screen readers: controls

board = Board
unavailable = unavailable
setting_is = { $setting }: { $value }
stars_earned = { $count } of 3 stars

## For screen readers: boards. These are heard, so they use no signs. $square is the message "square".

two_sentences = { $first } { $second }
square = row { $row }, column { $column }
# $thing is the message "thing", and $way the message "way".
square_holds = { CAPITAL($thing) }, { $square }.
thing = { $thing ->
        [stone] your stone
        [stone_on_snow] your stone on snow
        [block] block
        [start] start
        [goal] goal
        [rock] rock
        [water] water
        [snow] snow
        [red] red stone
        [red_on_snow] red stone on snow
        [edge] edge
        [you] you
        [floor] floor
        [walked] floor that you have walked
        [wall] wall
        [exit] exit
        [fog] fog
       *[ice] ice
    }
board_size = The board has { $rows } { $rows ->
        [one] row
       *[other] rows
    } and { $columns } { $columns ->
        [one] column
       *[other] columns
    }.
board_ends = The board ends there.
look_around = Look around
explore = Explore the board
explore_help = Move the frame to hear each square.
explore_label = { $dir ->
        [right] Explore right
        [down] Explore down
        [left] Explore left
       *[up] Explore up
    }
board_keys = { $look } looks around, and { $explore } explores the board.
lies_beside = { CAPITAL($way) }: { $thing }, touching.
lies_beyond = { CAPITAL($way) }: { $count } { $count ->
        [one] square
       *[other] squares
    } of ice, then { $thing }.
told_position = The stone is at { $stone }, and the goal at { $goal }.
told_stone_gone = The stone is gone. The goal is at { $goal }.
told_par = Par is { $par }.
told_throws_left = { $count } { $count ->
        [one] throw
       *[other] throws
    } left.
# $met is the square of the block.
told_roll = { $halt ->
        [block] The stone stops at { $square }, and the block at { $met } breaks.
        [rock] The stone stops at { $square }, against a rock.
        [snow] The stone stops on snow at { $square }.
        [strike] The stone stops at { $square }, and strikes a red stone.
        [water] The stone sinks in the water at { $square }.
        [edge] The stone slides off the edge.
       *[goal] The stone reaches the goal.
    }
told_red_roll = { $halt ->
        [block] The red stone stops at { $square }, and the block at { $met } breaks.
        [rock] The red stone stops at { $square }, against a rock.
        [snow] The red stone stops on snow at { $square }.
        [strike] The red stone stops at { $square }, and strikes another.
        [water] The red stone sinks in the water at { $square }.
        [edge] The red stone slides off the edge.
       *[goal] The red stone enters the goal.
    }
hint_keep_marked = Keep the marked block. You will need it later.
hint_last_throw_marked = The last throw comes from the marked square.
told_keep = Keep the block at { $square }. You will need it later.
told_last_throw = The last throw comes from { $square }.
told_maze_position = You are at { $you }, and the exit is at { $exit }.
# $ways is a list of the messages "way" and "way_walked".
told_ways = Open: { $ways }.
way_walked = { $way } (walked)
told_step = { CAPITAL($square) }.
told_bump = A wall is in the way.
corridor_shut = { CAPITAL($way) }: wall.
corridor = { CAPITAL($way) }: open for { $count } { $count ->
        [one] step
       *[other] steps
    }{ $end ->
        [exit] , to the exit.
        [fog] , into fog.
       *[wall] .
    }
corridor_turning = It has a turning after { $count } { $count ->
        [one] step
       *[other] steps
    }.
# $legs is a list of the message "leg".
told_way_out = { $extent ->
        [part] The way out begins: { $legs }.
       *[whole] The way out: { $legs }.
    }
leg = { $way } { $count }

## Level files, share codes and what is wrong with them

style_scatter = Scatter
style_winding = Winding
style_branching = Branching
style_uniform = Uniform
style_braided = Braided
about_scatter = Each tile is a wall with chance one half
about_winding = Long corridors, and one way through
about_branching = Many short dead ends, and one way through
about_uniform = Any tree is as likely as any other
about_braided = Loops, and hardly any dead ends
about_piece = { $piece ->
        [rock] Stops a stone, and never breaks
        [water] Sinks a stone
        [snow] Stops a stone on it
       *[red] Slides on when struck, and must stay out of the goal
    }
about_shortest = A shortest route, by breadth-first search
about_stack = The textbook search with a stack, trying right, down, left, up
about_astar = A shortest route, by A* with the Manhattan distance
shape_rectangle = Rectangle
shape_circle = Circle
shape_heart = Heart
shape_star = Star

## Where a problem is

problem_at = { $file }:{ $line }:{ $column }: { $cause }
problem_in = { $file }: { $cause }
problem_more = and { $count } more like { $count ->
        [one] this
       *[other] these
    }

## A file that cannot be read

problem_not_found = there is no such file or folder
problem_is_folder = this is a folder, where a file is needed
problem_unreadable = cannot read this: { $reason }
problem_no_levels = there are no levels in this
problem_too_large = the file is larger than the limit of 16 MiB
problem_not_utf8 = this is not UTF-8 text
problem_not_utf8_help = save the file as UTF-8

## Text that is not RON. What stands between backticks is typed as it is, in any language.

no_way_back = a picture cannot be turned back into a level
no_form = there is no level in this, and a drawing of one cannot be turned back into it
no_form_help = give a level file, share codes, contest boards, or bare rows such as `S.#G`
rows_no_ends = these rows have no start and no goal
rows_no_ends_help = put in an `S` and a `G`, or add `--maze` to read them as a maze
rows_as_maze_help = if these rows are a maze, add `--maze`
boards_or_rows_help = the first line was read as WIDTH HEIGHT; if it is a row, write the rows with `.#SG`, or add `--maze`
ends_help = put an `S` and a `G` on floor tiles, or in a command add `--from ROW,COL` and `--to ROW,COL`
problem_empty = the file is empty
problem_old_line_ends = these line ends are an old Mac's (CR), so this comment never ends
problem_old_line_ends_help = save the file with Unix or Windows line ends
problem_bare_rows = these rows are not inside a level
problem_bare_rows_help = write `Curling(name: "…", rows: ["S.#", "..G"])`, with each row in quotes
problem_contest_format = this looks like the contest's format, not a level file
problem_contest_format_help = `curling judge` reads it, and `curling convert` turns it into levels
problem_no_kind = the kind of level is missing
problem_unknown_kind = `{ $word }` is not a kind of level
problem_kind_help = a level begins with `Curling(` or `Maze(`, and a pack with `Pack(`
problem_too_deep = brackets are nested too deeply
problem_too_much = there is far more here than a level can hold
problem_too_much_help = a level has at most 2048 rows
problem_shape_help = a level is `Curling(name: "…", rows: ["S.#", …])`
problem_open_list = a `]` is missing before this
problem_open_list_help = close the rows with `]`
problem_odd_quote = this quote has no partner on its line
problem_odd_quote_help = text and rows begin and end with `"`
problem_fancy_quote = `{ $letter }` is not a plain quote
problem_fancy_quotes_help = write `"` instead, at both ends
problem_fancy_comma = `{ $letter }` is not a comma
problem_fancy_bracket = `{ $letter }` is not a plain bracket
problem_full_width = `{ $letter }` is a full-width character
problem_equals = `=` does not set a field
problem_instead_help = write `{ $plain }` instead
problem_brace = `{ $letter }` has no place in a level
problem_brace_help = write `Curling( … )` and `rows: [ … ]`
# $letter is the character, and $code its number, such as U+00A0.
problem_unquoted = { $sort ->
        [no_break_space] a no-break space ({ $code }) stands outside any quotes
        [full_width_space] a full-width space ({ $code }) stands outside any quotes
        [invisible] an invisible character ({ $code }) stands outside any quotes
       *[visible] `{ $letter }` stands outside any quotes
    }
problem_unquoted_row_help = put each row in quotes, and begin a comment with `//`
problem_unquoted_help = delete it, or type a plain space
problem_open_comment = this comment is never closed
problem_open_comment_help = end it with `*/`
problem_escape = a backslash begins an escape
problem_escape_help = write `\\` for a backslash
problem_cut_off = the file ends too soon
problem_close_level_help = close the level with `)`
problem_close_both_help = close the rows with `]` and the level with `)`
problem_wrong_bracket = this bracket does not match
problem_early_quote = this quote ends the text too soon
problem_early_quote_help = write `\"` for a quote inside text
problem_no_comma = a comma is missing after this
problem_no_comma_help = put `,` after each field and row; text goes in quotes, and a quote inside it is `\"`
problem_no_colon = a colon is missing after this
problem_no_colon_help = write `field: value`
problem_bare_some = `Some` has no brackets after it
problem_bare_some_help = write `Some(…)`, or leave `Some` out
problem_trailing = there is more after the end of the level
problem_trailing_help = delete this, or list the levels in a `Pack`
# $reason is the RON library's own, in English.
problem_not_ron = this is not RON: { $reason }

## Fields

problem_unknown_field = `{ $name }` is not a field of `{ $kind }`
problem_misspelt_help = write `{ $name }`
problem_fields_help = the fields are { $names }
problem_repeated_field = `{ $name }` is given twice
problem_repeated_field_help = delete one of them
problem_missing_field = `{ $name }` is missing
problem_missing_field_help = add `{ $name }: { $example },`
problem_not_text = `{ $name }` must be text in quotes
problem_not_text_help = write `{ $name }: "…"`
problem_not_number = `par` must be a whole number
problem_not_number_help = write just its digits, or leave it out

## Rows

problem_not_list = `rows` is not a list
problem_rows_help = write `rows: ["S.#", "..G"]`
problem_too_tall = there { $count ->
        [one] is { $count } row
       *[other] are { $count } rows
    }
problem_too_wide = this row has { $count } { $count ->
        [one] tile
       *[other] tiles
    }
problem_size_help = { $kind ->
        [Maze] a maze level is at most { $side } x { $side }
       *[Curling] a curling level is at most { $side } x { $side }
    }
problem_uneven = this row has { $count } { $count ->
        [one] tile
       *[other] tiles
    }, but the others have { $usual }
problem_uneven_help = make every row the same length, with `.` for ice
problem_too_small = a level needs at least two tiles
problem_row_not_text = this row is not text
problem_row_not_text_help = put it in quotes, like `"S.#G"`
# $letter is the character, and $code its number, such as U+00A0.
problem_not_tile = { $sort ->
        [space] a space is not a tile
        [tab] a tab is not a tile
        [line_break] a line break is not a tile
        [no_break_space] a no-break space ({ $code }) is not a tile
        [full_width_space] a full-width space ({ $code }) is not a tile
        [invisible] an invisible character ({ $code }) is not a tile
       *[visible] `{ $letter }` is not a tile
    }
problem_tiles_help = tiles are `.` ice, `#` block, `S` start, `G` goal, `%` rock, `~` water, `*` snow and `R` red stone
problem_maze_tiles_help = a maze's tiles are `.` floor, `#` wall, `S` start and `G` goal
problem_piece_in_maze = `{ $letter }` is a tile of curling, not of a maze
problem_spacing_help = write `.` for ice, and put one space between all the tiles of a row or between none
problem_ellipsis_help = an editor has joined three dots into one character; write `...`
problem_plain_dot_help = write a plain `.` for ice
problem_plain_hash_help = write a plain `#` for a block
problem_second_start = this is a second start
problem_second_goal = this is a second goal
problem_second_help = there is one at { $pos } already; change one of them to `.`

## The contest's format

problem_on_board = board { $number }: { $cause }
problem_no_side = { $side ->
        [height] expected the height of a board
       *[width] expected the width of a board
    }
problem_no_side_help = a board begins with `WIDTH HEIGHT`
problem_long_side = { $side ->
        [height] this height is past the limit of { $limit }
       *[width] this width is past the limit of { $limit }
    }
problem_digits_help = tiles are 0 ice, 1 block, 2 start and 3 goal
problem_board_cut_off = the input ends in the middle of a board
problem_starts = this board has { $count } { $count ->
        [one] start
       *[other] starts
    } (2), not one
problem_goals = this board has { $count } { $count ->
        [one] goal
       *[other] goals
    } (3), not one

## A level that cannot be played. $moves is letters, such as RULULRR.

flaw_no_start = this level has no start
flaw_no_start_help = put an `S` where the player begins
flaw_no_goal = this level has no goal
flaw_no_goal_help = put a `G` where the player must get to
flaw_too_large = this level is larger than { $side } x { $side }
flaw_no_route = no way leads from the start to the goal
flaw_pieces_in_maze = a maze has no rock, water, snow or red stones
flaw_wrong_par = par is { $par } ({ $moves }), not { $claimed }
flaw_wrong_par_help = write `par: { $par }`, or leave it out
flaw_too_long = this level needs { $count } { $count ->
        [one] throw
       *[other] throws
    }; the limit is { $limit } ({ $moves })
flaw_too_long_help = take out a block, or move the start closer
flaw_impossible = this level cannot be won in any number of throws
flaw_gave_up = this level cannot be won within { $count } { $count ->
        [one] throw
       *[other] throws
    }, and the search gave up there; the limit is { $limit }
flaw_help = `curling edit` shows what each change does

## Packs that cannot be read

problem_is_pack = this is a pack, where one level is wanted
problem_levels_not_list = `levels` is not a list
problem_levels_help = write `levels: [Curling(…), Maze(…)]`
problem_not_level = this is not a level
shared_levels = Shared levels
problem_on_line = Line { $line }: { $cause }
code_pack_too_large = this pack is too large for a code; share it as a file
code_in_pack = “{ $name }” is in the way: { $cause }

## Share codes

code_not_a_code = this is not a share code; those begin with curl1-, curl2-, maze1-, seed1-, seed2- or pack1-
code_damaged = this share code is mistyped or cut short; copy it again
code_newer = this share code is from a newer version of Curling
code_unfinished = a level needs a start and a goal before it can be shared
code_too_large = a drawing larger than { $side } x { $side } is shared as a file, not as a code

## Mazes that cannot be made

recipe_size = a maze has 1 to { $side } rows and columns, and at least two tiles
recipe_same_ends = the entrance and the exit are both { $pos }; they must differ
recipe_outside = { $pos } is outside the maze, which is { $size }
recipe_wall = { $pos } is a wall
recipe_position = a position is ROW,COL, counted from 1, such as 3,12
recipe_off_shape = { $pos } is outside the shape
recipe_too_small = a maze with a shape has at least { $side } rows and columns

## How a level falls short of a good one

advice_solutions = { $count } shortest { $count ->
        [one] solution
       *[other] solutions
    }, not one
advice_idle = { $count } idle { $count ->
        [one] block
       *[other] blocks
    }, the first at { $pos }
advice_idle_pieces = { $count } idle { $count ->
        [one] piece
       *[other] pieces
    }, the first at { $pos }
advice_repeats = { $count } repeated { $count ->
        [one] throw
       *[other] throws
    }, where { $most } would do
advice_traps = { $count } { $count ->
        [one] trap
       *[other] traps
    }, where { $least } would be better
advice_same = the same as { $other }, but for rotation or reflection
advice_twin = a twin of { $other }: their solutions share six throws in a row
advice_dip = a dip in the curve: difficulty { $to }, after { $from } in { $other }
advice_untitled = still untitled

## The ideas that a solution can use

idea_run_up = run-up
idea_lane = lane
idea_restraint = restraint
idea_second_visit = second visit
about_idea = { $idea ->
        [run-up] Backs away from a block, to hit it later from that same side
        [lane] Crosses the square of a block that was broken well before
        [restraint] Spares a block, to stop against it later
       *[second-visit] Makes the same throw from the same square twice, to different ends
    }

## Pictures

picture_steps = { $count } { $count ->
        [one] step
       *[other] steps
    }
# What one stone does in a throw. $to and $met are squares, such as 3,12.
roll_block = to { $to }, breaking { $met }
roll_rock = to { $to }, against a rock
roll_snow = to { $to }, on snow
roll_strike = to { $to }, striking { $met }
roll_water = to { $to }, into the water
roll_edge = off the ice
roll_goal = to { $to }, the goal
roll_then = { $first }, which goes { $next }
picture_no_route = No way through
picture_no_solution = No solution within { $count } { $count ->
        [one] throw
       *[other] throws
    }

## Worksheets

paper_a4 = A4
paper_letter = Letter
sheet_mazes = Mazes
sheet_answers = Answers
# Before the line on which a pupil writes theirs.
sheet_name = Name
sheet_caption = { $number }. { $name }
sheet_par = Par { $par }
sheet_page = Page { $number } of { $count }
sheet_maze_rules = Draw a way from the dot to the rings, without crossing a line.
sheet_rink_rules = Throw the stone up, down, left or right, to reach the goal. Par is the fewest throws. The stone slides until it enters the goal or hits a block, which then breaks. It must not leave the ice, or be thrown at anything that it touches.
sheet_key_stone = Your stone
sheet_key_goal = Goal
sheet_key_block = Block
sheet_key_rock = Rock: never breaks
sheet_key_water = Water: a stone sinks
sheet_key_snow = Snow: a stone stops on it
sheet_key_red = Red stone: slides on when hit, and must not reach the goal
sheet_empty = there are no levels to print
sheet_too_many = a worksheet holds at most { $count } puzzles
sheet_too_fine = a maze of more than { $side } rows or columns is too fine to print
print_dots = Print…
print_title = Print a worksheet
print_save = Save as PDF…
# How many puzzles go on the sheet: print_this_one, or a number.
print_puzzles = Puzzles
print_this_one = This one
print_per_page = On each page
print_paper = Paper
