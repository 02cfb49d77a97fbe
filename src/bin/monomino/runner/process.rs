//! Runs a program under limits. It knows nothing of the game.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{mem, thread};

use super::sys::{self, Outcome, Streams, Supervised};
pub use super::sys::{Exit, Invocation, Limits, Usage};
use super::{interrupt, scratch};

/// More output than this is a flood.
pub const MAX_OUTPUT: usize = 16 << 20;
/// How much of the start of standard error is kept: some 20,000 lines of debug prints.
pub const MAX_ERRORS: usize = 1 << 20;
/// How much is kept of the end of a longer stream, where a crash leaves its message.
const TAIL: usize = 8 << 10;
/// The pause after each line that is typed, in which a program can read it and ask for more.
pub const PAUSE: Duration = Duration::from_millis(60);
/// How long to wait for a pipe to close, in case a process that got away holds it open.
const PIPE_PATIENCE: Duration = Duration::from_secs(10);

/// Held while a run is started. On macOS a new pipe is inheritable for a moment, and a process that
/// another thread started just then would keep it open.
static STARTING: Mutex<()> = Mutex::new(());

/// Where a program wrote too much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flood {
    /// More than [`MAX_OUTPUT`] to standard output.
    Output,
    /// More than [`sys::MAX_FILE_BYTES`] to the files in its folder.
    Files,
}

/// A program's standard input.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// It is empty.
    Nothing,
    /// A file.
    File(&'a Path),
    /// Lines that come one by one, as when they are typed.
    Typed {
        /// The lines.
        text: &'a str,
        /// How much longer to wait after the first.
        start_up: Duration,
    },
}

impl Input<'_> {
    fn open(self) -> io::Result<sys::Handle> {
        Ok(match self {
            Self::Nothing => io::pipe()?.0.into(),
            Self::File(path) => File::open(path)?.into(),
            Self::Typed { text, mut start_up } => {
                let (reader, mut writer) = io::pipe()?;
                let text = text.to_owned();
                thread::Builder::new().spawn(move || {
                    for line in text.split_inclusive('\n') {
                        // A program that has gone needs no more.
                        let _ = writer.write_all(line.as_bytes());
                        thread::sleep(PAUSE + mem::take(&mut start_up));
                    }
                })?;
                reader.into()
            }
        })
    }
}

/// How a run went.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Why it ended.
    pub exit: Exit,
    /// Where it wrote too much, if it did. It is stopped for that.
    pub flood: Option<Flood>,
    /// What it wrote to standard output.
    pub stdout: Vec<u8>,
    /// What it wrote to standard error, less the middle if that was more than [`MAX_ERRORS`].
    pub stderr: Vec<u8>,
    /// What it cost.
    pub usage: Usage,
    /// If it printed nothing, the name and the start of each file that it left in its folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// Whether it was a warm run, and not a fresh process.
    pub is_warm: bool,
}

/// How many of `wanted` programs can run at once, given the limit on open files.
pub fn possible_jobs(wanted: usize) -> usize {
    // Starting one takes its input, a socket, two pipes and one more for errors, each with two ends.
    const FILES_EACH: usize = 10;
    // What this process needs for itself: tests, builds, and files to save.
    const RESERVE: usize = 40;
    wanted.min(sys::max_open_files().saturating_sub(RESERVE) / FILES_EACH).max(1)
}

/// Runs a program. When this returns, it and its children are gone. A deferred interrupt stops it,
/// and fails as `Interrupted`.
pub fn run(invocation: &Invocation, input: Input, limits: Limits) -> io::Result<Run> {
    let (child, (stdout, stderr)) = spawn(invocation, limits, || {
        let (stdout, stdout_end) = io::pipe()?;
        let (stderr, stderr_end) = io::pipe()?;
        Ok(([input.open()?, stdout_end.into(), stderr_end.into()], (stdout, stderr)))
    })?;
    let stdout = Drain::start(stdout, MAX_OUTPUT)?;
    let stderr = Drain::start(stderr, MAX_ERRORS)?;
    let floods_output = || stdout.kept.lock().is_ok_and(|kept| kept.len() > MAX_OUTPUT);
    let result =
        child.wait(|| interrupt::is_pending() || floods_output() || floods_files(invocation));
    interrupt::check()?;
    let Outcome { exit, usage } = result?;
    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    let flood = if stdout.len() > MAX_OUTPUT {
        Some(Flood::Output)
    } else {
        floods_files(invocation).then_some(Flood::Files)
    };
    Ok(Run { exit, flood, stdout, stderr, usage, ..Run::default() })
}

/// Whether the files in a program's folder hold more than they may. Windows has no limit on a
/// file's size, and Java and Python outlive the one that Unix has. So we look for ourselves.
pub(super) fn floods_files(invocation: &Invocation) -> bool {
    match (&invocation.home, invocation.max_file_bytes) {
        (Some(folder), Some(most)) => scratch::size_of_files(folder.as_ref()) > most,
        _ => false,
    }
}

/// Starts a program on the streams that `connect` makes, and returns our own ends of them too.
pub(super) fn spawn<T>(
    invocation: &Invocation,
    limits: Limits,
    connect: impl FnOnce() -> io::Result<(Streams, T)>,
) -> io::Result<(Supervised, T)> {
    interrupt::check()?;
    let _starting = STARTING.lock();
    let (streams, ours) = connect()?;
    Ok((Supervised::spawn(invocation, streams, limits)?, ours))
}

/// Puts `...` in place of all but the `first` and the `last` bytes.
pub fn cut_middle(bytes: &mut Vec<u8>, first: usize, last: usize) {
    const GAP: &[u8] = b"\n...\n";
    if bytes.len() > first + GAP.len() + last {
        bytes.splice(first..bytes.len() - last, GAP.iter().copied());
    }
}

/// A thread that reads a pipe to its end, so that the writer never blocks, and keeps both ends.
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent. It is closed when the thread ends.
    done: mpsc::Receiver<()>,
}

impl Drain {
    fn start(mut pipe: io::PipeReader, most: usize) -> io::Result<Self> {
        let kept = Arc::<Mutex<Vec<u8>>>::default();
        let shared = Arc::clone(&kept);
        let (running, done) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8 << 10];
            while let (Ok(len @ 1..), Ok(mut kept)) = (pipe.read(&mut buffer), shared.lock()) {
                kept.extend(&buffer[..len]);
                cut_middle(&mut kept, most, TAIL);
            }
            drop(running);
        })?;
        Ok(Self { kept, done })
    }

    fn finish(self) -> Vec<u8> {
        let _closed_or_late = self.done.recv_timeout(PIPE_PATIENCE);
        self.kept.lock().map(|mut kept| mem::take(&mut *kept)).unwrap_or_default()
    }
}
