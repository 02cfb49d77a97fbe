//! What is said of a fault that is no known mistake: its lane, its trigger, or a hint.

use monomino::internal::reference::{Grid, Piece};

use super::*;
use crate::runner::process::Usage;
use crate::suite::conditions::Account;

#[test]
#[ignore = "slow"]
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
    let mut tests = Plan::new(Problem::P19235, false).tests().to_vec();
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
#[ignore = "slow"]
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
fn the_counts_of_a_cause_are_those_of_the_runs() {
    let problem = Problem::P19235;
    let mutant = Mutant([None, Some(Mistake::NoCascade)]);
    let runs = std::sync::Mutex::new(std::collections::HashSet::new());
    let answer = |blocks: &[Block]| {
        runs.lock().unwrap().insert(blocks.to_vec());
        Some(mutant.answer(problem, blocks)?.to_string())
    };
    let cause = Judge::new(problem).check(answer).unwrap().explained().0.cause.unwrap();
    // Whether it was met, and whether the run failed.
    let mut made = [[0; 2]; 2];
    for blocks in runs.into_inner().unwrap() {
        let accounts = Account::of_both(problem, &blocks);
        let is_met = cause.trigger.measure(&blocks, &accounts, &[Side::Blue]) >= cause.threshold;
        let has_failed = mutant.answer(problem, &blocks) != Some(right(problem, &blocks));
        made[usize::from(is_met)][usize::from(has_failed)] += 1;
    }
    // Runs of the tests and of shrinking are not counted, so there may have been more.
    for (tally, [passed, failed]) in [cause.without, cause.with].into_iter().zip(made) {
        assert!(
            tally.failed <= failed && tally.runs - tally.failed <= passed,
            "{cause:?} {made:?}"
        );
    }
    assert!(cause.with.failed >= 5 && cause.without.failed == 0, "{cause:?}");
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

/// A subject that is right, and takes as long as `time` says.
fn taking(problem: Problem, time: impl Fn(&[Block]) -> Duration + Sync) -> impl Subject {
    fake(move |Request { blocks, .. }: Request| Run {
        usage: Usage { charged: time(blocks), ..Usage::default() },
        ..printing(Some(right(problem, blocks).to_string()))
    })
}

#[test]
fn a_slow_program_is_told_how_its_time_grows_and_an_endless_loop_gets_no_experiments() {
    let problem = Problem::P20061;
    let judge = Judge::new(problem);
    let square =
        |blocks: &[Block]| Duration::from_nanos(2_000_000 + 50 * blocks.len().pow(2) as u64);
    let failure = judge.explain(&taking(problem, square)).unwrap();
    let Manner::Slow(growth) = &failure.manner else { panic!("{failure:?}") };
    assert!((growth.factor - 4.0).abs() < 0.1, "{growth:?}");

    let one_row = Mutant([None, Some(Mistake::PushOneRow { counts_light: true })]);
    let hangs = |blocks: &[Block]| {
        let is_wrong =
            |len| one_row.answer(problem, &blocks[..len]) != Some(right(problem, &blocks[..len]));
        if (1..=blocks.len()).any(is_wrong) { Duration::MAX } else { Duration::from_millis(2) }
    };
    let failure = judge.explain(&taking(problem, hangs)).unwrap();
    assert_eq!((failure.trial.verdict, failure.trial.blocks.len()), (Verdict::TLE, 3));
    assert_eq!(failure.why.inference, None);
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
    let failure = Judge::new(Problem::P19235).explain(&fake(stalls_once)).unwrap();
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
    assert_eq!(failure.why.hint, None);
}

#[test]
fn faults_outside_the_game_are_pointed_out() {
    let problem = Problem::P20061;
    let judge = Judge::new(problem);
    assert!(judge.check(|blocks| Some(format!(" {}\r\n\r\n", right(problem, blocks)))).is_none());
    let hint = |answer: &(dyn Fn(Answer, bool) -> String + Sync)| {
        let run = |asked: Request| {
            printing(Some(answer(right(problem, asked.blocks), asked.has_count_of_cases)))
        };
        judge.explain(&fake(run)).unwrap().why.hint.unwrap()
    };
    assert_eq!(hint(&|answer, _| format!("n = 9\n{answer}")), Hint::DebugPrint);
    assert_eq!(hint(&|_, _| "9 9 9".into()), Hint::Constant);
    assert_eq!(hint(&|_, _| String::new()), Hint::Silent);
    assert_eq!(hint(&|answer, _| format!("\u{FEFF}{answer}")), Hint::Invisible);
    assert_eq!(hint(&|answer, _| format!("{} {}", answer.tiles, answer.score)), Hint::Swapped);
    assert_eq!(hint(&|answer, _| format!("({}, {})", answer.score, answer.tiles)), Hint::WrongForm);
    assert_eq!(hint(&|answer, _| format!("{}.0 {}", answer.score, answer.tiles)), Hint::WrongForm);
    let samsung =
        |answer, has_count| if has_count { format!("#1 {answer}") } else { "#1 0 0".into() };
    assert_eq!(hint(&samsung), Hint::CountOfCases);

    let calls = AtomicU64::new(0);
    let failure = judge.check(|_| Some(format!("{} 7", calls.fetch_add(1, Relaxed)))).unwrap();
    assert!(matches!(failure.manner, Manner::Unstable(_)));
}
