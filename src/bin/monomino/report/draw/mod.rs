//! Frames as the statement draws them: green below the red board, and blue to its right.

mod canvas;
pub mod code;
pub mod strips;
pub mod svg;
pub mod text;

use monomino::Side;
use monomino::internal::reference::{self, Cell, DEPTH, Grid, LIGHT, WIDTH};

use super::messages;
use crate::explain::Phase;
use crate::explain::frames::Frame;

/// The rows, and the columns, of the statement's picture.
const SIZE: usize = WIDTH + DEPTH;
/// The same, with room for the rows that a push moves out.
const EXTENT: usize = SIZE + LIGHT;

/// The columns of a terminal.
const SCREEN: usize = 80;

/// A board: a lane, or `None` for red.
type Board = Option<Side>;

/// A cell of a board.
struct Square {
    at: Cell,
    board: Board,
    is_light: bool,
}

/// A block, or what is left of it.
struct Tile {
    /// Its top left cell.
    first: Cell,
    /// Its bottom right cell.
    last: Cell,
    board: Board,
    is_new: bool,
}

/// Where a lane's cell is in the picture.
fn place(side: Side, (row, column): Cell) -> Cell {
    match side {
        Side::Green => (WIDTH + row, column),
        Side::Blue => (column, WIDTH + row),
    }
}

/// A lane's cells as the picture has them: six rows of four in green, and four of six in blue.
pub fn as_drawn<T: Copy>(side: Side, rows: &[[T; WIDTH]; DEPTH]) -> Vec<Vec<T>> {
    match side {
        Side::Green => rows.map(Vec::from).into(),
        Side::Blue => (0..WIDTH).map(|x| rows.map(|row| row[x]).into()).collect(),
    }
}

/// The board that a cell of the picture is on, or beyond.
fn board_at((x, y): Cell) -> Board {
    (x.max(y) >= WIDTH).then_some(if x > y { Side::Green } else { Side::Blue })
}

fn squares() -> impl Iterator<Item = Square> {
    let cells = (0..SIZE).flat_map(|x| (0..SIZE).map(move |y| (x, y)));
    cells.filter(|&(x, y)| x.min(y) < WIDTH).map(|(x, y)| Square {
        at: (x, y),
        board: board_at((x, y)),
        is_light: (WIDTH..WIDTH + LIGHT).contains(&x.max(y)),
    })
}

fn tiles(frame: &Frame) -> Vec<Tile> {
    let mut tiles = Vec::with_capacity(frame.answer.tiles as usize + 1);
    if frame.phase == Phase::Drop {
        let [first, last] = reference::red_cells(frame.block);
        tiles.push(Tile { first, last, board: None, is_new: true });
    }
    for side in Side::ALL {
        let grid: &Grid = &frame.grids[side];
        let id_at = |row: usize, column: usize| grid.0.get(row)?.get(column).copied();
        for ((row, column), id) in grid.tiles() {
            let is_second_half = [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1))]
                .into_iter()
                .any(|(row, column)| id_at(row, column) == Some(id));
            if !is_second_half {
                let after = [(row, column + 1), (row + 1, column)];
                let other = after.into_iter().find(|&(row, column)| id_at(row, column) == Some(id));
                let (first, last) =
                    (place(side, (row, column)), place(side, other.unwrap_or((row, column))));
                tiles.push(Tile { first, last, board: Some(side), is_new: id == frame.number });
            }
        }
    }
    tiles
}

/// The tiles that have just vanished: in place if cleared, or past the edge if pushed.
fn vanished_tiles(frame: &Frame) -> impl Iterator<Item = Cell> {
    Side::ALL.into_iter().flat_map(move |side| {
        let rows = &frame.vanished[side];
        let moved = if frame.phase == Phase::Push { rows.len() } else { 0 };
        let gone = frame.before[side].tiles().filter(move |((row, _), _)| rows.contains(row));
        gone.map(move |((row, column), _)| place(side, (row + moved, column)))
    })
}

/// What has just happened, and the answer so far.
fn captions(Frame { number, block, phase, answer, .. }: &Frame) -> [String; 2] {
    let title = messages::frame_title(number, block, messages::step(*phase));
    [title, messages::frame_tally(answer.score, answer.tiles)]
}
