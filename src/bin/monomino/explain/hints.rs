//! Faults in how a program reads or prints, which have nothing to do with the game.
//!
//! Each is shown by the program's output or by an experiment, never guessed from its source.

use std::io;
use std::sync::Arc;

use itertools::Itertools;
use monomino::{Block, Style, generate, input_text};

use super::crash;
use crate::judge::{Failure, Harness, Manner, Trial, Verdict, is_answer, tokens};
use crate::runner::process::{Exit, Run};
use crate::runner::program::Program;
use crate::runner::text::regex;

/// The cause of a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// It prints an input, or writes one to a file.
    Generator,
    /// It is right only if the input comes a line at a time.
    MixedInput,
    /// The output holds the right answer, and more.
    DebugPrint,
    /// The output holds more than two tokens, and not the right answer.
    ExtraOutput,
    /// The output is right except for characters that cannot be seen.
    Invisible,
    /// The output has the two right numbers and no others, but with other text or in another form.
    WrongForm,
    /// It prints the tiles, and then the score.
    Swapped,
    /// It is right if a count of cases comes first.
    CountOfCases,
    /// It is right only if the input is also in this file.
    ReadsFile(String),
    /// It puts its answer in this file.
    WritesFile(String),
    /// It does both.
    UsesFiles(String, String),
    /// It prints nothing, unless what it has written is flushed for it.
    Unflushed,
    /// It prints the right answer, and then exits with this status.
    BadStatus(i32),
    /// It needs a file that does not exist. Its runtime said so, or it gives the right numbers among
    /// its output only if the input is also in the file that is named.
    MissingFile(Option<String>),
    /// It prints nothing, whatever the input.
    Silent,
    /// It prints the same, whatever the input.
    Constant,
}

impl Hint {
    /// Whether the fault keeps the program from getting its input.
    pub fn is_in_reading(&self) -> bool {
        use Hint::{CountOfCases, MissingFile, MixedInput, ReadsFile, UsesFiles};
        matches!(self, MixedInput | CountOfCases | MissingFile(_) | ReadsFile(_) | UsesFiles(..))
    }

    /// Whether the fault is in how the answer is printed.
    pub fn is_in_output(&self) -> bool {
        matches!(self, Hint::UsesFiles(..))
            || !self.is_in_reading() && !matches!(self, Hint::Generator | Hint::Constant)
    }
}

/// The most file names that are tried, as each may cost a timeout.
const MAX_NAMES: usize = 4;

/// How many copies of an input go into a file, for a program that loops over the judge's examples.
/// Each problem has seven.
const MANY_CASES: usize = 16;

/// Looks for such a fault.
pub fn hint(harness: &Harness, failure: &Failure) -> io::Result<Option<Hint>> {
    // A generator draws new blocks each time, and a variable that is never read into holds
    // anything. So these two may be unstable.
    let trial = &failure.trial;
    let is_steady = matches!(failure.manner, Manner::Steady);
    let mut written = trial.run.files.iter().map(|(_, start)| start).chain([&trial.run.stdout]);
    let is_echo = |text: &[u8]| tokens(text).eq(tokens(input_text(&trial.blocks).as_bytes()));
    let only_writes = trial.verdict == Verdict::WA && !harness.has_passed();
    if only_writes && written.any(|text| is_an_input(text) && !is_echo(text)) {
        return Ok(Some(Hint::Generator));
    }
    if needs_typing(harness, trial, is_steady)? {
        return Ok(Some(Hint::MixedInput));
    }
    if is_steady { steady_hint(harness, trial) } else { Ok(None) }
}

