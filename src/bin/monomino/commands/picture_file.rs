//! Where `--svg` puts a picture.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{files, output};
use crate::report::messages;
use crate::report::picture::Subject;

/// A place that a picture may be written to.
pub struct PictureFile<'a>(&'a Path);

impl<'a> PictureFile<'a> {
    /// Refuses a file that holds anything but an earlier picture of this `subject`, as a typing error
    /// such as `--svg input.txt` must not cost anyone their input. `other_output` is any option that
    /// needs standard output for itself.
    pub fn new(path: &'a Path, subject: Subject, other_output: Option<&str>) -> Result<Self> {
        let this = Self(path);
        if this.is_standard_output() {
            let option = other_output.unwrap_or_default();
            ensure!(other_output.is_none(), messages::one_standard_output(option));
        } else if path.is_file() {
            let mut start = Vec::new();
            let read = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
            read.with_context(|| path.display().to_string())?;
            let is_ours = start.is_empty() || subject.is_drawn_in(&start);
            ensure!(is_ours, messages::not_our_picture(path.display()));
        }
        Ok(this)
    }

    /// Whether it was given as `-`.
    pub fn is_standard_output(&self) -> bool {
        self.0.as_os_str() == "-"
    }

    /// Writes the picture.
    pub fn save(&self, picture: &str) -> Result<()> {
        if self.is_standard_output() {
            return output::print(picture);
        }
        files::replace(self.0, picture.as_bytes()).with_context(|| self.0.display().to_string())
    }
}
