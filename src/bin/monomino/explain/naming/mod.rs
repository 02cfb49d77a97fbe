//! Names a known mistake, if the subject acts just as a model of it does. A false name is worse
//! than none.
//!
//! Where the program's board can be read, a model is tested on single steps ([`by_steps`]), so
//! other faults do not hide it. Otherwise it must predict every answer ([`by_answers`]).

pub mod by_answers;
pub mod by_steps;

use monomino::Side;

use super::Lanes;
use super::mistakes::{Mistake, Mutant};

/// A known mistake that the subject acts as if it made.
#[derive(Clone, Copy, Debug)]
pub struct Named {
    /// One way of making it.
    pub mistake: Mistake,
    /// Where it is.
    pub lanes: Lanes,
}

impl Named {
    /// What a report says of it. Two ways of making one mistake have the same.
    fn id(self) -> (&'static str, Lanes) {
        (self.mistake.id(), self.lanes)
    }
}

impl Mutant {
    /// Its mistake and its lanes, unless it has none.
    fn named(self) -> Option<Named> {
        let (mistake, lanes) = match self.0 {
            [Some(green), None] => (green, Lanes::Only(Side::Green)),
            [None, blue] => (blue?, Lanes::Only(Side::Blue)),
            [Some(green), Some(_)] => (green, Lanes::Both),
        };
        Some(Named { mistake, lanes })
    }
}
