use std::io::{self, BufRead};

use lane::Lane;
use model::{Move, Problem, Shape};

/// The shape of each type of block in the green lane, and in the blue.
const SHAPES: [[Shape; 2]; 3] =
    [[Shape::Single; 2], [Shape::Flat, Shape::Upright], [Shape::Upright, Shape::Flat]];

fn main() -> io::Result<()> {
    let mut input = io::BufReader::with_capacity(1 << 15, io::stdin());
    let mut line = String::new();
    while line.trim().is_empty() && input.read_line(&mut line)? > 0 {}
    let mut left: u64 = line.trim().parse().map_err(|_| io::ErrorKind::InvalidData)?;

    let (mut green, mut blue, mut score) = (Lane::EMPTY, Lane::EMPTY, 0);
    // Every number after the count is one digit. A block is whole once `t`, which is never 0,
    // has been shifted up to the third byte.
    let mut digits: u32 = 0;
    while left > 0 {
        let bytes = input.fill_buf()?;
        let len = bytes.len();
        if len == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        for byte in bytes.iter().filter(|byte| byte.is_ascii_digit()) {
            digits = digits << 8 | u32::from(byte - b'0');
            if digits > 0xFFFF && left > 0 {
                let [_, t, x, y] = digits.to_be_bytes();
                let [down, right] = SHAPES[usize::from(t - 1)];
                score += play(&mut green, down, y) + play(&mut blue, right, x);
                (digits, left) = (0, left - 1);
            }
        }
        input.consume(len);
    }
    println!("{score}\n{}", green.tiles() + blue.tiles());
    Ok(())
}

#[inline(always)]
fn play(lane: &mut Lane, shape: Shape, column: u8) -> u64 {
    let mv = Move::new(shape, column).expect("every block is on the board");
    let (next, points) = lane.step(PROBLEM, mv);
    *lane = next;
    points.into()
}
