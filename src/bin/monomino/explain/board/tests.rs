//! The finder on recordings, which are written here as a hook would give them. No program runs.

use monomino::Move;

use super::array::{Anchors, Array, Indexed};
use super::history::{Roles, changes, steps};
use super::*;
use crate::explain::Phase;
use crate::runner::process::Run;
use crate::runner::program::Moment;

const PROBLEM: Problem = Problem::P19235;

/// Where a program keeps a cell, given its lane, row and column, and what it holds there.
type Keeping = fn(usize, usize, usize, bool) -> (String, i64);

/// The names of the arrays that follow each lane, in a program that plays blocks as `misread` has them.
fn found(keeping: Keeping, misread: fn(Block) -> Block) -> [Vec<String>; 2] {
    let record = |blocks: &Vec<Block>| {
        let lanes = right_lanes(PROBLEM, &Vec::from_iter(blocks.iter().copied().map(misread)));
        let cells = itertools::iproduct!(0..2, 0..DEPTH, 0..WIDTH);
        let cells = cells.map(|(side, row, at)| keeping(side, row, at, lanes[side][row][at]));
        let noise = [("n".into(), blocks.len() as i64), ("last[0]".into(), blocks[0].y().into())];
        let memory = cells.chain(noise).filter(|(_, value)| *value != 0).collect();
        let end = Moment { occasion: Occasion::End, calls: Vec::new(), memory };
        Recording { run: Run::default(), moments: vec![end] }
    };
    let mut inputs = samples::inputs(PROBLEM);
    inputs.pop();
    let recordings = Vec::from_iter(inputs.iter().map(|it| Vec::from_iter(it.iter().map(record))));
    let families = Vec::from_iter(inputs.iter().zip(&recordings).map(|(inputs, recordings)| {
        let runs = inputs.iter().zip(recordings);
        Vec::from_iter(runs.flat_map(|(blocks, run)| Sample::of(PROBLEM, blocks, run)))
    }));
    let families = Vec::from_iter(families.iter().map(Vec::as_slice));
    Side::ALL.map(|side| {
        let arrays = search::arrays(&families, side).into_iter();
        let best = arrays.min_by_key(|array| search::misfit(array, &families, side));
        Vec::from_iter(best.map(|array| array.paths[DEPTH - 1][0].clone()))
    })
}

#[test]
fn a_lane_is_found_however_it_is_laid_out() {
    let layouts: [(Keeping, [&str; 2]); 5] = [
        (|s, r, c, tile| (format!("a[{s}][{r}][{c}]"), tile.into()), ["a[0][5][0]", "a[1][5][0]"]),
        (
            |s, r, c, tile| {
                (format!("b[{}][{}]", [r + 4, c][s], [c, r + 4][s]), 7 * i64::from(tile))
            },
            ["b[9][0]", "b[0][9]"],
        ),
        (
            |s, r, c, tile| (format!("{s}:g{{{}}}", 24 * (5 - r) + 4 * c + 4), tile.into()),
            ["0:g{4}", "1:g{4}"],
        ),
        (
            |s, r, c, tile| (format!("t[{s}][{r}][{}]", 3 - c), if tile { 35 } else { 46 }),
            ["t[0][5][3]", "t[1][5][3]"],
        ),
        (
            |s, r, c, tile| (format!("m.l[{s}].col[{c}].at[{r}].id"), i64::from(tile) - 1),
            ["m.l[0].col[0].at[5].id", "m.l[1].col[0].at[5].id"],
        ),
    ];
    for (keeping, floors) in layouts {
        assert_eq!(found(keeping, |block| block), floors.map(|floor| [floor]));
    }
}

#[test]
fn a_lane_that_is_wrong_from_its_first_domino_is_found_and_bit_masks_are_not() {
    let single = |block: Block| Block::new(1, block.x(), block.y()).unwrap();
    let plain: Keeping = |s, r, c, tile| (format!("a[{s}][{r}][{c}]"), tile.into());
    assert_eq!(found(plain, single), [["a[0][5][0]"], ["a[1][5][0]"]]);
    let masks: Keeping = |s, r, c, tile| (format!("rows[{s}][{r}]"), i64::from(tile) << c);
    assert_eq!(found(masks, |block| block), [[""; 0]; 2]);
}

/// A recording of green. Each change is its lowest rows, and the lines of a function and of `main`.
fn recording(history: &[(&str, usize, usize)]) -> Recording {
    let moment = |&(rows, line, call): &(&str, usize, usize)| {
        let rows = rows.split(' ').rev().zip((0..DEPTH).rev());
        let cells = rows.flat_map(|(text, row)| text.match_indices('#').map(move |it| (row, it.0)));
        let memory = cells.map(|(row, column)| (format!("a[{row}][{column}]"), 1)).collect();
        let function = ["drop", "clear", "fall", "push", "slide"][line / 10 - 1];
        let calls = [(line, function), (call, "main")];
        let calls = calls.map(|(line, function)| Place { line, function: function.into() }).into();
        Moment { occasion: Occasion::Change, calls, memory }
    };
    Recording { run: Run::default(), moments: history.iter().map(moment).collect() }
}

#[test]
fn each_kind_of_fault_is_blamed_on_its_step_and_its_line() {
    let lane = Array::new(Anchors(["a[5][0]", "a[5][1]", "a[4][0]"].map(Indexed::of)), 0);
    let moves = ["flat 0", "single 0", "single 1", "flat 2"];
    let blocks = moves.map(|mv| mv.parse::<Move>().unwrap().block(Side::Green));
    let right = [
        ("##..", 11, 51),
        ("#... ##..", 11, 51),
        ("##.. ##..", 11, 51),
        ("##.. ###.", 11, 51),
        ("##.. ####", 12, 51),
        ("##.. ..##", 21, 52),
        ("##.. ....", 21, 52),
        (".#.. #...", 31, 53),
        ("##..", 31, 53),
    ];
    let lesson = recording(&right);
    let mut roles = Roles::default();
    roles.learn(&steps(PROBLEM, &blocks, 0, Side::Green), &changes(&lesson, &lane));

    let (drop, clear, fall) = (Some(Phase::Drop), Some(Phase::Clear), Some(Phase::Fall));
    let slide = [("..## ##.. ##..", 11, 51), ("..#. ##.. ##..", 55, 51), ("##.. ###.", 56, 51)];
    for (kept, then, fault, right_after, phase, line) in [
        (4, &[("###. ###.", 12, 51)][..], Fault::WrongChange, None, drop, 12),
        (3, &slide, Fault::StopsShort, None, drop, 56),
        (5, &[], Fault::SkippedStep, drop, clear, 21),
        (6, &[], Fault::StopsShort, drop, clear, 21),
        (6, &[(".#.. ..##", 22, 52)], Fault::WrongChange, drop, clear, 22),
        (5, &[(".#.. ####", 31, 53)], Fault::OutOfOrder(Phase::Fall), drop, clear, 31),
        (8, &[], Fault::StopsShort, clear, fall, 31),
        (9, &[("#...", 41, 54)], Fault::WrongChange, fall, None, 41),
    ] {
        let wrong = recording(&[&right[..kept], then].concat());
        let due = steps(PROBLEM, &blocks, 3, Side::Green);
        let found = blame::blame(&due, &changes(&wrong, &lane)[3..], &roles).unwrap();
        assert_eq!(
            (found.fault, found.right_after, found.phase, found.trail.calls[0].line),
            (fault, right_after, phase, line),
            "{kept} {then:?}"
        );
    }
}
