use super::*;
use crate::model::Problem::{P19235, P20061};
use crate::model::Shape::{self, Flat, Single, Upright};

/// Reads rows from the top down: `#` is a tile, and `<>` a linked domino.
fn lane(picture: &[&str]) -> Lane {
    let mut bits = 0;
    for (row, text) in picture.iter().rev().enumerate() {
        for (column, cell) in text.chars().enumerate() {
            let bit = 1 << (4 * row + column);
            bits |= match cell {
                '.' => 0,
                '<' => bit | bit << RESTING,
                _ => bit,
            };
        }
    }
    Lane(bits)
}

fn step(problem: Problem, picture: &[&str], shape: Shape, column: u8) -> (Lane, u32) {
    lane(picture).step(problem, Move::new(shape, column).unwrap())
}

#[test]
fn a_block_never_enters_a_covered_hole() {
    let after = lane(&[".#..", "<>..", "#..."]);
    assert_eq!(step(P19235, &["<>..", "#..."], Single, 1), (after, 0));
}

#[test]
fn holes_stay_in_20061_and_fill_in_19235() {
    let before = ["#...", "###.", ".###"];
    assert_eq!(step(P20061, &before, Single, 3), (lane(&["#...", ".###"]), 1));
    assert_eq!(step(P19235, &before, Single, 3), (Lane::EMPTY, 2));
}

#[test]
fn one_half_holds_a_flat_domino_up() {
    let after = lane(&["<>..", "#..."]);
    assert_eq!(step(P19235, &["<>..", "#...", "###."], Single, 3), (after, 1));
}

#[test]
fn two_rows_clear_at_once() {
    for problem in Problem::ALL {
        assert_eq!(step(problem, &["#...", "###.", "###."], Upright, 3), (lane(&["#..."]), 2));
    }
}

#[test]
fn each_light_row_in_use_pushes_one_row_out() {
    let before = ["#...", "#...", "#.#.", "#..#"];
    let once = lane(&["<>..", "#...", "#...", "#.#."]);
    assert_eq!(step(P19235, &before, Flat, 0), (once, 0));
    assert_eq!(step(P19235, &before, Upright, 0), (lane(&["#..."; 4]), 0));
}

#[test]
fn every_lane_parses_from_its_picture() {
    for problem in Problem::ALL {
        for &lane in crate::engine::automaton::StateGraph::new(problem).lanes() {
            assert_eq!(lane.to_string().parse(), Ok(lane));
        }
    }
}

#[test]
fn a_picture_of_no_lane_at_rest_is_refused() {
    for (picture, reason) in [
        ("", "four rows"),
        ("#... #... #... #... #...", "four rows"),
        ("#..", "four wide"),
        ("...< >...", "four wide"),
        ("한.", "four wide"),
        ("<>##", "a row is full"),
        ("#... ....", "above an empty row"),
        ("<>.. ..#.", "nothing under it"),
        ("...# <>..", "nothing under it"),
    ] {
        let error = picture.parse::<Lane>().unwrap_err().to_string();
        assert!(error.contains(reason), "{picture}: {error}");
    }
}
