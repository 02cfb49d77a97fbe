//! The boards in a report. A *strip* is a row of pictures of one lane, each with a title:
//!
//! ```text
//!   drop:12         clear:21
//! 8 [o] .  .  .     [o] .  .  .
//! 9 [o][o][o][o]    (_) .  . [X]
//!   right           differs
//! ```

use std::ops::Range;

use itertools::Itertools;
use monomino::Side;
use monomino::internal::reference::{DEPTH, WIDTH};
use textwrap::core::display_width;

use super::SCREEN;
use super::canvas::{CELL, Canvas, Mark, Part, end_line, number, write_numbers};
use crate::explain::frames::{Frame, Turn};
use crate::explain::{Cells, Phase, Replay, ReplayFrame, WatchedTurn};
use crate::report::findings::Illustration;
use crate::report::messages;
use crate::report::text::{BOLD, cut_to, one_line, wrapped};

/// The characters before a strip's first picture: the number of a row, and a space.
const MARGIN: usize = 2;
/// The least and the most characters between two pictures.
const GAPS: (usize, usize) = (2, 4);
/// The most characters of a function's name in a title, so that three pictures always fit.
const MAX_NAME: usize = 14;

/// One picture of a lane.
#[derive(Clone)]
struct Panel {
    title: String,
    canvas: Canvas,
    /// The part of the canvas that is drawn.
    rows: Range<usize>,
    columns: Range<usize>,
    /// What is written under it.
    verdict: String,
}

impl Panel {
    /// Some of a lane's own rows, counted from its light zone.
    fn new(title: String, canvas: Canvas, side: Side, lane_rows: Range<usize>) -> Self {
        let along = WIDTH + lane_rows.start..WIDTH + lane_rows.end;
        let (rows, columns) = match side {
            Side::Green => (along, 0..WIDTH),
            Side::Blue => (0..WIDTH, along),
        };
        Self { title, canvas, rows, columns, verdict: String::new() }
    }

    /// What stands for frames that are left out.
    fn gap() -> Self {
        Self {
            title: "...".into(),
            canvas: Canvas::empty(),
            rows: 0..0,
            columns: 0..0,
            verdict: String::new(),
        }
    }

    fn width(&self) -> usize {
        (CELL * self.columns.len())
            .max(display_width(&self.title))
            .max(display_width(&self.verdict))
    }

    fn marks(&self) -> impl Iterator<Item = Mark> {
        self.rows.clone().cartesian_product(self.columns.clone()).map(|cell| self.canvas.at(cell))
    }
}

/// An illustration under its headings, with colour codes. A `lead` names the lane and the block.
pub fn draw(illustration: &Illustration, lead: Option<&str>) -> String {
    match illustration {
        Illustration::Rules(turn) => draw_turn(turn, lead, None, None),
        Illustration::Replay { turn: WatchedTurn { right, replay, .. }, wrong_end } => {
            draw_turn(right, lead, replay.as_ref(), wrong_end.as_ref())
        }
        Illustration::Lanes(lanes) => draw_lanes(lanes),
    }
}

