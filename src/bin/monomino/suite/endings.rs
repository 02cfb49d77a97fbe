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
    let (mut members, mut kinds) = (vec![Vec::new(); classes.count], 0);
    let (mut depths, mut sizes) = (vec![usize::MAX; classes.count], vec![0; classes.count]);
    for transition in graph.transitions() {
        if classes.kind(transition) == kinds {
            kinds += 1;
            let depth = graph.path_through(transition).len();
            for &class in classes.of(transition) {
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
    let mut seen_at = vec![usize::MAX; graph.lanes().len()];
    for (depth, &mv) in moves.iter().enumerate() {
        let step = |((parent, &from), block): ((usize, &usize), Block)| Step {
            parent,
            block,
            transition: Transition { from, mv: block.moves()[other] },
        };
        let steps =
            states.iter().enumerate().cartesian_product(mv.blocks(lead).collect_vec()).map(step);
        let is_new =
            |it: &Step| mem::replace(&mut seen_at[graph.after(it.transition)], depth) != depth;
        let layer = match depth + 1 == moves.len() {
            true => Vec::from_iter(steps.min_by_key(|it| Reverse(left.gain(other, it.transition)))),
            false => steps.filter(is_new).take(BEAM).collect(),
        };
        states = layer.iter().map(|step| graph.after(step.transition)).collect();
        layers.push(layer);
    }
    left.meet(other, layers[moves.len() - 1][0].transition);
    let back =
        |at: &mut usize, layer: &Vec<Step>| Some(layer[mem::replace(at, layer[*at].parent)].block);
    let mut blocks: Vec<Block> = layers.iter().rev().scan(0, back).collect();
    blocks.reverse();
    blocks
}
