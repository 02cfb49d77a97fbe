//! The launcher: it starts one program, holds it to its limits, kills what is left, and reports.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitCode};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::calls::{self, Pid};
use super::{Report, tree};
use crate::tools::runner::sys::{Exit, Limits, TICK, Usage};

/// The first argument of a launcher. The limits, the input and the program's words follow.
pub const FLAG: &str = "--internal-launcher";
/// However busy the machine is, a program gets no more than this many times its limit.
const MAX_STRETCH: u32 = 100;

/// If this process was started as a launcher, does that job.
pub fn serve_as_launcher() -> Option<ExitCode> {
    let mut args = env::args_os().skip(1);
    (args.next()? == FLAG).then(|| match serve(&args.collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::from(2),
    })
}

fn serve(args: &[OsString]) -> io::Result<()> {
    let [limits, input, program, args @ ..] = args else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let limits: Limits = serde_json::from_slice(limits.as_encoded_bytes())?;
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    socket.set_nonblocking(true)?;
    let mut command = Command::new(program);
    command.args(args).stdin(File::open(input)?).process_group(0);
    let result = supervise(&mut command, limits, &socket);
    let report: Report =
        result.map_err(|error| format!("cannot run {}: {error}", program.display()));
    socket.write_all(&serde_json::to_vec(&report)?)
}

fn supervise(
    command: &mut Command,
    limits: Limits,
    socket: &UnixStream,
) -> io::Result<(Exit, Usage)> {
    tree::adopt_orphans();
    calls::fork_with_limits(command, tree::cpu_backstop(limits.time));
    let start = Instant::now();
    let child = command.spawn()?.id() as Pid;

    // This thread only waits, so that it notes the time of the exit at once.
    let (running, exited) = mpsc::channel();
    let (wall, meter) = thread::scope(|scope| {
        let watchdog = thread::Builder::new()
            .spawn_scoped(scope, move || watch(child, limits, socket, start, &exited));
        let waited = watchdog.and_then(|watchdog| calls::await_exit(child).map(|()| watchdog));
        let wall = start.elapsed();
        drop(running);
        (wall, waited.map(|watchdog| watchdog.join().unwrap_or_default()))
    });
    stop(child);
    let (status, cpu, peak) = calls::reap(child)?;
    while calls::has_live_children() {
        tree::descendants().into_iter().for_each(calls::kill);
        thread::sleep(TICK / 10);
    }

    let mut meter = meter?;
    (meter.cpu, meter.peak_bytes) = (meter.cpu.max(cpu), meter.peak_bytes.max(peak));
    let own_ending =
        status.signal().map_or(Exit::of_status(status.code().unwrap_or(0)), Exit::Signal);
    let usage = Usage { wall, cpu: Some(meter.cpu), peak_bytes: Some(meter.peak_bytes) };
    Ok((meter.excess(limits, wall).unwrap_or(own_ending), usage))
}

/// Kills the program's group, and the program too in case it has left it.
fn stop(child: Pid) {
    calls::kill(-child);
    calls::kill(child);
}

/// Samples the program until it exits. Stops it if it passes a limit, or our parent hangs up.
fn watch(
    child: Pid,
    limits: Limits,
    mut socket: &UnixStream,
    start: Instant,
    exited: &Receiver<()>,
) -> Meter {
    let mut meter = Meter::default();
    let mut last = start;
    while exited.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
        let sample = tree::sample(child);
        let now = Instant::now();
        if !sample.is_busy {
            // If this thread was itself kept waiting, the program may have been too.
            meter.asleep += (now - last).min(2 * TICK);
        }
        last = now;
        meter.cpu = meter.cpu.max(sample.cpu);
        meter.peak_bytes = meter.peak_bytes.max(sample.resident_bytes);
        let is_wanted =
            socket.read(&mut [0]).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
        if !is_wanted || meter.excess(limits, now - start).is_some() {
            stop(child);
            break;
        }
    }
    meter
}

#[derive(Default)]
struct Meter {
    cpu: Duration,
    asleep: Duration,
    peak_bytes: u64,
}

impl Meter {
    /// A program is charged for running and for sleeping, but not for waiting its turn, and
    /// never for more than the time on the wall, however many threads it has.
    fn excess(&self, limits: Limits, wall: Duration) -> Option<Exit> {
        if self.peak_bytes > limits.memory {
            return Some(Exit::OutOfMemory);
        }
        let charged = (self.cpu + self.asleep).clamp(wall / MAX_STRETCH, wall);
        (charged > limits.time).then_some(Exit::OutOfTime)
    }
}
