//! A level in plain characters.

use super::{Picture, Route};
use crate::{
    grid::{Dir, Moves, Pos, Tile},
    rink::{Board, Halt, Roll, Slide},
    say,
    words::{Phrase, counted, printable},
};
use std::fmt::Write;

fn arrow(dir: Dir) -> u8 {
    b">v<^"[dir as usize]
}

fn told(roll: Roll, dir: Dir) -> Phrase {
    let (to, met) = (roll.to.to_string(), roll.met(dir).unwrap_or(roll.to).to_string());
    match roll.halt {
        Halt::Block(_) => say!(roll_block, to = to, met = met),
        Halt::Rock => say!(roll_rock, to = to),
        Halt::Snow => say!(roll_snow, to = to),
        Halt::Strike => say!(roll_strike, to = to, met = met),
        Halt::Water => say!(roll_water, to = to),
        Halt::Edge => say!(roll_edge),
        Halt::Goal => say!(roll_goal, to = to),
    }
}

impl Picture<'_> {
    /// The title, the level with its route drawn on it, and then the route in words.
    pub fn to_text(&self) -> String {
        let body = match &self.route {
            Route::Throws(slides) => self.rink_text(slides),
            Route::Steps(steps) => self.maze_text(steps),
        };
        let caption = self.caption().map_or_default(|caption| format!("\n{caption}\n"));
        format!("{}\n\n{body}{caption}", printable(self.title))
    }

    /// A character for each tile. Marks are drawn in order, but never over anything but ice.
    fn symbols(&self, marks: impl Iterator<Item = (Pos, u8)>) -> Vec<u8> {
        let size = self.layout.size();
        let mut symbols: Vec<u8> =
            size.squares().map(|pos| self.layout.tile(pos).symbol() as u8).collect();
        for (pos, mark) in marks.filter(|&(pos, _)| matches!(self.layout.tile(pos), Tile::Open)) {
            symbols[size.index(pos)] = mark;
        }
        symbols
    }

    fn rink_text(&self, slides: &[Slide]) -> String {
        let trails =
            slides.iter().flat_map(|slide| slide.squares().map(|pos| (pos, arrow(slide.dir))));
        let stops = (b'1'..=b'9').zip(slides).map(|(number, slide)| (slide.to, number));
        let mut text = String::new();
        for row in self.symbols(trails.chain(stops)).chunks(self.layout.size().cols.into()) {
            text.extend(row.iter().flat_map(|&symbol| [' ', char::from(symbol)]));
            text.push('\n');
        }
        if !slides.is_empty() {
            let throws: Vec<Dir> = slides.iter().map(|slide| slide.dir).collect();
            let _ = writeln!(text, "\n{}: {}", counted(slides.len(), "throw"), Moves(&throws));
        }
        let Some(mut board) = Board::from_layout(self.layout) else { return text };
        for (number, slide) in (1..).zip(slides) {
            let rolls = board.rolls(slide.dir).into_iter().map(|roll| told(roll, slide.dir));
            let rolls = rolls.reduce(|first, next| say!(roll_then, first = first, next = next));
            let _ = writeln!(
                text,
                "{number:>2}. {:<5} {}",
                slide.dir.name(),
                rolls.unwrap_or_default()
            );
            board.play(slide.dir);
        }
        text
    }

    fn maze_text(&self, steps: &[Dir]) -> String {
        let start = self.layout.start().unwrap_or_default();
        let cols = usize::from(self.layout.size().cols);
        let border = "#".repeat(cols + 2) + "\n";
        let mut text = border.clone();
        for row in
            self.symbols(start.along(steps).zip(steps.iter().copied().map(arrow))).chunks(cols)
        {
            text.push('#');
            text.extend(
                row.iter().map(|&symbol| if symbol == b'.' { ' ' } else { char::from(symbol) }),
            );
            text += "#\n";
        }
        text += &border;
        if !steps.is_empty() {
            let _ = write!(text, "\n{}:", say!(picture_steps, count = steps.len()));
            for (index, pos) in start.along(steps).enumerate() {
                let _ = write!(text, "{}{pos}", if index % 10 == 0 { '\n' } else { ' ' });
            }
            text.push('\n');
        }
        text
    }
}
