//! Proves a small lane of 20061 against the reference, and then catches a mistake in it.
//!
//! Run it with `cargo run --example prove_a_lane`.

use monomino::{Move, Problem, Shape, VerifyError, verify_lane};

/// The rows that hold a tile, from the floor up, with a bit for each column.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct MyLane(Vec<u8>);

impl MyLane {
    /// Plays a move, and pushes out at most `max_pushed` rows. The rules need two.
    fn step(&self, mv: Move, max_pushed: usize) -> (Self, u32) {
        let mut rows = self.0.clone();
        let mask = if mv.shape() == Shape::Flat { 0b11 } else { 0b1 } << mv.column();
        let height = if mv.shape() == Shape::Upright { 2 } else { 1 };
        let bottom = rows.iter().rposition(|row| row & mask != 0).map_or(0, |top| top + 1);
        rows.resize(rows.len().max(bottom + height), 0);
        rows[bottom..bottom + height].iter_mut().for_each(|row| *row |= mask);

        let points = rows.extract_if(.., |row| *row == 0b1111).count();
        rows.drain(..rows.len().saturating_sub(4).min(max_pushed));
        (Self(rows), points as u32)
    }

    fn tiles(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }
}

fn main() -> Result<(), VerifyError> {
    let verify = |max_pushed: usize| {
        let step = |lane: &MyLane, mv| lane.step(mv, max_pushed);
        verify_lane(Problem::P20061, MyLane::default(), step, MyLane::tiles)
    };

    let proof = verify(2)?;
    println!("Proved: {} states, {} transitions.", proof.states, proof.transitions);

    let error = verify(1).expect_err("a lane that pushes only one row is wrong");
    println!("With a mistake: {error}");
    Ok(())
}

#[test]
fn the_lane_is_proved_and_the_mistake_is_caught() {
    assert_eq!(main(), Ok(()));
}
