//! How often an explanation is right. `cargo test --lib explanations -- --nocapture` prints the counts.
//!
//! The phase is scored as the experiments give it, before a known mistake can override it. The
//! method was changed with these slips in view, so they are a regression set.

use super::slips::{LABELLED, Slip};
use super::solution::output;
use super::*;

fn slips_are_explained(problem: Problem) {
    let judge = Judge::new(problem);
    let check = |slips: [Slip; 2]| judge.check(|blocks| output(problem, slips, blocks));
    assert!(check([Slip::Nothing; 2]).is_none(), "the solution itself is wrong");

    let (mut cases, mut right_lanes, mut right_phases) = (0, 0, 0);
    for &(slip, phase, _) in LABELLED.iter().filter(|(.., problems)| problems.contains(&problem)) {
        for (slips, lanes) in [
            ([slip, Slip::Nothing], Lanes::Only(Side::Green)),
            ([Slip::Nothing, slip], Lanes::Only(Side::Blue)),
            ([slip; 2], Lanes::Both),
        ] {
            let failure = check(slips).unwrap_or_else(|| panic!("{slips:?} was missed"));
            let found = failure.explained().0;
            assert!(found.lanes.is_none_or(|found| found == lanes), "{slips:?}: {found:?}");
            if (found.lanes, found.phase) != (Some(lanes), Some(phase)) {
                println!(
                    "{problem}: {slip:?} in {lanes} got {:?} and {:?}",
                    found.lanes, found.phase
                );
            }
            cases += 1;
            right_lanes += usize::from(found.lanes == Some(lanes));
            right_phases += usize::from(found.phase == Some(phase));
        }
    }
    println!("{problem}: {cases} cases, {right_lanes} right lanes, {right_phases} right phases");
    assert!(100 * right_lanes >= 95 * cases && 100 * right_phases >= 85 * cases);
}

#[test]
fn slips_in_19235_are_explained() {
    slips_are_explained(Problem::P19235);
}

#[test]
fn slips_in_20061_are_explained() {
    slips_are_explained(Problem::P20061);
}
