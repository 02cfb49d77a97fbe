//! Short inputs that end on each class of move, in each lane.

use std::cmp::Reverse;
use std::mem;

use itertools::Itertools;
use monomino::internal::{StateGraph, Transition};
use monomino::{Block, Move, Side};

use super::classes::{Classes, Uncovered};

/// The width of the beam search in [`accompany`]: how many states of the other lane are kept after
/// each block. They multiply by up to four a block, and every `check` waits for this search.
const BEAM: usize = 300;

/// At most `most` inputs. Each is planned for one lane, and serves the other as well as it can.
pub fn endings(graph: &StateGraph, classes: &Classes, most: usize) -> Vec<Vec<Block>> {
    // Each class's nearest transitions, so that its ending is as short as can be. Of those that
    // are in all the same classes, one is enough.
    let mut members = vec![Vec::new(); classes.count];
    let mut kinds = 0;
    let mut depths = vec![usize::MAX; classes.count];
    let mut sizes = vec![0; classes.count];
    for transition in graph.transitions() {
        if classes.kind(transition) == kinds {
            kinds += 1;
            let depth = graph.path_through(transition).len();
            for class in classes.of(transition) {
                sizes[class] += 1;
                if depth <= depths[class] {
                    depths[class] = depth;
                    members[class].push(transition);
                }
            }
        }
    }
    // The rarest go first, as their endings meet common classes along the way.
    let mut order: Vec<usize> = (0..classes.count).collect();
    order.sort_by_key(|&class| (sizes[class], Reverse(members[class][0].from)));

    let mut uncovered = Uncovered::new(classes);
    let mut inputs = Vec::new();
    for (class, side) in order.into_iter().flat_map(|class| Side::ALL.map(|side| (class, side))) {
        if uncovered.has(side, class)
            && inputs.len() < most
            && let Some(&last) =
                members[class].iter().min_by_key(|&&last| Reverse(uncovered.gain(side, last)))
        {
            uncovered.meet(side, last);
            inputs.push(accompany(graph, side, &graph.path_through(last), &mut uncovered));
        }
    }
    inputs
}

/// A path to a state of the other lane.
#[derive(Clone, Copy)]
struct Step {
    /// Its place in the layer before.
    parent: usize,
    block: Block,
    transition: Transition,
}

/// Chooses blocks that are `moves` to the `lead` lane, and end the other on the most new classes.
fn accompany(graph: &StateGraph, lead: Side, moves: &[Move], left: &mut Uncovered) -> Vec<Block> {
    let other = lead.other();
    let mut layers: Vec<Vec<Step>> = Vec::new();
    let mut states = vec![0];
    let mut seen_at = vec![u8::MAX; graph.lanes().len()];
    for (depth, &mv) in moves.iter().enumerate() {
        let blocks = mv.blocks(lead).collect_vec();
        let mut layer = Vec::with_capacity(states.len() * blocks.len());
        for (parent, &from) in states.iter().enumerate() {
            for &block in &blocks {
                let transition = Transition { from, mv: block.moves()[other] };
                layer.push(Step { parent, block, transition });
            }
        }
        if depth + 1 == moves.len() {
            let gain = |step: &Step| Reverse(left.gain(other, step.transition));
            layer = Vec::from_iter(layer.into_iter().min_by_key(gain));
        } else {
            layer.retain(|step| {
                mem::replace(&mut seen_at[graph.after(step.transition)], depth as u8) != depth as u8
            });
            layer.truncate(BEAM);
        }
        states = layer.iter().map(|step| graph.after(step.transition)).collect();
        layers.push(layer);
    }
    left.meet(other, layers[moves.len() - 1][0].transition);
    let mut blocks = Vec::new();
    let mut at = 0;
    for layer in layers.iter().rev() {
        blocks.push(layer[at].block);
        at = layer[at].parent;
    }
    blocks.reverse();
    blocks
}
