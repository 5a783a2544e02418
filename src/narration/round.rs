//! A round of curling: its board, and each throw.

use super::{Scene, holding, sentences, square, way};
use crate::{
    attempt::Round,
    grid::{Dir, Pos, Size, Tile},
    rink::{Board, Ending, Game, Halt, Roll, Slide, Throw},
    say,
    words::Phrase,
};

impl Scene for Round {
    fn size(&self) -> Size {
        self.game().opening().size()
    }

    fn player(&self) -> Pos {
        self.game().slides().last().map_or(self.game().opening().stone(), |slide| slide.to)
    }

    fn position(&self) -> Phrase {
        let goal = square(self.game().opening().goal());
        let places = match stone(self) {
            Some(stone) => say!(told_position, stone = square(stone), goal = goal),
            None => say!(told_stone_gone, goal = goal),
        };
        sentences([places].into_iter().chain(throws_left(self.game())))
    }

    fn square(&self, pos: Pos) -> Phrase {
        holding(pos, thing(&self.game().board(), stone(self), pos))
    }

    /// Only what an eye would see. What a throw would then do is the puzzle.
    fn look(&self, from: Pos, dir: Dir) -> Phrase {
        let (board, stone) = (self.game().board(), stone(self));
        let mut things = from.ray(dir).map(|pos| thing(&board, stone, pos)).enumerate();
        let (count, id) = things.find(|&(_, id)| id != Tile::Open.id()).unwrap_or_default();
        let (way, thing) = (way(dir), say!(thing, thing = id));
        match count {
            0 => say!(lies_beside, way = way, thing = thing),
            _ => say!(lies_beyond, way = way, count = count, thing = thing),
        }
    }
}

fn stone(round: &Round) -> Option<Pos> {
    let is_gone = matches!(round.game().ending(), Some(Ending::Fell | Ending::Drowned));
    (!is_gone).then(|| round.player())
}

/// What the message `thing` calls a square.
fn thing(board: &Board, stone: Option<Pos>, pos: Pos) -> &'static str {
    if !board.size().contains(pos) {
        return "edge";
    }
    match (board.terrain(pos), stone == Some(pos), board.reds().any(|red| red == pos)) {
        (Tile::Snow, true, _) => "stone_on_snow",
        (_, true, _) => "stone",
        (Tile::Snow, _, true) => "red_on_snow",
        (_, _, true) => Tile::Red.id(),
        (tile, ..) => tile.id(),
    }
}

fn throws_left(game: &Game) -> Option<Phrase> {
    game.ending().is_none().then(|| say!(told_throws_left, count = game.throws_left()))
}

pub fn refusal(obstacle: Tile) -> Phrase {
    say!(refused, piece = obstacle.id())
}

/// What became of each stone in the throw that `game` has just had.
pub fn throw(slide: Slide, game: &Game) -> Phrase {
    if let Throw::Refused { .. } = slide.throw {
        return game.board().obstacle(slide.dir).map_or_default(|(_, tile)| refusal(tile));
    }
    let earlier = game.throws().split_last().map_or_default(|(_, earlier)| earlier);
    let rolls = game.opening().after(earlier).rolls(slide.dir).into_iter().enumerate();
    sentences(rolls.map(|(index, it)| roll(it, slide.dir, index > 0)).chain(throws_left(game)))
}

fn roll(roll: Roll, dir: Dir, is_red: bool) -> Phrase {
    let halt = match roll.halt {
        Halt::Block(_) => "block",
        Halt::Rock => "rock",
        Halt::Snow => "snow",
        Halt::Strike => "strike",
        Halt::Water => "water",
        Halt::Edge => "edge",
        Halt::Goal => "goal",
    };
    let (to, met) = (square(roll.to), roll.met(dir).map_or_default(square));
    match is_red {
        true => say!(told_red_roll, halt = halt, square = to, met = met),
        false => say!(told_roll, halt = halt, square = to, met = met),
    }
}
