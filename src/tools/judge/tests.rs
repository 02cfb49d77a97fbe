use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::mistakes::{Mistake, Mutant, Sweep};
use super::*;
use crate::model::{Answer, Problem, Side};
use crate::solve_blocks;
use crate::tools::runner::process::Exit;
use crate::tools::suite::suite;

/// A subject that prints what a function says, and crashes on `None`.
struct Fake<F>(F);

impl<F: Fn(&[Block]) -> Option<String> + Sync> Subject for Fake<F> {
    fn respond(&self, blocks: &[Block]) -> io::Result<Run> {
        Ok(match self.0(blocks) {
            Some(output) => Run { stdout: output.into(), ..Run::default() },
            None => Run { exit: Exit::Signal(11), ..Run::default() },
        })
    }
}

struct Judge(StateGraph, Vec<Test>);

impl Judge {
    fn new(problem: Problem) -> Self {
        let graph = StateGraph::new(problem);
        let tests = suite(&graph, false);
        Self(graph, tests)
    }

    fn check(
        &self,
        jobs: usize,
        answer: impl Fn(&[Block]) -> Option<String> + Sync,
    ) -> Option<Failure> {
        let options =
            Options { jobs, seed: 0, shrink_budget: Duration::MAX, progress: &|_, _, _| {} };
        check(&self.0, &Fake(answer), &self.1, &options).unwrap()
    }
}

fn right(problem: Problem, blocks: &[Block]) -> Answer {
    solve_blocks(problem, blocks.iter().copied())
}

fn every_mistake_is_caught_shrunk_and_named(problem: Problem) {
    let judge = Judge::new(problem);
    for mistake in Mistake::all(problem) {
        let wrong = Some(mistake);
        for (ways, lanes) in [
            ([wrong, None], Lanes::Only(Side::Green)),
            ([None, wrong], Lanes::Only(Side::Blue)),
            ([wrong; 2], Lanes::Both),
        ] {
            // Where the model has no answer, anything may happen, so give one that is no help.
            let answer = |blocks: &[Block]| {
                Some(
                    Mutant(ways)
                        .answer(problem, blocks)
                        .unwrap_or(right(problem, blocks))
                        .to_string(),
                )
            };
            let failure = judge.check(2, answer).unwrap_or_else(|| panic!("{ways:?} was missed"));
            let (id, sentence) = mistake.describe();
            assert_eq!(
                failure.diagnosis,
                Some(Diagnosis::Named { id, sentence, lanes }),
                "{ways:?}"
            );
            assert!(
                failure.trial.blocks.len() <= 12,
                "{ways:?} took {} blocks",
                failure.trial.blocks.len()
            );
        }
    }
}

#[test]
fn every_mistake_in_19235_is_caught_shrunk_and_named() {
    every_mistake_is_caught_shrunk_and_named(Problem::P19235);
}

#[test]
fn every_mistake_in_20061_is_caught_shrunk_and_named() {
    every_mistake_is_caught_shrunk_and_named(Problem::P20061);
}

#[test]
fn the_models_give_the_answers_of_real_wrong_programs() {
    use Problem::{P19235, P20061};
    for (problem, mistake, input, expected) in [
        (P19235, Mistake::CellsFallSingly, "5 2 2 2 2 2 1 2 0 1 1 3 3 3 0 0", (2, 10)),
        (P19235, Mistake::NoCascade, "5 1 3 0 2 3 0 3 0 1 3 1 2 3 1 3", (1, 14)),
        (P19235, Mistake::SingleSweep, "7 3 2 0 1 1 0 2 2 0 3 0 0 1 0 2 3 0 0 2 3 2", (2, 10)),
        (
            P19235,
            Mistake::LowerRowFirst,
            "8 2 0 0 3 0 2 1 2 2 3 2 0 1 1 2 2 2 0 1 0 0 2 3 2",
            (1, 19),
        ),
        (P20061, Mistake::SecondRowWaits(Sweep::Upwards), "4 3 2 0 2 1 1 3 2 2 2 0 2", (1, 12)),
        (P20061, Mistake::StaleRowIndex, "5 2 0 2 2 2 1 1 1 3 2 1 1 2 3 0", (2, 9)),
        (P20061, Mistake::PushOneRow { counts_light: false }, "4 3 2 2 3 2 1 3 1 1 3 0 1", (0, 13)),
    ] {
        let mut blocks = Vec::new();
        crate::read_blocks(input.as_bytes(), |block| blocks.push(block)).unwrap();
        let Answer { score, tiles } = Mutant([Some(mistake); 2]).answer(problem, &blocks).unwrap();
        assert_eq!((score, tiles), expected, "{mistake:?}");
    }
}

