//! The names of things, which go into other messages. In Korean each name of a lane or of a step
//! ends in a vowel, so the same particles follow them all.

use monomino::Side;

use super::{choose, say};
use crate::explain::{Lanes, Phase};
use crate::judge::Verdict;
use crate::report::figures::with_commas;

/// A count and its noun, such as `1 block` or `블록 1,000개`.
fn counted(count: u64, noun: &str, korean: &str) -> String {
    let (number, plural) = (with_commas(count), if count == 1 { "" } else { "s" });
    say!("{number} {noun}{plural}", "{korean} {number}개")
}

/// A count of blocks.
pub fn blocks(count: u64) -> String {
    counted(count, "block", "블록")
}

/// A count of tests.
pub fn tests(count: usize) -> String {
    counted(count as u64, "test", "테스트")
}

/// A count of files.
pub fn files(count: usize) -> String {
    counted(count as u64, "file", "파일")
}

/// A count of programs.
pub fn programs(count: usize) -> String {
    counted(count as u64, "program", "프로그램")
}

/// A lane's name.
pub fn lane(side: Side) -> String {
    choose! { side;
        Side::Green => "green", "초록색 보드";
        Side::Blue => "blue", "파란색 보드";
    }
}

/// The name of one lane or of both.
pub fn lanes(lanes: Lanes) -> String {
    match lanes {
        Lanes::Only(side) => lane(side),
        Lanes::Both => say!("both lanes", "두 보드"),
    }
}

/// The name of a step of a move, or of another part of a solution.
pub fn step(phase: Phase) -> String {
    choose! { phase;
        Phase::Drop => "drop", "블록 놓기";
        Phase::Clear => "clear", "줄 지우기";
        Phase::Fall => "fall", "내려오기";
        Phase::Push => "push", "연한 칸 처리";
        Phase::Count => "count", "타일 세기";
        Phase::Ids => "ids", "블록 번호";
        Phase::Size => "sizes", "배열과 변수의 크기";
        Phase::Output => "output", "출력하기";
    }
}

/// What a verdict's code stands for.
pub fn verdict(verdict: Verdict) -> String {
    choose! { verdict;
        Verdict::AC => "accepted", "맞았습니다";
        Verdict::WA => "wrong answer", "틀렸습니다";
        Verdict::TLE => "time limit exceeded", "시간 초과";
        Verdict::MLE => "memory limit exceeded", "메모리 초과";
        Verdict::RE => "runtime error", "런타임 에러";
        Verdict::OLE => "output limit exceeded", "출력 초과";
        Verdict::CE => "compile error", "컴파일 에러";
    }
}
