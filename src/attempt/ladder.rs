//! The ladder: a dozen mazes that are the same for everyone, each with times to beat.

use super::Subject;
use crate::{
    grid::Size,
    maze::{Recipe, Shape, Shape::*, Style, Style::*},
    say,
    words::Phrase,
};
use std::time::Duration;

const CLEAR: bool = false;
const FOG: bool = true;

/// Shape, style, rows and columns, fog, seed, and the seconds for three stars. Records go by the
/// maze, so changing any but the last loses them.
const STEPS: [(Shape, Style, [u16; 2], bool, u64, u64); 12] = [
    (Rectangle, Uniform, [7, 9], CLEAR, 9108, 8),
    (Rectangle, Branching, [11, 13], CLEAR, 9208, 12),
    (Circle, Braided, [17, 17], CLEAR, 9308, 12),
    (Rectangle, Winding, [15, 21], CLEAR, 9403, 18),
    (Rectangle, Braided, [17, 21], FOG, 9505, 20),
    (Rectangle, Scatter, [21, 25], CLEAR, 9608, 25),
    (Heart, Uniform, [27, 27], CLEAR, 9706, 20),
    (Rectangle, Branching, [27, 31], FOG, 9805, 35),
    (Star, Winding, [37, 37], CLEAR, 9903, 30),
    (Rectangle, Uniform, [37, 49], CLEAR, 10_007, 40),
    (Circle, Braided, [47, 47], FOG, 10_108, 40),
    (Rectangle, Uniform, [45, 61], FOG, 10_202, 80),
];

/// A step of the ladder. Its maze is that step however it was opened, be it by a share code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung(usize);

impl Rung {
    pub const COUNT: usize = STEPS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn of(recipe: Recipe) -> Option<Self> {
        Self::all().find(|rung| STEPS[rung.0].4 == recipe.seed() && rung.recipe() == recipe)
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    pub fn name(self) -> Phrase {
        say!(ladder_name, number = self.number())
    }

    pub fn recipe(self) -> Recipe {
        let (shape, style, [rows, cols], _, seed, _) = STEPS[self.0];
        Recipe::shaped(shape, style, Size::new(rows, cols), seed, None, None)
            .expect("each is large enough for its shape")
    }

    pub fn key(self) -> String {
        Subject::Maze(self.recipe()).key()
    }

    pub fn has_fog(self) -> bool {
        STEPS[self.0].3
    }

    /// The times for three stars and for two.
    pub fn targets(self) -> [Duration; 2] {
        [1, 2].map(|times| Duration::from_secs(times * STEPS[self.0].5))
    }

    /// Any way out earns one.
    pub fn stars(self, time: Duration) -> usize {
        1 + self.targets().into_iter().filter(|&target| time <= target).count()
    }
}
