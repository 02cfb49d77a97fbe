//! What the experiments suggest, in a sentence.

use monomino::{Problem, Shape, Side};

use super::{Finding, Kind};
use crate::explain::{Explanation, Lanes, Phase, Trigger};
use crate::report::figures::with_commas;
use crate::report::messages::{self, choose, say};
use crate::suite::conditions::{Action, Closeness, Condition, Detail, Flag};

/// The lane, the condition and where to look, as far as they are known.
pub fn inference(explanation: &Explanation, problem: Problem) -> Option<Finding> {
    let found = explanation.inference.as_ref()?;
    // The words must suit the lane that is drawn below them.
    let side = match (found.telling_move, explanation.lanes) {
        (Some((side, _)), _) | (None, Some(Lanes::Only(side))) => side,
        _ => Side::Green,
    };
    let when = found.cause.map(|(trigger, least)| when(trigger, least, problem, side));
    let what = choose! { (explanation.lanes.map(messages::lanes), when);
        (Some(lane), Some(when)) => "In {lane} it goes wrong when {when}",
            "{lane}에서 {when} 틀립니다";
        (None, Some(when)) => "It goes wrong when {when}", "{when} 틀립니다";
        (Some(lane), None) => "It goes wrong in {lane}", "{lane}에서 틀립니다";
        (None, None) => "", "";
    };
    let part = match found.is_in_clear_or_fall {
        true => Some(say!(
            "the clear, and at the fall that follows it",
            "줄을 지우는 부분과 그 뒤 블록을 내리는 부분을"
        )),
        false => explanation.phase.map(|phase| part(phase, problem)),
    };
    let mut text = match part {
        Some(part) if what.is_empty() => say!("Look first at {part}.", "{part} 먼저 살펴보세요."),
        Some(part) => say!("{what}. Look first at {part}.", "{what}. {part} 먼저 살펴보세요."),
        None if what.is_empty() => return None,
        None => what + ".",
    };
    if found.has_second_trigger && found.cause.is_some() {
        text += &say!(" There may be another fault too.", " 다른 버그가 더 있을 수 있습니다.");
    }
    Some(Finding::reason(Kind::Inferred, text))
}

/// The part of a solution that a phase stands for, as the object of "look at".
fn part(phase: Phase, problem: Problem) -> String {
    choose! { phase;
        Phase::Drop => "the drop: where a block lands", "블록이 멈출 위치를 구하는 부분을";
        Phase::Clear if problem == Problem::P20061 => "the clear: finding and scoring full rows, and moving the rest down",
            "가득 찬 줄을 찾아 점수를 더하고 나머지를 내리는 부분을";
        Phase::Clear => "the clear: finding, scoring and removing full rows",
            "가득 찬 줄을 찾아 점수를 더하고 지우는 부분을";
        Phase::Fall => "the fall: gravity after a clear, and the rows that it fills",
            "줄을 지운 뒤 블록을 내리고 다시 검사하는 부분을";
        Phase::Push => "the push: emptying the light zone", "줄을 밀어서 연한 칸을 비우는 부분을";
        Phase::Count => "the count of the tiles left", "남은 타일을 세는 부분을";
        Phase::Ids => "the ids: two blocks in a lane must never share one",
            "두 블록의 번호가 같아지지 않는지, 번호를 매기는 부분을";
        Phase::Size => "the sizes of arrays, and the widths of counters",
            "배열의 크기와 변수의 자료형을";
        Phase::Output => "the output", "출력하는 부분을";
    }
}

/// A clause that says when the fault shows, given the `least` measure of its trigger that does it.
fn when(trigger: Trigger, least: u64, problem: Problem, side: Side) -> String {
    let limit = with_commas(least.saturating_sub(1));
    let action = match trigger {
        Trigger::Move(condition) => action(condition, problem, side),
        _ => String::new(),
    };
    choose! { trigger;
        Trigger::Move(_) => "{action}", "{action}";
        Trigger::IdDistance(gap) if least >= Closeness::Parting as u64 => "two neighbours were placed {gap} blocks apart, or a multiple of that",
            "나란히 붙은 두 블록의 순서 차이가 {gap}의 배수일 때";
        Trigger::IdDistance(gap) => "two blocks in the lane were placed {gap} blocks apart, or a multiple of that",
            "보드에 있는 두 블록의 순서 차이가 {gap}의 배수일 때";
        Trigger::Blocks => "the input has more than {limit} blocks", "블록이 {limit}개보다 많을 때";
        Trigger::Score => "the score goes past {limit}", "점수가 {limit}점을 넘을 때";
        Trigger::LaneScore => "a lane's score goes past {limit}",
            "한 보드의 점수가 {limit}점을 넘을 때";
        Trigger::Pushed => "more than {limit} rows are pushed out of a lane in all",
            "한 보드에서 밀려난 줄이 모두 {limit}개를 넘을 때";
    }
}

