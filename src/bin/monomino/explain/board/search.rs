//! Finds every array in a program's memory that follows a lane.
//!
//! A cell's place is a path whose value is other than *empty* just when the right board has a tile
//! there. Paths are matched by correlation and not by equality, as the program is known to be
//! wrong, and in each family of inputs apart, as it may be right in only one. Only the two lowest
//! rows must match, so even inputs of one block can find a lane.

use std::collections::HashMap;
use std::iter;

use itertools::{Itertools, iproduct};
use monomino::Side;
use monomino::internal::reference::{Cell, LIGHT, WIDTH};

use super::array::{Anchors, Array, FLOOR, Indexed};
use super::samples::Sample;
use super::tiles;

/// The least correlation between a path and its cell. Over a family of 12 runs chance reaches it
/// once in 20 tries, and so hardly ever for eight cells in a lattice.
const MIN_CORRELATION: f64 = 0.5;
/// The most paths that are tried for each of the three anchors. A cell has a few at most.
const MAX_ANCHORS: usize = 24;

/// The arrays that follow one lane, in the hook's order. Several may be names for one.
pub fn arrays(families: &[Vec<Sample>], side: Side) -> Vec<Array> {
    let mut found = Table::new(families, side).lattices();
    found.retain(|array| families.iter().any(|family| is_mostly_right(array, family, side)));
    found
}

/// How many cells of an array differ from those of a lane, over all the samples.
pub fn misfit(array: &Array, families: &[Vec<Sample>], side: Side) -> usize {
    let mut wrong = 0;
    for sample in families.iter().flatten() {
        let seen = array.read(&sample.memory);
        let cells = iter::zip(seen.as_flattened(), sample.right[side].as_flattened());
        wrong += cells.filter(|(seen, right)| seen != right).count();
    }
    wrong
}

/// Whether an array is the lane in half of a family, some of that with tiles off the floor. A lane
/// with too few or too many tiles counts too, if the program's own count is off by just those, in one
/// lane or both.
fn is_mostly_right(array: &Array, family: &[Sample], side: Side) -> bool {
    let mut right = 0;
    let mut stacked = 0;
    for sample in family {
        let (seen, due) = (array.read(&sample.memory), sample.right[side]);
        let (seen_tiles, due_tiles) = (tiles(&seen) as i128, tiles(&due) as i128);
        let own_counts = [Some(2 * seen_tiles), Some(seen_tiles + due_tiles)];
        let is_counted = seen_tiles != due_tiles && own_counts.contains(&sample.printed);
        if is_counted || seen[LIGHT..] == due[LIGHT..] {
            right += 1;
            stacked += usize::from(due[FLOOR - 1].contains(&true));
        }
    }
    2 * right >= family.len() && stacked >= 2
}

/// A set of the runs of one family, with a bit for each.
type Runs = u64;

/// What each path held in each run.
struct Table<'a> {
    families: &'a [Vec<Sample<'a>>],
    side: Side,
    /// In the order in which the hook gave them.
    paths: Vec<&'a str>,
    /// For each path and each family, the runs in which it held something, and what.
    values: HashMap<&'a str, Vec<Vec<(usize, i64)>>>,
}

impl<'a> Table<'a> {
    fn new(families: &'a [Vec<Sample<'a>>], side: Side) -> Self {
        let mut paths = Vec::new();
        let mut values = HashMap::new();
        for (family, samples) in families.iter().enumerate() {
            for (run, sample) in samples.iter().enumerate() {
                for (path, value) in &sample.moment.memory {
                    let by_family = values.entry(&**path).or_insert_with(|| {
                        paths.push(&**path);
                        vec![Vec::new(); families.len()]
                    });
                    by_family[family].push((run, *value));
                }
            }
        }
        Self { families, side, paths, values }
    }

    /// The arrays in which every cell of the two lowest rows follows the right board's.
    fn lattices(&self) -> Vec<Array> {
        let mut found = Vec::new();
        let corner = (FLOOR, 0);
        let commonest = self.paths.iter().map(|&path| (path, self.commonest(path)));
        let empties = commonest.filter(|&(path, empty)| self.fit(path, empty, corner).is_some());
        for empty in empties.map(|(_, empty)| empty).sorted().dedup() {
            let [origins, besides, aboves] =
                [corner, (FLOOR, 1), (FLOOR - 1, 0)].map(|cell| self.followers(cell, empty));
            for (origin, beside, above) in iproduct!(&origins, &besides, &aboves) {
                let is_akin = |other: &Indexed| other.pattern == origin.pattern && other != origin;
                let anchors = Anchors([origin, beside, above].map(Clone::clone));
                let mut low = iproduct!((0..WIDTH).rev(), [FLOOR, FLOOR - 1]).map(|(y, x)| (x, y));
                if is_akin(beside)
                    && is_akin(above)
                    && low.all(|cell| self.fit(&anchors.path(cell), empty, cell).is_some())
                {
                    found.push(Array::new(anchors, empty));
                }
            }
        }
        found
    }

    /// The paths that follow a cell most closely, in the hook's order.
    fn followers(&self, cell: Cell, empty: i64) -> Vec<Indexed> {
        let close = self.paths.iter().enumerate();
        let close = close.filter_map(|(order, path)| Some((order, self.fit(path, empty, cell)?)));
        let best = close.sorted_by(|a, b| b.1.total_cmp(&a.1)).take(MAX_ANCHORS);
        best.map(|(order, _)| order).sorted().map(|order| Indexed::of(self.paths[order])).collect()
    }

    /// A path's commonest value in the first family. Those inputs leave most cells empty.
    fn commonest(&self, path: &str) -> i64 {
        let mut values: Vec<i64> = self.values[path][0].iter().map(|&(_, value)| value).collect();
        values.resize(self.families[0].len(), 0);
        values.sort();
        values.chunk_by(i64::eq).max_by_key(|alike| alike.len()).map_or(0, |alike| alike[0])
    }

    /// How closely a path's being other than `empty` follows a cell's having a tile, summed over the
    /// families, if it follows it in any. Where `x` equals `y`, the other lane follows it too.
    fn fit(&self, path: &str, empty: i64, (row, column): Cell) -> Option<f64> {
        let in_family = |(samples, values): (&Vec<Sample>, &Vec<(usize, i64)>)| {
            let tiles =
                set(samples.iter().positions(|sample| sample.right[self.side][row][column]));
            // A path that is not listed holds 0.
            let listed = |is_empty| {
                let alike = values.iter().filter(|&&(_, value)| (value == empty) == is_empty);
                set(alike.map(|&(run, _)| run))
            };
            let filled =
                if empty == 0 { listed(false) } else { set(0..samples.len()) & !listed(true) };
            phi(filled, tiles, samples.len())
        };
        let correlations = iter::zip(self.families, self.values.get(path)?).map(in_family);
        correlations.clone().any(|phi| phi >= MIN_CORRELATION).then(|| correlations.sum())
    }
}

fn set(runs: impl Iterator<Item = usize>) -> Runs {
    runs.fold(0, |set, run| set | 1 << run)
}

/// The phi coefficient: the correlation of being in one set with being in the other.
fn phi(one: Runs, other: Runs, runs: usize) -> f64 {
    let [one, other, both] = [one, other, one & other].map(|set| f64::from(set.count_ones()));
    let runs = runs as f64;
    let spread = one * (runs - one) * other * (runs - other);
    if spread > 0.0 { (runs * both - one * other) / libm::sqrt(spread) } else { 0.0 }
}
