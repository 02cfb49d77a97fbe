//! How often an explanation is right. `cargo test --lib explanations -- --nocapture` prints the counts.

use super::slips::{Lane, SLIPS, Slip};
use super::*;

fn slips_are_explained(problem: Problem) {
    let judge = Judge::new(problem);
    let check = |slips: [Option<Slip>; 2]| {
        judge.check(|blocks| {
            let moves = |side: Side| blocks.iter().map(move |block| block.moves()[side]);
            let [green, blue] =
                Side::ALL.map(|side| Lane::solve(problem, slips[side], moves(side)));
            Some(format!("{} {}", green[0] + blue[0], green[1] + blue[1]))
        })
    };
    assert!(check([None; 2]).is_none(), "the solution itself is wrong");

    let (mut cases, mut right_lanes, mut right_phases) = (0, 0, 0);
    for &(slip, phase, _) in SLIPS.iter().filter(|(.., problems)| problems.contains(&problem)) {
        for (slips, lanes) in [
            ([Some(slip), None], Lanes::Only(Side::Green)),
            ([None, Some(slip)], Lanes::Only(Side::Blue)),
            ([Some(slip); 2], Lanes::Both),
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
