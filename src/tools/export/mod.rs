//! One-file submissions: the bitboard of `engine/lane.rs`, with only what a submission uses.
//!
//! Judges' compilers are old, so `submission.rs` keeps to Rust 1.73 in edition 2021, and
//! `submission.cpp` to C++17. Neither is part of this crate; the tests build and judge both.

use crate::model::Problem;

/// The source of a Rust program that solves `problem`.
pub fn rust(problem: Problem) -> String {
    submission(problem, "const PROBLEM: u32", include_str!("submission.rs"))
}

/// The source of a C++ program that solves `problem`.
pub fn cpp(problem: Problem) -> String {
    submission(problem, "constexpr int PROBLEM", include_str!("submission.cpp"))
}

fn submission(problem: Problem, declaration: &str, body: &str) -> String {
    format!(
        "// Baekjoon {problem}, solved on bitboards. Exported by monomino, under the MIT licence.\n\n\
         {declaration} = {problem};\n\n{body}"
    )
}
