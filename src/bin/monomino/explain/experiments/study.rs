//! Candidate triggers of a fault, the runs that bear on them, and the choice of further runs.
//!
//! Each candidate splits the runs in two, and is scored by how well that predicts failure, as in
//! Liblit and others' "Scalable Statistical Bug Isolation" (2005). The score is the G-test's:
//!
//! | Candidate | Failed, with it | Failed, without it | Evidence |
//! | --- | --- | --- | --- |
//! | A row is cleared | 20 of 60 | 0 of 20 | 6.8 |
//! | Falling blocks fill a row | 20 of 25 | 0 of 55 | 32.5 |
//!
//! Every failure has both, so the next round runs inputs that have only one of them.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use monomino::internal::SeededRng;
use monomino::{Block, Problem, Side};

use super::trigger::Trigger;
use crate::explain::neighbours::{neighbour, transposed};
use crate::judge::Trial;
use crate::suite::conditions::Account;

/// The fewest failures with a trigger, and the fewest runs without it, that make a finding.
/// Fewer would not convince a reader, whatever the odds.
const MIN_RUNS: usize = 5;
/// The least [evidence](Candidate::evidence) that makes a finding: odds of about 150 to 1.
const MIN_EVIDENCE: f64 = 5.0;

type Inputs = Vec<Vec<Block>>;

/// How many runs failed, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The runs that failed.
    pub failed: usize,
    /// All the runs.
    pub runs: usize,
}

/// A trigger, and the counts behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// What failing inputs may need.
    pub trigger: Trigger,
    /// Its place among those of the study.
    place: usize,
    /// The least measure of it that counts.
    pub threshold: u64,
    /// The inputs that meet it.
    pub with: Tally,
    /// The others.
    pub without: Tally,
}

impl Candidate {
    /// How much likelier the runs are if the trigger matters than if it does not: the log of the
    /// ratio. It is 0 unless inputs with the trigger fail more often.
    pub fn evidence(&self) -> f64 {
        let Self { with, without, .. } = *self;
        let likelihood = |Tally { failed, runs }: Tally| -> f64 {
            let term = |count: usize| count as f64 * libm::log(count as f64 / runs as f64);
            [failed, runs - failed].into_iter().filter(|&count| count > 0).map(term).sum()
        };
        let all = Tally { failed: with.failed + without.failed, runs: with.runs + without.runs };
        let is_harmful = with.failed * without.runs > without.failed * with.runs;
        if is_harmful { likelihood(with) + likelihood(without) - likelihood(all) } else { 0.0 }
    }

    /// Whether there are enough runs, and a clear enough difference, to report it.
    pub fn is_significant(&self) -> bool {
        self.with.failed.min(self.without.runs) >= MIN_RUNS && self.evidence() >= MIN_EVIDENCE
    }

    /// Whether three failures in four have it. If fewer do, it does not say where the fault lies.
    pub fn covers_most_failures(&self) -> bool {
        self.with.failed >= 3 * self.without.failed
    }

    /// Whether it could be the cause. Long inputs meet any rare fault more often, so size counts as
    /// a cause only if inputs beyond the threshold nearly always fail.
    fn is_plausible(&self) -> bool {
        !Trigger::SIZES.contains(&self.trigger) || 4 * self.with.failed >= 3 * self.with.runs
    }

    /// The penalty on a trigger's evidence for each detail that it has, so that "a domino falls"
    /// beats "a domino falls in column 2" unless the column really matters.
    fn complexity(&self) -> f64 {
        match self.trigger {
            Trigger::Move(condition) => condition.detail_count().into(),
            Trigger::IdDistance(_) => 0.0,
            _ => 1.0,
        }
    }
}

/// A run, and its measure of each trigger.
struct Measured {
    trial: Arc<Trial>,
    measures: Vec<u64>,
}

impl Measured {
    fn meets(&self, candidate: Candidate) -> bool {
        self.measures[candidate.place] >= candidate.threshold
    }
}

/// The candidates, and the runs so far.
pub struct Study {
    problem: Problem,
    /// The lanes in which a trigger counts.
    sides: Vec<Side>,
    /// The failure that is to be explained.
    pub failure: Trial,
    triggers: Vec<Trigger>,
    samples: Vec<Measured>,
    seen: HashSet<Vec<Block>>,
}

impl Study {
    /// A study of a `failure`, with no runs yet.
    pub fn new(
        problem: Problem,
        failure: &Trial,
        sides: Vec<Side>,
        all: BTreeSet<Trigger>,
    ) -> Self {
        let failure = failure.clone();
        let triggers = Vec::from_iter(all);
        Self { problem, sides, failure, triggers, samples: Vec::new(), seen: HashSet::new() }
    }

    /// Counts more runs.
    pub fn add(&mut self, trials: impl IntoIterator<Item = Arc<Trial>>) {
        for trial in trials {
            // A run that was stopped may only be slow, so it says nothing of a wrong answer.
            if self.seen.insert(trial.blocks.clone()) && !trial.verdict.is_runaway() {
                let measures = self.measures(&trial.blocks, self.triggers.iter().copied());
                self.samples.push(Measured { trial, measures });
            }
        }
    }

