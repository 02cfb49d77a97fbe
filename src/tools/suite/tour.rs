//! Long inputs that steer both lanes through every class of move.

use super::classes::{Partition, Uncovered};
use crate::engine::automaton::{StateGraph, Transition};
use crate::generate::rng::SeededRng;
use crate::model::{Block, JUDGE_MAX_BLOCKS, Move, Side};

/// At most `most` inputs. The lane with more left to see leads, and heads for the nearest class
/// that it wants; the other takes what it can on the way.
pub fn tour(
    graph: &StateGraph,
    goals: &Partition,
    most: usize,
    rng: &mut SeededRng,
) -> Vec<Vec<Block>> {
    let mut wanted = Uncovered::new(goals);
    let mut searches = Side::ALL.map(|_| Search::new(graph));
    let mut inputs = Vec::new();
    while wanted.left != [0, 0] && inputs.len() < most {
        let (mut blocks, mut states) = (Vec::new(), [0, 0]);
        while wanted.left != [0, 0] && blocks.len() < JUDGE_MAX_BLOCKS {
            let lead = if wanted.left[Side::Green] >= wanted.left[Side::Blue] {
                Side::Green
            } else {
                Side::Blue
            };
            let Some(route) = searches[lead]
                .nearest(states[lead], |transition| wanted.gain(lead, transition.index()) > 0)
            else {
                break;
            };
            for mv in route.into_iter().take(JUDGE_MAX_BLOCKS - blocks.len()) {
                let transition = |block: Block, side: Side| Transition {
                    from: states[side],
                    mv: block.moves()[side],
                };
                let mut choices: Vec<Block> = mv.blocks(lead).collect();
                rng.shuffle(&mut choices);
                let is_useful = |&block: &Block| {
                    wanted.gain(lead.other(), transition(block, lead.other()).index()) > 0
                };
                let block = choices.iter().copied().find(is_useful).unwrap_or(choices[0]);
                states = Side::ALL.map(|side| {
                    wanted.meet(side, transition(block, side).index());
                    graph.after(transition(block, side))
                });
                blocks.push(block);
            }
        }
        inputs.push(blocks);
    }
    inputs
}

/// A search by ever greater depths, which learns from its failures, as it runs very many times.
struct Search<'a> {
    graph: &'a StateGraph,
    /// No route from each state is this short. Less and less is wanted, so that stays true.
    too_few: Vec<u8>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a StateGraph) -> Self {
        Self { graph, too_few: vec![0; graph.lanes().len()] }
    }

    /// The fewest moves from `start` that end with a wanted transition.
    fn nearest(
        &mut self,
        start: usize,
        is_wanted: impl Fn(Transition) -> bool,
    ) -> Option<Vec<Move>> {
        let mut route = (1..=u8::MAX).find_map(|most| self.backwards(start, most, &is_wanted))?;
        route.reverse();
        Some(route)
    }

    /// Such a route of at most `most` moves, the last one first.
    fn backwards(
        &mut self,
        from: usize,
        most: u8,
        is_wanted: &impl Fn(Transition) -> bool,
    ) -> Option<Vec<Move>> {
        if most <= self.too_few[from] {
            return None;
        }
        for transition in Move::ALL.into_iter().map(|mv| Transition { from, mv }) {
            let rest = match is_wanted(transition) {
                true => Some(Vec::new()),
                false => self.backwards(self.graph.after(transition), most - 1, is_wanted),
            };
            if let Some(mut route) = rest {
                route.push(transition.mv);
                return Some(route);
            }
        }
        self.too_few[from] = most;
        None
    }
}
