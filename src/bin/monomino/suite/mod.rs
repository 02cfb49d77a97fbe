//! The tests of `check`, derived from the automaton. They are the same on every run.
//!
//! Long random inputs hide mistakes that heal: a missed row is cleared by the next block. So
//! most tests are short, and end on the move that is to be tested, before it can heal.

mod classes;
pub mod conditions;
mod endings;
mod fuzzer;
mod probes;
pub mod repeated_ids;
mod tour;

use std::sync::{LazyLock, OnceLock};
use std::{iter, thread};

use monomino::internal::{JUDGE_MAX_BLOCKS, SeededRng, StateGraph};
use monomino::{Block, Move, Problem, Shape, Side, Style, generate};

pub use classes::Classes;
pub use fuzzer::Fuzzer;
use tour::Draft;
pub use tour::Tour;

/// The most tests there are by default. Each is a run of the program, and 300 take a slow language
/// a few seconds.
const DEFAULT_TESTS: usize = 300;
/// The most of those that are tours: long inputs, steered through as many kinds of move as fit.
/// Python needs a good part of a second for each.
const DEFAULT_TOURS: usize = 10;
/// How many more endings a thorough suite has. They cost about as much as its long tests do.
const THOROUGH_ENDINGS: usize = 2000;

/// The first planned input.
const ONE_BLOCK: [Block; 1] = [Block::ALL[0]];

/// An input, with a name that sorts in the order of testing.
#[derive(Clone, Debug)]
pub struct Test {
    /// A file stem.
    pub name: String,
    /// The input.
    pub blocks: Vec<Block>,
}

impl Test {
    /// Whether running it is nearly all start-up, as 100 blocks are in any language.
    pub fn is_short(&self) -> bool {
        self.blocks.len() <= 100
    }
}

/// What solutions are judged on. The tests are planned when they are first asked for.
pub struct Plan {
    /// The states of a lane.
    pub graph: StateGraph,
    thorough: bool,
    tests: OnceLock<Vec<Test>>,
}

impl Plan {
    /// The default tests, short ones first, and then the `thorough` ones if those are wanted.
    pub fn new(problem: Problem, thorough: bool) -> Self {
        Self { graph: StateGraph::new(problem), thorough, tests: OnceLock::new() }
    }

    /// The user's own tests, in place of those.
    pub fn of(problem: Problem, tests: Vec<Test>) -> Self {
        Self { tests: tests.into(), ..Self::new(problem, false) }
    }

    /// All the tests. If another thread is planning them, this waits for it.
    pub fn tests(&self) -> &[Test] {
        self.tests.get_or_init(|| match self.thorough {
            true => plan(&self.graph, true),
            false => default_suite(&self.graph).to_vec(),
        })
    }

    /// The first test's input, which can be run while the rest are planned. Their order is by
    /// length, and so is not known until the end.
    pub fn first_input(&self) -> Option<Vec<Block>> {
        match self.tests.get() {
            Some(tests) => tests.first().map(|test| test.blocks.clone()),
            None => Some(ONE_BLOCK.into()),
        }
    }
}

/// The short ones of the default tests. Between them they meet every condition.
pub fn short_inputs(graph: &StateGraph) -> Vec<Vec<Block>> {
    let short = default_suite(graph).iter().filter(|test| test.is_short());
    short.map(|test| test.blocks.clone()).collect()
}

fn default_suite(graph: &StateGraph) -> &'static [Test] {
    static SUITES: [OnceLock<Vec<Test>>; 2] = [const { OnceLock::new() }; 2];
    SUITES[graph.problem as usize].get_or_init(|| plan(graph, false))
}

fn plan(graph: &StateGraph, thorough: bool) -> Vec<Test> {
    let conditions = Classes::by_condition(graph);
    let mut rng = SeededRng::new(0);
    let ends = LazyLock::new(|| endings::endings(graph, &conditions, DEFAULT_TESTS / 2));
    let (kinds, mut long) = thread::scope(|scope| {
        // If there is no thread for these, they are made when they are needed.
        let _ = thread::Builder::new().spawn_scoped(scope, || LazyLock::force(&ends));
        let kinds = conditions.refined(graph);
        let long = named("tour", tours(Tour::new(graph, &kinds), &mut rng).take(DEFAULT_TOURS));
        (kinds, long)
    });
    // 20061 needs no ids.
    let ids = |inputs: Vec<_>| {
        if graph.problem == Problem::P19235 { named("ids", inputs) } else { vec![] }
    };
    long.extend(ids(repeated_ids::default_inputs()));
    long.extend(extremes());

    // Every condition gets an ending, and those get probes. The rarest kinds get any room left.
    let room = DEFAULT_TESTS - long.len() - 1;
    let mut ends: Vec<Vec<Block>> = ends.iter().take(room / 2).cloned().collect();
    let mut tests = named("probe", probes::probes(graph, &ends, room - ends.len(), &mut rng));
    ends.extend(endings::endings(graph, &kinds, room - tests.len() - ends.len()));
    tests.extend(named("one-block", [ONE_BLOCK.into()]));
    tests.extend(named("end", ends));
    tests.sort_by_key(|test| test.blocks.len());
    tests.extend(long);

    if thorough {
        let mut ends = endings::endings(graph, &kinds, THOROUGH_ENDINGS);
        ends.sort_by_key(Vec::len);
        tests.extend(named("end", ends));
        tests.extend(ids(repeated_ids::packed(repeated_ids::THOROUGH_GAPS.into_iter())));
        let transitions = Classes::by_transition(graph);
        tests.extend(named("tour", tours(Tour::new(graph, &transitions), &mut rng)));
    }
    for (at, test) in tests.iter_mut().enumerate() {
        test.name = format!("{:04}-{}", at + 1, test.name);
    }
    tests
}

