//! The short inputs on which a program's lanes are found, and the checks that they really are its lanes.

use std::io;

use monomino::internal::SeededRng;
use monomino::internal::reference::{DEPTH, LIGHT};
use monomino::{Block, Problem, Reference, Side};

use super::layout::{Layout, Snapshot};
use super::{Cells, NoBoard, right_lanes, singles};
use crate::judge::harness::Harness;
use crate::judge::subject::numbers;
use crate::runner::program::{Occasion, Recording};

/// The families of inputs. A program that mixes up the types is right on the first, and one that
/// mixes up `x` and `y` on the second.
const FAMILIES: [fn(&Block) -> bool; 3] = [|it| it.t() == 1, |it| it.x() == it.y(), |_| true];
/// The inputs of a family that are matched. Each cell then has a tile in some and not in others.
const MATCHED: usize = 20;
/// The further inputs of a family, which only check the match.
const HELD_OUT: usize = 6;
/// The inputs with clears and pushes, which also only check it.
const BUSY: usize = 24;
/// Twelve single tiles are the most that a lane can take without a clear or a push.
const LONGEST: usize = 12;

/// Finds the subject's lanes, and says which of them was wrong on any of the samples.
pub fn find_layout(harness: &Harness) -> io::Result<Result<(Layout, [bool; 2]), NoBoard>> {
    let inputs = inputs(harness.problem);
    let recordings = harness.record_all(&inputs)?;
    let (mut families, mut held_out) = (FAMILIES.map(|_| Vec::new()), Vec::new());
    let mut runs = Vec::new();
    for (at, (blocks, recording)) in inputs.iter().zip(&recordings).enumerate() {
        let Some(moment) = recording.last(Occasion::End) else { continue };
        let right = right_lanes(harness.problem, blocks);
        match families.get_mut(at / (MATCHED + HELD_OUT)) {
            Some(family) if at % (MATCHED + HELD_OUT) < MATCHED => {
                family.push(Snapshot { moment, right })
            }
            _ => held_out.push(runs.len()),
        }
        let is_quiet = at < FAMILIES.len() * (MATCHED + HELD_OUT);
        runs.push((
            moment,
            right,
            numbers(&recording.run.stdout).map(|[_, tiles]| tiles),
            is_quiet,
        ));
    }
    let Some(layout) = Layout::fit(&families) else { return Ok(Err(NoBoard::NotFound)) };
    if !floor_stays(harness, &layout)? {
        return Ok(Err(NoBoard::Moves));
    }
    let read = |(moment, right, printed, is_quiet)| Reading {
        seen: layout.read(moment),
        right,
        printed,
        is_quiet,
    };
    let readings: Vec<Reading> = runs.into_iter().map(read).collect();
    // The rest may be a second fault, in the count.
    let confirming = held_out.iter().filter(|&&at| readings[at].confirms()).count();
    if confirming < HELD_OUT
        || 4 * confirming < 3 * held_out.len()
        || readings.iter().any(Reading::refutes)
    {
        return Ok(Err(NoBoard::NotFound));
    }
    let seen_wrong =
        Side::ALL.map(|side| readings.iter().any(|it| it.seen[side] != it.right[side]));
    Ok(Ok((layout, seen_wrong)))
}

/// What a layout reads at the end of a run.
struct Reading {
    seen: [Cells; 2],
    right: [Cells; 2],
    /// The count of tiles that the program printed.
    printed: Option<i128>,
    /// Whether the right game had no clear and no push.
    is_quiet: bool,
}

impl Reading {
    /// Whether these are the right lanes, or else at least the ones that the program counted.
    fn confirms(&self) -> bool {
        self.seen == self.right || self.is_what_was_counted()
    }

