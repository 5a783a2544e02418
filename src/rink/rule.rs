//! The one rule for a throw.

use super::{
    bits::Square,
    board::{Board, Cell},
    throw::{Halt, Roll, Slide, Throw},
};
use crate::grid::{Dir, Pos, Tile};

/// How far a stone gets over bare ice. On a classic board that is all there is to a throw.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The nearest square that is not bare ice, and the one before it. They mean nothing if the
    /// stone falls.
    pub stopper: Square,
    pub stop: Square,
    pub falls: bool,
    pub wins: bool,
    pub hits: bool,
}

impl Board {
    /// It has no branches, as the solver's time goes in mispredicting them.
    #[inline(always)]
    pub(super) fn reach(&self, from: Square, dir: Dir) -> Reach {
        let line = self.line(from, dir);
        let (at, stride) =
            if dir.is_horizontal() { (from.col(), 1) } else { (from.row(), Square::ROW) };
        let forward = matches!(dir, Dir::Right | Dir::Down);
        let ahead = if forward { line >> at >> 1 } else { line << (63 - at) << 1 };
        let free = if forward { ahead.trailing_zeros() } else { ahead.leading_zeros() } as usize;
        let step = if forward { stride } else { stride.wrapping_neg() };
        let stop = from.offset(free.wrapping_mul(step));
        let stopper = stop.offset(step);
        let falls = ahead == 0;
        let wins = !falls & (stopper == self.goal().into());
        Reach { stopper, stop, falls, wins, hits: !falls & !wins & (free > 0) }
    }

    /// In the order of [`Dir::ALL`], spelled out so that each is compiled for its own direction.
    #[inline(always)]
    pub(super) fn reaches(&self, from: Square) -> [Reach; 4] {
        [
            self.reach(from, Dir::Right),
            self.reach(from, Dir::Down),
            self.reach(from, Dir::Left),
            self.reach(from, Dir::Up),
        ]
    }

    /// What a stone of either colour does, once it is moving.
    #[inline(always)]
    pub(super) fn roll(&self, from: Pos, dir: Dir) -> Roll {
        let Reach { stopper, stop, falls, wins, .. } = self.reach(from.into(), dir);
        let (to, halt) = match self.cell(stopper) {
            _ if falls => (self.size().edge(from, dir), Halt::Edge),
            _ if wins => (stopper.into(), Halt::Goal),
            Cell::Classic => (stop.into(), Halt::Block(stopper.into())),
            Cell::Rock => (stop.into(), Halt::Rock),
            Cell::Red | Cell::RedOnSnow => (stop.into(), Halt::Strike),
            Cell::Water => (stopper.into(), Halt::Water),
            Cell::Snow => (stopper.into(), Halt::Snow),
        };
        Roll { from, to, halt }
    }

    /// What a throw would do if the stone stood at `from`. Each roll is shown to `on_roll`.
    #[inline(always)]
    pub(super) fn throw_with(&self, from: Pos, dir: Dir, mut on_roll: impl FnMut(Roll)) -> Throw {
        let own = self.roll(from, dir);
        let stop = own.to;
        if own.is_stopped_short() && stop == from {
            return Throw::Refused { block: from.step(dir) };
        }
        on_roll(own);
        // Each stone looks only ahead, so it does not matter where those behind it have got to.
        let mut last = own;
        while last.halt == Halt::Strike {
            last = self.roll(last.to.step(dir), dir);
            on_roll(last);
        }
        match (own.halt, last.halt) {
            (Halt::Goal, _) => Throw::Won,
            (Halt::Edge, _) => Throw::Fell,
            (Halt::Water, _) => Throw::Drowned,
            (_, Halt::Goal) => Throw::RedScored { stop },
            (_, Halt::Block(block)) => Throw::Hit { stop, block },
            _ => Throw::Stopped { stop },
        }
    }

    /// What a throw would do if the stone stood at `from`.
    #[inline(always)]
    pub fn throw_from(&self, from: Pos, dir: Dir) -> Throw {
        self.throw_with(from, dir, drop)
    }

