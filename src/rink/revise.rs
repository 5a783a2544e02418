//! Edits that the solver can suggest to an author.

use super::{
    THROW_LIMIT,
    board::Board,
    difficulty::difficulty,
    idle::idle_blocks,
    solver::{par, solutions},
    traps::wrong_turns,
};
use crate::{
    dice::Dice,
    grid::{Dir, Layout, Pos, Tile},
};

/// Pairs of squares that [`make_harder`] tries once no single square will do.
const PAIRS_TRIED: usize = 4000;

/// The board without its idle pieces and empty margins. Its shortest solutions are the same.
pub fn tidy(board: &Board) -> Layout {
    let mut tidied = board.clone();
    for pos in par(board).map(|par| idle_blocks(board, par)).unwrap_or_default() {
        tidied.set(pos, Tile::Open);
    }
    tidied.layout().trimmed()
}

/// Par if ice became a block there, or any piece ice. The start and the goal stay as they are.
pub fn par_if_toggled(board: &Board, pos: Pos) -> Option<usize> {
    par(&toggled(board, &[pos]))
}

fn toggled(board: &Board, squares: &[Pos]) -> Board {
    let mut edited = board.clone();
    for &pos in squares.iter().filter(|&&pos| pos != board.stone() && pos != board.goal()) {
        edited.set(pos, if edited.tile(pos) == Tile::Open { Tile::Solid } else { Tile::Open });
    }
    edited
}

fn rating(board: &Board, shortest: &[Vec<Dir>]) -> f64 {
    difficulty(board, shortest, &wrong_turns(board, &shortest[0]))
}

/// The board with one or two squares changed, so that it has one shortest solution and a higher
/// par, or the same par and a higher difficulty.
pub fn make_harder(board: &Board) -> Option<Board> {
    let now = solutions(board, THROW_LIMIT, usize::MAX);
    let (par_now, difficulty_now) = (now.first()?.len(), rating(board, &now));
    let rate = |edited: Board| {
        let best = solutions(&edited, THROW_LIMIT, 2);
        let [solution] = &best[..] else { return None };
        let rating = rating(&edited, &best);
        ((solution.len(), rating) > (par_now, difficulty_now)).then_some((rating, edited))
    };
    let hardest = |edits: &mut dyn Iterator<Item = Board>| {
        let rated = edits.filter_map(rate);
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, edited)| edited)
    };
    // Only a square in line with somewhere the stone rests can change the solution or its traps.
    let rests: Vec<Pos> = board.replay(&now[0]).iter().map(|slide| slide.from).collect();
    let in_line = |pos: &Pos| rests.iter().any(|rest| rest.dir_to(*pos).is_some());
    let squares: Vec<Pos> = board.size().squares().filter(in_line).collect();
    hardest(&mut squares.iter().map(|&pos| toggled(board, &[pos]))).or_else(|| {
        let (mut dice, size) = (Dice::new(0), board.size());
        let pair = |_| Some([dice.pick(&squares)?, size.pos(dice.below(size.area()))]);
        hardest(&mut (0..PAIRS_TRIED).filter_map(pair).map(|pair| toggled(board, &pair)))
    })
}
