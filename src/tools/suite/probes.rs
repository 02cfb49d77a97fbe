//! Endings with following moves, which turn a wrong board into a wrong answer.

use std::collections::HashMap;

use crate::engine::automaton::{StateGraph, Transition};
use crate::generate::rng::SeededRng;
use crate::model::{Block, Side};

/// How many sets of following moves are tried for each ending.
const TRIES: usize = 48;
/// The most following moves.
const LONGEST: usize = 5;

/// Each of the `endings`, with the following moves that tell its boards from the most others.
pub fn probes(graph: &StateGraph, endings: &[Vec<Block>], rng: &mut SeededRng) -> Vec<Vec<Block>> {
    let mut by_cells: HashMap<u16, Vec<usize>> = HashMap::new();
    for (state, lane) in graph.lanes().iter().enumerate() {
        by_cells.entry(lane.cells()).or_default().push(state);
    }
    let probe = |ending: &Vec<Block>| {
        let right = Side::ALL.map(|side| graph.state_after(side, ending));
        let wrong = right.map(|state| lookalikes(graph, &by_cells, state));
        let exposed = |tail: &Vec<Block>| -> usize {
            let in_lane = |side: Side| {
                let expected = answer(graph, right[side], side, tail);
                wrong[side]
                    .iter()
                    .filter(|&&state| answer(graph, state, side, tail) != expected)
                    .count()
            };
            Side::ALL.into_iter().map(in_lane).sum()
        };
        let tails =
            (0..TRIES).map(|at| (0..=at % LONGEST).map(|_| rng.pick(&Block::ALL)).collect());
        [ending.clone(), tails.max_by_key(exposed).unwrap_or_default()].concat()
    };
    endings.iter().map(probe).collect()
}

/// The states with as many tiles as `state`, in which at most one tile is somewhere else.
fn lookalikes(graph: &StateGraph, by_cells: &HashMap<u16, Vec<usize>>, state: usize) -> Vec<usize> {
    let cells = graph.lanes()[state].cells();
    let swaps = (0..16).flat_map(|high| (0..high).map(move |low| cells ^ (1 << high | 1 << low)));
    let masks = swaps.filter(|mask| mask.count_ones() == cells.count_ones()).chain([cells]);
    masks.filter_map(|mask| by_cells.get(&mask)).flatten().copied().collect()
}

/// What one lane adds to the answer if `tail` is played from `state`.
fn answer(graph: &StateGraph, state: usize, side: Side, tail: &[Block]) -> (u32, u32) {
    let (end, score) = tail.iter().fold((state, 0), |(from, score), block| {
        let transition = Transition { from, mv: block.moves()[side] };
        (graph.after(transition), score + graph.points(transition))
    });
    (score, graph.lanes()[end].tiles())
}
