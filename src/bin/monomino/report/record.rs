//! The one record of a check. As it stands it is the JSON, which `docs/check.md` describes.

use anyhow::Result;
use monomino::{Problem, input_text};
use serde::Serialize;

use super::draw::{self, as_drawn};
use super::excerpt::{MAX_LINES, excerpt};
use super::findings::{self, Finding, Setting};
use super::messages::{self, error_text};
use crate::explain::{self, Cells, Named, Phase, Review, Stop, telling_line};
use crate::judge::{Failure, Manner, Options, Verdict};
use crate::runner::paths::without_home;
use crate::runner::process::Limits;
use crate::runner::program::{CompileError, Refusal};

/// The lines that are quoted for a warning or a second finding, out of [`MAX_LINES`].
const SHORT_EXCERPT: usize = 5;

/// All that is to be said of one solution.
#[derive(Default, Serialize)]
pub struct Report {
    /// The path or the command, as it was given.
    pub name: String,
    /// The problem's number.
    pub problem: u32,
    /// The verdict, unless the solution could not be run.
    pub verdict: Option<Verdict>,
    /// Why it could not be.
    pub error: Option<String>,
    /// How many tests were judged, a failing one included.
    pub tests: usize,
    /// The most time that any of them took.
    pub slowest_seconds: Option<f64>,
    /// The most memory.
    pub peak_bytes: Option<u64>,
    /// A small input on which it fails.
    pub counterexample: Option<Counterexample>,
    mistake: Option<Mistake>,
    explanation: Option<Explanation>,
    divergence: Option<Divergence>,
    warnings: Vec<Warning>,
    fuzz: Option<Fuzz>,
    /// What is known of it, the most useful first.
    pub findings: Vec<Finding>,
    /// What the compiler said, and then the text of each finding but the warnings.
    notes: Vec<String>,
    /// The files of the user's own tests that hold a wrong answer.
    pub wrong_stored_answers: Vec<String>,
    /// What a compiler that refused it said.
    #[serde(skip)]
    pub compiler_said: String,
    /// The reason for the verdict in one line, or else the first warning.
    #[serde(skip)]
    pub summary: Option<String>,
}

/// A failing input, and what came of it.
#[derive(Serialize)]
pub struct Counterexample {
    /// The input, in the judge's format.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The program's.
    pub actual: String,
    /// Its output in another run, if that was different.
    #[serde(skip)]
    pub other: Option<String>,
    /// What it wrote to standard error.
    #[serde(skip)]
    pub errors: String,
    /// The blocks in the input, and in the one that it was cut down from.
    #[serde(skip)]
    pub blocks: (usize, usize),
    /// Its own lanes, or else the telling move as it should go, with colour codes.
    #[serde(skip)]
    pub boards: String,
    /// Whether the fault is in how it plays, so that the right game is worth tracing.
    #[serde(skip)]
    pub is_in_the_game: bool,
}

#[derive(Serialize)]
struct Mistake {
    id: &'static str,
    lane: String,
}

#[derive(Serialize)]
struct Explanation {
    lane: Option<String>,
    phase: Option<Phase>,
    text: String,
}

#[derive(Serialize)]
struct Divergence {
    block: usize,
    lane: String,
    expected: Vec<Vec<u8>>,
    actual: Vec<Vec<u8>>,
    line: Option<usize>,
    function: Option<String>,
}

#[derive(Serialize)]
struct Warning {
    line: Option<usize>,
    text: String,
}

#[derive(Serialize)]
struct Fuzz {
    seed: u64,
    runs: usize,
    runs_per_second: f64,
    transitions_taken: f64,
}

impl Report {
    /// The report on the solution called `name`.
    pub fn new(name: String, problem: Problem, review: &Result<Review>, options: &Options) -> Self {
        let mut this = Self { name, problem: problem.number(), ..Self::default() };
        match review.as_ref().map_err(|error| error.downcast_ref().ok_or(error)) {
            Ok(review) => this.add_review(problem, review, options),
            Err(Ok(refusal)) => this.add_refusal(refusal),
            Err(Err(error)) => {
                this.summary = error_text(error).pop().map(messages::not_run);
                this.error = Some(error_text(error).join(": "));
            }
        }
        let others = this.findings.iter().filter(|it| it.kind != "warning");
        this.notes.extend(others.map(|it| it.text.clone()));
        this
    }

