//! The rules as the statement tells them, on arrays of block ids.
//!
//! This is the slow, obvious engine that the others are checked against, so it shares no
//! logic with them, not even the mapping from a block to a lane. Rows are counted from the
//! red board: 0 and 1 are the light zone, and 5 is the floor.

use crate::model::{Answer, Block, Problem, Side};

/// The rows in a lane.
pub const DEPTH: usize = 6;
/// The columns in a lane.
pub const WIDTH: usize = 4;
/// The rows in the light zone.
pub const LIGHT: usize = 2;

/// The block that a tile belongs to, counted from 1.
pub type Id = u64;
/// The id of an empty cell.
pub const EMPTY: Id = 0;
/// A row and a column.
pub type Cell = (usize, usize);

/// The cells that a block covers on the red board. A single tile gives the same cell twice.
pub fn red_cells(block: Block) -> [Cell; 2] {
    let (x, y) = (block.x().into(), block.y().into());
    match block.t() {
        1 => [(x, y), (x, y)],
        2 => [(x, y), (x, y + 1)],
        _ => [(x, y), (x + 1, y)],
    }
}

/// A block entering a lane.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Its cells, with the first in row 0. A single tile gives the same cell twice.
    pub cells: [Cell; 2],
    /// The id that its tiles get.
    pub id: Id,
}

impl Piece {
    /// The copy of `block` that slides down into green, or right into blue.
    pub fn new(block: Block, side: Side, id: Id) -> Self {
        let cells = red_cells(block).map(|(x, y)| match side {
            Side::Green => (x, y),
            Side::Blue => (y, x),
        });
        let top = cells[0].0;
        Self { cells: cells.map(|(row, column)| (row - top, column)), id }
    }
}

/// One lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid(pub [[Id; WIDTH]; DEPTH]);

impl Grid {
    /// Plays one piece, and returns the points scored.
    pub fn play(&mut self, problem: Problem, piece: Piece) -> u32 {
        self.drop_piece(piece);
        let points = self.clear(problem);
        self.push(self.light_rows_in_use());
        points
    }

    /// Slides a piece in until any part of it meets a tile or the floor.
    pub fn drop_piece(&mut self, piece: Piece) {
        self.place(piece, self.landing_row(piece));
    }

    /// The row where the piece's first cell stops.
    pub fn landing_row(&self, piece: Piece) -> usize {
        let mut row = 0;
        while self.fits(piece, row + 1) {
            row += 1;
        }
        row
    }

    /// Whether there is room for the piece with its first cell in `row`.
    pub fn fits(&self, piece: Piece, row: usize) -> bool {
        let is_free =
            |&(down, column): &Cell| row + down < DEPTH && self.0[row + down][column] == EMPTY;
        piece.cells.iter().all(is_free)
    }

    /// Writes the piece with its first cell in `row`.
    pub fn place(&mut self, piece: Piece, row: usize) {
        for (down, column) in piece.cells {
            self.0[row + down][column] = piece.id;
        }
    }

    /// Clears rows until none is full, and returns how many there were.
    pub fn clear(&mut self, problem: Problem) -> u32 {
        let mut points = 0;
        loop {
            let rows = self.full_rows();
            if rows.is_empty() {
                return points;
            }
            points += rows.len() as u32;
            self.erase(&rows);
            self.fall(problem, &rows);
        }
    }

    /// The full rows, from the top down.
    pub fn full_rows(&self) -> Vec<usize> {
        (0..DEPTH).filter(|&row| !self.0[row].contains(&EMPTY)).collect()
    }

    /// Empties the given rows.
    pub fn erase(&mut self, rows: &[usize]) {
        for &row in rows {
            self.0[row] = [EMPTY; WIDTH];
        }
    }

    /// Moves what is left after the `erased` rows, given from the top down, have vanished.
    pub fn fall(&mut self, problem: Problem, erased: &[usize]) {
        match problem {
            Problem::P19235 => while self.lower_a_block() {},
            Problem::P20061 => erased.iter().for_each(|&row| self.remove_row(row)),
        }
    }

    /// Finds a block that is free to fall and moves it down a row, if there is one.
    fn lower_a_block(&mut self) -> bool {
        let Some(id) = self.tiles().map(|(_, id)| id).find(|&id| self.can_fall(id)) else {
            return false;
        };
        for row in (0..DEPTH - 1).rev() {
            for column in 0..WIDTH {
                if self.0[row][column] == id {
                    self.0[row][column] = EMPTY;
                    self.0[row + 1][column] = id;
                }
            }
        }
        true
    }

    fn can_fall(&self, id: Id) -> bool {
        self.tiles().filter(|&(_, other)| other == id).all(|((row, column), _)| {
            row + 1 < DEPTH && [EMPTY, id].contains(&self.0[row + 1][column])
        })
    }

    /// Deletes a row, and moves the rows above it down by one.
    pub fn remove_row(&mut self, row: usize) {
        self.0.copy_within(..row, 1);
        self.0[0] = [EMPTY; WIDTH];
    }

    /// How many light rows hold a tile.
    pub fn light_rows_in_use(&self) -> usize {
        self.0[..LIGHT].iter().filter(|&&row| row != [EMPTY; WIDTH]).count()
    }

    /// Deletes the bottom `rows` rows, and moves everything down.
    pub fn push(&mut self, rows: usize) {
        for _ in 0..rows {
            self.remove_row(DEPTH - 1);
        }
    }

    /// Every tile and its block, row by row from the top.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Id)> {
        let ids = self.0.as_flattened().iter().enumerate();
        ids.map(|(at, &id)| ((at / WIDTH, at % WIDTH), id)).filter(|&(_, id)| id != EMPTY)
    }
}

/// A game by the rules as told, on arrays. It steps like [`Game`](crate::Game), several times
/// slower, and shares no logic with it.
///
/// ```
/// use monomino::{Game, Problem, Reference, Side, Style, generate};
///
/// let (mut game, mut reference) = (Game::new(Problem::P19235), Reference::new(Problem::P19235));
/// for block in generate(Style::Mixed, 7).take(1000) {
///     assert_eq!(game.play(block), reference.play(block));
///     assert_eq!(game.rows(Side::Blue), reference.rows(Side::Blue));
/// }
/// assert_eq!(game.answer(), reference.answer());
/// ```
#[derive(Clone, Debug)]
pub struct Reference {
    /// The rules in use.
    pub(crate) problem: Problem,
    /// The green and blue lanes.
    pub(crate) grids: [Grid; 2],
    /// The points so far.
    pub(crate) score: u64,
    /// The blocks played so far, which is also the id of the last.
    pub(crate) blocks: u64,
}

impl Reference {
    /// The game before its first block.
    pub fn new(problem: Problem) -> Self {
        Self { problem, grids: Default::default(), score: 0, blocks: 0 }
    }

    /// Plays one block in both lanes, and returns the points that it scored.
    pub fn play(&mut self, block: Block) -> u32 {
        self.blocks += 1;
        let mut scored = 0;
        for side in Side::ALL {
            scored += self.grids[side].play(self.problem, Piece::new(block, side, self.blocks));
        }
        self.score += u64::from(scored);
        scored
    }

    /// Which cells of a lane hold a tile, as [`Game::rows`](crate::Game::rows) gives them.
    pub fn rows(&self, side: Side) -> [[bool; 4]; 6] {
        self.grids[side].0.map(|row| row.map(|id| id != EMPTY))
    }

    /// The answer if the input ended here.
    pub fn answer(&self) -> Answer {
        let tiles = self.grids.iter().flat_map(Grid::tiles).count();
        Answer { score: self.score, tiles: tiles as u32 }
    }
}
