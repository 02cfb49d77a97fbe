//! The names of things, which go into other messages. In Korean each name of a lane ends in a
//! vowel, so the same particles follow them all.

use monomino::internal::reference::WIDTH;
use monomino::{Problem, Side};

use super::{choose, say};
use crate::explain::{Lanes, Phase};
use crate::judge::Verdict;
use crate::report::figures::with_commas;

/// A count and its noun, such as `1 block` or `블록 1,000개`.
fn counted(count: u64, noun: &str, korean: &str) -> String {
    let number = with_commas(count);
    let plural = if count == 1 { "" } else { "s" };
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

/// A lane as the subject of a sentence, with what the source calls it.
pub fn named_lane(side: Side, name: Option<&str>) -> String {
    let name = name.map(|name| say!(" (`{name}`)", "(`{name}`)")).unwrap_or_default();
    choose! { side;
        Side::Green => "Green{name}", "초록색 보드{name}";
        Side::Blue => "Blue{name}", "파란색 보드{name}";
    }
}

/// The title of a step's picture in a report, given the rows that vanish in it.
pub fn step_title(problem: Problem, phase: Phase, side: Side, vanished: &[usize]) -> String {
    // The statement draws blue on its side, so there the lane's rows are columns.
    let row = choose! { side;
        Side::Green => "row", "행";
        Side::Blue => "column", "열";
    };
    let number = WIDTH + vanished.first().unwrap_or(&0);
    choose! { (phase, vanished.len());
        (Phase::Drop, _) => "it lands", "놓인다";
        (Phase::Clear, 1) => "{row} {number} clears", "{number}{row} 사라짐";
        (Phase::Clear, count) => "{count} {row}s clear", "{count}줄 사라짐";
        (Phase::Fall, _) if problem == Problem::P19235 => "blocks fall", "내려온다";
        (Phase::Fall, _) => "{row}s move", "줄이 내려온다";
        _ => "it is pushed", "밀려난다";
    }
}

/// The name of a step of a move, as `trace` labels its frames.
pub fn step(phase: Phase) -> String {
    choose! { phase;
        Phase::Drop => "drop", "블록 놓기";
        Phase::Clear => "clear", "줄 지우기";
        Phase::Fall => "fall", "내려오기";
        _ => "push", "밀어내기";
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
