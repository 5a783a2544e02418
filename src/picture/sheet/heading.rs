//! The top of a page: its title, the rules, and a key to the symbols that are on it.

use super::{
    Exercise, MARGIN, Sheet,
    page::{Align, Frame, Ink, Page, Paint, Path, Type},
};
use crate::{grid::Tile, level::Kind, say, words::Phrase};

const SMALL: Type = Type::plain(8.5);
const LINE: f32 = 12.0;
const SYMBOL: f32 = 13.0;
/// The line on which a pupil writes their name.
const NAME_LINE: f32 = 130.0;

fn meaning(tile: Tile) -> Phrase {
    match tile {
        Tile::Start => say!(sheet_key_stone),
        Tile::Goal => say!(sheet_key_goal),
        Tile::Rock => say!(sheet_key_rock),
        Tile::Water => say!(sheet_key_water),
        Tile::Snow => say!(sheet_key_snow),
        Tile::Red => say!(sheet_key_red),
        Tile::Solid | Tile::Open => say!(sheet_key_block),
    }
}

impl Sheet<'_> {
    /// Returns where the puzzles may begin.
    pub(super) fn draw_heading(
        &self,
        page: &mut Page,
        exercises: &[Exercise],
        shows_answers: bool,
    ) -> f32 {
        let right = page.paper.size()[0] - MARGIN;
        let mut y = MARGIN + 14.0;
        let (corner, style, end) = if shows_answers {
            (say!(sheet_answers), Type::bold(13.0), right)
        } else {
            let mut line = Path::default();
            line.line(&[[right - NAME_LINE, y + 1.0], [right, y + 1.0]]);
            page.paint(Frame::PAGE, line, Paint::Stroke(Ink::GREY, 0.5));
            (say!(sheet_name), SMALL, right - NAME_LINE - 5.0)
        };
        let corner = self.words.typeset(&corner);
        let room = end - style.width(&corner) - MARGIN - 12.0;
        let (title_style, title) = Type::bold(19.0).squeezed(&self.heading(), room);
        page.write([MARGIN, y], title_style, title);
        page.write([end, y], style.aligned(Align::Right), corner);
        y += 6.0;

        // The answers keep the rules, so that each lies just where its puzzle does.
        let of_kind = |kind| exercises.iter().filter(move |it| it.level.kind == kind);
        let rules = [(Kind::Maze, say!(sheet_maze_rules)), (Kind::Curling, say!(sheet_rink_rules))];
        for (_, rule) in rules.iter().filter(|&&(kind, _)| of_kind(kind).next().is_some()) {
            for line in SMALL.wrapped(&self.words.typeset(rule), right - MARGIN) {
                y += LINE;
                page.write([MARGIN, y], SMALL, line);
            }
        }
        let mut x = f32::INFINITY;
        for tile in [Tile::Start, Tile::Goal, Tile::Solid].into_iter().chain(Tile::PIECES) {
            let mut layouts = of_kind(Kind::Curling).map(|it| &it.level.layout);
            if !layouts.any(|it| it.size().squares().any(|pos| it.tile(pos) == tile)) {
                continue;
            }
            let meaning = self.words.typeset(&meaning(tile));
            let width = SYMBOL + 3.0 + SMALL.width(&meaning);
            if x + width > right {
                (x, y) = (MARGIN, y + SYMBOL + 3.0);
            }
            page.stamp(tile, [x + SYMBOL / 2.0, y - 3.0], SYMBOL);
            page.write([x + SYMBOL + 3.0, y], SMALL, meaning);
            x += width + 10.0;
        }
        y + 18.0
    }
}
