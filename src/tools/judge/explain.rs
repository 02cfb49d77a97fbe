//! Finds what triggers a fault, with no list of known mistakes.
//!
//! This is statistical debugging, on the reference's account of a game in place of the program's
//! branches. Up to its first wrong move a program has the right board, so whatever triggers its
//! fault is in the account of the failing input. Neighbours of that input are run, half of them
//! chosen to refute the leading candidate, and the candidate that best predicts failure wins.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::Stage;
use super::harness::{Effort, Harness, Trial};
use super::locate::{Lanes, locate};
use super::neighbours::{neighbour, transposed};
use super::subject::Verdict;
use super::trigger::Trigger;
use crate::generate::rng::SeededRng;
use crate::model::{Block, JUDGE_MAX_BLOCKS, Problem, Side};
use crate::tools::conditions::Account;
use crate::tools::phase::Phase;
use crate::tools::suite::repeated_ids;

const BUDGET: Effort = Effort { work: 500_000, stopped: Duration::from_secs(10) };
const ROUNDS: usize = 6;
/// The most inputs that are run in a round.
const BATCH: usize = 40;
/// How many neighbours each of those is chosen from, unless they are long.
const POOL: usize = 8;
/// The most gaps that get an input of their own in a round.
const MAX_GAPS: usize = 8;
/// Enough blocks to reach any move, and then play a few more.
const LONGEST_PATH: usize = 24;
/// The fewest failures with a trigger, and the fewest runs without it, that make a finding.
const MIN_RUNS: usize = 5;
/// The least log-likelihood ratio that makes a finding.
const MIN_EVIDENCE: f64 = 5.0;

/// How many runs failed, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those that failed.
    pub failed: usize,
    /// All of them.
    pub runs: usize,
}

/// A trigger, and the counts behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    /// What failing inputs have.
    pub trigger: Trigger,
    /// The least measure of it that counts.
    pub threshold: u64,
    /// The inputs that meet it.
    pub with: Tally,
    /// The others.
    pub without: Tally,
}

/// What the experiments showed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// The faulty lanes, if that is settled.
    pub lanes: Option<Lanes>,
    /// The faulty phase, if that is settled.
    pub phase: Option<Phase>,
    /// What triggers the fault, if anything predicts it.
    pub cause: Option<Cause>,
    /// All the inputs that were tried.
    pub total: Tally,
    /// Whether any failure was something other than a wrong answer.
    pub has_crashes: bool,
    /// The lane and the block of the first failure, counted from 0, that best show the fault.
    pub telling_move: Option<(Side, usize)>,
}

/// Explains `failure`, which should be small. The `planned` inputs meet every condition.
pub fn explain(
    harness: &mut Harness,
    failure: &Arc<Trial>,
    planned: &[Vec<Block>],
    rng: &mut SeededRng,
) -> io::Result<Explanation> {
    harness.effort = Effort::default();
    // A program that has finished no run gets the whole time limit in each, which is too dear.
    let budget =
        Effort { stopped: BUDGET.stopped * u32::from(harness.quick_limit.is_some()), ..BUDGET };
    if let Some(total) = never_answers(harness, failure, budget)? {
        return Ok(Explanation { total, has_crashes: true, ..Explanation::default() });
    }
    let half = Effort { work: budget.work / 2, stopped: budget.stopped / 2 };
    let location = locate(harness, failure, half, rng)?;
    let accounts = accounts(harness.problem, &failure.blocks);
    let suspects = location.side.map_or(Side::ALL.into(), |side| vec![side]);
    let mut study = Study {
        problem: harness.problem,
        sides: match location.lanes {
            Some(Lanes::Only(side)) => vec![side],
            _ => Side::ALL.into(),
        },
        triggers: Trigger::all(&failure.blocks, &accounts, &suspects).into_iter().collect(),
        needs_length: failure.blocks.len() > LONGEST_PATH,
        samples: Vec::new(),
        seen: HashSet::new(),
    };
    study.add(failure, [failure].into_iter().chain(&location.trials));
    let work = BUDGET.work / 2 / ROUNDS / (1 + failure.blocks.len());
    for _ in 0..ROUNDS {
        let inputs = study.plan(work.clamp(4, BATCH), work.clamp(8, POOL * BATCH), planned, rng);
        study.add(failure, &harness.all(Stage::Explaining, &inputs, budget)?);
    }

    let cause = study.leader().map(|(_, cause)| cause).filter(|cause| {
        cause.with.failed.min(cause.without.runs) >= MIN_RUNS && evidence(cause) >= MIN_EVIDENCE
    });
    let telling_move = cause.and_then(|cause| {
        suspects.iter().find_map(|&side| match cause.trigger {
            Trigger::Move(condition) => Some((side, accounts[side].last_to_meet(condition)?)),
            Trigger::Gap(gap) => {
                let (_, at) = accounts[side].closest(gap)?;
                Some((side, at))
            }
            _ => None,
        })
    });
    // A fault of the whole input's size shows in either lane, but lies in neither.
    let is_whole = cause.is_some_and(|it| matches!(it.trigger, Trigger::Blocks | Trigger::Score));
    let failures = || study.samples.iter().map(|(trial, _)| trial).filter(|trial| trial.failed());
    let total = Tally { failed: failures().count(), runs: study.samples.len() };
    // With no passing input to compare, only the number that is never wrong says anything.
    let never_wrong = |at: usize| {
        total.failed == total.runs
            && total.runs >= BATCH
            && failures().all(|trial| trial.error().is_some_and(|error| error[at] == 0))
    };
    let by_number =
        [Phase::Count, Phase::Clear].into_iter().enumerate().find(|it| never_wrong(it.0));
    Ok(Explanation {
        lanes: location.lanes.filter(|_| !is_whole),
        phase: cause
            .map(|cause| cause.trigger.phase(harness.problem))
            .or(by_number.map(|(_, phase)| phase)),
        cause,
        total,
        has_crashes: failures().any(|trial| trial.verdict != Verdict::WrongAnswer),
        telling_move: telling_move
            .or(location.side.map(|side| (side, failure.blocks.len().saturating_sub(1))))
            .filter(|_| !is_whole),
    })
}

