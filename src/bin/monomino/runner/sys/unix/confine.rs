//! Confinement on Linux, by [Landlock](https://landlock.io), which needs no privileges.
//!
//! It is meant for a careless program, not a hostile one. `docs/check.md` says what each version of
//! Linux refuses, and what none does.

use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};

use crate::runner::sys::Invocation;

/// The version of Landlock whose rights on files and on TCP we ask for. An older kernel enforces
/// what it can.
const VERSION: ABI = ABI::V4;

/// Whether this kernel can confine a program's writing.
pub fn can_confine() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_write(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Makes `command` confine itself, if `invocation` says so.
pub fn restrict(command: &mut Command, invocation: &Invocation) -> io::Result<()> {
    if !invocation.is_confined {
        return Ok(());
    }
    let mut rules = Some(rules(invocation).map_err(io::Error::other)?);
    let enter = move || match rules.take().map(RulesetCreated::restrict_self) {
        Some(Ok(status)) if status.ruleset != RulesetStatus::NotEnforced => Ok(()),
        _ => Err(io::ErrorKind::PermissionDenied.into()),
    };
    // SAFETY: the closure only makes system calls, which is allowed after a fork.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

fn rules(invocation: &Invocation) -> Result<RulesetCreated, RulesetError> {
    let mut writable = vec![OsStr::new("/dev/null")];
    writable.extend(invocation.home.as_deref());
    writable.extend(invocation.also_writable.iter().map(|folder| folder.as_os_str()));
    let writing = AccessFs::from_write(VERSION);
    Ruleset::default()
        .handle_access(writing)?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(writable, writing))
}
