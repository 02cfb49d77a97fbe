//! Warm runs: many inputs for one start of a program.
//!
//! A *server* is a process that has done the program's start-up, and then runs it once for each
//! request: in a fork of itself, or in a new class loader. Every language's server speaks one
//! protocol, on its three standard streams:
//!
//! | Stream | Use |
//! | --- | --- |
//! | Input | A file, which we rewrite and rewind before each run. So the program reads a real file, whichever way it opens it. |
//! | Error | A pipe *to* the server. One byte asks for a run, and the end of the pipe ends the server. |
//! | Output | What the program prints, and after each run `\0end STATUS PEAK\n`. The status is negative for a signal, and the peak of memory is in bytes. One such line comes first, to say that the server is ready. |
//!
//! A server needs no timer: if a run takes too long, we kill the server. And if a run leaves
//! something behind that the next could see, the server just exits.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use super::interrupt;
use super::process::{self, Exit, Invocation, Limits, MAX_OUTPUT, Run, Usage};
use super::run_folder::RunFolders;
use super::scratch::{NoRoom, Scratch};

/// What starts the line that ends a run.
const END: &[u8] = b"\0end ";
/// More than that line can take, with two numbers of 20 digits.
const MAX_END_LINE: usize = 64;
/// How long a server may take to start, or to exit, on a machine that is not busy.
const PATIENCE: Duration = Duration::from_secs(10);
/// After this many runs in a row that end no run, the program is taken not to suit a server.
/// One or two may be the machine's fault.
const MAX_MISSES: usize = 3;

/// How to start a server.
#[derive(Clone)]
pub struct Recipe {
    /// Its command.
    pub invocation: Invocation,
    /// How many runs one server makes. They all share whatever was drawn at its start, such as
    /// Python's hash seed, so a new server takes over now and then.
    pub runs_each: usize,
}

/// As many servers of one program as are needed at once.
pub struct Servers {
    recipe: Recipe,
    memory: u64,
    folders: RunFolders,
    idle: Mutex<Vec<Server>>,
    misses: AtomicUsize,
}

impl Servers {
    /// None is started yet. Each may use `memory` bytes, and gets one of the `folders`.
    pub fn new(recipe: Recipe, memory: u64, folders: RunFolders) -> Self {
        Self { recipe, memory, folders, idle: Mutex::default(), misses: 0.into() }
    }

    /// Runs the program on `input`. Returns `None` unless the run ends by itself within `time`
    /// and half of the memory: near a limit, only a fresh process can be trusted.
    ///
    /// A busy machine makes everything take `stretch` times as long. A run that is late by no more
    /// than that gives no result either, but its server is kept, as the next run may be in time.
    pub fn run(&self, input: &str, time: Duration, stretch: u32) -> io::Result<Option<Run>> {
        if self.misses.load(Relaxed) >= MAX_MISSES {
            return Ok(None);
        }
        let idle = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        let mut server = idle.map_or_else(|| Server::start(self), Ok)?;
        let run = server.run(input, PATIENCE * stretch, time * stretch)?;
        let run = run.filter(|run| {
            run.usage.peak_bytes < Some(self.memory / 2)
                && !server.invocation.has_passed_file_limit()
        });
        interrupt::check()?;
        if run.is_none() {
            log::debug!("a warm run of {:?} was given up", self.recipe.invocation.words);
            self.misses.fetch_add(1, Relaxed);
            server.allow(Duration::ZERO);
            return Ok(None);
        }
        self.misses.store(0, Relaxed);
        // If its folder cannot be made as new, another server takes over.
        if server.runs < self.recipe.runs_each
            && self.folders.reset(&server.folder).is_ok()
            && let Ok(mut idle) = self.idle.lock()
        {
            idle.push(server);
        }
        Ok(run.filter(|run| run.usage.wall <= time))
    }
}

/// One running server.
struct Server {
    invocation: Invocation,
    input: NamedTempFile,
    requests: Option<PipeWriter>,
    output: PipeReader,
    /// When to kill it, if we are waiting for it.
    deadline: Arc<Mutex<Option<Instant>>>,
    supervisor: Option<JoinHandle<()>>,
    folder: Scratch,
    runs: usize,
}

