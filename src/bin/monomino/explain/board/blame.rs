//! Finds the line at which a lane leaves the right game.
//!
//! A block takes the right lane through a few *steps*: the drop, and perhaps clears, falls and a
//! push. The program's lane is read after each of its writes. It passes through the same boards, with
//! half-done ones between, until it misses one:
//!
//! ```text
//! right:    before ---> dropped ------------> cleared ---> fallen
//! program:  before -> . dropped -> . -> . -> .            (ends here)
//!                              ^ the last right board, so the clear is at fault, from here on
//! ```

use std::{io, iter};

use monomino::Shape::{self, Flat, Single, Upright};
use monomino::internal::reference::EMPTY;
use monomino::{Block, Move, Problem, Reference, Side};

use super::Cells;
use super::layout::Layout;
use crate::explain::frames;
use crate::explain::phase::Phase;
use crate::judge::harness::Harness;
use crate::runner::program::{Moment, Occasion, Place, Recording};

/// Short games that show which function makes which step, so that a fault in one leaves the others:
/// a push at either wall, a clear of the floor with a fall at either wall, and one of a higher row.
const LESSONS: [&[(Shape, u8)]; 5] = [
    &[(Single, 1), (Upright, 0), (Upright, 0), (Single, 0)],
    &[(Upright, 2), (Upright, 3), (Upright, 3), (Upright, 3)],
    &[(Upright, 0), (Single, 1), (Flat, 2)],
    &[(Upright, 3), (Single, 2), (Flat, 0)],
    &[(Single, 0), (Single, 2), (Flat, 0), (Single, 1), (Flat, 2)],
];

/// How a lane went wrong during one block.
#[derive(Clone, Debug)]
pub struct Blame {
    /// The last step after which it was right, unless that was before the drop.
    pub right_after: Option<Phase>,
    /// The calls that then changed it, innermost first. They are empty if a library made the
    /// change, and there are none if nothing did.
    pub changed_in: Option<Vec<Place>>,
    /// The step that was due, if nothing happened, or a later step did.
    pub skipped: Option<Phase>,
    /// The calls that make the skipped step in another game, if any were seen to.
    pub usually_in: Vec<Place>,
    /// The part of the program that is at fault.
    pub phase: Option<Phase>,
}

/// A board of the right game.
#[derive(Clone, Copy)]
struct Step {
    /// What led to it, as `trace` shows it.
    shown_as: Phase,
    /// The part of a solution that does that.
    phase: Phase,
    cells: Cells,
    /// Another board that is right here. Many solutions of 19235 clear a row by moving the rows
    /// above it down whole, and only then let blocks fall.
    closed_up: Option<Cells>,
}

impl Step {
    fn is(&self, cells: Cells) -> bool {
        self.cells == cells || self.closed_up == Some(cells)
    }
}

/// The program's lane, just after these calls wrote to it.
struct Change<'a> {
    cells: Cells,
    calls: &'a [Place],
}

impl Change<'_> {
    fn function(&self) -> Option<&str> {
        self.calls.first().map(|call| &*call.function)
    }
}

/// Follows one lane through the last of `blocks`, which leaves it as `actual`.
pub fn find(
    harness: &Harness,
    layout: &Layout,
    blocks: &[Block],
    side: Side,
    actual: Cells,
) -> io::Result<Option<Blame>> {
    let (problem, earlier) = (harness.problem, &blocks[..blocks.len() - 1]);
    let mut inputs = vec![blocks.to_vec()];
    let block = |&(shape, column): &(Shape, u8)| Some(Move::new(shape, column)?.block(side));
    inputs.extend(LESSONS.map(|moves| moves.iter().filter_map(block).collect()));
    inputs.extend((!earlier.is_empty()).then(|| earlier.to_vec()));
    harness.subject.watch(&layout.paths())?;
    let recordings = harness.record_all(&inputs)?;
    let histories: Vec<Vec<Change>> =
        recordings.iter().map(|it| history(it, layout, side)).collect();
    let has_ended =
        |at: usize| recordings.get(at).is_some_and(|it| it.last(Occasion::End).is_some());
    if !has_ended(0) || !earlier.is_empty() && !has_ended(1 + LESSONS.len()) {
        return Ok(None);
    }
    let mut roles = Roles::default();
    for (lesson, history) in iter::zip(&inputs, &histories).skip(1).take(LESSONS.len()) {
        roles.learn(&steps(problem, lesson, 0, side), history);
    }
    let changes = match histories.get(1 + LESSONS.len()) {
        Some(shorter) => {
            last_block(&histories[0], shorter, steps(problem, blocks, 0, side)[1].cells)
        }
        None => &histories[0],
    };
    let is_same_game = changes.last().is_some_and(|last| last.cells == actual);
    Ok(is_same_game
        .then(|| blame(&steps(problem, blocks, earlier.len(), side), changes, &roles))
        .flatten())
}

