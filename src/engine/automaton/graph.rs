//! Every state that a lane can reach, found by playing the packed lane.

use std::collections::HashMap;

use crate::engine::lane::Lane;
use crate::model::{Move, Problem};

/// Where a move leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Edge {
    /// The next state.
    pub to: usize,
    /// The points scored on the way.
    pub points: u32,
}

/// The states, numbered breadth first from the empty lane, which is 0.
pub struct Graph {
    /// The lane of each state.
    pub lanes: Vec<Lane>,
    /// The edges of each state, by [`Move::index`].
    pub edges: Vec<[Edge; Move::COUNT]>,
}

impl Graph {
    /// Plays every move from every state.
    pub fn explore(problem: Problem) -> Self {
        let mut lanes = vec![Lane::EMPTY];
        let mut numbers = HashMap::from([(Lane::EMPTY, 0)]);
        let mut edges = Vec::new();
        while let Some(&lane) = lanes.get(edges.len()) {
            let mut row = [Edge::default(); Move::COUNT];
            for mv in Move::all() {
                let (next, points) = lane.step(problem, mv);
                let to = *numbers.entry(next).or_insert_with(|| {
                    lanes.push(next);
                    lanes.len() - 1
                });
                row[mv.index()] = Edge { to, points };
            }
            edges.push(row);
        }
        Self { lanes, edges }
    }
}
