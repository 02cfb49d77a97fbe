//! A plain array solution, in which any one number can be off by one and any one step left out.
//!
//! Such a place is a call of `n` or `does`, known by where it is in this file. So the slips are
//! not a list that someone chose. Those of order and of length are named in `Slip`.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::Location;

use monomino::{Block, Problem};

/// A line and a column of this file.
pub type Place = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    None,
    OffBy(Place, i32),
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
}

/// The slips that are not a place.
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

#[derive(Clone)]
pub struct Lane<'a> {
    problem: Problem,
    slip: Slip,
    /// Collects the slips that could have been made.
    possible: Option<&'a RefCell<BTreeSet<Slip>>>,
    /// Turns an endless loop into a panic.
    fuel: Cell<u32>,
    pub board: [[u32; 4]; 6],
    pub score: u64,
}

impl<'a> Lane<'a> {
    pub fn new(
        problem: Problem,
        slip: Slip,
        possible: Option<&'a RefCell<BTreeSet<Slip>>>,
    ) -> Self {
        Self { problem, slip, possible, fuel: Cell::new(0), board: [[0; 4]; 6], score: 0 }
    }

    /// The score and tiles of the green lane. It panics where a real program would crash or hang.
    pub fn solve(mut self, blocks: impl Iterator<Item = Block>) -> (u64, u32) {
        for (block, number) in blocks.zip(1..) {
            let id = match self.slip {
                Slip::IdsRepeat(period) => number % period + 1,
                Slip::IdsOverflow => number % 256,
                Slip::TypeAsId => block.t().into(),
                Slip::ArrayOneShort if number == 10_000 => break,
                _ => number,
            };
            self.play(block, id);
        }
        let score = if let Slip::ScoreBits(bits) = self.slip {
            self.score % (1 << bits)
        } else {
            self.score
        };
        (score, self.tiles())
    }

    pub fn play(&mut self, block: Block, id: u32) {
        self.fuel.set(20_000);
        let (landed, before) = (self.drop_block(block.t(), block.y().into(), id), self.score);
        self.clear(landed);
        if self.slip == Slip::ScoresTwoAtMost {
            self.score = self.score.min(before + 2);
        }
        self.push();
    }

    fn drop_block(&mut self, t: u8, col: i32, id: u32) -> i32 {
        let mut row = self.n(1);
        while row < self.n(5) {
            if self.at(row + self.n(1), col) != 0 && self.does()
                || t == 2 && self.at(row + self.n(1), col + self.n(1)) != 0 && self.does()
            {
                break;
            }
            row += 1;
        }
        self.set(row, col, id);
        if t == 2 {
            self.set(row, col + self.n(1), id + self.n(0) as u32);
        }
        if t == 3 {
            self.set(row - self.n(1), col, id + self.n(0) as u32);
        }
        row
    }

    fn clear(&mut self, landed: i32) {
        let mut gap = 0;
        for round in 0..self.n(3) {
            let mut cleared = 0;
            let rows = match self.slip {
                Slip::ChecksLandingRow if round == 0 => landed..landed + 1,
                Slip::LooksAgainBelow if round > 0 => gap + 1..6,
                Slip::LooksAgainAbove if round > 0 => 0..gap + 1,
                _ => self.n(2)..self.n(6),
            };
            for row in rows {
                if (self.n(0)..self.n(4)).all(|col| self.at(row, col) != 0) {
                    (cleared, gap) = (cleared + 1, row);
                    if cleared == 1 || self.does() {
                        self.score += self.n(1) as u64;
                    }
                    match self.problem {
                        Problem::P19235 => {
                            (self.n(0)..self.n(4)).for_each(|col| self.set(row, col, 0))
                        }
                        Problem::P20061 => self.close_gap(row),
                    }
                }
            }
            if cleared == self.n(0) || self.problem == Problem::P20061 {
                return;
            }
            match self.slip {
                Slip::FallsFromTheTop => (1..5)
                    .for_each(|row| (row..5).for_each(|row| self.fall_one_row(row..row + 1, 0..4))),
                Slip::FallsByColumn => {
                    (0..16).for_each(|step| self.fall_one_row(1..5, step / 4..step / 4 + 1))
                }
                Slip::FallsByRowsCleared => {
                    (0..cleared).for_each(|_| self.fall_one_row(1..5, 0..4))
                }
                Slip::FallsToTheGap => (0..3).for_each(|_| self.fall_one_row(1..gap, 0..4)),
                Slip::FallsOnce if round > 0 => {}
                _ => (0..self.n(3))
                    .for_each(|_| self.fall_one_row(self.n(1)..self.n(5), self.n(0)..self.n(4))),
            }
            if self.slip == Slip::DoubleClearEnds && cleared == 2 {
                return;
            }
        }
    }

    fn close_gap(&mut self, gap: i32) {
        for row in (self.n(2)..=gap + self.n(0)).rev() {
            for col in self.n(0)..self.n(4) {
                self.set(row, col, self.at(row - self.n(1), col));
            }
        }
        (self.n(0)..self.n(4)).for_each(|col| self.set(self.n(1), col, 0));
    }

    fn fall_one_row(&mut self, rows: Range<i32>, cols: Range<i32>) {
        for row in rows.rev() {
            for col in cols.clone() {
                let id = self.at(row, col);
                if id == 0 || col > self.n(0) && self.at(row, col - self.n(1)) == id && self.does()
                {
                    continue;
                }
                if col < self.n(3) && self.at(row, col + self.n(1)) == id {
                    let left_is_free = self.at(row + self.n(1), col) == 0 || !self.does();
                    let right_is_free =
                        self.at(row + self.n(1), col + self.n(1)) == 0 || !self.does();
                    if left_is_free && right_is_free && self.does() {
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
        let is_used = |&row: &i32| (self.n(0)..self.n(4)).any(|col| self.at(row, col) != 0);
        for _ in 0..(self.n(0)..self.n(2)).filter(is_used).count() {
            for row in (self.n(1)..self.n(6)).rev() {
                for col in self.n(0)..self.n(4) {
                    self.set(row, col, self.at(row - self.n(1), col));
                }
            }
            (self.n(0)..self.n(4)).for_each(|col| self.set(self.n(0), col, 0));
        }
    }

    pub fn tiles(&self) -> u32 {
        let in_row = |row: i32| {
            (self.n(0)..self.n(4)).filter(move |&col| self.at(row, col) > self.n(0) as u32)
        };
        (self.n(2)..self.n(6)).flat_map(in_row).count() as u32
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

    /// `value`, unless the slip is here.
    #[track_caller]
    fn n(&self, value: i32) -> i32 {
        let here = (Location::caller().line(), Location::caller().column());
        self.possible.inspect(|slips| {
            slips.borrow_mut().extend([Slip::OffBy(here, -1), Slip::OffBy(here, 1)])
        });
        match self.slip {
            Slip::OffBy(place, by) if place == here => value + by,
            _ => value,
        }
    }

    /// True, unless the slip is here.
    #[track_caller]
    fn does(&self) -> bool {
        let slip = Slip::LeftOut((Location::caller().line(), Location::caller().column()));
        self.possible.inspect(|slips| slips.borrow_mut().extend([slip]));
        self.slip != slip
    }
}
