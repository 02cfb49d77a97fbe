//! Names a mistake by single steps on a program's own board.
//!
//! Up to its first wrong step a program has the right lane, and the hook shows the lane after it.
//! So a model can be tested on that step, whatever else is wrong. A model that predicts the
//! counterexample's first wrong step is tried on short inputs that end in its own first wrong step,
//! or a block later, and on their mirror images. Where the two agree up to the last block:
//!
//! | The model is | The program is | It counts |
//! | --- | --- | --- |
//! | Wrong | Wrong alike | For the model |
//! | Wrong | Right | As a refutation |
//! | Wrong | Wrong in another way | Against it, though a second fault may be at work |
//! | Right | Wrong | Against it, as the fault is wider than the model |
//!
//! A model must also predict steps of one row and steps of two. A program that pushes a row too few
//! is just like one that never pushes, until two are due.

use std::io;

use itertools::Itertools;
use monomino::Shape::{Single, Upright};
use monomino::internal::{StateGraph, Transition};
use monomino::{Block, Game, Move, Problem, Shape, Side, solve_blocks};

use super::Named;
use crate::explain::board::{Board, Divergence, Ending, right_lanes};
use crate::explain::frames::{self, Turn};
use crate::explain::mistakes::{Mistake, Mutant};
use crate::explain::neighbours::mirrored;
use crate::explain::{Cells, Lanes, Phase};
use crate::judge::{Harness, Trial};

/// How many inputs are taken from the shortest that show a mistake. Other faults seldom spoil these.
const NEAR: usize = 6;
/// One is taken from this many of those, as neighbours in that order are much alike.
const NEAR_SPACING: usize = 7;
/// How many are taken from all the states of a lane. These find where a like fault is not the model.
const FAR: usize = 5;
/// They are sought this many transitions apart. It is a prime, so the search visits every one.
const FAR_SPACING: usize = 7919;
/// Moves that clear two rows under a tile. That is too rare for the other inputs to be sure to have it.
const TWO_ROWS: [(Shape, u8); 5] =
    [(Upright, 0), (Upright, 1), (Upright, 2), (Single, 0), (Upright, 3)];
/// The fewest steps that a model must predict. A lane has 24 cells, so these are no chance.
const MIN_ALIKE: usize = 6;
/// How many it must predict for each that counts against it.
const ALIKE_FOR_EACH_AGAINST: usize = 3;

/// What is compared after a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// The lane.
    Lane(Cells),
    /// The score, for a mistake that leaves the lanes right.
    Score(i128),
}

/// A mistake in one lane.
#[derive(Clone, Copy)]
struct Model {
    problem: Problem,
    mistake: Mistake,
    side: Side,
}

impl Model {
    fn predicted(self, blocks: &[Block]) -> Option<Outcome> {
        let mutant = Mutant::in_lane(self.mistake, self.side);
        Some(match self.mistake.only_scores() {
            true => Outcome::Score(mutant.answer(self.problem, blocks)?.score.into()),
            false => Outcome::Lane(frames::cells(&mutant.lane(self.problem, self.side, blocks)?.0)),
        })
    }

    fn right(self, blocks: &[Block]) -> Outcome {
        match self.mistake.only_scores() {
            true => Outcome::Score(solve_blocks(self.problem, blocks.iter().copied()).score.into()),
            false => Outcome::Lane(right_lanes(self.problem, blocks)[self.side]),
        }
    }

    fn seen(self, blocks: &[Block], ending: Option<Ending>) -> Option<Outcome> {
        let Ending { lanes, score } = ending?;
        if !self.mistake.only_scores() {
            return lanes[self.side].map(Outcome::Lane);
        }
        // A score says nothing once a lane is wrong.
        score.filter(|_| lanes == right_lanes(self.problem, blocks).map(Some)).map(Outcome::Score)
    }

    /// A shortest input that ends in `last`, if that is the model's first wrong step on it.
    fn first_wrong_on(self, graph: &StateGraph, last: Transition) -> Option<Vec<Block>> {
        if graph.points(last) < self.mistake.least_points() {
            return None;
        }
        let blocks = with_quiet_other_lane(self.problem, &graph.path_through(last), self.side);
        let is_right =
            |len: usize| self.predicted(&blocks[..len]) == Some(self.right(&blocks[..len]));
        let is_first = !is_right(blocks.len()) && (1..blocks.len()).all(is_right);
        // The other lane's pushes would score too, if it has the same mistake.
        let other = Self { side: self.side.other(), ..self };
        let is_plain =
            !self.mistake.only_scores() || other.predicted(&blocks) == Some(other.right(&blocks));
        (is_first && is_plain && self.predicted(&blocks).is_some()).then_some(blocks)
    }

