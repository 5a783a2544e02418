//! `curling solve`: one level and its solution.

use super::{Failure, choices, input::Given};
use curling::{
    grid::{Moves, Pos},
    level::{Level, Puzzle},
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
  curling solve my-maze.ron --from 1,1 --to 5,9 --method stack")]
pub struct Args {
    #[arg(value_name = "FILE|CODE")]
    level: PathBuf,
    /// Print {"length": N, "moves": "RUL"}, with both null if there is no solution
    #[arg(long)]
    json: bool,
    /// Where to begin in a maze, counted from 1
    #[arg(long, value_name = "R,C")]
    from: Option<Pos>,
    /// Where to end in a maze, counted from 1
    #[arg(long, value_name = "R,C")]
    to: Option<Pos>,
    /// How to search a maze [default: shortest]
    #[arg(long, value_parser = choices::method())]
    method: Option<Method>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let given = Given::read(&args.level)?;
    let mut level: Level = given.level().clone();
    let puzzle = match level.puzzle().map_err(|flaw| given.refuse(&flaw))? {
        Puzzle::Maze(maze) if args.from.or(args.to).is_some() => {
            let (from, to) = (args.from.unwrap_or(maze.entrance()), args.to.unwrap_or(maze.exit()));
            let maze = maze.between(from, to).map_err(Failure::other)?;
            level.layout = maze.layout();
            Puzzle::Maze(maze)
        }
        Puzzle::Curling(_) if args.from.or(args.to).is_some() || args.method.is_some() => {
            return Err(Failure::usage(
                "--from, --to and --method are for mazes, and this is a curling level",
            ));
        }
        puzzle => puzzle,
    };
    let solution = puzzle.solve(args.method.unwrap_or_default());
    let text = match (solution.as_deref(), args.json) {
        (Ok(moves), true) => {
            format!("{{\"length\": {}, \"moves\": \"{}\"}}\n", moves.len(), Moves(moves))
        }
        (Err(_), true) => "{\"length\": null, \"moves\": null}\n".into(),
        (Ok([]), false) => {
            format!("{}\n{}\n", Picture::of(&level, &[]).to_text(), counted(0, "step"))
        }
        (moves, false) => Picture::of(&level, moves.unwrap_or_default()).to_text(),
    };
    io::stdout().write_all(text.as_bytes())?;
    solution.map(drop).map_err(|flaw| given.refuse(&flaw))
}
