//! Worksheets, for the commands that write one.

use super::{Failure, choices, output::Format};
use curling::{
    level::Level,
    picture::{Exercise, Paper, Setup, Sheet},
    words::Catalogue,
};
use rayon::prelude::*;

#[derive(clap::Args, Clone, Copy, Default)]
#[group(id = "sheet")]
pub struct Options {
    /// Puzzles on each page of a PDF, from 1 to 24 [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Sheet::MOST_PER_PAGE as i64))]
    per_page: Option<u8>,
    /// The paper of a PDF [default: a4]
    #[arg(long, ignore_case = true, value_parser = choices::paper())]
    paper: Option<Paper>,
}

impl Options {
    /// Refuses these options for a format that has no pages.
    pub fn check(self, format: Format) -> Result<(), Failure> {
        match format == Format::Pdf || self.per_page.is_none() && self.paper.is_none() {
            true => Ok(()),
            false => Err(Failure::usage("--per-page and --paper are for a PDF")),
        }
    }

    /// Solves the levels, and sets them on a sheet.
    pub fn of_levels(
        self,
        title: &str,
        levels: Vec<Level>,
        has_answers: bool,
    ) -> Result<Vec<u8>, Failure> {
        let sizes: Vec<_> = levels.iter().map(|level| level.layout.size()).collect();
        Sheet::check(&sizes).map_err(Failure::other)?;
        let exercises: Vec<Exercise> = levels.into_par_iter().map(Exercise::from).collect();
        Ok(self.of_exercises(title, &exercises, has_answers))
    }

    pub fn of_exercises(self, title: &str, exercises: &[Exercise], has_answers: bool) -> Vec<u8> {
        let usual = Setup::default();
        let setup = Setup {
            paper: self.paper.unwrap_or(usual.paper),
            per_page: self.per_page.map_or(usual.per_page, usize::from),
            has_answers,
        };
        let words = Catalogue::of(super::language().unwrap_or_default());
        Sheet { title, exercises, setup, words }.to_pdf()
    }
}
