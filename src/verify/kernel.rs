//! The proof of the bit-sliced kernel, which plays hundreds of lanes at once.
//!
//! Each lane of the kernel gets a different transition, so a few hundred steps play them all.
//!
//! - **Lanes** are read back and compared one by one.
//! - **Points** are only counted, a bit at a time, over all the lanes. So the transitions of one step
//!   all score the same. Each count must then be none or all, and two errors cannot cancel out.
//! - **The branch** for a rare cascade is taken if *any* lane needs it. So a transition that does not
//!   need it is played twice: among others like it, and beside one that forces the branch.

use std::collections::BTreeMap;
use std::iter;

use crate::engine::automaton::{StateGraph, Transition, key};
use crate::engine::lane::Lane;
use crate::model::Move;
use crate::solver::fast::{BATCH, Kernel, Tally};

/// [`Kernel::step`], or for a test a wrong one.
pub type Step<'a> = &'a dyn Fn(Kernel, &mut [Lane], &[Move]) -> Tally;

/// Moves from the empty lane whose last one the kernel plays wrongly.
pub struct Fault {
    /// The moves.
    pub moves: Vec<Move>,
    /// Whether that happens only when another lane forces the branch.
    pub needs_neighbour: bool,
}

/// The transitions, sorted into the groups that may share a step.
pub struct Groups<'a> {
    graph: &'a StateGraph,
    step: Step<'a>,
    /// By whether they need the branch, and by their points.
    groups: BTreeMap<(bool, u32), Vec<Transition>>,
}

impl<'a> Groups<'a> {
    /// `kernel` tells which transitions need the branch. The narrowest is the quickest at that.
    pub fn new(graph: &'a StateGraph, kernel: Kernel, step: Step<'a>) -> Self {
        let mut this = Self { graph, step, groups: BTreeMap::new() };
        for at in graph.transitions() {
            let points = graph.points(at);
            // A cascade scores at least twice.
            let needs_branch = points > 1 && this.play(kernel, &[at]).1.took_branch;
            this.groups.entry((needs_branch, points)).or_default().push(at);
        }
        this
    }

    /// What a kernel gets wrong. The first fault of a single step has the fewest moves.
    pub fn faults(&self, kernel: Kernel) -> Vec<Fault> {
        let forcing = self.groups.range((true, 0)..).next().map(|(_, group)| group[0]);
        let mut wrong = BTreeMap::new();
        for (&(needs_branch, _), group) in &self.groups {
            let neighbours = [None].into_iter().chain(forcing.filter(|_| !needs_branch).map(Some));
            for neighbour in neighbours {
                for batch in group.chunks(kernel.lanes() - usize::from(neighbour.is_some())) {
                    for at in self.wrong_among(kernel, batch, neighbour) {
                        wrong.entry(at.index()).or_insert((at, neighbour.is_some()));
                    }
                }
            }
        }
        let fault =
            |(at, needs_neighbour)| Fault { moves: self.graph.path_through(at), needs_neighbour };
        let faults: Vec<Fault> = wrong.into_values().map(fault).collect();
        if faults.is_empty() {
            self.fault_later_in_a_batch(kernel).into_iter().collect()
        } else {
            faults
        }
    }

    /// Those of a `batch` that are played wrongly, when a `neighbour` has the first lane.
    fn wrong_among(
        &self,
        kernel: Kernel,
        batch: &[Transition],
        neighbour: Option<Transition>,
    ) -> Vec<Transition> {
        let all: Vec<Transition> = neighbour.into_iter().chain(batch.iter().copied()).collect();
        let (lanes, tally) = self.play(kernel, &all);
        let is_right = |&(at, lane): &(Transition, &Lane)| {
            lane.bits() == key(self.graph.lanes()[self.graph.after(at)].bits())
        };
        let played = iter::zip(filled(&all, kernel), &lanes);
        let wrong: Vec<Transition> =
            played.filter(|pair| !is_right(pair)).map(|(at, _)| at).collect();
        let count = |bit: u32| {
            filled(&all, kernel).filter(|&at| self.graph.points(at) & bit != 0).count() as u64
        };
        if (tally.ones, tally.twos) == (count(1), count(2)) {
            return wrong;
        }
        // A wrong count does not tell its lane, so each transition is played by itself.
        let alone = batch.chunks(1).filter(|_| batch.len() > 1);
        let found: Vec<Transition> =
            alone.flat_map(|one| self.wrong_among(kernel, one, neighbour)).chain(wrong).collect();
        if found.is_empty() { vec![batch[0]] } else { found }
    }

    /// Plays one transition in each lane. The last fills any lanes that are left.
    fn play(&self, kernel: Kernel, transitions: &[Transition]) -> (Vec<Lane>, Tally) {
        let (mut lanes, moves): (Vec<Lane>, Vec<Move>) =
            filled(transitions, kernel).map(|at| (self.graph.lanes()[at.from], at.mv)).unzip();
        let tally = (self.step)(kernel, &mut lanes, &moves);
        (lanes, tally)
    }

    /// The kernel transposes a batch of moves for each lane at once, and a single step uses only the
    /// first. So here every lane also gets every move at each later place of a batch.
    fn fault_later_in_a_batch(&self, kernel: Kernel) -> Option<Fault> {
        // Any moves would do that differ from lane to lane and from place to place.
        let games = |round: usize| -> Vec<Move> {
            let mv = |lane: usize, place: usize| {
                Move::ALL[(round + lane + place * (1 + lane / Move::ALL.len())) % Move::ALL.len()]
            };
            (0..kernel.lanes())
                .flat_map(|lane| (0..BATCH).map(move |place| mv(lane, place)))
                .collect()
        };
        for round in 0..Move::ALL.len() {
            let moves = games(round);
            let mut lanes = vec![Lane::EMPTY; kernel.lanes()];
            let tally = (self.step)(kernel, &mut lanes, &moves);
            let mut score = 0;
            for (game, lane) in iter::zip(moves.chunks(BATCH), lanes) {
                let mut from = 0;
                for &mv in game {
                    score += u64::from(self.graph.points(Transition { from, mv }));
                    from = self.graph.after(Transition { from, mv });
                }
                if lane.bits() != key(self.graph.lanes()[from].bits()) {
                    return Some(Fault { moves: game.into(), needs_neighbour: false });
                }
            }
            if score != tally.ones + 2 * tally.twos {
                return Some(Fault { moves: moves[..BATCH].into(), needs_neighbour: false });
            }
        }
        None
    }
}

/// A transition for each lane of a kernel: these, and then the last of them again.
fn filled(transitions: &[Transition], kernel: Kernel) -> impl Iterator<Item = Transition> {
    (0..kernel.lanes()).map(|lane| transitions[lane.min(transitions.len() - 1)])
}
