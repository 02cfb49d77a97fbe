//! Finds a lane in a program's memory.
//!
//! A cell's place is a path whose value is other than *empty* just when the right board has a tile
//! there. Three such paths fix a whole lane, however it is turned, mirrored or walled:
//!
//! ```text
//! the floor's first cell   blue[3][9]
//! the cell beside it       blue[2][9]   so a column further is [-1][0]
//! the cell above it        blue[3][8]   so a row higher is     [0][-1]
//! ```
//!
//! The lane is a candidate if all 16 cells outside the light zone are then where they should be.
//! They are matched by correlation and not by equality, as the program is known to be wrong.

use std::collections::HashMap;
use std::{array, iter};

use monomino::Side;
use monomino::internal::reference::{Cell, DEPTH, LIGHT, WIDTH};

use super::Cells;
use crate::runner::program::Moment;

/// The least correlation between a path and its cell. Over a family of 20 runs chance reaches it
/// once in 70 tries, and so never for 16 cells together.
const MIN_CORRELATION: f64 = 0.5;
/// The most paths that are tried for each of the three cells. A cell has a few at most.
const MAX_ANCHORS: usize = 24;
/// The lowest row of a lane.
const FLOOR: usize = DEPTH - 1;

/// The program's memory at the end of an input, and the lanes that it should then hold.
pub struct Snapshot<'a> {
    /// The memory.
    pub moment: &'a Moment,
    /// The right lanes.
    pub right: [Cells; 2],
}

/// Where a program keeps its lanes.
pub struct Layout([LaneLayout; 2]);

/// Where it keeps one.
struct LaneLayout {
    paths: [[String; WIDTH]; DEPTH],
    /// What an empty cell holds.
    empty: i64,
}

impl Layout {
    /// The layout that best fits some families of at most 64 snapshots each. A faulty lane may
    /// follow the right one in one family alone, such as that with no dominoes.
    pub fn fit(families: &[Vec<Snapshot>]) -> Option<Self> {
        let (table, snapshots) = (Table::new(families), || families.iter().flatten());
        let memories: Vec<Memory> = snapshots().map(|it| memory(it.moment)).collect();
        let [green, blue] = Side::ALL.map(|side| {
            let fit = |lane: &LaneLayout| {
                let pairs = iter::zip(&memories, snapshots());
                let wrong_cells =
                    pairs.map(|(memory, it)| differences(&lane.read(memory), &it.right[side]));
                wrong_cells
                    .fold((0, 0), |(boards, cells), wrong| (boards + wrong.min(1), cells + wrong))
            };
            // Of several names for one array this takes the first, which the hooks make the plainest.
            table.candidates(side).into_iter().min_by_key(fit)
        });
        let layout = Self([green?, blue?]);
        let are_two = memories.iter().any(|it| layout.0[0].read(it) != layout.0[1].read(it));
        are_two.then_some(layout)
    }

    /// Both lanes at some moment.
    pub fn read(&self, moment: &Moment) -> [Cells; 2] {
        let memory = memory(moment);
        self.0.each_ref().map(|lane| lane.read(&memory))
    }

    /// The paths of all the cells.
    pub fn paths(&self) -> Vec<String> {
        self.0.iter().flat_map(|lane| lane.paths.as_flattened()).cloned().collect()
    }

    /// What the source calls each lane: as much of its paths as all its cells share.
    pub fn names(&self) -> [Option<String>; 2] {
        self.0.each_ref().map(|LaneLayout { paths, .. }| {
            let (first, last) = (&paths[LIGHT][0], &paths[FLOOR][WIDTH - 1]);
            let differs_at = iter::zip(first.bytes(), last.bytes()).position(|(a, b)| a != b)?;
            let end = first.find('{').or_else(|| first.get(..differs_at)?.rfind('['))?;
            let name = first[..end].rsplit(':').next()?;
            (!name.is_empty()).then(|| name.into())
        })
    }
}

/// Each path that does not hold 0.
type Memory<'a> = HashMap<&'a str, i64>;

fn memory(moment: &Moment) -> Memory<'_> {
    moment.memory.iter().map(|(path, value)| (&**path, *value)).collect()
}

impl LaneLayout {
    fn read(&self, memory: &Memory) -> Cells {
        let has_tile = |path: &String| *memory.get(&**path).unwrap_or(&0) != self.empty;
        self.paths.each_ref().map(|row| row.each_ref().map(has_tile))
    }
}

fn differences(one: &Cells, other: &Cells) -> usize {
    iter::zip(one.as_flattened(), other.as_flattened()).filter(|(one, other)| one != other).count()
}

/// A path with its indices taken out: `a[1].b[2]` is `a[].b[]` at 1 and 2.
#[derive(PartialEq, Eq, Clone)]
struct Location {
    pattern: String,
    indices: Vec<i64>,
}

impl Location {
    fn of(path: &str) -> Self {
        let (mut pattern, mut indices) = (String::new(), Vec::new());
        for piece in path.split_inclusive(['[', '{']) {
            let end = piece.find([']', '}']).unwrap_or(0);
            match piece[..end].parse() {
                Ok(index) => {
                    indices.push(index);
                    pattern += &format!("\0{}", &piece[end..]);
                }
                Err(_) => pattern += piece,
            }
        }
        Self { pattern, indices }
    }

