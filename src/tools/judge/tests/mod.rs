//! The judge, on subjects that need no processes.

mod caught;
mod explanations;
mod slips;
mod solution;

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::mistakes::{Mistake, Mutant, Sweep};
use super::subject::{Delivery, Request};
use super::*;
use crate::engine::reference::{Grid, Piece};
use crate::model::{Answer, Problem, Side};
use crate::solve_blocks;
use crate::tools::phase::Phase;
use crate::tools::runner::process::{Exit, Run, Usage};
use crate::tools::suite::suite;

const LIMIT: Duration = Duration::from_secs(1);

/// A subject whose runs are what a function says, held to the time limit.
struct Fake<F>(F);

impl<F: Fn(Request) -> Run + Sync> Subject for Fake<F> {
    fn respond(&self, request: Request) -> io::Result<Run> {
        let run = self.0(request);
        let exit = if run.usage.charged > request.time_limit { Exit::OutOfTime } else { run.exit };
        Ok(Run { exit, ..run })
    }
}

/// A run that prints this, or crashes on `None`.
fn printing(output: Option<String>) -> Run {
    match output {
        Some(output) => Run { stdout: output.into(), ..Run::default() },
        None => Run { exit: Exit::Signal(11), ..Run::default() },
    }
}

struct Judge {
    graph: StateGraph,
    tests: Vec<Test>,
    jobs: usize,
    fuzz_time: Option<Duration>,
}

impl Judge {
    fn new(problem: Problem) -> Self {
        let graph = StateGraph::new(problem);
        Self { tests: suite(&graph, false), graph, jobs: 1, fuzz_time: None }
    }

    fn judge(&self, subject: &dyn Subject) -> Judgement {
        let Self { jobs, fuzz_time, .. } = *self;
        let options = Options {
            jobs,
            seed: 0,
            time_limit: LIMIT,
            shrink_time: None,
            fuzz_time,
            finds_board: true,
            may_be_unrelated: false,
            on_verdict: &|_, _| {},
            progress: &|_, _, _| {},
        };
        check(&self.graph, subject, &self.tests, &options).unwrap()
    }

    fn check(&self, answer: impl Fn(&[Block]) -> Option<String> + Sync) -> Option<Failure> {
        self.judge(&Fake(|request: Request| printing(answer(request.blocks)))).failure
    }
}

impl Failure {
    #[track_caller]
    fn explained(&self) -> (&Explanation, Option<Named>) {
        let Diagnosis::Explained(explanation, named) = &self.diagnosis else { panic!("{self:?}") };
        (explanation, *named)
    }

