//! Worksheets of what is open: a PDF on a desktop, and the browser's print dialog on the page.

mod dialog;

pub use dialog::plugin;

use super::{Current, Shelved, place_of};
use crate::{
    game::{input::Asked, theme::Words},
    level::Level,
    maze::Recipe,
    picture::{Exercise, Setup, Sheet},
    say,
    words::{Catalogue, Phrase},
};
use bevy::prelude::*;

const NUMBERS_OF_MAZES: [usize; 8] = [1, 2, 4, 8, 12, 24, 36, 100];

/// Opens the dialog that makes a worksheet.
#[derive(Event, Clone)]
pub struct Print {
    title: String,
    stock: Stock,
}

#[derive(Clone)]
enum Stock {
    /// If one of them is open, it can be printed alone.
    Levels { levels: Vec<Level>, open: Option<usize> },
    /// This one, and as many more of its kind as are wanted.
    Mazes(Recipe),
}

impl Print {
    /// With no title, the sheet is headed by the kind of its puzzles.
    pub fn levels(title: &str, levels: Vec<Level>) -> Self {
        Self { title: title.into(), stock: Stock::Levels { levels, open: None } }
    }

    /// The levels that can be played. `open` is a place among all of its entries.
    fn pack(shelved: &Shelved, open: usize, words: &Words) -> Self {
        let named = |level: &Level| Level {
            name: words.text(&shelved.words(&level.name, 120)),
            ..level.clone()
        };
        let levels: Vec<_> = shelved.pack.levels().map(|(_, it)| named(it.level())).collect();
        let open = shelved.pack.levels().position(|(index, _)| index == open);
        let title = if levels.len() > 1 { words.text(&shelved.name(120)) } else { String::new() };
        Self { title, stock: Stock::Levels { levels, open } }
    }

    /// The numbers of puzzles that can be chosen.
    fn counts(&self) -> Vec<usize> {
        match &self.stock {
            Stock::Levels { levels, open: Some(_) } if levels.len() > 1 => vec![1, levels.len()],
            Stock::Levels { levels, .. } => vec![levels.len()],
            Stock::Mazes(_) => NUMBERS_OF_MAZES.into(),
        }
    }
}

pub fn print_game(_: On<Asked>, current: Res<Current>, words: Res<Words>, mut commands: Commands) {
    commands.trigger(match (&current.bookmark, current.subject.recipe()) {
        (Some(bookmark), _) => Print::pack(&bookmark.shelved, bookmark.index, &words),
        (_, Some(recipe)) => Print { title: String::new(), stock: Stock::Mazes(recipe) },
        _ => {
            let [_, name] = place_of(&current);
            Print::levels("", vec![Level { name: words.text(&name), ..current.subject.level() }])
        }
    });
}

/// What the dialog shows. The setup is kept for the next sheet.
#[derive(Resource, Clone)]
struct Order {
    print: Print,
    count: usize,
    setup: Setup,
}

impl Order {
    fn chosen<'a>(&self, levels: &'a [Level], open: Option<usize>) -> &'a [Level] {
        open.filter(|_| self.count == 1).map_or(levels, |open| &levels[open..=open])
    }

    fn check(&self) -> Result<(), Phrase> {
        let sizes = match &self.print.stock {
            Stock::Levels { levels, open } => {
                self.chosen(levels, *open).iter().map(|level| level.layout.size()).collect()
            }
            Stock::Mazes(recipe) => vec![recipe.size(); self.count],
        };
        Sheet::check(&sizes).map_err(|why| why.phrase().sentence())
    }

    fn exercises(&self, words: &Catalogue) -> Vec<Exercise> {
        let maze = |recipe: Recipe| {
            let seed = say!(seed_is, seed = recipe.seed().to_string());
            let name = Phrase::list([recipe.name(), seed]);
            Level { name: words.typeset(&name), ..Level::from_recipe(recipe) }.into()
        };
        match &self.print.stock {
            Stock::Levels { levels, open } => {
                self.chosen(levels, *open).iter().map(|level| level.clone().into()).collect()
            }
            Stock::Mazes(first) => (0..self.count as u64)
                .map(|more| maze(first.with_seed(first.seed().wrapping_add(more))))
                .collect(),
        }
    }
}
