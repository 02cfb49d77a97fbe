//! The boards under a report. Of a program's own lanes only the cells are known, not the blocks.

use monomino::internal::reference::{DEPTH, LIGHT};
use monomino::{Block, Problem, Reference, Side};

use super::text::{Picture, abreast, colour, lane_picture, one_lane, styled};
use crate::explain::{Cells, Divergence, Explanation, frames};
use crate::report::messages::{self, lane};
use crate::report::text::{BAD, BOLD};

const TILE: &str = "[o]";
const EXTRA: &str = "[X]";
const MISSING: &str = "(_)";
/// The characters from one picture to the next. Blue, which is the wider, takes 20.
const PITCH: usize = 24;

/// The lane that goes wrong on `blocks`; or else both lanes as the program stopped; or else the
/// move that best shows the fault, played rightly.
pub fn of(found: &Explanation, problem: Problem, blocks: &[Block]) -> String {
    if let Some(seen) = found.divergence() {
        return comparison(seen);
    }
    if let Some(lanes) = found.board.as_ref().and_then(|it| it.as_ref().ok()?.at_stop) {
        let both = Side::ALL.map(|side| picture(lane(side), side, &lanes[side], &lanes[side]));
        return format!("{BOLD}{}:{BOLD:#}\n{}", messages::at_stop(), abreast(&both, PITCH));
    }
    let telling = found.inference.as_ref().and_then(|it| it.telling_move);
    let Some((side, at)) = telling.filter(|&(_, at)| at < blocks.len()) else { return "".into() };
    let mut game = Reference::new(problem);
    blocks[..at].iter().for_each(|&block| _ = game.play(block));
    let title = messages::right_move(at + 1, blocks[at], lane(side));
    format!("{BOLD}{title}:{BOLD:#}\n{}", one_lane(&frames::play(&mut game, blocks[at]), side))
}

/// A lane before a block, as it should be after it, and as the program has it.
fn comparison(Divergence { block, side, before, expected, actual, .. }: &Divergence) -> String {
    let pictures = [
        picture(messages::before_block(block), *side, before, before),
        picture(messages::as_it_should_be(), *side, expected, expected),
        picture(messages::as_you_have_it(), *side, actual, expected),
    ];
    format!("{}{}\n", abreast(&pictures, PITCH), messages::lane_legend(TILE, EXTRA, MISSING))
}

/// `cells`, with a mark wherever they differ from those that are `right`.
fn picture(title: String, side: Side, cells: &Cells, right: &Cells) -> Picture {
    lane_picture(title, side, DEPTH, |(row, at)| match (cells[row][at], right[row][at]) {
        (true, false) => styled(EXTRA, BAD),
        (false, true) => styled(MISSING, BAD),
        (true, true) => styled(TILE, colour(Some(side))),
        (false, false) => styled(if row < LIGHT { " : " } else { " . " }, colour(Some(side))),
    })
}