    /// The trigger, its threshold, and the lanes.
    #[track_caller]
    fn cause(&self) -> (Trigger, u64, Option<Lanes>) {
        let explanation = self.explained().0;
        let cause = explanation.cause.unwrap_or_else(|| panic!("{explanation:?}"));
        (cause.trigger, cause.threshold, explanation.lanes)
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
            let failure = judge.check(answer).unwrap_or_else(|| panic!("{ways:?} was missed"));
            let (explanation, named) = failure.explained();
            assert_eq!(
                named,
                Some(Named { id: mistake.id(), lanes, phase: mistake.phase(problem) }),
                "{ways:?}"
            );
            assert!(explanation.lanes.is_none_or(|found| found == lanes), "{ways:?}");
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
fn two_mistakes_get_no_name_but_one_is_explained() {
    let problem = Problem::P19235;
    let judge = Judge::new(problem);
    for (mistakes, phases) in [
        ([Mistake::NoCascade, Mistake::SingleSweep], [Phase::Fall; 2]),
        ([Mistake::NoCascade, Mistake::PushScores { per_row: true }], [Phase::Fall, Phase::Push]),
    ] {
        let mutant = Mutant(mistakes.map(Some));
        let failure =
            judge.check(|blocks| Some(mutant.answer(problem, blocks)?.to_string())).unwrap();
        let (explanation, named) = failure.explained();
        assert_eq!(named, None);
        assert!(phases.map(Some).contains(&explanation.phase), "{explanation:?}");
    }
}

#[test]
fn a_fault_that_needs_length_says_what_it_needs() {
    let problem = Problem::P20061;
    let judge = Judge::new(problem);
    let short_array = |blocks: &[Block]| right(problem, &blocks[..blocks.len().min(1000)]);
    let failure = judge.check(|blocks| Some(short_array(blocks).to_string())).unwrap();
    assert_eq!(
        (failure.trial.blocks.len(), failure.cause()),
        (1001, (Trigger::Blocks, 1001, None))
    );

    let narrow = |Answer { score, tiles }| format!("{} {tiles}", score % 256);
    let failure = judge.check(|blocks| Some(narrow(right(problem, blocks)))).unwrap();
    assert_eq!(failure.cause(), (Trigger::Score, 256, None));
}

/// The answer to 19235 if one lane's ids repeat.
fn with_repeating_ids(blocks: &[Block], faulty: Side, period: u64) -> String {
    let mut answer = Answer::default();
    for side in Side::ALL {
        let mut grid = Grid::default();
        for (&block, number) in blocks.iter().zip(0..) {
            let id = if side == faulty { number % period } else { number } + 1;
            answer.score += u64::from(grid.play(Problem::P19235, Piece::new(block, side, id)));
        }
        answer.tiles += grid.tiles().count() as u32;
    }
    answer.to_string()
}

#[test]
fn every_period_of_ids_is_caught_in_either_lane() {
    let mut tests = Judge::new(Problem::P19235).tests;
    tests.retain(|test| test.name.ends_with("ids"));
    let round = [300, 400, 500, 511, 512, 600, 700, 800, 900, 999, 1000, 1023, 1024, 2000, 2048];
    for period in (1..=256).chain(round).chain([2500, 3000, 4000, 4095, 4096, 5000]) {
        // The tests come in pairs, of green and blue.
        for side in Side::ALL {
            let is_wrong = |Test { blocks, .. }: &Test| {
                with_repeating_ids(blocks, side, period)
                    != right(Problem::P19235, blocks).to_string()
            };
            assert!(tests.iter().skip(side as usize).step_by(2).any(is_wrong), "{period} {side}");
        }
    }
}

#[test]
fn repeating_ids_are_shrunk_and_explained() {
    let judge = Judge::new(Problem::P19235);
    for (period, &side) in
        [7, 13, 26, 52, 99, 100, 127, 211, 256, 1000].into_iter().zip(Side::ALL.iter().cycle())
    {
        let failure = judge.check(|blocks| Some(with_repeating_ids(blocks, side, period))).unwrap();
        assert!(failure.trial.blocks.len() as u64 <= period + 20, "{period}");
        let (trigger, _, lanes) = failure.cause();
        assert_eq!((trigger, lanes), (Trigger::IdDistance(period), Some(Lanes::Only(side))));
    }
}

#[test]
fn a_fault_that_could_be_in_either_lane_gets_none() {
    let problem = Problem::P20061;
    let judge = Judge::new(problem);
    // A flat domino in green is an upright one in blue.
    let one_more = |blocks: &[Block]| {
        let Answer { score, tiles } = right(problem, blocks);
        Some(format!(
            "{} {tiles}",
            score + blocks.iter().filter(|block| block.t() == 2).count() as u64
        ))
    };
    assert_eq!(judge.check(one_more).unwrap().explained().0.lanes, None);

    // Blue reads `y` for a single tile, so green's columns change the error, though green is right.
    let mixed_up = |blocks: &[Block]| {
        let misread = |&block: &Block| {
            if block.t() == 1 { Block::new(1, block.y(), block.y()) } else { Ok(block) }
        };
        Some(solve_blocks(problem, blocks.iter().flat_map(misread)).to_string())
    };
    let lanes = judge.check(mixed_up).unwrap().explained().0.lanes;
    assert!([None, Some(Lanes::Only(Side::Blue))].contains(&lanes), "{lanes:?}");
}

#[test]
fn a_long_failure_shrinks_the_same_way_on_any_number_of_jobs() {
    let problem = Problem::P19235;
    let mut judge = Judge::new(problem);
    judge.tests.retain(|test| test.name.ends_with("tour"));
    let mutant = Mutant([None, Some(Mistake::LowerRowFirst)]);
    let [one, many] = [1, 5].map(|jobs| {
        judge.jobs = jobs;
        judge.check(|blocks| Some(mutant.answer(problem, blocks)?.to_string())).unwrap()
    });
    assert_eq!((&one.trial.blocks, one.explained()), (&many.trial.blocks, many.explained()));
    assert!(one.trial.blocks.len() <= 12, "{}", one.trial.blocks.len());
    assert_eq!(one.explained().1.unwrap().id, "lower-row-first");
}

#[test]
fn a_crash_does_not_shrink_into_a_wrong_answer() {
    let mut judge = Judge::new(Problem::P20061);
    judge.tests.retain(|test| test.name.ends_with("uniform"));
    let failure = judge.check(|blocks| (blocks.len() < 50).then(|| "1 1".into())).unwrap();
    assert_eq!((failure.trial.verdict, failure.trial.blocks.len()), (Verdict::RuntimeError, 50));
}

/// A subject that is right, and takes as long as `time` says.
fn taking(problem: Problem, time: impl Fn(&[Block]) -> Duration + Sync) -> impl Subject {
    Fake(move |Request { blocks, .. }: Request| Run {
        usage: Usage { charged: time(blocks), ..Usage::default() },
        ..printing(Some(right(problem, blocks).to_string()))
    })
}

#[test]
fn a_slow_program_is_told_how_its_time_grows_and_an_endless_loop_its_trigger() {
    let problem = Problem::P20061;
    let judge = Judge::new(problem);
    let square =
        |blocks: &[Block]| Duration::from_nanos(2_000_000 + 50 * blocks.len().pow(2) as u64);
    let failure = judge.judge(&taking(problem, square)).failure.unwrap();
    let Diagnosis::Slow(growth) = failure.diagnosis else { panic!("{:?}", failure.diagnosis) };
    assert!((growth.factor - 4.0).abs() < 0.1, "{growth:?}");

    let one_row = Mutant([None, Some(Mistake::PushOneRow { counts_light: true })]);
    let hangs = |blocks: &[Block]| {
        let is_wrong =
            |len| one_row.answer(problem, &blocks[..len]) != Some(right(problem, &blocks[..len]));
        if (1..=blocks.len()).any(is_wrong) { Duration::MAX } else { Duration::from_millis(2) }
    };
    let failure = judge.judge(&taking(problem, hangs)).failure.unwrap();
    let explanation = failure.explained().0;
    assert_eq!((failure.trial.verdict, failure.trial.blocks.len()), (Verdict::TimeLimit, 3));
    assert_eq!(
        (explanation.lanes, explanation.phase),
        (Some(Lanes::Only(Side::Blue)), Some(Phase::Push))
    );
}

#[test]
fn fuzzing_finds_what_the_tests_miss_and_finds_it_again() {
    let problem = Problem::P20061;
    let mut judge = Judge::new(problem);
    let taken: HashSet<usize> = (judge.tests.iter())
        .flat_map(|test| judge.graph.path(0, Side::Blue, &test.blocks))
        .map(|at| at.index())
        .collect();
    let rare =
        judge.graph.transitions().filter(|at| !taken.contains(&at.index())).nth(5000).unwrap();
    let graph = StateGraph::new(problem);
    let subject = Fake(|Request { blocks, .. }: Request| {
        let meets = graph.path(0, Side::Blue, blocks).any(|at| at == rare);
        printing((!meets).then(|| right(problem, blocks).to_string()))
    });
    assert!(judge.judge(&subject).failure.is_none());

    judge.fuzz_time = Some(Duration::MAX);
    let [one, other] = [1, 3].map(|jobs| {
        judge.jobs = jobs;
        let Judgement { fuzzed, failure, .. } = judge.judge(&subject);
        (fuzzed.unwrap().runs, failure.unwrap().trial.blocks.clone())
    });
    assert_eq!(one, other);
    assert_eq!(one.1.len(), graph.path_through(rare).len());
}

/// A subject that is right, but for its warm run of one number, and its fresh runs that `fails` picks.
struct Flaky {
    runs: [AtomicU64; 2],
    fails: fn(u64) -> bool,
}

impl Flaky {
    fn run(&self, blocks: &[Block], is_warm: bool) -> Run {
        let number = self.runs[usize::from(is_warm)].fetch_add(1, Relaxed);
        let is_wrong = if is_warm { number == 20 } else { (self.fails)(number) };
        let output =
            if is_wrong { "7 7".into() } else { right(Problem::P20061, blocks).to_string() };
        Run { is_warm, ..printing(Some(output)) }
    }
}

impl Subject for Flaky {
    fn respond(&self, request: Request) -> io::Result<Run> {
        Ok(self.run(request.blocks, false))
    }

    fn respond_warm(&self, blocks: &[Block], _: Duration) -> io::Result<Option<Run>> {
        Ok(Some(self.run(blocks, true)))
    }

    fn starts_slowly(&self) -> bool {
        true
    }
}

#[test]
fn a_warm_failure_is_no_verdict_but_is_repeated_and_reported() {
    let judge = Judge::new(Problem::P20061);
    let steady = Flaky { runs: Default::default(), fails: |_| false };
    let judgement = judge.judge(&steady);
    assert!(judgement.failure.is_none() && judgement.unrepeated.is_some());
    // No run is warm after the one that failed.
    assert_eq!(steady.runs.map(AtomicU64::into_inner), [300 - 20 + RETRIES as u64, 21]);

    let judgement = judge.judge(&Flaky { runs: Default::default(), fails: |number| number == 60 });
    assert_eq!(judgement.tests, 22);
    assert!(matches!(judgement.failure.unwrap().diagnosis, Diagnosis::Unstable(_)));
}

#[test]
fn a_program_that_always_hangs_gets_the_whole_limit_only_twice() {
    let waited = AtomicU64::new(0);
    let hangs = Fake(|request: Request| {
        waited.fetch_add(request.time_limit.as_millis() as u64, Relaxed);
        Run { exit: Exit::OutOfTime, ..Run::default() }
    });
    let failure = Judge::new(Problem::P20061).judge(&hangs).failure.unwrap();
    assert_eq!((failure.verdict, waited.into_inner()), (Verdict::TimeLimit, 2250));
}

#[test]
fn a_lane_that_is_passed_the_other_coordinate_is_the_one_blamed() {
    let problem = Problem::P19235;
    let takes_y = |blocks: &[Block]| {
        let misread =
            |block: &Block| Block::new(block.t(), block.y().min(3 - block.t() / 3), block.y());
        Some(solve_blocks(problem, blocks.iter().flat_map(misread)).to_string())
    };
    let failure = Judge::new(problem).check(takes_y).unwrap();
    assert_eq!(failure.explained().0.lanes, Some(Lanes::Only(Side::Blue)));
}

#[test]
fn one_stopped_run_puts_no_blame_on_a_lane_of_a_program_that_always_says_the_same() {
    // The search for a lane that ignores its column starts with inputs of this length.
    let seen = AtomicU64::new(0);
    let stalls_once =
        |request: Request| match request.blocks.len() == 24 && seen.fetch_add(1, Relaxed) == 0 {
            true => Run { exit: Exit::OutOfTime, ..Run::default() },
            false => printing(Some("0 2".into())),
        };
    let failure = Judge::new(Problem::P19235).judge(&Fake(stalls_once)).failure.unwrap();
    assert!(seen.into_inner() > 0);
    assert!(!matches!(failure.explained().0.lanes, Some(Lanes::Only(_))), "{failure:?}");
}

#[test]
fn a_claim_about_every_input_counts_the_tests_that_passed() {
    let problem = Problem::P20061;
    let silent_later = |blocks: &[Block]| {
        Some(if blocks.len() > 1 { String::new() } else { right(problem, blocks).to_string() })
    };
    let failure = Judge::new(problem).check(silent_later).unwrap();
    let total = failure.explained().0.total;
    assert!(total.failed < total.runs, "{total:?}");
}

#[test]
fn faults_outside_the_game_are_pointed_out() {
    let problem = Problem::P20061;
    let judge = Judge::new(problem);
    assert!(judge.check(|blocks| Some(format!(" {}\r\n\r\n", right(problem, blocks)))).is_none());
    let hint = |answer: &(dyn Fn(Answer, Delivery) -> String + Sync)| {
        let run = |it: Request| printing(Some(answer(right(problem, it.blocks), it.delivery)));
        match judge.judge(&Fake(run)).failure.unwrap().diagnosis {
            Diagnosis::Hint(hint) => hint,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(hint(&|answer, _| format!("n = 9\n{answer}")), Hint::DebugPrint);
    assert_eq!(hint(&|_, _| "9 9 9".into()), Hint::Constant);
    assert_eq!(hint(&|_, _| String::new()), Hint::Silent);
    assert_eq!(hint(&|answer, _| format!("\u{FEFF}{answer}")), Hint::Invisible);
    assert_eq!(hint(&|answer, _| format!("{} {}", answer.tiles, answer.score)), Hint::Swapped);
    let samsung = |answer, delivery: Delivery| match delivery {
        Delivery::AfterCountOfCases => format!("#1 {answer}"),
        _ => "#1 0 0".into(),
    };
    assert_eq!(hint(&samsung), Hint::WantsCountOfCases);

    let calls = AtomicU64::new(0);
    let failure = judge.check(|_| Some(format!("{} 7", calls.fetch_add(1, Relaxed)))).unwrap();
    assert!(matches!(failure.diagnosis, Diagnosis::Unstable(_)));
}