    /// `blocks` and one more, after which the model is still wrong. That tells a step that is never
    /// made from one that is made a block late.
    fn one_block_further(self, blocks: &[Block]) -> Option<Vec<Block>> {
        let singles = Block::ALL.into_iter().filter(|block| block.t() == 1);
        singles.map(|block| [blocks, &[block]].concat()).find(|longer| {
            self.predicted(longer).is_some_and(|outcome| outcome != self.right(longer))
        })
    }

    /// How many rows should vanish at once, in the part of the last block's turn that it spoils.
    fn rows_due(self, blocks: &[Block]) -> usize {
        let phase = match self.mistake.phase(self.problem) {
            Phase::Fall => Phase::Clear,
            phase => phase,
        };
        let turn = Turn::new(self.problem, blocks, blocks.len() - 1, self.side);
        let step = turn.frames.iter().find(|frame| frame.phase == phase);
        step.map_or(0, |frame| frame.vanished[self.side].len())
    }

    /// The inputs to try it on.
    fn inputs(self, graph: &StateGraph) -> Vec<Vec<Block>> {
        let near = graph.transitions().filter_map(|last| self.first_wrong_on(graph, last));
        let near = near.take(NEAR * NEAR_SPACING).collect_vec();
        let mut inputs = near.iter().step_by(NEAR_SPACING).cloned().collect_vec();
        inputs.extend(near.iter().unique_by(|blocks| self.rows_due(blocks)).cloned());
        if matches!(self.mistake.phase(self.problem), Phase::Clear | Phase::Fall) {
            let moves = TWO_ROWS.iter().filter_map(|&(shape, column)| Move::new(shape, column));
            inputs.push(with_quiet_other_lane(self.problem, &moves.collect_vec(), self.side));
        }
        inputs.extend(near.first().and_then(|blocks| self.one_block_further(blocks)));

        let count = graph.lanes().len() * Move::ALL.len();
        let spread = (1..count).map(|nth| nth * FAR_SPACING % count).map(Transition::with_index);
        inputs.extend(spread.filter_map(|last| self.first_wrong_on(graph, last)).take(FAR));
        let mirror_images = inputs.iter().map(|blocks| mirrored(blocks)).collect_vec();
        inputs.into_iter().chain(mirror_images).unique().collect()
    }
}

/// Blocks that make these moves in one lane, and keep the other low, so that a fault there is
/// unlikely to crash the program.
fn with_quiet_other_lane(problem: Problem, moves: &[Move], side: Side) -> Vec<Block> {
    let mut game = Game::new(problem);
    let mut blocks = Vec::new();
    for &mv in moves {
        let other_lane_after = |block: &Block| {
            let (lane, points) = game.lane(side.other()).step(problem, block.moves()[side.other()]);
            (points, lane.cells())
        };
        let block = mv.blocks(side).min_by_key(other_lane_after).unwrap_or(mv.block(side));
        game.play(block);
        blocks.push(block);
    }
    blocks
}

/// How a model did.
struct Test {
    model: Model,
    /// Each input, and what the program had at its end.
    runs: Vec<(Vec<Block>, Option<Ending>)>,
    /// The [rows due](Model::rows_due) in each step that counts for the model.
    alike: Vec<usize>,
    /// The same for those that count against it.
    against: Vec<usize>,
    is_refuted: bool,
}

