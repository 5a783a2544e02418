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
earlier = Earlier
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

## Watching a search

pause = Pause
step = Step
slower = Slower
faster = Faster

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
rule_maze = In a maze, get to the goal against the clock. Tap to step, and hold to run.
by_keyboard = Keyboard
by_mouse = Mouse
how_by_mouse = Click along the stone’s row or column, or swipe. In a maze, point the way.
by_touch = Touch
how_by_touch = Swipe anywhere to throw. In a maze, touch where you want to go.
by_gamepad = Gamepad
large_boards = Large boards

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
