//! Reads a program's own board, to see where it leaves the right game.
//!
//! 1. The program runs with a hook on about a hundred short inputs ([`samples`]), and its lanes are
//!    the places in its memory that follow the right ones ([`layout`]).
//! 2. It runs on each prefix of the failing input. The first that leaves a lane wrong is the block
//!    at fault, and is often not the last.
//! 3. It runs that prefix again, reporting each change of the lane, which gives the line ([`blame`]).
//!
//! A false board is worse than none, so each step gives up at the first doubt.

mod blame;
mod layout;
mod samples;

use std::io;

use monomino::internal::reference::{DEPTH, WIDTH};
use monomino::{Block, Problem, Reference, Side};

use super::experiments::Lanes;
use super::neighbours::transposed;
use super::phase::Phase;
use crate::judge::harness::{Harness, Trial};
use crate::judge::subject::{Verdict, tokens};
use crate::runner::program::{NoHook, Occasion, Place, Recording};
pub use blame::Blame;
use layout::Layout;

/// The longest input whose prefixes are run. A failure that cannot be cut down to this is one of
/// ids or of size, which no one board explains.
pub const MAX_BLOCKS: usize = 64;

/// Which cells of a lane hold a tile, from the light zone to the floor.
pub type Cells = [[bool; WIDTH]; DEPTH];

/// What was seen inside a program.
#[derive(Clone, Debug)]
pub struct Observation {
    /// Its board, or why there is none.
    pub board: Result<Board, NoBoard>,
    /// The calls in progress when it crashed or hung, innermost first. Otherwise this is empty.
    pub stopped_in: Vec<Place>,
}

/// Why a program's board is not shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoard {
    /// Its memory cannot be read.
    NoHook(NoHook),
    /// The input has more than [`MAX_BLOCKS`] blocks.
    TooLong,
    /// With the hook, it does not do what it did without.
    Differs,
    /// Nothing in its memory has a place for each cell.
    NotFound,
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
    /// The first block after which its answer is wrong, or that it does not finish. From 1.
    pub first_failing_block: usize,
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
    /// The faulty phase, if that was seen.
    pub fn phase(&self) -> Option<Phase> {
        self.blame.as_ref()?.phase
    }

    /// The line that changed the lane wrongly, if one did.
    pub fn place(&self) -> Option<&Place> {
        self.blame.as_ref()?.changed_in.as_ref()?.first()
    }
}

impl Observation {
    /// Where a lane first goes wrong, if the board was found and one does.
    pub fn divergence(&self) -> Option<&Divergence> {
        self.board.as_ref().ok()?.divergence.as_ref()
    }
}

/// Looks inside the subject as it fails.
pub fn observe(harness: &Harness, failure: &Trial) -> io::Result<Observation> {
    let nothing = |why| Ok(Observation { board: Err(why), stopped_in: Vec::new() });
    if let Err(why) = harness.subject.add_hook() {
        return nothing(NoBoard::NoHook(why));
    }
    if failure.blocks.len() > MAX_BLOCKS {
        return nothing(NoBoard::TooLong);
    }
    let whole = harness.record(&failure.blocks)?;
    if !acts_alike(failure, &whole) {
        return nothing(NoBoard::Differs);
    }
    let stopped_in = whole.last(Occasion::Stop).map(|it| it.calls.clone()).unwrap_or_default();
    // If no run has ended, every sample would cost a time limit and show nothing.
    let found = match harness.has_finished_a_run() || !failure.verdict.is_runaway() {
        true => samples::find_layout(harness)?,
        false => Err(NoBoard::NotFound),
    };
    let board = match found {
        Ok((layout, seen_wrong)) => follow(harness, &failure.blocks, &layout, seen_wrong, whole)?,
        Err(why) => Err(why),
    };
    Ok(Observation { board, stopped_in })
}

/// Whether the run with the hook fails as the judged one did. If not, it is another program's board.
fn acts_alike(failure: &Trial, hooked: &Recording) -> bool {
    match failure.verdict {
        Verdict::WrongAnswer => {
            hooked.last(Occasion::End).is_some()
                && tokens(&hooked.run.stdout).eq(tokens(&failure.run.stdout))
        }
        _ => hooked.last(Occasion::Stop).is_some(),
    }
}

/// Follows the lanes through `blocks`, of which `whole` is the recording. `seen_wrong` says which
/// lanes were wrong on some other input.
fn follow(
    harness: &Harness,
    blocks: &[Block],
    layout: &Layout,
    mut seen_wrong: [bool; 2],
    whole: Recording,
) -> io::Result<Result<Board, NoBoard>> {
    let right = |blocks: &[Block]| right_lanes(harness.problem, blocks);
    let at_stop = whole.last(Occasion::Stop).map(|moment| layout.read(moment));
    let prefixes: Vec<Vec<Block>> = (1..blocks.len()).map(|len| blocks[..len].to_vec()).collect();
    let mut recordings = harness.record_all(&prefixes)?;
    if recordings.len() < prefixes.len()
        || recordings.iter().any(|it| it.last(Occasion::End).is_none())
    {
        return Ok(Err(NoBoard::Differs));
    }
    recordings.push(whole);

    let numbered = || (1..).zip(&recordings);
    let is_failing = |(block, it): &(usize, &Recording)| {
        Verdict::of(&it.run, harness.answer(&blocks[..*block])) != Verdict::Accepted
    };
    let first_failing_block = numbered().find(is_failing).map_or(blocks.len(), |(block, _)| block);
    let first_wrong = numbered().find_map(|(block, recording)| {
        let (actual, expected) =
            (layout.read(recording.last(Occasion::End)?), right(&blocks[..block]));
        let side = Side::ALL.into_iter().find(|&side| actual[side] != expected[side])?;
        Some((block, side, actual, expected))
    });
    let mut board = Board { names: layout.names(), divergence: None, at_stop, first_failing_block };
    let Some((block, side, actual, expected)) = first_wrong else { return Ok(Ok(board)) };

    // The transposed input puts the other lane through what this one went through.
    let (prefix, other) = (&blocks[..block], side.other());
    let swapped = harness.record(&transposed(prefix))?;
    seen_wrong[other] |= actual[other] != expected[other]
        || swapped.last(Occasion::End).is_some_and(|it| layout.read(it)[other] != expected[side]);
    board.divergence = Some(Divergence {
        block,
        side,
        lanes: if seen_wrong[other] { Lanes::Both } else { Lanes::Only(side) },
        before: right(&blocks[..block - 1])[side],
        expected: expected[side],
        actual: actual[side],
        blame: blame::find(harness, layout, prefix, side, actual[side])?,
    });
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
