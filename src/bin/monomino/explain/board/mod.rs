//! Reads a program's own board, to see where it leaves the right game.
//!
//! 1. The program runs with a hook on some 80 short inputs ([`samples`]). The arrays in its memory
//!    that follow the right lanes are found ([`search`]), and told from their copies ([`lanes`]).
//! 2. It runs on each prefix of the failing input. The first that leaves a lane wrong is the block
//!    at fault, and is often not the last.
//! 3. It runs that prefix again, reporting each change of the lane ([`watch`]). The changes of the
//!    last block are joined into frames ([`replay`]).
//!
//! A false board is worse than none, so each step gives up at the first doubt.

mod array;
mod contenders;
mod history;
mod lanes;
mod layout;
mod replay;
mod samples;
mod search;
#[cfg(test)]
mod tests;
mod watch;

use std::io;

use array::memory;
use itertools::Itertools;
use layout::Layout;
use monomino::internal::reference::{DEPTH, WIDTH};
use monomino::{Answer, Block, Problem, Reference, Side};
pub use replay::{Replay, ReplayFrame};
use watch::Watch;
pub use watch::{JoinedLists, WatchedTurn};

use super::frames::Turn;
use super::neighbours::transposed;
use super::{Lanes, Phase, crash};
use crate::judge::{Harness, Trial, Verdict, numbers, tokens};
use crate::runner::process::Exit;
use crate::runner::program::{Moment, NoHook, Occasion, Place, Recording};

/// The longest input whose prefixes are run. A failure that cannot be cut down to this is one of
/// ids or of size, which no one board explains.
pub const MAX_BLOCKS: usize = 64;

/// Which cells of a lane hold a tile, from the light zone to the floor.
pub type Cells = [[bool; WIDTH]; DEPTH];

/// Why a program's board is not shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoard {
    /// Its memory cannot be read.
    NoHook(NoHook),
    /// The input has more than [`MAX_BLOCKS`] blocks.
    TooLong,
    /// With the hook, it does not do what it did without.
    Differs,
    /// It exits in a way that gives the hook no chance to read its memory, such as `_exit`.
    ExitsAbruptly,
    /// It does not get to the end of even the shortest inputs.
    NeverEnds,
    /// No array in its memory follows a lane.
    NotFound,
    /// Some do, but they may not be the ones that it plays on.
    Doubtful,
    /// Both lanes are right, and the output has no wrong score or count for them to explain.
    NothingToShow,
    /// Only this lane was found, and it is right.
    OnlyOne(Side),
    /// A tile does not land on the floor of the array. A ring buffer, whose floor moves through
    /// memory, cannot be told from a plain array with such a fault.
    Moves,
}

/// A program's lanes on the failing input.
#[derive(Clone, Debug)]
pub struct Board {
    layout: Layout,
    /// What they show.
    pub sight: Sight,
}

/// What a program's lanes show of its failure.
#[derive(Clone, Debug)]
pub enum Sight {
    /// One goes wrong.
    Diverges(Box<Divergence>),
    /// They are right until the last block, in which it crashes or hangs. This is the turn in the
    /// lane that changed last.
    Stops(WatchedTurn),
    /// Both are right throughout, but the count of their tiles is wrong.
    WrongCount {
        /// The lanes at the end.
        lanes: [Cells; 2],
        /// The functions that ran after the last change of either.
        ran: Vec<String>,
    },
    /// Both are right throughout, and so is the count, but the score is wrong.
    WrongScore {
        /// The last block, in a lane where rows vanish if any do.
        turn: WatchedTurn,
        /// The lanes that were seen to score wrongly.
        lanes: Option<Lanes>,
        /// The step in which those rows vanish, if there is just one.
        phase: Option<Phase>,
    },
}

/// The first block after which a lane is wrong.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// That block in that lane.
    pub turn: WatchedTurn,
    /// That lane, or both if the other was seen to go wrong on any input.
    pub lanes: Lanes,
    /// The lane as the program has it after the block.
    pub actual: Cells,
    /// Two of its rows that are one list, if the block wrote to them.
    pub joined_lists: Option<JoinedLists>,
}

impl Divergence {
    /// The last step of the right turn that the lane was seen to reach.
    pub fn right_after(&self) -> Option<Phase> {
        let reached = self.turn.replay.as_ref()?.steps_reached;
        self.turn.right.phase_of_step(reached.checked_sub(1)?)
    }

    /// The step that follows that one, unless the lane reached them all, or that is not known.
    pub fn first_step_missed(&self) -> Option<Phase> {
        self.turn.right.phase_of_step(self.turn.replay.as_ref()?.steps_reached)
    }

