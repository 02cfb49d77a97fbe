//! A game as frames: both lanes after each phase that changes something.

use super::phase::Phase;
use crate::engine::reference::{DEPTH, Grid, Piece, Reference};
use crate::model::{Answer, Block, Side};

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

/// Plays `block`, and returns its frames. The lanes go through each phase together.
pub fn play(game: &mut Reference, block: Block) -> Vec<Frame> {
    game.blocks += 1;
    let (problem, number) = (game.problem, game.blocks);
    let mut frames = Vec::new();
    let mut phase =
        |game: &mut Reference, phase: Phase, change: &dyn Fn(&mut Grid, Side) -> Vec<usize>| {
            let before = game.grids;
            let vanished = Side::ALL.map(|side| change(&mut game.grids[side], side));
            if phase == Phase::Clear {
                game.score += vanished.iter().flatten().count() as u64;
            }
            if game.grids != before {
                frames.push(Frame {
                    number,
                    block,
                    phase,
                    grids: game.grids,
                    vanished,
                    before,
                    answer: game.answer(),
                });
            }
        };

    phase(game, Phase::Drop, &|grid, side| {
        grid.drop_piece(Piece::new(block, side, number));
        Vec::new()
    });
    loop {
        let full = game.grids.each_ref().map(Grid::full_rows);
        if full.iter().all(Vec::is_empty) {
            break;
        }
        phase(game, Phase::Clear, &|grid, side| {
            grid.erase(&full[side]);
            full[side].clone()
        });
        phase(game, Phase::Fall, &|grid, side| {
            grid.fall(problem, &full[side]);
            Vec::new()
        });
    }
    phase(game, Phase::Push, &|grid, _| {
        let rows = grid.light_rows_in_use();
        grid.push(rows);
        (DEPTH - rows..DEPTH).collect()
    });
    frames
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Style, generate};
    use crate::model::Problem;

    #[test]
    fn the_last_frame_of_each_block_is_the_reference() {
        for problem in Problem::ALL {
            let (mut traced, mut plain) = (Reference::new(problem), Reference::new(problem));
            for block in generate(Style::Uniform, 3).take(5000) {
                let frames = play(&mut traced, block);
                plain.play(block);
                let last = frames.last().unwrap();
                assert_eq!((last.grids, last.answer), (plain.grids, plain.answer()));
                assert_eq!(frames[0].phase, Phase::Drop);
            }
        }
    }
}
