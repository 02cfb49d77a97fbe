//! Endless streams of blocks, and their text in the judge's format.

pub mod rng;

use crate::generate::rng::SeededRng;
use crate::model::{Block, named};

/// A kind of play. Displays as its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Each of the 40 blocks is as likely as any other.
    #[default]
    Uniform,
    /// Dominoes that never push, in either problem, and score the most possible.
    Tidy,
    /// Streaks of uniform and of tidy play, from a few blocks to thousands long.
    Mixed,
}

impl Style {
    /// Every style. Later releases may add more.
    pub const ALL: &[Self] = &[Self::Uniform, Self::Tidy, Self::Mixed];
}

named!(Style, ["uniform", "tidy", "mixed"]);

/// The endless stream of blocks that `monomino gen` prints the start of. A style and a seed give
/// the same blocks on every platform and in every release.
///
/// ```
/// use monomino::{Style, generate, input_text};
///
/// let blocks: Vec<_> = generate(Style::Uniform, 7).take(2).collect();
/// assert_eq!(input_text(&blocks), "2\n1 0 2\n1 1 2\n");
/// ```
pub fn generate(style: Style, seed: u64) -> Generator {
    Generator { style, rng: SeededRng::new(seed), round: Vec::new(), streak: style, streak_left: 0 }
}

/// The iterator that [`generate`] returns. It never ends.
#[derive(Clone, Debug)]
pub struct Generator {
    style: Style,
    rng: SeededRng,
    /// What is left of a tidy round.
    round: Vec<Block>,
    streak: Style,
    streak_left: usize,
}

impl Generator {
    /// Four dominoes of one type, which fill two rows of each lane and so leave both as they were.
    fn deal_round(&mut self) {
        let (mut rows, mut columns) = ([0, 1, 2, 3], [0, 0, 2, 2]);
        self.rng.shuffle(&mut rows);
        self.rng.shuffle(&mut columns);
        let transpose = self.rng.below(2) == 1;
        let blocks = rows.into_iter().zip(columns).flat_map(|(x, y)| Block::new(2, x, y));
        self.round.extend(blocks.map(|block| if transpose { block.transposed() } else { block }));
    }
}

impl Iterator for Generator {
    type Item = Block;

    #[inline]
    fn next(&mut self) -> Option<Block> {
        if self.style == Style::Mixed {
            if self.streak_left == 0 {
                self.streak = self.rng.pick(&[Style::Uniform, Style::Tidy]);
                let longest = 4 << self.rng.below(11);
                self.streak_left = 1 + self.rng.below(longest);
            }
            self.streak_left -= 1;
        }
        if self.streak == Style::Uniform {
            return Some(self.rng.pick(&Block::ALL));
        }
        if self.round.is_empty() {
            self.deal_round();
        }
        self.round.pop()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

/// Hands the next `count` of `blocks` to `take`, each with its number from 0.
#[cfg(feature = "cli")]
pub fn take_blocks(blocks: &mut Generator, count: usize, mut take: impl FnMut(usize, Block)) {
    if blocks.style != Style::Uniform {
        return (0..count).zip(blocks).for_each(|(at, block)| take(at, block));
    }
    // A copy stays in registers, which makes the common style a third quicker.
    let mut rng = blocks.rng.clone();
    // The compiler unrolls the inner loop, which saves a seventh of the instructions.
    for first in (0..count).step_by(4) {
        (first..count.min(first + 4)).for_each(|at| take(at, rng.pick(&Block::ALL)));
    }
    blocks.rng = rng;
}

/// `blocks` as the judge would give them: the count, and then a line for each.
pub fn input_text(blocks: &[Block]) -> String {
    let lines: Vec<[u8; 6]> = blocks.iter().copied().map(line).collect();
    format!("{}\n{}", blocks.len(), str::from_utf8(lines.as_flattened()).expect("a line is ASCII"))
}

/// A block's line of an input.
pub fn line(block: Block) -> [u8; 6] {
    [b'0' + block.t(), b' ', b'0' + block.x(), b' ', b'0' + block.y(), b'\n']
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Answer, Problem, solve_blocks};

    #[test]
    fn tidy_play_loses_no_tile_to_a_push() {
        for problem in Problem::ALL {
            for seed in 0..10 {
                let answer = solve_blocks(problem, generate(Style::Tidy, seed).take(10_000));
                assert_eq!(answer, Answer { score: 10_000, tiles: 0 });
            }
        }
    }

    #[test]
    fn uniform_play_uses_every_block_about_equally() {
        let blocks: Vec<Block> = generate(Style::Uniform, 1).take(40_000).collect();
        for block in Block::ALL {
            let times = blocks.iter().filter(|&&other| other == block).count();
            assert!((850..1150).contains(&times), "{block} came {times} times");
        }
    }
}
