//! The ideas that a solution can use.

use super::{board::Board, throw::Slide};
use crate::{grid::Dir, say, words::Phrase};
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idea {
    /// Rests against a block, leaves, and later hits it from that same side.
    RunUp,
    /// Crosses the square of a block that it broke at least three throws before.
    Lane,
    /// Passes up a throw that would break a block which it stops against later.
    Restraint,
    /// Throws the same way from the same square twice, and stops in different places.
    SecondVisit,
}

impl Idea {
    pub const ALL: [Self; 4] = [Self::RunUp, Self::Lane, Self::Restraint, Self::SecondVisit];

    /// What JSON calls it, whatever the screen does.
    pub fn name(self) -> &'static str {
        ["run-up", "lane", "restraint", "second visit"][self as usize]
    }

    /// What the command line calls it.
    pub fn id(self) -> &'static str {
        ["run-up", "lane", "restraint", "second-visit"][self as usize]
    }

    pub fn summary(self) -> Phrase {
        say!(about_idea, idea = self.id())
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::RunUp => say!(idea_run_up),
            Self::Lane => say!(idea_lane),
            Self::Restraint => say!(idea_restraint),
            Self::SecondVisit => say!(idea_second_visit),
        }
    }

    /// How many throws of a solution rely on this idea.
    pub fn uses(self, board: &Board, solution: &[Dir]) -> usize {
        let slides = board.replay(solution);
        let relies = |index: &usize| {
            let (earlier, slide) = (&slides[..*index], slides[*index]);
            match self {
                Self::RunUp => {
                    slide.broken() == Some(slide.to.step(slide.dir))
                        && earlier.iter().any(|old| old.from == slide.to)
                }
                Self::Lane => crosses_old_hole(earlier, slide),
                Self::Restraint => was_spared(board, earlier, slide),
                Self::SecondVisit => earlier.iter().any(|old| {
                    (old.from, old.dir) == (slide.from, slide.dir) && old.to != slide.to
                }),
            }
        };
        (0..slides.len()).filter(relies).count()
    }
}

impl Serialize for Idea {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

fn crosses_old_hole(earlier: &[Slide], slide: Slide) -> bool {
    let long_ago = &earlier[..earlier.len().saturating_sub(2)];
    let mut crossed = slide.squares().filter(|&pos| pos != slide.to);
    crossed.any(|pos| long_ago.iter().any(|old| old.broken() == Some(pos)))
}

/// Whether the block that `slide` breaks could have been broken by an earlier throw.
fn was_spared(opening: &Board, earlier: &[Slide], slide: Slide) -> bool {
    let mut board = opening.clone();
    slide.broken().is_some()
        && earlier.iter().any(|old| {
            let offered = Dir::ALL.iter().any(|&dir| board.preview(dir).broken() == slide.broken());
            board.play(old.dir);
            offered
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rink::board::board;
    use Dir::*;

    fn ideas(art: &str, throws: &[Dir]) -> Vec<Idea> {
        Idea::ALL.into_iter().filter(|idea| idea.uses(&board(art), throws) > 0).collect()
    }

    #[test]
    fn each_idea_is_found_where_it_is_and_nowhere_else() {
        assert_eq!(ideas("S.#G", &[Right, Right]), []);
        assert_eq!(ideas("#.S#G", &[Left, Right, Right]), [Idea::RunUp]);
        assert_eq!(ideas("#.S.#G", &[Left, Right, Right]), [Idea::Restraint]);
        assert!(ideas("G#.S.#", &[Left, Right, Left]).iter().all(|&idea| idea != Idea::Lane));
        assert!(ideas("G#.S.##", &[Left, Right, Right, Left]).contains(&Idea::Lane));
        assert!(ideas("#S.#G", &[Right, Left, Right]).contains(&Idea::SecondVisit));
    }
}
