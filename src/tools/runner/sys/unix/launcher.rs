//! The launcher: it starts a program, holds it to its limits, kills what is left, and reports.

use std::env;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitCode};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use super::calls::{self, Pid};
use super::{Report, streams, tree};
use crate::tools::runner::sys::{Exit, Invocation, Limits, Meter, TICK, Usage, stack_bytes};

/// The only argument of a launcher. Its standard input is the socket.
pub const FLAG: &str = "--internal-launcher";

/// If this process was started as a launcher, does that job.
pub fn serve_as_launcher() -> Option<ExitCode> {
    (env::args_os().nth(1)? == FLAG).then(|| match serve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::from(2),
    })
}

/// Takes one program after another, each as its streams and a line of JSON, until we hang up.
fn serve() -> io::Result<()> {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    while let Some(streams) = streams::receive(&socket)? {
        let mut line = String::new();
        BufReader::new(&socket).read_line(&mut line)?;
        let (invocation, limits): (Invocation, Limits) = serde_json::from_str(&line)?;
        socket.set_nonblocking(true)?;
        let words = &invocation.words;
        let result = supervise(
            invocation.command(streams).args(&words[1..]).process_group(0),
            limits,
            invocation.stack,
            &socket,
        );
        socket.set_nonblocking(false)?;
        let report: Report =
            result.map_err(|error| format!("cannot run {}: {error}", words[0].display()));
        socket.write_all((serde_json::to_string(&report)? + "\n").as_bytes())?;
    }
    Ok(())
}

fn supervise(
    command: &mut Command,
    limits: Limits,
    stack: Option<u64>,
    socket: &UnixStream,
) -> io::Result<(Exit, Usage)> {
    tree::adopt_orphans();
    calls::fork_with_limits(command, stack.unwrap_or(stack_bytes(limits.memory)));
    let start = Instant::now();
    let child = Pid::from_child(&command.spawn()?);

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
    calls::kill_with_group(child);
    let (status, cpu, peak) = calls::reap(child)?;
    while calls::has_live_children() {
        tree::descendants().into_iter().for_each(calls::kill);
        thread::sleep(TICK / 10);
    }

    let mut meter = meter?;
    (meter.cpu, meter.peak_bytes) = (meter.cpu.max(cpu), meter.peak_bytes.max(peak));
    let own_exit =
        status.signal().map_or(Exit::of_status(status.code().unwrap_or(0)), Exit::Signal);
    Ok((meter.excess(limits, wall).unwrap_or(own_exit), meter.usage(wall)))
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
        meter.add(&sample, now - last);
        last = now;
        let is_wanted =
            socket.read(&mut [0]).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
        if !is_wanted || meter.excess(limits, now - start).is_some() {
            calls::kill_with_group(child);
            break;
        }
    }
    meter
}
