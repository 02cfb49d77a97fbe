//! Probes: endings with following moves, which turn a wrong board into a wrong answer.
//!
//! A tile in the wrong place leaves the score and the count right, until a later block meets it.
//! A wrong board need not be one that the rules can reach: a tile may be left in mid-air.

use monomino::internal::reference::{Cell, DEPTH, Grid, Id, WIDTH};
use monomino::internal::{self, parts};
use monomino::internal::{SeededRng, StateGraph};
use monomino::{Block, Lane, Problem, Reference, Side};

/// How many random sets of following moves are tried for each probe: 20 of each length. Every
/// `check` waits for them, and what one probe misses gets another.
const TRIES: usize = 120;
/// The most following moves. Six can fill a row and push, and more would push the wrong tile out.
const LONGEST: usize = 6;

/// At most `most` probes. Each of the `endings` gets the following moves that tell its boards from
/// the most wrong ones. Then those that still have wrong boards left get another, and so on.
pub fn probes(
    graph: &StateGraph,
    endings: &[Vec<Block>],
    most: usize,
    rng: &mut SeededRng,
) -> Vec<Vec<Block>> {
    let boards = |ending: &Vec<Block>| {
        let right = Side::ALL.map(|side| graph.lanes()[graph.state_after(side, ending)]);
        let moved = moved_last(graph.problem, ending);
        let wrong = Side::ALL.map(|side| lookalikes(right[side], moved[side]));
        Boards { problem: graph.problem, right, wrong }
    };
    let mut open: Vec<(&Vec<Block>, Boards)> =
        endings.iter().map(|ending| (ending, boards(ending))).collect();
    let mut probes = Vec::new();
    while !open.is_empty() && probes.len() < most {
        open.truncate(most - probes.len());
        open.retain_mut(|(ending, boards)| {
            let tails =
                (0..TRIES).map(|at| (0..=at % LONGEST).map(|_| rng.pick(&Block::ALL)).collect());
            let tried = tails.map(|tail: Vec<Block>| (boards.hidden_by(&tail), tail));
            let best = tried.min_by_key(|(hidden, tail)| (hidden.count(), tail.len()));
            let Some((hidden, tail)) = best.filter(|(hidden, _)| hidden.count() < boards.count())
            else {
                return false;
            };
            probes.push([&ending[..], &tail].concat());
            *boards = hidden;
            boards.count() > 0
        });
    }
    probes
}

/// The lanes after an ending, and wrong ones that no probe has told from them yet.
struct Boards {
    problem: Problem,
    right: [Lane; 2],
    wrong: [Vec<Lane>; 2],
}

impl Boards {
    fn count(&self) -> usize {
        self.wrong.iter().map(Vec::len).sum()
    }

    /// Those that still give the right answer after `tail`.
    fn hidden_by(&self, tail: &[Block]) -> Self {
        let wrong = Side::ALL.map(|side| {
            let answer = |mut lane: Lane| {
                let mut score = 0;
                for block in tail {
                    let (next, points) = lane.step(self.problem, block.moves()[side]);
                    lane = next;
                    score += points;
                }
                (score, lane.tiles())
            };
            let expected = answer(self.right[side]);
            self.wrong[side].iter().copied().filter(|&lane| answer(lane) == expected).collect()
        });
        Self { wrong, ..*self }
    }
}

/// The cells of each packed lane whose tiles were put there in the last move.
fn moved_last(problem: Problem, blocks: &[Block]) -> [u32; 2] {
    let mut game = Reference::new(problem);
    let mut before = [Grid::default(); 2];
    for &block in blocks {
        before = parts(&game).1;
        game.play(block);
    }
    Side::ALL.map(|side| {
        let is_moved = |&((row, column), id): &(Cell, Id)| before[side].0[row][column] != id;
        let grid = parts(&game).1[side];
        let moved = grid.tiles().filter(is_moved);
        moved.map(|((row, column), _)| 1 << (WIDTH * (DEPTH - 1 - row) + column)).sum()
    })
}

/// The boards in which one tile has sunk too low, or one that `moved` is too high or lost its link.
fn lookalikes(lane: Lane, moved: u32) -> Vec<Lane> {
    let (cells, links) = (u32::from(lane.cells()), u32::from(lane.links()));
    let mut all = Vec::new();
    for tile in (0..16).map(|bit| 1 << bit).filter(|tile| cells & tile != 0) {
        let places = [(tile & moved) << 4, (tile & moved) << 8, tile >> 4];
        let free = places.into_iter().filter(|place| place & !cells & 0xFFFF != 0);
        let unlinked = links & !(tile | tile >> 1);
        all.extend(free.map(|place| internal::lane(cells ^ tile ^ place | unlinked << 16)));
        if links & tile & moved != 0 {
            all.push(internal::lane(lane.bits() ^ tile << 16));
        }
    }
    all
}
