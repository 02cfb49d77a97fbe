//! Chooses, among the arrays that follow a lane, the two that the program really plays on.
//!
//! Programs keep copies: for a backup, for debugging, or left from an earlier attempt. Take one
//! with these three, which counts the tiles in `g` and `b`:
//!
//! | Array | Wrong cells as green | As blue | Gets its first tile |
//! | --- | --: | --: | --- |
//! | `g` | 0 | 310 | First |
//! | `backup` | 0 | 310 | Second |
//! | `b` | 310 | 0 | Third |
//!
//! `g` and `backup` always hold the same, so they are no pair. `b` as green with `g` as blue has
//! both in the wrong place. That leaves `g` or `backup`, with `b`. The count that the program prints
//! fits both, so the [`Rank`] goes to the one that is written first, as a copy is written later.

use monomino::Side;
use monomino::internal::reference::LIGHT;

use super::array::Array;
use super::contenders::Contender;
use super::samples::{Sample, Samples};
use super::{Cells, tiles};

/// Green and blue, as far as they were found.
pub type Pair<'a> = [Option<&'a Array>; 2];

/// How good a pair is. The least is the best, and each field only breaks ties in those above it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The count that the program prints is not always that of their tiles. If its count can be
    /// trusted, nothing tells more surely which arrays are in play.
    is_uncounted: bool,
    /// How many of the two are more like the other lane.
    misplaced: usize,
    /// How late they get their first tiles.
    written: usize,
    /// How many cells they have wrong.
    misfit: usize,
    /// How many are called after the other lane. Arrays that always hold the same, as when blue is
    /// passed green's column, can be told apart by nothing else.
    misnamed: usize,
    /// How late green gets its first tile. Most programs play it first.
    green_written: usize,
}

/// The best pair, or else the best lane alone.
pub fn choose<'a>(contenders: &'a [Contender], samples: &Samples) -> Pair<'a> {
    let mut best: Option<(Rank, Pair)> = None;
    for green in contenders {
        for blue in contenders {
            if let Some(rank) = rank([green, blue], samples)
                && best.as_ref().is_none_or(|(best_rank, _)| rank < *best_rank)
            {
                best = Some((rank, [Some(&green.array), Some(&blue.array)]));
            }
        }
    }
    if let Some((_, pair)) = best {
        return pair;
    }
    match first_written(contenders, Side::Green) {
        Some(green) => [Some(green), None],
        None => [None, first_written(contenders, Side::Blue)],
    }
}

fn first_written(contenders: &[Contender], side: Side) -> Option<&Array> {
    let alike = contenders.iter().filter(|contender| contender.is_more_like(side));
    alike.min_by_key(|contender| contender.written).map(|contender| &contender.array)
}

/// The rank of two arrays as green and blue, unless they cannot be that.
fn rank(pair: [&Contender; 2], samples: &Samples) -> Option<Rank> {
    let [green, blue] = pair;
    if green.array.overlaps(&blue.array) {
        return None;
    }
    let read = |sample: &Sample| pair.map(|lane| lane.array.read(&sample.memory));
    let is_counted = samples.all().all(|sample| is_count_of(sample.printed, &read(sample)));
    let ever_differ = samples.quiet.iter().flatten().map(read).any(|[one, other]| one != other);
    // Arrays that never differ are a lane and its copy, or two names for one. But they are two
    // lanes if both are counted, and they are written at different times.
    let are_told_apart = ever_differ || is_counted && green.written != blue.written;
    if !are_told_apart {
        return None;
    }
    let mut misplaced = 0;
    let mut misnamed = 0;
    for side in Side::ALL {
        let name = pair[side].array.name().unwrap_or_default().to_lowercase();
        misplaced += usize::from(!pair[side].is_more_like(side));
        misnamed += usize::from(name.contains(&side.other().to_string()));
    }
    // A lane that is wrong from the start may be more like the other, but not both of them.
    (misplaced < 2).then_some(Rank {
        is_uncounted: !is_counted,
        misplaced,
        written: green.written + blue.written,
        misfit: green.misfit[Side::Green] + blue.misfit[Side::Blue],
        misnamed,
        green_written: green.written,
    })
}

/// Whether a count is that of the tiles in some lanes. Some programs count the light zone, and
/// some do not.
pub fn is_count_of(printed: Option<i128>, [green, blue]: &[Cells; 2]) -> bool {
    let count_from = |row: usize| (tiles(&green[row..]) + tiles(&blue[row..])) as i128;
    printed == Some(count_from(0)) || printed == Some(count_from(LIGHT))
}
