//! A progress bar that appears only on a terminal, and only once work has lasted a second.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use kdam::{Bar, BarExt};

use crate::judge::Stage;
use crate::report::{self, messages};

/// A job that ends sooner shows no bar, which would only flicker.
const DELAY: Duration = Duration::from_secs(1);

/// The progress of one command. The bar is erased when this is dropped.
pub struct Progress {
    start: Instant,
    /// Made late, so that short work pays nothing for it.
    bar: OnceLock<Option<Mutex<Bar>>>,
}

impl Progress {
    /// Starts the clock.
    pub fn start() -> Self {
        Self { start: Instant::now(), bar: OnceLock::new() }
    }

    /// Shows that `done` of `total` `things` are done.
    pub fn show(&self, things: &str, done: u64, total: u64) {
        if self.start.elapsed() >= DELAY
            && let Some(bar) = self.bar.get_or_init(new_bar)
            && let Ok(mut bar) = bar.lock()
        {
            (bar.unit, bar.total) = (things.into(), total as usize);
            bar.unit_scale = total >= 100_000;
            // The work goes on if the terminal is gone.
            let _ = bar.update_to(done as usize);
        }
    }

    /// Shows how far the judge has got with a batch of `total` runs, of all its `tests`.
    pub fn show_stage(&self, stage: Stage, done: usize, total: usize, tests: usize) {
        // Fuzzing calls this thousands of times a second, so no words are made for nobody.
        if self.start.elapsed() < DELAY || self.bar.get_or_init(new_bar).is_none() {
            return;
        }
        let (things, done, total) = match stage {
            Stage::Testing(before) => (messages::of_tests(), before + done, tests),
            Stage::Fuzzing(so_far) => (report::fuzzed(so_far), done, total),
            Stage::Shrinking => (messages::of_shrinking(), done, total),
            Stage::Observing => (messages::of_observing(), done, total),
            Stage::Explaining => (messages::of_explaining(), done, total),
        };
        self.show(&things, done as u64, total as u64);
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        let _held = self.erase();
        print()
    }

    /// Nothing is drawn again until the result is dropped.
    fn erase(&self) -> Option<MutexGuard<'_, Bar>> {
        let mut bar = self.bar.get()?.as_ref()?.lock().ok()?;
        if bar.bar_length > 0 {
            let _ = bar.clear().and_then(|()| bar.writer.print(b"\r"));
            bar.bar_length = 0;
        }
        Some(bar)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        drop(self.erase());
    }
}

fn new_bar() -> Option<Mutex<Bar>> {
    let bar = Bar::builder().bar_format("{percentage:3.0}% |{animation}| {count}/{total} {unit}");
    io::stderr().is_terminal().then_some(bar)?.build().ok().map(Mutex::new)
}
