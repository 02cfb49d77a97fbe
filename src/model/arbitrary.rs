//! Values from a fuzzer's bytes. Each takes one byte, so a mutation changes just one block.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::{Block, Move, Problem, Side};

macro_rules! one_of_all {
    ($($type:ty),+) => {$(
        impl Arbitrary<'_> for $type {
            fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
                bytes.choose(&Self::ALL).copied()
            }

            fn size_hint(_: usize) -> (usize, Option<usize>) {
                (1, Some(1))
            }
        }
    )+};
}

one_of_all!(Block, Move, Problem, Side);
