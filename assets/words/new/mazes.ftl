## mazes
about_astar = A shortest route, by A* with the Manhattan distance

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
ladder_begin = { $target }. Choose a corridor, draw the way, or use the keys.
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

## The lesson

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

## The end of a run

two_routes = { $count } { $count ->
        [one] step
       *[other] steps
    } (thin, red) · fewest { $fewest } (thick, yellow)