/// Whether some text is a count, and then that many blocks. Its middle or its end may have been cut.
fn is_an_input(text: &[u8]) -> bool {
    /// If this many lines are blocks, the rest need not be looked at.
    const ENOUGH: usize = 30;
    let text = String::from_utf8_lossy(text);
    let mut lines = text.trim().lines().map(str::trim);
    let Some(Ok(count @ 1..)) = lines.next().map(str::parse::<usize>) else { return false };
    let blocks = lines.take(ENOUGH).collect_vec();
    let is_block = |line: &&str| regex!(r"^[1-3] [0-3] [0-3]$").is_match(line);
    blocks.len() == count.min(ENOUGH) && blocks.iter().all(is_block)
}

/// Whether the subject answers only if each line comes by itself, as at a terminal. Then it has two
/// readers, and the first takes the other's lines into its buffer.
fn needs_typing(harness: &Harness, failure: &Trial, is_steady: bool) -> io::Result<bool> {
    /// Each line costs a pause, and such a program fails on the shortest inputs.
    const MAX_BLOCKS: usize = 3;
    let len = failure.blocks.len();
    if len > MAX_BLOCKS || harness.program().source_text().is_empty() {
        return Ok(false);
    }
    // The pauses are spared where the blocks are seen to matter, and so to be read.
    let is_alike = |trial: &Trial| trial.run.stdout == failure.run.stdout;
    if is_steady && !failure.verdict.is_runaway() {
        let other_type = Block::new(1 + u8::from(failure.blocks[0].t() == 1), 0, 0);
        let others = vec![other_type.map_err(io::Error::other)?; len];
        if !harness.trials().filter(|trial| trial.blocks.len() == len).all(is_alike)
            || !is_alike(&*harness.try_once(&others)?)
        {
            return Ok(false);
        }
    } else if harness.has_passed() {
        return Ok(false);
    }
    // The second input keeps a program that is right by chance from counting.
    for blocks in [&failure.blocks, &easy_inputs()[1]] {
        if harness.try_typed(blocks)?.failed() {
            return Ok(false);
        }
    }
    Ok(harness.try_once(&easy_inputs()[1])?.failed())
}

/// Two short inputs, with different answers.
fn easy_inputs() -> [Vec<Block>; 2] {
    [2, 3].map(|len| generate(Style::Uniform, 1).take(len).collect())
}

fn steady_hint(harness: &Harness, failure: &Trial) -> io::Result<Option<Hint>> {
    let output = &failure.run.stdout;
    if failure.verdict == Verdict::WA && is_answer(&visible(output), failure.expected) {
        return Ok(Some(Hint::Invisible));
    }
    if failure.verdict == Verdict::WA && has_only_the_right_numbers(failure) {
        return Ok(Some(Hint::WrongForm));
    }
    // If the runtime reports a crash, that is the news.
    if let Exit::Status(status @ 1..=255) = failure.run.exit
        && is_answer(output, failure.expected)
        && crash::line(harness.program(), &failure.run).is_none()
    {
        return Ok(Some(Hint::BadStatus(status)));
    }
    if let Some(name) = answer_file(failure) {
        return Ok(Some(Hint::WritesFile(name)));
    }
    let has_crashed = failure.verdict == Verdict::RE || crash::is_in_thread(&failure.run);
    let is_misprint = failure.verdict == Verdict::WA && !has_crashed;
    let everywhere = on_every_input(harness, failure, is_misprint)?;
    if is_misprint
        && output.is_empty()
        && matches!(everywhere, None | Some(Hint::Silent))
        && is_unflushed(harness, failure)?
    {
        return Ok(Some(Hint::Unflushed));
    }
    Ok(if everywhere.is_some() {
        everywhere
    } else if has_crashed && misses_file(&failure.run) {
        Some(Hint::MissingFile(None))
    } else if is_misprint && tokens(output).count() > 2 {
        Some(if holds_the_answer(failure) { Hint::DebugPrint } else { Hint::ExtraOutput })
    } else {
        None
    })
}

