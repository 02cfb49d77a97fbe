//! The mutations that the solution in `solution.rs` can make.

use monomino::Problem;

use crate::explain::phase::Phase;

/// A line and a column of `solution.rs`.
pub type Place = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mutation {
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

/// Mutations of order and of length, which no change at one place makes.
pub const NAMED: [Mutation; 23] = {
    use Mutation::*;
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

/// Mutations to be explained: each with the phase whose code has it, and the problems that it is in.
pub const LABELLED: &[(Mutation, Phase, &[Problem])] = &[
    (Mutation::FlatRestsOnTheLowerSide, Phase::Drop, BOTH),
    (Mutation::UprightSinksIntoATile, Phase::Drop, BOTH),
    (Mutation::FloorTileIsNotSeenInTheLastColumn, Phase::Drop, BOTH),
    (Mutation::HeightIsTheTileCount, Phase::Drop, BOTH),
    (Mutation::FlatAtTheWallMovesLeft, Phase::Drop, BOTH),
    (Mutation::UprightLosesItsTopOverTiles, Phase::Drop, BOTH),
    (Mutation::HighestDarkRowIsNeverFull, Phase::Clear, BOTH),
    (Mutation::DoubleClearScoresThree, Phase::Clear, BOTH),
    (Mutation::ClearedRowKeepsItsLastTile, Phase::Clear, GRAVITY),
    (Mutation::ClearTakesWholeUprights, Phase::Clear, BOTH),
    (Mutation::ChecksLandingRow, Phase::Clear, SHIFT),
    (Mutation::ShiftMovesOnlyTheNextRow, Phase::Clear, SHIFT),
    (Mutation::ShiftSkipsTheFirstColumn, Phase::Clear, SHIFT),
    (Mutation::ShiftIsByOneRowOnly, Phase::Clear, SHIFT),
    (Mutation::FlatsNeverFall, Phase::Fall, GRAVITY),
    (Mutation::FlatFallsIfEitherHalfIsFree, Phase::Fall, GRAVITY),
    (Mutation::FlatLooksUnderItsLeftHalfOnly, Phase::Fall, GRAVITY),
    (Mutation::LastColumnNeverFalls, Phase::Fall, GRAVITY),
    (Mutation::NothingFallsToTheFloor, Phase::Fall, GRAVITY),
    (Mutation::CutUprightsStayPut, Phase::Fall, GRAVITY),
    (Mutation::BlocksFallTwoRowsAtMost, Phase::Fall, GRAVITY),
    (Mutation::CascadesScoreNothing, Phase::Fall, GRAVITY),
    (Mutation::PushIsByLightTiles, Phase::Push, BOTH),
    (Mutation::PushIgnoresTheLastColumn, Phase::Push, BOTH),
    (Mutation::PushIsAlwaysByTwo, Phase::Push, BOTH),
    (Mutation::PushWipesTheLightZoneFirst, Phase::Push, BOTH),
    (Mutation::PushLeavesTheFloor, Phase::Push, BOTH),
    (Mutation::CountSkipsTheHighestRow, Phase::Count, BOTH),
    (Mutation::CountSkipsACorner, Phase::Count, BOTH),
    (Mutation::CountTakesAFlatForOne, Phase::Count, BOTH),
    (Mutation::IdsRepeat(37), Phase::Ids, GRAVITY),
    (Mutation::ScoreIsASignedByte, Phase::Size, BOTH),
];
