//! A small edit that adds reasoning to a level or takes some away, and spoils nothing that was good.

use super::{
    THROW_LIMIT,
    board::Board,
    critique::{Critique, least_traps, most_repeats, repeated_throws},
    difficulty::{difficulty, tenths},
    idle::idle_blocks,
    revise::{squares_in_line, toggled, toggled_pairs},
    solver::{par, solutions},
    traps::wrong_turns,
};
use crate::grid::{Pos, Tile};
use std::cmp::Reverse;

/// What may be spent on pairs of squares once no single square will do. See [`cost`].
const WORK: usize = 12_000;
/// Edits that get a whole critique, best first, in each of the two passes.
const MOST_CRITIQUED: usize = 12;
/// In tenths. It is more than one detour adds, so that a longer way round is not enough.
const LEAST_GAIN: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Harder,
    Easier,
}

/// The board with one or two squares changed, so that its one shortest solution takes more
/// reasoning and no fewer throws. It falls no further short of a good level than it did, and each
/// kind of piece that mattered still does.
pub fn make_harder(board: &Board) -> Option<Board> {
    tune(board, Way::Harder)
}

/// The reverse of [`make_harder`], by the gentlest step. Pieces that it leaves idle go.
pub fn make_easier(board: &Board) -> Option<Board> {
    tune(board, Way::Easier)
}

fn tune(board: &Board, way: Way) -> Option<Board> {
    let before = Critique::of(board)?;
    let rests: Vec<Pos> = board.replay(before.solution()).iter().map(|slide| slide.from).collect();
    let squares = squares_in_line(board, &rests);
    hardest(&before, way, &mut squares.iter().map(|&pos| toggled(board, &[pos]))).or_else(|| {
        hardest(&before, way, &mut toggled_pairs(board, &squares, WORK / cost(&before)))
    })
}

/// Roughly how long a board like this takes to solve. A clock would give each machine its own result.
fn cost(level: &Critique) -> usize {
    (6 + level.traps + level.deep_traps) * if level.is_classic { 1 } else { 3 }
}

fn hardest(before: &Critique, way: Way, edits: &mut dyn Iterator<Item = Board>) -> Option<Board> {
    let mut rated: Vec<_> = edits.filter_map(|it| Some((rating(before, way, &it)?, it))).collect();
    rated.sort_by_key(|(rating, _)| Reverse(*rating));
    rated.dedup();
    let without_new_idlers = |mut board: Board| {
        let idle = par(&board).filter(|_| way == Way::Easier).map(|par| idle_blocks(&board, par));
        for pos in idle.into_iter().flatten().filter(|pos| !before.idle_blocks.contains(pos)) {
            board.set(pos, Tile::Open);
        }
        board
    };
    let keeps_its_pieces = |board: &Board| {
        Critique::of(board).is_some_and(|after| {
            rating(before, way, board).is_some()
                && after.idle_blocks.iter().all(|pos| before.idle_blocks.contains(pos))
                && before.pieces_that_matter.iter().all(|it| after.pieces_that_matter.contains(it))
        })
    };
    rated
        .into_iter()
        .take(MOST_CRITIQUED)
        .map(|(_, board)| without_new_idlers(board))
        .find(keeps_its_pieces)
}

/// The reasoning that an edited board takes, if the quick tests find it moved and no worse.
fn rating(before: &Critique, way: Way, board: &Board) -> Option<u32> {
    let best = solutions(board, THROW_LIMIT, 2);
    let [solution] = &best[..] else { return None };
    let (par, old_par) = (solution.len(), before.par());
    let spare_repeats = before.repeated_throws.saturating_sub(most_repeats(old_par));
    let is_wrong_way = if way == Way::Harder { par < old_par } else { par > old_par };
    if is_wrong_way || repeated_throws(solution) > most_repeats(par) + spare_repeats {
        return None;
    }
    let turns = wrong_turns(board, solution);
    let missing_traps = least_traps(old_par).saturating_sub(before.traps);
    let rating = reasoning(difficulty(board, &best, &turns), par);
    let old_rating = reasoning(before.difficulty, old_par);
    let has_moved = match way {
        Way::Harder => rating >= old_rating + LEAST_GAIN,
        Way::Easier => rating + LEAST_GAIN <= old_rating,
    };
    (has_moved && turns.len() + missing_traps >= least_traps(par)).then_some(rating)
}

/// Difficulty in tenths, less the one that each throw adds.
fn reasoning(difficulty: f64, par: usize) -> u32 {
    tenths(difficulty).saturating_sub(par as u32)
}
