//! The tests of `check`, derived from the automaton. They are the same on every run.
//!
//! Long random inputs hide mistakes that heal: a missed row is cleared by the next block. So
//! most tests are short, and end on a telling move.

mod classes;
mod endings;
mod probes;
mod repeated_ids;
mod tour;

use classes::Classes;

use crate::engine::automaton::StateGraph;
use crate::generate::rng::SeededRng;
use crate::generate::{Style, generate};
use crate::model::{Block, JUDGE_MAX_BLOCKS};

/// The most tests there are by default.
const DEFAULT_TESTS: usize = 300;
/// How many of those at most tour the kinds of move. It keeps slow languages within seconds.
const DEFAULT_TOURS: usize = 10;
/// How many more endings a thorough suite has.
const THOROUGH_ENDINGS: usize = 2000;

/// An input, with a name that sorts in the order of testing.
#[derive(Clone, Debug)]
pub struct Test {
    /// A file stem.
    pub name: String,
    /// The input.
    pub blocks: Vec<Block>,
}

/// The default tests, short ones first, and then the thorough ones if those are wanted.
pub fn suite(graph: &StateGraph, thorough: bool) -> Vec<Test> {
    let classes = Classes::new(graph);
    let mut rng = SeededRng::new(0);
    let mut long = named("twins", repeated_ids::twins(graph.problem, &mut rng));
    long.extend(named("tour", tour::tour(graph, &classes.details, DEFAULT_TOURS, &mut rng)));
    long.extend(extremes());

    // Every trait gets an ending and a probe. The rarest kinds get what room is left.
    let room = DEFAULT_TESTS - long.len();
    let mut ends = endings::endings(graph, &classes.traits, room / 2);
    let mut tests = named("probe", probes::probes(graph, &ends, &mut rng));
    tests.extend(named("one-block", vec![vec![Block::ALL[0]]]));
    ends.extend(endings::endings(graph, &classes.kinds, room - tests.len() - ends.len()));
    tests.extend(named("end", ends));
    tests.sort_by_key(|test| test.blocks.len());
    tests.extend(long);

    if thorough {
        let mut ends = endings::endings(graph, &classes.kinds, THOROUGH_ENDINGS);
        ends.sort_by_key(Vec::len);
        tests.extend(named("end", ends));
        tests.extend(named("tour", tour::tour(graph, &classes.transitions, usize::MAX, &mut rng)));
    }
    for (at, test) in tests.iter_mut().enumerate() {
        test.name = format!("{:04}-{}", at + 1, test.name);
    }
    tests
}

fn named(name: &str, inputs: Vec<Vec<Block>>) -> Vec<Test> {
    inputs.into_iter().map(|blocks| Test { name: name.into(), blocks }).collect()
}

/// Full-size inputs, for arrays one too short and counters too narrow.
fn extremes() -> [Test; 2] {
    [("uniform", Style::Uniform), ("highest-score", Style::Tidy)].map(|(name, style)| Test {
        name: name.into(),
        blocks: generate(style, 0).take(JUDGE_MAX_BLOCKS).collect(),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::automaton::Transition;
    use crate::model::{Problem, Side};
    use crate::solve_blocks;

    fn transitions(graph: &StateGraph, test: &Test, side: Side) -> Vec<usize> {
        let step = |from: &mut usize, block: &Block| {
            let transition = Transition { from: *from, mv: block.moves()[side] };
            *from = graph.after(transition);
            Some(transition.index())
        };
        test.blocks.iter().scan(0, step).collect()
    }

    #[test]
    fn the_default_tests_fit_the_judge_and_end_on_every_class_in_each_lane() {
        for problem in Problem::ALL {
            let graph = StateGraph::new(problem);
            let (tests, traits) = (suite(&graph, false), Classes::new(&graph).traits);
            assert!(tests.len() <= 300);
            assert!(tests.iter().all(|test| (1..=10_000).contains(&test.blocks.len())));
            assert!(tests[..250].is_sorted_by_key(|test| test.blocks.len()));
            assert!(
                tests.iter().any(|test| solve_blocks(problem, test.blocks.clone()).score == 10_000)
            );
            for side in Side::ALL {
                let last = tests.iter().flat_map(|test| transitions(&graph, test, side).pop());
                let ended_on: HashSet<usize> = last.flat_map(|at| traits.of[at].clone()).collect();
                assert_eq!(ended_on.len(), traits.count, "{problem:?} {side}");
            }
        }
    }

    #[test]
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
                let taken: HashSet<usize> =
                    tests.iter().flat_map(|test| transitions(&graph, test, side)).collect();
                assert_eq!(taken.len(), graph.transitions().count());
            }
        }
    }
}