    fn add_refusal(&mut self, CompileError { said, kind }: &CompileError) {
        let remark = match kind {
            Refusal::Plain => None,
            Refusal::JudgeWouldAccept => Some(messages::judge_would_accept()),
            Refusal::TooCostly => Some(messages::too_costly()),
            Refusal::NoMain => Some(messages::no_main()),
        };
        (self.verdict, self.compiler_said) = (Some(Verdict::CE), said.clone());
        self.summary = remark.clone().or(telling_line(said).map(Into::into));
        self.notes.extend(Some(said.clone()).filter(|said| !said.is_empty()));
        self.findings.extend(remark.map(|text| Finding::remark("compile-error", text)));
    }

    fn add_review(&mut self, problem: Problem, review: &Review, options: &Options) {
        let Review { judgement, explanation, warnings, program, .. } = review;
        let limits = Limits { time: options.time_limit, memory: options.allowance.memory };
        let (seed, source) = (options.seed, program.source_text());
        (self.verdict, self.tests) = (Some(judgement.verdict()), judgement.tests);
        self.slowest_seconds = Some(judgement.slowest.as_secs_f64());
        self.peak_bytes = judgement.peak_bytes;
        self.fuzz = judgement.fuzzed.map(|it| Fuzz {
            seed,
            runs: it.runs,
            runs_per_second: it.rate(),
            transitions_taken: it.coverage,
        });
        if let Some(failure) = &judgement.failure {
            let setting =
                Setting { name: &without_home(&self.name), source, problem, limits, failure };
            self.findings = findings::of_failure(setting, explanation);
            self.add_failure(failure, explanation, problem);
        }
        for it in warnings {
            self.warnings.push(Warning { line: it.line, text: findings::concern(it) });
            if !matches!(&explanation.stop, Some(Stop::Sanitizer(told)) if told == it) {
                self.findings.push(findings::of_warning(&without_home(&self.name), it));
            }
        }
        self.findings.extend(findings::remarks(review));

        let quoted = self.findings.iter_mut().filter(|it| !it.pointers.marks.is_empty());
        let quoted = Vec::from_iter(quoted.take(2));
        let shares = [MAX_LINES - SHORT_EXCERPT * quoted.len().saturating_sub(1), SHORT_EXCERPT];
        for (it, share) in quoted.into_iter().zip(shares) {
            let most = if it.pointers.is_exact { SHORT_EXCERPT } else { share };
            (it.lines, it.excerpt) = excerpt(&self.name, source, &it.pointers, most);
        }
        let brief = self.findings.iter().find_map(|it| it.brief.clone());
        self.summary = match judgement.failure {
            Some(_) => brief.or(self.findings.first().map(|it| it.text.clone())),
            None => brief.or(judgement.fuzzed.map(findings::fuzzed)),
        };
    }

    fn add_failure(&mut self, failure: &Failure, found: &explain::Explanation, problem: Problem) {
        let (trial, text) = (&failure.trial, |bytes| String::from_utf8_lossy(bytes).into_owned());
        let other = if let Manner::Unstable(run) = &failure.manner { Some(run) } else { None };
        self.counterexample = Some(Counterexample {
            input: input_text(&trial.blocks),
            expected: format!("{}\n", trial.expected),
            actual: text(&trial.run.stdout),
            other: other.map(|run| text(&run.stdout)),
            errors: text(&trial.run.stderr),
            blocks: (trial.blocks.len(), failure.first_len),
            boards: draw::lanes::of(found, problem, &trial.blocks),
            is_in_the_game: found.board.is_some() || found.inference.is_some(),
        });
        let mistake = |it: Named| Mistake { id: it.mistake.into(), lane: it.lanes.to_string() };
        self.mistake = found.mistake.map(mistake);
        let reasons = self.findings.iter().filter(|it| it.explains);
        let text = Vec::from_iter(reasons.map(|it| &*it.text)).join(" ");
        let (lane, phase) = (found.lanes.map(|it| it.to_string()), found.phase);
        self.explanation = (!text.is_empty()).then_some(Explanation { lane, phase, text });
        self.divergence = found.divergence().map(|seen| {
            let drawn = |cells: Cells| as_drawn(seen.side, &cells.map(|row| row.map(u8::from)));
            let (line, function) = seen.place().map(|it| (it.line, it.function.clone())).unzip();
            Divergence {
                block: seen.block,
                lane: seen.side.to_string(),
                expected: drawn(seen.expected),
                actual: drawn(seen.actual),
                line,
                function: function.filter(|name| !name.is_empty()),
            }
        });
    }
}
