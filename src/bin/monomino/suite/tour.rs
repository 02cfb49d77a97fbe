//! Play that steers both lanes through classes of move that they have not met yet.

use monomino::internal::{SeededRng, StateGraph, Transition};
use monomino::{Block, Move, Side};

use super::classes::{Classes, Uncovered};

/// What a series of inputs has covered so far.
pub struct Tour<'a> {
    graph: &'a StateGraph,
    /// The classes that each lane has yet to meet.
    pub uncovered: Uncovered<'a>,
    searches: [Search<'a>; 2],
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
        let searches = Side::ALL.map(|_| Search::new(graph));
        Self { graph, uncovered: Uncovered::new(classes), searches }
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
            let is_new = |transition| self.uncovered.gain(lead, transition) > 0;
            let Some(route) = self.searches[lead].nearest(draft.states[lead], is_new) else {
                break;
            };
            for mv in route.into_iter().take(len - draft.blocks.len()) {
                self.play(draft, lead, mv, rng);
            }
        }
    }

    /// Adds a block that is `mv` to the `lead` lane, and if possible something new to the other.
    pub fn play(&mut self, draft: &mut Draft, lead: Side, mv: Move, rng: &mut SeededRng) {
        let transition = |block: Block, side: Side| Transition {
            from: draft.states[side],
            mv: block.moves()[side],
        };
        let mut choices: Vec<Block> = mv.blocks(lead).collect();
        rng.shuffle(&mut choices);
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
/// a tour, so it remembers where it found nothing.
struct Search<'a> {
    graph: &'a StateGraph,
    /// For each state, a number of moves within which a search found no wanted transition. A tour
    /// only ever crosses transitions off its list, so a later search would find none there either.
    too_few: Vec<u8>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a StateGraph) -> Self {
        Self { graph, too_few: vec![0; graph.lanes().len()] }
    }

    /// The fewest moves from `start` that end with a wanted transition.
    fn nearest(
        &mut self,
        start: usize,
        is_wanted: impl Fn(Transition) -> bool,
    ) -> Option<Vec<Move>> {
        let mut route = (1..=u8::MAX).find_map(|most| self.backwards(start, most, &is_wanted))?;
        route.reverse();
        Some(route)
    }

    /// Such a route of at most `most` moves, the last one first.
    fn backwards(
        &mut self,
        from: usize,
        most: u8,
        is_wanted: &impl Fn(Transition) -> bool,
    ) -> Option<Vec<Move>> {
        if most <= self.too_few[from] {
            return None;
        }
        for transition in Move::ALL.map(|mv| Transition { from, mv }) {
            let rest = match is_wanted(transition) {
                true => Some(Vec::new()),
                false => self.backwards(self.graph.after(transition), most - 1, is_wanted),
            };
            if let Some(mut route) = rest {
                route.push(transition.mv);
                return Some(route);
            }
        }
        self.too_few[from] = most;
        None
    }
}
