//! The command line's system calls. Each platform gives the same few things, of which the chief
//! is `Supervised`: a program run under [`Limits`].

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod platform;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

pub use platform::{
    Handle, SHELL, Supervised, as_on_the_judge, can_confine, granted_stack, handle_signals,
    is_disk_full, make_writable, max_open_files, out_of_memory_kills, reserve_stack,
    serve_as_launcher, spare_address_space, stdin_file, temp_dir, user_limits,
};

/// How often a running program's time and memory are read. Linux counts CPU time no more finely.
const TICK: Duration = Duration::from_millis(10);

/// However busy the machine is, a program gets no more than this many times its limit.
pub const MAX_STRETCH: u32 = 100;

/// The most that a run may write to files. A log of both lanes after every step of the judge's
/// largest input takes under 10 MiB.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// How far the stack of a program that may use `memory` bytes can grow. Each of its threads
/// reserves as much, hence the cap.
pub fn stack_bytes(memory: u64) -> u64 {
    memory.clamp(8 << 20, 1 << 30)
}

/// On Windows, GCC and Java read paths in the system's code page, which may lack some letters.
pub fn any_tool_can_spell(path: &Path) -> bool {
    cfg!(unix) || path.as_os_str().is_ascii()
}

/// The environment variables that a solution keeps: those that find a toolchain and its libraries, and
/// those without which Windows starts nothing. Any other may be a secret, or change what a program
/// does, as `PYTHONUNBUFFERED` does.
const KEPT_VARIABLES: &[&str] = match cfg!(windows) {
    false => {
        &["PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"]
    }
    true => &[
        "PATH",
        "JAVA_HOME",
        "SystemRoot",
        "SystemDrive",
        "PATHEXT",
        "COMSPEC",
        // Clang and rustc find Visual Studio's headers and libraries by these.
        "INCLUDE",
        "LIB",
        "VCINSTALLDIR",
        "VCToolsInstallDir",
        "ProgramData",
        "ProgramFiles",
        "ProgramFiles(x86)",
    ],
};
/// The environment variables that tell a program where to put its files.
const HOME_VARIABLES: [&str; 6] = ["HOME", "PWD", "TMPDIR", "USERPROFILE", "TEMP", "TMP"];

/// A program, and how to start it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Invocation {
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
    /// Its current, home and temporary folder. With one, it gets only the [`KEPT_VARIABLES`].
    /// Without, it is the user's own command, and runs in their folder with their environment.
    pub home: Option<OsString>,
    /// Environment variables to set.
    pub env: Vec<(String, OsString)>,
    /// Whether it may write only in its `home`. That needs [`can_confine`].
    pub is_confined: bool,
    /// More folders that it may then write in.
    pub also_writable: Vec<OsString>,
    /// Whether its files count towards [`MAX_FILE_BYTES`].
    pub has_file_limit: bool,
    /// The bytes of its stack on Unix, if not as many as [`stack_bytes`] gives.
    pub stack: Option<u64>,
}

impl Invocation {
    /// These words, with the user's own folder, environment and rights.
    pub fn new(words: Vec<OsString>) -> Self {
        Self { words, ..Self::default() }
    }

    /// The same program, with a folder of its own for one run or for one server.
    pub fn in_folder(&self, folder: &Path) -> Self {
        Self { home: Some(folder.into()), has_file_limit: true, ..self.clone() }
    }

    /// The bytes that count towards its limit on files: those in its folder, and those in files
    /// that it has `deleted` but still has open.
    ///
    /// The system's own limit, `RLIMIT_FSIZE`, would not do. It is for one file at a time, Windows
    /// lacks it, and it kills .NET, which sets a file in memory to a size of terabytes.
    fn file_bytes(&self, deleted: impl FnOnce() -> u64) -> u64 {
        let Some(folder) = self.home.as_ref().filter(|_| self.has_file_limit) else { return 0 };
        let entries = WalkDir::new(folder).follow_root_links(false).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        let sizes = files
            .flat_map(|file| fs::symlink_metadata(file.path()))
            .map(|file| platform::bytes_held(&file));
        sizes.fold(deleted(), u64::saturating_add)
    }

    /// Whether the files in its folder now hold more than they may.
    pub fn has_passed_file_limit(&self) -> bool {
        self.file_bytes(|| 0) > MAX_FILE_BYTES
    }

