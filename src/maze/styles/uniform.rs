//! Wilson's algorithm: random walks with their loops erased give every tree the same chance.

use super::lattice::Lattice;
use crate::{dice::Dice, grid::Dir};

pub fn link(lattice: &mut Lattice, dice: &mut Dice) {
    lattice.plant(dice);
    // Keeping only the last way out of each cell is what erases the loops.
    let mut left_by = vec![Dir::Right; lattice.capacity()];
    let mut draw = 0;
    for start in lattice.indexes() {
        if !lattice.cell(start).exists() {
            continue;
        }
        let mut here = start;
        while !lattice.cell(here).is_joined() {
            // One draw holds 32 steps. The marker bit says when they are used up.
            if draw <= 1 {
                draw = u128::from(dice.bits()) | 1 << 64;
            }
            let dir = Dir::ALL[draw as usize % 4];
            draw >>= 2;
            left_by[here] = dir;
            let next = lattice.step(here, dir);
            if lattice.cell(next).exists() {
                here = next;
            }
        }
        let (mut here, mut arrived) = (start, lattice.cell(start).is_joined());
        while !arrived {
            arrived = lattice.cell(lattice.step(here, left_by[here])).is_joined();
            here = lattice.link(here, left_by[here]);
        }
    }
}
