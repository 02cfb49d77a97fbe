use std::io::{self, BufRead};

use lane::Lane;
use model::{Move, Problem, Shape};

/// By `t`, from 1: the block's shape in the green lane, and in the blue.
const SHAPES: [[Shape; 2]; 4] = [
    [Shape::Single; 2],
    [Shape::Single; 2],
    [Shape::Flat, Shape::Upright],
    [Shape::Upright, Shape::Flat],
];

fn main() -> io::Result<()> {
    let mut input = io::BufReader::with_capacity(1 << 15, io::stdin());
    let mut line = String::new();
    while line.trim().is_empty() && input.read_line(&mut line)? > 0 {}
    let mut left: u64 = line.trim().parse().map_err(|_| io::ErrorKind::InvalidData)?;

    // The moves of each block, by its code: two bits each of `t`, `x` and `y`.
    let moves: [[Move; 2]; 64] = std::array::from_fn(|code| {
        let ([down, right], x, y) = (SHAPES[code >> 4], code >> 2 & 3, code & 3);
        [(down, y), (right, x)]
            .map(|(shape, at)| Move::new(shape, at as u8).unwrap_or(Move::ALL[0]))
    });
    let (mut green, mut blue, mut score) = (Lane::EMPTY, Lane::EMPTY, 0);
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
                let [down, right] = moves[usize::from(code) % moves.len()];
                score += play(&mut green, down) + play(&mut blue, right);
                (code, left) = (0, left - 1);
            }
        }
        input.consume(len);
    }
    println!("{score}\n{}", green.tiles() + blue.tiles());
    Ok(())
}

#[inline(always)]
fn play(lane: &mut Lane, mv: Move) -> u64 {
    let (next, points) = lane.step(PROBLEM, mv);
    *lane = next;
    points.into()
}
