//! Good levels, grown a throw at a time instead of found by luck.
//!
//! A level begins as one throw into the goal, among some scattered blocks. Each step stops that
//! last throw with a block, and moves the goal to the end of a new one. The solver then looks for a
//! rival solution, and a block is put in the rival's way, until there is none. A step that fails is
//! taken back, and the steps before it are kept.

use super::Brief;
use crate::{
    dice::Dice,
    grid::{Dir, Pos, Size},
    rink::{
        bits::Masks,
        board::Board,
        critique::{least_traps, most_repeats, repeated_throws},
        solver::solutions,
        throw::Throw,
        traps::count_wrong_turns,
    },
};

const TRIES_PER_STEP: usize = 3;
const MOST_DECOYS: usize = 12;
/// How far off a new block or goal may be, which keeps levels close-knit on a large board.
const REACH: usize = 12;
const MOST_RIVALS: usize = 3;

/// A level that is good but for any idle blocks.
pub fn attempt(Brief { size, par, .. }: Brief, dice: &mut Dice) -> Option<Board> {
    let mut plan = Plan::one_throw(size, dice)?.grown_to(par, dice)?;
    for _ in 0..MOST_DECOYS {
        if count_wrong_turns(&plan.opening, &plan.solution) >= least_traps(par) {
            return Some(plan.opening);
        }
        plan = plan.with_decoy(dice).unwrap_or(plan);
    }
    None
}

/// A level with one shortest solution.
#[derive(Clone)]
struct Plan {
    opening: Board,
    solution: Vec<Dir>,
    /// For each row, the squares that the solution uses, where no block or goal may be put.
    used: Masks,
}

/// The last throw runs on past the goal, up to `block`. A new throw leads on to a new `goal`.
#[derive(Clone, Copy)]
struct Step {
    block: Pos,
    dir: Dir,
    goal: Pos,
}

impl Plan {
    fn one_throw(size: Size, dice: &mut Dice) -> Option<Self> {
        let area = size.area();
        let (start, dir) = (size.pos(dice.below(area)), Dir::ALL[dice.below(4)]);
        let goal = pick(dice, start.ray(dir).take_while(|&pos| size.contains(pos)))?;
        let opening = Board::from_masks(size, [0; _], start, goal);
        let mut plan = Self { opening, solution: vec![dir], used: [0; _] };
        plan.mark_used(start, dir, goal);
        for _ in 0..dice.below(area / 5 + 1) {
            let pos = size.pos(dice.below(area));
            if plan.is_free(pos) {
                plan.opening.toggle(pos);
            }
        }
        Some(plan)
    }

    /// All throws but the last, and the last.
    fn split_solution(&self) -> (&[Dir], Dir) {
        let (&last, earlier) = self.solution.split_last().expect("a plan begins with a throw");
        (earlier, last)
    }

    fn is_free(&self, pos: Pos) -> bool {
        let is_used = || self.used[usize::from(pos.row)] >> pos.col & 1 == 1;
        self.opening.size().contains(pos) && !is_used() && !self.opening.is_block(pos)
    }

    fn mark_used(&mut self, from: Pos, dir: Dir, to: Pos) {
        for pos in from.ray(dir).take(from.distance(to).into()).chain([from]) {
            self.used[usize::from(pos.row)] |= 1 << pos.col;
        }
    }

    /// Lengthens the solution to `par`, and backs up a step where it has run into a corner.
    fn grown_to(self, par: usize, dice: &mut Dice) -> Option<Self> {
        if self.solution.len() == par {
            return Some(self);
        }
        let mut steps = self.steps(par);
        for _ in 0..TRIES_PER_STEP.min(steps.len()) {
            let step = steps.swap_remove(dice.below(steps.len()));
            let longer = self.taking(step).without_rivals(dice);
            if let Some(done) = longer.and_then(|plan| plan.grown_to(par, dice)) {
                return Some(done);
            }
        }
        None
    }

    /// The ways to make the solution one throw longer.
    fn steps(&self, par: usize) -> Vec<Step> {
        let (earlier, last) = self.split_solution();
        let (board, old_goal) = (self.opening.after(earlier), self.opening.goal());
        let is_ice = |pos: Pos| board.size().contains(pos) && !board.is_block(pos);
        let can_stop = |pos: Pos| board.is_block(pos) || self.is_free(pos);
        let may_repeat = repeated_throws(&self.solution) < most_repeats(par);
        let is_final = self.solution.len() + 1 == par;

        let mut steps = Vec::with_capacity(32);
        let beyond =
            old_goal.ray(last).take(REACH).take_while(|pos| is_ice(pos.step(last.opposite())));
        for block in beyond.filter(|&pos| can_stop(pos)) {
            let stop = block.step(last.opposite());
            for dir in Dir::ALL.into_iter().filter(|&dir| dir != last || may_repeat) {
                let ahead =
                    stop.ray(dir).take(REACH).take_while(|&pos| is_ice(pos) || pos == block);
                let on_the_way = |pos: Pos| {
                    old_goal.distance(pos) + pos.distance(block) == old_goal.distance(block)
                };
                let unused = |pos: Pos| self.is_free(pos) && !on_the_way(pos);
                let goals =
                    ahead.filter(|&pos| unused(pos) && (is_final || can_stop(pos.step(dir))));
                steps.extend(goals.map(|goal| Step { block, dir, goal }));
            }
        }
        steps
    }

    fn taking(&self, Step { block, dir, goal }: Step) -> Self {
        let (mut plan, last) = (self.clone(), self.split_solution().1);
        plan.opening.move_goal(goal);
        if self.is_free(block) {
            plan.opening.toggle(block);
        }
        plan.mark_used(self.opening.goal(), last, block);
        plan.mark_used(block.step(last.opposite()), dir, goal);
        plan.solution.push(dir);
        plan
    }

    /// With one more block, where it could tempt the stone away from the solution.
    fn with_decoy(&self, dice: &mut Dice) -> Option<Self> {
        let board = self.opening.after(&self.solution[..dice.below(self.solution.len())]);
        let off_the_edge =
            Dir::ALL.map(|dir| board.preview(dir)).into_iter().filter(|it| it.throw == Throw::Fell);
        let squares = off_the_edge.flat_map(|slide| slide.squares().skip(1));
        let mut plan = self.clone();
        plan.opening.toggle(pick(dice, squares.filter(|&pos| self.is_free(pos)))?);
        plan.without_rivals(dice)
    }

    /// Puts a block in the way of each other solution that is as short, or shorter.
    fn without_rivals(mut self, dice: &mut Dice) -> Option<Self> {
        for _ in 0..MOST_RIVALS {
            let best = solutions(&self.opening, self.solution.len(), 2);
            let Some(rival) = best.iter().find(|&throws| *throws != self.solution) else {
                return (!best.is_empty()).then_some(self);
            };
            let squares = self.opening.replay(rival).into_iter().flat_map(|slide| slide.squares());
            self.opening.toggle(pick(dice, squares.filter(|&pos| self.is_free(pos)))?);
        }
        None
    }
}

/// One of the first few squares.
fn pick(dice: &mut Dice, squares: impl Iterator<Item = Pos>) -> Option<Pos> {
    let mut nearest = [Pos::default(); REACH];
    let mut count = 0;
    for (slot, pos) in nearest.iter_mut().zip(squares) {
        *slot = pos;
        count += 1;
    }
    dice.pick(&nearest[..count])
}