    /// Where the lane left the right game, if a line changed it after it was last right.
    pub fn place(&self) -> Option<&Place> {
        match &self.joined_lists {
            Some(joined) => Some(&joined.place),
            None => self.turn.replay.as_ref()?.departure()?.place.as_ref(),
        }
    }
}

/// What a program has at the end of an input.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// Each lane that was found.
    pub lanes: [Option<Cells>; 2],
    /// The score that it printed.
    pub score: Option<i128>,
}

impl Board {
    /// Runs the program on more inputs. There is no ending for one that it does not finish.
    pub fn endings(
        &self,
        harness: &Harness,
        inputs: &[Vec<Block>],
    ) -> io::Result<Vec<Option<Ending>>> {
        let recordings = harness.record_all(inputs)?;
        let mut endings: Vec<_> = recordings.iter().map(|run| self.layout.ending(run)).collect();
        endings.resize(inputs.len(), None);
        Ok(endings)
    }
}

/// Where a program crashed or hung.
#[derive(Clone, Debug)]
pub struct Stopped {
    /// Which of the two.
    pub occasion: Occasion,
    /// The calls in progress, innermost first.
    pub calls: Vec<Place>,
}

/// What the hook saw of a failure.
pub struct Observation {
    /// The program's lanes, or why they are not shown.
    pub board: Result<Board, NoBoard>,
    /// Where it stopped, if it did not reach its end.
    pub stopped: Option<Stopped>,
}

/// Looks inside the subject as it fails.
pub fn observe(harness: &Harness, failure: &Trial) -> io::Result<Observation> {
    let nothing = |why| Ok(Observation { board: Err(why), stopped: None });
    if let Err(why) = harness.program().add_hook() {
        return nothing(NoBoard::NoHook(why));
    }
    if failure.blocks.len() > MAX_BLOCKS {
        return nothing(NoBoard::TooLong);
    }
    let whole = harness.record(&failure.blocks)?;
    let board = if whole.moments.is_empty() && whole.run.exit == Exit::Success {
        Err(NoBoard::ExitsAbruptly)
    } else if !fails_alike(&whole, failure) {
        log::info!("with the hook: {:?}", whole.run);
        Err(NoBoard::Differs)
    } else if failure.verdict.is_runaway() && !harness.has_finished_a_run() {
        // Every sample would cost a time limit, and show nothing.
        Err(NoBoard::NeverEnds)
    } else {
        match layout::find(harness, &failure.blocks, &whole)? {
            Ok(layout) => {
                follow(harness, failure, &layout, &whole)?.map(|sight| Board { layout, sight })
            }
            Err(why) => Err(why),
        }
    };
    let stop = whole.last(Occasion::Crash).or(whole.last(Occasion::Hang));
    let stopped =
        |moment: &Moment| Stopped { occasion: moment.occasion, calls: moment.calls.clone() };
    Ok(Observation { board, stopped: stop.map(stopped) })
}

/// A run with the hook that does not fail as the judged one did is another program's.
fn fails_alike(recording: &Recording, failure: &Trial) -> bool {
    match recording.moments.last().map(|last| last.occasion) {
        Some(Occasion::Hang) => failure.verdict.is_runaway(),
        Some(Occasion::Crash) => {
            failure.verdict != Verdict::WA || crash::is_in_thread(&failure.run)
        }
        Some(Occasion::End) => {
            let prints_alike = tokens(&recording.run.stdout).eq(tokens(&failure.run.stdout));
            prints_alike && !failure.run.stdout.is_empty()
        }
        _ => false,
    }
}

/// Follows the lanes through the failing input, of which `whole` is the recording.
fn follow(
    harness: &Harness,
    failure: &Trial,
    layout: &Layout,
    whole: &Recording,
) -> io::Result<Result<Sight, NoBoard>> {
    let blocks = &failure.blocks;
    let prefixes: Vec<Vec<Block>> = (1..blocks.len()).map(|len| blocks[..len].to_vec()).collect();
    let recordings = harness.record_all(&prefixes)?;
    for len in 1..=blocks.len() {
        let recording = if len == blocks.len() { Some(whole) } else { recordings.get(len - 1) };
        match recording.and_then(|recording| layout.ending(recording)) {
            Some(ending) => {
                if let Some(divergence) = divergence(harness, layout, &blocks[..len], ending)? {
                    return Ok(Ok(Sight::Diverges(Box::new(divergence))));
                }
            }
            // Shrinking found that the whole input is the shortest prefix to fail.
            None if len < blocks.len() => return Ok(Err(NoBoard::Differs)),
            None => {}
        }
    }

    let last = whole.moments.last().map(memory).unwrap_or_default();
    let lanes = layout.lanes.each_ref().map(|lane| Some(lane.as_ref()?.read(&last)));
    let first_found = if lanes[Side::Green].is_some() { Side::Green } else { Side::Blue };
    if whole.last(Occasion::End).is_none() {
        let watch = Watch::new(harness, layout, blocks, whole.last(Occasion::Hang).is_some())?;
        let side = watch.last_changed().unwrap_or(first_found);
        return Ok(Ok(Sight::Stops(watch.turn(side, lanes[side].unwrap_or_default()))));
    }
    let [Some(green), Some(blue)] = lanes else { return Ok(Err(NoBoard::OnlyOne(first_found))) };
    let lanes = [green, blue];
    let Answer { score: right_score, tiles: right_tiles } = failure.expected;
    Ok(match numbers(&whole.run.stdout).filter(|_| layout.is_undisputed) {
        Some([_, tiles]) if tiles != right_tiles.into() => {
            let ran = Watch::new(harness, layout, blocks, false)?.ran_last();
            Ok(Sight::WrongCount { lanes, ran })
        }
        Some([score, _]) if score != right_score.into() => {
            Ok(wrong_score(harness, failure, layout, lanes)?)
        }
        _ if layout.is_undisputed => Err(NoBoard::NothingToShow),
        _ => Err(NoBoard::Doubtful),
    })
}

