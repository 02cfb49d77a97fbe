//! Long inputs that steer both lanes through every class of move.

use std::iter;

use super::blocks_with;
use super::classes::{Goals, Wanted};
use crate::automaton::{Atlas, Transition};
use crate::dice::Dice;
use crate::model::{Block, JUDGE_MAX_BLOCKS, Move, Side};

/// At most `most` inputs. The lane with more left to see leads, and heads for the nearest class
/// that it wants; the other takes what it can on the way.
pub fn tour(atlas: &Atlas, goals: &Goals, most: usize, dice: &mut Dice) -> Vec<Vec<Block>> {
    let mut wanted = Wanted::new(goals);
    let mut searches = Side::ALL.map(|_| Search::new(atlas));
    let mut inputs = Vec::new();
    while wanted.left != [0, 0] && inputs.len() < most {
        let (mut blocks, mut states) = (Vec::new(), [0, 0]);
        while blocks.len() < JUDGE_MAX_BLOCKS {
            let lead = if wanted.left[Side::Green] >= wanted.left[Side::Blue] {
                Side::Green
            } else {
                Side::Blue
            };
            let Some(route) = searches[lead]
                .nearest(states[lead], |transition| wanted.gain(lead, transition.index()) > 0)
            else {
                break;
            };
            for mv in route.into_iter().take(JUDGE_MAX_BLOCKS - blocks.len()) {
                let transition = |block: Block, side: Side| Transition {
                    from: states[side],
                    mv: block.moves()[side],
                };
                let mut choices: Vec<Block> = blocks_with(lead, mv).collect();
                dice.shuffle(&mut choices);
                let is_useful = |&block: &Block| {
                    wanted.gain(lead.other(), transition(block, lead.other()).index()) > 0
                };
                let block = choices.iter().copied().find(is_useful).unwrap_or(choices[0]);
                states = Side::ALL.map(|side| {
                    wanted.meet(side, transition(block, side).index());
                    atlas.after(transition(block, side))
                });
                blocks.push(block);
            }
        }
        inputs.push(blocks);
    }
    inputs
}

/// A breadth-first search that keeps its memory, as it runs very many times.
struct Search<'a> {
    atlas: &'a Atlas,
    /// States known to have no wanted transition, which they then never will.
    is_spent: Vec<bool>,
    is_queued: Vec<bool>,
    /// Each state found, with the place of the one before it and the move between.
    queue: Vec<(usize, Option<(usize, Move)>)>,
}

impl<'a> Search<'a> {
    fn new(atlas: &'a Atlas) -> Self {
        let unmarked = vec![false; atlas.lanes().len()];
        Self { atlas, is_spent: unmarked.clone(), is_queued: unmarked, queue: Vec::new() }
    }

    /// The fewest moves from `start` that end with a wanted transition.
    fn nearest(
        &mut self,
        start: usize,
        is_wanted: impl Fn(Transition) -> bool,
    ) -> Option<Vec<Move>> {
        self.queue.drain(..).for_each(|(state, _)| self.is_queued[state] = false);
        let (mut last, mut at) = (self.visit(start, None, &is_wanted), 0);
        while last.is_none() {
            let from = self.queue.get(at)?.0;
            last = Move::all().find_map(|mv| {
                self.visit(self.atlas.after(Transition { from, mv }), Some((at, mv)), &is_wanted)
            });
            at += 1;
        }
        let steps =
            iter::successors(Some((self.queue.len() - 1, last?)), |&(at, _)| self.queue[at].1);
        let mut route: Vec<Move> = steps.map(|(_, mv)| mv).collect();
        route.reverse();
        Some(route)
    }

    /// Queues a state if it is new, and returns a wanted move from it.
    fn visit(
        &mut self,
        from: usize,
        arrival: Option<(usize, Move)>,
        is_wanted: &impl Fn(Transition) -> bool,
    ) -> Option<Move> {
        if std::mem::replace(&mut self.is_queued[from], true) {
            return None;
        }
        self.queue.push((from, arrival));
        if self.is_spent[from] {
            return None;
        }
        let wanted = Move::all().find(|&mv| is_wanted(Transition { from, mv }));
        self.is_spent[from] = wanted.is_none();
        wanted
    }
}
