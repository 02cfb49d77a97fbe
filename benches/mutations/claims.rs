//! Holds every field and every sentence of a report to the program's true board and answer.
//!
//! A sentence that this file does not know counts as false, so none goes unchecked.

use monomino::Side;
use regex_lite::Regex;
use serde_json::Value;

use crate::case::{Case, lane_digits};
use crate::solution::function_at;

/// What a report gets wrong.
pub fn falsehoods(case: &Case) -> Vec<String> {
    let mistake = case.report["mistake"]["id"].as_str();
    let is_made = |id: &str| case.mutations.iter().any(|made| made.mistake.as_deref() == Some(id));
    let blamed =
        ["explanation", "divergence", "mistake"].map(|part| case.report[part]["lane"].as_str());
    let divergence = Divergence::of(case);
    let fields = [
        ("answer", is_answer_true(case)),
        ("lane", blamed.into_iter().flatten().all(|lanes| has_mutation(case, lanes))),
        ("name", mistake.is_none_or(is_made)),
        ("board", divergence.as_ref().is_none_or(Divergence::is_board_true)),
        ("replay", divergence.as_ref().is_none_or(Divergence::is_replay_true)),
        ("phase", mistake.is_some() || divergence.as_ref().is_none_or(Divergence::is_phase_true)),
    ];
    let mut found: Vec<String> = fields
        .into_iter()
        .filter(|&(_, is_true)| !is_true)
        .map(|(field, _)| field.into())
        .collect();
    for finding in case.findings() {
        let text = finding["text"].as_str().unwrap();
        // What the program or its tools said is quoted, and is not our claim.
        let ours = text.split(" It said: ").next().unwrap().trim_end_matches('.');
        let sentences = ours.split(". ").filter(|_| finding["kind"] != "no-board");
        found.extend(
            sentences.filter(|said| !is_true(case, divergence.as_ref(), said)).map(String::from),
        );
    }
    found
}

fn is_answer_true(case: &Case) -> bool {
    let len = case.blocks.len();
    let words = |key: &str| case.report["counterexample"][key].as_str().unwrap().split_whitespace();
    let right = case.right(len);
    let is_as_printed =
        || case.actual(len).is_some_and(|own| words("actual").eq([&own.score, &own.tiles]));
    words("expected").eq([&right.score, &right.tiles])
        && (case.report["verdict"] != "WA" || is_as_printed())
}

/// Whether a mutation can spoil `green`, `blue` or `both` lanes.
fn has_mutation(case: &Case, lanes: &str) -> bool {
    let is_spoilt = |lane: &str| {
        case.mutations.iter().any(|made| made.lane.as_deref().is_none_or(|only| only == lane))
    };
    if lanes.starts_with("both") {
        is_spoilt("green") && is_spoilt("blue")
    } else {
        is_spoilt(lanes)
    }
}

/// Whether both lanes are right after each of the first `len` blocks.
fn are_lanes_right_until(case: &Case, len: usize) -> bool {
    (1..=len).all(|len| case.actual(len).is_some_and(|own| own.lanes == case.right(len).lanes))
}

/// The report's `divergence`.
struct Divergence<'a> {
    case: &'a Case<'a>,
    json: &'a Value,
    block: usize,
    side: Side,
    frames: &'a [Value],
    /// How many steps of the right turn those frames reach, in order.
    steps_reached: usize,
    /// Which of them reach one.
    right_frames: Vec<usize>,
}

impl<'a> Divergence<'a> {
    fn of(case: &'a Case<'a>) -> Option<Self> {
        let json = &case.report["divergence"];
        let block = json["block"].as_u64()? as usize;
        let side = json["lane"].as_str()?.parse().ok()?;
        let frames = json["replay"].as_array().map_or(&[][..], Vec::as_slice);
        let turn = case.right_turn(block, side);
        let mut this =
            Self { case, json, block, side, frames, steps_reached: 0, right_frames: Vec::new() };
        for (at, frame) in frames.iter().enumerate() {
            let cells = lane_digits(side, &frame["cells"]);
            // The board from before the block is no step, even if a push would bring it back.
            let is_as_before =
                this.steps_reached == 0 && cells == case.right(block - 1).lanes[side];
            let skipped = turn[this.steps_reached..].iter().position(|step| step.cells == cells);
            if let Some(skipped) = skipped.filter(|_| !is_as_before) {
                this.steps_reached += skipped + 1;
                this.right_frames.push(at);
            }
        }
        Some(this)
    }