    /// The path of a cell, if this is the floor's first, and those are beside it and above it.
    fn extended(&self, beside: &Self, above: &Self, (row, column): Cell) -> String {
        let index = |(at, origin): (usize, &i64)| {
            let step = |to: &Self| i128::from(to.indices[at]) - i128::from(*origin);
            i128::from(*origin)
                + column as i128 * step(beside)
                + (FLOOR - row) as i128 * step(above)
        };
        let indices = self.indices.iter().enumerate().map(|it| index(it).to_string());
        iter::zip(self.pattern.split('\0'), indices.chain([String::new()]))
            .map(|(text, index)| format!("{text}{index}"))
            .collect()
    }
}

/// A set of the runs of one family, with a bit for each.
type Runs = u64;

/// What each path held in each run.
struct Table<'a> {
    families: &'a [Vec<Snapshot<'a>>],
    /// In the order in which the hook gave them.
    paths: Vec<&'a str>,
    /// For each path and each family, the runs in which it held something, and what.
    values: HashMap<&'a str, Vec<Vec<(usize, i64)>>>,
}

impl<'a> Table<'a> {
    fn new(families: &'a [Vec<Snapshot<'a>>]) -> Self {
        let (mut paths, mut values) = (Vec::new(), HashMap::new());
        for (family, snapshots) in families.iter().enumerate() {
            for (run, snapshot) in snapshots.iter().enumerate() {
                for (path, value) in &snapshot.moment.memory {
                    let by_family = values.entry(&**path).or_insert_with(|| {
                        paths.push(&**path);
                        vec![Vec::new(); families.len()]
                    });
                    by_family[family].push((run, *value));
                }
            }
        }
        Self { families, paths, values }
    }

    /// The lanes in which every cell outside the light zone follows the right board's.
    fn candidates(&self, side: Side) -> Vec<LaneLayout> {
        let mut found = Vec::new();
        // The top row is mostly empty, so its commonest value is the one for an empty cell.
        let mut empties: Vec<i64> = self.followers(side, (LIGHT, 0), None).map(|it| it.1).collect();
        empties.sort();
        empties.dedup();
        for empty in empties {
            let [origins, besides, aboves] = [(FLOOR, 0), (FLOOR, 1), (FLOOR - 1, 0)].map(|cell| {
                let mut best: Vec<_> =
                    self.followers(side, cell, Some(empty)).enumerate().collect();
                best.sort_by(|(_, one), (_, other)| other.2.total_cmp(&one.2));
                best.truncate(MAX_ANCHORS);
                best.sort_by_key(|&(order, _)| order);
                best.into_iter().map(|(_, (path, ..))| Location::of(path)).collect::<Vec<_>>()
            });
            for origin in &origins {
                let is_akin =
                    |other: &&Location| other.pattern == origin.pattern && *other != origin;
                for beside in besides.iter().filter(is_akin) {
                    for above in aboves.iter().filter(is_akin) {
                        let path = |cell: Cell| origin.extended(beside, above, cell);
                        let follows = |cell| {
                            self.correlation(&path(cell), empty, side, cell) >= MIN_CORRELATION
                        };
                        if (LIGHT..DEPTH).all(|row| (0..WIDTH).all(|column| follows((row, column))))
                        {
                            let paths =
                                array::from_fn(|row| array::from_fn(|column| path((row, column))));
                            found.push(LaneLayout { paths, empty });
                        }
                    }
                }
            }
        }
        found
    }

    /// The paths that follow a cell, each with its value for empty and its correlation. If `empty`
    /// is not given, it is taken to be each path's commonest value.
    fn followers(
        &self,
        side: Side,
        cell: Cell,
        empty: Option<i64>,
    ) -> impl Iterator<Item = (&'a str, i64, f64)> {
        self.paths.iter().filter_map(move |&path| {
            let empty = empty.unwrap_or_else(|| self.commonest(path));
            let correlation = self.correlation(path, empty, side, cell);
            (correlation >= MIN_CORRELATION).then_some((path, empty, correlation))
        })
    }

    fn commonest(&self, path: &str) -> i64 {
        let mut values: Vec<i64> =
            self.values[path].iter().flatten().map(|&(_, value)| value).collect();
        values.resize(self.families.iter().map(Vec::len).sum(), 0);
        values.sort();
        values.chunk_by(i64::eq).max_by_key(|alike| alike.len()).map_or(0, |alike| alike[0])
    }

    /// How closely a path's being other than `empty` follows a cell's having a tile, from -1 to 1,
    /// in the family where that is closest.
    fn correlation(&self, path: &str, empty: i64, side: Side, (row, column): Cell) -> f64 {
        let Some(by_family) = self.values.get(path) else { return 0.0 };
        let in_family = |(snapshots, values): (&Vec<Snapshot>, &Vec<(usize, i64)>)| {
            let tiles = snapshots.iter().enumerate().filter(|(_, it)| it.right[side][row][column]);
            let tiles = set(tiles.map(|(run, _)| run));
            let filled = match empty {
                0 => set(values.iter().map(|&(run, _)| run)),
                _ => {
                    set(0..snapshots.len())
                        & !set(values.iter().filter(|it| it.1 == empty).map(|it| it.0))
                }
            };
            phi(filled, tiles, snapshots.len())
        };
        iter::zip(self.families, by_family).map(in_family).fold(0.0, f64::max)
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
