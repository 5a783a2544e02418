//! The `curling` command. The terminal is known only here, so the library is free of it.

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
