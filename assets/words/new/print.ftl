## print

shape_rectangle = Rectangle
shape_circle = Circle
shape_heart = Heart
shape_star = Star
recipe_off_shape = { $pos } is outside the shape
recipe_too_small = a maze with a shape has at least { $side } rows and columns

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
sheet_rink_rules = Throw the stone up, down, left or right, to reach the goal in par throws. It slides until it hits a block, which then breaks. It must not leave the ice, or be thrown at anything that it touches.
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
