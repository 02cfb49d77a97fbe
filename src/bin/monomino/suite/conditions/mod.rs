//! What can happen in a lane, as conditions such as "a flat domino falls, and fills a row".
//!
//! The suite plans its tests to meet every condition. The experiments explain a failure by the
//! condition that best predicts it.

mod account;

use std::iter;

use monomino::Shape;

pub use account::{Account, Closeness, Played, tagged_id};

/// Something that happens in a lane. Where the runs cannot tell two apart, the later one is
/// reported, as it says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Action {
    /// A tile is in the lane when the input ends.
    Remain,
    /// A block lands.
    Land,
    /// A row lacks just one tile, and must stay.
    NearlyClear,
    /// Full rows vanish.
    Clear,
    /// In 20061, a tile moves down with its row.
    Shift,
    /// In 19235, two blocks are side by side after a clear.
    Touch,
    /// In 19235, a flat domino rests on one half after a clear.
    Hang,
    /// In 19235, a block falls after a clear.
    Fall,
    /// In 19235, falling blocks fill a row.
    Cascade,
    /// A clear takes a block out of the light zone, so that nothing is pushed.
    Rescue,
    /// A tile rests just under the light zone, and must stay.
    NearlyPush,
    /// A push moves a tile.
    PushTile,
    /// Rows are pushed out.
    Push,
}

/// More about an [`Action`], such as where it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The block's shape.
    Shape(Shape),
    /// A column that it covers.
    Column(usize),
    /// A row that it covers, counted from the light zone, as in the reference.
    Row(usize),
    /// How many rows are cleared or pushed at once.
    Rows(usize),
    /// How many rows it falls.
    Distance(usize),
    /// Something that either holds or does not.
    Flag(Flag),
}

/// A detail that either holds or does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    /// The tile is what a clear left of an upright domino.
    Remnant,
    /// The block lands on tiles, and not on the floor.
    OnTiles,
    /// It lands with a tile in the light zone.
    InLight,
    /// It would fit lower down, if it could pass through tiles.
    OverCoveredHole,
    /// Only one half of a flat domino has a tile under it.
    OnOneHalf,
    /// That is the left half.
    OnLeftHalf,
    /// That is the right half.
    OnRightHalf,
    /// The upper half of an upright domino fills the row.
    UpperHalf,
    /// The clear takes just one half of an upright domino.
    CutsUpright,
    /// A flat domino lies in the cleared row.
    HoldsFlat,
    /// Tiles rest on the cleared row.
    UnderTiles,
    /// A cleared row is above the floor, or a tile that moves down is above a hole.
    OverGap,
    /// The block falls more than one row.
    SeveralRows,
    /// It falls more rows than were cleared.
    Further,
    /// It comes to rest on a block that has fallen too.
    OntoFallen,
    /// It fills a row as it falls.
    Fills,
    /// It must not fall at all.
    Stays,
    /// The row that fills is below the one that was cleared.
    BelowCleared,
    /// It is that row, or above it.
    NotBelowCleared,
    /// A cascade came before this, in the same move.
    Late,
    /// The move has scored two points or more by then.
    SecondPoint,
    /// It has scored three, the most that a move can.
    ThirdPoint,
    /// The two blocks have one shape.
    SameShape,
    /// They must fall by different amounts.
    Parts,
    /// The tile is pushed out of the lane.
    Leaves,
    /// No later clear follows in the same move.
    Last,
}

impl Flag {
    /// Every flag, in the order of their bits.
    const ALL: [Self; 26] = {
        use Flag::*;
        [
            Remnant,
            OnTiles,
            InLight,
            OverCoveredHole,
            OnOneHalf,
            OnLeftHalf,
            OnRightHalf,
            UpperHalf,
            CutsUpright,
            HoldsFlat,
            UnderTiles,
            OverGap,
            SeveralRows,
            Further,
            OntoFallen,
            Fills,
            Stays,
            BelowCleared,
            NotBelowCleared,
            Late,
            SecondPoint,
            ThirdPoint,
            SameShape,
            Parts,
            Leaves,
            Last,
        ]
    };
}

impl Detail {
    /// Every detail, in the order of their bits.
    fn all() -> impl Iterator<Item = Self> {
        (Shape::ALL.into_iter().map(Self::Shape))
            .chain((0..6).map(Self::Row))
            .chain((0..4).map(Self::Column))
            .chain((0..3).map(Self::Rows))
            .chain((0..5).map(Self::Distance))
            .chain(Flag::ALL.map(Self::Flag))
    }

    fn bit(self) -> u64 {
        1 << match self {
            Self::Shape(shape) => shape as usize,
            Self::Row(row) => 3 + row,
            Self::Column(column) => 9 + column,
            Self::Rows(rows) => 13 + rows,
            Self::Distance(rows) => 16 + rows,
            Self::Flag(flag) => 21 + flag as usize,
        }
    }
}

/// An action with some details. One is "two rows are pushed out".
///
/// What really happened is a condition with all of its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Condition {
    /// What happens.
    pub action: Action,
    details: u64,
}

impl Condition {
    fn new(action: Action) -> Self {
        Self { action, details: 0 }
    }

    fn with(self, detail: Detail) -> Self {
        Self { details: self.details | detail.bit(), ..self }
    }

    fn flag(self, flag: Flag, holds: bool) -> Self {
        if holds { self.with(Detail::Flag(flag)) } else { self }
    }

    /// Whether it has this detail.
    pub fn has(self, detail: Detail) -> bool {
        self.details & detail.bit() != 0
    }

    /// Its details, the shape first.
    pub fn details(self) -> impl Iterator<Item = Detail> {
        Detail::all().filter(move |&detail| self.has(detail))
    }

    /// How many details it has.
    pub fn detail_count(self) -> u32 {
        self.details.count_ones()
    }

    /// Whether `other` holds wherever this does.
    pub fn implies(self, other: Self) -> bool {
        self.action == other.action && self.details & other.details == other.details
    }

    /// The broader conditions that it implies: its action with at most two of its details, each
    /// with and without the block's shape. "A flat domino falls two rows in column 1" gives "a block
    /// falls", "a block falls two rows", "a flat domino falls in column 1", and so on.
    pub fn generalisations(self) -> Vec<Self> {
        let shapes: u64 = Shape::ALL.map(|shape| Detail::Shape(shape).bit()).iter().sum();
        let bits = (0..u64::BITS).map(|bit| self.details & !shapes & 1 << bit);
        let choices: Vec<u64> = iter::once(0).chain(bits.filter(|&bit| bit != 0)).collect();
        let mut all = Vec::new();
        for (at, first) in choices.iter().enumerate() {
            for second in &choices[..at.max(1)] {
                all.extend([0, self.details & shapes].map(|shape| first | second | shape));
            }
        }
        all.dedup();
        all.into_iter().map(|details| Self { details, ..self }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_detail_has_a_bit_of_its_own() {
        assert!(Detail::all().enumerate().all(|(at, detail)| detail.bit() == 1 << at));
        assert_eq!(Detail::all().last(), Some(Detail::Flag(Flag::Last)));
    }
}
