//! A plain array solution, in which any one number can be off by one and any one step left out.
//!
//! Such a place is a call of `n` or `does`, known by where it is in this file. So the mutations are
//! not a list that someone chose. The others are named in [`Mutation`].

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::{self, Location};
use std::sync::Once;

use monomino::{Block, Problem, Side};

use super::mutations::Mutation::{self, *};

/// The id of a tile that never falls.
const STUCK: u32 = u32::MAX;

/// What a program with these mutations, in green and in blue, prints. `None` is a crash or a hang.
pub fn output(problem: Problem, mutations: [Mutation; 2], blocks: &[Block]) -> Option<String> {
    // Mutations crash all the time, which is no news.
    static SILENCED: Once = Once::new();
    SILENCED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if info.location().is_none_or(|place| place.file() != file!()) {
                report(info);
            }
        }));
    });
    let solve = |side: Side| {
        let as_green = blocks.iter().map(|block| block.moves()[side].block(Side::Green));
        Lane::new(problem, mutations[side], None).solve(as_green)
    };
    let [green, blue] = panic::catch_unwind(|| Side::ALL.map(solve)).ok()?;
    Some(format!("{}\n{}", green[0] + blue[0], green[1] + blue[1]))
}

/// One lane, with its rows from the top down, as the statement numbers them.
#[derive(Clone)]
pub struct Lane<'a> {
    problem: Problem,
    mutation: Mutation,
    /// Collects the mutations that could have been made.
    possible: Option<&'a RefCell<BTreeSet<Mutation>>>,
    /// Turns an endless loop into a panic.
    fuel: Cell<u32>,
    pub board: [[u32; 4]; 6],
    pub score: i64,
}

impl<'a> Lane<'a> {
    pub fn new(
        problem: Problem,
        mutation: Mutation,
        possible: Option<&'a RefCell<BTreeSet<Mutation>>>,
    ) -> Self {
        Self { problem, mutation, possible, fuel: Cell::new(0), board: [[0; 4]; 6], score: 0 }
    }

    /// The score and tiles of the green lane. It panics where a real program would crash or hang.
    pub fn solve(mut self, blocks: impl Iterator<Item = Block>) -> [i64; 2] {
        for (block, number) in blocks.zip(1..) {
            let id = match self.mutation {
                IdsRepeat(period) => number % period + 1,
                IdsOverflow => number % 256,
                TypeAsId => block.t().into(),
                ArrayOneShort if number == 10_000 => break,
                _ => number,
            };
            self.play(block, id);
        }
        let score = match self.mutation {
            ScoreBits(bits) => self.score % (1 << bits),
            ScoreIsASignedByte => (self.score as i8).into(),
            _ => self.score,
        };
        [score, self.tiles()]
    }

    pub fn play(&mut self, block: Block, id: u32) {
        self.fuel.set(20_000);
        let (landed, before) = (self.drop_block(block.t(), block.y().into(), id), self.score);
        self.clear(landed);
        if self.mutation == ScoresTwoAtMost {
            self.score = self.score.min(before + 2);
        }
        self.push();
    }

    fn drop_block(&mut self, t: u8, col: i32, id: u32) -> i32 {
        let col = col - i32::from(self.mutation == FlatAtTheWallMovesLeft && (t, col) == (2, 2));
        let mut row = self.n(1);
        while row < self.n(5) {
            if self.at(row + self.n(1), col) != 0 && self.does()
                || t == 2 && self.at(row + self.n(1), col + self.n(1)) != 0 && self.does()
            {
                break;
            }
            row += 1;
        }
        let board = &self.board;
        let tiles_in = |col: i32| (2..6).filter(move |&row| board[row][col as usize] != 0);
        let columns = (col..=col + i32::from(t == 2)).map(tiles_in);
        row = match self.mutation {
            FlatRestsOnTheLowerSide => {
                columns.map(|rows| rows.min().unwrap_or(6)).fold(0, usize::max) as i32 - 1
            }
            HeightIsTheTileCount => 5 - columns.map(Iterator::count).fold(0, usize::max) as i32,
            UprightSinksIntoATile if t == 3 => 5.min(row + 1),
            FloorTileIsNotSeenInTheLastColumn
                if row == 4 && (col == 3 || (t, col, self.at(5, 2)) == (2, 2, 0)) =>
            {
                5
            }
            _ => row,
        };
        self.set(row, col, id);
        if t == 2 {
            self.set(row, col + self.n(1), id + self.n(0) as u32);
        }
        if t == 3 && (self.mutation != UprightLosesItsTopOverTiles || row == 5) {
            self.set(row - self.n(1), col, id + self.n(0) as u32);
        }
        row
    }

