//! The one record of a check. As it stands it is the JSON, which `docs/check.md` describes.

use anyhow::Result;
use monomino::{Block, Problem, Reference, Side, input_text};
use serde::Serialize;

use super::draw::{self, as_drawn};
use super::excerpt::{MAX_LINES, excerpt};
use super::findings::{self, Finding, Setting};
use super::messages::{self, error_text, say, telling_line};
use super::text::BOLD;
use crate::explain::{self, Cells, Review, Stop, frames};
use crate::judge::{Failure, Manner, Verdict};
use crate::runner::process::Limits;
use crate::runner::program::{CompileError, Refusal};

/// The lines that are quoted for a second finding, out of [`MAX_LINES`].
const SECOND_EXCERPT: usize = 5;

/// What a check was asked to do.
#[derive(Clone, Copy)]
pub struct Circumstances {
    /// The rules.
    pub problem: Problem,
    /// The limits on each run.
    pub limits: Limits,
    /// The seed of any fresh inputs.
    pub seed: u64,
}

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
    phase: Option<String>,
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
    pub fn new(
        name: String,
        review: &Result<Result<Review, CompileError>>,
        given: Circumstances,
    ) -> Self {
        let mut this = Self { name, problem: given.problem.number(), ..Self::default() };
        match review {
            Ok(Ok(review)) => this.add_review(review, given),
            Ok(Err(refusal)) => this.add_refusal(refusal),
            Err(error) => {
                this.summary = error_text(error).pop().map(messages::not_run);
                this.error = Some(error_text(error).join(": "));
            }
        }
        this.notes.extend(
            this.findings.iter().filter(|it| it.kind != "warning").map(|it| it.text.clone()),
        );
        this
    }

    fn add_refusal(&mut self, CompileError { said, kind }: &CompileError) {
        let remark = match kind {
            Refusal::Plain => None,
            Refusal::JudgeWouldAccept => Some(say!(
                "The judge's compiler, GCC on x86-64, accepts this, but the one here does not.",
                "채점 서버의 컴파일러(x86-64용 GCC)는 이 코드를 받아 주지만, 이 컴퓨터의 컴파일러는 받지 않습니다.",
            )),
            Refusal::TooCostly => Some(say!(
                "The compiler ran out of time or memory.",
                "컴파일하는 데 시간이나 메모리가 너무 많이 듭니다."
            )),
            Refusal::NoMain => Some(say!(
                "No class has `public static void main(String[])`.",
                "`public static void main(String[])`이 있는 클래스가 없습니다."
            )),
        };
        (self.verdict, self.compiler_said) = (Some(Verdict::CompileError), said.clone());
        self.summary = remark.clone().or(telling_line(said).map(Into::into));
        self.notes.extend(Some(said.clone()).filter(|said| !said.is_empty()));
        self.findings.extend(remark.map(|text| Finding::remark("compile-error", text)));
    }

    fn add_review(
        &mut self,
        review: &Review,
        Circumstances { problem, limits, seed }: Circumstances,
    ) {
        let Review { judgement, explanation, warnings, program, .. } = review;
        let source = program.source_text().unwrap_or_default();
        (self.verdict, self.tests) = (Some(judgement.verdict()), judgement.tests);
        (self.slowest_seconds, self.peak_bytes) =
            (Some(judgement.slowest.as_secs_f64()), judgement.peak_bytes);
        self.fuzz = judgement.fuzzed.map(|it| Fuzz {
            seed,
            runs: it.runs,
            runs_per_second: it.rate(),
            transitions_taken: it.coverage,
        });
        self.warnings = warnings
            .iter()
            .map(|it| Warning { line: it.line, text: findings::concern(&it.concern) })
            .collect();
        if let Some(failure) = &judgement.failure {
            self.findings = findings::of_failure(
                Setting { name: &self.name, source, problem, limits, failure },
                explanation,
            );
            self.add_failure(failure, explanation, problem);
        }
        let is_told =
            |warning| matches!(&explanation.stop, Some(Stop::Report(told)) if told == warning);
        self.findings.extend(
            warnings
                .iter()
                .filter(|&it| !is_told(it))
                .map(|it| findings::of_warning(&self.name, it)),
        );
        self.findings.extend(findings::remarks(review));

        let mut quoted: Vec<&mut Finding> =
            self.findings.iter_mut().filter(|it| !it.pointers.marks.is_empty()).take(2).collect();
        let shares = [MAX_LINES - SECOND_EXCERPT * quoted.len().saturating_sub(1), SECOND_EXCERPT];
        for (finding, most) in quoted.iter_mut().zip(shares) {
            // A warning, or a file's name, is right on its line, and needs few others.
            let most = if matches!(finding.kind, "warning" | "reads-file" | "writes-file") {
                SECOND_EXCERPT
            } else {
                most
            };
            if let Some(found) = excerpt(&self.name, source, &finding.pointers, most) {
                (finding.lines, finding.excerpt) = (found.lines, found.drawing);
            }
        }
        let brief = self.findings.iter().find_map(|it| it.brief.clone());
        self.summary = match judgement.failure {
            Some(_) => brief.or(self.findings.first().map(|it| it.text.clone())),
            None => brief.or(judgement.fuzzed.map(findings::fuzzed)),
        };
    }

    fn add_failure(&mut self, failure: &Failure, found: &explain::Explanation, problem: Problem) {
        let (trial, text) =
            (&failure.trial, |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned());
        self.counterexample = Some(Counterexample {
            input: input_text(&trial.blocks),
            expected: format!("{}\n", trial.expected),
            actual: text(&trial.run.stdout),
            other: if let Manner::Unstable(run) = &failure.manner {
                Some(text(&run.stdout))
            } else {
                None
            },
            errors: text(&trial.run.stderr),
            blocks: (trial.blocks.len(), failure.first_len),
            boards: boards(found, problem, &trial.blocks),
            is_in_the_game: found.board.is_some() || found.inference.is_some(),
        });
        self.mistake =
            found.mistake.map(|it| Mistake { id: it.mistake.id(), lane: it.lanes.to_string() });
        let reasons: Vec<&str> =
            self.findings.iter().filter(|it| it.explains).map(|it| &*it.text).collect();
        self.explanation = (!reasons.is_empty()).then(|| Explanation {
            lane: found.lanes.map(|it| it.to_string()),
            phase: found.phase.map(|it| it.to_string()),
            text: reasons.join(" "),
        });
        self.divergence = found.divergence().map(|seen| {
            let drawn = |cells: Cells| as_drawn(seen.side, &cells.map(|row| row.map(u8::from)));
            Divergence {
                block: seen.block,
                lane: seen.side.to_string(),
                expected: drawn(seen.expected),
                actual: drawn(seen.actual),
                line: seen.place().map(|place| place.line),
                function: seen
                    .place()
                    .map(|place| place.function.clone())
                    .filter(|name| !name.is_empty()),
            }
        });
    }
}

