//! Windows. Each program runs in a job object, which counts all its processes, and kills them when
//! its handle is closed. So none outlives us, however we end.

mod calls;

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
pub use std::os::windows::io::OwnedHandle as Handle;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ExitCode};
use std::time::{Duration, Instant};

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::{Exit, Invocation, Limits, Meter, Outcome, Reading, Streams, TICK, UserLimits};

/// What runs a command line. With `/D` it runs no AutoRun entry of the registry first, and with
/// `/S` it takes off just the outer pair of quotes.
pub const SHELL: [&str; 4] = ["cmd", "/D", "/S", "/C"];
/// Set where this executable takes the place of the shell.
const AS_SHELL: &str = "MONOMINO_AS_SHELL";
/// CPU time is counted in steps of 15.6 ms, so a program may run this long and show none.
const GRAIN: Duration = Duration::from_millis(40);

/// A running program.
pub struct Supervised {
    child: Child,
    job: Job,
    invocation: Invocation,
    limits: Limits,
    start: Instant,
}

impl Supervised {
    /// Starts a program.
    pub fn spawn(invocation: &Invocation, streams: Streams, limits: Limits) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut command = invocation.command(streams);
        let words = &invocation.words;
        match words.split_last() {
            // The shell has its own rules for quotes, so the line goes to it as it was typed.
            Some((line, shell)) if shell == SHELL => {
                command.args(&shell[1..]).raw_arg(format!("\"{}\"", line.display()))
            }
            _ => command.args(&words[1..]),
        };
        calls::hide_crash_dialogs();
        // It must be in the job before it can start a child. In its own group it misses Ctrl-C.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let start = Instant::now();
        let mut child = command.spawn().map_err(|error| {
            io::Error::new(error.kind(), format!("cannot run {}: {error}", words[0].display()))
        })?;
        let assigned = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
        if let Err(error) = assigned.and_then(|()| calls::resume(&child)) {
            child.kill()?;
            return Err(error);
        }
        Ok(Self { child, job, invocation: invocation.clone(), limits, start })
    }

    /// Waits for the end, and brings it about once `should_stop`.
    pub fn wait(mut self, should_stop: impl Fn() -> bool) -> io::Result<Outcome> {
        let mut meter = Meter::default();
        let mut idle = calls::idle_time();
        let mut last = self.start;
        let mut last_progress = self.start;
        let wall = loop {
            let has_exited = calls::exits_within(&self.child, TICK);
            let now = Instant::now();
            let mut sample = self.sample();
            if sample.cpu > meter.cpu {
                last_progress = now;
            }
            // A program that gets no CPU is asleep only if some CPU had nothing to do.
            let was_idle = std::mem::replace(&mut idle, calls::idle_time()) < idle;
            sample.is_busy = has_exited || now - last_progress < GRAIN || !was_idle;
            meter.add(&sample, now - last);
            meter.add_files(self.invocation.file_bytes(|| 0));
            last = now;
            if has_exited || should_stop() || meter.excess(self.limits, now - self.start).is_some()
            {
                break now - self.start;
            }
        };
        // Closing the job kills all that is left in it.
        drop(self.job);
        let own_exit = Exit::of_status(self.child.wait()?.code().unwrap_or(-1));
        let exit = meter.excess(self.limits, wall).unwrap_or(own_exit);
        Ok(Outcome { exit, usage: meter.usage(wall) })
    }

    /// The job counts the time of processes that have ended, but only each process knows its
    /// resident memory.
    fn sample(&self) -> Reading {
        let (Reading { mut cpu, mut resident_bytes, .. }, peak) =
            calls::usage(self.child.as_handle());
        let ids = self.job.query_process_id_list().unwrap_or_default();
        let others = ids.into_iter().filter(|&id| id as u32 != self.child.id());
        for process in others.filter_map(calls::open) {
            let (other, _) = calls::usage(process.as_handle());
            cpu += other.cpu;
            resident_bytes += other.resident_bytes;
        }
        if let Ok(counted) = self.job.query_basic_and_io_accounting_info() {
            cpu = cpu.max(counted.total_user_time + counted.total_kernel_time);
        }
        Reading { cpu, resident_bytes: resident_bytes.max(peak), is_busy: true }
    }
}

/// Windows needs no launcher. But if this process was started as a solution's shell, it does what
/// the judge's did with `pause` or `cls`: it finds no such command.
pub fn serve_as_launcher() -> Option<ExitCode> {
    let is_shell =
        env::var_os(AS_SHELL).is_some() && env::args_os().nth(1)?.eq_ignore_ascii_case("/c");
    is_shell.then_some(ExitCode::from(127))
}

/// Makes this executable a solution's shell, so that `system("pause")` prints nothing.
pub fn as_on_the_judge() -> Vec<(String, OsString)> {
    let shell = |ours: PathBuf| [("COMSPEC".into(), ours.into()), (AS_SHELL.into(), "1".into())];
    env::current_exe().into_iter().flat_map(shell).collect()
}

/// Takes the mark "read-only" off a folder of our own.
#[allow(clippy::permissions_set_readonly_false, reason = "only on Unix does that open it to all")]
pub fn make_writable(folder: &Path) -> io::Result<()> {
    let mut permissions = fs::metadata(folder)?.permissions();
    permissions.set_readonly(false);
    fs::set_permissions(folder, permissions)
}

/// Nothing is confined here.
pub fn can_confine() -> bool {
    false
}

/// The stack that an interpreter gets. It is fixed in its executable, at 8 MiB in Node's.
pub fn granted_stack(_bytes: u64) -> u64 {
    8 << 20
}

/// Windows has no `ulimit`.
pub fn user_limits() -> UserLimits {
    UserLimits::default()
}

/// Without `ulimit`, there is address space to spare.
pub fn spare_address_space() {}

/// We do not ask, so only a program's own message tells of a full disk here.
pub fn is_disk_full(_: &Path) -> bool {
    false
}

/// Windows refuses memory, and kills no process for it.
pub fn out_of_memory_kills() -> u64 {
    0
}

/// The bytes in a file.
pub fn bytes_held(file: &fs::Metadata) -> u64 {
    file.len()
}

/// Standard input, as a file.
pub fn stdin_file() -> io::Result<File> {
    Ok(io::stdin().as_handle().try_clone_to_owned()?.into())
}

/// The folder for temporary files. The usual one has the user's name in its path.
pub fn temp_dir() -> PathBuf {
    let shared = env::var_os("ProgramData").map(PathBuf::from);
    let own = Some(env::temp_dir()).filter(|own| super::any_tool_can_spell(own));
    own.or(shared).unwrap_or_else(env::temp_dir)
}

/// Sets the size of an executable's stack. That is a field of its header, whatever linked it.
pub fn reserve_stack(executable: &Path, bytes: u64) -> io::Result<()> {
    /// Where the header's own offset is.
    const HEADER_OFFSET: u64 = 0x3C;
    /// Where `SizeOfStackReserve` is in the header.
    const STACK_RESERVE: u64 = 96;
    let mut file = File::options().read(true).write(true).open(executable)?;
    let mut header = [0; 4];
    file.seek(SeekFrom::Start(HEADER_OFFSET))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + STACK_RESERVE))?;
    file.write_all(&u32::try_from(bytes).unwrap_or(u32::MAX).to_le_bytes())
}

/// Handles are as good as unlimited here.
pub fn max_open_files() -> usize {
    usize::MAX
}

/// Calls `install`, which handles Ctrl-C. There are no other signals to mind here.
pub fn handle_signals(install: impl FnOnce()) {
    install()
}