/// The right turn, and below it the program's, as far as that is known.
fn draw_turn(
    turn: &Turn,
    lead: Option<&str>,
    replay: Option<&Replay>,
    wrong_end: Option<&Cells>,
) -> String {
    let side = turn.side;
    let own_boards = replay.iter().flat_map(|replay| &replay.frames).map(|frame| frame.cells);
    let top = first_used_row(turn.boards().into_iter().chain(own_boards).chain(wrong_end.copied()));
    let step = |frame: &Frame| {
        let vanished = &frame.vanished[side];
        // The rows that a push moves out are drawn beyond the floor.
        let beyond = if frame.phase == Phase::Push { vanished.len() } else { 0 };
        let title = messages::step_title(turn.problem, frame.phase, side, vanished);
        Panel::new(title, Canvas::empty().with_frame(frame), side, top..DEPTH + beyond)
    };
    let steps = turn.frames.iter().map(step).collect_vec();
    let own = match (replay, wrong_end) {
        (Some(replay), _) if !replay.frames.is_empty() => {
            own_panels(turn, replay, wrong_end.is_some(), top)
        }
        (_, Some(end)) => {
            let canvas = Canvas::empty().with_lane(side, end, &turn.end());
            vec![Panel::new(messages::at_the_end(), canvas, side, top..DEPTH)]
        }
        _ => Vec::new(),
    };

    let Frame { number, block, .. } = turn.frames[0];
    let heading = match lead {
        Some(lead) => format!("{lead} {}", messages::by_the_rules()),
        None => messages::turn_by_the_rules(number, block, messages::lane(side)),
    };
    let mut drawn = wrapped(&heading, "");
    let mut rest = &steps[..];
    while let Some(count) = (1..=rest.len()).rfind(|&count| fits(&rest[..count])) {
        // Green's columns are plain to see. Blue's start wherever its tiles do.
        drawn += &strip(&rest[..count], side == Side::Blue);
        rest = &rest[count..];
    }
    if !own.is_empty() {
        drawn += &format!("{}\n{}", messages::in_your_program(), strip(&own, false));
    } else if replay.is_some() {
        drawn += &format!("{}\n", messages::no_change_yet());
    }
    drawn + &legend(steps.iter().chain(&own))
}

/// Empty rows would only make a report taller or wider.
fn first_used_row(boards: impl Iterator<Item = Cells>) -> usize {
    boards.filter_map(|cells| cells.iter().position(|row| row.contains(&true))).min().unwrap_or(0)
}

/// The frames of a replay, in one strip. If it `ends_wrong`, the last has marks where it does.
fn own_panels(turn: &Turn, replay: &Replay, ends_wrong: bool, top: usize) -> Vec<Panel> {
    let departure = replay.departure_index();
    let last = replay.frames.len() - 1;
    let panel = |(at, frame): (usize, &ReplayFrame)| {
        let is_marked = at == last && ends_wrong && !frame.is_right;
        let right = if is_marked { turn.end() } else { frame.cells };
        let canvas = Canvas::empty().with_lane(turn.side, &frame.cells, &right);
        let verdict = match frame.is_right {
            true => messages::frame_is_right(),
            false if at < departure => messages::frame_is_half_way(),
            false => messages::frame_differs(),
        };
        Panel { verdict, ..Panel::new(label(frame), canvas, turn.side, top..DEPTH) }
    };
    let panels = replay.frames.iter().enumerate().map(panel).collect_vec();

    // Where they do not all fit, those furthest from the departure go first, and the last stays.
    let mut kept = (0..=last).collect_vec();
    loop {
        let mut shown = Vec::new();
        for (nth, &at) in kept.iter().enumerate() {
            if at > kept[..nth].last().map_or(0, |before| before + 1) {
                shown.push(Panel::gap());
            }
            shown.push(panels[at].clone());
        }
        let furthest =
            kept.iter().filter(|&&at| at != last).max_by_key(|&&at| at.abs_diff(departure));
        match furthest.copied() {
            Some(furthest) if !fits(&shown) => kept.retain(|&at| at != furthest),
            _ => return shown,
        }
    }
}

/// A frame's function and lines, such as `fall:14-15`.
fn label(frame: &ReplayFrame) -> String {
    let lines = match frame.lines[..] {
        [] => return messages::in_a_library(),
        [first, second] if second > first + 1 => format!("{first},{second}"),
        [first, .., last] => format!("{first}-{last}"),
        [only] => only.to_string(),
    };
    match frame.place.as_ref().map(|place| &*place.function) {
        None | Some("") => messages::top_level_lines(lines),
        Some(function) => format!("{}:{lines}", cut_to(&one_line(function), MAX_NAME)),
    }
}