/// The tally, if the subject has no answer even for one block, whichever that is.
fn never_answers(
    harness: &mut Harness,
    failure: &Trial,
    budget: Effort,
) -> io::Result<Option<Tally>> {
    if failure.blocks.len() > 1 || failure.error().is_some() {
        return Ok(None);
    }
    let diagonal = Block::ALL.into_iter().filter(|block| block.x() == block.y());
    let inputs: Vec<Vec<Block>> = diagonal.map(|block| vec![block]).collect();
    let trials = harness.all(Stage::Explaining, &inputs, budget)?;
    let tally = Tally { failed: trials.len(), runs: trials.len() };
    Ok(trials.iter().all(|trial| trial.error().is_none()).then_some(tally))
}

fn accounts(problem: Problem, blocks: &[Block]) -> [Account; 2] {
    Side::ALL.map(|side| Account::new(problem, side, blocks))
}

/// The candidate triggers, and the runs that bear on them.
struct Study {
    problem: Problem,
    /// The lanes in which a trigger counts.
    sides: Vec<Side>,
    /// Whether the failure stayed longer than it takes to reach any move.
    needs_length: bool,
    triggers: Vec<Trigger>,
    /// Each run, with its measure of each trigger.
    samples: Vec<(Arc<Trial>, Vec<u64>)>,
    seen: HashSet<Vec<Block>>,
}

impl Study {
    fn measures(&self, blocks: &[Block], triggers: impl Iterator<Item = Trigger>) -> Vec<u64> {
        let accounts = accounts(self.problem, blocks);
        triggers.map(|trigger| trigger.measure(blocks, &accounts, &self.sides)).collect()
    }

