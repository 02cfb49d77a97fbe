//! The slips that the solution in `solution.rs` can make.

use monomino::Problem;

use crate::explain::phase::Phase;

/// A line and a column of `solution.rs`.
pub type Place = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    /// The right solution.
    Nothing,
    /// The number at this place is too large by this much.
    OffBy(Place, i32),
    /// The step or the test at this place is left out.
    LeftOut(Place),
    /// Ids start again after this many blocks.
    IdsRepeat(u32),
    /// Ids are kept in a byte, so every 256th is the id of an empty cell.
    IdsOverflow,
    /// The block's type serves as its id.
    TypeAsId,
    /// The score is kept in this many bits.
    ScoreBits(u32),
    /// The 10,000th block has no place in an array.
    ArrayOneShort,
    /// Blocks are let fall from the top down, so those above wait for those below.
    FallsFromTheTop,
    /// Blocks fall a column at a time, all the way, from the left.
    FallsByColumn,
    /// Blocks fall no further than the number of rows cleared.
    FallsByRowsCleared,
    /// Blocks fall no further than the lowest row cleared.
    FallsToTheGap,
    /// After the second clear of a move, nothing falls.
    FallsOnce,
    /// After a fall, only the rows under the lowest cleared are looked at again.
    LooksAgainBelow,
    /// After a fall, only the lowest cleared row and those above it are looked at again.
    LooksAgainAbove,
    /// After a double clear, nothing is looked at again.
    DoubleClearEnds,
    /// Three rows in one move score two.
    ScoresTwoAtMost,
    /// Only the row where the block landed is checked, and not that of an upright domino's top.
    ChecksLandingRow,
    FlatRestsOnTheLowerSide,
    UprightSinksIntoATile,
    FloorTileIsNotSeenInTheLastColumn,
    HeightIsTheTileCount,
    FlatAtTheWallMovesLeft,
    UprightLosesItsTopOverTiles,
    HighestDarkRowIsNeverFull,
    DoubleClearScoresThree,
    ClearedRowKeepsItsLastTile,
    ClearTakesWholeUprights,
    ShiftMovesOnlyTheNextRow,
    ShiftSkipsTheFirstColumn,
    ShiftIsByOneRowOnly,
    FlatsNeverFall,
    FlatFallsIfEitherHalfIsFree,
    FlatLooksUnderItsLeftHalfOnly,
    LastColumnNeverFalls,
    NothingFallsToTheFloor,
    CutUprightsStayPut,
    BlocksFallTwoRowsAtMost,
    CascadesScoreNothing,
    PushIsByLightTiles,
    PushIgnoresTheLastColumn,
    PushIsAlwaysByTwo,
    PushWipesTheLightZoneFirst,
    PushLeavesTheFloor,
    CountSkipsTheHighestRow,
    CountSkipsACorner,
    CountTakesAFlatForOne,
    ScoreIsASignedByte,
}

/// Slips of order and of length, which no change at one place makes.
pub const NAMED: [Slip; 23] = {
    use Slip::*;
    [
        IdsRepeat(2),
        IdsRepeat(9),
        IdsRepeat(10),
        IdsRepeat(100),
        IdsRepeat(127),
        IdsRepeat(255),
        IdsRepeat(256),
        IdsRepeat(1000),
        IdsOverflow,
        TypeAsId,
        ScoreBits(8),
        ScoreBits(12),
        ArrayOneShort,
        FallsFromTheTop,
        FallsByColumn,
        FallsByRowsCleared,
        FallsToTheGap,
        FallsOnce,
        LooksAgainBelow,
        LooksAgainAbove,
        DoubleClearEnds,
        ScoresTwoAtMost,
        ChecksLandingRow,
    ]
};

const BOTH: &[Problem] = &Problem::ALL;
const GRAVITY: &[Problem] = &[Problem::P19235];
const SHIFT: &[Problem] = &[Problem::P20061];

/// Slips to be explained: each with the phase whose code has it, and the problems that it is in.
pub const LABELLED: &[(Slip, Phase, &[Problem])] = &[
    (Slip::FlatRestsOnTheLowerSide, Phase::Drop, BOTH),
    (Slip::UprightSinksIntoATile, Phase::Drop, BOTH),
    (Slip::FloorTileIsNotSeenInTheLastColumn, Phase::Drop, BOTH),
    (Slip::HeightIsTheTileCount, Phase::Drop, BOTH),
    (Slip::FlatAtTheWallMovesLeft, Phase::Drop, BOTH),
    (Slip::UprightLosesItsTopOverTiles, Phase::Drop, BOTH),
    (Slip::HighestDarkRowIsNeverFull, Phase::Clear, BOTH),
    (Slip::DoubleClearScoresThree, Phase::Clear, BOTH),
    (Slip::ClearedRowKeepsItsLastTile, Phase::Clear, GRAVITY),
    (Slip::ClearTakesWholeUprights, Phase::Clear, BOTH),
    (Slip::ChecksLandingRow, Phase::Clear, SHIFT),
    (Slip::ShiftMovesOnlyTheNextRow, Phase::Clear, SHIFT),
    (Slip::ShiftSkipsTheFirstColumn, Phase::Clear, SHIFT),
    (Slip::ShiftIsByOneRowOnly, Phase::Clear, SHIFT),
    (Slip::FlatsNeverFall, Phase::Fall, GRAVITY),
    (Slip::FlatFallsIfEitherHalfIsFree, Phase::Fall, GRAVITY),
    (Slip::FlatLooksUnderItsLeftHalfOnly, Phase::Fall, GRAVITY),
    (Slip::LastColumnNeverFalls, Phase::Fall, GRAVITY),
    (Slip::NothingFallsToTheFloor, Phase::Fall, GRAVITY),
    (Slip::CutUprightsStayPut, Phase::Fall, GRAVITY),
    (Slip::BlocksFallTwoRowsAtMost, Phase::Fall, GRAVITY),
    (Slip::CascadesScoreNothing, Phase::Fall, GRAVITY),
    (Slip::PushIsByLightTiles, Phase::Push, BOTH),
    (Slip::PushIgnoresTheLastColumn, Phase::Push, BOTH),
    (Slip::PushIsAlwaysByTwo, Phase::Push, BOTH),
    (Slip::PushWipesTheLightZoneFirst, Phase::Push, BOTH),
    (Slip::PushLeavesTheFloor, Phase::Push, BOTH),
    (Slip::CountSkipsTheHighestRow, Phase::Count, BOTH),
    (Slip::CountSkipsACorner, Phase::Count, BOTH),
    (Slip::CountTakesAFlatForOne, Phase::Count, BOTH),
    (Slip::IdsRepeat(37), Phase::Ids, GRAVITY),
    (Slip::ScoreIsASignedByte, Phase::Size, BOTH),
];
