//! The bitboard's states, and `verify_lane`.

use std::collections::HashSet;

use monomino::{Lane, Move, MoveResult, Problem, VerifyError, verify_lane};

#[test]
fn a_lane_has_the_known_number_of_states() {
    let count = |problem| {
        let (mut seen, mut stack) = (HashSet::from([Lane::EMPTY.bits()]), vec![Lane::EMPTY]);
        while let Some(lane) = stack.pop() {
            let next = Move::ALL.map(|mv| lane.step(problem, mv).0);
            stack.extend(next.into_iter().filter(|lane| seen.insert(lane.bits())));
        }
        seen.len()
    };
    assert_eq!(Problem::ALL.map(count), [16_525, 8_951]);
}

#[test]
fn a_right_lane_gets_its_counts() {
    let step = |lane: &Lane, mv| lane.step(Problem::P19235, mv);
    let proof = verify_lane(Problem::P19235, Lane::EMPTY, step, |lane| lane.tiles()).unwrap();
    assert_eq!((proof.states, proof.transitions, proof.pairs), (16_525, 181_775, 62_338));
}

#[test]
fn a_wrong_lane_gets_the_fewest_moves_and_both_results() {
    let step = |lane: &Lane, mv| {
        let (next, points) = lane.step(Problem::P20061, mv);
        (next, points.min(1))
    };
    let error = verify_lane(Problem::P20061, Lane::EMPTY, step, |lane| lane.tiles()).unwrap_err();
    let VerifyError::Mismatch { moves, expected, actual, .. } = &error else { panic!("{error}") };
    assert_eq!(moves.len(), 4, "two rows are four dominoes");
    assert_eq!([*expected, *actual], [2, 1].map(|points| MoveResult { points, tiles: 0 }));
    assert!(error.to_string().starts_with("after [upright 0, "), "{error}");
    let (text, empty) = (error.to_string(), Lane::EMPTY.to_string());
    assert!(text.contains(&empty), "{text}");
    let input = text.split('"').nth(1).unwrap();
    assert!(input.starts_with("4, 3 0 0, 3 0 1, "), "{input}");
    assert!(monomino::solve(Problem::P19235, input.as_bytes()).unwrap().score >= 2);

    let error = verify_lane(Problem::P20061, Lane::EMPTY, step, |_| 1).unwrap_err();
    assert!(matches!(error, VerifyError::Mismatch { moves, .. } if moves.is_empty()));
}

#[test]
fn a_lane_that_panics_gets_the_moves_that_lead_there() {
    let step = |lane: &Lane, mv| {
        let (next, points) = lane.step(Problem::P20061, mv);
        assert_eq!(points, 0, "this lane cannot clear a row");
        (next, points)
    };
    let error = verify_lane(Problem::P20061, Lane::EMPTY, step, |lane| lane.tiles()).unwrap_err();
    assert!(error.to_string().contains("panicked on the last move of [flat 0, flat 2]"), "{error}");
}

#[test]
#[ignore = "slow"]
fn a_lane_that_never_repeats_meets_the_limit() {
    let step = |&(lane, id): &(Lane, u64), mv| {
        let (next, points) = lane.step(Problem::P20061, mv);
        ((next, id + 1), points)
    };
    let result = verify_lane(Problem::P20061, (Lane::EMPTY, 0), step, |(lane, _)| lane.tiles());
    assert!(matches!(result, Err(VerifyError::TooManyStates { limit: 1_000_000, .. })));
}
