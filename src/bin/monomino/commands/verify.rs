//! `monomino verify`.

use anyhow::Result;
use monomino::{EngineReport, Problem, input_text, verify_engines};
use serde_json::json;

use super::{Status, output};
use crate::report::text::{BAD, GOOD, json_line};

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

pub fn run(args: &Args) -> Result<Status> {
    let mut status = Status::Success;
    for problem in args.problem.map_or(Problem::ALL.into(), |only| vec![only]) {
        let EngineReport { states, transitions, mismatches, back_ends, first, .. } =
            verify_engines(problem);
        let (engine, input) = first.map(|wrong| (wrong.engine, input_text(&wrong.blocks))).unzip();
        let covered = format!("{problem}: {states} states, {transitions} transitions");
        output::print(&match (&engine, &input) {
            _ if args.json => json_line(&json!({
                "problem": problem.number(), "states": states, "transitions": transitions,
                "mismatches": mismatches, "back_ends": back_ends, "engine": engine, "input": input,
            })),
            (Some(engine), Some(input)) => format!(
                "{covered}, {BAD}{mismatches} mismatches{BAD:#}\n\
                 A shortest input on which {engine} and the reference differ:\n{input}"
            ),
            _ => format!("{covered}, {GOOD}0 mismatches{GOOD:#}\n"),
        })?;
        status = if mismatches > 0 { Status::Failed } else { status };
    }
    Ok(status)
}
