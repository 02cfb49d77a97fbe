//! Inputs that are like a given one, as chance alone seldom meets a rare fault.

use monomino::internal::{JUDGE_MAX_BLOCKS, SeededRng};
use monomino::{Block, Move, Shape, Side, Style, generate};

/// `parent` after a change or a few, or else a random input of about its length.
pub fn neighbour(parent: &[Block], rng: &mut SeededRng) -> Vec<Block> {
    let mut blocks = parent.to_vec();
    for _ in 0..=rng.below(3) {
        let len = blocks.len();
        let at = rng.below(blocks.len());
        match rng.below(12) {
            0 | 1 => blocks[at] = rng.pick(&Block::ALL),
            2 => blocks.insert(at, rng.pick(&Block::ALL)),
            3 if len > 1 => drop(blocks.remove(at)),
            4 => blocks.swap(at, rng.below(len)),
            5 => blocks.truncate(1 + at.max(rng.below(len))),
            6 => blocks = mirrored(&blocks),
            7 => blocks = redrawn(&blocks, rng.pick(&Side::ALL), rng),
            8 => {
                let style = if len > 100 { rng.pick(Style::ALL) } else { Style::Uniform };
                let len = 1 + rng.below(2 * len + 8);
                blocks = generate(style, rng.below(usize::MAX) as u64).take(len).collect();
            }
            // What follows a wrong move may show it, or heal it.
            _ => blocks.extend((0..=rng.below(4)).map(|_| rng.pick(&Block::ALL))),
        }
    }
    blocks.truncate(JUDGE_MAX_BLOCKS);
    blocks
}

/// The same moves in the `kept` lane, with the other lane's columns drawn afresh.
pub fn redrawn(blocks: &[Block], kept: Side, rng: &mut SeededRng) -> Vec<Block> {
    let choices = |block: &Block| block.moves()[kept].blocks(kept).collect::<Vec<_>>();
    blocks.iter().map(|block| rng.pick(&choices(block))).collect()
}

/// A block that makes this move in one lane, with `x` as near to `y` as can be. A program that mixes
/// the two up is mostly right on such blocks.
pub fn near_diagonal(mv: Move, side: Side) -> Block {
    mv.blocks(side).min_by_key(|block| block.x().abs_diff(block.y())).unwrap_or(mv.block(side))
}

/// The input with its lanes swapped.
pub fn transposed(blocks: &[Block]) -> Vec<Block> {
    blocks.iter().map(|block| block.transposed()).collect()
}

/// The input with left and right swapped, in both lanes.
pub fn mirrored(blocks: &[Block]) -> Vec<Block> {
    let far = |mv: Move| if mv.shape() == Shape::Flat { 2 } else { 3 } - mv.column();
    let mirror = |block: &Block| {
        let [y, x] = block.moves().map(far);
        Block::new(block.t(), x, y).ok()
    };
    blocks.iter().filter_map(mirror).collect()
}
