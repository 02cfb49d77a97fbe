//! `monomino verify`.

use anyhow::Result;
use monomino::{EngineReport, Problem, input_text, verify_engines};
use serde::Serialize;

use super::Status;
use super::output;
use crate::report::text::json_line;
use crate::report::text::{BAD, GOOD};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  monomino verify -p 19235")]
pub struct Args {
    /// The problem [default: both]
    #[arg(short, long, env = "MONOMINO_PROBLEM", value_parser = super::args::problem())]
    problem: Option<Problem>,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    problem: u32,
    states: usize,
    transitions: usize,
    mismatches: usize,
    back_ends: Vec<String>,
    engine: Option<&'a str>,
    input: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut status = Status::Success;
    for problem in
        Problem::ALL.into_iter().filter(|&problem| args.problem.is_none_or(|only| only == problem))
    {
        let EngineReport { states, transitions, mismatches, back_ends, first, .. } =
            verify_engines(problem);
        let (problem, engine) =
            (problem.number(), first.as_ref().map(|first| first.engine.as_str()));
        let input = first.as_ref().map(|first| input_text(&first.blocks));
        let covered = format!("{problem}: {states} states, {transitions} transitions");
        output::print(&match (engine, input) {
            (engine, input) if args.json => json_line(&Json {
                problem,
                states,
                transitions,
                mismatches,
                back_ends,
                engine,
                input,
            }),
            (Some(engine), Some(input)) => {
                format!(
                    "{covered}, {BAD}{mismatches} mismatches{BAD:#}\n\
                     A shortest input on which {engine} and the reference differ:\n{input}"
                )
            }
            _ => format!("{covered}, {GOOD}0 mismatches{GOOD:#}\n"),
        })?;
        if mismatches > 0 {
            status = Status::Failed;
        }
    }
    Ok(status)
}
