//! Reading one file from many threads.

use std::fs::File;
use std::io::{self, Read};

/// Reads a file from an offset of its own, so that threads can share the file.
pub struct ReadAt<'a> {
    /// The file.
    pub file: &'a File,
    /// Where the next read starts.
    pub offset: u64,
}

impl Read for ReadAt<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let len = std::os::unix::fs::FileExt::read_at(self.file, buffer, self.offset)?;
        #[cfg(windows)]
        let len = std::os::windows::fs::FileExt::seek_read(self.file, buffer, self.offset)?;
        self.offset += len as u64;
        Ok(len)
    }
}
