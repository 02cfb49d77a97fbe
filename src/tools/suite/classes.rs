//! Sorts the transitions into classes, by what a program has to get right in each.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use crate::engine::automaton::StateGraph;
use crate::engine::lane::Lane;
use crate::engine::reference::{DEPTH, EMPTY, Grid, Id, Piece, WIDTH};
use crate::model::{Block, Move, Problem, Side};

/// Numbered classes of transitions.
pub struct Partition {
    /// How many classes there are.
    pub count: usize,
    /// The classes of each transition, by its index.
    pub of: Vec<Vec<usize>>,
}

impl Partition {
    /// A class for each distinct key, given the key of each transition.
    fn by_key<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Self {
        let mut numbers = HashMap::new();
        let number = |key| {
            let next = numbers.len();
            vec![*numbers.entry(key).or_insert(next)]
        };
        Self { of: keys.map(number).collect(), count: numbers.len() }
    }
}

/// The transitions, sorted ever more finely.
pub struct Classes {
    /// Coarsely: a class for each trait, of which a transition has several.
    pub traits: Partition,
    /// Finely: a class for each set of traits.
    pub kinds: Partition,
    /// As `kinds`, but each that clears more than one row is in a class of its own. Such moves
    /// are few, and the most can go wrong in them.
    pub details: Partition,
    /// Each in a class of its own.
    pub transitions: Partition,
}

/// Something that happens in a move. Rounds are those of clearing, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Condition {
    /// Which rows were full in each round, as masks, and how many were then pushed.
    Outcome { rounds: [u8; 3], pushed: usize },
    /// A move scored and pushed this much.
    Effect { mv: usize, points: usize, pushed: usize },
    /// A move landed in this row.
    Landing { mv: usize, row: usize },
    /// A block of this shape cleared these rows, under a stack this high.
    Clear { shape: u8, rows: u8, top: usize },
    /// Of this many rows cleared at once, this one had a tile over a hole in this column.
    OverHole { rows: usize, nth: usize, is_flat: bool, column: usize },
    /// A flat domino was left hanging by one half, by its landing or by a clear.
    Hang { by_clear: bool, column: usize, by_left: bool },
    /// A block in this column fell this far, and so filled a row or not.
    Fall { is_flat: bool, column: usize, rows: usize, fills: bool },
    /// A block fell this far from this row, in the first round or in a later one.
    FallFrom { is_flat: bool, row: usize, rows: usize, is_late: bool },
    /// A block landed above a covered hole that it would have fitted.
    Overhang { shape: u8, column: usize },
}

impl Classes {
    /// Plays every transition on the reference, to see what happens in it.
    pub fn new(graph: &StateGraph) -> Self {
        let mut pieces = [Piece::new(Block::ALL[0], Side::Green, Id::MAX); Move::ALL.len()];
        for block in Block::ALL {
            pieces[block.moves()[Side::Green].index()] = Piece::new(block, Side::Green, Id::MAX);
        }
        let mut kinds: HashMap<Vec<Condition>, usize> = HashMap::new();
        let mut kind_of = Vec::new();
        for &lane in graph.lanes() {
            let grid = grid_of(lane);
            for mv in Move::ALL {
                let next = kinds.len();
                kind_of.push(
                    *kinds
                        .entry(traits(graph.problem, grid, mv, pieces[mv.index()]))
                        .or_insert(next),
                );
            }
        }

        let mut numbers: BTreeMap<Condition, usize> =
            kinds.keys().flatten().map(|&found| (found, 0)).collect();
        numbers.values_mut().enumerate().for_each(|(at, number)| *number = at);
        let mut traits_of_kind = vec![Vec::new(); kinds.len()];
        for (traits, &kind) in &kinds {
            traits_of_kind[kind] = traits.iter().map(|found| numbers[found]).collect();
        }
        Self {
            traits: Partition {
                count: numbers.len(),
                of: kind_of.iter().map(|&kind| traits_of_kind[kind].clone()).collect(),
            },
            kinds: Partition::by_key(kind_of.iter()),
            details: Partition::by_key(graph.transitions().map(|at| match graph.points(at) {
                0 | 1 => (kind_of[at.index()], None),
                _ => (kind_of[at.index()], Some(at.index())),
            })),
            transitions: Partition::by_key(0..kind_of.len()),
        }
    }
}

/// A grid with the lane's tiles, in which only linked tiles share an id.
fn grid_of(lane: Lane) -> Grid {
    let mut grid = Grid::default();
    for bit in (0..16).filter(|bit| lane.cells() >> bit & 1 == 1) {
        let is_right_half = lane.links() << 1 >> bit & 1 == 1;
        grid.0[DEPTH - 1 - bit / WIDTH][bit % WIDTH] = (bit + usize::from(!is_right_half)) as Id;
    }
    grid
}

