//! Sorts the transitions into classes, by what a program has to get right in each.

use std::hash::Hash;
use std::mem;
use std::ops::{ControlFlow, Range};

use foldhash::{HashMap, HashMapExt};
use monomino::internal::reference::{DEPTH, Grid, Piece, WIDTH};
use monomino::internal::{StateGraph, Transition, pipeline};
use monomino::{Lane, Move, Problem, Shape, Side};

use super::conditions::{Condition, Played, tagged_id};

/// The number of a class, or of a kind. It is narrow, as there are millions of them in lists.
type Number = u32;

/// The lanes that a thread plays at a time. That takes about a millisecond, and fits the cache.
const LANES_AT_ONCE: usize = 512;

/// Numbered classes of transitions. A transition may be in several.
pub struct Classes {
    /// How many classes there are.
    pub count: usize,
    /// The kind of each transition, by its index.
    kinds: Vec<Number>,
    /// The classes of each kind, one kind after another.
    lists: Vec<Number>,
    /// Where each kind's list starts, and then where the last one ends.
    starts: Vec<Number>,
}

impl Classes {
    /// A class for each transition.
    pub fn by_transition(graph: &StateGraph) -> Self {
        Self::by_kind(graph.transitions().map(|at| at.index() as Number).collect())
    }

    /// A class for each condition that a move can meet.
    pub fn by_condition(graph: &StateGraph) -> Self {
        let mut numbering = Numbering::default();
        let batches: Vec<&[Lane]> = graph.lanes().chunks(LANES_AT_ONCE).collect();
        let play = |at: usize, met: &mut Met| met.replace(graph.problem, batches[at]);
        pipeline::run(pipeline::default_threads(), batches.len(), play, |_, met| {
            met.by_transition().for_each(|conditions| numbering.add(conditions));
            ControlFlow::<()>::Continue(())
        });
        let Numbering { kinds, lists, ends, class_numbers, .. } = numbering;
        Self { count: class_numbers.len(), kinds, lists, starts: [vec![0], ends].concat() }
    }

    /// Finer classes: one for each set of these that some transition is in. Each transition that
    /// clears more than one row gets its own. Such moves are few, and the most can go wrong in them.
    pub fn refined(&self, graph: &StateGraph) -> Self {
        let own = |at: Transition| (graph.points(at) > 1).then_some(at.index());
        let mut known = HashMap::new();
        let kind = |at: Transition| number(&mut known, (self.kind(at), own(at)));
        Self::by_kind(graph.transitions().map(kind).collect())
    }

    /// A class for each of the `kinds` of the transitions.
    fn by_kind(kinds: Vec<Number>) -> Self {
        let count = kinds.iter().max().map_or(0, |last| last + 1);
        Self {
            count: count as usize,
            kinds,
            lists: (0..count).collect(),
            starts: (0..=count).collect(),
        }
    }

    /// A number that transitions share only if they are in the same classes. Numbers are given
    /// in the order of the transitions.
    pub fn kind(&self, transition: Transition) -> usize {
        self.kinds[transition.index()] as usize
    }

    /// The classes that a transition is in.
    #[inline]
    pub fn of(&self, transition: Transition) -> impl Iterator<Item = usize> + use<'_> {
        let kind = self.kind(transition);
        let list = &self.lists[self.starts[kind] as usize..self.starts[kind + 1] as usize];
        list.iter().map(|&class| class as usize)
    }
}

/// The conditions that each move from some lanes meets.
#[derive(Default)]
struct Met {
    conditions: Vec<Condition>,
    /// Each transition's part of those.
    ranges: Vec<Range<usize>>,
}

impl Met {
    fn replace(&mut self, problem: Problem, lanes: &[Lane]) {
        let pieces = Move::ALL
            .map(|mv| Piece::new(mv.block(Side::Green), Side::Green, tagged_id(16, mv.shape())));
        let mut played = Played::default();
        self.conditions.clear();
        self.ranges.clear();
        for grid in lanes.iter().map(|&lane| grid_of(lane)) {
            for piece in pieces {
                played.play_up_to_push(problem, &mut grid.clone(), piece);
                let start = self.conditions.len();
                self.conditions.extend_from_slice(&played.conditions);
                self.ranges.push(start..self.conditions.len());
            }
        }
    }

    fn by_transition(&self) -> impl Iterator<Item = &[Condition]> {
        self.ranges.iter().map(|range| &self.conditions[range.clone()])
    }
}

/// Numbers kinds and classes as they are first seen. A kind is a whole set of conditions, and a
/// class is one condition or a more general one.
#[derive(Default)]
struct Numbering {
    kind_numbers: HashMap<Vec<Condition>, Number>,
    class_numbers: HashMap<Condition, Number>,
    classes_of: HashMap<Condition, Vec<Number>>,
    /// For each class, the last kind whose list has it.
    listed_for: Vec<Number>,
    kinds: Vec<Number>,
    lists: Vec<Number>,
    ends: Vec<Number>,
}

impl Numbering {
    /// Takes the conditions of the next transition.
    fn add(&mut self, conditions: &[Condition]) {
        if let Some(&kind) = self.kind_numbers.get(conditions) {
            return self.kinds.push(kind);
        }
        let kind = number(&mut self.kind_numbers, conditions.to_vec());
        self.kinds.push(kind);
        for &condition in conditions {
            let classes = self.classes_of.entry(condition).or_insert_with(|| {
                let general = condition.generalisations().into_iter();
                general.map(|general| number(&mut self.class_numbers, general)).collect()
            });
            self.listed_for.resize(self.class_numbers.len(), Number::MAX);
            let is_new = |&&class: &&Number| {
                mem::replace(&mut self.listed_for[class as usize], kind) != kind
            };
            self.lists.extend(classes.iter().filter(is_new));
        }
        self.ends.push(self.lists.len() as Number);
    }
}

/// The number of a key among those that are `known`, which are numbered as they are first seen.
fn number<K: Hash + Eq>(known: &mut HashMap<K, Number>, key: K) -> Number {
    let next = known.len() as Number;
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
    /// Every class, whether or not it has been met.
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
        self.classes.of(transition).filter(|&class| self.has(side, class)).count()
    }

    /// Marks the classes of a transition as met.
    pub fn meet(&mut self, side: Side, transition: Transition) {
        for class in self.classes.of(transition) {
            self.left[side] -= usize::from(mem::take(&mut self.uncovered[side][class]));
        }
    }
}
