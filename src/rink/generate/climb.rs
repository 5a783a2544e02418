//! Good levels by hill climbing: change one square, and keep the change unless it makes things
//! worse.

use super::Brief;
use crate::{
    dice::Dice,
    grid::{Layout, Pos, Size, Tile},
    rink::{
        Board, THROW_LIMIT,
        critique::{least_traps, most_repeats, repeated_throws},
        solutions,
        traps::count_wrong_turns,
    },
};

const EDITS: usize = 1500;
/// One edit in this many is kept even if it is a little worse, to get off a local peak.
const LENIENCE: usize = 16;
/// Edits keep within this many rows and columns, or on a large board most would change nothing.
const MOST_SQUARES_A_SIDE: u16 = 12;

/// A level that is good but for any idle blocks.
pub fn attempt(Brief { size, par, .. }: Brief, dice: &mut Dice) -> Option<Board> {
    // Bare ice plays like the edge, so the rest of the board is added only at the end.
    let [rows, cols] = [size.rows, size.cols].map(|side| side.min(MOST_SQUARES_A_SIDE));
    let (mut layout, mut flaws) = (Layout::open(Size::new(rows, cols)), usize::MAX);
    for _ in 0..EDITS {
        let [row, col] = [rows, cols].map(|side| dice.below(side.into()) as u16);
        let (pos, mut edited) = (Pos::new(row, col), layout.clone());
        match (dice.below(6), layout.tile(pos)) {
            (0, _) => edited.set(pos, Tile::Start),
            (1, _) => edited.set(pos, Tile::Goal),
            (_, Tile::Open) => edited.set(pos, Tile::Solid),
            _ => edited.set(pos, Tile::Open),
        }
        let judge = || Board::from_layout(&edited).and_then(|board| count_flaws(&board, par));
        match if edited == layout { flaws } else { judge().unwrap_or(usize::MAX) } {
            0 => return Board::from_layout(&edited.cropped(Pos::default(), size)),
            now if now <= flaws.saturating_add(2 * usize::from(dice.below(LENIENCE) == 0)) => {
                (layout, flaws) = (edited, now)
            }
            _ => {}
        }
    }
    None
}

/// How far a board is from a good level of some par. `None` if it cannot be won.
fn count_flaws(board: &Board, par: usize) -> Option<usize> {
    let best = solutions(board, THROW_LIMIT, 2);
    let solution = best.first()?;
    let repeats = repeated_throws(solution).saturating_sub(most_repeats(par));
    let missing_traps = least_traps(par).saturating_sub(count_wrong_turns(board, solution));
    Some(2 * solution.len().abs_diff(par) + (best.len() - 1) + 2 * repeats + missing_traps)
}
