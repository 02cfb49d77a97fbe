//! Whole processes, timed in turns. Every run's output is checked.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use crate::limit;

pub const MONOMINO: &str = env!("CARGO_BIN_EXE_monomino");
/// A race goes on until it has had both this many rounds, and this much time.
const ENOUGH: (usize, Duration) = (11, Duration::from_secs(6));

/// The files that a command reads.
#[derive(Clone)]
pub enum Input {
    /// Named as arguments.
    Files(Vec<PathBuf>),
    /// Written into its standard input by `cat`.
    Pipe(PathBuf),
}

/// A command, and what it must print.
pub struct Runner {
    words: Vec<String>,
    input: Input,
    expected: Vec<u8>,
}

impl Runner {
    /// `wc -l`.
    pub fn wc(input: &Input) -> Self {
        Self::new(&["wc", "-l"], &[], input)
    }

    /// A program that takes no input.
    pub fn plain(program: &Path) -> Self {
        Self::new(&[program.to_str().unwrap()], &[], &Input::Files(Vec::new()))
    }

    /// The same command for another build of `monomino`, which must print the same.
    pub fn with_build(&self, program: &str) -> Self {
        let words = self.words.iter().map(|word| word.replace(MONOMINO, program)).collect();
        Self { words, input: self.input.clone(), expected: self.expected.clone() }
    }

    /// Only reading, on some threads.
    pub fn limit(threads: &str, input: &Input) -> Self {
        Self::new(
            &[env::current_exe().unwrap().to_str().unwrap(), limit::FLAG, threads],
            &[],
            input,
        )
    }

    /// `monomino gen`, with its output thrown away, once that is found to be the file `expected`.
    pub fn generate(blocks: u64, expected: &Path) -> Self {
        let generate = format!("\"$0\" gen -n {blocks}");
        let checked = ["sh", "-c", &format!("{generate} | cmp - \"$1\""), MONOMINO];
        run(&checked, &Input::Files(vec![expected.into()]));
        let words = ["sh", "-c", &format!("exec {generate} > /dev/null"), MONOMINO];
        Self::new(&words, &[], &Input::Files(Vec::new()))
    }

    /// Any command of `monomino`. It must succeed, and print the same on every run.
    pub fn command(arguments: &[&str], input: &Input) -> Self {
        Self::new(&[&[MONOMINO], arguments].concat(), &[], input)
    }

    /// The same command, with vectors of at most `bits`.
    pub fn capped(mut self, bits: &str) -> Self {
        self.words.splice(..0, ["env".into(), format!("MONOMINO_SIMD={bits}")]);
        self
    }

    /// `monomino solve`, which must print what the plain engine does.
    pub fn solve(problem: &str, options: &[&str], input: &Input) -> Self {
        let words = [&[MONOMINO, "solve", "-p", problem], options].concat();
        let plain = ["--engine", "bitboard"];
        Self::new(&words, if options.ends_with(&plain) { &[] } else { &plain }, input)
    }

    fn new(words: &[&str], oracle: &[&str], input: &Input) -> Self {
        let expected = run(&[words, oracle].concat(), input).stdout;
        Self {
            words: words.iter().map(|&word| word.into()).collect(),
            input: input.clone(),
            expected,
        }
    }

    fn run_under(&self, wrapper: &[&str]) -> Output {
        let words: Vec<&str> =
            wrapper.iter().copied().chain(self.words.iter().map(String::as_str)).collect();
        let output = run(&words, &self.input);
        assert!(output.stdout == self.expected, "{words:?} printed something else");
        output
    }

    /// Its peak resident memory in MiB, if GNU time is there to tell.
    pub fn peak(&self) -> Option<f64> {
        let trial = Command::new("time").args(["-f", "%M", "true"]).output().ok()?;
        if !trial.status.success() {
            return None;
        }
        // The figure comes after any notes of the command's own.
        let errors = String::from_utf8(self.run_under(&["time", "-f", "%M"]).stderr).ok()?;
        let kibibytes: f64 = errors.lines().last()?.parse().ok()?;
        Some(kibibytes / 1024.0)
    }
}

fn run(words: &[&str], input: &Input) -> Output {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]);
    let output = match input {
        Input::Files(paths) => command.args(paths).output().unwrap(),
        Input::Pipe(path) => {
            let mut cat = Command::new("cat").arg(path).stdout(Stdio::piped()).spawn().unwrap();
            let output = command.stdin(cat.stdout.take().unwrap()).output().unwrap();
            cat.wait().unwrap();
            output
        }
    };
    assert!(output.status.success(), "{words:?}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

/// The median wall time of each, in seconds. The order rotates, as a run affects the next.
pub fn race<const N: usize>(runners: [&Runner; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    let start = Instant::now();
    while times[0].len() < ENOUGH.0 || start.elapsed() < ENOUGH.1 {
        let round = times[0].len();
        for at in (0..N).map(|turn| (round + turn) % N) {
            let start = Instant::now();
            runners[at].run_under(&[]);
            times[at].push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64()
    })
}