    fn add<'a>(&mut self, first: &Trial, trials: impl IntoIterator<Item = &'a Arc<Trial>>) {
        for trial in trials {
            // Unless an endless loop is the fault, a run that was stopped may only be slow.
            let is_stray = trial.verdict.is_runaway() && !first.verdict.is_runaway();
            if self.seen.insert(trial.blocks.clone()) && !is_stray {
                let measures = self.measures(&trial.blocks, self.triggers.iter().copied());
                self.samples.push((Arc::clone(trial), measures));
            }
        }
    }

    fn cause(&self, at: usize) -> Cause {
        let failures = self.samples.iter().filter(|(trial, _)| trial.failed());
        let threshold = failures.map(|(_, measures)| measures[at]).min().unwrap_or(0).max(1);
        let mut tallies = [Tally::default(); 2];
        for (trial, measures) in &self.samples {
            let tally = &mut tallies[usize::from(measures[at] < threshold)];
            *tally =
                Tally { failed: tally.failed + usize::from(trial.failed()), runs: tally.runs + 1 };
        }
        Cause { trigger: self.triggers[at], threshold, with: tallies[0], without: tallies[1] }
    }

    fn causes(&self) -> impl Iterator<Item = (usize, Cause)> {
        (0..self.triggers.len()).map(|at| (at, self.cause(at)))
    }

    /// The evidence, less a toll for each detail, and halved for each thing that it leaves open.
    fn merit(&self, cause: &Cause) -> f64 {
        let (toll, leaves_length_open) = match cause.trigger {
            Trigger::Move(condition) => (condition.detail_count(), self.needs_length),
            Trigger::Gap(_) => (0, false),
            // Any rare fault needs some length, but one of size fails nearly always beyond it.
            _ if 4 * cause.with.failed < 3 * cause.with.runs => return f64::MIN,
            _ => (1, false),
        };
        let open = u8::from(leaves_length_open) + u8::from(cause.without.failed > 0);
        evidence(cause) / f64::from(1 << open) - f64::from(toll)
    }

    /// The best trigger so far, and its place.
    fn leader(&self) -> Option<(usize, Cause)> {
        self.causes().max_by(|(_, one), (_, other)| self.merit(one).total_cmp(&self.merit(other)))
    }

    /// Chooses `batch` inputs from about `pool` neighbours of the failures that the leader explains,
    /// and from the `planned` inputs.
    fn plan(
        &self,
        batch: usize,
        pool: usize,
        planned: &[Vec<Block>],
        rng: &mut SeededRng,
    ) -> Vec<Vec<Block>> {
        let Some((leading, leader)) = self.leader() else { return Vec::new() };
        let standing = self.causes().filter(|(_, it)| it.without.failed <= leader.without.failed);
        let rivals: Vec<Cause> = [leader].into_iter().chain(standing.map(|(_, it)| it)).collect();
        let mut parents: Vec<&[Block]> = (self.samples.iter())
            .filter(|(trial, measures)| trial.failed() && measures[leading] >= leader.threshold)
            .map(|(trial, _)| &trial.blocks[..])
            .collect();
        parents.sort_by_key(|blocks| blocks.len());

        let draw = |_| {
            let shorter = rng.below(parents.len()).min(rng.below(parents.len()));
            let blocks = neighbour(parents[shorter], rng);
            if self.sides.len() == 2 && rng.below(2) == 0 { transposed(&blocks) } else { blocks }
        };
        let pool: Vec<Vec<Block>> = (0..pool).map(draw).chain(planned.iter().cloned()).collect();

        // A failure says most if it has the leader and few rivals, or a strong rival but not the
        // leader. So the inputs with the leader, and those without, are each given a rank.
        let (mut groups, mut drawn) = ([Vec::new(), Vec::new()], HashSet::new());
        for blocks in
            pool.iter().filter(|&blocks| !self.seen.contains(blocks) && drawn.insert(blocks))
        {
            let measures = self.measures(blocks, rivals.iter().map(|rival| rival.trigger));
            let met = rivals.iter().zip(&measures).filter(|(it, found)| **found >= it.threshold);
            match measures[0] >= leader.threshold {
                true => groups[0].push((met.count() as f64, blocks)),
                false => {
                    groups[1].push((-met.map(|(it, _)| self.merit(it)).fold(0.0, f64::max), blocks))
                }
            }
        }
        // Half are chosen by rank, and half by chance, so that the counts stay fair.
        let mut inputs = self.gap_inputs(&rivals);
        for mut group in groups {
            let mut rest = group.split_off(group.len().min(batch / 4));
            rest.sort_by(|(one, _), (other, _)| one.total_cmp(other));
            inputs.extend(group.into_iter().chain(rest).take(batch / 2).map(|(_, it)| it.clone()));
        }
        inputs
    }

    /// Chance seldom changes one gap and keeps the board, so the likeliest gaps get planned inputs.
    fn gap_inputs(&self, rivals: &[Cause]) -> Vec<Vec<Block>> {
        let mut rivals = rivals.to_vec();
        rivals.sort_by(|one, other| self.merit(other).total_cmp(&self.merit(one)));
        let gaps = rivals.iter().filter_map(|rival| match rival.trigger {
            Trigger::Gap(gap) => Some(gap as usize),
            _ => None,
        });
        let inputs = gaps.take(MAX_GAPS).flat_map(|gap| {
            self.sides.iter().map(move |&side| repeated_ids::second_input(side, gap))
        });
        inputs
            .filter(|blocks| blocks.len() <= JUDGE_MAX_BLOCKS && !self.seen.contains(blocks))
            .collect()
    }
}

/// How much likelier the runs are if the trigger matters: the log of the ratio.
fn evidence(&Cause { with, without, .. }: &Cause) -> f64 {
    let likelihood = |Tally { failed, runs }: Tally| -> f64 {
        let term = |count: usize| count as f64 * libm::log(count as f64 / runs as f64);
        [failed, runs - failed].into_iter().filter(|&count| count > 0).map(term).sum()
    };
    let all = Tally { failed: with.failed + without.failed, runs: with.runs + without.runs };
    let is_harmful = with.failed * without.runs > without.failed * with.runs;
    if is_harmful { likelihood(with) + likelihood(without) - likelihood(all) } else { 0.0 }
}
