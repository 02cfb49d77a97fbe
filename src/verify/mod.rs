//! The proof that the engines agree: every move from every reachable state, on all of them.

use std::collections::HashSet;

use crate::engine::automaton::{State, Table, key};
use crate::engine::lane::Lane;
use crate::engine::reference::{DEPTH, EMPTY, Grid, Id, Piece, WIDTH};
use crate::model::{Block, Move, Problem, Side};
use crate::solver::fast::{self, Backend, Kernel};

/// What a walk covered, and found.
#[derive(Debug, Default)]
pub struct Report {
    /// The distinct packed lanes reached.
    pub states: usize,
    /// The moves played from them.
    pub transitions: usize,
    /// How many checks failed.
    pub mismatches: usize,
    /// A failure with no shorter input.
    pub first: Option<Mismatch>,
}

/// A check that failed.
#[derive(Debug)]
pub struct Mismatch {
    /// What disagrees with the reference.
    pub engine: String,
    /// An input whose last block shows it.
    pub blocks: Vec<Block>,
}

impl Report {
    fn add(&mut self, engine: &str, blocks: impl FnOnce() -> Vec<Block>) {
        self.mismatches += 1;
        self.first.get_or_insert_with(|| Mismatch { engine: engine.into(), blocks: blocks() });
    }
}

/// Checks every engine that can run here against the reference.
pub fn verify(problem: Problem) -> Report {
    verify_with(problem, Block::moves, |lane, mv| lane.step(problem, mv))
}

/// The mapping and the packed lane are arguments, so that tests can pass wrong ones.
fn verify_with(
    problem: Problem,
    moves: impl Fn(Block) -> [Move; 2],
    step: impl Fn(Lane, Move) -> (Lane, u32),
) -> Report {
    let mut report = Report::default();
    check_mapping(moves, &mut report);
    check_scanners(&mut report);
    walk(problem, step, &mut report);
    report
}

/// A block for each move of the green lane. The walk plays only these.
fn samples() -> impl Iterator<Item = Block> {
    Block::ALL.into_iter().filter(|block| block.x() == 0)
}

/// Each block must be, to each lane, the same piece as the sample of the move it maps to.
fn check_mapping(moves: impl Fn(Block) -> [Move; 2], report: &mut Report) {
    for block in Block::ALL {
        for side in Side::ALL {
            let sample = samples().find(|sample| sample.moves()[Side::Green] == moves(block)[side]);
            let cells = sample.map(|sample| Piece::new(sample, Side::Green, 1).cells);
            if cells != Some(Piece::new(block, side, 1).cells) {
                report.add(&format!("the mapping to the {side} lane"), || vec![block]);
            }
        }
    }
}

/// The scanners map blocks for themselves. Each gets every block at every place in a vector.
fn check_scanners(report: &mut Report) {
    const LINES: usize = 48;
    for backend in Backend::available() {
        for block in Block::ALL {
            for ending in ["\n", "\r\n", " \r\n", "    \n"] {
                let text = format!("{block}{ending}").repeat(1 + LINES);
                let other = Block::ALL[usize::from(block == Block::ALL[0])];
                let mut moves = vec![other.moves(); text.len()];
                fast::scan(backend, text.as_bytes(), &mut moves, |_| {});
                if moves[..LINES] != [block.moves(); LINES] {
                    report.add(&format!("the {backend} scanner"), || vec![block]);
                }
            }
        }
    }
}

/// One position, as each engine has it.
#[derive(Clone, Copy, Default)]
struct Node {
    grid: Grid,
    lane: Lane,
    state: State,
}

