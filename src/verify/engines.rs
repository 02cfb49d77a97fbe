//! The proof of our own engines.

use std::convert::Infallible;

use super::kernel::{Groups, Step};
use super::walk::walk;
use crate::engine::automaton::{State, StateGraph, Table, key};
use crate::engine::lane::Lane;
use crate::engine::reference::{DEPTH, Grid, Piece, WIDTH};
use crate::model::{Block, Move, Problem, Side};
use crate::solver::fast::{Backend, Found, Kernel, pack};

/// What [`verify_engines`] covered, and found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct EngineReport {
    /// The distinct packed lanes reached.
    pub states: usize,
    /// The moves played from them.
    pub transitions: usize,
    /// How many checks failed.
    pub mismatches: usize,
    /// The instruction sets whose code was checked, by name.
    pub back_ends: Vec<String>,
    /// The first failure. No shorter input shows that engine to be wrong.
    pub first: Option<EngineMismatch>,
}

/// A check of [`verify_engines`] that failed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EngineMismatch {
    /// What disagrees with the reference, in words.
    pub engine: String,
    /// An input whose last block shows it.
    pub blocks: Vec<Block>,
}

impl EngineReport {
    fn add(&mut self, engine: &str, blocks: impl FnOnce() -> Vec<Block>) {
        self.mismatches += 1;
        self.first
            .get_or_insert_with(|| EngineMismatch { engine: engine.into(), blocks: blocks() });
    }
}

/// Proves the library's own engines against the reference, with the vector code of every
/// instruction set that this CPU has. It takes under a second.
pub fn verify_engines(problem: Problem) -> EngineReport {
    verify_with(problem, Block::moves, |lane, mv| lane.step(problem, mv), &Kernel::step)
}

/// The mapping, the packed lane and the kernel are arguments, so that tests can pass wrong ones.
fn verify_with(
    problem: Problem,
    moves: impl Fn(Block) -> [Move; 2],
    step: impl Fn(Lane, Move) -> (Lane, u32),
    kernel_step: Step,
) -> EngineReport {
    let mut report = EngineReport::default();
    check_mapping(moves, &mut report);
    check_scanners(&mut report);
    check_lane_and_table(problem, step, &mut report);
    // A wrong lane could have endless states.
    if report.mismatches == 0 {
        check_kernels(&StateGraph::new(problem), kernel_step, &mut report);
    }
    report
}

/// Each block must be, to each lane, the piece that the walk plays for the move it maps to.
fn check_mapping(moves: impl Fn(Block) -> [Move; 2], report: &mut EngineReport) {
    for block in Block::ALL {
        for side in Side::ALL {
            let sample = Piece::new(moves(block)[side].block(Side::Green), Side::Green, 1);
            if sample.cells != Piece::new(block, side, 1).cells {
                report.add(&format!("the mapping to the {side} lane"), || vec![block]);
            }
        }
    }
}

/// The scanners map blocks for themselves. Each gets every block at every place in a vector.
fn check_scanners(report: &mut EngineReport) {
    // More than two groups of the widest vector, so that the rest is scanned in the other way too.
    const LINES: usize = 160;
    for backend in Backend::available() {
        for block in Block::ALL {
            for ending in ["\n", "\r\n", " \r\n", "    \n"] {
                // The scanner leaves the first block, and the last two, to the parser.
                let text = format!("{block}{ending}").repeat(LINES + 3);
                let mut found = Found::default();
                found.scan(backend, text.as_bytes(), None);
                let moves = found.segments.first().map(|segment| &found.moves[segment.moves()]);
                if !moves.is_some_and(|moves| moves.starts_with(&[pack(block.moves()); LINES])) {
                    report.add(&format!("the {backend} scanner"), || vec![block]);
                }
            }
        }
    }
}

fn input(moves: &[Move]) -> Vec<Block> {
    moves.iter().map(|mv| mv.block(Side::Green)).collect()
}

fn check_lane_and_table(
    problem: Problem,
    step: impl Fn(Lane, Move) -> (Lane, u32),
    report: &mut EngineReport,
) {
    let table = Table::of(problem);
    let Ok(proof) = walk(problem, (Lane::EMPTY, State::default()), |&(lane, state), right| {
        let (next, points) = step(lane, right.mv);
        let (next_state, table_points) = table.step(state, right.mv.index() as u8);
        let standing_for = table.lane(next_state);
        let wrong = if (next.bits(), points) != (packed(problem, right.grid), right.points) {
            "the packed lane"
        } else if (standing_for.cells(), table_points) != (next.cells(), points)
            || [next, standing_for].map(|lane| table.state_of(key(lane.bits()))) != [next_state; 2]
        {
            "the table"
        } else {
            return Ok::<_, Infallible>(Some((next, next_state)));
        };
        report.add(wrong, || input(&right.path()));
        Ok(None)
    });
    (report.states, report.transitions) = (proof.states, proof.transitions);
}

fn check_kernels(graph: &StateGraph, step: Step, report: &mut EngineReport) {
    let kernels = || Backend::available().map(|backend| Kernel { problem: graph.problem, backend });
    let Some(narrowest) = kernels().min_by_key(|kernel| kernel.lanes()) else { return };
    let groups = Groups::new(graph, narrowest, step);
    for kernel in kernels() {
        report.back_ends.push(kernel.backend.to_string());
        for fault in groups.faults(kernel) {
            let beside = if fault.needs_neighbour { ", beside a lane that cascades," } else { "" };
            report.add(&format!("the {} kernel{beside}", kernel.backend), || input(&fault.moves));
        }
    }
}