/// What is seen of a wrong score, given the lanes at the `end`. The input is the shortest prefix to
/// fail, so its last block is the one that is scored wrongly.
fn wrong_score(
    harness: &Harness,
    failure: &Trial,
    layout: &Layout,
    end: [Cells; 2],
) -> io::Result<Sight> {
    let blocks = &failure.blocks;
    let turns =
        Side::ALL.map(|side| Turn::new(harness.graph().problem, blocks, blocks.len() - 1, side));
    // Rows vanish in any turn that goes on after its drop.
    let sides = Side::ALL.into_iter().filter(|&side| turns[side].frames.len() > 1).collect_vec();
    let lanes = match sides[..] {
        [side] => {
            // The transposed input puts the other lane through what this one went through.
            let swapped = layout.ending(&harness.record(&transposed(blocks))?);
            swapped.and_then(|ending| ending.score).map(|score| {
                if score == failure.expected.score.into() { Lanes::Only(side) } else { Lanes::Both }
            })
        }
        _ => None,
    };
    let steps = turns.iter().flat_map(|turn| &turn.frames).map(|frame| frame.phase);
    let phase =
        steps.filter(|step| matches!(step, Phase::Clear | Phase::Push)).all_equal_value().ok();
    let side = sides.first().copied().unwrap_or(Side::Green);
    let turn = Watch::new(harness, layout, blocks, false)?.turn(side, end[side]);
    Ok(Sight::WrongScore { turn, lanes, phase })
}

/// How a lane goes wrong on the last of `blocks`, if one is wrong in their `ending`.
fn divergence(
    harness: &Harness,
    layout: &Layout,
    blocks: &[Block],
    ending: Ending,
) -> io::Result<Option<Divergence>> {
    let right = right_lanes(harness.graph().problem, blocks);
    let wrong = Side::ALL.map(|side| ending.lanes[side].filter(|&cells| cells != right[side]));
    let (side, actual) = match wrong {
        [Some(green), _] => (Side::Green, green),
        [None, Some(blue)] => (Side::Blue, blue),
        [None, None] => return Ok(None),
    };
    let expected = right[side];
    let other = side.other();
    let mut is_in_both = layout.was_wrong[other] || wrong[other].is_some();
    if !is_in_both {
        // The transposed input puts the other lane through what this one went through.
        let swapped = layout.ending(&harness.record(&transposed(blocks))?);
        is_in_both =
            swapped.and_then(|end| end.lanes[other]).is_some_and(|cells| cells != expected);
    }
    let watch = Watch::new(harness, layout, blocks, false)?;
    Ok(Some(Divergence {
        turn: watch.turn(side, actual),
        lanes: if is_in_both { Lanes::Both } else { Lanes::Only(side) },
        actual,
        joined_lists: watch.joined_lists(side),
    }))
}

/// The lanes as they should be after `blocks`.
pub fn right_lanes(problem: Problem, blocks: &[Block]) -> [Cells; 2] {
    let mut game = Reference::new(problem);
    for &block in blocks {
        game.play(block);
    }
    Side::ALL.map(|side| game.rows(side))
}

/// How many cells of some rows hold a tile.
fn tiles(rows: &[[bool; WIDTH]]) -> usize {
    rows.as_flattened().iter().filter(|&&has_tile| has_tile).count()
}

/// Single tiles at these places on the red board's diagonal, which give both lanes the same moves.
fn singles(columns: &[u8]) -> Vec<Block> {
    columns.iter().flat_map(|&at| Block::new(1, at, at)).collect()
}
