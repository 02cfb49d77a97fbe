//! Joins a lane's changes during one turn into a few frames, and compares them with the right turn.
//!
//! A hook reports every write, so a clear is four changes and a fall may be dozens:
//!
//! | Change | By | Lane | Frame |
//! | --- | --- | --- | --- |
//! | 1 | `drop:12` | `#... ###.` | |
//! | 2 | `drop:13` | `#... ####` | `drop:12-13`, which equals the right board after the drop |
//! | 3 to 5 | `clear:21` | `#... ...#` | `clear:21`, which equals none |
//! | 6, 7 | `fall:31`, `fall:32` | `.... #..#` | `fall:31-32`, which equals none |
//!
//! The rules for joining are:
//!
//! - Consecutive changes that one call made are one frame.
//! - A frame ends where the lane equals a later board of the right turn.
//! - A helper's changes are joined to its caller's if the two take turns.
//! - Changes that only bring back the last right board, as when a block is lifted and put down
//!   again, are left out.
//!
//! Nothing here judges which line is at fault.

use itertools::Itertools;

use super::Cells;
use super::history::Change;
use crate::runner::program::Place;

/// What a program did to one lane during one block.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The frames, in order.
    pub frames: Vec<ReplayFrame>,
    /// How many steps of the right turn the lane reached.
    pub steps_reached: usize,
    /// The functions that ran after the lane's last right board, in order. If a frame follows that
    /// board, the list ends with that frame.
    pub ran: Vec<String>,
}

/// The lane after some changes that belong together.
#[derive(Clone, Debug)]
pub struct ReplayFrame {
    /// The function that made them, and the line of the first. It is unknown if a library made them.
    pub place: Option<Place>,
    /// All of that function's lines that made them, in ascending order.
    pub lines: Vec<usize>,
    /// The calls that led to that function, innermost first.
    pub callers: Vec<Place>,
    /// The lane afterwards.
    pub cells: Cells,
    /// Whether that is a board of the right turn.
    pub is_right: bool,
}

impl Replay {
    /// `changes` start with the lane before the block. `steps` are the boards of the right turn.
    pub fn new(changes: &[Change], steps: &[Cells]) -> Self {
        let mut done: Vec<ReplayFrame> = Vec::new();
        // The changes since the last right board.
        let mut open: Vec<Group> = Vec::new();
        let mut last_right = 0;
        let mut steps_reached = 0;
        for (at, change) in changes.iter().enumerate().skip(1) {
            join(&mut open, at, change);
            let next = changes.get(at + 1);
            // A call that lifts a block on its way may undo another call's change for a moment.
            let is_by_chance =
                open.len() > 1 && next.is_some_and(|next| is_same_call(&next.calls, &change.calls));
            if change.cells == changes[last_right].cells {
                // A block that lands and then vanishes is worth seeing.
                let is_all_there_is = next.is_none() && steps_reached == 0;
                if !is_by_chance && !is_all_there_is {
                    open.clear();
                }
                continue;
            }
            let skipped = steps[steps_reached..].iter().position(|&step| step == change.cells);
            if let Some(skipped) = skipped.filter(|&skipped| skipped == 0 || !is_by_chance) {
                steps_reached += skipped + 1;
                last_right = at;
                done.extend(open.drain(..).map(|group| group.frame(changes, group.last == at)));
            }
        }
        let end = open.first().map_or(changes.len(), |first| first.last);
        let ran = changes[last_right..end].iter().flat_map(|change| &change.then_ran);
        done.extend(open.iter().map(|group| group.frame(changes, false)));
        Self { frames: done, steps_reached, ran: ran.unique().map(|&name| name.into()).collect() }
    }

    /// The place of the first frame after the last right one. It is the length if there is none.
    pub fn departure_index(&self) -> usize {
        self.frames.iter().rposition(|frame| frame.is_right).map_or(0, |last| last + 1)
    }

    /// The first frame after the last right one, unless the lane did not change again.
    pub fn departure(&self) -> Option<&ReplayFrame> {
        self.frames.get(self.departure_index())
    }
}

/// The calls in progress at a change, innermost first.
type Calls<'a> = &'a [&'a Place];

/// Changes that will be one frame.
struct Group<'a> {
    /// The calls of each, without repeats.
    writers: Vec<Calls<'a>>,
    /// The place of the last among all the changes.
    last: usize,
}

/// Adds the change at the place `at` to the last of some `groups`, or to a new one.
fn join<'a>(groups: &mut Vec<Group<'a>>, at: usize, change: &'a Change) {
    let calls = &change.calls[..];
    let goes_on = |group: &Group| group.writers.iter().any(|writer| is_same_call(writer, calls));
    match &mut groups[..] {
        [.., last] if goes_on(last) => {}
        [.., earlier, last]
            if earlier.writers.contains(&calls) && are_akin(calls, last.writers[0]) =>
        {
            earlier.writers.append(&mut last.writers);
            groups.pop();
        }
        _ => groups.push(Group { writers: Vec::new(), last: at }),
    }
    if let Some(group) = groups.last_mut() {
        group.last = at;
        if !group.writers.contains(&calls) {
            group.writers.push(calls);
        }
    }
}

/// Whether two changes are in one function, which was called from the same lines.
fn is_same_call(one: Calls, other: Calls) -> bool {
    function(one) == function(other) && one.get(1..) == other.get(1..)
}

/// Whether two changes are in one function, or one is in a helper of the call that made the other.
fn are_akin(one: Calls, other: Calls) -> bool {
    let depth = one.len().min(other.len());
    function(one) == function(other)
        || depth > 0 && is_same_call(outermost(one, depth), outermost(other, depth))
}

