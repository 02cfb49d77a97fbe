//! Inputs that expose repeating block ids, such as `id = i % 100 + 1`.
//!
//! Chance seldom does: two blocks with one id must lie side by side and then fall differently,
//! though most tiles leave within a few moves. So two tiles, `a` and `b`, are kept waiting, while
//! pairs of dominoes clear each other above them:
//!
//! ```text
//! a c b .    `c` comes late, `gap` blocks after `a` and `gap - 1` after `b`.
//! < > # d    Then `d` clears this row,
//! # . # #    and `c` must fall here, unless it seems to be joined to `a` or `b`.
//! ```
//!
//! If it does not fall, the moves that follow push tiles out, and no later play makes up for
//! that. If it does, they leave the lane empty, so that the next gap can follow.

use monomino::Shape::{self, Flat, Single, Upright};
use monomino::internal::JUDGE_MAX_BLOCKS;
use monomino::{Block, Move, Side};

/// Every period up to this is caught.
const EVERY_PERIOD: usize = 256;
/// Each catches its divisors, and those of the number before it.
const ROUND_GAPS: [usize; 9] = [512, 700, 900, 1000, 1024, 3000, 4000, 4096, 5000];
/// More of them, for a thorough suite.
pub const THOROUGH_GAPS: [usize; 10] = [550, 650, 850, 950, 2048, 6000, 7000, 8000, 8192, 9000];

/// An input that fails, in the lane `side`, if blocks `gap` apart share an id. It has at most
/// `gap + 15` blocks.
pub fn input(side: Side, gap: usize) -> Vec<Block> {
    let opening = [(Single, 0), (Flat, 2), (Flat, 0), (Single, 2), (Single, 0), (Single, 2)];
    let wait = [(Flat, 0), (Flat, 2)].repeat(gap.saturating_sub(1) / 2);
    let fall = [(Single, 1), (Single, 3)];
    let pile = [(Upright, 1), (Upright, 1), (Upright, 3), (Upright, 3)];
    let sweep = [(Single, 0), (Single, 2), (Upright, 0), (Upright, 2)];
    let block = |&(shape, column): &(Shape, u8)| Some(Move::new(shape, column)?.block(side));
    [&opening[..], &wait, &fall, &pile, &sweep].into_iter().flatten().filter_map(block).collect()
}

/// The default inputs. A period has a multiple in the upper half of any range that holds it.
pub fn default_inputs() -> Vec<Vec<Block>> {
    packed((EVERY_PERIOD / 2 + 2..=EVERY_PERIOD).step_by(2).chain(ROUND_GAPS))
}

/// The gaps in each lane, one after another, in as few inputs as the judge's limit allows.
pub fn packed(gaps: impl Iterator<Item = usize>) -> Vec<Vec<Block>> {
    let mut green: Vec<Vec<Block>> = Vec::new();
    for blocks in gaps.map(|gap| input(Side::Green, gap)) {
        match green.iter_mut().find(|input| input.len() + blocks.len() < JUDGE_MAX_BLOCKS) {
            Some(input) => input.extend(blocks),
            None => green.push(blocks),
        }
    }
    let blue = |input: &Vec<Block>| input.iter().map(|block| block.transposed()).collect();
    green.iter().flat_map(|input| [input.clone(), blue(input)]).collect()
}
