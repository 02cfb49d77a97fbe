//! A breadth-first walk of some lane and the reference in step. So the first mismatch is one
//! that the fewest moves reach.

use std::collections::{HashSet, VecDeque};
use std::hash::Hash;
use std::iter;
use std::rc::Rc;

use crate::engine::reference::{DEPTH, Grid, Id, Piece, WIDTH};
use crate::model::{Move, Problem, Side};

/// What a finished walk covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The distinct states that the lane reached.
    pub states: usize,
    /// The moves played from them: 11 from each.
    pub transitions: usize,
    /// The distinct pairs of one of those and a state of the reference. There may be more of
    /// these, as the reference tells an upright domino from two single tiles.
    pub pairs: usize,
}

/// A move, as the reference played it.
pub struct Step<'a> {
    /// The move.
    pub mv: Move,
    /// The reference's lane after it.
    pub grid: &'a Grid,
    /// The points that it scored.
    pub points: u32,
    /// The pairs found so far, each with the pair and move that first led to it.
    parents: &'a [Option<(usize, Move)>],
    from: usize,
}

impl Step<'_> {
    /// The fewest moves from the start that end with this one.
    pub fn path(&self) -> Vec<Move> {
        let steps = iter::successors(Some((self.from, self.mv)), |&(at, _)| self.parents[at]);
        let mut moves: Vec<Move> = steps.map(|(_, mv)| mv).collect();
        moves.reverse();
        moves
    }

    /// How many pairs of states have been found.
    pub fn pairs(&self) -> usize {
        self.parents.len()
    }
}

/// Calls `follow` on every move from every reachable pair of states. It gives the lane's next
/// state, or `None` to go no further that way, or an error that ends the walk.
pub fn walk<L: Eq + Hash, E>(
    problem: Problem,
    start: L,
    mut follow: impl FnMut(&L, &Step) -> Result<Option<L>, E>,
) -> Result<Proof, E> {
    let pieces = Move::ALL.map(|mv| Piece::new(mv.block(Side::Green), Side::Green, Id::MAX));
    let start = Rc::new(start);
    let mut seen = HashSet::from([(0, Rc::clone(&start))]);
    let mut queue = VecDeque::from([(0, 0, start)]);
    let mut parents = vec![None];
    while let Some((from, key, lane)) = queue.pop_front() {
        let before = grid_of(key);
        for (mv, piece) in Move::ALL.into_iter().zip(pieces) {
            let mut grid = before;
            let points = grid.play(problem, piece);
            let step = Step { mv, grid: &grid, points, parents: &parents, from };
            if let Some(next) = follow(&lane, &step)? {
                let key = key_of(problem, &grid);
                let next = Rc::new(next);
                if seen.insert((key, Rc::clone(&next))) {
                    queue.push_back((parents.len(), key, next));
                    parents.push(Some((from, mv)));
                }
            }
        }
    }
    let states = seen.iter().map(|(_, lane)| lane).collect::<HashSet<_>>().len();
    Ok(Proof { states, transitions: states * Move::ALL.len(), pairs: seen.len() })
}

/// The bits of a key for each cell.
const ID_BITS: usize = 5;

/// A grid with each block numbered by its first cell, so that there are finitely many.
/// 20061 never tells one id from another, so there they all become 1.
fn key_of(problem: Problem, grid: &Grid) -> u128 {
    let mut numbers = [[0; WIDTH]; DEPTH];
    let mut key = 0;
    for ((row, column), id) in grid.tiles() {
        let place = WIDTH * row + column;
        // A block's other tile, if it comes first, is just above or just to the left.
        numbers[row][column] = match problem {
            Problem::P20061 => 1,
            _ if row > 0 && grid.0[row - 1][column] == id => numbers[row - 1][column],
            _ if column > 0 && grid.0[row][column - 1] == id => numbers[row][column - 1],
            _ => 1 + place as u128,
        };
        key |= numbers[row][column] << (ID_BITS * place);
    }
    key
}

fn grid_of(key: u128) -> Grid {
    let mut grid = Grid::default();
    for (cell, id) in grid.0.as_flattened_mut().iter_mut().enumerate() {
        *id = (key >> (ID_BITS * cell)) as Id % (1 << ID_BITS);
    }
    grid
}
