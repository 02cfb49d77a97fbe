//! Endless fresh inputs: mostly short, steered towards transitions that no input has taken yet,
//! and ending on a move that takes tiles away.

use monomino::internal::{SeededRng, StateGraph, Transition};
use monomino::{Block, Move, Side};

use super::classes::{Classes, Uncovered};
use super::tour::{Draft, Tour};

/// One input in this many is long, for the faults that need a history.
const LONG_ONE_IN: usize = 32;
/// The most steered blocks in a short input, and in a long one. A lane forgets a wrong board within
/// about 24 blocks, and ids that are kept in a byte repeat several times within 1,000.
const STEERED: [usize; 2] = [24, 1000];

/// The inputs of one seed.
pub struct Fuzzer<'a> {
    graph: &'a StateGraph,
    transitions: &'a Classes,
    tour: Tour<'a>,
    rng: SeededRng,
}

impl<'a> Fuzzer<'a> {
    /// A fuzzer that first heads for what `taken` lacks.
    pub fn new(taken: &Coverage<'a>, seed: u64) -> Self {
        let Coverage { graph, transitions, .. } = *taken;
        let mut tour = Tour::new(graph, transitions);
        tour.uncovered = taken.uncovered.clone();
        Self { graph, transitions, tour, rng: SeededRng::new(seed) }
    }

    /// The next input.
    pub fn input(&mut self) -> Vec<Block> {
        let Self { graph, transitions, tour, rng } = self;
        let lead = tour.lead().unwrap_or_else(|| {
            *tour = Tour::new(graph, transitions);
            Side::Green
        });
        // The shortest path to a random new transition, and then more new ones near it.
        let start = rng.below(transitions.count);
        let mut indices = (start..transitions.count).chain(0..start);
        let index = indices.find(|&index| tour.uncovered.has(lead, index)).unwrap_or(start);
        let (from, mv) = (index / Move::ALL.len(), Move::ALL[index % Move::ALL.len()]);
        let mut draft = Draft::default();
        for mv in graph.path_through(Transition { from, mv }) {
            tour.play(&mut draft, lead, mv, rng);
        }
        let most = STEERED[usize::from(rng.below(LONG_ONE_IN) == 0)];
        let len = draft.blocks.len() + rng.below(most);
        tour.steer(&mut draft, len, rng);

        // A move that takes tiles away, by a clear or a push, is what shows a wrong board.
        let from = draft.states[lead];
        let tiles = |state: usize| graph.lanes()[state].tiles();
        let is_telling = |&mv: &Move| tiles(graph.after(Transition { from, mv })) <= tiles(from);
        let telling: Vec<Move> = Move::ALL.into_iter().filter(is_telling).collect();
        if !telling.is_empty() {
            tour.play(&mut draft, lead, rng.pick(&telling), rng);
        }
        draft.blocks
    }
}

/// The transitions that some inputs have taken, in each lane.
pub struct Coverage<'a> {
    graph: &'a StateGraph,
    transitions: &'a Classes,
    uncovered: Uncovered<'a>,
}

impl<'a> Coverage<'a> {
    /// None yet, of the classes [by transition](Classes::by_transition).
    pub fn new(graph: &'a StateGraph, transitions: &'a Classes) -> Self {
        Self { graph, transitions, uncovered: Uncovered::new(transitions) }
    }

    /// Counts an input that was run.
    pub fn add(&mut self, blocks: &[Block]) {
        for side in Side::ALL {
            self.graph.path(0, side, blocks).for_each(|at| self.uncovered.meet(side, at));
        }
    }

    /// The share taken, from 0 to 1, over both lanes.
    pub fn share(&self) -> f64 {
        1.0 - self.uncovered.left.iter().sum::<usize>() as f64 / (2 * self.transitions.count) as f64
    }
}
