//! Cuts a failing input down to a small one that fails in the same way.
//!
//! Each pass proposes smaller inputs in a fixed order, and the first that still fails wins, so
//! the result does not depend on how many run at once.

use std::collections::BTreeSet;
use std::io::Result;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use monomino::internal::{StateGraph, Transition};
use monomino::{Block, Move, Side};

use super::Stage;
use super::harness::{Effort, Harness, Trial};
use super::policy::is_past;
use super::verdict::tokens;
use crate::suite::conditions::Account;
use crate::suite::repeated_ids;

/// A failure that needs sheer length has no small input, and this ends the search for one.
const BUDGET: Effort = Effort { work: 400_000, stopped: Duration::from_secs(6) };
/// The most pieces that an input is cut into. Each is a run, and a long input that no 32nd can
/// be cut from is long for a reason.
const MAX_PIECES: usize = 32;
/// The longest input in which every prefix is tried, and every pair of blocks is removed.
/// That is 120 pairs, and they grow with the square of the length.
const MAX_EXHAUSTIVE: usize = 16;
/// An input this short is not worth the runs that pairs take.
const SHORT: usize = 8;
/// How many blocks at the end are kept, when the rest is replaced. Most faults show within a few
/// blocks of their cause, so the steps are finest there.
const KEPT: [usize; 12] = [1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 40, 64];

/// How shrinking ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrunk {
    /// No smaller input that it proposes fails, or none of the likely ones.
    Fully,
    /// Its budget ran out first.
    OutOfWork,
    /// The time that the user allowed ran out first.
    OutOfTime,
}

/// Replaces `trial` by ever smaller ones.
pub fn shrink(harness: &mut Harness, trial: &mut Arc<Trial>) -> Result<Shrunk> {
    let deadline = harness.options().shrink_time.map(|time| Instant::now() + time);
    let is_late = || is_past(deadline);
    loop {
        cut_off_the_end(harness, trial, deadline)?;
        let graph = harness.graph();
        let blocks = &trial.blocks;
        let is_smaller = |candidate: &Vec<Block>| (1..blocks.len()).contains(&candidate.len());
        let likely = shortcuts(graph, blocks).chain(id_inputs(graph, blocks));
        let mut candidates = likely.filter(is_smaller).sorted_by_key(Vec::len).collect_vec();
        // A failure of ids stays long, so the budget always ends among the deletions that follow.
        let likely = candidates.len();
        let deletions = without_a_piece(blocks).chain(without_a_pair(blocks));
        candidates.extend(deletions.chain(quicker_endings(blocks)).filter(is_smaller));
        let is_over = |effort: Effort| effort.exceeds(BUDGET) || is_late();
        let cut_short = || if is_late() { Shrunk::OutOfTime } else { Shrunk::OutOfWork };
        if is_over(harness.effort()) {
            return Ok(cut_short());
        }
        let stop = |other: &Arc<Trial>, effort| fails_alike(trial, other) || is_over(effort);
        match harness.first(Stage::Shrinking, &candidates, stop)? {
            Some((_, smaller)) if fails_alike(trial, &smaller) => *trial = smaller,
            Some((at, _)) if at < likely || is_late() => return Ok(cut_short()),
            _ => return Ok(Shrunk::Fully),
        }
    }
}

/// The same verdict, the same crash, and a wrong answer of two numbers only if that was one.
/// An endless loop may meet any of the limits first.
pub fn fails_alike(one: &Trial, other: &Trial) -> bool {
    let way =
        |trial: &Trial| (trial.verdict, trial.run.exit, tokens(&trial.run.stdout).count() == 2);
    one.verdict.is_runaway() && other.verdict.is_runaway() || way(one) == way(other)
}

