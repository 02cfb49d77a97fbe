//! Runs a program, in a new process or warm.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::Program;
use crate::runner::process::{self, Input, Invocation, Limits, Run};
use crate::runner::scratch::NoRoom;
use crate::runner::sys;
use crate::runner::warm::{Recipe, Servers};

impl Program {
    /// Runs it with a file as its standard input.
    pub fn run(&self, input: &Path, time: Duration) -> io::Result<Run> {
        let run = self.start(&self.built.fresh, Input::File(input), None, time)?;
        Ok(self.with_shareable_errors(run))
    }

    /// Runs it on some text. With `copy`, the text is also in a file of that name.
    pub fn run_on(&self, input: &str, copy: Option<&str>, time: Duration) -> io::Result<Run> {
        let run = self.start_on(&self.built.fresh, input, copy, time)?;
        log::trace!("a fresh run: {:?} after {:?}", run.exit, run.usage.wall);
        Ok(self.with_shareable_errors(run))
    }

    /// Runs it on text that comes a line at a time. The second line waits for its `start_up`.
    pub fn run_typed(&self, text: &str, start_up: Duration, time: Duration) -> io::Result<Run> {
        let waiting = start_up + process::PAUSE * text.lines().count() as u32;
        let run =
            self.start(&self.built.fresh, Input::Typed { text, start_up }, None, time + waiting)?;
        Ok(self.with_shareable_errors(run))
    }

    /// Runs it warm, if it can be, and if that run ends by itself and well within the limits.
    pub fn run_warm(&self, input: &str, time: Duration) -> io::Result<Option<Run>> {
        let servers = self.servers.get_or_init(|| {
            let recipe = self.built.server.as_ref()?(&self.source);
            let recipe = recipe.inspect_err(|error| log::info!("no warm runs: {error:#}")).ok()?;
            Some(self.servers_of(recipe))
        });
        let run = self.ask(servers.as_ref(), input, time)?;
        let run = run.inspect(|run| log::trace!("a warm run: {:?}", run.exit));
        Ok(run.map(|run| self.with_shareable_errors(run)))
    }

    pub(super) fn ask(
        &self,
        servers: Option<&Servers>,
        input: &str,
        time: Duration,
    ) -> io::Result<Option<Run>> {
        match servers {
            Some(servers) => servers.run(input, time, self.stretch.load(Relaxed)),
            None => Ok(None),
        }
    }

    pub(super) fn servers_of(&self, recipe: Recipe) -> Servers {
        Servers::new(recipe, self.memory, self.source.workspace.run_folders.clone())
    }

    /// Standard error is never judged, so it is made fit to show at once.
    pub(super) fn with_shareable_errors(&self, run: Run) -> Run {
        Run { stderr: self.source.shareable(&run.stderr).into(), ..run }
    }

    fn start(
        &self,
        how: &Invocation,
        input: Input,
        copy: Option<&str>,
        time: Duration,
    ) -> io::Result<Run> {
        let limits = Limits { time, memory: self.memory };
        let run = match self.runs_in_place() {
            true => process::run(how, input, limits)?,
            false => self.start_in_new_folder(how, input, copy, limits)?,
        };
        let stretch = run.usage.wall.div_duration_f32(run.usage.charged).round() as u32;
        self.stretch.store(stretch.clamp(1, sys::MAX_STRETCH), Relaxed);
        Ok(run)
    }

    fn start_in_new_folder(
        &self,
        how: &Invocation,
        input: Input,
        copy: Option<&str>,
        limits: Limits,
    ) -> io::Result<Run> {
        let folders = &self.source.workspace.run_folders;
        let folder = folders.make()?;
        if let (Some(name), Input::File(path)) = (copy, input) {
            // The name is the user's text, and may be no name that a file can have.
            let _ = folder.write(name, &fs::read(path)?);
        }
        let mut run = process::run(&how.in_folder(folder.path()), input, limits)?;
        if run.stdout.is_empty() {
            run.files = folders.files_left(&folder);
            run.files.retain(|(name, _)| Some(name.as_str()) != copy);
        }
        Ok(run)
    }

    pub(super) fn start_on(
        &self,
        how: &Invocation,
        input: &str,
        copy: Option<&str>,
        time: Duration,
    ) -> io::Result<Run> {
        let mut file = NamedTempFile::new_in(self.source.workspace.path()).map_err(NoRoom::of)?;
        file.write_all(input.as_bytes()).map_err(NoRoom::of)?;
        self.start(how, Input::File(&file.into_temp_path()), copy, time)
    }
}
