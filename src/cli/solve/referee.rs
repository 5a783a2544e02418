//! Plays someone's own moves, and names the first that goes wrong.

use curling::{
    grid::{Dir, Pos, Tile},
    level::Puzzle,
    maze::Maze,
    rink::{self, Board, Ending, Game, THROW_LIMIT},
    words::{counted, printable},
};
use std::str::FromStr;

/// Moves as someone has typed them: `RRU`, or `r, r, u`.
#[derive(Clone)]
pub struct Typed(pub Vec<Dir>);

impl FromStr for Typed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let dir = |letter: char| {
            let dir = Dir::of_letter(letter);
            let shown = || printable(&letter.to_string());
            dir.ok_or_else(|| format!("`{}` is not a move; write U, D, L and R", shown()))
        };
        let shorten = |text: String, (dir, arrow): (Dir, char)| {
            let letter = &dir.letter().to_string();
            text.replace(&dir.name().to_uppercase(), letter).replace(arrow, letter)
        };
        let text = Dir::ALL.into_iter().zip("→↓←↑".chars()).fold(text.to_uppercase(), shorten);
        let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
        letters.map(dir).collect::<Result<_, _>>().map(Self)
    }
}

/// Why some moves do not win.
pub struct Fault {
    /// How many of them the rules let be made.
    pub made: usize,
    pub cause: String,
}

impl Fault {
    /// A move that cannot be made.
    fn refused(made: usize, dir: Dir, from: Pos, rule: &str) -> Self {
        Self { made, cause: format!("move {} ({} from {from}) {rule}", made + 1, dir.name()) }
    }

    /// A move that is made, and loses.
    fn fatal(earlier: usize, dir: Dir, from: Pos, rule: &str) -> Self {
        Self { made: earlier + 1, ..Self::refused(earlier, dir, from, rule) }
    }

    fn short(made: usize, at: Pos) -> Self {
        let moves = counted(made, "move");
        Self { made, cause: format!("after {moves} the goal is not reached: they end at {at}") }
    }
}

const ALREADY_WON: &str = "comes after the game is won: it ends on entering the goal";

pub fn judge(puzzle: &Puzzle, moves: &[Dir]) -> Result<(), Fault> {
    match puzzle {
        Puzzle::Curling(board) => throws(board, moves),
        Puzzle::Maze(maze) => steps(maze, moves),
    }
}

fn throws(opening: &Board, moves: &[Dir]) -> Result<(), Fault> {
    let (mut game, mut stone) = (Game::new(opening.clone()), opening.stone());
    for (made, &dir) in moves.iter().enumerate() {
        let refused = |rule: &str| Err(Fault::refused(made, dir, stone, rule));
        match game.ending() {
            Some(Ending::Won { .. }) => return refused(ALREADY_WON),
            Some(_) => return refused(&format!("is too many: a game has {THROW_LIMIT} throws")),
            None => {}
        }
        if let Some((pos, tile)) = game.board().obstacle(dir) {
            let piece = if tile == Tile::Red { "red stone" } else { tile.id() };
            return refused(&format!("is not allowed: the {piece} at {pos} touches the stone"));
        }
        let to = game.throw(dir).map_or(stone, |slide| slide.to);
        let loss = match game.ending() {
            Some(Ending::Fell) => "nothing stops the stone, and it falls off the ice".into(),
            Some(Ending::Drowned) => format!("the stone falls in the water at {to}"),
            Some(Ending::RedScored) => "a red stone enters the goal".into(),
            _ => {
                stone = to;
                continue;
            }
        };
        return Err(Fault::fatal(made, dir, stone, &format!("loses: {loss}")));
    }
    match game.ending() {
        Some(Ending::Won { .. }) => Ok(()),
        Some(_) => {
            let cause =
                format!("move {THROW_LIMIT} is the last that a game has, and ends at {stone}");
            Err(Fault { made: THROW_LIMIT, cause })
        }
        None => Err(Fault::short(moves.len(), stone)),
    }
}

fn steps(maze: &Maze, moves: &[Dir]) -> Result<(), Fault> {
    let mut at = maze.entrance();
    for (made, &dir) in moves.iter().enumerate() {
        let next = at.step(dir);
        let rule = if at == maze.exit() {
            ALREADY_WON.into()
        } else if maze.is_floor(next) {
            at = next;
            continue;
        } else if maze.size().contains(next) {
            format!("is not allowed: {next} is a wall")
        } else {
            "is not allowed: the border is closed".into()
        };
        return Err(Fault::refused(made, dir, at, &rule));
    }
    if at == maze.exit() { Ok(()) } else { Err(Fault::short(moves.len(), at)) }
}

/// The number of the throw that broke no rule but left no way to win, if there is one.
pub fn point_of_no_return(opening: &Board, throws: &[Dir]) -> Option<usize> {
    let mut board = opening.clone();
    rink::par(&board)?;
    for (number, &dir) in (1..THROW_LIMIT).zip(throws) {
        board.play(dir).throw.rest()?;
        if rink::solve(&board, THROW_LIMIT - number).is_none() {
            return Some(number);
        }
    }
    None
}