/// The part of a `whole` history from where it parts with one that is a block `shorter`. They are
/// compared from the `first` block's board on, as memory that is not yet set may differ before that.
fn last_block<'a>(whole: &'a [Change<'a>], shorter: &[Change], first: Cells) -> &'a [Change<'a>] {
    let start = |history: &[Change]| history.iter().position(|change| change.cells == first);
    let Some((from, shorter_from)) = start(whole).zip(start(shorter)) else { return &[] };
    let pairs = iter::zip(&whole[from..], &shorter[shorter_from..]);
    &whole[from + pairs.take_while(|(one, other)| one.cells == other.cells).count() - 1..]
}

/// `steps` start with the board before the block, and `changes` at or before the block's start.
fn blame(steps: &[Step], changes: &[Change], roles: &Roles) -> Option<Blame> {
    let (moment, reached) = *meetings(steps, changes).last()?;
    let right_after = (reached > 0).then(|| steps[reached].shown_as);
    let (due, rest) = (steps.get(reached + 1), &changes[moment + 1..]);
    let role = rest.first().and_then(|change| roles.of(change.calls));
    let is_later = |due: &Step| role.is_some_and(|role| role as u8 > due.phase as u8);
    // Unless the due step's own function is known, what looks like another's may do both.
    let is_known = |due: &Step| !roles.usual_calls(due).is_empty();
    let skipped = due.filter(|due| rest.is_empty() || is_known(due) && is_later(due));
    let phase = match due {
        Some(due) if skipped.is_some() || !is_known(due) => Some(due.phase),
        _ => role.or(due.map(|due| due.phase)),
    };
    Some(Blame {
        right_after,
        changed_in: most_telling(rest, due).map(|change| change.calls.to_vec()),
        skipped: skipped.map(|step| step.shown_as),
        usually_in: skipped
            .filter(|it| it.phase != Phase::Drop)
            .map_or(&[][..], |it| roles.usual_calls(it))
            .to_vec(),
        phase,
    })
}

/// A step often has several loops, of which the first is right. So this looks among the changes
/// that the same call goes on to make, for the first that gives a cell a wrong value for good.
fn most_telling<'a>(changes: &'a [Change<'a>], due: Option<&Step>) -> Option<&'a Change<'a>> {
    let first = changes.first()?;
    let Some(due) = due else { return Some(first) };
    let is_same_call = |change: &&Change| {
        change.calls.get(1..) == first.calls.get(1..) && change.function() == first.function()
    };
    let call = &changes[..changes.iter().take_while(is_same_call).count()];
    let is_wrong = |change: &Change, cell: usize| {
        change.cells.as_flattened()[cell] != due.cells.as_flattened()[cell]
    };
    let spoils = |&at: &usize| {
        let stays_wrong = |cell| call[at..].iter().all(|change| is_wrong(change, cell));
        (0..due.cells.as_flattened().len())
            .any(|cell| !is_wrong(&call[at - 1], cell) && stays_wrong(cell))
    };
    Some((1..call.len()).find(spoils).map_or(first, |at| &call[at]))
}

/// Each time that the program's lane is a board of the right game: the change, and the step.
fn meetings(steps: &[Step], changes: &[Change]) -> Vec<(usize, usize)> {
    // A program may make two steps as one. A board further on is met only by chance.
    const LOOKAHEAD: usize = 3;
    let (mut meetings, mut reached) = (Vec::new(), 0);
    for (at, change) in changes.iter().enumerate() {
        let mut ahead = steps[reached..].iter().take(1 + LOOKAHEAD);
        let Some(further) = ahead.position(|step| step.is(change.cells)) else { continue };
        if further > 1 && has_a_tile_in_hand(changes, at) {
            continue;
        }
        // A function may take back what it wrote, as it slides a block along. But if another
        // function brings the same board back, that is chance, and the first departure counts.
        let left_by = meetings.last().map(|&(met, _): &(usize, usize)| &changes[met + 1]);
        if further > 0
            || left_by.is_none_or(|it| it.calls.is_empty() || it.function() == change.function())
        {
            reached += further;
            meetings.push((at, reached));
        }
    }
    meetings
}

/// Whether the change `at` takes a tile off the lane, and the same function then puts one back.
/// A lane with a tile too many is right for that moment, by chance.
fn has_a_tile_in_hand(changes: &[Change], at: usize) -> bool {
    let tiles = |change: &Change| change.cells.as_flattened().iter().filter(|&&it| it).count();
    let Some([before, now, after]) = changes.get(at.saturating_sub(1)..at + 2) else {
        return false;
    };
    tiles(before).min(tiles(after)) > tiles(now) && after.function() == now.function()
}

/// The right lane before `blocks[first]`, and after each step from there on that changes it.
fn steps(problem: Problem, blocks: &[Block], first: usize, side: Side) -> Vec<Step> {
    let mut game = Reference::new(problem);
    blocks[..first].iter().for_each(|&block| _ = game.play(block));
    let mut steps = vec![Step {
        shown_as: Phase::Drop,
        phase: Phase::Drop,
        cells: game.rows(side),
        closed_up: None,
    }];
    for frame in blocks[first..].iter().flat_map(|&block| frames::play(&mut game, block)) {
        let cells = frame.grids[side].0.map(|row| row.map(|id| id != EMPTY));
        let last = &steps[steps.len() - 1];
        let phase = match (frame.phase, problem) {
            (Phase::Fall, Problem::P20061) => Phase::Clear,
            (Phase::Clear, Problem::P19235) if last.phase == Phase::Fall => Phase::Fall,
            (phase, _) => phase,
        };
        if cells != last.cells {
            steps.push(Step { shown_as: frame.phase, phase, cells, closed_up: None });
        }
    }
    for at in 2..steps.len() {
        if steps[at].shown_as == Phase::Fall {
            let closed_up = without_full_rows(steps[at - 2].cells);
            steps[at - 1].closed_up = (closed_up != steps[at].cells).then_some(closed_up);
        }
    }
    steps
}

fn without_full_rows(mut cells: Cells) -> Cells {
    for row in 0..cells.len() {
        if !cells[row].contains(&false) {
            cells[row].fill(false);
            cells[..=row].rotate_right(1);
        }
    }
    cells
}

/// One lane from the start of a run, and after each change.
fn history<'a>(recording: &'a Recording, layout: &Layout, side: Side) -> Vec<Change<'a>> {
    let unset = Moment { occasion: Occasion::Change, calls: Vec::new(), memory: Vec::new() };
    let mut changes = vec![Change { cells: layout.read(&unset)[side], calls: &[] }];
    for moment in recording.moments.iter().filter(|it| it.occasion == Occasion::Change) {
        changes.push(Change { cells: layout.read(moment)[side], calls: &moment.calls });
    }
    changes.dedup_by_key(|change| change.cells);
    changes
}

