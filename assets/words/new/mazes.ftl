## mazes
about_astar = A shortest route, by A* with the Manhattan distance
