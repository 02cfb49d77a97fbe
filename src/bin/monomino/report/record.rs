//! The one record of a check. It holds facts and sentences, and nothing that has been drawn.

use std::time::Duration;

use anyhow::Result;
use monomino::Problem;

use super::findings::{self, Finding, Kind, Setting};
use super::messages::{self, error_text};
use crate::explain::{Divergence, Lanes, Named, Phase, Review, Stop, telling_line};
use crate::judge::{Fuzzed, Manner, Options, Trial, Verdict};
use crate::runner::paths::without_home;
use crate::runner::process::Limits;
use crate::runner::program::{CompileError, Refusal, Warning};

/// All that is to be said of one solution.
pub struct Report {
    /// The path or the command, as it was given.
    pub name: String,
    /// What it was judged on.
    pub problem: Problem,
    /// The verdict, unless the solution could not be run.
    pub verdict: Option<Verdict>,
    /// If it could not be, the error and each of its causes.
    pub error: Vec<String>,
    /// What a compiler that refused it said.
    pub compiler_said: String,
    /// Its source code, if it was given as that.
    pub source: String,
    /// How many tests were judged, a failing one included.
    pub tests: usize,
    /// The most time that any of them took.
    pub slowest: Option<Duration>,
    /// The most memory.
    pub peak_bytes: Option<u64>,
    /// How far fuzzing got, if it began.
    pub fuzzed: Option<Fuzzed>,
    /// A small input on which it fails.
    pub counterexample: Option<Counterexample>,
    /// What the compiler and the sanitizers found.
    pub warnings: Vec<Warning>,
    /// What is known of it, the most useful first.
    pub findings: Vec<Finding>,
    /// The files of the user's own tests that hold a wrong answer.
    pub wrong_stored_answers: Vec<String>,
}

/// A failing input, and what is known of its cause.
pub struct Counterexample {
    /// The input, and the program's run on it, with this machine's paths taken out of its output.
    pub trial: Trial,
    /// The blocks in the input that it was cut down from.
    pub first_len: usize,
    /// The program's output in another run, if that was different.
    pub other_output: Option<Vec<u8>>,
    /// The known mistake that it makes.
    pub mistake: Option<Named>,
    /// The faulty lanes, if that is settled.
    pub lanes: Option<Lanes>,
    /// The faulty phase, if that is settled.
    pub phase: Option<Phase>,
    /// Where its own board first goes wrong.
    pub divergence: Option<Divergence>,
}

impl Report {
    /// The report on the solution called `name`.
    pub fn new(name: String, problem: Problem, review: &Result<Review>, options: &Options) -> Self {
        let mut this = Self {
            name,
            problem,
            verdict: None,
            error: Vec::new(),
            compiler_said: String::new(),
            source: String::new(),
            tests: 0,
            slowest: None,
            peak_bytes: None,
            fuzzed: None,
            counterexample: None,
            warnings: Vec::new(),
            findings: Vec::new(),
            wrong_stored_answers: Vec::new(),
        };
        match review {
            Ok(review) => this.add_review(review, options),
            Err(error) => match error.downcast_ref() {
                Some(refusal) => this.add_refusal(refusal),
                None => this.error = error_text(error),
            },
        }
        this
    }

    /// The reason for the verdict in one line, or else the first warning.
    pub fn summary(&self) -> Option<String> {
        if let Some(cause) = self.error.last() {
            return Some(messages::not_run(cause));
        }
        if let Some(brief) = self.findings.iter().find_map(|finding| finding.brief.clone()) {
            return Some(brief);
        }
        match (self.verdict, self.findings.first()) {
            (Some(Verdict::AC), _) => self.fuzzed.map(findings::fuzzed),
            (_, Some(finding)) => Some(finding.text.clone()),
            (_, None) => telling_line(&self.compiler_said).map(String::from),
        }
    }

    fn add_refusal(&mut self, CompileError { said, kind }: &CompileError) {
        self.verdict = Some(Verdict::CE);
        self.compiler_said = said.clone();
        let remark = match kind {
            Refusal::Plain => return,
            Refusal::JudgeWouldAccept => messages::judge_would_accept(),
            Refusal::TooCostly => messages::too_costly(),
            Refusal::NoMain => messages::no_main(),
        };
        self.findings.push(Finding::remark(Kind::CompileError, remark));
    }

    fn add_review(&mut self, review: &Review, options: &Options) {
        let Review { judgement, explanation, warnings, program, .. } = review;
        self.verdict = Some(judgement.verdict());
        self.source = program.source_text().into();
        self.tests = judgement.tests;
        self.slowest = Some(judgement.slowest);
        self.peak_bytes = judgement.peak_bytes;
        self.fuzzed = judgement.fuzzed;
        self.warnings = warnings.clone();

        let name = &without_home(&self.name);
        if let Some(failure) = &judgement.failure {
            let limits = Limits { time: options.time_limit, memory: options.allowance.memory };
            let setting =
                Setting { name, source: &self.source, problem: self.problem, limits, failure };
            self.findings = findings::of_failure(setting, explanation);
            let mut trial = Trial::clone(&failure.trial);
            trial.run.stdout = program.shareable(&trial.run.stdout);
            self.counterexample = Some(Counterexample {
                trial,
                first_len: failure.first_len,
                other_output: match &failure.manner {
                    Manner::Unstable(run) => Some(program.shareable(&run.stdout)),
                    _ => None,
                },
                mistake: explanation.mistake,
                lanes: explanation.lanes,
                phase: explanation.phase,
                divergence: explanation.divergence().cloned(),
            });
        }
        for warning in warnings {
            if !matches!(&explanation.stop, Some(Stop::Sanitizer(told)) if told == warning) {
                self.findings.push(findings::of_warning(name, warning));
            }
        }
        self.findings.extend(findings::remarks(review));
    }
}
