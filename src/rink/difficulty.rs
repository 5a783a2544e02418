//! An estimate of how much reasoning a level takes, from both of its ends.

use super::{
    board::Board,
    throw::Slide,
    traps::{DEEP, WrongTurn},
};
use crate::grid::{Dir, Pos, Tile};

/// How many throws a player is taken to work back from the goal.
const THROWS_WORKED_BACK: usize = 3;

/// See [`super::Critique::difficulty`]. The wrong turns are those of the first solution. Only
/// whole numbers are used, so that it is the same on every platform.
pub(super) fn difficulty(opening: &Board, solutions: &[Vec<Dir>], turns: &[WrongTurn]) -> f64 {
    let slides = opening.replay(&solutions[0]);
    // Nobody misses an open goal, so the last throw takes no thought.
    let forward: u32 = (0..slides.len() - 1).map(|made| doubt_after(made, turns)).sum();
    // Where the first throw comes from is no mystery either.
    let last_few = slides[1..].iter().rev().take(THROWS_WORKED_BACK);
    let backward: u32 = last_few.map(|slide| tenths_of_bits(ways_to_end(opening, slide))).sum();
    let from_goal = |pos: Pos| pos.distance(opening.goal());
    let detours = slides.iter().filter(|slide| from_goal(slide.to) > from_goal(slide.from)).count();
    let tenths = forward + backward / 2 + (3 * detours + slides.len()) as u32;
    f64::from(tenths.saturating_sub(tenths_of_bits(solutions.len())).max(1)) / 10.0
}

/// A difficulty as the whole number that it was made from.
pub(super) fn tenths(difficulty: f64) -> u32 {
    (difficulty * 10.0).round() as u32
}

/// Rounded down. Counts are capped at what the arithmetic holds.
fn tenths_of_bits(choices: usize) -> u32 {
    (choices.clamp(1, 4096) as u128).pow(10).ilog2()
}

/// The choice at a position, in which a wrong turn counts for less the sooner it shows itself.
fn doubt_after(made: usize, turns: &[WrongTurn]) -> u32 {
    let whole = DEEP + 1;
    let depths = turns.iter().filter(|turn| turn.made == made).filter_map(|turn| turn.depth);
    tenths_of_bits(whole + depths.map(|depth| depth + 1).sum::<usize>()) - tenths_of_bits(whole)
}

/// The squares from which, to judge by the opening board, a throw might end where this one does.
fn ways_to_end(opening: &Board, slide: &Slide) -> usize {
    let can_end = |dir: &Dir| *dir == slide.dir || can_stop(opening, slide.to, *dir);
    let is_resting_place = |pos: &Pos| {
        let has_run_up = |dir: Dir| is_passable(opening, pos.step(dir.opposite()));
        let can_arrive = |dir| can_stop(opening, *pos, dir) && has_run_up(dir);
        *pos == slide.from || Dir::ALL.into_iter().any(can_arrive)
    };
    let behind = |dir: Dir| squares_behind(opening, slide.to, dir);
    Dir::ALL.into_iter().filter(can_end).flat_map(behind).filter(is_resting_place).count()
}

/// Where a stone that goes this way to `end` may set off, if one thing in its way is cleared.
fn squares_behind(opening: &Board, end: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
    let (mut cleared, mut is_past_snow) = (0, false);
    end.ray(dir.opposite()).take_while(move |&pos| {
        let is_in_reach = !is_past_snow && is_passable(opening, pos);
        cleared += usize::from(matches!(opening.tile(pos), Tile::Solid | Tile::Red));
        is_past_snow = opening.terrain(pos) == Tile::Snow;
        is_in_reach && cleared <= 1
    })
}

/// Whether a stone could ever set off from a square.
fn is_passable(board: &Board, pos: Pos) -> bool {
    board.size().contains(pos)
        && matches!(board.terrain(pos), Tile::Open | Tile::Solid | Tile::Snow)
}

fn can_stop(board: &Board, pos: Pos, dir: Dir) -> bool {
    let roll = board.roll(pos, dir);
    matches!(board.terrain(pos), Tile::Snow | Tile::Goal)
        || roll.to == pos && roll.is_stopped_short()
}
