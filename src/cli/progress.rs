//! A progress bar that appears only on a terminal, and only once work has lasted a second.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);

/// The progress of one command. The bar is erased when this is dropped.
pub struct Progress {
    start: Instant,
    /// Made late, so that short work pays nothing for it.
    bar: OnceLock<Option<ProgressBar>>,
}

impl Progress {
    /// Starts the clock.
    pub fn start() -> Self {
        Self { start: Instant::now(), bar: OnceLock::new() }
    }

    /// Shows that `done` of `total` `things` are done.
    pub fn show(&self, things: &'static str, done: u64, total: u64) {
        if self.start.elapsed() >= DELAY
            && let Some(bar) = self.bar.get_or_init(new_bar)
        {
            bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
            bar.set_message(things);
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(Some(bar)) => bar.suspend(print),
            _ => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Some(bar)) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}

fn new_bar() -> Option<ProgressBar> {
    let style = ProgressStyle::with_template("[{bar:24}] {human_pos}/{human_len} {msg}").ok()?;
    io::stderr().is_terminal().then(|| ProgressBar::new(0).with_style(style.progress_chars("=> ")))
}
