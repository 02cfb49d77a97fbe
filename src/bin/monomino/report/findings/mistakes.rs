//! A known mistake, in a sentence.

use monomino::Problem;

use super::{Finding, Kind};
use crate::explain::{Lanes, Mistake, Named};
use crate::report::messages::{self, choose, say};

/// The mistake of a solution that was judged on `problem`.
pub fn finding(Named { mistake, lanes }: Named, problem: Problem) -> Finding {
    let other = match problem {
        Problem::P19235 => Problem::P20061,
        Problem::P20061 => Problem::P19235,
    };
    let does = choose! { mistake;
        Mistake::OtherProblem => "follows {other}'s rules after a clear",
            "줄을 지운 뒤 {other}번 문제의 규칙을 따르는";
        Mistake::CellsFallSingly => "breaks a domino in two as it falls",
            "두 칸짜리 블록을 타일 하나씩 따로 내리는";
        Mistake::NoCascade => "does not look for full rows again after blocks fall",
            "블록을 내린 뒤 가득 찬 줄을 다시 찾지 않는";
        Mistake::SingleSweep => "makes one pass towards the floor, and so misses a row that fills behind it",
            "바닥 쪽으로 한 번만 훑어서, 지나온 자리에 새로 찬 줄을 놓치는";
        Mistake::LowerRowFirst => "clears only the lower of two full rows before it lets blocks fall",
            "가득 찬 두 줄 중 바닥 쪽 줄만 지우고 블록을 내리는";
        Mistake::SecondRowWaits(_) => "leaves one of two full rows for the next block",
            "가득 찬 두 줄 중 하나를 다음 블록까지 남겨 두는";
        Mistake::StaleRowIndex => "moves the wrong rows down after clearing two at once",
            "두 줄을 한꺼번에 지운 뒤 엉뚱한 줄을 내리는";
        Mistake::PushOneRow { .. } => "pushes out one row when both light rows hold tiles",
            "연한 칸 두 줄에 모두 타일이 있어도 한 줄만 미는";
        Mistake::PushBeforeClear => "deals with the light zone before it clears full rows",
            "가득 찬 줄을 지우기 전에 연한 칸부터 미는";
        Mistake::PushScores { .. } => "scores points when rows are pushed out",
            "연한 칸 때문에 밀려난 줄에도 점수를 주는";
        Mistake::PushNeedsFullRow { .. } => "never pushes, or waits for a full light row, where one tile is enough",
            "연한 칸에 타일이 하나만 있어도 밀어야 하는데, 아예 밀지 않거나 그 줄이 가득 찰 때까지 기다리는";
        Mistake::Tunnels => "looks for a landing place from the floor up, and so enters covered holes",
            "놓을 자리를 바닥부터 찾아서 막힌 빈칸에 블록을 넣는";
        Mistake::HalvesLandApart { .. } => "lands the two halves of a domino separately",
            "두 칸짜리 블록을 타일 하나씩 따로 놓는";
        Mistake::OneHalfCollides { .. } => "checks only one half of a domino for what is in its way",
            "두 칸짜리 블록의 한쪽만 보고 부딪히는지 판단하는";
        Mistake::BottomRowOnly { .. } => "checks only the bottom row for being full",
            "바닥 쪽 끝 줄만 가득 찼는지 검사하는";
    };
    let id = mistake.id();
    let lane = messages::lanes(lanes);
    let mut text = say!(
        "It acts as if it {does} ({id}, in {lane}).",
        "{lane}에서 {does} 것으로 보입니다({id})."
    );
    let mut brief = say!("{id}: {does}", "{id}: {does} 듯합니다");
    if mistake == Mistake::OtherProblem && lanes == Lanes::Both {
        text += &say!(
            " If it was meant for that problem, give -p {other}.",
            " 그 문제의 풀이라면 -p {other} 옵션으로 채점하세요.",
        );
        brief = say!("{id}: try -p {other}", "{id}: -p {other}의 풀이");
    }
    Finding::reason(Kind::KnownMistake, text, brief)
}