    /// The runs that count.
    pub fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.samples.iter().map(|sample| &*sample.trial)
    }

    /// The candidate that best explains the runs so far.
    pub fn leader(&self) -> Option<Candidate> {
        self.candidates().into_iter().max_by(|a, b| self.merit(a).total_cmp(&self.merit(b)))
    }

    /// A candidate's counts over the runs from the `first` on, at the threshold that it has.
    pub fn recount(&self, candidate: Candidate, first: usize) -> Candidate {
        self.count(candidate.place, candidate.threshold, &self.samples[first..])
    }

    /// Chooses about `count` inputs of a `pool`, that test the `leader` against its rivals: the
    /// candidates that leave no more failures unexplained than it does.
    pub fn next_round(&self, leader: Candidate, count: usize, pool: Inputs) -> Inputs {
        let mut rivals = self.candidates();
        rivals.retain(|rival| rival.without.failed <= leader.without.failed);
        let (mut with, mut without) = (Vec::new(), Vec::new());
        for blocks in self.untried(pool) {
            let met = self.met_by(&blocks, &rivals);
            // A failure with the leader refutes each rival that it lacks, so the fewer it has the
            // better. One without the leader refutes it, and is likeliest where a strong rival is.
            let strongest = || met.iter().map(|rival| self.merit(rival)).fold(0.0, f64::max);
            match met.contains(&leader) {
                true => with.push((met.len() as f64, blocks)),
                false => without.push((-strongest(), blocks)),
            }
        }
        [with, without].into_iter().flat_map(|group| half_by_rank(group, count / 2)).collect()
    }

    /// Chooses about `count` inputs of a `pool` by chance alone, half with the `leader` and half without.
    pub fn confirming_round(&self, leader: Candidate, count: usize, pool: Inputs) -> Inputs {
        let has_it = |blocks: &Vec<Block>| !self.met_by(blocks, &[leader]).is_empty();
        let groups: [Inputs; 2] = self.untried(pool).partition(has_it).into();
        groups.into_iter().flat_map(|group| group.into_iter().take(count / 2)).collect()
    }

    /// How good an explanation a candidate is. Its evidence is halved for each question that it
    /// leaves open: why some inputs fail without it, or why no short input fails at all.
    fn merit(&self, candidate: &Candidate) -> f64 {
        /// Enough blocks to reach any move, and then play a few more.
        const LONGEST_PATH: usize = 24;
        let is_about_one_move = matches!(candidate.trigger, Trigger::Move(_));
        let leaves_length_open = is_about_one_move && self.failure.blocks.len() > LONGEST_PATH;
        let open_questions = u8::from(leaves_length_open) + u8::from(candidate.without.failed > 0);
        match candidate.is_plausible() {
            true => candidate.evidence() / f64::from(1 << open_questions) - candidate.complexity(),
            false => f64::MIN,
        }
    }

    /// Each trigger over all the runs. Its threshold is its least measure in a failure.
    fn candidates(&self) -> Vec<Candidate> {
        let samples = &self.samples;
        let failures = samples.iter().filter(|sample| sample.trial.failed());
        let least =
            |at: usize| failures.clone().map(|sample| sample.measures[at]).min().unwrap_or(0);
        (0..self.triggers.len()).map(|at| self.count(at, least(at).max(1), samples)).collect()
    }

    fn count(&self, place: usize, threshold: u64, samples: &[Measured]) -> Candidate {
        let (mut with, mut without) = (Tally::default(), Tally::default());
        for Measured { trial, measures } in samples {
            let tally = if measures[place] >= threshold { &mut with } else { &mut without };
            tally.failed += usize::from(trial.failed());
            tally.runs += 1;
        }
        Candidate { trigger: self.triggers[place], place, threshold, with, without }
    }

    /// Inputs like the failures that the leader explains, and mostly like the shorter of those.
    pub fn neighbours(&self, leader: Candidate, count: usize, rng: &mut SeededRng) -> Inputs {
        let met =
            self.samples.iter().filter(|sample| sample.meets(leader) && sample.trial.failed());
        let parents = met.map(|sample| &*sample.trial.blocks);
        let parents = parents.sorted_by_key(|blocks| blocks.len()).collect_vec();
        let draw = |_| {
            let shorter = rng.below(parents.len()).min(rng.below(parents.len()));
            let blocks = neighbour(parents.get(shorter).unwrap_or(&&*self.failure.blocks), rng);
            if self.sides.len() == 2 && rng.below(2) == 0 { transposed(&blocks) } else { blocks }
        };
        (0..count).map(draw).collect()
    }

    fn untried(&self, inputs: Inputs) -> impl Iterator<Item = Vec<Block>> {
        inputs.into_iter().filter(|blocks| !self.seen.contains(blocks)).unique()
    }

    /// Those of `candidates` that an input meets.
    fn met_by(&self, blocks: &[Block], candidates: &[Candidate]) -> Vec<Candidate> {
        let measures = self.measures(blocks, candidates.iter().map(|candidate| candidate.trigger));
        let mut met = Vec::new();
        for (&candidate, measure) in candidates.iter().zip(measures) {
            if measure >= candidate.threshold {
                met.push(candidate);
            }
        }
        met
    }

    fn measures(&self, blocks: &[Block], triggers: impl Iterator<Item = Trigger>) -> Vec<u64> {
        let accounts = Account::of_both(self.problem, blocks);
        triggers.map(|trigger| trigger.measure(blocks, &accounts, &self.sides)).collect()
    }
}

/// `count` of some inputs in random order, each with a rank. Half are the first ones, so that the
/// counts stay fair, and half are those of the lowest rank.
fn half_by_rank(mut inputs: Vec<(f64, Vec<Block>)>, count: usize) -> Inputs {
    let by_chance = inputs.len().min(count / 2);
    inputs[by_chance..].sort_by(|(one, _), (other, _)| one.total_cmp(other));
    inputs.into_iter().take(count).map(|(_, blocks)| blocks).collect()
}