/// Ends the input at a block where it starts to fail. In a short input, that is the first such.
fn cut_off_the_end(
    harness: &mut Harness,
    trial: &mut Arc<Trial>,
    by: Option<Instant>,
) -> Result<()> {
    // Most inputs come here already cut, so one block less is the first try.
    let mut passes = 0;
    let mut end = trial.blocks.len().saturating_sub(1);
    while trial.blocks.len() > passes + 1
        && harness.effort().stopped < BUDGET.stopped
        && !is_past(by)
    {
        let ends = if trial.blocks.len() <= MAX_EXHAUSTIVE { 1 } else { end }..=end;
        let prefixes: Vec<Vec<Block>> = ends.map(|end| trial.blocks[..end].to_vec()).collect();
        match harness.first(Stage::Shrinking, &prefixes, |other, _| fails_alike(trial, other))? {
            Some((_, shorter)) => *trial = shorter,
            None => passes = end,
        }
        end = match trial.blocks.len() {
            len if len <= MAX_EXHAUSTIVE => len - 1,
            len => passes.midpoint(len),
        };
    }
    Ok(())
}

/// The last few blocks: after a shortest path to where either lane was before them, or alone,
/// since a lane soon forgets its past.
fn shortcuts(graph: &StateGraph, blocks: &[Block]) -> impl Iterator<Item = Vec<Block>> {
    let cuts = KEPT.into_iter().filter_map(|kept| blocks.len().checked_sub(kept));
    cuts.flat_map(|cut| {
        let [green, blue] = Side::ALL.map(|side| {
            let from = graph.state_after(side, &blocks[..cut]);
            let path = graph.path_through(Transition { from, mv: blocks[cut].moves()[side] });
            path[..path.len() - 1].iter().map(|mv| mv.block(side)).collect()
        });
        [green, blue, Vec::new()].map(|start: Vec<Block>| [&start, &blocks[cut..]].concat())
    })
}

/// Deleting blocks changes their ids. So if two neighbours might share one, the suite's short
/// input is tried for each period that would explain it.
fn id_inputs(graph: &StateGraph, blocks: &[Block]) -> impl Iterator<Item = Vec<Block>> {
    Side::ALL.into_iter().flat_map(|side| {
        // The input ends where it starts to fail, so only its last moves can be to blame.
        let gaps = Account::new(graph.problem, side, blocks).gaps.into_iter();
        let recent = gaps.filter(|&(_, at)| at + MAX_EXHAUSTIVE >= blocks.len());
        let periods: BTreeSet<u64> = recent.flat_map(|((gap, _), _)| divisors(gap)).collect();
        periods.into_iter().map(move |period| repeated_ids::input(side, period as usize))
    })
}

/// The divisors of a number, except 1.
pub fn divisors(number: u64) -> impl Iterator<Item = u64> {
    (2..=number).filter(move |&divisor| number.is_multiple_of(divisor))
}

/// The input less one of its halves, one of its quarters, and so on.
fn without_a_piece(blocks: &[Block]) -> impl Iterator<Item = Vec<Block>> {
    let sizes = (1..=MAX_PIECES.ilog2()).map(|halvings| blocks.len().div_ceil(1 << halvings));
    sizes.dedup().filter(|&size| size > 0).flat_map(move |size| {
        let without = move |at: usize| [&blocks[..at], &blocks[blocks.len().min(at + size)..]];
        (0..blocks.len()).step_by(size).map(move |at| without(at).concat())
    })
}

/// One block in place of the last two, as another move may show a wrong board sooner.
fn quicker_endings(blocks: &[Block]) -> impl Iterator<Item = Vec<Block>> {
    let start = blocks.split_last_chunk::<2>().filter(|_| blocks.len() <= MAX_EXHAUSTIVE);
    let lasts = Side::ALL.into_iter().flat_map(|side| Move::ALL.map(|mv| mv.block(side)));
    start.into_iter().cartesian_product(lasts).map(|((start, _), last)| [start, &[last]].concat())
}

/// Two blocks often cancel out, where neither can go alone.
fn without_a_pair(blocks: &[Block]) -> impl Iterator<Item = Vec<Block>> {
    let len = if (SHORT + 1..=MAX_EXHAUSTIVE).contains(&blocks.len()) { blocks.len() } else { 0 };
    let pairs = (0..len).flat_map(|second| (0..second).map(move |first| (first, second)));
    pairs.map(|(a, b)| [&blocks[..a], &blocks[a + 1..b], &blocks[b + 1..]].concat())
}
