//! `curling daily`: the share code of a date's level.

use super::Failure;
use curling::{
    level::{Code, Kind, Level},
    save::Daily,
};
use jiff::{ZonedDateTime, civil::Date};
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  curling play $(curling daily --date 2027-01-05)")]
pub struct Args {
    /// Such as 2027-01-05 [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// The day's second level, which has rock, water, snow or red stones
    #[arg(long)]
    pieces: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let date = args.date.unwrap_or_else(|| ZonedDateTime::now().date());
    let layout = Daily { date, has_pieces: args.pieces }.level();
    let code = Code::of(&Level::new(Kind::Curling, "", layout)).map_err(Failure::other)?;
    Ok(writeln!(io::stdout(), "{code}")?)
}
