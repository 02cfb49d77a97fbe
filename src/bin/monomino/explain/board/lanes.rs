//! Chooses, among the arrays that follow a lane, those that the program really plays on.
//!
//! Programs keep copies: for a backup, for debugging, or left from an earlier attempt. The lanes are
//! the arrays whose tiles the program counts, if its count can be trusted. Otherwise they are the
//! ones that are written first, as a copy is written later.

use std::io;

use itertools::{Itertools, iproduct};
use monomino::Side;
use monomino::internal::reference::{DEPTH, LIGHT};

use super::array::{Array, FLOOR, memory};
use super::samples::{self, Sample};
use super::{Cells, NoBoard, search, singles};
use crate::judge::{Harness, numbers};
use crate::runner::program::{Occasion, Recording};

/// Green and blue, as far as they were found.
type Pair<'a> = [Option<&'a Array>; 2];
/// The samples in which the right game has no clear and no push.
type Families<'a> = &'a [&'a [Sample<'a>]];

/// Where a program keeps its lanes.
pub struct Layout {
    /// Green and blue, of which at least one was found.
    pub lanes: [Option<Array>; 2],
    /// Whether each was wrong on some sample where the other was right, and so cannot have spoilt it.
    pub was_wrong: [bool; 2],
    /// Whether they are right after any one block, and no rival differs from them on the failing input.
    pub is_undisputed: bool,
}

/// An array that follows a lane.
struct Contender {
    array: Array,
    /// How many cells it had wrong, as green and as blue.
    misfit: [usize; 2],
    /// How many changes came before it got its first tile.
    written: usize,
}

impl Contender {
    fn is_more_like(&self, side: Side) -> bool {
        self.misfit[side] < self.misfit[side.other()]
    }
}

/// Finds the subject's lanes. `failing` is the end of its failing run, if that has one.
pub fn find(harness: &Harness, failing: Option<Sample>) -> io::Result<Result<Layout, NoBoard>> {
    let inputs = samples::inputs(harness.graph().problem);
    let recordings = harness.record_all(&inputs.concat())?;
    let mut unused = recordings.iter();
    let sample = |(it, run): (&Vec<_>, _)| Sample::of(harness.graph().problem, it, run);
    let group = |group: &Vec<_>| group.iter().zip(&mut unused).filter_map(sample).collect_vec();
    let mut groups = inputs.iter().map(group).collect_vec();
    let (mut busy, has_failing) = (groups.pop().unwrap_or_default(), failing.is_some());
    busy.extend(failing);
    let quiet: Vec<&[Sample]> = groups.iter().map(Vec::as_slice).collect();
    let all: Vec<&Sample> = groups.iter().flatten().chain(&busy).collect();
    if all.len() < inputs[0].len() || quiet[0].is_empty() {
        return Ok(Err(NoBoard::NeverEnds));
    }

    let contenders = contenders(harness, &quiet, &busy)?;
    let lanes = choose(&contenders, &quiet, &all);
    log::info!("the lanes' floors are {:?}", lanes.map(|it| it.map(|it| &it.paths[FLOOR])));
    if lanes.iter().all(Option::is_none) {
        return Ok(Err(NoBoard::NotFound));
    }
    let seen =
        |side: Side, it: &Sample| lanes[side].map_or(it.right[side], |lane| lane.read(&it.memory));
    let is_wrong = |side: Side, it: &Sample| seen(side, it) != it.right[side];
    // No block has reached the light zone, so what lies there is another variable.
    let has_stray_light = |(side, it): (Side, &Sample)| {
        is_wrong(side, it) && seen(side, it)[LIGHT..] == it.right[side][LIGHT..]
    };
    let is_stale = is_stale(all.iter().map(|&it| (it, Side::ALL.map(|side| seen(side, it)))));
    if is_stale || iproduct!(Side::ALL, quiet[0]).any(has_stray_light) {
        return Ok(Err(NoBoard::Doubtful));
    }
    if has_moving_floor(harness, lanes)? {
        return Ok(Err(NoBoard::Moves));
    }
    let is_alone = |side: Side, it: &Sample| is_wrong(side, it) && !is_wrong(side.other(), it);
    let was_wrong = Side::ALL.map(|side| all.iter().any(|it| is_alone(side, it)));
    let is_like_a_lane = |other: &Contender, it: &Sample| {
        lanes.iter().flatten().any(|lane| lane.read(&it.memory) == other.array.read(&it.memory))
    };
    let last = busy.last().filter(|_| has_failing);
    // If every tile is written twice, every other row looks right, but not after an upright domino.
    let is_undisputed = !iproduct!(Side::ALL, quiet[0]).any(|(side, it)| is_wrong(side, it))
        && last.is_some_and(|it| contenders.iter().all(|other| is_like_a_lane(other, it)));
    Ok(Ok(Layout { lanes: lanes.map(|lane| lane.cloned()), was_wrong, is_undisputed }))
}

