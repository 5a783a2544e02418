fn main() -> std::process::ExitCode {
    curling::cli::run()
}
