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

## Sight

display = Display
text_size = Text size
text_percent = { $percent } %
high_contrast = High contrast