    /// The first frame after the last right one.
    fn departure(&self) -> Option<&Value> {
        self.frames.get(self.right_frames.last().map_or(0, |last| last + 1))
    }

    fn is_board_true(&self) -> bool {
        let Self { case, json, block, side, .. } = *self;
        let [expected, actual] = ["expected", "actual"].map(|key| lane_digits(side, &json[key]));
        case.actual(block).is_some_and(|own| own.lanes[side] == actual)
            && expected == case.right(block).lanes[side]
            && expected != actual
            && are_lanes_right_until(case, block - 1)
    }

    /// Whether the frames end on the true board, and each has lines of its own function.
    fn is_replay_true(&self) -> bool {
        let end = match self.frames.last() {
            Some(last) => lane_digits(self.side, &last["cells"]),
            None => self.case.right(self.block - 1).lanes[self.side].clone(),
        };
        let has_own_lines = |frame: &Value| {
            let mut lines = frame["lines"].as_array().unwrap().iter().flat_map(Value::as_u64);
            lines.all(|line| is_in(self.case, line, frame["function"].as_str().unwrap_or_default()))
        };
        self.json["replay"].is_null()
            || end == lane_digits(self.side, &self.json["actual"])
                && self.frames.iter().all(has_own_lines)
    }

    /// Whether the phase is that of the first step which the frames do not reach.
    fn is_phase_true(&self) -> bool {
        let turn = self.case.right_turn(self.block, self.side);
        let missed = turn.get(self.steps_reached).filter(|_| self.json["replay"].is_array());
        let phase = missed.map(|step| match (&*step.phase, self.case.problem.number()) {
            ("fall", 20061) => "clear",
            ("clear", _) if self.steps_reached > 1 => "fall",
            (phase, _) => phase,
        });
        self.case.report["explanation"]["phase"].as_str() == phase
    }
}

/// Whether a line is in a function. Java calls every constructor `<init>`.
fn is_in(case: &Case, line: u64, function: &str) -> bool {
    function == "<init>" || function_at(&case.source, line) == function
}

/// The groups of a `pattern` that matches all of `text`. One that matched nothing is empty.
fn groups<'t>(pattern: &str, text: &'t str) -> Option<Vec<&'t str>> {
    let found = Regex::new(&format!("^{pattern}$")).unwrap().captures(text)?;
    Some(found.iter().skip(1).map(|group| group.map_or("", |group| group.as_str())).collect())
}

