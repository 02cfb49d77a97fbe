//! Endless fresh inputs: mostly short, steered towards transitions that no input has taken yet,
//! and ending on a move that takes tiles away.

use monomino::internal::{SeededRng, Transition};
use monomino::{Block, Move, Side};

use super::tour::{Draft, Tour};

/// One input in this many is long, for the faults that need a history.
const LONG_ONE_IN: usize = 32;
/// The most steered blocks in a short input, and in a long one. A lane forgets a wrong board within
/// about 24 blocks, and ids that are kept in a byte repeat several times within 1,000.
const STEERED: [usize; 2] = [24, 1000];

/// The inputs of one seed.
pub struct Fuzzer<'a> {
    tour: Tour<'a>,
    rng: SeededRng,
}

impl<'a> Fuzzer<'a> {
    /// A fuzzer that first heads for what a `tour` [by transition](super::Classes::by_transition) lacks.
    pub fn new(tour: Tour<'a>, seed: u64) -> Self {
        Self { tour, rng: SeededRng::new(seed) }
    }

    /// The next input.
    pub fn input(&mut self) -> Vec<Block> {
        let Self { tour, rng } = self;
        let graph = tour.graph;
        let transitions = tour.uncovered.classes;
        let lead = tour.lead().unwrap_or_else(|| {
            *tour = Tour::new(graph, transitions);
            Side::Green
        });
        // The shortest path to a random new transition, and then more new ones near it.
        let start = rng.below(transitions.count);
        let mut indices = (start..transitions.count).chain(0..start);
        let index = indices.find(|&index| tour.uncovered.has(lead, index)).unwrap_or(start);
        let from = index / Move::ALL.len();
        let mv = Move::ALL[index % Move::ALL.len()];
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
