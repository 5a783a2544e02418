//! Wilson's algorithm: random walks with their loops erased give every tree the same chance.

use super::lattice::Lattice;
use crate::{dice::Dice, grid::Dir};

pub fn link(lattice: &mut Lattice, dice: &mut Dice) {
    lattice.plant(dice);
    // Keeping only the last way out of each cell is what erases the loops.
    let mut left_by = vec![Dir::Right; lattice.capacity()];
    // One draw holds 32 steps.
    let (mut draw, mut steps_left) = (0, 0);
    for start in 0..lattice.capacity() {
        if !lattice.cell(start).is_fresh() {
            continue;
        }
        let mut here = start;
        loop {
            if steps_left == 0 {
                (draw, steps_left) = (dice.bits(), 32);
            }
            let dir = Dir::ALL[draw as usize % 4];
            (draw, steps_left) = (draw >> 2, steps_left - 1);
            left_by[here] = dir;
            let next = lattice.step(here, dir);
            if lattice.cell(next).is_fresh() {
                here = next;
            } else if lattice.cell(next).is_joined() {
                break;
            }
        }
        let (mut here, mut arrived) = (start, false);
        while !arrived {
            arrived = lattice.cell(lattice.step(here, left_by[here])).is_joined();
            here = lattice.link(here, left_by[here]);
        }
    }
}