    fn clear(&mut self, landed: i32) {
        let mut gap = 0;
        for round in 0..self.n(3) {
            let mut cleared = 0;
            let rows = match self.mutation {
                ChecksLandingRow if round == 0 => landed..landed + 1,
                HighestDarkRowIsNeverFull => 3..6,
                LooksAgainBelow if round > 0 => gap + 1..6,
                LooksAgainAbove if round > 0 => 0..gap + 1,
                _ => self.n(2)..self.n(6),
            };
            let is_full = |&row: &i32| (self.n(0)..self.n(4)).all(|col| self.at(row, col) != 0);
            let full: Vec<i32> = rows.filter(is_full).collect();
            full.iter().for_each(|&row| self.erase(row));
            for row in full {
                (cleared, gap) = (cleared + 1, row);
                self.score += i64::from(match self.mutation {
                    CascadesScoreNothing if round > 0 => 0,
                    DoubleClearScoresThree => cleared,
                    _ if cleared == 1 || self.does() => self.n(1),
                    _ => 0,
                });
                if self.problem == Problem::P20061
                    && (cleared == 1 || self.mutation != ShiftIsByOneRowOnly)
                {
                    self.close_gap(row);
                }
            }
            if cleared == self.n(0) || self.problem == Problem::P20061 {
                return;
            }
            match self.mutation {
                FallsFromTheTop => (1..5)
                    .for_each(|row| (row..5).for_each(|row| self.fall_one_row(row..row + 1, 0..4))),
                FallsByColumn => {
                    (0..16).for_each(|step| self.fall_one_row(1..5, step / 4..step / 4 + 1))
                }
                FallsByRowsCleared => (0..cleared).for_each(|_| self.fall_one_row(1..5, 0..4)),
                FallsToTheGap => (0..3).for_each(|_| self.fall_one_row(1..gap, 0..4)),
                FallsOnce if round > 0 => {}
                BlocksFallTwoRowsAtMost => (0..2).for_each(|_| self.fall_one_row(1..5, 0..4)),
                NothingFallsToTheFloor => (0..3).for_each(|_| self.fall_one_row(1..4, 0..4)),
                LastColumnNeverFalls => (0..3).for_each(|_| self.fall_one_row(1..5, 0..3)),
                _ => (0..self.n(3))
                    .for_each(|_| self.fall_one_row(self.n(1)..self.n(5), self.n(0)..self.n(4))),
            }
            if self.mutation == DoubleClearEnds && cleared == 2 {
                return;
            }
        }
    }

    fn erase(&mut self, row: i32) {
        for col in
            self.n(0)..if self.mutation == ClearedRowKeepsItsLastTile { 3 } else { self.n(4) }
        {
            let id = self.at(row, col);
            self.set(row, col, 0);
            let halves = self.board.iter_mut().map(|row| &mut row[col as usize]);
            for half in halves.filter(|other| **other == id) {
                match self.mutation {
                    ClearTakesWholeUprights => *half = 0,
                    CutUprightsStayPut if id != 0 => *half = STUCK,
                    _ => {}
                }
            }
        }
    }

    fn close_gap(&mut self, gap: i32) {
        let top = if self.mutation == ShiftMovesOnlyTheNextRow { gap } else { self.n(2) };
        let cols = if self.mutation == ShiftSkipsTheFirstColumn { 1 } else { self.n(0) }..self.n(4);
        for row in (top..=gap + self.n(0)).rev() {
            cols.clone().for_each(|col| self.set(row, col, self.at(row - self.n(1), col)));
        }
        cols.for_each(|col| self.set(top - self.n(1), col, 0));
    }

