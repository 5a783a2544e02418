//! A coin toss for each tile, mended by taking out as few walls as will let the player through.
//! The cheapest way strings together the clearings that are already there, so it leaves no lane.

use crate::{
    dice::Dice,
    grid::{Dir, Pos},
    maze::{Maze, Outline},
};
use std::hint::select_unpredictable;

pub fn carve(maze: &mut Maze, outline: Option<&Outline>, dice: &mut Dice) {
    toss(maze, dice);
    while !looks_scattered(maze) {
        toss(maze, dice);
    }
    let outside: Vec<usize> = outline.map_or_default(|outline| {
        let outside = maze.size.squares().filter(|&pos| !outline.contains(pos));
        outside.map(|pos| maze.index(pos)).collect()
    });
    outside.iter().for_each(|&index| maze.floor[index] = false);
    mend(maze, &outside);
}

fn toss(maze: &mut Maze, dice: &mut Dice) {
    for row in 0..maze.size.rows {
        for tiles in maze.row_mut(row).chunks_mut(64) {
            let tosses = dice.bits();
            for (bit, floor) in tiles.iter_mut().enumerate() {
                *floor = tosses >> bit & 1 == 1;
            }
        }
    }
}

/// Whether about half is floor, and no edge is solid wall. Most tosses pass.
fn looks_scattered(maze: &Maze) -> bool {
    let (size, last) = (maze.size, maze.size.last());
    let floor = maze.floor.iter().filter(|&&floor| floor).count();
    let row_is_open = |row| maze.row(row).contains(&true);
    let col_is_open = |col| (0..size.rows).any(|row| maze.is_floor(Pos::new(row, col)));
    let edges_are_open = size.rows.min(size.cols) < 5
        || row_is_open(0) && row_is_open(last.row) && col_is_open(0) && col_is_open(last.col);
    edges_are_open && floor.abs_diff(size.area() / 2) <= 1 + size.area() / 40
}

/// Floods the floor from the entrance, then breaks through every wall met and floods again, until
/// the exit is wet. The way back from there crosses the fewest walls.
fn mend(maze: &mut Maze, outside: &[usize]) {
    let frame = maze.frame();
    let (entrance, exit) = (frame.index(maze.entrance), frame.index(maze.exit));
    // The border and the outside count as entered already, so that the flood keeps out of them.
    let mut entered_by = vec![Some(Dir::Right); maze.floor.len()];
    for row in 0..maze.size.rows {
        entered_by[frame.index(Pos::new(row, 0))..][..maze.size.cols.into()].fill(None);
    }
    outside.iter().for_each(|&index| entered_by[index] = Some(Dir::Right));
    entered_by[entrance] = Some(Dir::Right);
    // Wet floor to spread from, and walls for the next flood to break through. Both are stacks:
    // queues would favour straight lines, and those look like lanes.
    let [mut flood, mut walls] = [(); 2].map(|()| vec![entrance as u32; 8]);
    let (mut flooded, mut walled) = (1, 0);
    while entered_by[exit].is_none() {
        if flooded == 0 {
            std::mem::swap(&mut flood, &mut walls);
            (flooded, walled) = (walled, 0);
        }
        if flooded.max(walled) + 4 >= flood.len() {
            flood.resize(2 * flood.len(), 0);
            walls.resize(flood.len(), 0);
        }
        flooded -= 1;
        // Coin tosses cannot be predicted, so each tile is written to both stacks and counted in
        // one.
        for (next, dir) in frame.neighbours(flood[flooded] as usize).into_iter().zip(Dir::ALL) {
            let is_new = entered_by[next].is_none();
            entered_by[next] = select_unpredictable(is_new, Some(dir), entered_by[next]);
            (flood[flooded], walls[walled]) = (next as u32, next as u32);
            flooded += usize::from(is_new & maze.floor[next]);
            walled += usize::from(is_new & !maze.floor[next]);
        }
    }
    let mut here = exit;
    maze.floor[entrance] = true;
    while let Some(dir) = entered_by[here].filter(|_| here != entrance) {
        maze.floor[here] = true;
        here = frame.neighbours(here)[dir.opposite() as usize];
    }
}