#[test]
fn two_mistakes_get_no_name() {
    let problem = Problem::P19235;
    let mutant = Mutant([Some(Mistake::NoCascade), Some(Mistake::SingleSweep)]);
    let failure = Judge::new(problem)
        .check(2, |blocks| Some(mutant.answer(problem, blocks)?.to_string()))
        .unwrap();
    assert!(matches!(failure.diagnosis, Some(Diagnosis::Unknown { .. })), "{failure:?}");
}

#[test]
fn an_unknown_mistake_gets_its_block_and_its_lanes() {
    let problem = Problem::P20061;
    let judge = Judge::new(problem);
    let narrow = |blocks: &[Block]| {
        Some(format!(
            "{} {}",
            right(problem, blocks).score,
            right(problem, blocks).tiles + u32::from(blocks.len() >= 777)
        ))
    };
    let failure = judge.check(2, narrow).unwrap();
    assert_eq!(failure.trial.blocks.len(), 777);
    assert_eq!(failure.diagnosis, Some(Diagnosis::Unknown { parts_at: 777, lanes_differ: false }));

    let odd_one = Block::new(2, 3, 1).unwrap();
    let lopsided = |blocks: &[Block]| {
        Some(format!(
            "{} {}",
            right(problem, blocks).score + u64::from(blocks.contains(&odd_one)),
            right(problem, blocks).tiles
        ))
    };
    let failure = judge.check(2, lopsided).unwrap();
    assert_eq!(failure.trial.blocks, [odd_one]);
    assert_eq!(failure.diagnosis, Some(Diagnosis::Unknown { parts_at: 1, lanes_differ: true }));
}

#[test]
fn a_long_failure_shrinks_the_same_way_on_any_number_of_jobs() {
    let problem = Problem::P19235;
    let mut judge = Judge::new(problem);
    judge.1.retain(|test| test.name.ends_with("tour"));
    let mutant = Mutant([None, Some(Mistake::LowerRowFirst)]);
    let [one, many] = [1, 5].map(|jobs| {
        judge.check(jobs, |blocks| Some(mutant.answer(problem, blocks)?.to_string())).unwrap()
    });
    assert_eq!((&one.trial.blocks, one.diagnosis), (&many.trial.blocks, many.diagnosis));
    assert!(one.trial.blocks.len() <= 12, "{}", one.trial.blocks.len());
    assert!(matches!(one.diagnosis, Some(Diagnosis::Named { id: "lower-row-first", .. })));
}

#[test]
fn a_crash_does_not_shrink_into_a_wrong_answer() {
    let mut judge = Judge::new(Problem::P20061);
    judge.1.retain(|test| test.name.ends_with("uniform"));
    let failure = judge.check(2, |blocks| (blocks.len() < 50).then(|| "1 1".into())).unwrap();
    assert_eq!((failure.trial.verdict, failure.trial.blocks.len()), (Verdict::RuntimeError, 50));
}

#[test]
fn faults_outside_the_game_are_pointed_out() {
    let problem = Problem::P20061;
    let judge = Judge::new(problem);
    assert!(
        judge.check(2, |blocks| Some(format!(" {}\r\n\r\n", right(problem, blocks)))).is_none()
    );
    let hint = |answer: &(dyn Fn(&[Block]) -> String + Sync)| {
        judge.check(2, |blocks| Some(answer(blocks))).unwrap().hint
    };
    assert_eq!(
        hint(&|blocks| format!("n = {}\n{}", blocks.len(), right(problem, blocks))),
        Some(Hint::DebugPrint)
    );
    assert_eq!(hint(&|_| "0 0".into()), Some(Hint::IgnoresInput));

    let calls = AtomicU64::new(0);
    let failure = judge.check(1, |_| Some(format!("{} 7", calls.fetch_add(1, Relaxed)))).unwrap();
    assert!(failure.other_run.is_some() && failure.diagnosis.is_none());

    assert_eq!(
        reads_a_file(
            "int main() {\n// freopen(\"a\", \"r\", stdin);\nfreopen(\"in.txt\", \"r\", stdin);"
        ),
        Some(3)
    );
    assert_eq!(
        reads_a_file("open(0)\nfs.readFileSync('/dev/stdin')\n# sys.stdin = open('a')"),
        None
    );
}