/// The bits that the packed lane should have. A tile in the light zone gives none that it can.
fn packed(problem: Problem, grid: &Grid) -> u32 {
    let mut bits = 0;
    for ((row, column), id) in grid.tiles() {
        let cell: u32 = 1 << (WIDTH * (DEPTH - 1 - row) + column);
        let is_linked = problem == Problem::P19235 && grid.0[row].get(column + 1) == Some(&id);
        bits |= match (cell > 0xFFFF, is_linked) {
            (true, _) => u32::MAX,
            (false, true) => cell << 16 | cell,
            (false, false) => cell,
        };
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::fast::{BATCH, Tally};

    /// The tests of `monomino verify` do this too, but without the back end that only tests have.
    #[test]
    fn the_engines_agree_on_every_transition_of_19235() {
        let report = verify_engines(Problem::P19235);
        assert_eq!((report.states, report.transitions, report.mismatches), (16_525, 181_775, 0));
    }

    #[test]
    fn the_engines_agree_on_every_transition_of_20061() {
        let report = verify_engines(Problem::P20061);
        assert_eq!((report.states, report.transitions, report.mismatches), (8_951, 98_461, 0));
    }

    #[test]
    fn a_lane_that_miscounts_cascades_is_caught_by_a_shortest_input() {
        let problem = Problem::P19235;
        let report = verify_with(
            problem,
            Block::moves,
            |lane, mv| {
                let (next, points) = lane.step(problem, mv);
                (next, points.min(2))
            },
            &Kernel::step,
        );
        let EngineMismatch { engine, blocks } = report.first.unwrap();
        assert_eq!(engine, "the packed lane");
        let moves = blocks.iter().map(|block| block.moves()[Side::Green]);
        let (_, last_points) = moves.fold((Lane::EMPTY, 0), |(lane, _), mv| lane.step(problem, mv));
        assert_eq!(last_points, 3);
        assert!(!can_score_three(Lane::EMPTY, blocks.len() - 1));
    }

    fn can_score_three(lane: Lane, moves: usize) -> bool {
        let mut steps = Move::ALL.into_iter().map(|mv| lane.step(Problem::P19235, mv));
        moves > 0 && steps.any(|(next, points)| points == 3 || can_score_three(next, moves - 1))
    }

    #[test]
    fn a_lane_with_the_wrong_board_is_caught() {
        let report = verify_with(
            Problem::P20061,
            Block::moves,
            |lane, mv| lane.step(Problem::P19235, mv),
            &Kernel::step,
        );
        assert_eq!(report.first.unwrap().blocks, [Block::new(2, 0, 0).unwrap()]);
    }

    /// The first mismatch of a kernel whose lanes and tally `spoil` changes after each step.
    fn first_mismatch(spoil: impl Fn(&mut [Lane], &[Move], &mut Tally)) -> EngineMismatch {
        let broken = |kernel: Kernel, lanes: &mut [Lane], moves: &[Move]| {
            let mut tally = kernel.step(lanes, moves);
            spoil(lanes, moves, &mut tally);
            tally
        };
        let mut report = EngineReport::default();
        check_kernels(&StateGraph::new(Problem::P19235), &broken, &mut report);
        report.first.unwrap()
    }

    #[test]
    fn a_kernel_whose_branch_harms_lanes_that_do_not_need_it_is_caught() {
        let EngineMismatch { engine, blocks } = first_mismatch(|lanes, _, tally| {
            for lane in lanes.iter_mut().filter(|_| tally.took_branch) {
                lane.0 &= !0xF0;
            }
        });
        assert!(engine.ends_with("kernel, beside a lane that cascades,"), "{engine}");
        assert_eq!(blocks, [Block::new(3, 0, 0).unwrap()]);
    }

    #[test]
    fn a_kernel_that_is_wrong_only_without_its_branch_is_caught_even_where_two_rows_clear() {
        let EngineMismatch { engine, blocks } = first_mismatch(|_, moves, tally| {
            let is_one_step = moves.len() <= 512;
            tally.twos -= u64::from(is_one_step && !tally.took_branch && tally.twos > 0);
        });
        assert!(engine.ends_with("kernel"), "{engine}");
        assert_eq!(
            (blocks.len(), crate::solve_blocks(Problem::P19235, blocks).score >= 2),
            (4, true)
        );
    }

    /// Each is right whenever all the lanes play one move.
    #[test]
    fn a_kernel_that_mixes_up_lanes_or_the_places_of_a_batch_is_caught() {
        assert_eq!(first_mismatch(|lanes, _, _| lanes.swap(2, 4)).blocks.len(), 1);
        let swaps_late_moves = |kernel: Kernel, lanes: &mut [Lane], moves: &[Move]| {
            let mut moves = moves.to_vec();
            if moves.len() > lanes.len() {
                moves.swap(BATCH - 1, 2 * BATCH - 1);
            }
            kernel.step(lanes, &moves)
        };
        let mut report = EngineReport::default();
        check_kernels(&StateGraph::new(Problem::P20061), &swaps_late_moves, &mut report);
        assert_eq!(report.first.unwrap().blocks.len(), BATCH);
    }

    #[test]
    fn a_wrong_mapping_is_caught() {
        let problem = Problem::P20061;
        let report = verify_with(
            problem,
            |block| [block.moves()[Side::Green]; 2],
            |lane, mv| lane.step(problem, mv),
            &Kernel::step,
        );
        assert_eq!(report.mismatches, 36);
        assert_eq!(report.first.unwrap().engine, "the mapping to the blue lane");
    }
}