/// A breadth-first walk of all the engines in step, so the first mismatch is a shortest.
fn walk(problem: Problem, step: impl Fn(Lane, Move) -> (Lane, u32), report: &mut Report) {
    let table = Table::of(problem);
    let kernels: Vec<Kernel> =
        Backend::available().map(|backend| Kernel { problem, backend }).collect();
    let mut nodes = vec![Node::default()];
    let mut parents: Vec<Option<(usize, Block)>> = vec![None];
    let mut seen = HashSet::from([(0, Lane::EMPTY, State::default())]);
    let mut played = HashSet::new();
    for at in 0.. {
        let Some(&node) = nodes.get(at) else { break };
        for block in samples() {
            let mv = block.moves()[Side::Green];
            played.insert((node.lane, mv));
            let mut grid = node.grid;
            let points = grid.play(problem, Piece::new(block, Side::Green, Id::MAX));
            let bits = packed(problem, &grid);
            let (lane, lane_points) = step(node.lane, mv);
            let (state, table_points) = table.step(node.state, mv);
            let wrong = if (lane.bits(), lane_points) != (bits, points) {
                Some("the packed lane")
            } else if (table.cells(state), table_points, table.state_of(key(bits)))
                != (lane.cells(), points, state)
            {
                Some("the table")
            } else {
                let differs = |kernel: &Kernel| {
                    kernel.step(node.lane, mv).is_some_and(|result| result != (key(bits), points))
                };
                kernels.iter().any(differs).then_some("the vector kernel")
            };
            if let Some(engine) = wrong {
                report.add(engine, || path(&parents, at, block));
            } else if seen.insert((renumber(problem, &mut grid), lane, state)) {
                nodes.push(Node { grid, lane, state });
                parents.push(Some((at, block)));
            }
        }
    }
    report.states = nodes.iter().map(|node| node.lane).collect::<HashSet<_>>().len();
    report.transitions = played.len();
}

fn path(parents: &[Option<(usize, Block)>], at: usize, last: Block) -> Vec<Block> {
    let steps = std::iter::successors(Some((at, last)), |&(at, _)| parents[at]);
    let mut blocks: Vec<Block> = steps.map(|(_, block)| block).collect();
    blocks.reverse();
    blocks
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

/// Numbers the blocks in reading order, so that there are finitely many grids, and returns a
/// key for the result. 20061 never tells one id from another, so there they all become 1.
fn renumber(problem: Problem, grid: &mut Grid) -> u128 {
    let mut old_ids = Vec::with_capacity(16);
    let mut key = 0;
    for id in grid.0.as_flattened_mut() {
        if *id != EMPTY {
            let known = old_ids.iter().position(|old| old == id || problem == Problem::P20061);
            if known.is_none() {
                old_ids.push(*id);
            }
            *id = known.map_or(old_ids.len(), |at| at + 1) as Id;
        }
        key = key << 5 | u128::from(*id);
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_engines_agree_on_every_transition() {
        let counts = Problem::ALL
            .map(verify)
            .map(|report| (report.states, report.transitions, report.mismatches));
        assert_eq!(counts, [(16_525, 181_775, 0), (8_951, 98_461, 0)]);
    }

    #[test]
    fn a_lane_that_miscounts_cascades_is_caught_by_a_shortest_input() {
        let problem = Problem::P19235;
        let report = verify_with(problem, Block::moves, |lane, mv| {
            let (next, points) = lane.step(problem, mv);
            (next, points.min(2))
        });
        let Mismatch { engine, blocks } = report.first.unwrap();
        assert_eq!(engine, "the packed lane");
        let moves = blocks.iter().map(|block| block.moves()[Side::Green]);
        let (_, last_points) = moves.fold((Lane::EMPTY, 0), |(lane, _), mv| lane.step(problem, mv));
        assert_eq!(last_points, 3);
        assert!(!can_score_three(Lane::EMPTY, blocks.len() - 1));
    }

    fn can_score_three(lane: Lane, moves: usize) -> bool {
        let mut steps = Move::all().map(|mv| lane.step(Problem::P19235, mv));
        moves > 0 && steps.any(|(next, points)| points == 3 || can_score_three(next, moves - 1))
    }

    #[test]
    fn a_lane_with_the_wrong_board_is_caught() {
        let report =
            verify_with(Problem::P20061, Block::moves, |lane, mv| lane.step(Problem::P19235, mv));
        assert_eq!(report.first.unwrap().blocks, [Block::new(2, 0, 0).unwrap()]);
    }

    #[test]
    fn a_wrong_mapping_is_caught() {
        let problem = Problem::P20061;
        let report = verify_with(
            problem,
            |block| [block.moves()[Side::Green]; 2],
            |lane, mv| lane.step(problem, mv),
        );
        assert_eq!(report.mismatches, 36);
        assert_eq!(report.first.unwrap().engine, "the mapping to the blue lane");
    }
}
