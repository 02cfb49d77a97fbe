//! Runs a program under limits. It knows nothing of the game.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use crate::tools::runner::sys::Supervised;
pub use crate::tools::runner::sys::{Exit, Limits, Usage};

/// More output than this is a flood.
pub const MAX_OUTPUT: usize = 16 << 20;
/// How much of standard error is kept. The rest is read, and dropped.
const MAX_ERRORS: usize = 64 << 10;
/// How long to wait for a pipe to close, in case a process that got away holds it open.
const PIPE_PATIENCE: Duration = Duration::from_secs(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A program, and how to start it.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
    /// The folder to run in, if not the current one.
    pub folder: Option<PathBuf>,
    /// Variables added to the environment.
    pub env: Vec<(&'static str, &'static str)>,
}

/// How a run went.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Why it ended.
    pub exit: Exit,
    /// Whether it wrote more than [`MAX_OUTPUT`], and was stopped for it.
    pub flooded: bool,
    /// What it wrote to standard output.
    pub stdout: Vec<u8>,
    /// The start of what it wrote to standard error.
    pub stderr: Vec<u8>,
    /// What it cost.
    pub usage: Usage,
}

/// From now on, Ctrl-C makes every [`run`] stop its program and fail as `Interrupted`.
pub fn catch_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).map_err(io::Error::other)
}

/// Whether Ctrl-C has been pressed.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Runs a program with the file `input` as its standard input. When this returns, the program
/// and its children are gone.
pub fn run(invocation: &Invocation, input: &Path, limits: Limits) -> io::Result<Run> {
    let check_interrupt =
        || if is_interrupted() { Err(io::ErrorKind::Interrupted) } else { Ok(()) };
    check_interrupt()?;
    let (child, stdout, stderr) = Supervised::spawn(&invocation.words, input, limits, |command| {
        command.envs(invocation.env.iter().copied());
        if let Some(folder) = &invocation.folder {
            command.current_dir(folder);
        }
    })?;
    let (stdout, stderr) = (Drain::start(stdout, MAX_OUTPUT)?, Drain::start(stderr, MAX_ERRORS)?);
    let result = child.wait(|| is_interrupted() || stdout.is_full());
    check_interrupt()?;
    let (exit, usage) = result?;
    let stdout = stdout.finish();
    Ok(Run { exit, flooded: stdout.len() > MAX_OUTPUT, stdout, stderr: stderr.finish(), usage })
}

/// A thread that reads a pipe to its end, so that the writer never blocks, and keeps the start.
struct Drain {
    kept: Capped,
    done: mpsc::Receiver<io::Result<u64>>,
}

impl Drain {
    fn start(mut pipe: impl Read + Send + 'static, cap: usize) -> io::Result<Self> {
        let kept = Capped { bytes: Arc::default(), cap };
        let (mut sink, (finished, done)) = (kept.clone(), mpsc::channel());
        thread::Builder::new().spawn(move || finished.send(io::copy(&mut pipe, &mut sink)))?;
        Ok(Self { kept, done })
    }

    fn is_full(&self) -> bool {
        self.kept.bytes.lock().is_ok_and(|bytes| bytes.len() > self.kept.cap)
    }

    fn finish(self) -> Vec<u8> {
        let _closed_or_late = self.done.recv_timeout(PIPE_PATIENCE);
        self.kept.bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes)).unwrap_or_default()
    }
}

/// Takes any number of bytes, but stops keeping them once it has more than `cap`.
#[derive(Clone)]
struct Capped {
    bytes: Arc<Mutex<Vec<u8>>>,
    cap: usize,
}

impl Write for Capped {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if let Ok(mut bytes) = self.bytes.lock()
            && bytes.len() <= self.cap
        {
            bytes.extend(more);
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
