//! Failures that the machine caused, and that are therefore no verdict on a solution.
//!
//! A trivial program cannot reveal these, as it needs too little to meet the limit. So the evidence
//! comes from the build or the run that failed: what it used, and what the system told it.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::process::{Exit, Run};
use super::sys::{self, UserLimits};
use super::text::regex;

/// These signals have the same numbers on Linux and macOS.
const SIGKILL: i32 = 9;
const SIGSEGV: i32 = 11;
const SIGXCPU: i32 = 24;
const SIGXFSZ: i32 = 25;
/// A stack of less than this was cut by the user. macOS itself grants almost twice as much.
const SMALL_STACK: u64 = 32 << 20;

/// What the machine lacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// Room on the disk.
    Disk,
    /// The size of a file, under `ulimit -f`.
    FileSize,
    /// CPU time, under `ulimit -t`.
    CpuTime,
    /// Memory, of the machine or under `ulimit -v`.
    Memory,
    /// Stack, under `ulimit -s`.
    Stack,
    /// The system killed the process, as it does when memory or CPU time runs out.
    Killed,
}

static KILLS_AT_START: LazyLock<u64> = LazyLock::new(sys::out_of_memory_kills);

/// Notes how many processes the system has killed for memory, before any of ours starts.
pub fn start_counting_kills() {
    LazyLock::force(&KILLS_AT_START);
}

impl Shortage {
    /// The one that ended a compiler's run. A compiler quotes the `source`, so words that are also
    /// there are no evidence.
    pub fn of_build(run: &Run, source: &str) -> Option<Self> {
        match run.exit {
            Exit::Signal(SIGKILL) => return Some(Self::Killed),
            Exit::Signal(SIGXCPU) => return Some(Self::CpuTime),
            Exit::Signal(SIGXFSZ) => return Some(Self::FileSize),
            _ => {}
        }
        let said = [&run.stderr, &run.stdout].map(|text| String::from_utf8_lossy(text)).concat();
        let is_named = |pattern: &Regex| {
            pattern.find_iter(&said).any(|words| !source.contains(words.as_str()))
        };
        let all = [Self::Disk, Self::FileSize, Self::CpuTime, Self::Memory, Self::Killed];
        all.into_iter().find(|shortage| shortage.words().is_some_and(is_named))
    }

    /// The one that may be why a solution's run failed, if it was allowed `memory` bytes.
    pub fn of_run(run: &Run, memory: u64) -> Option<Self> {
        // A run that passed one of our own limits has its verdict, whatever else it met.
        if !matches!(run.exit, Exit::Success | Exit::Status(_) | Exit::Signal(_)) {
            return None;
        }
        let UserLimits { file_bytes, cpu, address_space, stack } = sys::user_limits();
        let said = String::from_utf8_lossy(&run.stderr);
        let names = |shortage: Self| shortage.words().is_some_and(|words| words.is_match(&said));
        let usage = run.usage;
        let has_faulted = run.exit == Exit::Signal(SIGSEGV);

        let met_file_size = |most: u64| {
            usage.file_bytes >= most || run.exit == Exit::Signal(SIGXFSZ) || names(Self::FileSize)
        };
        // The system counts CPU time less finely for its limit than for its report.
        let met_cpu_time = |most| usage.cpu >= Some(most * 9 / 10) && run.exit != Exit::Success;
        // A program in C that is refused memory says nothing, and crashes.
        let met_address_space = |most: u64| names(Self::Memory) || has_faulted && most < memory;
        let met_stack = |most| most < SMALL_STACK && has_faulted && usage.peak_bytes >= Some(most);
        let was_killed =
            run.exit == Exit::Signal(SIGKILL) && sys::out_of_memory_kills() > *KILLS_AT_START;
        let evidence = [
            (Self::Disk, run.met_full_disk || names(Self::Disk)),
            (Self::FileSize, file_bytes.is_some_and(met_file_size)),
            (Self::CpuTime, cpu.is_some_and(met_cpu_time)),
            (Self::Stack, stack.is_some_and(met_stack)),
            (Self::Memory, address_space.is_some_and(met_address_space)),
            (Self::Killed, was_killed),
        ];
        evidence.into_iter().find_map(|(shortage, is_shown)| is_shown.then_some(shortage))
    }

    /// How the system, compilers and runtimes word it, if they do.
    fn words(self) -> Option<&'static Regex> {
        Some(match self {
            Self::Disk => regex!("(?i)no space left on device|quota exceeded|space on the disk"),
            Self::FileSize => regex!("(?i)file too large|file ?size limit exceeded"),
            Self::CpuTime => regex!("(?i)cpu ?time limit exceeded"),
            Self::Memory => regex!(
                "(?i)out ?of ?memory|memory ?error|memory exhausted|cannot allocate memory|bad_alloc\
                 |memory allocation of|insufficient memory|failed to map segment|start new thread"
            ),
            Self::Killed => regex!(r"Killed signal|command: Killed|signal:? 9\b"),
            Self::Stack => return None,
        })
    }
}
