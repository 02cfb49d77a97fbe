//! Known mistakes are caught and named, and only those.

use super::*;
use crate::explain::mistakes::Sweep;

fn every_mistake_is_caught_shrunk_and_named(problem: Problem) {
    let judge = Judge::new(problem);
    for mistake in Mistake::all(problem) {
        let wrong = Some(mistake);
        for (ways, lanes) in [
            ([wrong, None], Lanes::Only(Side::Green)),
            ([None, wrong], Lanes::Only(Side::Blue)),
            ([wrong; 2], Lanes::Both),
        ] {
            // Where the model has no answer, anything may happen, so give one that is no help.
            let answer = |blocks: &[Block]| {
                Some(
                    Mutant(ways)
                        .answer(problem, blocks)
                        .unwrap_or(right(problem, blocks))
                        .to_string(),
                )
            };
            let failure = judge.check(answer).unwrap_or_else(|| panic!("{ways:?} was missed"));
            let (explanation, named) = failure.explained();
            assert_eq!(named, Some((mistake.id(), lanes)), "{ways:?}");
            assert_eq!(failure.why.phase, Some(mistake.phase(problem)), "{ways:?}");
            assert!(explanation.lanes.is_none_or(|found| found == lanes), "{ways:?}");
            assert!(
                failure.trial.blocks.len() <= 12,
                "{ways:?} took {} blocks",
                failure.trial.blocks.len()
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_mistake_in_19235_is_caught_shrunk_and_named() {
    every_mistake_is_caught_shrunk_and_named(Problem::P19235);
}

#[test]
fn every_mistake_in_20061_is_caught_shrunk_and_named() {
    every_mistake_is_caught_shrunk_and_named(Problem::P20061);
}

#[test]
fn the_models_give_the_answers_of_real_wrong_programs() {
    use Problem::{P19235, P20061};
    for (problem, mistake, input, expected) in [
        (P19235, Mistake::CellsFallSingly, "5 2 2 2 2 2 1 2 0 1 1 3 3 3 0 0", (2, 10)),
        (P19235, Mistake::NoCascade, "5 1 3 0 2 3 0 3 0 1 3 1 2 3 1 3", (1, 14)),
        (P19235, Mistake::SingleSweep, "7 3 2 0 1 1 0 2 2 0 3 0 0 1 0 2 3 0 0 2 3 2", (2, 10)),
        (
            P19235,
            Mistake::LowerRowFirst,
            "8 2 0 0 3 0 2 1 2 2 3 2 0 1 1 2 2 2 0 1 0 0 2 3 2",
            (1, 19),
        ),
        (P20061, Mistake::SecondRowWaits(Sweep::Upwards), "4 3 2 0 2 1 1 3 2 2 2 0 2", (1, 12)),
        (P20061, Mistake::StaleRowIndex, "5 2 0 2 2 2 1 1 1 3 2 1 1 2 3 0", (2, 9)),
        (P20061, Mistake::PushOneRow { counts_light: false }, "4 3 2 2 3 2 1 3 1 1 3 0 1", (0, 13)),
    ] {
        let mut blocks = Vec::new();
        monomino::read_blocks(input.as_bytes(), |block| blocks.push(block)).unwrap();
        let Answer { score, tiles } = Mutant([Some(mistake); 2]).answer(problem, &blocks).unwrap();
        assert_eq!((score, tiles), expected, "{mistake:?}");
    }
}

#[test]
fn two_mistakes_get_no_name_but_one_is_explained() {
    let problem = Problem::P19235;
    let judge = Judge::new(problem);
    for (mistakes, phases) in [
        ([Mistake::NoCascade, Mistake::SingleSweep], [Phase::Fall; 2]),
        ([Mistake::NoCascade, Mistake::PushScores { per_row: true }], [Phase::Fall, Phase::Push]),
    ] {
        let mutant = Mutant(mistakes.map(Some));
        let failure =
            judge.check(|blocks| Some(mutant.answer(problem, blocks)?.to_string())).unwrap();
        let (explanation, named) = failure.explained();
        assert_eq!(named, None);
        assert!(phases.map(Some).contains(&explanation.phase), "{explanation:?}");
    }
}