    /// A command that lacks only its arguments.
    fn command(&self, [stdin, stdout, stderr]: Streams) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        if let Some(home) = &self.home {
            let kept = KEPT_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?)));
            command.current_dir(home).env_clear().envs(kept);
            // A JVM can open a path beyond ASCII only in a locale that can spell it.
            command.envs(HOME_VARIABLES.map(|name| (name, home))).env("LANG", "C.UTF-8");
        }
        command.envs(self.env.iter().map(|(name, value)| (name, value)));
        command
    }
}

/// What became of a program.
#[derive(Debug, Serialize, Deserialize)]
pub struct Outcome {
    /// Why it ended.
    pub exit: Exit,
    /// What it used.
    pub usage: Usage,
}

/// A program's standard input, output and error.
pub type Streams = [Handle; 3];

/// What a program may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Its time, not counting any spent waiting for a busy CPU.
    pub time: Duration,
    /// Its resident memory, in bytes.
    pub memory: u64,
}

/// The limits that the user's own `ulimit` has set, which every program inherits.
#[derive(Default)]
pub struct UserLimits {
    /// The bytes in any one file.
    pub file_bytes: Option<u64>,
    /// The CPU time of any one process.
    pub cpu: Option<Duration>,
    /// The bytes of address space, or of data if that limit is lower.
    pub address_space: Option<u64>,
    /// The most bytes that we can grant a stack.
    pub stack: Option<u64>,
}

/// Why a program ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    /// It exited with status 0.
    #[default]
    Success,
    /// It exited with this other status.
    Status(i32),
    /// It was killed by this signal.
    Signal(i32),
    /// It passed the time limit.
    OutOfTime,
    /// It passed the memory limit.
    OutOfMemory,
    /// It wrote more than [`MAX_FILE_BYTES`] to files.
    FloodedFiles,
    /// It wrote more to standard output than we keep.
    FloodedOutput,
}

impl Exit {
    /// The end of a program that exited with `status`.
    pub fn of_status(status: i32) -> Self {
        if status == 0 { Self::Success } else { Self::Status(status) }
    }
}

/// What a program used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// From just before it started until it exited.
    pub wall: Duration,
    /// What counts against its time limit.
    pub charged: Duration,
    /// User and system time, where that is measured.
    pub cpu: Option<Duration>,
    /// Its most resident memory, where that is measured.
    pub peak_bytes: Option<u64>,
    /// The most that its files were seen to hold.
    pub file_bytes: u64,
}

/// Adds up what a program uses, from looks at it while it runs.
#[derive(Default)]
struct Meter {
    cpu: Duration,
    asleep: Duration,
    peak_bytes: u64,
    file_bytes: u64,
}

/// A look at a running program and its descendants.
#[derive(Default)]
struct Reading {
    cpu: Duration,
    resident_bytes: u64,
    /// Whether any of them is running, or only waiting for a CPU or a disk.
    is_busy: bool,
}

impl Meter {
    /// Takes a sample, which comes `interval` after the last.
    fn add(&mut self, sample: &Reading, interval: Duration) {
        if !sample.is_busy {
            // If we were ourselves kept waiting, the program may have been too.
            self.asleep += interval.min(2 * TICK);
        }
        self.cpu = self.cpu.max(sample.cpu);
        self.peak_bytes = self.peak_bytes.max(sample.resident_bytes);
    }

    /// Takes a reading of the bytes in its files.
    fn add_files(&mut self, bytes: u64) {
        self.file_bytes = self.file_bytes.max(bytes);
    }

    /// A program is charged for running and for sleeping, but not for waiting its turn, and
    /// never for more than the time on the wall, however many threads it has.
    fn usage(&self, wall: Duration) -> Usage {
        let charged = (self.cpu + self.asleep).clamp(wall / MAX_STRETCH, wall);
        let Self { cpu, peak_bytes, file_bytes, .. } = *self;
        Usage { wall, charged, cpu: Some(cpu), peak_bytes: Some(peak_bytes), file_bytes }
    }

    /// The limit that it has passed, if any.
    fn excess(&self, limits: Limits, wall: Duration) -> Option<Exit> {
        if self.file_bytes > MAX_FILE_BYTES {
            return Some(Exit::FloodedFiles);
        }
        if self.peak_bytes > limits.memory {
            return Some(Exit::OutOfMemory);
        }
        (self.usage(wall).charged > limits.time).then_some(Exit::OutOfTime)
    }
}