    /// What each stone would do: the player's, then each red one that is struck. Empty if the
    /// throw is refused.
    pub fn rolls(&self, dir: Dir) -> Vec<Roll> {
        let mut rolls = Vec::new();
        self.throw_with(self.stone(), dir, |roll| rolls.push(roll));
        rolls
    }

    /// The block, rock or red stone that refuses a throw, if one does.
    pub fn obstacle(&self, dir: Dir) -> Option<(Pos, Tile)> {
        match self.throw_from(self.stone(), dir) {
            Throw::Refused { block } => Some((block, self.tile(block))),
            _ => None,
        }
    }

    /// What a throw would do, and where the stone would get to.
    pub fn preview(&self, dir: Dir) -> Slide {
        let from = self.stone();
        Slide { from, dir, to: self.roll(from, dir).to, throw: self.throw_from(from, dir) }
    }

    /// Makes a throw. The stone is left on the last square that it was on.
    pub fn play(&mut self, dir: Dir) -> Slide {
        let slide = self.preview(dir);
        if !self.is_classic() {
            for square in self.rolls(dir).into_iter().skip(1).flat_map(red_changes) {
                self.toggle_red(square);
            }
        }
        if let Some(block) = slide.broken() {
            self.toggle(block);
        }
        self.move_stone(slide.to);
        slide
    }

    /// What each of a series of throws does.
    pub fn replay(&self, throws: &[Dir]) -> Vec<Slide> {
        let mut board = self.clone();
        throws.iter().map(|&dir| board.play(dir)).collect()
    }

    /// The position after a series of throws.
    pub fn after(&self, throws: &[Dir]) -> Self {
        let mut board = self.clone();
        for &dir in throws {
            board.play(dir);
        }
        board
    }
}

/// The square that a red stone leaves, and the one that it is left on.
#[inline(always)]
pub(super) fn red_changes(roll: Roll) -> impl Iterator<Item = Pos> {
    [roll.from, roll.to].into_iter().take(1 + usize::from(roll.stays()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rink::board::board;

    #[test]
    fn a_throw_ends_in_one_of_four_ways() {
        let board = board("..#.. ..... .#S.G .....");
        let throws = Dir::ALL.map(|dir| board.preview(dir).throw);
        let refused = Throw::Refused { block: Pos::new(2, 1) };
        let hit = Throw::Hit { stop: Pos::new(1, 2), block: Pos::new(0, 2) };
        assert_eq!(throws, [Throw::Won, Throw::Fell, refused, hit]);
    }

    #[test]
    fn a_hit_breaks_its_block_and_no_other() {
        assert_eq!(board("S.##G").after(&[Dir::Right]), board(".S.#G"));
    }

    #[test]
    fn a_strike_passes_from_stone_to_stone() {
        let board = board("S.RR.R#G");
        let halts: Vec<_> = board.rolls(Dir::Right).iter().map(|it| (it.to.col, it.halt)).collect();
        let block = Halt::Block(Pos::new(0, 6));
        assert_eq!(halts, [(1, Halt::Strike), (2, Halt::Strike), (4, Halt::Strike), (5, block)]);
        let after = board.after(&[Dir::Right]);
        assert_eq!(after.layout().to_string(), ".SR.RR.G\n");
        assert_eq!(after.obstacle(Dir::Right), Some((Pos::new(0, 2), Tile::Red)));
        assert_eq!(after.rolls(Dir::Right), []);
    }

    #[test]
    fn snow_stays_under_a_stone() {
        let (snow, caught) = (Pos::new(0, 4), board("S.R.*~G").after(&[Dir::Right]));
        assert_eq!((caught.terrain(snow), caught.reds().collect()), (Tile::Snow, vec![snow]));
        let sunk = caught.after(&[Dir::Right]);
        assert_eq!(sunk.layout().to_string(), "...S*~G\n");
    }
}