/// Whether a run died as Python, Java, Node and Rust do when there is no such file.
pub fn misses_file(run: &Run) -> bool {
    let no_such_file = regex!("(FileNotFound|NoSuchFile)(Error|Exception):|ENOENT:|kind: NotFound");
    // Java has one exception for both.
    crash::message(run).is_some_and(|said| no_such_file.is_match(&said) && !is_refusal(&said))
}

/// Whether a run died as Python and Node do when there is no such module.
pub fn misses_module(run: &Run) -> bool {
    let no_such_module = regex!("ModuleNotFoundError|ImportError|Cannot find (module|package)");
    crash::message(run).is_some_and(|said| no_such_module.is_match(&said))
}

/// The module that a run died for want of, if the user has it where a solution cannot see it.
pub fn hidden_module(program: &Program, run: &Run) -> Option<String> {
    let said = crash::message(run)?;
    let (_, [name]) = regex!(r"No module named '(\w+)").captures(&said)?.extract();
    program.is_users_module(name).then(|| name.into())
}

/// Whether confinement may be why a program failed. The kernel tells only the program of a refusal.
/// So all that we can see is an error about permission, or silence from one that names a file
/// outside its folder.
pub fn may_be_refused(program: &Program, run: &Run) -> bool {
    if !program.method().allowance.is_confined {
        return false;
    }
    let Some(said) = crash::message(run) else {
        let opens_outside = regex!(r#"(open|stream)\b.*\("(/[^d]|\.\.)"#);
        return run.stdout.is_empty() && opens_outside.is_match(program.source_text());
    };
    // Starting a program is never refused, so such an error is about that file's own permissions.
    let starts_program = regex!(r"subprocess|os\.exec|Cannot run program|spawn|exec(File)?Sync");
    is_refusal(&said) && !starts_program.is_match(&String::from_utf8_lossy(&run.stderr))
}

fn is_refusal(message: &str) -> bool {
    regex!("Permission ?[Dd]enied|EACCES|AccessDenied").is_match(message)
}

/// The faults that spoil every input. They are tried on two easy ones, with different answers.
fn on_every_input(
    harness: &Harness,
    failure: &Trial,
    is_misprint: bool,
) -> io::Result<Option<Hint>> {
    if harness.has_passed() {
        return Ok(None);
    }
    let inputs = easy_inputs();
    let remedy = remedy(harness, &[&inputs[..], std::slice::from_ref(&failure.blocks)].concat())?;
    if remedy.is_none() && !is_misprint {
        return Ok(None);
    }
    let mut trials = Vec::new();
    for blocks in &inputs {
        let trial = harness.try_once(blocks)?;
        if !trial.failed() || trial.verdict == Verdict::WA && holds_the_answer(&trial) {
            return Ok(None);
        }
        trials.push(trial);
    }
    if remedy.is_some() {
        return Ok(remedy);
    }
    let all = || trials.iter().map(Arc::as_ref).chain([failure]).chain(harness.trials());
    let is_swapped = |trial: &Trial| {
        let swapped = format!("{} {}", trial.expected.tiles, trial.expected.score);
        tokens(&trial.run.stdout).eq(tokens(swapped.as_bytes()))
    };
    let is_alike = |trial: &Trial| tokens(&trial.run.stdout).eq(tokens(&failure.run.stdout));
    Ok(match tokens(&failure.run.stdout).next() {
        _ if all().any(|trial| trial.verdict != Verdict::WA) => None,
        _ if all().all(is_swapped) => Some(Hint::Swapped),
        None => all().all(is_alike).then_some(Hint::Silent),
        Some(_) => all().all(is_alike).then_some(Hint::Constant),
    })
}

/// The way of giving the subject its input, other than the judge's, in which it answers all `inputs`.
fn remedy(harness: &Harness, inputs: &[Vec<Block>]) -> io::Result<Option<Hint>> {
    type Rewrite = fn(String) -> String;
    // The last trial, if every one `is_good`.
    let try_all = |rewrite: Rewrite, copy: Option<&str>, is_good: fn(&Trial) -> bool| {
        let mut last = None;
        for blocks in inputs {
            let trial = harness.try_as(blocks, &rewrite(input_text(blocks)), copy)?;
            if !is_good(&trial) {
                return Ok(None);
            }
            last = Some(trial);
        }
        io::Result::Ok(last)
    };
    if try_all(|input| format!("1\n{input}"), None, is_answered)?.is_some() {
        return Ok(Some(Hint::CountOfCases));
    }
    for name in file_names(harness.program().source_text()).take(MAX_NAMES) {
        if let Some(trial) = try_all(|input| input, Some(name), is_answered)? {
            let both = answer_file(&trial).map(|output| Hint::UsesFiles(name.into(), output));
            return Ok(both.or(Some(Hint::ReadsFile(name.into()))));
        }
        if try_all(|input| input.repeat(MANY_CASES), Some(name), holds_the_answer)?.is_some() {
            return Ok(Some(Hint::MissingFile(Some(name.into()))));
        }
    }
    Ok(None)
}

/// Whether a run ended well with the right answer: in a file, or printed after at most the label
/// of a case, such as `#1`.
fn is_answered(trial: &Trial) -> bool {
    let output = trial.run.stdout.trim_ascii_start();
    let has_answer = is_answer(output.strip_prefix(b"#1").unwrap_or(output), trial.expected);
    trial.run.exit == Exit::Success && (has_answer || answer_file(trial).is_some())
}

/// The file in which a run left the right answer.
fn answer_file(trial: &Trial) -> Option<String> {
    let mut files = trial.run.files.iter();
    files.find(|(_, text)| is_answer(text, trial.expected)).map(|(name, _)| name.clone())
}

/// Whether the subject prints the right answer once its hook flushes for it.
fn is_unflushed(harness: &Harness, failure: &Trial) -> io::Result<bool> {
    let has_hook = harness.options().finds_board && harness.program().add_hook().is_ok();
    Ok(has_hook && is_answer(&harness.record(&failure.blocks)?.run.stdout, failure.expected))
}

/// Whether the two right numbers are in the output, in order.
fn holds_the_answer(trial: &Trial) -> bool {
    let mut output = tokens(&trial.run.stdout);
    tokens(trial.expected.to_string().as_bytes()).all(|wanted| output.any(|token| token == wanted))
}

/// Whether the output has the two right numbers and no others, though not as words of their own.
fn has_only_the_right_numbers(trial: &Trial) -> bool {
    let output = String::from_utf8_lossy(&trial.run.stdout);
    let found = regex!(r"-?\d+(\.\d+)?")
        .find_iter(&output)
        .flat_map(|number| number.as_str().parse::<f64>());
    found.eq([trial.expected.score as f64, trial.expected.tiles.into()]) && !holds_the_answer(trial)
}

/// The output as a terminal shows it: without byte order marks, NULs and the like.
fn visible(output: &[u8]) -> Vec<u8> {
    let shown = |char: char| match char {
        _ if char.is_whitespace() => Some(' '),
        _ => (char.is_ascii_graphic() || char.escape_debug().len() == 1).then_some(char),
    };
    String::from_utf8_lossy(output).chars().filter_map(shown).collect::<String>().into_bytes()
}

/// The quoted texts in some source that could name a file in the current folder. Those in comments
/// come last.
fn file_names(source: &str) -> impl Iterator<Item = &str> {
    let is_name = |text: &&str| {
        let is_here = !text.starts_with('/') && !text.contains("..") && !text.ends_with(".h");
        is_here && regex!(r"^[[:^ascii:]\w./ -]+\.\w+$").is_match(text)
    };
    let mut lines: Vec<&str> = source.lines().collect();
    lines.sort_by_key(|code| code.trim_start().starts_with(['#', '/', '*']));
    lines.into_iter().flat_map(|code| code.split(['"', '\'']).skip(1).step_by(2)).filter(is_name)
}