fn function<'a>(calls: Calls<'a>) -> Option<&'a str> {
    calls.first().map(|call| &*call.function)
}

fn outermost(calls: Calls<'_>, count: usize) -> Calls<'_> {
    &calls[calls.len() - count..]
}

impl Group<'_> {
    /// Its frame, which is labelled with the innermost call that all its changes are within.
    fn frame(&self, changes: &[Change], is_right: bool) -> ReplayFrame {
        let first = self.writers[0];
        let is_shared = |&depth: &usize| {
            let is_within = |writer: &Calls| {
                writer.len() >= depth
                    && is_same_call(outermost(writer, depth), outermost(first, depth))
            };
            self.writers.iter().all(is_within)
        };
        let depth = (1..=first.len()).rfind(is_shared).unwrap_or(0);
        let places = self.writers.iter().filter_map(|writer| outermost(writer, depth).first());
        let mut calls = outermost(first, depth).iter().map(|&call| call.clone());
        ReplayFrame {
            place: calls.next(),
            lines: places.map(|place| place.line).sorted().dedup().collect(),
            callers: calls.collect(),
            cells: changes[self.last].cells,
            is_right,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    /// A lane with these rows, which end at its floor.
    fn lane(rows: &str) -> Cells {
        let mut cells = Cells::default();
        for (row, text) in cells.iter_mut().rev().zip(rows.split(' ').rev()) {
            *row = std::array::from_fn(|column| text.as_bytes()[column] == b'#');
        }
        cells
    }

    /// Replays a turn that should fill and clear the floor, and then let a tile fall. Each change is
    /// its calls and the lane. Each frame comes back as its label, with `=` if it is right.
    fn labels(history: &[(&str, &str)]) -> String {
        let place = |call: &str| {
            let (function, line) = call.split_once(':').unwrap();
            Place { line: line.parse().unwrap(), function: function.into() }
        };
        let all = [&[("main:1", "#... ###.")], history].concat();
        let places =
            all.iter().map(|(calls, _)| calls.split(' ').map(place).collect_vec()).collect_vec();
        let changes = iter::zip(&all, &places)
            .map(|((_, rows), calls)| Change {
                cells: lane(rows),
                calls: calls.iter().collect(),
                then_ran: Vec::new(),
            })
            .collect_vec();
        let replay = Replay::new(&changes, &["#... ####", "#... ....", "#..."].map(lane));
        let label = |frame: &ReplayFrame| {
            let function = &frame.place.as_ref().unwrap().function;
            format!(
                "{function}:{}{}",
                frame.lines.iter().join(","),
                if frame.is_right { "=" } else { "" }
            )
        };
        replay.frames.iter().map(label).join(" ")
    }

    const DROP: (&str, &str) = ("drop:10 main:50", "#... ####");
    const CLEAR: (&str, &str) = ("clear:20 main:51", "#... ....");

    #[test]
    fn one_call_is_one_frame_until_the_lane_is_right() {
        let half = ("clear:21 main:51", "#... ..##");
        assert_eq!(labels(&[DROP, half, CLEAR]), "drop:10= clear:20,21=");
        assert_eq!(
            labels(&[DROP, CLEAR, ("clear:22 main:51", "....")]),
            "drop:10= clear:20= clear:22"
        );
        assert_eq!(
            labels(&[DROP, half, ("clear:21 main:52", "#... ...#")]),
            "drop:10= clear:21 clear:21"
        );
        assert_eq!(labels(&[DROP, ("shift:40 main:51", "#...")]), "drop:10= shift:40=");
    }

    #[test]
    fn a_helper_is_joined_to_its_caller_only_if_they_take_turns() {
        let lift = |rows| ("fall:30 main:52", rows);
        let put = |rows| ("put:5 fall:31 main:52", rows);
        assert_eq!(labels(&[DROP, lift("####"), put(".#.. ####")]), "drop:10= fall:30 put:5");
        let turns = [DROP, lift("####"), put(".#.. ####"), lift(".#.. .###"), put("##.. .###")];
        assert_eq!(labels(&turns), "drop:10= fall:30,31");
        let steps = [DROP, lift("####"), ("clear:20 main:51", "...#"), lift("....")];
        assert_eq!(labels(&steps), "drop:10= fall:30 clear:20 fall:30");
    }

    #[test]
    fn a_later_board_that_a_call_only_passes_through_is_not_counted_as_reached() {
        let leaves_a_tile = ("clear:20 main:51", "#... ...#");
        let fall = |rows| ("fall:30 main:52", rows);
        let history = [DROP, leaves_a_tile, fall("...#"), fall("#..#"), fall("#..."), fall("#..#")];
        assert_eq!(labels(&history), "drop:10= clear:20 fall:30");
    }

    #[test]
    fn changes_that_cancel_out_are_left_out_unless_they_are_all_there_is() {
        let (lift, put) = (("fall:30 main:52", "...."), ("put:5 fall:31 main:52", "#... ...."));
        assert_eq!(labels(&[DROP, CLEAR, lift, put]), "drop:10= clear:20=");
        let by_chance = [DROP, CLEAR, lift, put, ("put:6 fall:31 main:52", "....")];
        assert_eq!(labels(&by_chance), "drop:10= clear:20= fall:30 put:5,6");
        let vanishes = [("drop:10 main:50", "#..# ###."), ("push:40 main:53", "#... ###.")];
        assert_eq!(labels(&vanishes), "drop:10 push:40");
    }
}
