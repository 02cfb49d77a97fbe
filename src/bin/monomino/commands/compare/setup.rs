//! What someone needs to know to repeat a comparison.

use std::env::consts::{ARCH, OS};
use std::fmt::Display;

use monomino::internal::pipeline;
use serde::Serialize;

use super::Args;
use crate::report::messages;
use crate::report::text::one_line;

/// The machine, the input and the runs.
#[derive(Serialize)]
pub struct Setup {
    cpu: String,
    system: String,
    version: &'static str,
    /// The file as it was given, or the command that writes the blocks.
    input: String,
    runs: u16,
}

impl Setup {
    /// That of a comparison on this machine, of so many `blocks`.
    pub fn new(args: &Args, blocks: impl Display) -> Self {
        let Args { style, seed, runs, .. } = *args;
        let input = match &args.input {
            Some(path) => path.display().to_string(),
            None => format!("monomino gen -n {blocks} --style {style} --seed {seed}"),
        };
        let brand = processor().filter(|brand| !brand.is_empty()).unwrap_or(ARCH.into());
        Self {
            cpu: format!("{brand} x {}", pipeline::default_threads()),
            system: format!("{}, {ARCH}", operating_system()),
            version: env!("CARGO_PKG_VERSION"),
            input,
            runs,
        }
    }

    /// A line for each part but the runs, which are in the caption.
    pub fn lines(&self) -> [String; 4] {
        [
            messages::setup_input(one_line(&self.input)),
            messages::setup_cpu(&self.cpu),
            messages::setup_system(&self.system),
            messages::setup_version(self.version),
        ]
    }
}

#[cfg(unix)]
fn processor() -> Option<String> {
    use sysinfo::{CpuRefreshKind, RefreshKind, System};
    let wanted = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
    Some(System::new_with_specifics(wanted).cpus().first()?.brand().trim().into())
}

#[cfg(unix)]
fn operating_system() -> String {
    let name = sysinfo::System::long_os_version().unwrap_or(OS.into());
    format!("{name}, {}", sysinfo::System::kernel_long_version())
}

/// On Windows `sysinfo` needs a library that only Microsoft's own linker comes with.
#[cfg(windows)]
fn processor() -> Option<String> {
    std::env::var("PROCESSOR_IDENTIFIER").ok()
}

#[cfg(windows)]
fn operating_system() -> String {
    OS.into()
}
