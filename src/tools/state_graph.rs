//! The graph of a lane, with a shortest way to each state.

use std::iter;

use crate::engine::automaton::Graph;
use crate::engine::lane::Lane;
use crate::model::{Move, Problem};

/// A move from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    /// The state. The empty lane is 0, and no state is nearer to it than an earlier one.
    pub from: usize,
    /// The move.
    pub mv: Move,
}

impl Transition {
    /// Its place in [`StateGraph::transitions`].
    pub fn index(self) -> usize {
        self.from * Move::COUNT + self.mv.index()
    }
}

/// For planning inputs.
pub struct StateGraph {
    /// The rules.
    pub problem: Problem,
    graph: Graph,
    /// The last step of a shortest way to each state but the first.
    arrivals: Vec<Option<Transition>>,
}

impl StateGraph {
    /// Explores the problem's lane.
    pub fn new(problem: Problem) -> Self {
        let graph = Graph::explore(problem);
        let mut graph = Self { problem, graph, arrivals: Vec::new() };
        let mut arrivals = vec![None; graph.lanes().len()];
        for transition in graph.transitions() {
            arrivals[graph.after(transition)].get_or_insert(transition);
        }
        arrivals[0] = None;
        graph.arrivals = arrivals;
        graph
    }

    /// The lane of each state.
    pub fn lanes(&self) -> &[Lane] {
        &self.graph.lanes
    }

    /// Every transition, the nearest to the empty lane first.
    pub fn transitions(&self) -> impl Iterator<Item = Transition> + use<> {
        (0..self.lanes().len()).flat_map(|from| Move::all().map(move |mv| Transition { from, mv }))
    }

    /// The state that a transition leads to.
    pub fn after(&self, transition: Transition) -> usize {
        self.graph.edges[transition.from][transition.mv.index()].to
    }

    /// The points that a transition scores.
    pub fn points(&self, transition: Transition) -> u32 {
        self.graph.edges[transition.from][transition.mv.index()].points
    }

    /// The state that `moves` lead to from the empty lane.
    pub fn reached_by(&self, moves: impl Iterator<Item = Move>) -> usize {
        moves.fold(0, |from, mv| self.after(Transition { from, mv }))
    }

    /// The fewest moves from the empty lane to `state`.
    pub fn path_to(&self, state: usize) -> Vec<Move> {
        let steps = iter::successors(self.arrivals[state], |step| self.arrivals[step.from]);
        let mut moves: Vec<Move> = steps.map(|step| step.mv).collect();
        moves.reverse();
        moves
    }
}
