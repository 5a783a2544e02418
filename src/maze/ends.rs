//! Makes room for an entrance or an exit that was asked for inside a wall.

use super::{Maze, Method, Outline};
use crate::grid::Dir;

/// Digs from each end to the nearest floor, up and to the left. Says whether it had to dig.
pub(super) fn dig_out(maze: &mut Maze) -> bool {
    let mut dug = Vec::new();
    for mut pos in [maze.entrance, maze.exit] {
        // Cells are floor, and one lies up and to the left of any wall that an end can be in.
        while !maze.is_floor(pos) {
            dug.push(maze.index(pos));
            let towards_corner =
                if pos.row > 0 && pos.row >= pos.col { Dir::Up } else { Dir::Left };
            pos = pos.step(maze.ways_from(pos).next().unwrap_or(towards_corner));
        }
    }
    for &index in &dug {
        maze.floor[index] = true;
    }
    !dug.is_empty()
}

/// Makes the floor a tree again, after digging has closed a loop or two.
///
/// A shortest route never touches itself, so it is a tree that holds both ends. The rest of the
/// floor joins it tile by tile, except where a tile would touch it twice. Whatever that cuts off is
/// then let back in through a wall.
pub(super) fn restore_tree(maze: &mut Maze, outline: Option<&Outline>) {
    let route = maze.route(Method::Shortest).expect("both ends were dug out");
    let frame = maze.frame();
    let mut growing: Vec<usize> = maze.entrance.along(&route).map(|pos| frame.index(pos)).collect();
    let mut tree = vec![false; maze.floor.len()];
    for &index in &growing {
        tree[index] = true;
    }
    let touches =
        |tree: &[bool], index| frame.neighbours(index).iter().filter(|&&next| tree[next]).count();
    let grow = |tree: &mut [bool], growing: &mut Vec<usize>| {
        while let Some(index) = growing.pop() {
            for next in frame.neighbours(index) {
                if maze.floor[next] && !tree[next] && touches(tree, next) == 1 {
                    tree[next] = true;
                    growing.push(next);
                }
            }
        }
    };
    grow(&mut tree, &mut growing);

    let mut mended = true;
    while std::mem::take(&mut mended) {
        for wall in maze.size.squares().map(|pos| frame.index(pos)) {
            let is_cut_off =
                |&next: &usize| maze.floor[next] && !tree[next] && touches(&tree, next) == 0;
            if !tree[wall]
                && frame.neighbours(wall).iter().any(is_cut_off)
                && touches(&tree, wall) == 1
                && outline.is_none_or(|outline| outline.contains(frame.pos(wall)))
            {
                tree[wall] = true;
                growing.push(wall);
                grow(&mut tree, &mut growing);
                mended = true;
            }
        }
    }
    maze.floor = tree;
}
