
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
