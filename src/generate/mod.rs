//! Endless streams of blocks, and the judge's spelling of them.

pub mod rng;

use std::io::{self, Write};

use crate::generate::rng::SeededRng;
use crate::model::Block;

/// A kind of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Each of the 40 blocks is as likely as any other
    Uniform,
    /// Dominoes that never push, in either problem, and score the most possible
    Tidy,
    /// Streaks of uniform and of tidy play, from a few blocks to thousands long
    Mixed,
}

/// The blocks of a style and a seed. Changing them for any seed breaks users' scripts.
#[derive(Debug)]
pub struct Generator {
    style: Style,
    rng: SeededRng,
    /// What is left of a tidy round.
    round: Vec<Block>,
    streak: Style,
    streak_left: usize,
}

impl Generator {
    /// The stream for `style` and `seed`.
    pub fn new(style: Style, seed: u64) -> Self {
        Self { style, rng: SeededRng::new(seed), round: Vec::new(), streak: style, streak_left: 0 }
    }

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
}

/// Writes the first `count` of `blocks` as the judge would. `progress` hears how many are written.
pub fn write_input(
    out: &mut impl Write,
    count: u64,
    mut blocks: impl Iterator<Item = Block>,
    mut progress: impl FnMut(u64),
) -> io::Result<()> {
    const BATCH: u64 = 1 << 14;
    writeln!(out, "{count}")?;
    let mut lines = Vec::new();
    for written in (0..count).step_by(BATCH as usize) {
        progress(written);
        lines.clear();
        lines.extend(blocks.by_ref().take(BATCH.min(count - written) as usize).map(line));
        if lines.is_empty() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        out.write_all(lines.as_flattened())?;
    }
    Ok(())
}

/// `blocks` as the judge would give them.
pub fn input_text(blocks: &[Block]) -> String {
    let mut text = format!("{}\n", blocks.len());
    text.extend(blocks.iter().copied().flat_map(line).map(char::from));
    text
}

fn line(block: Block) -> [u8; 6] {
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
                let answer = solve_blocks(problem, Generator::new(Style::Tidy, seed).take(10_000));
                assert_eq!(answer, Answer { score: 10_000, tiles: 0 });
            }
        }
    }

    #[test]
    fn uniform_play_uses_every_block_about_equally() {
        let blocks: Vec<Block> = Generator::new(Style::Uniform, 1).take(40_000).collect();
        for block in Block::ALL {
            let times = blocks.iter().filter(|&&other| other == block).count();
            assert!((850..1150).contains(&times), "{block} came {times} times");
        }
    }
}
