//! A game as frames: both lanes after each phase that changes something.

use monomino::internal::parts;
use monomino::internal::reference::{DEPTH, EMPTY, Grid, Piece};
use monomino::{Answer, Block, Problem, Reference, Side};

use super::Cells;
use super::phase::Phase;

/// The game just after a phase.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The block's place in the input, from 1, which is also the id of its tiles.
    pub number: u64,
    /// The block in play.
    pub block: Block,
    /// What has just happened.
    pub phase: Phase,
    /// The green and blue lanes.
    pub grids: [Grid; 2],
    /// The rows of each lane that have just vanished, numbered as they were before.
    pub vanished: [Vec<usize>; 2],
    /// The lanes before the phase.
    pub before: [Grid; 2],
    /// The score so far, and the tiles in the lanes now.
    pub answer: Answer,
}

/// One block in one lane, as the rules play it.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The rules.
    pub problem: Problem,
    /// The lane.
    pub side: Side,
    /// The frames in which that lane changes. The first is the drop.
    pub frames: Vec<Frame>,
}

impl Turn {
    /// That of `blocks[at]`.
    pub fn new(problem: Problem, blocks: &[Block], at: usize, side: Side) -> Self {
        let mut game = Reference::new(problem);
        for &block in &blocks[..at] {
            game.play(block);
        }
        let mut frames = play(&mut game, blocks[at]);
        frames.retain(|frame| frame.grids[side] != frame.before[side]);
        Self { problem, side, frames }
    }

    /// The place of its block in the input, from 1.
    pub fn number(&self) -> usize {
        self.frames[0].number as usize
    }

    /// The lane after each step.
    pub fn boards(&self) -> Vec<Cells> {
        self.frames.iter().map(|frame| cells(&frame.grids[self.side])).collect()
    }

    /// The lane at its end.
    pub fn end(&self) -> Cells {
        cells(&self.frames[self.frames.len() - 1].grids[self.side])
    }

    /// The part of a solution that makes one of the turn's steps, counted from 0, if there is such a step.
    pub fn phase_of_step(&self, step: usize) -> Option<Phase> {
        Some(match (self.frames.get(step)?.phase, self.problem) {
            // Nothing falls in 20061: moving the rows down is part of the clear.
            (Phase::Fall, Problem::P20061) => Phase::Clear,
            // Only a fall can fill a row after the first clear.
            (Phase::Clear, _) if step > 1 => Phase::Fall,
            (phase, _) => phase,
        })
    }
}

/// Which cells of a lane hold a tile.
pub fn cells(grid: &Grid) -> Cells {
    grid.0.map(|row| row.map(|id| id != EMPTY))
}

/// Takes one lane through a phase, and gives the rows that vanish.
type Change<'a> = &'a dyn Fn(&mut Grid, Side) -> Vec<usize>;

/// Plays `block`, and returns its frames. The lanes go through each phase together.
pub fn play(game: &mut Reference, block: Block) -> Vec<Frame> {
    let (problem, mut grids, earlier) = parts(game);
    let mut score = game.answer().score;
    let number = earlier + 1;
    game.play(block);
    let mut frames = Vec::new();
    let mut phase = |grids: &mut [Grid; 2], phase: Phase, change: Change| {
        let before = *grids;
        let vanished = Side::ALL.map(|side| change(&mut grids[side], side));
        if phase == Phase::Clear {
            score += vanished.iter().flatten().count() as u64;
        }
        if *grids != before {
            let answer = Answer { score, tiles: grids.iter().flat_map(Grid::tiles).count() as u32 };
            frames.push(Frame { number, block, phase, grids: *grids, vanished, before, answer });
        }
    };

    phase(&mut grids, Phase::Drop, &|grid, side| {
        grid.drop_piece(Piece::new(block, side, number));
        Vec::new()
    });
    loop {
        let full = grids.each_ref().map(Grid::full_rows);
        if full.iter().all(Vec::is_empty) {
            break;
        }
        phase(&mut grids, Phase::Clear, &|grid, side| {
            grid.erase(&full[side]);
            full[side].clone()
        });
        phase(&mut grids, Phase::Fall, &|grid, side| {
            grid.fall(problem, &full[side]);
            Vec::new()
        });
    }
    phase(&mut grids, Phase::Push, &|grid, _| {
        let rows = grid.light_rows_in_use();
        grid.push(rows);
        (DEPTH - rows..DEPTH).collect()
    });
    frames
}

#[cfg(test)]
mod tests {
    use monomino::{Style, generate};

    use super::*;

    #[test]
    fn the_last_frame_of_each_block_is_the_reference() {
        for problem in Problem::ALL {
            let mut traced = Reference::new(problem);
            let mut plain = Reference::new(problem);
            for block in generate(Style::Uniform, 3).take(5000) {
                let frames = play(&mut traced, block);
                plain.play(block);
                let last = frames.last().unwrap();
                assert_eq!((last.grids, last.answer), (parts(&plain).1, plain.answer()));
                assert_eq!(frames[0].phase, Phase::Drop);
            }
        }
    }
}