fn traits(problem: Problem, mut grid: Grid, mv: Move, piece: Piece) -> Vec<Condition> {
    let (shape, column, row) = (mv.shape() as u8, mv.column().into(), grid.landing_row(piece));
    let mut traits = vec![Condition::Landing { mv: mv.index(), row }];
    if (row + 1..DEPTH).any(|lower| grid.fits(piece, lower)) {
        traits.push(Condition::Overhang { shape, column });
    }
    grid.place(piece, row);
    traits.extend(hang(&grid, row, column, false));

    let (mut rounds, mut points) = ([0; 3], 0);
    for (round, mask) in rounds.iter_mut().enumerate() {
        let full = grid.full_rows();
        if full.is_empty() {
            break;
        }
        *mask = full.iter().map(|row| 1 << row).sum();
        points += full.len();
        if round == 0 {
            traits.push(Condition::Clear {
                shape,
                rows: *mask,
                top: grid.tiles().next().map_or(0, |((row, _), _)| row),
            });
        }
        over_holes(&grid, &full, &mut traits);
        grid.erase(&full);
        let before = grid;
        grid.fall(problem, &full);
        falls(&before, &grid, round, &mut traits);
    }
    let pushed = grid.light_rows_in_use();
    traits.extend([
        Condition::Outcome { rounds, pushed },
        Condition::Effect { mv: mv.index(), points, pushed },
    ]);
    traits.sort_unstable();
    traits.dedup();
    traits
}

fn over_holes(grid: &Grid, full: &[usize], traits: &mut Vec<Condition>) {
    let Some(below) = full.last().and_then(|lowest| grid.0.get(lowest + 1)) else { return };
    for (nth, ids) in full.iter().map(|&row| grid.0[row]).enumerate() {
        for column in (0..WIDTH).filter(|&column| below[column] == EMPTY) {
            let is_flat = ids.iter().filter(|&&id| id == ids[column]).count() == 2;
            traits.push(Condition::OverHole { rows: full.len(), nth, is_flat, column });
        }
    }
}

fn falls(before: &Grid, after: &Grid, round: usize, traits: &mut Vec<Condition>) {
    for ((row, column), id) in before.tiles() {
        let is_right_half = column > 0 && before.0[row][column - 1] == id;
        let landed = (row + 1..DEPTH).find(|&lower| after.0[lower][column] == id);
        if let Some(landed) = landed.filter(|_| !is_right_half) {
            let (is_flat, rows) = (before.0[row].get(column + 1) == Some(&id), landed - row);
            traits.push(Condition::Fall {
                is_flat,
                column,
                rows,
                fills: !after.0[landed].contains(&EMPTY),
            });
            traits.push(Condition::FallFrom { is_flat, row, rows, is_late: round > 0 });
            traits.extend(hang(after, landed, column, true));
        }
    }
}

/// The trait of a flat domino at this place that rests on one half only.
fn hang(grid: &Grid, row: usize, column: usize, by_clear: bool) -> Option<Condition> {
    let below = grid.0.get(row + 1)?;
    let is_flat = grid.0[row].get(column + 1) == Some(&grid.0[row][column]);
    (is_flat && below[column..=column + 1].contains(&EMPTY)).then(|| Condition::Hang {
        by_clear,
        column,
        by_left: below[column] != EMPTY,
    })
}

/// Which classes each lane has yet to meet.
pub struct Uncovered<'a> {
    goals: &'a Partition,
    wanted: [Vec<bool>; 2],
    /// How many, in each lane.
    pub left: [usize; 2],
}

impl<'a> Uncovered<'a> {
    /// All of `goals`, in both lanes.
    pub fn new(goals: &'a Partition) -> Self {
        Self { goals, wanted: Side::ALL.map(|_| vec![true; goals.count]), left: [goals.count; 2] }
    }

    /// Whether a lane has yet to meet `class`.
    pub fn has(&self, side: Side, class: usize) -> bool {
        self.wanted[side][class]
    }

    /// How many wanted classes the transition with this index would meet.
    pub fn gain(&self, side: Side, transition: usize) -> usize {
        self.goals.of[transition].iter().filter(|&&class| self.has(side, class)).count()
    }

    /// Marks the classes of the transition with this index as met.
    pub fn meet(&mut self, side: Side, transition: usize) {
        self.left[side] -= self.gain(side, transition);
        self.goals.of[transition].iter().for_each(|&class| self.wanted[side][class] = false);
    }
}
