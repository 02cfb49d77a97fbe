//! Tells a slow program from an endless loop, by timing ever longer prefixes of an input.

use std::sync::Arc;
use std::time::Duration;
use std::{io, iter};

use super::harness::{Harness, Trial};
use super::policy::Limit;
use super::verdict::Verdict;

/// How the time of a program that is too slow grows with its input.
#[derive(Clone, Debug)]
pub struct Growth {
    /// The blocks and the time of the longest three prefixes that it finished. Each is twice as
    /// long as the one before.
    pub times: [(usize, Duration); 3],
    /// How many times longer it takes for twice the blocks, start-up aside.
    pub factor: f64,
}

/// What the time does as the input grows.
pub enum Pace {
    /// It climbs steadily up to the limit.
    Climbs(Growth),
    /// It leaps, so this is an endless loop. Any run that ends does so within this limit.
    Leaps(Limit),
}

/// Cuts a runaway `trial` to the shortest prefix that is one too, of a half, a quarter and so on.
pub fn measure(harness: &Harness, trial: &mut Arc<Trial>) -> io::Result<Pace> {
    let limit = harness.options().time_limit;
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
    // If it fails on its first block, another input still tells how long a run should take.
    if finished.is_empty() {
        let others =
            harness.trials().filter(|other| !other.verdict.is_runaway() && !other.run.is_warm);
        finished.extend(others.min_by_key(|other| &other.blocks).cloned().map(Arc::new));
    }
    let time = |trial: &Arc<Trial>| trial.run.usage.charged;
    let Some(start_up) = finished.iter().map(time).min() else {
        return Ok(Pace::Leaps(Limit::Real));
    };
    // A steady climb: the longest prefix took long enough to be timed (a tenth of the limit), no
    // more than the fourth power of the length explains the last doubling (16 times), and one more
    // doubling at that rate comes near the limit.
    if let Some(last) = finished.last_chunk::<3>()
        && trial.verdict == Verdict::TLE
        && let [_, half, whole] = last.each_ref().map(|trial| time(trial) - start_up)
        && whole > limit / 10
        && half > whole / 16
        && let factor = whole.div_duration_f64(half)
        && time(&last[2]) + whole.mul_f64(factor) > limit.mul_f64(0.8)
    {
        let times = last.each_ref().map(|trial| (trial.blocks.len(), time(trial)));
        return Ok(Pace::Climbs(Growth { times, factor }));
    }
    let slowest = finished.iter().max_by_key(|trial| time(trial));
    Ok(Pace::Leaps(slowest.map_or(Limit::Real, |trial| Limit::for_runs_like(trial))))
}
