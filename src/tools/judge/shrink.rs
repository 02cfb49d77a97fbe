//! Cuts a failing input down to a small one that fails in the same way.
//!
//! Each pass proposes smaller inputs in a fixed order, and the first that still fails wins, so
//! the result does not depend on how many run at once.

use std::io;
use std::time::{Duration, Instant};

use super::Stage;
use super::harness::{Harness, Trial};
use super::subject::tokens;
use crate::engine::automaton::{StateGraph, Transition};
use crate::model::{Block, Side};

/// The most pieces that an input is cut into. A failure that needs sheer length has no small
/// input, and this keeps it from using up the budget.
const MAX_PIECES: usize = 32;
/// The longest input in which every pair of blocks is tried for removal.
const MAX_FOR_PAIRS: usize = 16;
/// An input this short is not worth the runs that pairs take.
const SHORT: usize = 8;

/// Replaces `trial` by ever smaller ones. Returns false if the budget ran out first.
pub fn shrink(
    graph: &StateGraph,
    harness: &mut Harness,
    trial: &mut Trial,
    budget: Duration,
) -> io::Result<bool> {
    let start = Instant::now();
    loop {
        let blocks = &trial.blocks;
        let candidates: Vec<Vec<Block>> = (prefixes(blocks).chain(shortcuts(graph, blocks)))
            .chain(without_a_piece(blocks))
            .chain(without_a_pair(blocks))
            .filter(|candidate| (1..blocks.len()).contains(&candidate.len()))
            .collect();
        let stop = |other: &Trial| fails_alike(trial, other) || start.elapsed() > budget;
        match harness.first(Stage::Shrinking, &candidates, stop)? {
            None => return Ok(true),
            Some((_, smaller)) if fails_alike(trial, &smaller) => *trial = Trial::clone(&smaller),
            Some(_) => return Ok(false),
        }
    }
}

/// The same verdict, the same crash, and a wrong answer of two numbers only if that was one.
fn fails_alike(one: &Trial, other: &Trial) -> bool {
    let way = |trial: &Trial| (trial.verdict, tokens(&trial.run.stdout).count() == 2);
    way(one) == way(other) && (one.run.flooded || one.run.exit == other.run.exit)
}

/// The first few blocks, and then all but a half, a quarter, an eighth...
fn prefixes(blocks: &[Block]) -> impl Iterator<Item = Vec<Block>> {
    let len = blocks.len();
    let ends =
        (1..len.min(SHORT)).chain((1..usize::BITS).map(move |halvings| len - (len >> halvings)));
    ends.map(|end| blocks[..end].to_vec())
}

/// For each lane: a shortest way to where it was a few moves before the end, then those moves.
fn shortcuts(graph: &StateGraph, blocks: &[Block]) -> impl Iterator<Item = Vec<Block>> {
    let cuts = (1..=SHORT).filter_map(|kept| blocks.len().checked_sub(kept));
    cuts.flat_map(|cut| Side::ALL.map(|side| (cut, side))).map(|(cut, side)| {
        let last = Transition {
            from: graph.state_after(side, &blocks[..cut]),
            mv: blocks[cut].moves()[side],
        };
        let mut path: Vec<Block> =
            graph.path_through(last).iter().map(|mv| mv.block(side)).collect();
        path.pop();
        [&path, &blocks[cut..]].concat()
    })
}

/// The input less one of its halves, one of its quarters, and so on.
fn without_a_piece(blocks: &[Block]) -> impl Iterator<Item = Vec<Block>> {
    let mut sizes: Vec<usize> =
        (1..=MAX_PIECES.ilog2()).map(|halvings| blocks.len().div_ceil(1 << halvings)).collect();
    sizes.dedup();
    sizes.into_iter().filter(|&size| size > 0).flat_map(move |size| {
        let without =
            move |from: usize| [&blocks[..from], &blocks[blocks.len().min(from + size)..]].concat();
        (0..blocks.len()).step_by(size).map(without)
    })
}

/// Two blocks often cancel out, where neither can go alone.
fn without_a_pair(blocks: &[Block]) -> impl Iterator<Item = Vec<Block>> {
    let len = if (SHORT + 1..=MAX_FOR_PAIRS).contains(&blocks.len()) { blocks.len() } else { 0 };
    let pairs = (0..len).flat_map(|second| (0..second).map(move |first| (first, second)));
    pairs.map(|(first, second)| {
        [&blocks[..first], &blocks[first + 1..second], &blocks[second + 1..]].concat()
    })
}
