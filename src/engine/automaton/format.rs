//! The layout of a table, which the build script writes and the library reads.
//!
//! A table is an array of little-endian `u16` entries, with a row for each state. A row
//! starts with an entry for each move: the next state's number, above the points scored.
//!
//! Its index lists every reachable packed lane in order: a `u32` [`key`], then a `u16` entry.

/// The low bits of a move's entry, which hold the points.
pub const POINT_BITS: u32 = 2;
/// The entries in a row. It is a power of two, so that an entry leads to its row by a mask.
pub const ROW: usize = 16;
/// The first of two entries in a row that hold a lane's cells and links.
pub const LANE: usize = 11;
/// No entry and move can point past this many, which spares the hot loops a bounds check.
/// Most are zero, and are never paged in.
pub const ENTRIES: usize = (ROW << (16 - POINT_BITS)) + 256;

/// A packed lane's bits without the floor's links, which never matter, as nothing there can fall.
pub const fn key(bits: u32) -> u32 {
    bits & !(0xF << 16)
}
