//! The launcher: it starts a program, holds it to its limits, kills what is left, and reports.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde::{Deserialize, Serialize};

use super::calls::{self, Pid};
use super::{Report, confine, tree};
use crate::runner::sys::{Exit, Invocation, Limits, Meter, Outcome, Streams, TICK, stack_bytes};

/// The only argument of a launcher. Its standard input is the socket.
pub const FLAG: &str = "--internal-launcher";

/// A program to run.
#[derive(Serialize, Deserialize)]
pub struct Request {
    /// How to start it.
    pub invocation: Invocation,
    /// What it may use.
    pub limits: Limits,
}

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
    while let Some(streams) = calls::receive_streams(&socket)? {
        let mut line = String::new();
        BufReader::new(&socket).read_line(&mut line)?;
        let request: Request = serde_json::from_str(&line)?;
        socket.set_nonblocking(true)?;
        let result = supervise(&request, streams, &socket);
        socket.set_nonblocking(false)?;
        let program = request.invocation.words[0].display();
        let report: Report = result.map_err(|error| format!("cannot run {program}: {error}"));
        socket.write_all((serde_json::to_string(&report)? + "\n").as_bytes())?;
    }
    Ok(())
}

fn supervise(request: &Request, streams: Streams, socket: &UnixStream) -> io::Result<Outcome> {
    let Request { invocation, limits } = request;
    tree::adopt_orphans();
    let mut command = invocation.command(streams);
    command.args(&invocation.words[1..]).process_group(0);
    let stack = invocation.stack.unwrap_or(stack_bytes(limits.memory));
    calls::fork_with_limits(&mut command, stack);
    confine::restrict(&mut command, invocation)?;
    let start = Instant::now();
    let child = Pid::from_child(&command.spawn()?);

    // This thread only waits, so that it notes the time of the exit at once.
    let watched: io::Result<(Duration, Meter)> = thread::scope(|scope| {
        let (running, exited) = mpsc::channel();
        let watchdog = thread::Builder::new()
            .spawn_scoped(scope, move || watch(child, request, socket, start, &exited))?;
        calls::await_exit(child)?;
        let wall = start.elapsed();
        drop(running);
        Ok((wall, watchdog.join().unwrap_or_default()))
    });
    calls::kill_with_group(child);
    let (status, cpu, peak) = calls::reap(child)?;
    while calls::has_live_children() {
        for process in tree::descendants() {
            calls::kill(process);
        }
        thread::sleep(TICK / 10);
    }

    let (wall, mut meter) = watched?;
    meter.cpu = meter.cpu.max(cpu);
    meter.peak_bytes = meter.peak_bytes.max(peak);
    meter.add_files(invocation.file_bytes(|| 0));
    let own_exit = match status.signal() {
        Some(signal) => Exit::Signal(signal),
        None => Exit::of_status(status.code().unwrap_or(0)),
    };
    let exit = meter.excess(*limits, wall).unwrap_or(own_exit);
    Ok(Outcome { exit, usage: meter.usage(wall) })
}

/// Samples the program until it exits. Stops it if it passes a limit, or our parent hangs up.
fn watch(
    child: Pid,
    Request { invocation, limits }: &Request,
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
        meter.add_files(invocation.file_bytes(|| tree::bytes_in_deleted_files(child)));
        last = now;
        let is_wanted =
            socket.read(&mut [0]).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
        if !is_wanted || meter.excess(*limits, now - start).is_some() {
            calls::kill_with_group(child);
            break;
        }
    }
    meter
}
