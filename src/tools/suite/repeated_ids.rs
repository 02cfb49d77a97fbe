//! Inputs that expose reused block ids.
//!
//! Chance seldom does: two blocks with one id must lie side by side, and then fall differently,
//! though most tiles leave within a few moves. So one tile is kept waiting, by a pair of blocks
//! that clear each other above it, until its twin is due.

use crate::engine::reference::{Grid, Id, Piece};
use crate::generate::rng::SeededRng;
use crate::model::{Block, Problem, Side};

/// How many blocks apart the twins are. Ids that repeat with any divisor of these are caught:
/// all periods up to 10, the powers of two and of ten, and one less than the usual ones.
const GAPS: [usize; 6] = [127, 255, 999, 1000, 1024, 2520];

/// An input for each gap, in each lane. 20061 needs none, as it needs no ids.
pub fn twins(problem: Problem, rng: &mut SeededRng) -> Vec<Vec<Block>> {
    let gaps = GAPS.into_iter().filter(|_| problem == Problem::P19235);
    let both_lanes =
        |green: Vec<Block>| [green.iter().map(|block| block.transposed()).collect(), green];
    gaps.map(|gap| {
        loop {
            if let Some(blocks) = attempt(gap, rng) {
                break blocks;
            }
        }
    })
    .flat_map(both_lanes)
    .collect()
}

/// Tries a random opening and ending around the wait.
fn attempt(gap: usize, rng: &mut SeededRng) -> Option<Vec<Block>> {
    let pause = [Block::new(2, 0, 0).ok()?, Block::new(2, 2, 2).ok()?];
    let mut random =
        |len: usize| -> Vec<Block> { (0..len).map(|_| rng.pick(&Block::ALL)).collect() };
    let (opening, ending) = (random(5), random(5));
    let first = rng.below(opening.len());
    // The twin comes first or second in the ending, whichever leaves an even wait.
    let second = opening.len() + (gap + opening.len() - first) % 2;
    let short = [&opening[..], &ending].concat();
    let waiting = [&opening[..], &pause].concat();

    let (met, _) = play(&short[..=second], |at| if at == second { first } else { at });
    let is_pair = |ids: &[Id]| ids == [first as Id + 1; 2];
    let is_telling = [first, second].map(|at| short[at].t()) == [1, 1]
        && met.0.iter().any(|row| row.windows(2).any(is_pair))
        && play(&waiting, |at| at).0 == play(&opening, |at| at).0
        && answer(play(&short, |at| at))
            != answer(play(&short, |at| if at == second { first } else { at }));
    is_telling.then(|| [opening, pause.repeat((gap - (second - first)) / 2), ending].concat())
}

/// The green lane and its score, if the block at each place gets the id of the place `id_of` it.
fn play(blocks: &[Block], id_of: impl Fn(usize) -> usize) -> (Grid, u32) {
    let mut grid = Grid::default();
    let pieces = blocks
        .iter()
        .enumerate()
        .map(|(at, &block)| Piece::new(block, Side::Green, id_of(at) as Id + 1));
    let score = pieces.map(|piece| grid.play(Problem::P19235, piece)).sum();
    (grid, score)
}

fn answer((grid, score): (Grid, u32)) -> (u32, usize) {
    (score, grid.tiles().count())
}
