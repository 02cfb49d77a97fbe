use std::io::{self, Read};

use lane::Lane;
use model::{Move, Problem};

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let mut bytes = input.into_iter().skip_while(|byte| !byte.is_ascii_digit());
    let digits = bytes.by_ref().take_while(u8::is_ascii_digit);
    let count = digits.fold(0, |count, digit| 10 * count + u64::from(digit - b'0'));

    // Every number after the count is one digit.
    let mut numbers = bytes.filter(u8::is_ascii_digit).map(|digit| digit - b'0');
    let mut next = || numbers.next().ok_or(io::ErrorKind::UnexpectedEof);
    let mut lanes = [Lane::EMPTY; 2];
    let mut score = 0;
    for _ in 0..count {
        let moves = Move::of_block(next()?, next()?, next()?);
        for (lane, mv) in lanes.iter_mut().zip(moves) {
            let (after, points) = lane.step(PROBLEM, mv);
            *lane = after;
            score += u64::from(points);
        }
    }
    println!("{}\n{}", score, lanes[0].tiles() + lanes[1].tiles());
    Ok(())
}
