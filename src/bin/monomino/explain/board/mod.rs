//! Reads a program's own board, to see where it leaves the right game.
//!
//! 1. The program runs with a hook on some 80 short inputs ([`samples`]). The arrays in its memory
//!    that follow the right lanes are found ([`search`]), and told from their copies ([`lanes`]).
//! 2. It runs on each prefix of the failing input. The first that leaves a lane wrong is the block
//!    at fault, and is often not the last.
//! 3. It runs that prefix again, reporting each change of the lane, which gives the line ([`blame`]).
//!
//! A false board is worse than none, so each step gives up at the first doubt.

mod array;
mod blame;
mod history;
mod lanes;
mod samples;
mod search;
#[cfg(test)]
mod tests;

use std::io;

use array::memory;
use blame::Watch;
pub use blame::{Blame, Fault, Trail};
use lanes::Layout;
use monomino::internal::reference::{DEPTH, WIDTH};
use monomino::{Block, Problem, Reference, Side};
use samples::Sample;

use super::Lanes;
use super::neighbours::transposed;
use crate::judge::{Harness, Trial, Verdict, tokens};
use crate::runner::program::{NoHook, Occasion, Place, Recording};

/// The longest input whose prefixes are run. A failure that cannot be cut down to this is one of
/// ids or of size, which no one board explains.
pub const MAX_BLOCKS: usize = 64;

/// Which cells of a lane hold a tile, from the light zone to the floor.
pub type Cells = [[bool; WIDTH]; DEPTH];

/// If a program crashed or hung: which, and the calls in progress, innermost first.
pub type Stopped = Option<(Occasion, Vec<Place>)>;

/// Why a program's board is not shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoard {
    /// Its memory cannot be read.
    NoHook(NoHook),
    /// The input has more than [`MAX_BLOCKS`] blocks.
    TooLong,
    /// With the hook, it does not do what it did without.
    Differs,
    /// It does not get to the end of even the shortest inputs.
    NeverEnds,
    /// No array in its memory follows a lane.
    NotFound,
    /// Some do, but they may not be the ones that it plays on.
    Doubtful,
    /// Only this lane was found, and it is right.
    OnlyOne(Side),
    /// A tile does not land on the floor of the array. A ring buffer, whose floor moves through
    /// memory, cannot be told from a plain array with such a fault.
    Moves,
}

/// A program's lanes on the failing input.
#[derive(Clone, Debug)]
pub struct Board {
    /// What the source calls each lane, if that is known.
    pub names: [Option<String>; 2],
    /// Where a lane first goes wrong, if one does.
    pub divergence: Option<Divergence>,
    /// Both lanes at the moment when it crashed or hung, if it did.
    pub at_stop: Option<[Cells; 2]>,
    /// If both lanes are right, the code that makes the number that is wrong.
    pub trail: Option<Trail>,
}

/// The first block after which a lane is wrong.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// The block, counted from 1.
    pub block: usize,
    /// The lane.
    pub side: Side,
    /// That lane, or both if the other was seen to go wrong on any input.
    pub lanes: Lanes,
    /// The lane before the block, when it was still right.
    pub before: Cells,
    /// The lane as it should be after the block.
    pub expected: Cells,
    /// The lane as the program has it.
    pub actual: Cells,
    /// How it came to that, if its changes could be followed.
    pub blame: Option<Blame>,
}

impl Divergence {
    /// The line that changed the lane wrongly, if one did.
    pub fn place(&self) -> Option<&Place> {
        self.blame.as_ref().filter(|blame| !blame.fault.changes_nothing())?.trail.calls.first()
    }
}

/// Looks inside the subject as it fails. Gives its board or why there is none, and where it stopped.
pub fn observe(
    harness: &Harness,
    failure: &Trial,
) -> io::Result<(Result<Board, NoBoard>, Stopped)> {
    let nothing = |why| Ok((Err(why), None));
    if let Err(why) = harness.program().add_hook() {
        return nothing(NoBoard::NoHook(why));
    }
    if failure.blocks.len() > MAX_BLOCKS {
        return nothing(NoBoard::TooLong);
    }
    let whole = harness.record(&failure.blocks)?;
    let stop = whole.last(Occasion::Crash).or(whole.last(Occasion::Hang));
    // A run with the hook that does not fail as the judged one did is another program's.
    let prints_alike = tokens(&whole.run.stdout).eq(tokens(&failure.run.stdout));
    let acts_alike = match whole.moments.last().map(|last| last.occasion) {
        Some(Occasion::Hang) => failure.verdict.is_runaway(),
        Some(Occasion::Crash) => failure.verdict != Verdict::WA,
        last => last == Some(Occasion::End) && prints_alike && !failure.run.stdout.is_empty(),
    };
    let board = if !acts_alike {
        log::info!("with the hook: {:?}, {:?}", whole.run, stop.map(|it| it.occasion));
        Err(NoBoard::Differs)
    } else if failure.verdict.is_runaway() && !harness.has_finished_a_run() {
        // Every sample would cost a time limit, and show nothing.
        Err(NoBoard::NeverEnds)
    } else {
        let end = Sample::of(harness.graph().problem, &failure.blocks, &whole);
        match lanes::find(harness, end)? {
            Ok(layout) => follow(harness, failure, &layout, &whole)?,
            Err(why) => Err(why),
        }
    };
    Ok((board, stop.map(|it| (it.occasion, it.calls.clone()))))
}

