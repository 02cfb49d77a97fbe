//! Play that steers both lanes through classes of move that they have not met yet.

use monomino::internal::{SeededRng, StateGraph, Transition};
use monomino::{Block, Move, Side};

use super::classes::{Classes, Uncovered};

/// What a series of inputs has covered so far.
#[derive(Clone)]
pub struct Tour<'a> {
    /// The states of a lane.
    pub graph: &'a StateGraph,
    /// The classes that each lane has yet to meet.
    pub uncovered: Uncovered<'a>,
    /// What the [`Search`] in each lane remembers.
    too_few: [Vec<u8>; 2],
}

/// An input being made, and the state of each lane after it.
#[derive(Default)]
pub struct Draft {
    /// The blocks so far.
    pub blocks: Vec<Block>,
    /// The states of the two lanes.
    pub states: [usize; 2],
}

impl<'a> Tour<'a> {
    /// A tour that has met none of `classes`.
    pub fn new(graph: &'a StateGraph, classes: &'a Classes) -> Self {
        let too_few = Side::ALL.map(|_| vec![0; graph.lanes().len()]);
        Self { graph, uncovered: Uncovered::new(classes), too_few }
    }

    /// Counts an input that was made elsewhere.
    pub fn add(&mut self, blocks: &[Block]) {
        for side in Side::ALL {
            for transition in self.graph.path(side, blocks) {
                self.uncovered.meet(side, transition);
            }
        }
    }

    /// The lane with more left to meet, unless neither has any.
    pub fn lead(&self) -> Option<Side> {
        let [green, blue] = self.uncovered.left;
        (green + blue > 0).then_some(if green >= blue { Side::Green } else { Side::Blue })
    }

    /// Grows an input to `len` blocks, or until nothing is left to meet. One lane leads, and heads
    /// for the nearest new class; the other takes what it can on the way.
    pub fn steer(&mut self, draft: &mut Draft, len: usize, rng: &mut SeededRng) {
        while draft.blocks.len() < len
            && let Some(lead) = self.lead()
        {
            let is_wanted = |transition| self.uncovered.gain(lead, transition) > 0;
            let from = draft.states[lead];
            let mut limits = (self.too_few[lead][from]..u8::MAX).map(|too_few| too_few + 1);
            let mut search =
                Search { graph: self.graph, too_few: &mut self.too_few[lead], is_wanted };
            let route = limits.find_map(|most| search.backwards(from, most));
            let Some(route) = route else { break };
            for mv in route.into_iter().rev().take(len - draft.blocks.len()) {
                self.play(draft, lead, mv, rng);
            }
        }
    }

    /// Adds a block that is `mv` to the `lead` lane, and if possible something new to the other.
    pub fn play(&mut self, draft: &mut Draft, lead: Side, mv: Move, rng: &mut SeededRng) {
        let states = draft.states;
        let transition =
            |block: Block, side| Transition { from: states[side], mv: block.moves()[side] };
        let mut all = [Block::ALL[0]; 4];
        let mut count = 0;
        for block in mv.blocks(lead) {
            all[count] = block;
            count += 1;
        }
        let choices = &mut all[..count];
        rng.shuffle(choices);
        let other = lead.other();
        let is_new = |&block: &Block| self.uncovered.gain(other, transition(block, other)) > 0;
        let block = choices.iter().copied().find(is_new).unwrap_or(choices[0]);
        draft.states = Side::ALL.map(|side| {
            self.uncovered.meet(side, transition(block, side));
            self.graph.after(transition(block, side))
        });
        draft.blocks.push(block);
    }
}

/// An iterative deepening search for the nearest wanted transition. It runs once for each step of
/// a tour, so it remembers, for each state, a number of moves within which it found none. A tour
/// only ever crosses transitions off its list, so a later search would find none there either.
struct Search<'a, F> {
    graph: &'a StateGraph,
    too_few: &'a mut [u8],
    is_wanted: F,
}

impl<F: Fn(Transition) -> bool> Search<'_, F> {
    /// At most `most` moves that end with a wanted transition, the last one first.
    fn backwards(&mut self, from: usize, most: u8) -> Option<Vec<Move>> {
        let may_have_wanted = self.too_few[from] == 0;
        for mv in Move::ALL {
            let transition = Transition { from, mv };
            if may_have_wanted && (self.is_wanted)(transition) {
                return Some(vec![mv]);
            }
            let next = self.graph.after(transition);
            if self.too_few[next] < most - 1
                && let Some(mut route) = self.backwards(next, most - 1)
            {
                route.push(mv);
                return Some(route);
            }
        }
        self.too_few[from] = most;
        None
    }
}
