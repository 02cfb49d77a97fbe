//! Inputs too large to hold.

use std::io::{self, Write};

use crate::generate::line;
use crate::model::Block;

/// Writes the first `count` of `blocks` as the judge would. `progress` hears how many are written,
/// and may end the work with an error.
pub fn write_input(
    out: &mut impl Write,
    count: u64,
    mut blocks: impl Iterator<Item = Block>,
    mut progress: impl FnMut(u64) -> io::Result<()>,
) -> io::Result<()> {
    const BATCH: u64 = 1 << 14;
    writeln!(out, "{count}")?;
    let mut lines = Vec::new();
    for written in (0..count).step_by(BATCH as usize) {
        progress(written)?;
        lines.clear();
        lines.extend(blocks.by_ref().take(BATCH.min(count - written) as usize).map(line));
        if lines.is_empty() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        out.write_all(lines.as_flattened())?;
    }
    Ok(())
}