/// Whether a sentence, given without its full stop, is true.
fn is_true(case: &Case, divergence: Option<&Divergence>, said: &str) -> bool {
    let len = case.blocks.len();
    let verdict = case.report["verdict"].as_str().unwrap();
    let is_with_divergence = |holds: &dyn Fn(&Divergence) -> bool| divergence.is_some_and(holds);

    if let Some(parts) =
        groups(r"(Green|Blue)(?: \(`(\w+).*`\))? first goes wrong on block (\d+), `(.*)`", said)
    {
        return is_with_divergence(&|seen| {
            parts[0].to_lowercase() == seen.side.to_string()
                && case.source.contains(parts[1])
                && parts[2] == seen.block.to_string()
                && parts[3] == case.blocks[seen.block - 1].to_string()
        });
    }
    if let Some(parts) =
        groups(r"The first board that differs( after the last right one)?: (.*)", said)
    {
        return is_with_divergence(&|seen| {
            let has_gap = seen.right_frames.iter().enumerate().any(|(nth, &at)| nth != at);
            has_gap != parts[0].is_empty() && is_origin_true(case, parts[1], seen.departure())
        });
    }
    if let Some(parts) = groups(r"Your turn ends early, at (.*)", said) {
        return is_with_divergence(&|seen| {
            seen.departure().is_none() && is_origin_true(case, parts[0], seen.frames.last())
        });
    }
    if said == "The lane did not change during this block" {
        return is_with_divergence(&|seen| seen.frames.is_empty());
    }
    if let Some(parts) = groups(r"The first change after the block landed: (.*)", said) {
        return is_origin_true(case, parts[0], None);
    }
    if let Some(parts) =
        groups(r"(?:(?:Since|After) .*?, )?(`.*`) (?:also )?ran(?: and left .* as it was)?", said)
    {
        let is_defined = |name: &str| {
            (1..=case.source.lines().count() as u64).any(|line| is_in(case, line, name))
        };
        return parts[0].split('`').skip(1).step_by(2).all(is_defined);
    }
    if said == "The other lane can go wrong too" {
        return has_mutation(case, "both");
    }
    if let Some(parts) = groups(r"`.*` and `.*` have been one list since .*:(\d+), so .*", said) {
        return case.mutations.iter().any(|made| made.line.to_string() == parts[0]);
    }
    if let Some(parts) =
        groups(r"Both of your lanes are right .* the score is (.*), and should be (.*)", said)
    {
        return are_lanes_right_until(case, len)
            && case.actual(len).is_some_and(|own| own.score == parts[0])
            && case.right(len).score == parts[1]
            && parts[0] != parts[1];
    }
    if let Some(parts) =
        groups(r"At the end your lanes hold the right (\d+) tiles, .* is (.*)", said)
    {
        return case.right(len).tiles == parts[0]
            && case
                .actual(len)
                .is_some_and(|own| own.tiles == parts[1] && own.lanes == case.right(len).lanes)
            && parts[0] != parts[1];
    }
    if let Some(parts) = groups(r"It acts as if it .* \((.*), in (.*)\)", said) {
        return case.report["mistake"]["id"] == parts[0] && has_mutation(case, parts[1]);
    }
    if said.starts_with("If it was meant for that problem") {
        return case.report["mistake"]["id"] == "other-problem";
    }
    // The counts are of runs that only `check` saw. A unit test holds them to those runs.
    if let Some(parts) =
        groups(r"It failed .* inputs in which .*?(?: in (green|blue))?, and .* others", said)
    {
        return parts[0].is_empty() || said.contains("likewise") || has_mutation(case, parts[0]);
    }
    if let Some(parts) = groups(r"Changing the moves .* put the fault in (.*)", said) {
        return has_mutation(case, parts[0]);
    }
    if said == "The program printed the same on every input tried" {
        let answer = |len: usize| case.actual(len).map(|own| (own.score, own.tiles));
        return answer(1) == answer(len);
    }
    // The witness has no sanitizers and no limits, so it confirms only a plain crash.
    if groups(r"It crashed at .*|The program (exited|had|aborted|made) .*", said).is_some() {
        return verdict == "RE"
            && (case.actual(len).is_none() || case.solution.name.contains(".c"));
    }
    if groups(r"It was still running at .*|The program (took|used|printed) more than .*", said)
        .is_some()
    {
        return ["TLE", "MLE", "OLE"].contains(&verdict);
    }
    let is_from_a_tool = groups(r"Warning|.*\.c(pp)?(:\d+)?: .*", said).is_some();
    is_from_a_tool && case.solution.name.contains(".c")
}

/// Whether a place and its callers are in the functions that are given for them, and each caller's
/// line has the name of what it calls. If the text is about a `frame`, it must have that frame's line.
fn is_origin_true(case: &Case, text: &str, frame: Option<&Value>) -> bool {
    // Only C++ has a library that writes to a lane from code that was compiled without the hook.
    if text == "a library's code" {
        let has_no_lines = |frame: &Value| frame["lines"].as_array().unwrap().is_empty();
        return case.solution.name.ends_with(".cpp") && frame.is_none_or(has_no_lines);
    }
    let place = Regex::new(r"(?::|line )(\d+)(?:,? in `([^`]*)`)?").unwrap();
    let calls: Vec<(u64, &str)> = (place.captures_iter(text))
        .map(|found| (found[1].parse().unwrap(), found.get(2).map_or("", |name| name.as_str())))
        .collect();
    let code = |line: u64| case.source.lines().nth(line as usize - 1).unwrap();
    let is_frames_line = |frame: &Value| {
        calls
            .first()
            .is_some_and(|&(line, _)| frame["lines"].as_array().unwrap().contains(&line.into()))
    };
    frame.is_none_or(is_frames_line)
        && calls.iter().all(|&(line, function)| is_in(case, line, function))
        && calls.windows(2).all(|pair| pair[0].1 == "<init>" || code(pair[1].0).contains(pair[0].1))
}
