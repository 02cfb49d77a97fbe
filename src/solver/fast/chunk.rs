//! A piece of the input, and the work that can be done on it ahead of its turn.
//!
//! The kernel wants long segments, and the cache wants little text. Both can be had where the input
//! is sure to be inside one case, as the parser will never need the text of a segment there. Such a
//! *long* chunk is read and scanned a little at a time. After each read the scanned lines are dropped,
//! and what is left is moved up to meet the next read:
//!
//! ```text
//!                         | each read starts here
//! read 1                  |0 0⏎ 1 2 3⏎ 2 0 1⏎ 3 1
//! what is left    0 0⏎ 3 1|                          the moves of two lines are kept
//! read 2          0 0⏎ 3 1| 1⏎ 1 0 0⏎ 2 2 2⏎ 1      the same segment goes on
//! ```

use std::io;

use super::scan::{self, Segment};
use super::speculate::{Guess, Speculator};
use super::{Moves, Tuning};

/// On AMD's Zen 3, the system's copy is four times slower into a buffer that starts a few bytes
/// into a page, which is just where the allocator puts large ones.
const PAGE: usize = 4096;

/// How much of the input a chunk takes.
#[derive(Clone, Copy, Debug)]
pub enum Extent {
    /// One read of at most this many bytes, whose text is all kept.
    Whole(usize),
    /// Up to this many, in which no case ends.
    Long(usize),
}

impl Extent {
    /// The extent of the chunk at `offset`, if no case can end in the next `sure_bytes`.
    pub fn within(offset: u64, sure_bytes: u64, tuning: Tuning) -> Self {
        // A new page for moves costs about as much as a chunk's warm-up, so an input of a few
        // megabytes is cut into at least 16 chunks, of at least 4 reads.
        let reads_in = |bytes: u64| bytes / tuning.read_bytes.max(1) as u64;
        let wanted = (reads_in(offset + sure_bytes) / 16).max(4).min(tuning.reads as u64);
        let reads = wanted.min(reads_in(sure_bytes)) as usize;
        match reads * tuning.read_bytes {
            // The first read only has to find the count, which tells how long chunks can be.
            0 if offset < tuning.read_bytes as u64 => Self::Whole(tuning.read_bytes),
            0 => Self::Whole(tuning.chunk_bytes),
            bytes => Self::Long(bytes),
        }
    }

    /// The most bytes that it takes.
    pub fn bytes(self) -> usize {
        let (Self::Whole(bytes) | Self::Long(bytes)) = self;
        bytes
    }
}

/// It keeps its buffers, so it can be loaded again and again.
#[derive(Debug, Default)]
pub struct Chunk {
    buffer: Vec<u8>,
    /// Where the text is in the buffer.
    start: usize,
    end: usize,
    /// How much of the input it stands for.
    pub bytes_read: usize,
    /// Whether the input ended in it.
    pub is_last: bool,
    /// Why no more could be read.
    pub failure: Option<io::Error>,
    /// The moves of all the segments.
    pub moves: Vec<Moves>,
    /// The segments. In a long chunk, the text of each may be gone.
    pub segments: Vec<Segment>,
    /// Where each segment leads from a guess, if that was tried.
    pub guesses: Vec<Option<Guess>>,
}

impl Chunk {
    /// Reads the chunk, finds its segments, and plays them from the guess. A long one stops early if
    /// the lines that the scanner leaves fill it up.
    pub fn load(
        &mut self,
        tuning: Tuning,
        speculator: &Speculator,
        extent: Extent,
        mut read: impl FnMut(&mut [u8]) -> io::Result<usize>,
    ) {
        // Only the pages that are used take any memory.
        if self.buffer.len() < tuning.chunk_bytes + 2 * PAGE {
            self.buffer = vec![0; tuning.chunk_bytes + 2 * PAGE];
        }
        let most_moves = scan::room_for(tuning.chunk_bytes.max(tuning.reads * tuning.read_bytes));
        if self.moves.len() < most_moves {
            self.moves = vec![0; most_moves];
        }
        let read_bytes = if let Extent::Whole(bytes) = extent { bytes } else { tuning.read_bytes };
        self.segments.clear();
        (self.start, self.end, self.bytes_read) = (self.page_from(0), self.page_from(0), 0);
        loop {
            let room = read_bytes.min(extent.bytes() - self.bytes_read);
            let (len, failure) = match read(&mut self.buffer[self.end..][..room]) {
                Ok(len) => (len, None),
                Err(error) => (0, Some(error)),
            };
            let new = self.end - self.start;
            (self.end, self.bytes_read) = (self.end + len, self.bytes_read + len);
            (self.is_last, self.failure) = (len == 0, failure);
            let goes_on =
                matches!(extent, Extent::Long(bytes) if len > 0 && self.bytes_read < bytes);
            let text = &self.buffer[self.start..self.end];
            scan::scan_more(
                tuning.backend,
                text,
                new,
                goes_on,
                &mut self.moves,
                &mut self.segments,
            );
            if !goes_on || !self.drop_scanned_text(read_bytes) {
                break;
            }
        }
        self.guesses.clear();
        self.guesses
            .extend(self.segments.iter().map(|it| speculator.guess(&self.moves[it.moves.clone()])));
    }

    /// The text that is kept.
    pub fn text(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Drops the segments' text, and makes the rest end at a page. Says whether `room` more bytes
    /// then fit, and the list of segments is still no larger than the text would have been.
    fn drop_scanned_text(&mut self, room: usize) -> bool {
        let text = &mut self.buffer[self.start..self.end];
        let (mut from, mut kept) = (0, 0);
        for segment in &mut self.segments {
            text.copy_within(from..segment.text.start, kept);
            kept += segment.text.start - from;
            (from, segment.text) = (segment.text.end, kept..kept);
        }
        text.copy_within(from.., kept);
        kept += text.len() - from;
        self.end = self.start + kept;
        let end = self.page_from(kept);
        let listed = self.segments.len() * size_of::<(Segment, Option<Guess>)>();
        if end + room + listed > self.buffer.len() {
            return false;
        }
        self.buffer.copy_within(self.start..self.end, end - kept);
        (self.start, self.end) = (end - kept, end);
        true
    }

    /// The first place in the buffer, from `at` on, that starts a page.
    fn page_from(&self, at: usize) -> usize {
        at + (self.buffer.as_ptr().addr() + at).wrapping_neg() % PAGE
    }
}
