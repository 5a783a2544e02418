## print

shape_rectangle = Rectangle
shape_circle = Circle
shape_heart = Heart
shape_star = Star
recipe_off_shape = { $pos } is outside the shape
recipe_too_small = a maze with a shape has at least { $side } rows and columns
