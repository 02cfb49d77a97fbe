//! Sorts the transitions into classes, by what a program has to get right in each.

use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;
use monomino::internal::reference::{DEPTH, Grid, Piece, WIDTH};
use monomino::internal::{StateGraph, Transition};
use monomino::{Lane, Move, Shape, Side};

use super::conditions::{self, Action, Condition, tagged_id};

/// Numbered classes of transitions. A transition may be in several.
pub struct Classes {
    /// How many classes there are.
    pub count: usize,
    /// The kind of each transition, by its index.
    kinds: Vec<usize>,
    /// The classes of each kind.
    of_kind: Vec<Vec<usize>>,
}

impl Classes {
    /// A class for each transition.
    pub fn by_transition(graph: &StateGraph) -> Self {
        Self::by_key(graph.transitions().map(Transition::index))
    }

    /// A class for each condition that a move can meet.
    pub fn by_condition(graph: &StateGraph) -> Self {
        let pieces = Move::ALL
            .map(|mv| Piece::new(mv.block(Side::Green), Side::Green, tagged_id(16, mv.shape())));
        // A kind is a whole set of conditions, and a class is one condition or a more general one.
        let mut kind_numbers = HashMap::new();
        let mut class_numbers = HashMap::new();
        let mut classes_of: HashMap<Condition, Vec<usize>> = HashMap::new();
        let mut kinds = Vec::new();
        let mut of_kind = Vec::new();
        let grids = graph.lanes().iter().map(|&lane| grid_of(lane));
        for (mut grid, piece) in grids.cartesian_product(pieces) {
            let mut met = conditions::play(graph.problem, &mut grid, piece).conditions;
            // These are so common that the tests meet all of them unasked.
            let common = [Action::PushTile, Action::NearlyClear, Action::NearlyPush];
            met.retain(|condition| !common.contains(&condition.action));
            let kind = number(&mut kind_numbers, met.clone());
            kinds.push(kind);
            if kind < of_kind.len() {
                continue;
            }
            let mut classes = Vec::new();
            for condition in met {
                classes.extend_from_slice(classes_of.entry(condition).or_insert_with(|| {
                    let general = condition.generalisations().into_iter();
                    general.map(|general| number(&mut class_numbers, general)).collect()
                }));
            }
            classes.sort_unstable();
            classes.dedup();
            of_kind.push(classes);
        }
        Self { count: class_numbers.len(), kinds, of_kind }
    }

    /// Finer classes: one for each set of these that some transition is in. Each transition that
    /// clears more than one row gets its own. Such moves are few, and the most can go wrong in them.
    pub fn refined(&self, graph: &StateGraph) -> Self {
        let own = |at: Transition| (graph.points(at) > 1).then_some(at.index());
        Self::by_key(graph.transitions().map(|at| (self.kind(at), own(at))))
    }

    fn by_key<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Self {
        let mut known = HashMap::new();
        let kinds = keys.map(|key| number(&mut known, key)).collect();
        Self {
            count: known.len(),
            kinds,
            of_kind: (0..known.len()).map(|kind| vec![kind]).collect(),
        }
    }

    /// A number that transitions share only if they are in the same classes. Numbers are given
    /// in the order of the transitions.
    pub fn kind(&self, transition: Transition) -> usize {
        self.kinds[transition.index()]
    }

    /// The classes that a transition is in.
    pub fn of(&self, transition: Transition) -> &[usize] {
        &self.of_kind[self.kind(transition)]
    }
}

/// The number of a key among those that are `known`, which are numbered as they are first seen.
fn number<K: Hash + Eq>(known: &mut HashMap<K, usize>, key: K) -> usize {
    let next = known.len();
    *known.entry(key).or_insert(next)
}

/// A grid with the lane's tiles, in which only linked tiles share an id.
fn grid_of(lane: Lane) -> Grid {
    let mut grid = Grid::default();
    for bit in (0..16).filter(|bit| lane.cells() >> bit & 1 == 1) {
        grid.0[DEPTH - 1 - bit / WIDTH][bit % WIDTH] = match lane.links() {
            links if links >> bit & 1 == 1 => tagged_id(bit, Shape::Flat),
            links if links << 1 >> bit & 1 == 1 => tagged_id(bit - 1, Shape::Flat),
            _ => tagged_id(bit, Shape::Single),
        };
    }
    grid
}

/// Which classes each lane has yet to meet.
#[derive(Clone)]
pub struct Uncovered<'a> {
    /// All of them.
    pub classes: &'a Classes,
    uncovered: [Vec<bool>; 2],
    /// How many, in each lane.
    pub left: [usize; 2],
}

impl<'a> Uncovered<'a> {
    /// All of `classes`, in both lanes.
    pub fn new(classes: &'a Classes) -> Self {
        let uncovered = Side::ALL.map(|_| vec![true; classes.count]);
        Self { classes, uncovered, left: [classes.count; 2] }
    }

    /// The share that has been met, from 0 to 1, over both lanes.
    pub fn share_met(&self) -> f64 {
        1.0 - self.left.iter().sum::<usize>() as f64 / (2 * self.classes.count) as f64
    }

    /// Whether a lane has yet to meet `class`.
    pub fn has(&self, side: Side, class: usize) -> bool {
        self.uncovered[side][class]
    }

    /// How many classes that a lane has yet to meet a transition is in.
    pub fn gain(&self, side: Side, transition: Transition) -> usize {
        self.classes.of(transition).iter().filter(|&&class| self.has(side, class)).count()
    }

    /// Marks the classes of a transition as met.
    pub fn meet(&mut self, side: Side, transition: Transition) {
        self.left[side] -= self.gain(side, transition);
        for &class in self.classes.of(transition) {
            self.uncovered[side][class] = false;
        }
    }
}