impl Test {
    fn run(harness: &Harness, board: &Board, model: Model) -> io::Result<Self> {
        let inputs = model.inputs(harness.graph());
        let endings = board.endings(harness, &inputs)?;
        let runs = inputs.into_iter().zip(endings).collect_vec();
        let mut alike = Vec::new();
        let mut unlike = Vec::new();
        for (blocks, ending) in &runs {
            let Some(seen) = model.seen(blocks, *ending) else { continue };
            if model.predicted(blocks) != Some(seen) {
                unlike.push((blocks, seen));
            } else if seen != model.right(blocks) {
                alike.push(model.rows_due(blocks));
            }
        }

        // Another fault may have spoilt an earlier block, and then the last one says nothing.
        let all_but_last = |blocks: &[Block]| blocks[..blocks.len() - 1].to_vec();
        let prefixes = unlike.iter().map(|(blocks, _)| all_but_last(blocks)).collect_vec();
        let endings = board.endings(harness, &prefixes)?;
        let mut against = Vec::new();
        let mut is_refuted = false;
        for (at, &(blocks, seen)) in unlike.iter().enumerate() {
            let before = model.seen(&prefixes[at], endings[at]);
            if before.is_some() && before == model.predicted(&prefixes[at]) {
                against.push(model.rows_due(blocks));
                is_refuted |= seen == model.right(blocks);
            }
        }
        log::info!("{:?} in {}: for {alike:?}, against {against:?}", model.mistake, model.side);
        Ok(Self { model, runs, alike, against, is_refuted })
    }

    fn has_passed(&self) -> bool {
        !self.is_refuted
            && self.alike.len() >= MIN_ALIKE.max(ALIKE_FOR_EACH_AGAINST * self.against.len())
            && self.against.iter().all(|rows| self.alike.contains(rows))
    }
}

/// The one of some `mistakes` that the program makes in a lane.
fn made_in(
    harness: &Harness,
    board: &Board,
    mistakes: &[Mistake],
    side: Side,
) -> io::Result<Option<Mistake>> {
    let problem = harness.graph().problem;
    let mut tests = Vec::new();
    for &mistake in mistakes {
        tests.push(Test::run(harness, board, Model { problem, mistake, side })?);
    }
    // One mistake may be a part of another, as `single-sweep` is of `no-cascade`. So the best is
    // the one that predicts the most of all the runs.
    let predicted = |model: Model| {
        let runs = tests.iter().flat_map(|test| &test.runs);
        runs.filter(|(blocks, ending)| model.seen(blocks, *ending) == model.predicted(blocks))
            .count()
    };
    let standing = tests.iter().filter(|test| !test.is_refuted);
    let best = standing.max_set_by_key(|test| predicted(test.model));
    let is_one = best.iter().map(|test| test.model.mistake.id()).all_equal();
    Ok(best.iter().find(|test| is_one && test.has_passed()).map(|test| test.model.mistake))
}

/// Names the mistake that makes a lane go wrong as it was `seen` to.
pub fn of_lane(
    harness: &Harness,
    board: &Board,
    failure: &Trial,
    seen: &Divergence,
) -> io::Result<Option<Named>> {
    let problem = harness.graph().problem;
    let side = seen.turn.right.side;
    let mut suspects = Mistake::with_distinct_lanes(problem);
    suspects.retain(|&mistake| {
        let predicted =
            Model { problem, mistake, side }.predicted(&failure.blocks[..seen.turn.right.number()]);
        predicted == Some(Outcome::Lane(seen.actual))
            && mistake.can_be_right_after(seen.right_after())
    });
    let Some(mistake) = made_in(harness, board, &suspects, side)? else { return Ok(None) };

    // The other lane may have it written in another way, or have a wider mistake that includes it.
    for way in Mistake::with_distinct_lanes(problem) {
        if way.id() == mistake.id() && !suspects.contains(&way) {
            suspects.push(way);
        }
    }
    let other = made_in(harness, board, &suspects, side.other())?;
    let is_in_both = other.is_some_and(|other| other.id() == mistake.id());
    Ok(Some(Named { mistake, lanes: if is_in_both { Lanes::Both } else { Lanes::Only(side) } }))
}

/// Names the mistake that gives a wrong score with right lanes.
pub fn of_score(harness: &Harness, board: &Board, failure: &Trial) -> io::Result<Option<Named>> {
    let problem = harness.graph().problem;
    let printed = failure.numbers().map(|[score, _]| score);
    let fits = |mutant: Mutant| {
        mutant.answer(problem, &failure.blocks).map(|answer| answer.score.into()) == printed
    };
    let mut suspects = Mistake::all(problem);
    suspects.retain(|&mistake| {
        let [green, blue] = Side::ALL.map(|side| Mutant::in_lane(mistake, side));
        mistake.only_scores() && [green, blue, Mutant([Some(mistake); 2])].into_iter().any(fits)
    });
    let green = made_in(harness, board, &suspects, Side::Green)?;
    let blue = made_in(harness, board, &suspects, Side::Blue)?;
    Ok(Mutant([green, blue]).named().filter(|_| fits(Mutant([green, blue]))))
}
