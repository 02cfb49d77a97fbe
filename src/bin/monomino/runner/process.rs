//! Runs a program under limits. It knows nothing of the game.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{mem, thread};

use super::sys::{self, Outcome, Streams, Supervised};
pub use super::sys::{Exit, Invocation, Limits, Usage};
use super::{interrupt, shortage};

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
    /// What it wrote to standard output.
    pub stdout: Vec<u8>,
    /// What it wrote to standard error, less the middle if that was more than [`MAX_ERRORS`].
    pub stderr: Vec<u8>,
    /// How many bytes that was in all.
    pub stderr_bytes: u64,
    /// Whether the disk of its folder was full when it ended.
    pub met_full_disk: bool,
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
    let result = child.wait(|| interrupt::is_pending() || stdout.total() > MAX_OUTPUT as u64);
    interrupt::check()?;
    let Outcome { mut exit, usage } = result?;
    let (stdout, stdout_bytes) = stdout.finish();
    let (stderr, stderr_bytes) = stderr.finish();
    if stdout_bytes > MAX_OUTPUT as u64 {
        exit = Exit::FloodedOutput;
    }
    let met_full_disk =
        invocation.home.as_ref().is_some_and(|home| sys::is_disk_full(home.as_ref()));
    Ok(Run { exit, stdout, stderr, stderr_bytes, met_full_disk, usage, ..Run::default() })
}

/// Starts a program on the streams that `connect` makes, and returns our own ends of them too.
pub(super) fn spawn<T>(
    invocation: &Invocation,
    limits: Limits,
    connect: impl FnOnce() -> io::Result<(Streams, T)>,
) -> io::Result<(Supervised, T)> {
    interrupt::check()?;
    shortage::start_counting_kills();
    let _starting = STARTING.lock();
    let (streams, ours) = connect()?;
    Ok((Supervised::spawn(invocation, streams, limits)?, ours))
}

/// Puts `...` in place of all but about the `first` and the `last` bytes. No character is split.
pub fn cut_middle(bytes: &mut Vec<u8>, first: usize, last: usize) {
    const GAP: &[u8] = b"\n...\n";
    if bytes.len() > first + GAP.len() + last {
        let cut = boundary_before(bytes, first)..boundary_before(bytes, bytes.len() - last);
        bytes.splice(cut, GAP.iter().copied());
    }
}

/// A place at or shortly before `at` where a character starts. White space does in every encoding.
/// If there is none near, the text is taken for UTF-8.
fn boundary_before(bytes: &[u8], at: usize) -> usize {
    /// Longer than a word or a path.
    const NEAR: usize = 256;
    let near = at.saturating_sub(NEAR)..=at;
    let starts_character = |&place: &usize| bytes[place] & 0xC0 != 0x80;
    let space = near.clone().rfind(|&place| bytes[place].is_ascii_whitespace());
    space.or(near.clone().rfind(starts_character)).unwrap_or(at)
}

/// What has been read of a stream.
#[derive(Default)]
struct Kept {
    /// Its start and its end.
    bytes: Vec<u8>,
    /// The length of all of it.
    total: u64,
}

/// A thread that reads a pipe to its end, so that the writer never blocks, and keeps both ends.
struct Drain {
    kept: Arc<Mutex<Kept>>,
    /// How much of the start is kept.
    most: usize,
    /// Nothing is sent. It is closed when the thread ends.
    done: mpsc::Receiver<()>,
}

impl Drain {
    fn start(mut pipe: io::PipeReader, most: usize) -> io::Result<Self> {
        let kept = Arc::<Mutex<Kept>>::default();
        let shared = Arc::clone(&kept);
        let (running, done) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8 << 10];
            while let (Ok(len @ 1..), Ok(mut kept)) = (pipe.read(&mut buffer), shared.lock()) {
                kept.total += len as u64;
                kept.bytes.extend(&buffer[..len]);
                // Spare bytes stay on each side of this rough cut, for the exact one at the end.
                let middle = most + TAIL..kept.bytes.len().saturating_sub(2 * TAIL);
                if !middle.is_empty() {
                    kept.bytes.drain(middle);
                }
            }
            drop(running);
        })?;
        Ok(Self { kept, most, done })
    }

    fn total(&self) -> u64 {
        self.kept.lock().map_or(0, |kept| kept.total)
    }

    /// Waits for the end of the stream. Returns what was kept, and the length of all of it.
    fn finish(self) -> (Vec<u8>, u64) {
        let _closed_or_late = self.done.recv_timeout(PIPE_PATIENCE);
        let Kept { mut bytes, total } =
            self.kept.lock().map(|mut kept| mem::take(&mut *kept)).unwrap_or_default();
        cut_middle(&mut bytes, self.most, TAIL);
        (bytes, total)
    }
}

#[cfg(test)]
mod tests {
    use super::cut_middle;
    use crate::runner::text;

    #[test]
    fn a_cut_splits_no_character() {
        let spaced = encoding_rs::EUC_KR.encode(&"초록색 보드\n".repeat(400)).0.into_owned();
        for whole in [spaced, "초록색보드".repeat(400).into_bytes()] {
            for shift in 0..12 {
                let mut bytes = whole.clone();
                cut_middle(&mut bytes, 1000 + shift, 1000 + shift);
                let shown = text::of(&bytes);
                assert!(shown.contains("..."));
                assert!(shown.chars().all(|char| "초록색 보드\n.".contains(char)), "{shown}");
            }
        }
    }
}
