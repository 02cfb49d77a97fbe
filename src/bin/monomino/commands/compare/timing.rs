//! Times programs against each other. Every run's answer is checked.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;
use monomino::Answer;

use crate::judge::Verdict;
use crate::runner::process::{Run, Usage};
use crate::runner::program::Program;

/// With fewer runs of each, [`differ`] cannot reach its 1% level, however far apart they are.
pub const MIN_RUNS_TO_TELL: usize = 6;

/// An input to time programs on.
#[derive(Clone)]
pub struct Workload {
    /// Where it is.
    pub path: PathBuf,
    /// The blocks in it.
    pub blocks: u64,
    /// Its answer.
    pub answer: Answer,
}

/// A program's timed runs.
#[derive(Default)]
pub struct Timings {
    /// On the input.
    full: Vec<Usage>,
    /// On one block, which is all start-up.
    start_up: Vec<Usage>,
    /// The run that ended them, if one got a verdict other than AC, and its input.
    pub failure: Option<(Run, Workload)>,
}

/// Runs each program on the full input and on one block, once to warm up and then `runs` times.
/// The programs take turns, so that drift in the machine's speed falls on all alike.
pub fn time_in_turns(
    programs: &[&Program],
    workloads: &[Workload; 2],
    runs: usize,
    limit: Duration,
    progress: impl Fn(usize, usize),
) -> io::Result<Vec<Timings>> {
    let mut results: Vec<Timings> = programs.iter().map(|_| Timings::default()).collect();
    for round in 0..=runs {
        for turn in 0..programs.len() {
            progress(round * programs.len() + turn, (runs + 1) * programs.len());
            // The order turns too, as a run is affected by the one before it.
            let at = (round + turn) % programs.len();
            let Timings { full, start_up, failure } = &mut results[at];
            for (usages, workload) in [full, start_up].into_iter().zip(workloads) {
                if failure.is_some() {
                    break;
                }
                let run = programs[at].run(&workload.path, limit)?;
                if Verdict::of(&run, workload.answer) != Verdict::AC {
                    *failure = Some((run, workload.clone()));
                } else if round > 0 {
                    usages.push(run.usage);
                }
            }
        }
    }
    Ok(results)
}

/// The figures are for a program that did not fail.
impl Timings {
    /// The median wall time, in seconds.
    pub fn median(&self) -> f64 {
        quantile(&walls(&self.full), 0.5)
    }

    /// The lower and the upper quartile of wall time, in seconds.
    pub fn quartiles(&self) -> [f64; 2] {
        [0.25, 0.75].map(|share| quantile(&walls(&self.full), share))
    }

    /// Half the distance between those.
    pub fn spread(&self) -> f64 {
        let [lower, upper] = self.quartiles();
        (upper - lower) / 2.0
    }

    /// Each wall time, in seconds and in the order of the runs.
    pub fn samples(&self) -> Vec<f64> {
        self.full.iter().map(|usage| usage.wall.as_secs_f64()).collect()
    }

    /// The median CPU time, in seconds, where that is measured.
    pub fn cpu(&self) -> Option<f64> {
        let times = sorted(self.full.iter().filter_map(|usage| usage.cpu));
        (!times.is_empty()).then(|| quantile(&times, 0.5))
    }

    /// The most resident memory in any run, where that is measured.
    pub fn peak_bytes(&self) -> Option<u64> {
        self.full.iter().filter_map(|usage| usage.peak_bytes).max()
    }

    /// The median wall time on one block, in seconds.
    pub fn start_up(&self) -> f64 {
        quantile(&walls(&self.start_up), 0.5)
    }

    /// Whether over half of the time goes on starting.
    pub fn is_mostly_start_up(&self) -> bool {
        2.0 * self.start_up() > self.median()
    }

    /// The seconds that each further block takes, unless that is lost in the noise of start-up.
    pub fn per_block(&self, blocks: u64) -> Option<f64> {
        let extra = self.median() - self.start_up();
        (blocks > 1 && extra > 0.0 && differ(&walls(&self.full), &walls(&self.start_up)))
            .then(|| extra / (blocks - 1) as f64)
    }

    /// Whether most of the time was spent waiting for a CPU, where that is measured.
    pub fn was_kept_waiting(&self) -> bool {
        /// Starting and reaping a process takes about this long, which is not counted as its own.
        const OVERHEAD: f64 = 0.002;
        let own = quantile(&sorted(self.full.iter().map(|usage| usage.charged)), 0.5);
        self.median() > 2.0 * (own + OVERHEAD)
    }

    /// Whether chance alone could well explain the gap between these times and `other`'s.
    /// With too few runs, no gap would pass the test, so there is no telling.
    pub fn is_within_noise_of(&self, other: &Self) -> Option<bool> {
        (self.full.len().min(other.full.len()) >= MIN_RUNS_TO_TELL)
            .then(|| !differ(&walls(&self.full), &walls(&other.full)))
    }
}

fn walls(usages: &[Usage]) -> Vec<f64> {
    sorted(usages.iter().map(|usage| usage.wall))
}

fn sorted(times: impl Iterator<Item = Duration>) -> Vec<f64> {
    times.sorted().map(|time| time.as_secs_f64()).collect()
}

fn quantile(sorted: &[f64], share: f64) -> f64 {
    let place = share * (sorted.len() - 1) as f64;
    let (low, high) = (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
    low + (high - low) * place.fract()
}

/// The Mann-Whitney test, two-sided, at the 1% level. It assumes nothing about the shape of the
/// noise. 2.576 is that level in standard deviations.
fn differ(one: &[f64], other: &[f64]) -> bool {
    let lead: i64 = one.iter().flat_map(|a| other.iter().map(move |b| a.total_cmp(b) as i64)).sum();
    let (n, m) = (one.len() as f64, other.len() as f64);
    (lead.abs() - 1) as f64 / (n * m * (n + m + 1.0) / 3.0).sqrt() > 2.576
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn timings(full: &[u64], start_up: &[u64]) -> Timings {
        let usages = |times: &[u64]| {
            times
                .iter()
                .map(|&time| Usage { wall: Duration::from_secs(time), ..Usage::default() })
                .collect()
        };
        Timings { full: usages(full), start_up: usages(start_up), failure: None }
    }

    #[test]
    fn an_outlier_moves_neither_median_nor_spread() {
        let timings = timings(&[24, 20, 900, 22, 26, 21, 25], &[4, 3, 5, 4, 4, 3, 5]);
        assert_eq!((timings.median(), timings.spread(), timings.start_up()), (24.0, 2.0, 4.0));
        assert_eq!((timings.per_block(11), timings.per_block(1)), (Some(2.0), None));
    }

    #[test]
    fn overlapping_runs_are_within_the_noise_and_few_runs_tell_nothing() {
        let fast = timings(&[10, 11, 12, 13, 14, 15], &[]);
        assert_eq!(fast.is_within_noise_of(&timings(&[11, 12, 13, 14, 15, 16], &[])), Some(true));
        assert_eq!(fast.is_within_noise_of(&timings(&[90, 91], &[])), None);
        assert_eq!(fast.is_within_noise_of(&timings(&[16, 17, 18, 19, 20, 21], &[])), Some(false));
    }
}
