//! Tells a slow program from an endless loop, by timing ever longer prefixes of an input.

use std::io;
use std::iter;
use std::sync::Arc;
use std::time::Duration;

use super::harness::{Harness, Trial};
use super::subject::{Delivery, Verdict};
use crate::model::Block;

/// How the time of a program that is too slow grows with its input.
#[derive(Clone, Debug)]
pub struct Growth {
    /// The blocks and the time of the longest three prefixes that it finished. Each is twice as
    /// long as the one before.
    pub times: [(usize, Duration); 3],
    /// How many times longer it takes for twice the blocks, start-up aside.
    pub factor: f64,
}

/// Cuts a runaway `trial` to the shortest prefix that is one too, of a half, a quarter and so on.
/// If the time climbs steadily up to that, says how. If it leaps, this is an endless loop, and the
/// harness is hurried.
pub fn measure(
    harness: &mut Harness,
    trial: &mut Arc<Trial>,
    limit: Duration,
) -> io::Result<Option<Growth>> {
    let halves = iter::successors(Some(trial.blocks.len() / 2), |len| Some(len / 2));
    let lens: Vec<usize> = halves.take_while(|&len| len > 0).collect();
    let mut finished: Vec<Arc<Trial>> = Vec::new();
    for &len in lens.iter().rev() {
        let prefix = harness.try_afresh(&trial.blocks[..len])?;
        if prefix.verdict.is_runaway() {
            *trial = prefix;
            break;
        }
        finished.push(prefix);
    }
    // If it fails on its first block, another may still tell how long a run should take.
    let smallest = &Block::ALL[..1];
    if finished.is_empty() && trial.blocks != smallest {
        let other = harness.deliver(smallest, Delivery::Judge)?;
        finished.extend(Some(other).filter(|other| !other.verdict.is_runaway()));
    }
    let time = |trial: &Arc<Trial>| trial.run.usage.charged;
    let Some(start_up) = finished.iter().map(time).min() else { return Ok(None) };
    if let Some(last) = finished.last_chunk::<3>()
        && trial.verdict == Verdict::TimeLimit
        && let [_, half, whole] = last.each_ref().map(|trial| time(trial) - start_up)
        && whole > limit / 10
        && half > whole / 16
        && let factor = whole.div_duration_f64(half)
        && time(&last[2]) + whole.mul_f64(factor) > limit.mul_f64(0.8)
    {
        let times = last.each_ref().map(|trial| (trial.blocks.len(), time(trial)));
        return Ok(Some(Growth { times, factor }));
    }
    finished.iter().max_by_key(|trial| time(trial)).inspect(|slowest| harness.hurry(slowest));
    Ok(None)
}
