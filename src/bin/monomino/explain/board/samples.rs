//! The short inputs on which a program's lanes are found. They are the same on every run.

use monomino::internal::SeededRng;
use monomino::{Block, Problem, Reference};

use super::array::{Memory, memory};
use super::{Cells, right_lanes};
use crate::judge::numbers;
use crate::runner::program::{Moment, Occasion, Recording};

/// The inputs in a family. Each low cell then has a tile in some and not in others.
pub const FAMILY: usize = 12;
/// The blocks of each family but the first. A program that mixes up the types is right on single
/// tiles, and one that mixes up `x` and `y` is right where they are equal.
const KINDS: [fn(&Block) -> bool; 4] = [
    |block| block.t() == 1 && block.x() == block.y(),
    |block| block.t() == 1,
    |block| block.x() == block.y(),
    |_| true,
];
/// The inputs with clears and pushes. They find nothing, and only check what was found.
const BUSY: usize = 16;

/// The program's memory at the end of an input.
pub struct Sample<'a> {
    /// The memory, in the hook's order.
    pub moment: &'a Moment,
    /// The same, for looking paths up.
    pub memory: Memory<'a>,
    /// The lanes that it should hold.
    pub right: [Cells; 2],
    /// The count of tiles that the program printed.
    pub printed: Option<i128>,
}

impl<'a> Sample<'a> {
    /// The end of a run on `blocks`, if it got there.
    pub fn of(problem: Problem, blocks: &[Block], recording: &'a Recording) -> Option<Self> {
        let moment = recording.last(Occasion::End)?;
        let right = right_lanes(problem, blocks);
        let printed = numbers(&recording.run.stdout).map(|[_, tiles]| tiles);
        Some(Self { moment, memory: memory(moment), right, printed })
    }
}

/// The ends of the runs that reached theirs.
pub struct Samples<'a> {
    /// The families, which are *quiet*: the right game has no clear and no push in them. Most
    /// wrong programs are right on that.
    pub quiet: Vec<Vec<Sample<'a>>>,
    /// Those with clears and pushes.
    pub busy: Vec<Sample<'a>>,
}

impl<'a> Samples<'a> {
    /// Those of `recordings`, which are of the [`inputs`] in order, and may end early.
    pub fn new(problem: Problem, inputs: &[Vec<Vec<Block>>], recordings: &'a [Recording]) -> Self {
        let mut recordings = recordings.iter();
        let mut groups = Vec::new();
        for group in inputs {
            let runs = group.iter().zip(&mut recordings);
            groups
                .push(runs.filter_map(|(blocks, run)| Sample::of(problem, blocks, run)).collect());
        }
        let busy = groups.pop().unwrap_or_default();
        Self { quiet: groups, busy }
    }

    /// The first family, which has one block in each input, and every move in each lane.
    pub fn single_blocks(&self) -> &[Sample<'a>] {
        &self.quiet[0]
    }

    /// Every sample, of every family.
    pub fn all(&self) -> impl Iterator<Item = &Sample<'a>> {
        self.quiet.iter().flatten().chain(&self.busy)
    }
}

/// The inputs of each quiet family, and then the busy ones.
pub fn inputs(problem: Problem) -> Vec<Vec<Vec<Block>>> {
    let mut rng = SeededRng::new(0);
    let mut single_blocks = Vec::new();
    for at in 0..4 {
        for (t, x, y) in [(1, at, (at + 1) % 4), (2, at, (at + 1) % 3), (3, at % 3, at)] {
            single_blocks.push(Vec::from_iter(Block::new(t, x, y)));
        }
    }
    let mut groups = vec![single_blocks];
    for belongs in KINDS {
        let blocks: Vec<Block> = Block::ALL.into_iter().filter(belongs).collect();
        // They have 2 to 9 blocks. A lane that goes wrong once it is tall is right on the shorter half.
        let input = |at: usize| quiet_input(problem, &blocks, 2 + 2 * at / 3, &mut rng);
        groups.push((0..FAMILY).map(input).collect());
    }
    let busy = |at: usize| (0..6 + at).map(|_| rng.pick(&Block::ALL)).collect();
    groups.push((0..BUSY).map(busy).collect());
    groups
}

/// Up to `len` of `blocks`, with no clear and no push.
fn quiet_input(problem: Problem, blocks: &[Block], len: usize, rng: &mut SeededRng) -> Vec<Block> {
    let mut game = Reference::new(problem);
    let mut input = Vec::new();
    while input.len() < len {
        let only_lands = |block: &Block| {
            let mut next = game.clone();
            let size = if block.t() == 1 { 1 } else { 2 };
            next.play(*block) == 0 && next.answer().tiles == game.answer().tiles + 2 * size
        };
        let choices: Vec<Block> = blocks.iter().copied().filter(only_lands).collect();
        if choices.is_empty() {
            break;
        }
        input.push(rng.pick(&choices));
        game.play(input[input.len() - 1]);
    }
    input
}