impl Server {
    fn start(Servers { recipe, memory, folders, .. }: &Servers) -> io::Result<Self> {
        let input = NamedTempFile::new_in(folders.parent()).map_err(NoRoom::of)?;
        let folder = folders.make()?;
        let invocation = recipe.invocation.in_folder(folder.path());
        let limits = Limits { time: Duration::MAX, memory: *memory };
        let (child, (output, requests)) = process::spawn(&invocation, limits, || {
            let (output, stdout) = io::pipe()?;
            let (stderr, requests) = io::pipe()?;
            // A copy of the handle shares our position in the file.
            let stdin = input.as_file().try_clone()?;
            Ok(([stdin.into(), stdout.into(), stderr.into()], (output, requests)))
        })?;
        let deadline = Arc::<Mutex<Option<Instant>>>::default();
        let shared = Arc::clone(&deadline);
        let is_late =
            move || shared.lock().is_ok_and(|at| at.is_some_and(|at| at <= Instant::now()));
        // However the server ends, its output ends too, and that is how we learn of it.
        let should_stop = move || interrupt::is_pending() || is_late();
        let supervise = move || drop(child.wait(should_stop));
        let supervisor = Some(thread::Builder::new().spawn(supervise)?);
        let requests = Some(requests);
        Ok(Self { invocation, input, requests, output, deadline, supervisor, folder, runs: 0 })
    }

    fn run(&mut self, input: &str, to_start: Duration, time: Duration) -> io::Result<Option<Run>> {
        if self.runs == 0 && self.reply(to_start).is_none() {
            return Ok(None);
        }
        self.runs += 1;
        rewrite(self.input.as_file_mut(), input).map_err(NoRoom::of)?;
        let is_asked = self.requests.as_ref().is_some_and(|mut pipe| pipe.write_all(b"r").is_ok());
        Ok(if is_asked { self.reply(time) } else { None })
    }

    /// Reads up to the end of a run, if that comes within `time`.
    fn reply(&mut self, time: Duration) -> Option<Run> {
        let start = Instant::now();
        self.allow(time);
        let mut stdout = Vec::new();
        let mut buffer = [0; 4096];
        let EndLine { start: len, status, peak } = loop {
            let read = self.output.read(&mut buffer).ok().filter(|&read| read > 0)?;
            stdout.extend(&buffer[..read]);
            match end_line(&stdout) {
                Some(end) => break end,
                None if stdout.len() > MAX_OUTPUT => return None,
                None => {}
            }
        };
        *self.deadline.lock().ok()? = None;
        stdout.truncate(len);
        let exit = if status < 0 { Exit::Signal(-status) } else { Exit::of_status(status) };
        let wall = start.elapsed();
        let usage = Usage { wall, charged: wall, peak_bytes: Some(peak), ..Usage::default() };
        (wall <= time).then(|| Run { exit, stdout, usage, is_warm: true, ..Run::default() })
    }

    /// Has the server killed once `time` has passed.
    fn allow(&self, time: Duration) {
        if let Ok(mut deadline) = self.deadline.lock() {
            let later = Instant::now() + time;
            *deadline = Some(deadline.map_or(later, |earlier| earlier.min(later)));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.requests = None;
        self.allow(PATIENCE);
        // Its folder can be deleted only once it has gone.
        let _ = self.supervisor.take().map(JoinHandle::join);
    }
}

fn rewrite(file: &mut File, text: &str) -> io::Result<()> {
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)?;
    file.rewind()
}

/// The line that ends a run.
struct EndLine {
    /// Where it is in the output.
    start: usize,
    status: i32,
    peak: u64,
}

/// That line, if `output` ends with it.
fn end_line(output: &[u8]) -> Option<EndLine> {
    let mut starts = output.len().saturating_sub(MAX_END_LINE)..output.len();
    let start = starts.rfind(|&at| output[at..].starts_with(END))?;
    let line = str::from_utf8(&output[start + END.len()..]).ok()?.strip_suffix('\n')?;
    let (status, peak) = line.split_once(' ')?;
    Some(EndLine { start, status: status.parse().ok()?, peak: peak.parse().ok()? })
}
