//! Where a program keeps its lanes, and the doubts that would keep us from believing it.

use std::io;

use monomino::internal::reference::{DEPTH, LIGHT};
use monomino::{Block, Side};

use super::array::{Array, FLOOR, memory};
use super::contenders::{self, Contender};
use super::lanes::{self, Pair, is_count_of};
use super::samples::{self, Sample, Samples};
use super::{Cells, Ending, NoBoard, singles, tiles};
use crate::explain::neighbours::transposed;
use crate::judge::{Harness, numbers};
use crate::runner::program::{Occasion, Recording};

/// Where a program keeps its lanes.
#[derive(Clone, Debug)]
pub struct Layout {
    /// Green and blue, of which at least one was found.
    pub lanes: [Option<Array>; 2],
    /// Whether each was wrong on some sample where the other was right, and so cannot have spoilt it.
    pub was_wrong: [bool; 2],
    /// Whether they are right on the simplest inputs, and no rival differs from them on the failing input.
    pub is_undisputed: bool,
}

impl Layout {
    /// What the program has at the end of a run, if it got there.
    pub fn ending(&self, recording: &Recording) -> Option<Ending> {
        let memory = memory(recording.last(Occasion::End)?);
        let lanes = self.lanes.each_ref().map(|lane| Some(lane.as_ref()?.read(&memory)));
        Some(Ending { lanes, score: numbers(&recording.run.stdout).map(|[score, _]| score) })
    }
}

/// Finds the subject's lanes. `whole` is its run on the failing `blocks`.
pub fn find(
    harness: &Harness,
    blocks: &[Block],
    whole: &Recording,
) -> io::Result<Result<Layout, NoBoard>> {
    let problem = harness.graph().problem;
    let failing = Sample::of(problem, blocks, whole);
    let mut inputs = samples::inputs(problem);
    // Only a wrong lane can be told from a right copy, and the failing input may spoil just one.
    if let (Some(busy), Some(_)) = (inputs.last_mut(), &failing) {
        busy.push(transposed(blocks));
    }
    let recordings = harness.record_all(&inputs.concat())?;
    let mut samples = Samples::new(problem, &inputs, &recordings);
    let has_failing = failing.is_some();
    samples.busy.extend(failing);
    if samples.all().count() < samples::FAMILY || samples.single_blocks().is_empty() {
        return Ok(Err(NoBoard::NeverEnds));
    }

    let contenders = contenders::find(harness, &samples)?;
    let pair = lanes::choose(&contenders, &samples);
    log::info!("the lanes' floors are {:?}", pair.map(|lane| Some(&lane?.paths[FLOOR])));
    if pair.iter().all(Option::is_none) {
        return Ok(Err(NoBoard::NotFound));
    }
    if is_stale(pair, &samples) || has_stray_light_zone(pair, &samples) {
        return Ok(Err(NoBoard::Doubtful));
    }
    if has_moving_floor(harness, pair)? {
        return Ok(Err(NoBoard::Moves));
    }

    let is_wrong = |side: Side, sample: &Sample| seen(pair, sample)[side] != sample.right[side];
    let was_wrong = Side::ALL.map(|side| {
        samples.all().any(|sample| is_wrong(side, sample) && !is_wrong(side.other(), sample))
    });
    // If a block is played twice, every other row of the array looks right after one block. So the
    // lanes must also be mostly right on some family of longer inputs.
    let is_right = |sample: &&Sample| seen(pair, sample) == sample.right;
    let is_mostly_right =
        |family: &Vec<Sample>| 2 * family.iter().filter(is_right).count() > family.len();
    let starts_right = samples.single_blocks().iter().all(|one| is_right(&one))
        && samples.quiet[1..].iter().any(is_mostly_right);
    let failing = samples.busy.last().filter(|_| has_failing);
    let is_undisputed =
        starts_right && failing.is_some_and(|end| !has_rival(pair, &contenders, end));
    Ok(Ok(Layout { lanes: pair.map(Option::<&Array>::cloned), was_wrong, is_undisputed }))
}

/// The lanes in a sample. One that was not found is taken to be right.
fn seen(pair: Pair, sample: &Sample) -> [Cells; 2] {
    Side::ALL.map(|side| pair[side].map_or(sample.right[side], |lane| lane.read(&sample.memory)))
}

/// Whether any contender holds something that neither lane does.
fn has_rival(pair: Pair, contenders: &[Contender], sample: &Sample) -> bool {
    let lanes: Vec<Cells> = pair.iter().flatten().map(|lane| lane.read(&sample.memory)).collect();
    contenders.iter().any(|other| !lanes.contains(&other.array.read(&sample.memory)))
}

/// Whether the program mostly counts rightly where the arrays have a wrong number of tiles. Then
/// it counts something else, and they are not kept up to date.
fn is_stale(pair: Pair, samples: &Samples) -> bool {
    let mut wrong = 0;
    let mut counted_rightly = 0;
    for sample in samples.all() {
        let right_count = Some(tiles(sample.right.as_flattened()) as i128);
        if !is_count_of(right_count, &seen(pair, sample)) {
            wrong += 1;
            counted_rightly += usize::from(sample.printed == right_count);
        }
    }
    2 * counted_rightly > wrong
}

/// Whether a lane is right after one block, except for its light zone. No block has reached that, so
/// what lies there is another variable.
fn has_stray_light_zone(pair: Pair, samples: &Samples) -> bool {
    samples.single_blocks().iter().any(|sample| {
        let mut lanes = seen(pair, sample).into_iter().zip(sample.right);
        lanes.any(|(seen, right)| seen != right && seen[LIGHT..] == right[LIGHT..])
    })
}

/// A ring buffer or a sliding window looks like a plain array until rows vanish, and then like a
/// wrong one. So after a push, and after a clear, a tile in an empty column must still land where
/// it does in an empty lane. And it must stay there when another lands: if blocks never drop, but
/// are pushed down from the light zone, the array looks like a lane that is upside down.
fn has_moving_floor(harness: &Harness, pair: Pair) -> io::Result<bool> {
    const COLUMN: u8 = 2;
    // Singles, by their columns. Each pair is an input without the tile, and one with it.
    const PAIRS: [[&[u8]; 2]; 3] = [
        [&[0, 0, 0, 0, 0], &[0, 0, 0, 0, 0, COLUMN]],
        [&[0, 1, 2, 3], &[0, 1, 2, 3, COLUMN]],
        [&[0], &[COLUMN, 0]],
    ];
    let mut inputs = vec![singles(&[COLUMN])];
    inputs.extend(PAIRS.as_flattened().iter().map(|columns| singles(columns)));
    let recordings = harness.record_all(&inputs)?;
    let Some((alone, pairs)) = recordings.split_first() else { return Ok(false) };

    let count = |recording: &Recording| numbers(&recording.run.stdout).map(|[_, tiles]| tiles);
    for lane in pair.into_iter().flatten() {
        let column = |recording: &Recording| {
            let cells = lane.read(&memory(recording.last(Occasion::End)?));
            Some(cells.map(|row| row[usize::from(COLUMN)]))
        };
        if !column(alone).is_some_and(|usual| usual[FLOOR]) {
            continue;
        }
        for [without, with] in pairs.as_chunks().0 {
            let (Some(before), Some(after)) = (column(without), column(with)) else { continue };
            // A faulty push may really have taken the tile away again, but then it is not counted.
            let is_counted = count(with) == count(without).map(|tiles| tiles + 2);
            let is_elsewhere = !after[FLOOR] && (after.contains(&true) || is_counted);
            if before == [false; DEPTH] && is_elsewhere {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
