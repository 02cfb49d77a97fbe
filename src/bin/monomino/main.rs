//! The `monomino` command. Each part imports only from the library, and from the parts above it.

// Builds a solution and runs it: confined, fresh, warm or watched. It knows no game.
mod runner;

// The planned tests, and the fuzzer's inputs.
mod suite;

// A verdict, and the smallest failing input.
mod judge;

// Why a solution fails, by whichever method can show it.
mod explain;

// The facts of a check, and their drawing as text, Markdown or JSON, in each language.
mod report;

// Arguments, files and the terminal.
mod commands;

fn main() -> std::process::ExitCode {
    commands::main()
}
