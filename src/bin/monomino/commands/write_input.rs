//! Inputs too large to hold.

use std::io::{self, Write};

use monomino::internal::{line, take_blocks};
use monomino::{Block, Generator};

/// Writes the first `count` of `blocks` as the judge would. `progress` hears how many are written,
/// and may end the work with an error.
pub fn write_input(
    out: &mut impl Write,
    count: u64,
    mut blocks: Generator,
    mut progress: impl FnMut(u64) -> io::Result<()>,
) -> io::Result<()> {
    // About 100 KiB of text: enough that the cost of each write is lost.
    const BATCH: u64 = 1 << 14;
    writeln!(out, "{count}")?;
    let place = |block: Block| block.moves().iter().rfold(0, |high, mv| 16 * high + mv.index());
    let mut lines = [[0; 8]; 256];
    for block in Block::ALL {
        lines[place(block)][..6].copy_from_slice(&line(block));
    }
    // Each line is written as a whole word, and the next one covers the two spare bytes.
    let mut text = vec![0; 6 * BATCH as usize + 2];
    for written in (0..count).step_by(BATCH as usize) {
        progress(written)?;
        // The last batch is made whole too, as a loop of a fixed length needs no check of its index.
        take_blocks(&mut blocks, BATCH as usize, |at, block| {
            text[6 * at..][..8].copy_from_slice(&lines[place(block)]);
        });
        let len = BATCH.min(count - written) as usize;
        out.write_all(&text[..6 * len])?;
    }
    Ok(())
}
