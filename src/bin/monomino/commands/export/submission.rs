// A lane is an integer with four bits for each row. The floor is the lowest row, so `>> 4` moves
// a tile down. Rows 4 and 5 are the light zone. The blue lane is the green one on its side.

use std::io::{self, BufRead};

const ROW: u32 = 4;
const FLOOR: u32 = 0xF;
const LEFT_COLUMN: u32 = 0x11_1111;

/// A block on the floor of a lane.
#[derive(Clone, Copy)]
struct Piece {
    cells: u32,
    /// The left half, if it is a flat domino.
    links: u32,
    /// Every cell that it falls through.
    columns: u32,
    /// The bits in the rows that it covers.
    height: u32,
}

const SINGLE: Piece = Piece { cells: 0x01, links: 0, columns: LEFT_COLUMN, height: ROW };
const FLAT: Piece = Piece { cells: 0x03, links: 1, columns: LEFT_COLUMN * 3, height: ROW };
const UPRIGHT: Piece = Piece { cells: 0x11, links: 0, columns: LEFT_COLUMN, height: 2 * ROW };

#[derive(Default)]
struct Lane {
    /// Set where there is a tile.
    cells: u32,
    /// Set where a tile is the left half of a flat domino.
    links: u32,
}

impl Lane {
    /// Plays one block, and returns the points that it scores.
    #[inline(always)]
    fn play(&mut self, piece: Piece) -> u32 {
        // It lands just above the highest tile in its columns.
        let obstacles = self.cells & piece.columns;
        let reaches = |row: u32| u32::from(obstacles >= 1 << (row * ROW));
        let place = ROW * (reaches(0) + reaches(1) + reaches(2) + reaches(3));
        self.cells |= piece.cells << place;
        self.links |= piece.links << place;

        // A block that fills a row leaves the light zone by that, so only others push rows out.
        if self.full_rows() == 0 {
            self.move_down((place + piece.height).saturating_sub(4 * ROW), 0);
            return 0;
        }
        let mut points = 0;
        while let full @ 1.. = self.full_rows() {
            // At most two rows are full at once, and they are neighbours.
            let rows = 1 + u32::from(full & full >> ROW != 0);
            self.move_down(rows * ROW, (full - 1) & !full);
            points += rows;
            if PROBLEM == 20061 {
                break;
            }
            while self.fall_one_row() {}
        }
        points
    }

    /// The leftmost cell of every full row.
    fn full_rows(&self) -> u32 {
        let pairs = self.cells & self.cells >> 1;
        pairs & pairs >> 2 & LEFT_COLUMN
    }

    /// Moves all but the bits that `stay` down. What lands on those, or passes the floor, is gone.
    fn move_down(&mut self, distance: u32, stay: u32) {
        self.cells = self.cells & stay | self.cells >> distance & !stay;
        self.links = self.links & stay | self.links >> distance & !stay;
    }

    /// Moves every block with nothing under it down a row, and says whether there was one.
    fn fall_one_row(&mut self) -> bool {
        let standing = self.cells & (self.cells << ROW | FLOOR);
        // Either half of a flat domino holds the other up.
        let held = standing | (standing & self.links) << 1 | standing >> 1 & self.links;
        let falling = self.cells & !held;
        self.cells = held | falling >> ROW;
        self.links = self.links & held | (self.links & falling) >> ROW;
        falling != 0
    }
}

fn main() -> io::Result<()> {
    let mut input = io::BufReader::with_capacity(1 << 15, io::stdin());
    let mut line = String::new();
    while line.trim().is_empty() && input.read_line(&mut line)? > 0 {}
    let mut left: u64 = line.trim().parse().map_err(|_| io::ErrorKind::InvalidData)?;

    // A block's piece in each lane, by its code: two bits each of `t`, `x` and `y`.
    let pieces: [[Piece; 2]; 64] = std::array::from_fn(|code| {
        let shapes = [[SINGLE; 2], [SINGLE; 2], [FLAT, UPRIGHT], [UPRIGHT, FLAT]][code >> 4];
        [(shapes[0], code & 3), (shapes[1], code >> 2 & 3)].map(|(piece, column)| Piece {
            cells: piece.cells << column,
            links: piece.links << column,
            columns: piece.columns << column,
            ..piece
        })
    });
    let (mut green, mut blue, mut score) = (Lane::default(), Lane::default(), 0);
    // Every number after the count is one digit. `t` is never 0, so a code is whole from 16 up.
    let mut code = 0;
    while left > 0 {
        let mut rest = input.fill_buf()?;
        let len = rest.len();
        if len == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        while left > 0 {
            (code, rest) = match *rest {
                [t @ b'1'..=b'3', b' ', x @ b'0'..=b'3', b' ', y @ b'0'..=b'3', _, ref rest @ ..]
                    if code == 0 =>
                {
                    ((t & 3) << 4 | (x & 3) << 2 | y & 3, rest)
                }
                [digit @ b'0'..=b'3', ref rest @ ..] => (code << 2 | digit & 3, rest),
                [_, ref rest @ ..] => (code, rest),
                [] => break,
            };
            if code >= 16 {
                let [in_green, in_blue] = pieces[usize::from(code) % pieces.len()];
                score += u64::from(green.play(in_green) + blue.play(in_blue));
                (code, left) = (0, left - 1);
            }
        }
        input.consume(len);
    }
    println!("{score}\n{}", green.cells.count_ones() + blue.cells.count_ones());
    Ok(())
}
