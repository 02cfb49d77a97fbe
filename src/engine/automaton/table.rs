//! The table that the build script derives from the packed lane: a move is one load.

use super::format::{ENTRIES, LANE, POINT_BITS, ROW};
use crate::engine::lane::Lane;
use crate::model::Problem;

const POINTS: usize = (1 << POINT_BITS) - 1;

/// A lane, as a table entry without its points. The default is the empty lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State(usize);

/// The moves of one problem from every state.
pub struct Table {
    entries: &'static Aligned,
    index: &'static [u8],
}

/// Keeps each row within one cache line.
#[repr(align(64))]
struct Aligned([u8; 2 * ENTRIES]);

macro_rules! table {
    ($number:literal) => {
        Table {
            entries: &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $number, ".table"))),
            index: include_bytes!(concat!(env!("OUT_DIR"), "/", $number, ".index")),
        }
    };
}

static P19235: Table = table!(19235);
static P20061: Table = table!(20061);

impl Table {
    /// The table for `problem`.
    pub fn of(problem: Problem) -> &'static Self {
        match problem {
            Problem::P19235 => &P19235,
            Problem::P20061 => &P20061,
        }
    }

    /// Plays the move with this index, and returns the new state and the points scored.
    #[inline(always)]
    pub fn step(&self, state: State, mv: u8) -> (State, u32) {
        // The move is added first, so that only a mask and a load wait for the last state.
        let column = &self.entries.0.as_chunks().0[usize::from(mv)..];
        let entry = usize::from(u16::from_le_bytes(column[state.row()]));
        (State(entry & !POINTS), (entry & POINTS) as u32)
    }

    /// One of the packed lanes that a state stands for. They have the same cells, and play alike.
    #[inline]
    pub fn lane(&self, state: State) -> Lane {
        let [cells, links] = [LANE, LANE + 1].map(|at| u32::from(self.entry(state.row() + at)));
        Lane(cells | links << 16)
    }

    /// The state of a reachable packed lane, given by its [`key`](super::key).
    pub fn state_of(&self, key: u32) -> State {
        let index = self.index.as_chunks::<6>().0;
        let at = index.partition_point(|&[a, b, c, d, ..]| u32::from_le_bytes([a, b, c, d]) < key);
        let [.., low, high] = index[at];
        State(u16::from_le_bytes([low, high]).into())
    }

    #[inline(always)]
    fn entry(&self, at: usize) -> u16 {
        u16::from_le_bytes(self.entries.0.as_chunks().0[at])
    }
}

impl State {
    #[inline(always)]
    fn row(self) -> usize {
        self.0 * (ROW >> POINT_BITS)
    }
}