fn named(name: &str, inputs: impl IntoIterator<Item = Vec<Block>>) -> Vec<Test> {
    inputs.into_iter().map(|blocks| Test { name: name.into(), blocks }).collect()
}

/// Long inputs, until the tour has met all its classes. They are one short of the largest size, so
/// that a fault of size shows on the tests that are there for it.
fn tours(mut tour: Tour, rng: &mut SeededRng) -> impl Iterator<Item = Vec<Block>> {
    iter::from_fn(move || {
        let mut draft = Draft::default();
        tour.steer(&mut draft, JUDGE_MAX_BLOCKS - 1, rng);
        Some(draft.blocks).filter(|blocks| !blocks.is_empty())
    })
}

/// Full-size inputs, for arrays that are too short and counters that are too narrow. Tidy play has
/// the highest score and pushes no row, and a tower of upright dominoes pushes the most.
fn extremes() -> [Test; 4] {
    let styled = |style| generate(style, 0).take(JUDGE_MAX_BLOCKS).collect();
    let upright = Move::ALL[4 * Shape::Upright as usize];
    let [green, blue] = Side::ALL.map(|side| vec![upright.block(side); JUDGE_MAX_BLOCKS]);
    let uniform = styled(Style::Uniform);
    let tidy = styled(Style::Tidy);
    [("green-tower", green), ("blue-tower", blue), ("uniform", uniform), ("highest-score", tidy)]
        .map(|(name, blocks)| Test { name: name.into(), blocks })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use monomino::internal::Transition;
    use monomino::{input_text, solve_blocks};

    use super::conditions::Account;
    use super::*;

    fn suite(graph: &StateGraph, thorough: bool) -> Vec<Test> {
        Plan::new(graph.problem, thorough).tests().to_vec()
    }

    /// Users keep what `suite` wrote, and the docs name tests by number. The digests are FNV-1a.
    #[test]
    fn the_default_tests_never_change_and_start_with_the_input_that_needs_no_plan() {
        for (problem, expected) in
            iter::zip(Problem::ALL, [0x832E_D4C8_F15A_AA54, 0xFCF4_9554_3342_E9D4])
        {
            let plan = Plan::new(problem, false);
            let first = plan.first_input().unwrap();
            assert_eq!(first, plan.tests()[0].blocks);
            let texts =
                plan.tests().iter().map(|test| test.name.clone() + &input_text(&test.blocks));
            let digest =
                texts.flat_map(String::into_bytes).fold(0xCBF2_9CE4_8422_2325, |digest, byte| {
                    (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
                });
            assert_eq!(digest, expected, "{problem:?}");
        }
    }

    #[test]
    fn the_default_tests_fit_the_judge_and_end_on_every_class_in_each_lane() {
        for problem in Problem::ALL {
            let graph = StateGraph::new(problem);
            let tests = suite(&graph, false);
            let classes = Classes::by_condition(&graph);
            assert!(tests.len() <= 300);
            assert!(tests.iter().all(|test| (1..=10_000).contains(&test.blocks.len())));
            assert!(tests[..250].is_sorted_by_key(|test| test.blocks.len()));
            assert!(
                tests.iter().any(|test| solve_blocks(problem, test.blocks.clone()).score == 10_000)
            );
            for side in Side::ALL {
                let last = tests.iter().flat_map(|test| graph.path(side, &test.blocks).last());
                let ended_on: HashSet<usize> = last.flat_map(|at| classes.of(at)).collect();
                assert_eq!(ended_on.len(), classes.count, "{problem:?} {side}");
            }
        }
    }

    #[test]
    fn the_largest_tests_push_the_most_rows_and_the_fewest_in_each_lane() {
        for (problem, side) in itertools::iproduct!(Problem::ALL, Side::ALL) {
            let tests = suite(&StateGraph::new(problem), false);
            let largest = tests.iter().filter(|test| test.blocks.len() == 10_000);
            let pushed = Vec::from_iter(
                largest.map(|test| Account::new(problem, side, &test.blocks).pushed),
            );
            assert_eq!((pushed.iter().min(), pushed.iter().max()), (Some(&0), Some(&19_996)));
        }
    }

    /// `docs/check.md` states this share.
    #[test]
    fn the_default_tests_take_most_but_not_all_clears_of_several_rows() {
        let graph = StateGraph::new(Problem::P19235);
        let scores_several =
            |at: &Transition| graph.lanes()[at.from].step(graph.problem, at.mv).1 > 1;
        assert_eq!(graph.transitions().filter(scores_several).count(), 6712);
        for side in Side::ALL {
            let tests = suite(&graph, false);
            let path = tests.iter().flat_map(|test| graph.path(side, &test.blocks));
            let taken: HashSet<_> = path.filter(scores_several).collect();
            assert!((5300..5500).contains(&taken.len()), "{side}: {}", taken.len());
        }
    }

    #[test]
    #[ignore = "slow"]
    fn the_thorough_tests_add_every_transition_in_each_lane() {
        for problem in Problem::ALL {
            let graph = StateGraph::new(problem);
            let tests = suite(&graph, true);
            assert!(tests.iter().all(|test| (1..=10_000).contains(&test.blocks.len())));
            assert!(
                suite(&graph, false)
                    .iter()
                    .zip(&tests)
                    .all(|(a, b)| (&a.name, &a.blocks) == (&b.name, &b.blocks))
            );
            for side in Side::ALL {
                let taken: HashSet<_> =
                    tests.iter().flat_map(|test| graph.path(side, &test.blocks)).collect();
                assert_eq!(taken.len(), graph.transitions().count());
            }
        }
    }
}
