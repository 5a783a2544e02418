//! Prim's way: grow by a random cell of the fringe at a time.

use super::lattice::{Cell, Lattice};
use crate::{dice::Dice, grid::Dir};

pub fn link(lattice: &mut Lattice, dice: &mut Dice) {
    let mut fringe = vec![lattice.plant(dice) as u32];
    while !fringe.is_empty() {
        let here = fringe.swap_remove(dice.below(fringe.len())) as usize;
        if let Some(dir) = lattice.ways(here, Cell::is_joined).pick(dice) {
            lattice.link(here, dir);
        }
        for dir in Dir::ALL {
            let next = lattice.step(here, dir);
            if lattice.cell(next).is_fresh() {
                lattice.claim(next);
                fringe.push(next as u32);
            }
        }
    }
}