    fn fall_one_row(&mut self, rows: Range<i32>, cols: Range<i32>) {
        for row in rows.rev() {
            for col in cols.clone() {
                let id = self.at(row, col);
                if id == 0
                    || id == STUCK
                    || col > self.n(0) && self.at(row, col - self.n(1)) == id && self.does()
                {
                    continue;
                }
                if col < self.n(3) && self.at(row, col + self.n(1)) == id {
                    let left_is_free = self.at(row + self.n(1), col) == 0 || !self.does();
                    let right_is_free =
                        self.at(row + self.n(1), col + self.n(1)) == 0 || !self.does();
                    let falls = match self.mutation {
                        FlatsNeverFall => false,
                        FlatFallsIfEitherHalfIsFree => left_is_free || right_is_free,
                        FlatLooksUnderItsLeftHalfOnly => left_is_free,
                        _ => left_is_free && right_is_free && self.does(),
                    };
                    if falls {
                        self.set(row + self.n(1), col, id);
                        self.set(row + self.n(1), col + self.n(1), id + self.n(0) as u32);
                        self.set(row, col, 0);
                        self.set(row, col + self.n(1), 0);
                    }
                } else if self.at(row + self.n(1), col) == 0 {
                    if row > 0 && self.at(row - 1, col) == id && !self.does() {
                        continue;
                    }
                    self.set(row + self.n(1), col, id);
                    self.set(row, col, 0);
                }
            }
        }
    }

    fn push(&mut self) {
        let cols = self.n(0)..if self.mutation == PushIgnoresTheLastColumn { 3 } else { self.n(4) };
        let tiles_in = |row: i32| cols.clone().filter(|&col| self.at(row, col) != 0).count();
        let light = (self.n(0)..self.n(2)).map(tiles_in);
        let pushed = match self.mutation {
            PushIsByLightTiles => light.sum(),
            PushIsAlwaysByTwo => 2 * light.sum::<usize>().min(1),
            _ => light.filter(|&tiles| tiles > 0).count(),
        };
        if self.mutation == PushWipesTheLightZoneFirst {
            self.board[..2].fill([0; 4]);
        }
        let end = if self.mutation == PushLeavesTheFloor { 5 } else { self.n(6) };
        for _ in 0..pushed {
            for row in (self.n(1)..end).rev() {
                for col in self.n(0)..self.n(4) {
                    self.set(row, col, self.at(row - self.n(1), col));
                }
            }
            (self.n(0)..self.n(4)).for_each(|col| self.set(self.n(0), col, 0));
        }
    }

    pub fn tiles(&self) -> i64 {
        let counts = |row: i32, col: i32| match self.mutation {
            CountSkipsTheHighestRow => row > 2,
            CountSkipsACorner => (row, col) != (5, 3),
            CountTakesAFlatForOne => col == 3 || self.at(row, col + 1) != self.at(row, col),
            _ => true,
        };
        let in_row = |row: i32| {
            (self.n(0)..self.n(4))
                .filter(move |&col| self.at(row, col) > self.n(0) as u32 && counts(row, col))
        };
        (self.n(2)..self.n(6)).flat_map(in_row).count() as i64
    }

    fn at(&self, row: i32, col: i32) -> u32 {
        self.fuel.set(self.fuel.get().checked_sub(1).expect("an endless loop"));
        self.board[row as usize][col as usize]
    }

    #[track_caller]
    fn set(&mut self, row: i32, col: i32, id: u32) {
        if self.does() {
            self.board[row as usize][col as usize] = id;
        }
    }

    /// `value`, unless the mutation is here.
    #[track_caller]
    fn n(&self, value: i32) -> i32 {
        let here = (Location::caller().line(), Location::caller().column());
        self.possible
            .inspect(|mutations| mutations.borrow_mut().extend([OffBy(here, -1), OffBy(here, 1)]));
        match self.mutation {
            OffBy(place, by) if place == here => value + by,
            _ => value,
        }
    }

    /// True, unless the mutation is here.
    #[track_caller]
    fn does(&self) -> bool {
        let mutation = LeftOut((Location::caller().line(), Location::caller().column()));
        self.possible.inspect(|mutations| mutations.borrow_mut().extend([mutation]));
        self.mutation != mutation
    }
}