fn boards(found: &explain::Explanation, problem: Problem, blocks: &[Block]) -> String {
    let at_stop = found.board.as_ref().and_then(|it| it.as_ref().ok()?.at_stop);
    let telling = found
        .inference
        .as_ref()
        .and_then(|it| it.telling_move)
        .filter(|&(_, at)| at < blocks.len());
    match (found.divergence(), at_stop, telling) {
        (Some(seen), ..) => draw::lanes::comparison(seen),
        (None, Some(lanes), _) => {
            format!("{BOLD}{}:{BOLD:#}\n{}", messages::at_stop(), draw::lanes::both(&lanes))
        }
        (None, None, Some((side, at))) => one_move(problem, &blocks[..=at], side),
        (None, None, None) => String::new(),
    }
}

/// The last of `blocks`, played rightly in one lane.
fn one_move(problem: Problem, blocks: &[Block], side: Side) -> String {
    let (mut game, (earlier, last)) = (Reference::new(problem), blocks.split_at(blocks.len() - 1));
    earlier.iter().for_each(|&block| _ = game.play(block));
    let title = messages::right_move(blocks.len(), last[0], messages::lane(side));
    format!(
        "{BOLD}{title}:{BOLD:#}\n{}",
        draw::text::one_lane(&frames::play(&mut game, last[0]), side)
    )
}