fn contenders(harness: &Harness, quiet: Families, busy: &[Sample]) -> io::Result<Vec<Contender>> {
    let contender = |array: Array| {
        let misfit = Side::ALL.map(|side| search::misfit(&array, quiet, side));
        Contender { array, misfit, written: usize::MAX / 2 }
    };
    let all = Side::ALL.into_iter().flat_map(|side| search::arrays(quiet, side)).map(contender);
    let mut apart: Vec<(usize, Contender)> = Vec::new();
    for (order, it) in all.enumerate().sorted_by_key(|(_, it)| it.misfit.into_iter().min()) {
        if !apart.iter().any(|(_, closer)| closer.array.overlaps(&it.array)) {
            apart.push((order, it));
        }
    }
    // Of several names for one list the first is kept, and the hooks make that the plainest.
    let identity = |it: &Contender| it.array.identity(&quiet[0][0].memory);
    let in_order = apart.into_iter().sorted_by_key(|it| it.0).map(|it| it.1);
    let mut found = in_order.unique_by(identity).collect_vec();
    let corners: Vec<String> = found.iter().map(|it| it.array.paths[FLOOR][0].clone()).collect();
    harness.program().watch(&corners)?;
    let recording = harness.record(&singles(&[0]))?;
    harness.program().watch(&[])?;
    let changes = recording.changes().collect_vec();
    for it in &mut found {
        // Memory that is not yet set may seem to hold a tile, so it is the last arrival that counts.
        let is_empty = |&change| !it.array.read(&memory(change))[FLOOR][0];
        let arrival = changes.iter().rposition(is_empty).map_or(0, |last| last + 1);
        it.written = if arrival < changes.len() { arrival } else { it.written };
    }
    // A drop that stops a row short looks right, until a push moves tiles into the real floor.
    for at in 0..found.len() {
        let lowered = found[at].array.lowered();
        let floor = |it: &Sample| lowered.read(&it.memory)[FLOOR];
        let is_used = |&column: &usize| busy.iter().any(|it| floor(it)[column]);
        // If the top row starts before the variable does, its cells may be the real floor's.
        let is_too_high = found[at].array.paths[0].iter().any(|path| path.contains('-'));
        let (first_row, least) = if is_too_high { (LIGHT, 1) } else { (0, 3) };
        let has_it = |it: &Contender| {
            it.array.paths[first_row..].concat().contains(&lowered.paths[FLOOR][0])
        };
        if (0..4).filter(is_used).count() >= least
            && quiet[0].iter().all(|it| !floor(it).contains(&true))
            && !found.iter().any(has_it)
        {
            found[at].array = lowered;
        }
    }
    Ok(found)
}

