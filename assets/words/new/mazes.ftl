## mazes
