//! Good levels with rock, water, snow or red stones, by annealing: change a square or two, and keep
//! the change unless it makes things much worse.

use super::Brief;
use crate::{
    dice::Dice,
    grid::{Dir, Pos, Size, Tile},
    rink::{
        board::Board,
        critique::{least_traps, matters, most_repeats, repeated_throws},
        idle::idle_blocks,
        solver::{solutions, solve},
        throw::Slide,
        traps::wrong_turns,
    },
};

const EDITS: usize = 1200;
/// Edits keep within this many rows and columns, or on a large board most would change nothing.
const MOST_SQUARES_A_SIDE: u16 = 8;
/// Each flaw more makes an edit this many times less likely to be kept.
const STRICTNESS: usize = 5;

/// A good level.
pub fn attempt(brief: Brief, dice: &mut Dice) -> Option<Board> {
    let [rows, cols] = [brief.size.rows, brief.size.cols].map(|side| side.min(MOST_SQUARES_A_SIDE));
    let area = Size::new(rows, cols);
    let start = area.pos(dice.below(area.area()));
    let edges = Dir::ALL.map(|dir| area.edge(start, dir));
    let goal = edges.into_iter().cycle().skip(dice.below(4)).find(|&edge| edge != start)?;
    let mut board = Board::from_masks(brief.size, [0; _], start, goal);
    let tiles: Vec<Tile> = [Tile::Solid; 2].into_iter().chain(brief.pieces()).collect();
    let (mut flaws, mut slides) = count_flaws(&board, brief, usize::MAX)?;
    for _ in 0..EDITS {
        let mut edited = board.clone();
        for _ in 0..1 + dice.below(2) {
            edit(&mut edited, area.pos(dice.below(area.area())), &tiles, dice);
        }
        if edited == board {
            continue;
        }
        if tiles.contains(&Tile::Water) {
            flood_short_cut(&mut edited, &slides, dice);
        }
        let slack = std::iter::repeat_with(|| dice.below(STRICTNESS)).take_while(|&it| it == 0);
        let Some(now) = count_flaws(&edited, brief, flaws + slack.count()) else { continue };
        (board, (flaws, slides)) = (edited, now);
        if flaws == 0 {
            // An idle piece may be just what made another kind matter.
            idle_blocks(&board, brief.par).into_iter().for_each(|pos| board.set(pos, Tile::Open));
            (flaws, slides) = count_flaws(&board, brief, usize::MAX)?;
            if flaws == 0 {
                return Some(board);
            }
        }
    }
    None
}

/// Whether a board is all that a brief asks for, idle pieces aside.
pub fn meets(board: &Board, brief: Brief) -> bool {
    count_flaws(board, brief, 0).is_some()
}

fn edit(board: &mut Board, pos: Pos, tiles: &[Tile], dice: &mut Dice) {
    if pos == board.stone() || pos == board.goal() {
        return;
    }
    let is_ice = board.tile(pos) == Tile::Open;
    match dice.below(8) {
        0 | 1 if is_ice => board.move_stone(pos),
        2 | 3 if is_ice => board.move_goal(pos),
        0..6 if !is_ice => board.set(pos, Tile::Open),
        _ => board.set(pos, tiles[dice.below(tiles.len())]),
    }
}

/// Water matters where it lies across a short cut, which chance alone seldom brings about.
fn flood_short_cut(board: &mut Board, solution: &[Slide], dice: &mut Dice) {
    let Some(shorter) = solve(board, solution.len() - 1) else { return };
    let is_needed = |pos| solution.iter().any(|slide| slide.squares().any(|it| it == pos));
    let is_free =
        |&pos: &Pos| pos != board.stone() && board.tile(pos) == Tile::Open && !is_needed(pos);
    let short_cut: Vec<Pos> =
        board.replay(&shorter).into_iter().flat_map(Slide::squares).filter(is_free).collect();
    dice.pick(&short_cut).inspect(|&pos| board.set(pos, Tile::Water));
}

/// How far a board is from the brief, idle pieces aside, and its solution. `None` if that is more
/// than `most`, which the cheaper tests usually show, or if it cannot be won within the brief's par.
fn count_flaws(board: &Board, brief: Brief, most: usize) -> Option<(usize, Vec<Slide>)> {
    let within = |flaws: usize| Some(flaws).filter(|&flaws| flaws <= most);
    let best = solutions(board, brief.par, 2);
    let solution = best.first()?;
    let repeats = repeated_throws(solution).saturating_sub(most_repeats(brief.par));
    let mut flaws = within(3 * (brief.par - solution.len()) + 2 * (best.len() - 1 + repeats))?;
    let turns = wrong_turns(board, solution);
    let deep_traps = turns.iter().filter(|turn| turn.is_deep()).count();
    flaws += least_traps(brief.par).saturating_sub(turns.len());
    flaws += brief.deep_traps.saturating_sub(deep_traps);
    flaws += brief.aim.count_flaws(board, &best, &turns);
    for kind in brief.pieces() {
        flaws = within(flaws)? + 3 * usize::from(!matters(kind, board, &best));
    }
    Some((within(flaws)?, board.replay(solution)))
}
