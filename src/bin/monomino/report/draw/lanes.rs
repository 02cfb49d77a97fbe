//! The boards in a report. Of a program's own lanes only the cells are known, not the blocks.

use monomino::Side;
use monomino::internal::reference::{DEPTH, LIGHT};

use super::text::{self, Picture, colour, in_rows, lane_of_frame, lane_picture, styled};
use crate::explain::frames::{self, Frame, Turn};
use crate::explain::{Cells, Phase};
use crate::report::findings::Illustration;
use crate::report::messages;
use crate::report::text::{BAD, BOLD};

const TILE: &str = "[o]";
const EXTRA: &str = "[X]";
const MISSING: &str = "(_)";

/// An illustration, with colour codes.
pub fn draw(illustration: &Illustration) -> String {
    match illustration {
        Illustration::Turn { turn, actual } => draw_turn(turn, actual.as_ref()),
        Illustration::Lanes { title, lanes } => {
            let picture =
                |side: Side| own_lane(messages::lane(side), side, 0, &lanes[side], &lanes[side]);
            format!("{BOLD}{title}:{BOLD:#}\n{}", in_rows(vec![Side::ALL.map(picture).into()]))
        }
    }
}

/// Each step of a turn, and then beside its end the lane as the program has it.
fn draw_turn(turn: &Turn, actual: Option<&Cells>) -> String {
    let side = turn.side;
    let expected = frames::cells(turn.end());
    // Green's empty rows would only make the report taller. Blue lies on its side.
    let boards = turn.frames.iter().map(|frame| frames::cells(&frame.grids[side]));
    let tops = boards
        .chain(actual.copied())
        .filter_map(|cells| cells.iter().position(|row| row.contains(&true)));
    let top = if side == Side::Green { tops.min().unwrap_or(0) } else { 0 };

    let step = |frame: &Frame| {
        let title = messages::step_title(frame.phase, side, &frame.vanished[side]);
        vec![lane_of_frame(title, frame, side, top)]
    };
    let mut groups: Vec<Vec<Picture>> = turn.frames.iter().map(step).collect();
    let mut legend = text::legend();
    if let Some(actual) = actual {
        let mut end = turn.frames[turn.frames.len() - 1].clone();
        // A lone drop is its own end. After any other step, the end is drawn again without marks.
        if end.phase == Phase::Drop {
            groups.clear();
        }
        end.vanished = Default::default();
        groups.push(vec![
            lane_of_frame(messages::as_it_should_end(), &end, side, top),
            own_lane(messages::as_yours_ends(), side, top, actual, &expected),
        ]);
        // It goes after the lower half of the upright domino, on the legend's second line.
        legend = format!("{}  {}\n", legend.trim_end(), messages::own_legend(EXTRA, MISSING));
    }
    in_rows(groups) + &legend
}

/// `cells` from the row `top` down, with a mark wherever they differ from those that are `right`.
fn own_lane(title: String, side: Side, top: usize, cells: &Cells, right: &Cells) -> Picture {
    lane_picture(title, side, top..DEPTH, |(row, at)| match (cells[row][at], right[row][at]) {
        (true, false) => styled(EXTRA, BAD),
        (false, true) => styled(MISSING, BAD),
        (true, true) => styled(TILE, colour(Some(side))),
        (false, false) => styled(if row < LIGHT { " : " } else { " . " }, colour(Some(side))),
    })
}
