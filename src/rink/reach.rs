//! Where the stone can get to, and the least change that lets it get to the goal.

use super::{
    THROW_LIMIT,
    board::Board,
    critique::Critique,
    revise::{squares_in_line, toggled, toggled_pairs},
    solver::par,
    trial::{Key, Trial},
};
use crate::grid::{Dir, Pos, Tile};
use std::collections::{BTreeMap, HashMap};

/// Pairs of squares that are tried once no single square will do.
const MOST_PAIRS: usize = 2000;
const MOST_CRITIQUED: usize = 40;

/// Each square that the stone can come to rest on within the limit, with the fewest throws.
pub fn reach(board: &Board) -> Vec<(Pos, usize)> {
    let mut flood =
        Flood { trial: Trial::new(board), seen: HashMap::new(), fewest: BTreeMap::new() };
    flood.go_on(board.stone(), 0);
    flood.fewest.into_iter().map(|(index, throws)| (board.size().pos(index), throws)).collect()
}

struct Flood {
    trial: Trial,
    /// The fewest throws that each position has been reached in.
    seen: HashMap<Key, usize>,
    /// The same for squares, by their place in reading order.
    fewest: BTreeMap<usize, usize>,
}

impl Flood {
    fn go_on(&mut self, stone: Pos, made: usize) {
        let fewest = self.fewest.entry(self.trial.board().size().index(stone)).or_insert(made);
        *fewest = made.min(*fewest);
        let key = self.trial.key(stone);
        if made == THROW_LIMIT || self.seen.get(&key).is_some_and(|&before| before <= made) {
            return;
        }
        self.seen.insert(key, made);
        for dir in Dir::ALL {
            let throw = self.trial.make(stone, dir, |_| {});
            if let Some(rest) = throw.throw.rest() {
                self.go_on(rest, made + 1);
            }
            self.trial.take_back(throw);
        }
    }
}

/// A board that can be won: this one with one square changed, or else two, or else with its goal
/// moved as little as will do.
pub fn make_winnable(board: &Board) -> Option<Board> {
    let rests: Vec<Pos> = reach(board).into_iter().map(|(pos, _)| pos).collect();
    let squares = squares_in_line(board, &rests);
    best(&mut squares.iter().map(|&pos| toggled(board, &[pos])))
        .or_else(|| best(&mut toggled_pairs(board, &squares, MOST_PAIRS)))
        .or_else(|| with_goal_moved(board, squares))
}

/// Of the edits that can be won, the nearest to a good level, and of those the hardest.
fn best(edits: &mut dyn Iterator<Item = Board>) -> Option<Board> {
    let rated = |board: Board| {
        let critique = Critique::of(&board)?;
        Some((critique.advice().len(), -critique.difficulty, board))
    };
    let winnable = edits.filter_map(rated).take(MOST_CRITIQUED);
    Some(winnable.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?.2)
}

fn with_goal_moved(board: &Board, mut squares: Vec<Pos>) -> Option<Board> {
    squares.sort_by_key(|pos| pos.distance(board.goal()));
    let moved = |pos| {
        let mut layout = board.layout();
        layout.set(pos, Tile::Goal);
        Board::from_layout(&layout)
    };
    squares.into_iter().filter_map(moved).find(|board| par(board).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rink::board::board;

    #[test]
    fn reach_counts_the_fewest_throws_to_each_resting_place() {
        let at = |row, col, throws| (Pos::new(row, col), throws);
        assert_eq!(reach(&board("S.#.. ..... .#..G")), [at(0, 0, 0), at(0, 1, 1), at(1, 1, 2)]);
    }

    #[test]
    fn the_goal_moves_only_when_no_block_will_do() {
        assert_eq!(make_winnable(&board("S... ..G.")), Some(board("S..# ..G.")));
        assert_eq!(make_winnable(&board("S... ...G")), Some(board("S..G ....")));
    }
}
