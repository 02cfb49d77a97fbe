//! A plain solution of both problems, and slips in it that the judge was not built around.

use crate::model::{Move, Problem, Shape};
use crate::tools::phase::Phase;

macro_rules! slips {
    ($($slip:ident: $phase:ident in $problems:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Slip { $($slip),+ }

        /// Each slip, the phase whose code has it, and the problems in which it can be made.
        pub const SLIPS: &[(Slip, Phase, &[Problem])] = &[$((Slip::$slip, Phase::$phase, $problems)),+];
    };
}

const BOTH: &[Problem] = &Problem::ALL;
const GRAVITY: &[Problem] = &[Problem::P19235];
const SHIFT: &[Problem] = &[Problem::P20061];

slips! {
    FlatRestsOnTheLowerSide: Drop in BOTH,
    UprightSinksIntoATile: Drop in BOTH,
    FloorTileIsNotSeenInTheLastColumn: Drop in BOTH,
    HeightIsTheTileCount: Drop in BOTH,
    FlatAtTheWallMovesLeft: Drop in BOTH,
    UprightLosesItsTopOverTiles: Drop in BOTH,
    HighestDarkRowIsNeverFull: Clear in BOTH,
    DoubleClearScoresThree: Clear in BOTH,
    ClearedRowKeepsItsLastTile: Clear in GRAVITY,
    ClearTakesWholeUprights: Clear in BOTH,
    OnlyTheBlocksOwnBottomRowIsChecked: Clear in SHIFT,
    ShiftMovesOnlyTheNextRow: Clear in SHIFT,
    ShiftSkipsTheFirstColumn: Clear in SHIFT,
    ShiftIsByOneRowOnly: Clear in SHIFT,
    FlatsNeverFall: Fall in GRAVITY,
    FlatFallsIfEitherHalfIsFree: Fall in GRAVITY,
    FlatLooksUnderItsLeftHalfOnly: Fall in GRAVITY,
    LastColumnNeverFalls: Fall in GRAVITY,
    NothingFallsToTheFloor: Fall in GRAVITY,
    CutUprightsStayPut: Fall in GRAVITY,
    BlocksFallTwoRowsAtMost: Fall in GRAVITY,
    CascadesScoreNothing: Fall in GRAVITY,
    PushIsByLightTiles: Push in BOTH,
    PushIgnoresTheLastColumn: Push in BOTH,
    PushIsAlwaysByTwo: Push in BOTH,
    PushWipesTheLightZoneFirst: Push in BOTH,
    PushLeavesTheFloor: Push in BOTH,
    CountSkipsTheHighestRow: Count in BOTH,
    CountSkipsACorner: Count in BOTH,
    CountTakesAFlatForOne: Count in BOTH,
    IdsRepeatAfter37: Ids in GRAVITY,
    ScoreIsASignedByte: Size in BOTH,
}

use Slip::*;

/// The number and the shape of the block that a tile belongs to.
type Tile = Option<(u32, Shape)>;

/// One lane, from the floor up. It has spare rows, as some slips let tiles pile up.
pub struct Lane {
    problem: Problem,
    slip: Option<Slip>,
    rows: [[Tile; 4]; 10],
    score: i64,
}

impl Lane {
    /// The score and the tiles after `moves`.
    pub fn solve(
        problem: Problem,
        slip: Option<Slip>,
        moves: impl Iterator<Item = Move>,
    ) -> [i64; 2] {
        let mut lane = Self { problem, slip, rows: Default::default(), score: 0 };
        for (mv, number) in moves.zip(0..) {
            let id = if lane.has(IdsRepeatAfter37) { number % 37 } else { number };
            let landed = lane.drop_block(mv, id);
            lane.clear(landed);
            lane.push();
        }
        [
            if lane.has(ScoreIsASignedByte) { (lane.score as i8).into() } else { lane.score },
            lane.count(),
        ]
    }

    fn has(&self, slip: Slip) -> bool {
        self.slip == Some(slip)
    }

    fn height(&self, column: usize) -> usize {
        let lowest = usize::from(self.has(FloorTileIsNotSeenInTheLastColumn) && column == 3);
        let rows = (lowest..8).filter(|&row| self.rows[row][column].is_some());
        if self.has(HeightIsTheTileCount) {
            rows.count()
        } else {
            rows.max().map_or(0, |row| row + 1)
        }
    }

    fn drop_block(&mut self, mv: Move, id: u32) -> usize {
        let (shape, tile) = (mv.shape(), Some((id, mv.shape())));
        let mut column = usize::from(mv.column());
        let mut row = self.height(column);
        if shape == Shape::Flat {
            column -= usize::from(self.has(FlatAtTheWallMovesLeft) && column == 2);
            let (left, right) = (self.height(column), self.height(column + 1));
            row = if self.has(FlatRestsOnTheLowerSide) { left.min(right) } else { left.max(right) };
            self.rows[row][column + 1] = tile;
        } else if shape == Shape::Upright {
            row -= usize::from(self.has(UprightSinksIntoATile) && row > 0);
            if !self.has(UprightLosesItsTopOverTiles) || row == 0 {
                self.rows[row + 1][column] = tile;
            }
        }
        self.rows[row][column] = tile;
        row
    }

    fn clear(&mut self, landed: usize) {
        for round in 0.. {
            let rows = match self.slip {
                Some(HighestDarkRowIsNeverFull) => 0..3,
                Some(OnlyTheBlocksOwnBottomRowIsChecked) => landed..landed + 1,
                _ => 0..4,
            };
            let full: Vec<usize> = rows.filter(|&row| !self.rows[row].contains(&None)).collect();
            if full.is_empty() {
                return;
            }
            if round == 0 || !self.has(CascadesScoreNothing) {
                let bonus = self.has(DoubleClearScoresThree) && full.len() == 2;
                self.score += full.len() as i64 + i64::from(bonus);
            }
            full.iter().for_each(|&row| self.erase(row));
            if self.problem == Problem::P20061 {
                let shifts = if self.has(ShiftIsByOneRowOnly) { 1 } else { 2 };
                return full.iter().rev().take(shifts).for_each(|&row| self.shift(row));
            }
            self.fall();
        }
    }

    fn erase(&mut self, row: usize) {
        for column in 0..if self.has(ClearedRowKeepsItsLastTile) { 3 } else { 4 } {
            let tile = self.rows[row][column].take();
            if self.has(ClearTakesWholeUprights) {
                let halves = self.rows.iter_mut().map(|row| &mut row[column]);
                halves.filter(|other| **other == tile).for_each(|other| *other = None);
            }
        }
    }

    fn shift(&mut self, gap: usize) {
        let end = if self.has(ShiftMovesOnlyTheNextRow) { gap + 1 } else { 9 };
        for row in gap..end {
            for column in usize::from(self.has(ShiftSkipsTheFirstColumn))..4 {
                self.rows[row][column] = self.rows[row + 1][column].take();
            }
        }
    }

    fn fall(&mut self) {
        let before = self.rows;
        for (row, column) in (1..10).flat_map(|row| (0..4).map(move |column| (row, column))) {
            let tile @ Some((_, shape)) = self.rows[row][column] else { continue };
            if column > 0 && before[row][column - 1] == tile {
                continue;
            }
            let last = column + usize::from(before[row].get(column + 1) == Some(&tile));
            let is_cut = shape == Shape::Upright
                && before.iter().filter(|it| it[column] == tile).count() == 1;
            let floor = match self.slip {
                Some(FlatsNeverFall) if last > column => row,
                Some(LastColumnNeverFalls) if column == 3 => row,
                Some(CutUprightsStayPut) if is_cut => row,
                Some(NothingFallsToTheFloor) => 1,
                Some(BlocksFallTwoRowsAtMost) => row.saturating_sub(2),
                _ => 0,
            };
            let has_room = |row: &usize| {
                let [left, right] = [column, last].map(|column| self.rows[*row][column].is_none());
                match self.slip {
                    Some(FlatFallsIfEitherHalfIsFree) => left || right,
                    Some(FlatLooksUnderItsLeftHalfOnly) => left,
                    _ => left && right,
                }
            };
            let to = (floor..row).rev().take_while(has_room).last().unwrap_or(row);
            self.rows[row][column..=last].fill(None);
            self.rows[to][column..=last].fill(tile);
        }
    }

    fn push(&mut self) {
        let width = if self.has(PushIgnoresTheLastColumn) { 3 } else { 4 };
        let light = self.rows[4..6].iter().map(|row| row[..width].iter().flatten().count());
        let rows = match self.slip {
            Some(PushIsByLightTiles) => light.sum(),
            Some(PushIsAlwaysByTwo) => 2 * light.sum::<usize>().min(1),
            _ => light.filter(|&tiles| tiles > 0).count(),
        };
        if self.has(PushWipesTheLightZoneFirst) {
            self.rows[4..].fill([None; 4]);
        }
        let lowest = usize::from(self.has(PushLeavesTheFloor));
        for _ in 0..rows {
            self.rows[lowest] = [None; 4];
            self.rows[lowest..].rotate_left(1);
        }
    }

    fn count(&self) -> i64 {
        let counts = |&(row, column): &(usize, usize)| {
            let tile = self.rows[row][column];
            tile.is_some()
                && match self.slip {
                    Some(CountSkipsTheHighestRow) => row < 3,
                    Some(CountSkipsACorner) => (row, column) != (0, 3),
                    Some(CountTakesAFlatForOne) => self.rows[row].get(column + 1) != Some(&tile),
                    _ => true,
                }
        };
        (0..4).flat_map(|row| (0..4).map(move |column| (row, column))).filter(counts).count() as i64
    }
}