    /// Whether these cannot be the lanes that the program plays on.
    fn refutes(&self) -> bool {
        // It counted rightly, so it must have counted something else.
        let is_stale = self.printed == Some(tiles(&self.right, 0)) && !self.is_what_was_counted();
        // No block has reached the light zone, so what lies there is another variable.
        let has_stray_light = |side: Side| {
            let (seen, right) = (self.seen[side], self.right[side]);
            self.is_quiet && seen != right && seen[LIGHT..] == right[LIGHT..]
        };
        is_stale || Side::ALL.into_iter().any(has_stray_light)
    }

    /// Some programs count the light zone, and some do not.
    fn is_what_was_counted(&self) -> bool {
        [0, LIGHT].iter().any(|&first_row| self.printed == Some(tiles(&self.seen, first_row)))
    }
}

fn tiles(lanes: &[Cells; 2], first_row: usize) -> i128 {
    lanes.iter().flat_map(|lane| lane[first_row..].as_flattened()).filter(|&&tile| tile).count()
        as i128
}

/// A ring buffer or a sliding window looks like a plain array until rows vanish, and then like a
/// wrong one. So after a push, and after a clear, a tile in an empty column must still land on
/// what we take for the floor.
fn floor_stays(harness: &Harness, layout: &Layout) -> io::Result<bool> {
    const COLUMN: u8 = 2;
    let openings: [&[u8]; 2] = [&[0, 0, 0, 0, 0], &[0, 1, 2, 3]];
    let inputs =
        openings.map(|opening| [singles(opening), singles(&[opening, &[COLUMN]].concat())]);
    let recordings = harness.record_all(inputs.as_flattened())?;
    let column = |recording: &Recording, side: Side| {
        Some(layout.read(recording.last(Occasion::End)?)[side].map(|row| row[usize::from(COLUMN)]))
    };
    let has_moved = |pair: &[Recording], side: Side| {
        let (Some(before), Some(after)) = (column(&pair[0], side), column(&pair[1], side)) else {
            return false;
        };
        // A faulty push may really have taken the tile away again, but then it is not counted.
        let [old, new] = [0, 1].map(|at| numbers(&pair[at].run.stdout).map(|[_, tiles]| tiles));
        before == [false; DEPTH]
            && !after[DEPTH - 1]
            && (after.contains(&true) || new == old.map(|old| old + 2))
    };
    Ok(!recordings
        .chunks_exact(2)
        .any(|pair| Side::ALL.into_iter().any(|side| has_moved(pair, side))))
}

/// The families one after another, and then the busy inputs. They are the same on every run.
fn inputs(problem: Problem) -> Vec<Vec<Block>> {
    let mut rng = SeededRng::new(0);
    let mut inputs = Vec::new();
    for belongs in FAMILIES {
        let blocks: Vec<Block> = Block::ALL.into_iter().filter(belongs).collect();
        let len = |at: usize| LONGEST - at % LONGEST;
        inputs.extend(
            (0..MATCHED + HELD_OUT).map(|at| quiet_input(problem, &blocks, len(at), &mut rng)),
        );
    }
    inputs.extend(
        (0..BUSY).map(|at| (0..LONGEST / 2 + at / 2).map(|_| rng.pick(&Block::ALL)).collect()),
    );
    inputs
}

/// Up to `len` of `blocks`, with no clear and no push. Most wrong programs are right on that.
fn quiet_input(problem: Problem, blocks: &[Block], len: usize, rng: &mut SeededRng) -> Vec<Block> {
    let (mut game, mut input) = (Reference::new(problem), Vec::new());
    while input.len() < len {
        let only_lands = |block: &Block| {
            let (mut next, size) = (game.clone(), if block.t() == 1 { 1 } else { 2 });
            next.play(*block) == 0 && next.answer().tiles == game.answer().tiles + 2 * size
        };
        let choices: Vec<Block> = blocks.iter().copied().filter(only_lands).collect();
        if choices.is_empty() {
            break;
        }
        input.push(rng.pick(&choices));
        game.play(input[input.len() - 1]);
    }
    input
}