/// Follows the lanes through the failing input, of which `whole` is the recording.
fn follow(
    harness: &Harness,
    failure: &Trial,
    layout: &Layout,
    whole: &Recording,
) -> io::Result<Result<Board, NoBoard>> {
    let (blocks, Layout { lanes, was_wrong, .. }) = (&failure.blocks, layout);
    let right = |blocks: &[Block]| right_lanes(harness.graph().problem, blocks);
    let read = |recording: &Recording, side: Side| {
        Some(lanes[side].as_ref()?.read(&memory(recording.moments.last()?)))
    };
    let has_ended = |recording: &&Recording| recording.last(Occasion::End).is_some();
    let prefixes: Vec<Vec<Block>> = (1..blocks.len()).map(|len| blocks[..len].to_vec()).collect();
    let recordings = harness.record_all(&prefixes)?;
    let last = (recordings.len() == prefixes.len()).then_some(whole);
    let ended = recordings.iter().chain(last).take_while(has_ended);
    let first_wrong = (1..).zip(ended.clone()).find_map(|(block, recording)| {
        let expected = right(&blocks[..block]);
        let wrong =
            Side::ALL.map(|side| read(recording, side).filter(|seen| *seen != expected[side]));
        let side = Side::ALL.into_iter().find(|&side| wrong[side].is_some())?;
        Some((block, side, wrong[side]?, expected[side], wrong[side.other()].is_some()))
    });
    let both = read(whole, Side::Green).zip(read(whole, Side::Blue)).map(<[Cells; 2]>::from);
    let names = lanes.each_ref().map(|lane| lane.as_ref()?.name());
    let at_stop = both.filter(|_| !has_ended(&whole));
    let mut board = Board { names, divergence: None, at_stop, trail: None };

    let Some((block, side, actual, expected, is_other_wrong)) = first_wrong else {
        match Side::ALL.into_iter().find(|&side| lanes[side].is_none()) {
            Some(missing) => return Ok(Err(NoBoard::OnlyOne(missing.other()))),
            None if ended.count() < prefixes.len() => return Ok(Err(NoBoard::Differs)),
            None if !has_ended(&whole) => return Ok(Ok(board)),
            None if !layout.is_undisputed => return Ok(Err(NoBoard::Doubtful)),
            None => {}
        }
        let printed = failure.numbers().map(|[_, tiles]| tiles);
        let is_counted = both.is_some_and(|both| lanes::is_count_of(printed, &both));
        let watch = Watch::new(harness, layout, blocks, None)?;
        let scoring = || Side::ALL.into_iter().find_map(|side| watch.scoring(side));
        board.trail = if is_counted { scoring() } else { watch.counting() };
        return Ok(Ok(board));
    };
    // The transposed input puts the other lane through what this one went through.
    let (prefix, other) = (&blocks[..block], side.other());
    let swapped = Some(harness.record(&transposed(prefix))?).filter(|it| has_ended(&it));
    let is_wrong_too = swapped.and_then(|it| read(&it, other)).is_some_and(|it| it != expected);
    let is_in_both = was_wrong[other] || is_other_wrong || is_wrong_too;
    let lanes = if is_in_both { Lanes::Both } else { Lanes::Only(side) };
    let before = right(&blocks[..block - 1])[side];
    let blame = Watch::new(harness, layout, prefix, Some(side))?.blame(side, actual);
    board.divergence = Some(Divergence { block, side, lanes, before, expected, actual, blame });
    Ok(Ok(board))
}

/// The lanes as they should be after `blocks`.
fn right_lanes(problem: Problem, blocks: &[Block]) -> [Cells; 2] {
    let mut game = Reference::new(problem);
    blocks.iter().for_each(|&block| _ = game.play(block));
    Side::ALL.map(|side| game.rows(side))
}

/// Single tiles at these places on the red board's diagonal, which give both lanes the same moves.
fn singles(columns: &[u8]) -> Vec<Block> {
    columns.iter().flat_map(|&at| Block::new(1, at, at)).collect()
}
