//! Short inputs that end on each class of move, in each lane.

use std::cmp::Reverse;

use super::classes::{Partition, Uncovered};
use crate::engine::automaton::{StateGraph, Transition};
use crate::model::{Block, Move, Side};

/// How many of a class's nearest transitions are weighed as its ending.
const CHOICES: usize = 200;
/// How many states of the other lane are kept after each block.
const BEAM: usize = 2000;

/// At most `most` inputs. Each is planned for one lane, and serves the other as well as it can.
pub fn endings(graph: &StateGraph, goals: &Partition, most: usize) -> Vec<Vec<Block>> {
    let mut members = vec![Vec::new(); goals.count];
    for transition in graph.transitions() {
        for &class in &goals.of[transition.index()] {
            if members[class].len() < CHOICES {
                members[class].push(transition);
            }
        }
    }
    // The rarest go first, as their endings meet common classes along the way.
    let mut classes: Vec<usize> = (0..goals.count).collect();
    classes.sort_by_key(|&class| (members[class].len(), Reverse(members[class][0].from)));

    let mut wanted = Uncovered::new(goals);
    let mut inputs = Vec::new();
    for (class, side) in classes.into_iter().flat_map(|class| Side::ALL.map(|side| (class, side))) {
        let best =
            members[class].iter().min_by_key(|last| Reverse(wanted.gain(side, last.index())));
        if let Some(&last) = best.filter(|_| wanted.has(side, class) && inputs.len() < most) {
            let moves = graph.path_through(last);
            wanted.meet(side, last.index());
            inputs.push(accompany(graph, side, &moves, &mut wanted));
        }
    }
    inputs
}

/// A way to a state of the other lane.
#[derive(Clone, Copy)]
struct Step {
    /// Its place in the layer before.
    parent: usize,
    block: Block,
    transition: Transition,
}

/// Chooses blocks that are `moves` to the `lead` lane, and end the other on the most it wants.
fn accompany(graph: &StateGraph, lead: Side, moves: &[Move], wanted: &mut Uncovered) -> Vec<Block> {
    let other = lead.other();
    let mut layers: Vec<Vec<Step>> = Vec::new();
    let mut states = vec![0];
    let mut seen_at = vec![usize::MAX; graph.lanes().len()];
    for (depth, &mv) in moves.iter().enumerate() {
        let blocks: Vec<Block> = mv.blocks(lead).collect();
        let steps = states.iter().enumerate().flat_map(|(parent, &from)| {
            blocks.iter().map(move |&block| Step {
                parent,
                block,
                transition: Transition { from, mv: block.moves()[other] },
            })
        });
        let layer: Vec<Step> = if depth + 1 == moves.len() {
            steps
                .min_by_key(|step| Reverse(wanted.gain(other, step.transition.index())))
                .into_iter()
                .collect()
        } else {
            let is_new = |step: &Step| {
                std::mem::replace(&mut seen_at[graph.after(step.transition)], depth) != depth
            };
            steps.filter(is_new).take(BEAM).collect()
        };
        states = layer.iter().map(|step| graph.after(step.transition)).collect();
        layers.push(layer);
    }
    wanted.meet(other, layers[moves.len() - 1][0].transition.index());
    let back = |at: &mut usize, layer: &Vec<Step>| {
        Some(layer[std::mem::replace(at, layer[*at].parent)].block)
    };
    let mut blocks: Vec<Block> = layers.iter().rev().scan(0, back).collect();
    blocks.reverse();
    blocks
}
