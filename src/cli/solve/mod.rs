//! `curling solve`: levels and their solutions.

mod referee;

use super::{
    Failure, choices,
    gather::{self, Options, Pick},
    output::{Format, Overwrite},
};
use curling::{
    grid::{Dir, Moves},
    level::{Ends, Given, Level, Puzzle, Refusal},
    maze::Method,
    picture::Picture,
    words::counted,
};
use std::{
    io::{self, Write},
    path::PathBuf,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  curling solve my-level.ron --json
  curling solve my-level.ron --moves RRU
  curling solve my-maze.ron --from 1,1 --to 5,9 --method dfs
  curling solve my-maze.ron --method astar --out route.png")]
pub struct Args {
    /// A level or several, in any form; `-` is standard input
    #[arg(value_name = "FILE|CODE")]
    level: PathBuf,
    /// Print {"length": N, "moves": "RUL"}, with both null if there is no solution
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    pick: Pick,
    /// How to search a maze [default: shortest]
    #[arg(long, ignore_case = true, value_parser = choices::method())]
    method: Option<Method>,
    /// Play these moves instead, such as RRU, and name the first that goes wrong
    #[arg(long, value_name = "UDLR", conflicts_with_all = ["json", "method"])]
    moves: Option<referee::Typed>,
    /// Draw the route in a .png, .svg, .pdf or .txt file instead
    #[arg(long, value_name = "FILE", value_parser = picture_file)]
    out: Option<(PathBuf, Format)>,
    #[command(flatten)]
    overwrite: Overwrite,
}

fn picture_file(text: &str) -> Result<(PathBuf, Format), &'static str> {
    let format = Format::of(text.as_ref()).filter(|format| format.is_picture());
    Ok((text.into(), format.ok_or("name a .png, .svg, .pdf or .txt file")?))
}

impl Args {
    /// Writes the file that was asked for, if one was, and otherwise gives the text to print.
    fn draw(&self, level: &Level, route: Option<&[Dir]>) -> Result<String, Failure> {
        match &self.out {
            Some((path, format)) => self.overwrite.write(path, &format.render(level, route)?)?,
            None if self.json => {}
            None => return Ok(Picture::of(level, route.unwrap_or_default()).to_text()),
        }
        Ok(String::new())
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    if args.moves.is_some() && matches!(args.out, Some((_, Format::Pdf))) {
        return Err(Failure::usage(
            "a worksheet shows only solutions; draw --moves as text, SVG or PNG",
        ));
    }
    let mut levels = args.options.read_as_written(&args.level, args.pick)?;
    if let Some((path, _)) = &args.out {
        args.overwrite.check(path)?;
        levels = vec![gather::only(levels)?];
    }
    if let Some(moves) = &args.moves {
        return try_moves(&gather::only(levels)?, &args, &moves.0);
    }
    if args.method.is_some() {
        gather::require_mazes(&levels, "--method is")?;
    }
    let mut outcome = Ok(());
    for (index, given) in levels.iter().enumerate() {
        if index > 0 && !args.json {
            writeln!(io::stdout())?;
        }
        // One level that cannot be finished does not hold up the rest.
        match solve(given, &args) {
            Err(failure @ Failure::File(_)) => {
                let _ = failure.report();
                outcome = Err(Failure::Reported);
            }
            other => other?,
        }
    }
    outcome
}

/// The level between the ends that were asked for, to draw and to solve.
fn posed(given: &Given, ends: Ends) -> Result<(Level, Puzzle), Refusal> {
    let level = given.level().clone();
    Ok(match given.maze_between(ends)? {
        Some(maze) => (Level { layout: maze.layout(), ..level }, Puzzle::Maze(maze)),
        None => (level, given.level().puzzle().map_err(|flaw| given.refuse(&flaw))?),
    })
}

fn try_moves(given: &Given, args: &Args, moves: &[Dir]) -> Result<(), Failure> {
    let (level, puzzle) = posed(given, args.options.ends())?;
    let verdict = referee::judge(&puzzle, moves);
    let made = &moves[..verdict.as_ref().map_or_else(|fault| fault.made, |()| moves.len())];
    let mut text = args.draw(&level, Some(made))?;
    if verdict.is_ok()
        && let Ok(best) = puzzle.solve(Method::Shortest)
    {
        let count = counted(made.len(), "move");
        text += &format!("\nwon in {count}; the fewest is {}\n", best.len());
    } else if let Puzzle::Curling(board) = &puzzle
        && let Some(number) = referee::point_of_no_return(board, made)
    {
        text += &format!("\nNo win was left after throw {number}.\n");
    }
    let printed = io::stdout().write_all(text.as_bytes());
    verdict.map_err(|fault| Failure::Other(fault.cause))?;
    Ok(printed?)
}

fn solve(given: &Given, args: &Args) -> Result<(), Failure> {
    let (level, puzzle) = posed(given, args.options.ends())?;
    let solution = puzzle.solve(args.method.unwrap_or_default());
    let drawing = args.draw(&level, solution.as_deref().ok())?;
    let text = match (solution.as_deref(), args.json) {
        (Ok(moves), true) => {
            format!("{{\"length\": {}, \"moves\": \"{}\"}}\n", moves.len(), Moves(moves))
        }
        (Err(_), true) => "{\"length\": null, \"moves\": null}\n".into(),
        (Ok([]), false) => format!("{drawing}\n{}\n", counted(0, "step")),
        (_, false) => drawing,
    };
    io::stdout().write_all(text.as_bytes())?;
    solution.map(drop).map_err(|flaw| given.refuse(&flaw).into())
}
