//! A one-file submission, assembled from the library's own source.
//!
//! So the files included here must build with Rust 1.73, in edition 2021, on `std` alone.
//! `submission.rs` is no module of this crate; the tests build it as part of an export.

use crate::model::Problem;

const PROBLEM: &str = include_str!("../../model/problem.rs");
const MOVES: &str = include_str!("../../model/moves.rs");
const LANE: &str = include_str!("../../engine/lane.rs");
const MAIN: &str = include_str!("submission.rs");

/// The source of a program that solves `problem`.
pub fn export(problem: Problem) -> String {
    let number = problem.number();
    let model = module("model", &format!("{PROBLEM}\n{}", MOVES.replace("//!", "//")));
    let lane = module("lane", LANE.split("#[cfg(test)]").next().unwrap_or(LANE));
    format!(
        "// Baekjoon {number}, solved on bitboards. Exported by monomino, under the MIT licence.\n\n\
         const PROBLEM: Problem = Problem::P{number};\n\n{MAIN}\n{model}\n{lane}"
    )
}

fn module(name: &str, source: &str) -> String {
    let indent = |line: &str| format!("    {line}").trim_end().to_owned() + "\n";
    let body: String = source.trim_end().lines().map(indent).collect();
    format!("pub mod {name} {{\n{body}}}\n")
}
