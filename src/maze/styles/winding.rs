//! Depth-first backtracking: wander until boxed in, then back up.

use super::lattice::{Cell, Lattice};
use crate::dice::Dice;

pub fn link(lattice: &mut Lattice, dice: &mut Dice) {
    let mut here = lattice.plant(dice);
    // Only cells that had another way to go are worth backing up to.
    let mut forks = vec![0; lattice.capacity()];
    let mut fork_count = 0;
    loop {
        let ways = lattice.ways(here, Cell::is_fresh);
        if let Some(dir) = ways.pick(dice) {
            forks[fork_count] = here as u32;
            fork_count += usize::from(ways.count() > 1);
            here = lattice.link(here, dir);
        } else if fork_count > 0 {
            fork_count -= 1;
            here = forks[fork_count] as usize;
        } else {
            return;
        }
    }
}