/// Both of a program's lanes. Their rows have different numbers, so each has a strip of its own.
fn draw_lanes(lanes: &[Cells; 2]) -> String {
    let panels = Side::ALL.map(|side| {
        let canvas = Canvas::empty().with_lane(side, &lanes[side], &lanes[side]);
        Panel::new(
            messages::lane(side),
            canvas,
            side,
            first_used_row([lanes[side]].into_iter())..DEPTH,
        )
    });
    let strips =
        panels.iter().map(|panel| strip(std::slice::from_ref(panel), panel.rows.start == 0));
    format!("{}\n{}{}", messages::your_lanes(), strips.collect::<String>(), legend(panels.iter()))
}

/// The columns that are left when these panels are drawn with nothing between them.
fn spare_room(panels: &[Panel]) -> Option<usize> {
    SCREEN.checked_sub(MARGIN + panels.iter().map(Panel::width).sum::<usize>())
}

fn fits(panels: &[Panel]) -> bool {
    spare_room(panels).is_some_and(|spare| spare >= GAPS.0 * (panels.len() - 1))
}

/// Panels side by side.
fn strip(panels: &[Panel], has_column_numbers: bool) -> String {
    let gap = (spare_room(panels).unwrap_or(0) / (panels.len() - 1).max(1)).clamp(GAPS.0, GAPS.1);
    let mut drawn = String::new();
    let mut add_line = |margin: char, write: &dyn Fn(&Panel, &mut String)| {
        drawn.extend([margin, ' ']);
        for panel in panels {
            let mut part = String::new();
            write(panel, &mut part);
            drawn += &part;
            drawn += &" ".repeat(panel.width() + gap - display_width(&part));
        }
        end_line(&mut drawn);
    };
    add_line(' ', &|panel, out| *out = format!("{BOLD}{}{BOLD:#}", panel.title));
    if has_column_numbers {
        add_line(' ', &|panel, out| write_numbers(out, panel.columns.clone()));
    }
    let rows = panels.iter().map(|panel| panel.rows.clone()).max_by_key(Range::len);
    for x in rows.unwrap_or_default() {
        add_line(number(x), &|panel, out| {
            panel.canvas.write_row(out, x, panel.columns.clone(), true)
        });
    }
    if panels.iter().any(|panel| !panel.verdict.is_empty()) {
        add_line(' ', &|panel, out| out.push_str(&panel.verdict));
    }
    drawn
}

/// What each mark in these panels means.
fn legend<'a>(panels: impl Iterator<Item = &'a Panel>) -> String {
    let marks = panels.flat_map(Panel::marks).collect_vec();
    let has_part = |wanted: Part| {
        marks.iter().any(|&mark| matches!(mark, Mark::Part { part, .. } if part == wanted))
    };
    let new = marks.iter().find(|mark| matches!(mark, Mark::Part { is_new: true, .. }));
    let dominoes = [(has_part(Part::Left), "[oooo]"), (has_part(Part::Upper), "/o\\")];
    let dominoes =
        dominoes.iter().filter(|(is_drawn, _)| *is_drawn).map(|(_, text)| text).join(" ");
    let entry = |mark: Mark, meaning: String| {
        marks.contains(&mark).then(|| format!("{} {meaning}", mark.text().trim()))
    };
    let entries = [
        entry(Mark::Part { part: Part::Whole, is_new: false }, messages::tile()),
        (!dominoes.is_empty()).then(|| format!("{dominoes} {}", messages::domino())),
        new.map(|_| format!("# {}", messages::new_tile())),
        entry(Mark::Vanished, messages::gone_tile()),
        entry(Mark::Light, messages::light_zone()),
        entry(Mark::Extra, messages::extra_tile()),
        entry(Mark::Missing, messages::missing_tile()),
    ];
    let mut lines: Vec<String> = Vec::new();
    for entry in entries.into_iter().flatten() {
        match lines.last_mut() {
            Some(line) if display_width(line) + GAPS.0 + display_width(&entry) <= SCREEN => {
                *line += &format!("  {entry}")
            }
            _ => lines.push(entry),
        }
    }
    lines.join("\n") + "\n"
}
