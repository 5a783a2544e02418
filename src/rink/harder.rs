//! A small edit that adds reasoning to a level, and spoils nothing that was good about it.

use super::{
    THROW_LIMIT,
    board::Board,
    critique::{Critique, least_traps, most_repeats, repeated_throws},
    difficulty::{difficulty, tenths},
    revise::toggled,
    solver::solutions,
    traps::wrong_turns,
};
use crate::{
    dice::Dice,
    grid::{Dir, Pos},
};
use std::cmp::Reverse;

/// What may be spent on pairs of squares once no single square will do. See [`cost`].
const WORK: usize = 12_000;
/// Edits that get a whole critique, best first, in each of the two passes.
const MOST_CRITIQUED: usize = 12;
/// In tenths. It is more than one detour adds, so that a longer way round is not enough.
const LEAST_GAIN: u32 = 4;

/// The board with one or two squares changed, so that its one shortest solution takes more
/// reasoning and no fewer throws. It falls no further short of a good level than it did, and each
/// kind of piece that mattered still does.
pub fn make_harder(board: &Board) -> Option<Board> {
    let before = Critique::of(board)?;
    // Only a square in line with somewhere the stone rests can change the solution or its traps.
    let rests: Vec<Pos> = board.replay(before.solution()).iter().map(|slide| slide.from).collect();
    let in_line = |pos: &Pos| rests.iter().any(|rest| rest.dir_to(*pos).is_some());
    let squares: Vec<Pos> = board.size().squares().filter(in_line).collect();
    hardest(&before, squares.iter().map(|&pos| toggled(board, &[pos]))).or_else(|| {
        let (mut dice, size) = (Dice::new(0), board.size());
        let pair = |_| {
            let first = dice.pick(&squares)?;
            // A stone that the first square stops will go on along its row or column, or the next.
            let beside = first.step(Dir::ALL[dice.below(4)]);
            let anywhere = size.pos(dice.below(size.area()));
            let second = match dice.below(3) {
                0 => Pos::new(beside.row, anywhere.col),
                1 => Pos::new(anywhere.row, beside.col),
                _ => anywhere,
            };
            Some([first, if size.contains(second) { second } else { anywhere }])
        };
        hardest(
            &before,
            (0..WORK / cost(&before)).filter_map(pair).map(|pair| toggled(board, &pair)),
        )
    })
}

/// Roughly how long a board like this takes to solve. A clock would give each machine its own result.
fn cost(level: &Critique) -> usize {
    (6 + level.traps + level.deep_traps) * if level.is_classic { 1 } else { 3 }
}

fn hardest(before: &Critique, edits: impl Iterator<Item = Board>) -> Option<Board> {
    let mut rated: Vec<_> = edits.filter_map(|it| Some((rating(before, &it)?, it))).collect();
    rated.sort_by_key(|(rating, _)| Reverse(*rating));
    rated.dedup();
    let keeps_its_pieces = |board: &Board| {
        Critique::of(board).is_some_and(|after| {
            after.idle_blocks.iter().all(|pos| before.idle_blocks.contains(pos))
                && before.pieces_that_matter.iter().all(|it| after.pieces_that_matter.contains(it))
        })
    };
    rated.into_iter().map(|(_, board)| board).take(MOST_CRITIQUED).find(keeps_its_pieces)
}

/// The reasoning that an edited board takes, if the quick tests find it harder and no worse.
fn rating(before: &Critique, board: &Board) -> Option<u32> {
    let best = solutions(board, THROW_LIMIT, 2);
    let [solution] = &best[..] else { return None };
    let (par, old_par) = (solution.len(), before.par());
    let spare_repeats = before.repeated_throws.saturating_sub(most_repeats(old_par));
    if par < old_par || repeated_throws(solution) > most_repeats(par) + spare_repeats {
        return None;
    }
    let turns = wrong_turns(board, solution);
    let missing_traps = least_traps(old_par).saturating_sub(before.traps);
    let rating = reasoning(difficulty(board, &best, &turns), par);
    let is_harder = rating >= reasoning(before.difficulty, old_par) + LEAST_GAIN;
    (is_harder && turns.len() + missing_traps >= least_traps(par)).then_some(rating)
}

/// Difficulty in tenths, less the one that each throw adds.
fn reasoning(difficulty: f64, par: usize) -> u32 {
    tenths(difficulty).saturating_sub(par as u32)
}
