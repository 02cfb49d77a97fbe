//! The `monomino` command.

fn main() -> std::process::ExitCode {
    monomino::cli::main()
}
