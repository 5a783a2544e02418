## packs

## Packs that cannot be read

problem_is_pack = this is a pack, where one level is wanted
problem_levels_not_list = `levels` is not a list
problem_levels_help = write `levels: [Curling(…), Maze(…)]`
problem_not_level = this is not a level
shared_levels = Shared levels
problem_on_line = Line { $line }: { $cause }
code_pack_too_large = this pack is too large for a code; share it as a file
code_in_pack = “{ $name }” is in the way: { $cause }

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

## The editor

make_easier = Make easier
make_winnable = Make it winnable
none_easier = No small change makes it easier without spoiling it.
winnable_already = It can be won already.
needs_ends = That needs a start and a goal.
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
