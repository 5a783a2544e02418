//! A winding maze with a wall knocked through at each dead end.

use super::{
    lattice::{Cell, Lattice},
    winding,
};
use crate::dice::Dice;

pub fn link(lattice: &mut Lattice, dice: &mut Dice) {
    winding::link(lattice, dice);
    let is_dead_end = |cell: Cell| cell.links().count() == 1;
    for here in lattice.indexes() {
        let cell = lattice.cell(here);
        if !is_dead_end(cell) {
            continue;
        }
        // Joining two dead ends mends both with one wall, which keeps the maze harder.
        let mut wall =
            |test: fn(Cell) -> bool| lattice.ways(here, test).without(cell.links()).pick(dice);
        if let Some(dir) = wall(is_dead_end).or_else(|| wall(Cell::exists)) {
            lattice.link(here, dir);
        }
    }
}
