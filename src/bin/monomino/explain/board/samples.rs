//! The short inputs on which a program's lanes are found. They are the same on every run.

use monomino::internal::SeededRng;
use monomino::{Block, Problem, Reference};

use super::array::{Memory, memory};
use super::{Cells, right_lanes};
use crate::judge::numbers;
use crate::runner::program::{Moment, Occasion, Recording};

/// The inputs in a family. Each low cell then has a tile in some and not in others.
const FAMILY: usize = 12;
/// The blocks of each family but the first. A program that mixes up the types is right on single
/// tiles, and one that mixes up `x` and `y` is right where they are equal.
const KINDS: [fn(&Block) -> bool; 4] =
    [|it| it.t() == 1 && it.x() == it.y(), |it| it.t() == 1, |it| it.x() == it.y(), |_| true];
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
        let (moment, right) = (recording.last(Occasion::End)?, right_lanes(problem, blocks));
        let printed = numbers(&recording.run.stdout).map(|[_, tiles]| tiles);
        Some(Self { moment, memory: memory(moment), right, printed })
    }
}

/// The families, which are *quiet*: the right game has no clear and no push in them. Most wrong
/// programs are right on that. The first has one block in each input, and every move in each lane.
/// After them comes a group of busy inputs.
pub fn inputs(problem: Problem) -> Vec<Vec<Vec<Block>>> {
    let mut rng = SeededRng::new(0);
    let one_each =
        (0..4).flat_map(|at| [(1, at, (at + 1) % 4), (2, at, (at + 1) % 3), (3, at % 3, at)]);
    let mut groups = vec![one_each.map(|(t, x, y)| Vec::from_iter(Block::new(t, x, y))).collect()];
    for belongs in KINDS {
        let blocks: Vec<Block> = Block::ALL.into_iter().filter(belongs).collect();
        // A lane that goes wrong once it is tall is still right on the shorter half.
        groups.push(
            (0..FAMILY).map(|at| quiet_input(problem, &blocks, 2 + 2 * at / 3, &mut rng)).collect(),
        );
    }
    groups.push((0..BUSY).map(|at| (0..6 + at).map(|_| rng.pick(&Block::ALL)).collect()).collect());
    groups
}

/// Up to `len` of `blocks`, with no clear and no push.
fn quiet_input(problem: Problem, blocks: &[Block], len: usize, rng: &mut SeededRng) -> Vec<Block> {
    let (mut game, mut input) = (Reference::new(problem), Vec::new());
    while input.len() < len {
        let only_lands = |block: &Block| {
            let (mut next, size) = (game.clone(), if block.t() == 1 { 1 } else { 2 });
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
