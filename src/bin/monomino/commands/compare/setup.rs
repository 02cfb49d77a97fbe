//! What someone needs to know to repeat a comparison.

use std::env::consts::{ARCH, OS};

use monomino::internal::pipeline;
use serde::Serialize;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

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
    /// That of a comparison on this machine.
    pub fn new(args: &Args) -> Self {
        let Args { blocks, style, seed, runs, .. } = *args;
        let input = match &args.input {
            Some(path) => path.display().to_string(),
            None => format!("monomino gen -n {blocks} --style {style} --seed {seed}"),
        };
        let machine =
            System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let brand = machine.cpus().first().map(|cpu| cpu.brand().trim());
        let brand = brand.filter(|brand| !brand.is_empty()).unwrap_or(ARCH);
        let name = System::long_os_version().unwrap_or(OS.into());
        Self {
            cpu: format!("{brand} x {}", pipeline::default_threads()),
            system: format!("{name}, {}, {ARCH}", System::kernel_long_version()),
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