/// An action, with its most telling detail, as it looks in the statement's picture of a lane. There
/// blue lies on its side: its rows are columns, and a domino across it stands upright.
fn action(condition: Condition, problem: Problem, side: Side) -> String {
    let has = |flag: Flag| condition.has(Detail::Flag(flag));
    let row = ["row", "column"][side];
    let shape = Shape::ALL.into_iter().find(|&shape| condition.has(Detail::Shape(shape)));
    let piece = choose! { (shape, side);
        _ if has(Flag::Remnant) => "what is left of a domino", "반만 남은 블록";
        (Some(Shape::Single), _) => "a single tile", "1×1 블록";
        (Some(Shape::Flat), Side::Green) | (Some(Shape::Upright), Side::Blue) => "a flat domino",
            "가로 블록";
        (Some(_), _) => "an upright domino", "세로 블록";
        (None, _) => "a block", "블록";
    };
    let on_one_half = has(Flag::OnOneHalf) || has(Flag::OnLeftHalf) || has(Flag::OnRightHalf);
    // In 20061 no row can fill by a fall, so two in one move are two at once.
    let two =
        condition.has(Detail::Rows(2)) || has(Flag::SecondPoint) && problem == Problem::P20061;
    choose! { condition.action;
        Action::Remain => "{piece} is left at the end", "{piece}이 마지막까지 남을 때";
        Action::Land if has(Flag::OverCoveredHole) => "{piece} lands over a covered hole",
            "{piece}이 막힌 빈 공간 위에 놓일 때";
        Action::Land if on_one_half => "{piece} lands on one half alone",
            "{piece}이 한쪽 타일만 걸친 채 놓일 때";
        Action::Land if has(Flag::InLight) => "{piece} lands in the light zone",
            "{piece}이 연한 칸에 놓일 때";
        Action::Land if has(Flag::OnTiles) => "{piece} lands on other tiles",
            "{piece}이 다른 타일 위에 놓일 때";
        Action::Land => "{piece} lands", "{piece}이 놓일 때";
        Action::NearlyClear => "a {row} lacks only one tile", "한 줄에 타일이 하나만 모자랄 때";
        Action::Clear if two => "two {row}s are cleared at once", "두 줄이 한꺼번에 지워질 때";
        Action::Clear if has(Flag::SecondPoint) || has(Flag::ThirdPoint) => "one block clears several {row}s",
            "블록 하나로 여러 줄이 지워질 때";
        Action::Clear if has(Flag::CutsUpright) => "a clear cuts a domino in two",
            "줄이 지워지면서 블록이 반으로 잘릴 때";
        Action::Clear => "a {row} is cleared", "가득 찬 줄이 지워질 때";
        Action::Shift => "a clear moves a tile towards the floor", "줄이 지워져 타일이 내려올 때";
        Action::Touch => "two blocks are side by side after a clear",
            "줄이 지워진 뒤 두 블록이 나란히 붙어 있을 때";
        Action::Hang => "a domino must hang by one half after a clear",
            "줄이 지워진 뒤 블록이 한쪽 타일로만 걸쳐 있어야 할 때";
        Action::Fall if has(Flag::SeveralRows) || has(Flag::Further) => "{piece} falls more than one {row}",
            "{piece}이 두 칸 이상 내려올 때";
        Action::Fall => "{piece} falls", "{piece}이 내려올 때";
        Action::Cascade => "falling blocks fill a {row}", "내려온 블록이 다시 한 줄을 채울 때";
        Action::Rescue => "a block reaches the light zone, but a clear takes it out",
            "연한 칸에 놓인 블록이 줄이 지워지면서 빠져나올 때";
        Action::NearlyPush => "a tile rests just outside the light zone",
            "타일이 연한 칸 바로 앞까지 쌓였을 때";
        Action::Push | Action::PushTile if two => "two {row}s are pushed out at once",
            "연한 칸 때문에 두 줄이 한꺼번에 밀려날 때";
        Action::Push | Action::PushTile => "{row}s are pushed out", "연한 칸 때문에 줄이 밀려날 때";
    }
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
        let all = || account.conditions.keys().flat_map(|whole| whole.generalisations());
        let said = Side::ALL
            .map(|side| Vec::from_iter(all().map(|met| action(met, Problem::P19235, side))));
        for (side, clause) in [
            (Side::Green, "a flat domino lands on one half alone"),
            (Side::Blue, "an upright domino lands on one half alone"),
            (Side::Green, "falling blocks fill a row"),
            (Side::Blue, "falling blocks fill a column"),
        ] {
            assert!(said[side].iter().any(|said| said == clause), "{clause}: {said:#?}");
        }
        assert!(!said[Side::Blue].iter().any(|said| said.contains("row") || said.contains("push")));
    }
}
