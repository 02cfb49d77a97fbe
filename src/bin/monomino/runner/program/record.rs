//! Runs a program with its hook, which is built when it is first needed.

use std::io;
use std::time::Duration;

use super::Program;
use super::hook::{self, Hooked, Recording};
use crate::runner::process::Run;
use crate::runner::warm::Servers;

/// Why a program's memory cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHook {
    /// It is an executable or a command, or its language has no hook.
    Unsupported,
    /// Its compiler could not build it with the hook. The log has its messages.
    BuildFailed,
}

/// A program with its hook, and the servers that run that warm.
pub(super) struct WithHook {
    hooked: Hooked,
    servers: Option<Servers>,
}

impl Program {
    /// Builds it with its hook, unless that has been done.
    pub fn add_hook(&self) -> Result<(), NoHook> {
        self.with_hook().map(drop)
    }

    /// From now on its hook reports only these paths, and each time that one of them changes.
    /// With none, it again reports everything, at the end.
    pub fn watch(&self, paths: &[String]) -> io::Result<()> {
        self.source.write(hook::WATCH, &paths.join("\n")).map(drop)
    }

    /// Runs it with its hook, under the same limits as any run.
    pub fn record(&self, input: &str, time: Duration) -> io::Result<Recording> {
        let with_hook = self.with_hook().map_err(|_| io::ErrorKind::Unsupported)?;
        match self.ask(with_hook.servers.as_ref(), input, time)? {
            Some(run) => Ok(self.recording(run, &with_hook.hooked)),
            None => self.record_afresh(input, time),
        }
    }

    /// The same in a new process, whose output is kept even if it has to be stopped.
    pub fn record_afresh(&self, input: &str, time: Duration) -> io::Result<Recording> {
        let WithHook { hooked, .. } = self.with_hook().map_err(|_| io::ErrorKind::Unsupported)?;
        Ok(self.recording(self.start_on(&hooked.fresh, input, None, time)?, hooked))
    }

    fn recording(&self, run: Run, hooked: &Hooked) -> Recording {
        Recording::of(self.with_shareable_errors(run), &hooked.resolve)
    }

    fn with_hook(&self) -> Result<&WithHook, NoHook> {
        let build = || {
            let build = self.built.hook.as_ref().ok_or(NoHook::Unsupported)?;
            let hooked = build(&self.source).map_err(|error| {
                log::info!("no hook: {error:#}");
                NoHook::BuildFailed
            })?;
            let servers = hooked.warm.clone().map(|recipe| self.servers_of(recipe));
            Ok(WithHook { hooked, servers })
        };
        self.with_hook.get_or_init(build).as_ref().map_err(|&why| why)
    }
}
