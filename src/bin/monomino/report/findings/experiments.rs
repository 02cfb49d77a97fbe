//! What the experiments showed, in a sentence.

use monomino::internal::reference::WIDTH;
use monomino::{Problem, Shape, Side};

use crate::explain::{Candidate, Explanation, Lanes, Trigger};
use crate::judge::Tally;
use crate::report::messages::{key, say};
use crate::suite::conditions::{Action, Closeness, Condition, Detail, Flag};

/// The lane, the condition and the counts.
pub fn result(found: &Explanation, problem: Problem) -> String {
    let crashes = key(found.has_crashes);
    let side = if found.lanes == Some(Lanes::Only(Side::Blue)) { Side::Blue } else { Side::Green };
    let mut text = match found.cause {
        Some(cause @ Candidate { with, without, .. }) => say!(
            "cause",
            condition = trigger(cause, problem, side),
            crashes = crashes,
            failed = with.failed,
            runs = with.runs,
            other_failed = without.failed,
            other_runs = without.runs,
        ),
        None => {
            let Tally { failed, runs } = found.total;
            let share = match runs {
                1 => "only",
                _ if failed == runs => "all",
                _ => "some",
            };
            say!("no-cause", crashes = crashes, share = share, failed = failed, runs = runs)
        }
    };
    if let Some(lanes) = found.lanes {
        text = say!("in-lane", lane = super::lanes(lanes), rest = text);
    }
    if found.has_second_trigger {
        text = format!("{text} {}", say!("second-trigger"));
    }
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

fn trigger(
    Candidate { trigger, threshold, .. }: Candidate,
    problem: Problem,
    side: Side,
) -> String {
    match trigger {
        Trigger::Move(met) => condition(met, problem, side),
        Trigger::IdDistance(gap) => {
            let is_parting = threshold >= Closeness::Parting as u64;
            let closeness = if is_parting { Closeness::Parting } else { Closeness::Together };
            say!("gap", closeness = key(closeness), gap = gap.to_string())
        }
        _ => say!("size", what = key(trigger), limit = threshold - 1),
    }
}

/// An action, and its details in brackets, as they look in the statement's picture of a lane. There
/// blue lies on its side: its rows are columns, and a domino across it stands upright.
fn condition(condition: Condition, problem: Problem, side: Side) -> String {
    let [row, column] = [side, side.other()].map(|side| say!("row", lane = key(side)));
    let has = |flag: Flag| condition.has(Detail::Flag(flag));
    let shape = Shape::ALL.into_iter().find(|&shape| condition.has(Detail::Shape(shape)));
    let piece = say!(
        "piece",
        piece = match (shape, side) {
            _ if has(Flag::Remnant) => key(Flag::Remnant),
            (Some(Shape::Flat), Side::Blue) => key(Shape::Upright),
            (Some(Shape::Upright), Side::Blue) => key(Shape::Flat),
            _ => shape.map_or("Any".into(), key),
        }
    );
    let action = condition.action;
    let counts_rows = matches!(action, Action::Clear | Action::Push);
    let how_many = match () {
        () if !counts_rows => "",
        () if has(Flag::ThirdPoint) => "Three",
        () if condition.has(Detail::Rows(2)) => "Two",
        // In 20061 no row can fill by a fall, so two in one move are two at once.
        () if has(Flag::SecondPoint) && problem == Problem::P20061 => "Two",
        () if has(Flag::SecondPoint) => "Several",
        () if condition.has(Detail::Rows(1)) => "One",
        () => "",
    };
    let detail = |detail: Detail| match detail {
        Detail::Shape(_) if matches!(action, Action::Clear | Action::Push) => {
            Some(say!("detail-by", piece = &piece))
        }
        Detail::Row(at) => Some(say!("detail-at", row = &row, number = WIDTH + at)),
        Detail::Column(at) => Some(say!("detail-at", row = &column, number = at)),
        Detail::Rows(rows) if !counts_rows => Some(say!("detail-rows", rows = rows, row = &row)),
        Detail::Distance(rows) => Some(say!("detail-distance", rows = rows, row = &row)),
        // The action's own words have said these.
        Detail::Shape(_) | Detail::Rows(_) | Detail::Flag(Flag::Remnant | Flag::SecondPoint) => {
            None
        }
        Detail::Flag(Flag::ThirdPoint) if counts_rows => None,
        Detail::Flag(flag) => {
            let flag = match (flag, side) {
                (Flag::OnLeftHalf, Side::Blue) => "OnUpperHalf".into(),
                (Flag::OnRightHalf, Side::Blue) => "OnLowerHalf".into(),
                _ => key(flag),
            };
            Some(say!("detail", flag = flag, row = &row))
        }
    };
    let clause = say!("action", action = key(action) + how_many, piece = &piece, row = &row);
    let details: Vec<String> = condition.details().filter_map(detail).collect();
    if details.is_empty() { clause } else { format!("{clause} ({})", details.join(", ")) }
}

#[cfg(test)]
mod tests {
    use monomino::Move;

    use super::*;
    use crate::suite::conditions::Account;

    #[test]
    fn conditions_are_said_as_each_lane_is_drawn() {
        let moves = ["single 1", "flat 2", "flat 0", "single 2", "single 0", "single 3"];
        let blocks = moves.map(|mv| mv.parse::<Move>().unwrap().block(Side::Green));
        let account = Account::new(Problem::P19235, Side::Green, &blocks);
        assert_eq!((account.score, account.pushed), (2, 0));
        let all = || account.conditions.keys().flat_map(|whole| whole.generalisations());
        let said = Side::ALL
            .map(|side| Vec::from_iter(all().map(|it| condition(it, Problem::P19235, side))));
        for (side, clause) in [
            (Side::Green, "a flat domino lands (resting on its right half alone)"),
            (Side::Blue, "an upright domino lands (resting on its lower half alone)"),
            (Side::Green, "a single tile falls (further than the rows cleared, and fills a row)"),
            (Side::Green, "falling blocks fill a row (row 9)"),
            (Side::Blue, "falling blocks fill a column (column 9)"),
            (Side::Green, "one block clears two or more rows"),
        ] {
            assert!(said[side].iter().any(|said| said == clause), "{clause}: {said:#?}");
        }
        assert!(!said[Side::Green].iter().any(|said| said.contains("push")));
    }
}
