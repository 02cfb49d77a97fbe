//! Runs a program under limits. It knows nothing of the game.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use super::interrupt;
use super::sys::{self, Outcome, Streams, Supervised};
pub use super::sys::{Denial, Exit, Invocation, Limits, Usage};

/// More output than this is a flood.
pub const MAX_OUTPUT: usize = 16 << 20;
/// How much of the start of standard error is kept: some 20,000 lines of debug prints.
pub const MAX_ERRORS: usize = 1 << 20;
/// How much is kept of the end of a longer stream, where a crash leaves its message.
const TAIL: usize = 8 << 10;
/// How long to wait for a pipe to close, in case a process that got away holds it open.
const PIPE_PATIENCE: Duration = Duration::from_secs(10);

/// Held while a run is started. On macOS a new pipe is inheritable for a moment, and a process that
/// another thread started just then would keep it open.
static STARTING: Mutex<()> = Mutex::new(());

/// How a run went.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Why it ended.
    pub exit: Exit,
    /// Whether it wrote more than [`MAX_OUTPUT`], and was stopped for it.
    pub flooded: bool,
    /// What it wrote to standard output.
    pub stdout: Vec<u8>,
    /// What it wrote to standard error, less the middle if that was more than [`MAX_ERRORS`].
    pub stderr: Vec<u8>,
    /// What it cost.
    pub usage: Usage,
    /// The last thing that confinement refused it, if it was traced.
    pub denial: Option<Denial>,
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

/// Runs a program with the file `input` as its standard input. When this returns, the program
/// and its children are gone. A deferred interrupt stops it, and fails as `Interrupted`.
pub fn run(invocation: &Invocation, input: &Path, limits: Limits) -> io::Result<Run> {
    let (child, (stdout, stderr)) = spawn(invocation, limits, || {
        let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
        Ok(([File::open(input)?.into(), stdout_end.into(), stderr_end.into()], (stdout, stderr)))
    })?;
    let (stdout, stderr) = (Drain::start(stdout, MAX_OUTPUT)?, Drain::start(stderr, MAX_ERRORS)?);
    let is_flooded = || stdout.kept.lock().is_ok_and(|kept| kept.len() > MAX_OUTPUT);
    let result = child.wait(|| interrupt::is_pending() || is_flooded());
    interrupt::check()?;
    let Outcome { exit, usage, denial } = result?;
    log::trace!("{:?}: {exit:?} after {:?}", invocation.words, usage.wall);
    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    let flooded = stdout.len() > MAX_OUTPUT;
    Ok(Run { exit, flooded, stdout, stderr, usage, denial, ..Run::default() })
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
        let (kept, (running, done)) = (Arc::<Mutex<Vec<u8>>>::default(), mpsc::channel());
        let (shared, mut buffer) = (Arc::clone(&kept), [0; 8 << 10]);
        thread::Builder::new().spawn(move || {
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
        self.kept.lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default()
    }
}