/// The best pair, or else the best lane alone.
fn choose<'a>(contenders: &'a [Contender], quiet: Families, all: &[&Sample]) -> Pair<'a> {
    let ranked = iproduct!(contenders, contenders).filter_map(|(green, blue)| {
        let pair = [green, blue];
        let read = |it: &Sample| pair.map(|lane| lane.array.read(&it.memory));
        let is_counted = all.iter().all(|it| is_count_of(it.printed, &read(it)));
        // Two names for one array are written at once, and a copy holds what its original does.
        let differ = quiet.iter().copied().flatten().map(read).any(|[one, other]| one != other);
        let are_two = !green.array.overlaps(&blue.array)
            && (differ || is_counted && green.written != blue.written);
        // A lane that is wrong from the start may be more like the other, but not both of them.
        let count =
            |holds: &dyn Fn(Side) -> bool| Side::ALL.into_iter().filter(|&it| holds(it)).count();
        let misplaced = count(&|side| !pair[side].is_more_like(side));
        let name = |side: Side| pair[side].array.name().unwrap_or_default().to_lowercase();
        let misnamed = count(&|side| name(side).contains(&side.other().to_string()));
        let misfit = green.misfit[Side::Green] + blue.misfit[Side::Blue];
        let rank =
            (!is_counted, misplaced, green.written + blue.written, misfit, misnamed, green.written);
        (are_two && misplaced < 2).then_some((rank, pair.map(|it| Some(&it.array))))
    });
    let alone = |side: Side| {
        let own = contenders.iter().filter(|it| it.is_more_like(side));
        let lane = &own.min_by_key(|it| it.written)?.array;
        Some(Side::ALL.map(|it| (it == side).then_some(lane)))
    };
    let pair = ranked.min_by_key(|&(rank, _)| rank).map(|(_, pair)| pair);
    pair.or(Side::ALL.into_iter().find_map(alone)).unwrap_or_default()
}

/// Whether a count is that of the tiles in some lanes. Some programs count the light zone, and some do not.
pub fn is_count_of(printed: Option<i128>, lanes: &[Cells; 2]) -> bool {
    [0, LIGHT].into_iter().any(|first_row| {
        let cells = lanes.iter().flat_map(|lane| lane[first_row..].as_flattened());
        printed == Some(cells.filter(|&&tile| tile).count() as i128)
    })
}

/// Whether the program mostly counts rightly where the arrays that were `seen` have a wrong number of tiles. Then
/// it counts something else, and they are not kept up to date.
fn is_stale<'a>(seen: impl Iterator<Item = (&'a Sample<'a>, [Cells; 2])>) -> bool {
    let (mut wrong, mut stale) = (0, 0);
    for (it, seen) in seen {
        let tiles = Some(it.right.iter().flatten().flatten().filter(|&&tile| tile).count() as i128);
        if !is_count_of(tiles, &seen) {
            (wrong, stale) = (wrong + 1, stale + usize::from(it.printed == tiles));
        }
    }
    2 * stale > wrong
}

/// A ring buffer or a sliding window looks like a plain array until rows vanish, and then like a
/// wrong one. So after a push, and after a clear, a tile in an empty column must still land where
/// it does in an empty lane. And it must stay there when another lands: if blocks never drop, but
/// are pushed down from the light zone, the array looks like a lane that is upside down.
fn has_moving_floor(harness: &Harness, lanes: Pair) -> io::Result<bool> {
    const COLUMN: u8 = 2;
    let openings: [&[u8]; 3] = [&[], &[0, 0, 0, 0, 0], &[0, 1, 2, 3]];
    let inputs =
        openings.map(|opening| [singles(opening), singles(&[opening, &[COLUMN]].concat())]);
    let beside = [singles(&[0]), singles(&[COLUMN, 0])];
    let recordings = harness.record_all(&[&inputs.as_flattened()[1..], &beside].concat())?;
    let Some((alone, pairs)) = recordings.split_first() else { return Ok(false) };
    let column = |recording: &Recording, lane: &Array| {
        Some(lane.read(&memory(recording.last(Occasion::End)?)).map(|row| row[usize::from(COLUMN)]))
    };
    let has_moved = |pair: &[Recording], lane: &Array| {
        let (usual, before, after) =
            (column(alone, lane)?, column(&pair[0], lane)?, column(&pair[1], lane)?);
        // A faulty push may really have taken the tile away again, but then it is not counted.
        let [old, new] = [0, 1].map(|at| numbers(&pair[at].run.stdout).map(|[_, tiles]| tiles));
        let is_there = after.contains(&true) || new == old.map(|old| old + 2);
        Some(usual[FLOOR] && before == [false; DEPTH] && !after[FLOOR] && is_there)
    };
    let mut cases = iproduct!(pairs.chunks_exact(2), lanes.into_iter().flatten());
    Ok(cases.any(|(pair, lane)| has_moved(pair, lane) == Some(true)))
}