/// The calls that were seen to make each step rightly.
#[derive(Default)]
struct Roles<'a>(Vec<(Step, &'a [Place])>);

impl<'a> Roles<'a> {
    fn learn(&mut self, steps: &[Step], changes: &[Change<'a>]) {
        for pair in meetings(steps, changes).windows(2) {
            let [(from, last), (to, next)] = [pair[0], pair[1]];
            for step in &steps[last + 1..next + 1] {
                self.0.extend(changes[from + 1..=to].iter().map(|change| (*step, change.calls)));
            }
        }
    }

    /// The phase of the outermost of `calls` that serves one alone. `main` serves them all, and a
    /// helper that shifts rows may serve two, so it is the function between them that tells.
    fn of(&self, calls: &[Place]) -> Option<Phase> {
        for call in calls.iter().rev() {
            let has_it = |seen: &[Place]| seen.iter().any(|it| it.function == call.function);
            let mut phases =
                self.0.iter().filter(|(_, seen)| has_it(seen)).map(|(step, _)| step.phase);
            let first = phases.next()?;
            if phases.all(|phase| phase == first) {
                return Some(first);
            }
        }
        None
    }

    fn usual_calls(&self, step: &Step) -> &'a [Place] {
        self.0.iter().find(|(it, _)| it.shown_as == step.shown_as).map_or(&[], |&(_, calls)| calls)
    }
}
