//! Confinement on Linux, by [Landlock](https://landlock.io), which needs no privileges.
//!
//! It is meant for a careless program, not a hostile one. A confined program can still read any
//! file, use UDP, and change a file's permissions or times.
//!
//! | What is refused | From Linux |
//! | --- | --- |
//! | Making, writing, renaming or deleting a file elsewhere | 5.13 |
//! | Cutting one short by its name | 6.2 |
//! | TCP | 6.7 |
//! | A signal to any process but its own | 6.12 |
//!
//! The kernel tells only the program of a refusal, and C programs seldom pass that on. So to
//! explain a failure we run the program once more, and trace its system calls as `strace` does.

use std::collections::HashMap;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{io, mem};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{WaitId, WaitIdOptions, waitid};

use super::calls::Pid;
use crate::runner::sys::{Denial, Invocation};

/// The version of Landlock that has all that we ask for. An older kernel enforces what it can.
const VERSION: ABI = ABI::V4;

/// Whether this kernel can confine a program's writing.
pub fn can_confine() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_write(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Makes `command` confine itself, and ask to be traced, as far as `invocation` says.
pub fn restrict(command: &mut Command, invocation: &Invocation) -> io::Result<()> {
    let Some(folders) = &invocation.writable else { return Ok(()) };
    let mut rules = Some(rules(folders.iter().map(Path::new)).map_err(io::Error::other)?);
    let is_traced = invocation.is_traced;
    let enter = move || {
        if is_traced {
            ptrace(libc::PTRACE_TRACEME as _, 0, 0, 0);
        }
        match rules.take().map(RulesetCreated::restrict_self) {
            Some(Ok(status)) if status.ruleset != RulesetStatus::NotEnforced => Ok(()),
            _ => Err(io::ErrorKind::PermissionDenied.into()),
        }
    };
    // SAFETY: the closure only makes system calls, which is allowed after a fork.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

fn rules<'a>(folders: impl Iterator<Item = &'a Path>) -> Result<RulesetCreated, RulesetError> {
    let writing = AccessFs::from_write(VERSION);
    Ruleset::default()
        .handle_access(writing)?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(folders.chain([Path::new("/dev/null")]), writing))
}

/// Follows a traced child, and all that it starts, until it exits. It is left unreaped.
pub fn trace_until_exit(child: Pid) -> io::Result<Option<Denial>> {
    const AT_SYSTEM_CALL: i32 = libc::SIGTRAP | 0x80;
    const OPTIONS: i32 = libc::PTRACE_O_TRACESYSGOOD
        | libc::PTRACE_O_TRACECLONE
        | libc::PTRACE_O_TRACEFORK
        | libc::PTRACE_O_TRACEVFORK
        | libc::PTRACE_O_EXITKILL;
    let (mut calls, mut denial) = (HashMap::new(), None);
    loop {
        let (thread, stopped_by) = next_event()?;
        let mut forwarded = 0;
        match stopped_by {
            None if thread == child => return Ok(denial),
            None => drop(waitid(WaitId::Pid(thread), WaitIdOptions::EXITED)),
            Some(AT_SYSTEM_CALL) => match SystemCall::of(thread) {
                call if call.stage == SystemCall::ENTRY => drop(calls.insert(thread, call)),
                call if call.number_or_result == -i64::from(libc::EACCES) => {
                    denial = calls.get(&thread).and_then(|it| it.denial(thread)).or(denial);
                }
                _ => {}
            },
            // Tracing itself causes these, as a program or a thread starts.
            Some(signal) if [libc::SIGTRAP, libc::SIGSTOP].contains(&(signal & 0xFF)) => {
                ptrace(libc::PTRACE_SETOPTIONS as _, thread.as_raw_pid(), 0, OPTIONS as usize);
            }
            Some(signal) => forwarded = signal,
        }
        ptrace(libc::PTRACE_SYSCALL as _, thread.as_raw_pid(), 0, forwarded as usize);
    }
}

/// The next thread to stop or exit, and the signal that stopped it. It is not reaped.
fn next_event() -> io::Result<(Pid, Option<i32>)> {
    let options = libc::WEXITED | libc::WNOWAIT | libc::__WALL;
    // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` fills in the fields that are read.
    let (id, code, status) = retry_on_intr(|| unsafe {
        let mut info: libc::siginfo_t = mem::zeroed();
        match libc::waitid(libc::P_ALL, 0, &mut info, options) {
            0 => Ok((info.si_pid(), info.si_code, info.si_status())),
            _ => Err(Errno::from_io_error(&io::Error::last_os_error()).unwrap_or(Errno::CHILD)),
        }
    })?;
    let thread = Pid::from_raw(id).ok_or(Errno::CHILD)?;
    Ok((thread, (code == libc::CLD_TRAPPED).then_some(status)))
}

/// A failed request is harmless: the thread has gone, or tracing is forbidden and nothing is learnt.
fn ptrace(request: i64, thread: i32, address: usize, data: usize) {
    // SAFETY: the only request that takes a pointer is in `SystemCall::of`, and it is to a live value.
    unsafe { libc::syscall(libc::SYS_ptrace, request, i64::from(thread), address, data) };
}

/// The kernel's `ptrace_syscall_info`, which `libc` has only for glibc.
#[derive(Default)]
#[repr(C)]
struct SystemCall {
    stage: u8,
    registers: [u64; 2],
    number_or_result: i64,
    arguments: [u64; 6],
}

impl SystemCall {
    const ENTRY: u8 = 1;

    /// The call that a stopped thread is entering or leaving.
    fn of(thread: Pid) -> Self {
        const GET_SYSCALL_INFO: i64 = 0x420E;
        let mut call = Self::default();
        ptrace(GET_SYSCALL_INFO, thread.as_raw_pid(), size_of::<Self>(), (&raw mut call) as usize);
        call
    }

    /// What was refused, given that this call failed for want of permission.
    fn denial(&self, thread: Pid) -> Option<Denial> {
        if [libc::SYS_connect, libc::SYS_bind].contains(&(self.number_or_result as _)) {
            return Some(Denial::Network);
        }
        let memory = File::open(format!("/proc/{}/mem", thread.as_raw_pid())).ok()?;
        let text_at = |&address: &u64| {
            let mut bytes = [0; libc::PATH_MAX as usize];
            memory.read_at(&mut bytes, address).ok()?;
            Some(String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next()?).into_owned())
        };
        // Each call on files has its paths among its first arguments. One that starts in the
        // program's own folder, as the first of a rename may, is not what was refused.
        let paths: Vec<String> = self.arguments[..4].iter().filter_map(text_at).collect();
        let path = paths.iter().find(|it| it.starts_with('/') || it.starts_with(".."));
        let path = path.or(paths.first())?;
        // Reading is not confined, and a runtime's tries at the system's own files are not the user's.
        let is_unreadable =
            rustix::fs::access(path, rustix::fs::Access::READ_OK) == Err(Errno::ACCESS);
        let is_the_systems = ["/proc/", "/sys/"].iter().any(|it| path.starts_with(it));
        (!is_unreadable && !is_the_systems).then(|| Denial::Write(path.clone()))
    }
}
