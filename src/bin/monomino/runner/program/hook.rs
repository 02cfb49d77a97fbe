//! Reading a running program's memory.
//!
//! A *hook* is a small piece of code, one for each language, that runs inside the program. It knows
//! nothing of the game. It names each number in the program's memory by a *path*:
//!
//! | Path | Meaning |
//! | --- | --- |
//! | `board[1][5].id` | As the source would spell it, in Python or Java |
//! | `main:green[5][0]` | The same, from a local variable of `main` |
//! | `3:green{84}`, `3:green{84}b` | In C, the word, or the byte, at offset 84 of the third global |
//! | `0:{32}{120}{4}` | In C, from `main`'s frame: each offset but the last holds a pointer |
//! | `board[1]@` | Which list that is, in Python or Java: two paths to one list hold one number |
//!
//! The hook prints lines that start with the byte 1, among the program's own output. The name of an
//! [`Occasion`] starts a [`Moment`], and is followed by the calls in progress, each after a tab.
//! Then comes a line `=VALUE PATH` for each number that is not 0. If the file that
//! `MONOMINO_WATCH` names lists any paths, the hook prints only those, and does so whenever one
//! changes. A hook also flushes what the program forgot to.

use crate::runner::process::{Exit, Invocation, Run};
use crate::runner::warm::Recipe;

/// The name of the file of watched paths, and of the environment variable that tells a hook where that is.
pub(super) const WATCH: &str = "MONOMINO_WATCH";
/// What starts each line of a hook.
const MARK: u8 = 1;

/// Turns a hook's words for the calls in progress into places in the user's source.
type Resolve = Box<dyn Fn(&[&str]) -> Vec<Place> + Send + Sync>;

/// A program with its hook.
pub(super) struct Hooked {
    /// How to run it once.
    pub fresh: Invocation,
    /// How to run it warm.
    pub warm: Option<Recipe>,
    /// How to read its calls.
    pub resolve: Resolve,
}

impl Hooked {
    /// One whose hook gives each call as `LINE FUNCTION`.
    pub fn with_lines(fresh: Invocation, warm: Option<Recipe>) -> Self {
        let place = |call: &&str| {
            let (line, function) = call.split_once(' ')?;
            Some(Place { line: line.parse().ok()?, function: function.into() })
        };
        let resolve: Resolve = Box::new(move |calls| calls.iter().filter_map(place).collect());
        Self { fresh, warm, resolve }
    }
}

/// A line of the user's source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// The function that it is in. It is empty for the top level of a script.
    pub function: String,
}

/// Why a hook took a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// The program ended.
    End,
    /// It crashed.
    Crash,
    /// It ran for so long that it must be in an endless loop.
    Hang,
    /// A watched path changed.
    Change,
    /// Paths are watched, and a line ran for the first time since one changed. No memory is read.
    Line,
}

impl Occasion {
    /// The one that a hook calls by this name.
    fn named(name: &str) -> Option<Self> {
        match name {
            "end" => Some(Self::End),
            "crash" => Some(Self::Crash),
            "hang" => Some(Self::Hang),
            "change" => Some(Self::Change),
            "line" => Some(Self::Line),
            _ => None,
        }
    }
}

/// The program's memory at some point.
#[derive(Clone, Debug)]
pub struct Moment {
    /// Why it was read.
    pub occasion: Occasion,
    /// The line that had just run, then its caller's, and so on. It is empty if that is not known.
    pub calls: Vec<Place>,
    /// Each path that does not hold 0. Where two name one thing, the plainer comes first.
    pub memory: Vec<(String, i64)>,
}

/// A run with the hook.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The run, without the hook's lines.
    pub run: Run,
    /// What the hook saw, in order.
    pub moments: Vec<Moment>,
}

impl Recording {
    /// Separates the hook's lines from the program's own output.
    pub(super) fn of(mut run: Run, resolve: &Resolve) -> Self {
        let output = std::mem::take(&mut run.stdout);
        let mut pieces = output.split(|&byte| byte == MARK);
        run.stdout.extend(pieces.next().unwrap_or_default());
        let mut moments: Vec<Moment> = Vec::new();
        for piece in pieces {
            let Some(end) = piece.iter().position(|&byte| byte == b'\n') else { continue };
            run.stdout.extend(&piece[end + 1..]);
            let line = String::from_utf8_lossy(&piece[..end]);
            let line = line.trim_end_matches('\r');
            if let Some(value_and_path) = line.strip_prefix('=') {
                if let Some((value, path)) = value_and_path.split_once(' ')
                    && let Ok(value) = value.parse()
                    && let Some(moment) = moments.last_mut()
                {
                    moment.memory.push((path.into(), value));
                }
                continue;
            }
            let words: Vec<&str> = line.split('\t').collect();
            if let Some(occasion) = Occasion::named(words[0]) {
                moments.push(Moment { occasion, calls: resolve(&words[1..]), memory: Vec::new() });
            }
        }
        // A run that we stopped may have printed only a part of its last moment.
        if matches!(run.exit, Exit::OutOfTime | Exit::FloodedOutput) {
            moments.pop_if(|last| last.occasion == Occasion::Change);
        }
        Self { run, moments }
    }

    /// The moments at which a watched path changed.
    pub fn changes(&self) -> impl Iterator<Item = &Moment> {
        self.moments.iter().filter(|moment| moment.occasion == Occasion::Change)
    }

    /// The last moment, if it had this occasion.
    pub fn last(&self, occasion: Occasion) -> Option<&Moment> {
        self.moments.last().filter(|moment| moment.occasion == occasion)
    }
}
