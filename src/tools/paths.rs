//! The path that an input takes through the state graph.

use crate::engine::automaton::{StateGraph, Transition};
use crate::model::{Block, Side};

impl StateGraph {
    /// The transitions that one lane takes, if it starts in the state `from`.
    pub fn path(
        &self,
        from: usize,
        side: Side,
        blocks: &[Block],
    ) -> impl Iterator<Item = Transition> {
        blocks.iter().scan(from, move |from, block| {
            let transition = Transition { from: *from, mv: block.moves()[side] };
            *from = self.after(transition);
            Some(transition)
        })
    }

    /// The state that one lane is in after `blocks`.
    pub fn state_after(&self, side: Side, blocks: &[Block]) -> usize {
        self.path(0, side, blocks).last().map_or(0, |last| self.after(last))
    }
}
