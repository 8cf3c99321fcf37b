//! The `cardstep` command.

fn main() -> std::process::ExitCode {
    cardstep::cli::main()
}
