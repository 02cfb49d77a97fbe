//! The finder on recordings, which are written here as a hook would give them. No program runs.

use super::array::{Anchors, Array, Indexed};
use super::contenders::Contender;
use super::samples::Samples;
use super::*;
use crate::runner::process::Run;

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
    let inputs = samples::inputs(PROBLEM);
    let recordings = inputs.iter().flatten().map(record).collect_vec();
    let families = Samples::new(PROBLEM, &inputs, &recordings).quiet;
    Side::ALL.map(|side| {
        let arrays = search::arrays(&families, side).into_iter();
        let best = arrays.min_by_key(|array| search::misfit(array, &families, side));
        Vec::from_iter(best.map(|array| array.paths[DEPTH - 1][0].clone()))
    })
}

fn array(name: &str) -> Array {
    let anchors = ["[5][0]", "[5][1]", "[4][0]"].map(|cell| Indexed::of(&format!("{name}{cell}")));
    Array::new(Anchors(anchors), 0)
}

/// What an array of a program holds, given the right lanes.
type Holding = fn([Cells; 2]) -> Cells;

/// The names that are chosen for green and blue, among `arrays` that are written in that order, in
/// a program that counts the tiles of those that are `counted`.
fn chosen(arrays: &[(&str, Holding)], counted: &[&str]) -> [Option<String>; 2] {
    let record = |blocks: &Vec<Block>| {
        let (mut memory, mut count) = (Vec::new(), 0);
        for (name, holding) in arrays {
            let cells = holding(right_lanes(PROBLEM, blocks));
            count += if counted.contains(name) { tiles(&cells) } else { 0 };
            let paths = array(name).paths.concat().into_iter().zip(cells.concat());
            memory.extend(paths.filter(|(_, has_tile)| *has_tile).map(|(path, _)| (path, 1)));
        }
        let run = Run { stdout: format!("0 {count}").into(), ..Run::default() };
        Recording {
            run,
            moments: vec![Moment { occasion: Occasion::End, calls: Vec::new(), memory }],
        }
    };
    let inputs = samples::inputs(PROBLEM);
    let recordings = inputs.iter().flatten().map(record).collect_vec();
    let samples = Samples::new(PROBLEM, &inputs, &recordings);
    let contender = |(written, (name, _)): (usize, &(&str, Holding))| {
        let misfit = Side::ALL.map(|side| search::misfit(&array(name), &samples.quiet, side));
        Contender { array: array(name), misfit, written }
    };
    let contenders = arrays.iter().enumerate().map(contender).collect_vec();
    lanes::choose(&contenders, &samples).map(|lane| lane?.name())
}

const GREEN: Holding = |[green, _]| green;
const BLUE: Holding = |[_, blue]| blue;

fn both(green: &str, blue: &str) -> [Option<String>; 2] {
    [Some(green.into()), Some(blue.into())]
}

#[test]
fn a_lane_is_chosen_before_its_copy_whichever_is_played_first() {
    assert_eq!(chosen(&[("g", GREEN), ("copy", GREEN), ("b", BLUE)], &["g", "b"]), both("g", "b"));
    assert_eq!(chosen(&[("b", BLUE), ("g", GREEN), ("copy", BLUE)], &[]), both("g", "b"));
}

#[test]
fn the_arrays_that_are_counted_are_chosen_even_if_they_are_wrong_and_written_later() {
    let spoilt: Holding = |[mut green, _]| {
        green[2] = [false; WIDTH];
        green
    };
    let arrays = [("spare", GREEN), ("g", spoilt), ("b", BLUE)];
    assert_eq!(chosen(&arrays, &["g", "b"]), both("g", "b"));
}

#[test]
fn arrays_that_always_agree_are_two_lanes_only_if_both_are_counted() {
    let arrays = [("blue", GREEN), ("green", GREEN)];
    assert_eq!(chosen(&arrays, &["green", "blue"]), both("green", "blue"));
    assert_eq!(chosen(&arrays, &["blue"]), [Some("blue".into()), None]);
    assert_eq!(chosen(&[("b", BLUE)], &[]), [None, Some("b".into())]);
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
