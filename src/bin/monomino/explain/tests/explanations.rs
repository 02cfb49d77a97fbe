//! The experiments give the right lane and phase for every one of these mutations.
//!
//! The phase is scored as the experiments give it, before a known mistake can override it. The
//! method was changed with these mutations in view, so they are a regression set.

use super::mutations::{LABELLED, Mutation};
use super::solution::output;
use super::*;

fn mutations_are_explained(problem: Problem) {
    let judge = Judge::new(problem);
    let check = |mutations: [Mutation; 2]| judge.check(|blocks| output(problem, mutations, blocks));
    assert!(check([Mutation::Nothing; 2]).is_none(), "the solution itself is wrong");

    let mut wrong = Vec::new();
    for &(mutation, phase, _) in
        LABELLED.iter().filter(|(.., problems)| problems.contains(&problem))
    {
        for (mutations, lanes) in [
            ([mutation, Mutation::Nothing], Lanes::Only(Side::Green)),
            ([Mutation::Nothing, mutation], Lanes::Only(Side::Blue)),
            ([mutation; 2], Lanes::Both),
        ] {
            let failure = check(mutations).unwrap_or_else(|| panic!("{mutations:?} was missed"));
            if failure.trial.verdict != Verdict::WA {
                assert_eq!(failure.why.inference, None, "a crash needs no experiments");
                continue;
            }
            let found = failure.explained().0;
            // A fault that needs a domino to be cut in two may lie in either step, and gets neither.
            let is_in_either =
                found.cause.is_some_and(|cause| cause.trigger.is_in_clear_or_fall(problem));
            let has_phase = found.phase == Some(phase)
                || is_in_either && [Phase::Clear, Phase::Fall].contains(&phase);
            if found.lanes != Some(lanes) || !has_phase {
                wrong.push((mutation, lanes, found.clone()));
            }
        }
    }
    assert_eq!(wrong, []);
}

#[test]
#[ignore = "slow"]
fn mutations_in_19235_are_explained() {
    mutations_are_explained(Problem::P19235);
}

#[test]
#[ignore = "slow"]
fn mutations_in_20061_are_explained() {
    mutations_are_explained(Problem::P20061);
}
