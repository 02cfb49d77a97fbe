//! The state graph: every state that a lane can reach, found by playing the packed lane.

use std::collections::HashMap;
use std::iter;

use crate::engine::lane::Lane;
use crate::model::{Move, Problem};

/// A move from a state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Transition {
    /// The state. The empty lane is 0, and no state is nearer to it than an earlier one.
    pub from: usize,
    /// The move.
    pub mv: Move,
}

impl Transition {
    /// Its place in [`StateGraph::transitions`].
    pub fn index(self) -> usize {
        self.from * Move::ALL.len() + self.mv.index()
    }
}

/// The states, numbered breadth first, and where each move leads from each.
pub struct StateGraph {
    /// The rules.
    pub problem: Problem,
    lanes: Vec<Lane>,
    /// The next state and the points, by [`Transition::index`].
    edges: Vec<(u16, u8)>,
    /// The last step of a shortest path to each state but the first.
    arrivals: Vec<Option<Transition>>,
}

impl StateGraph {
    /// Plays every move from every state.
    pub fn new(problem: Problem) -> Self {
        let mut lanes = vec![Lane::EMPTY];
        let mut edges = Vec::new();
        let mut arrivals = vec![None];
        let mut numbers = HashMap::from([(Lane::EMPTY, 0)]);
        for from in 0.. {
            let Some(&lane) = lanes.get(from) else { break };
            for mv in Move::ALL {
                let (next, points) = lane.step(problem, mv);
                let to = *numbers.entry(next).or_insert_with(|| {
                    lanes.push(next);
                    arrivals.push(Some(Transition { from, mv }));
                    u16::try_from(lanes.len() - 1).expect("a lane has few states")
                });
                edges.push((to, points as u8));
            }
        }
        Self { problem, lanes, edges, arrivals }
    }

    /// The lane of each state.
    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// Every transition, the nearest to the empty lane first.
    pub fn transitions(&self) -> impl Iterator<Item = Transition> + use<> {
        (0..self.lanes.len()).flat_map(|from| Move::ALL.map(|mv| Transition { from, mv }))
    }

    /// The state that a transition leads to.
    pub fn after(&self, transition: Transition) -> usize {
        self.edges[transition.index()].0.into()
    }

    /// The points that a transition scores.
    pub fn points(&self, transition: Transition) -> u32 {
        self.edges[transition.index()].1.into()
    }

    /// The fewest moves from the empty lane that end with `last`.
    pub fn path_through(&self, last: Transition) -> Vec<Move> {
        let steps = iter::successors(Some(last), |step| self.arrivals[step.from]);
        let mut moves: Vec<Move> = steps.map(|step| step.mv).collect();
        moves.reverse();
        moves
    }
}
