//! What the experiments counted, in a sentence. It names every detail of the condition, as the
//! counts would be false of any broader one.

use itertools::Itertools;
use monomino::internal::reference::WIDTH;
use monomino::{Shape, Side};

use super::{Finding, Kind};
use crate::explain::{Candidate, Explanation, Lanes, Tally, Trigger};
use crate::report::figures::with_commas;
use crate::report::messages::{self, choose, say};
use crate::suite::conditions::{Action, Closeness, Condition, Detail, Flag};

/// The runs with and without the condition that best predicts failure, or else just the lane.
pub fn inference(explanation: &Explanation) -> Option<Finding> {
    let found = explanation.inference.as_ref()?;
    let Some(cause) = found.cause else {
        let lane = messages::lanes(found.lanes?);
        let text = say!(
            "Changing the moves of one lane at a time put the fault in {lane}.",
            "한 번에 한쪽 보드의 입력만 바꿔 보니, 틀리는 곳은 {lane}입니다.",
        );
        return Some(Finding::reason(
            Kind::Inferred,
            text,
            say!("wrong in {lane}", "{lane}에서 틀림"),
        ));
    };
    // The words must suit the lane that is drawn above them.
    let side = match (found.lanes, found.telling_move) {
        (Some(Lanes::Only(side)), _) | (_, Some((side, _))) => side,
        _ => Side::Green,
    };
    let when = when(cause, found.lanes, side);
    let Tally { failed, runs } = cause.with;
    let with = choose! { failed == runs;
        true => "all {runs}", "{runs}개 모두";
        false => "{failed} of the {runs}", "{runs}개 중 {failed}개";
    };
    let Tally { failed, runs } = cause.without;
    let without = choose! { failed;
        0 => "none of the {runs} others", "{runs}개에서는 틀리지 않았습니다";
        _ => "{failed} of the {runs} others", "{runs}개 중에서는 {failed}개를 틀렸습니다";
    };
    let text = say!(
        "It failed {with} inputs in which {when}, and {without}.",
        "다음 조건에 맞는 입력 {with}를 틀렸고, 나머지 {without}. 조건: {when}.",
    );
    Some(Finding::reason(Kind::Inferred, text, say!("fails when {when}", "틀리는 조건: {when}")))
}

/// A clause that is true of just the inputs that meet a candidate, in the `lanes` that were counted.
/// It is worded for the picture of `side`.
fn when(
    Candidate { trigger, threshold, .. }: Candidate,
    lanes: Option<Lanes>,
    side: Side,
) -> String {
    let limit = with_commas(threshold - 1);
    let event = match trigger {
        Trigger::Move(condition) => event(condition, side),
        _ => String::new(),
    };
    let clause = choose! { trigger;
        Trigger::Move(_) => "{event}", "{event}";
        Trigger::IdDistance(gap) if threshold >= Closeness::Parting as u64 => "two neighbours that were placed {gap} blocks apart, or a multiple of that, must fall by different amounts",
            "순서 차이가 {gap}의 배수인 두 블록이 나란히 있다가 서로 다른 만큼 내려온다";
        Trigger::IdDistance(gap) => "two blocks that were placed {gap} blocks apart, or a multiple of that, are neighbours after a clear or must fall by different amounts",
            "순서 차이가 {gap}의 배수인 두 블록이 줄을 지운 뒤 나란히 있거나 서로 다른 만큼 내려온다";
        Trigger::Blocks => "there are more than {limit} blocks", "블록이 {limit}개보다 많다";
        Trigger::Score => "the score goes past {limit}", "점수가 {limit}점을 넘는다";
        Trigger::LaneScore => "more than {limit} points are scored", "얻은 점수가 {limit}점을 넘는다";
        Trigger::Pushed => "more than {limit} rows are pushed out", "밀려난 줄이 {limit}개를 넘는다";
    };
    let (lane, other) = (messages::lane(side), messages::lane(side.other()));
    choose! { (trigger, lanes);
        (Trigger::Blocks | Trigger::Score, _) => "{clause}", "{clause}";
        (_, Some(Lanes::Only(_))) => "{clause} in {lane}", "{lane}에서 {clause}";
        _ => "{clause} in {lane} or, likewise, in {other}", "{lane}에서 {clause}({other}에서의 같은 경우 포함)";
    }
}

/// An action and its details, as they look in the statement's picture of a lane. There blue lies on
/// its side: its rows are columns, and a domino across it stands upright.
fn event(condition: Condition, side: Side) -> String {
    let row = ["row", "column"][side];
    let shape = Shape::ALL.into_iter().find(|&shape| condition.has(Detail::Shape(shape)));
    let piece = choose! { (shape, side);
        (Some(Shape::Single), _) => "a single tile", "1×1 블록";
        (Some(Shape::Flat), Side::Green) | (Some(Shape::Upright), Side::Blue) => "a flat domino",
            "가로 블록";
        (Some(_), _) => "an upright domino", "세로 블록";
        (None, _) => "a block", "블록";
    };
    let action = choose! { condition.action;
        Action::Remain => "a tile of {piece} is left at the end", "{piece}의 타일이 마지막까지 남는다";
        Action::Land => "{piece} lands", "{piece}이 놓인다";
        Action::NearlyClear => "a {row} lacks only one tile", "한 줄에 타일이 하나만 모자란다";
        Action::Clear if shape.is_some() => "{piece} lands and fills a {row}", "{piece}이 놓여 줄이 가득 찬다";
        Action::Clear => "a {row} is cleared", "가득 찬 줄이 지워진다";
        Action::Shift => "a clear moves a tile towards the floor", "줄이 지워져 타일이 내려온다";
        Action::Touch => "two blocks are side by side after a clear", "줄이 지워진 뒤 두 블록이 나란히 붙어 있다";
        Action::Hang => "{piece} hangs by one half after a clear", "줄이 지워진 뒤 {piece}이 한쪽 타일로만 걸쳐 있다";
        Action::Fall => "{piece} falls", "{piece}이 내려온다";
        Action::Cascade => "a fall fills a {row}", "내려온 블록이 다시 한 줄을 채운다";
        Action::Rescue => "a clear takes a block out of the light zone", "연한 칸에 놓인 블록이 줄이 지워지면서 빠져나온다";
        Action::NearlyPush => "a tile rests just outside the light zone", "타일이 연한 칸 바로 앞까지 쌓인다";
        Action::PushTile => "a push moves a tile", "연한 칸 때문에 타일이 밀린다";
        Action::Push => "{piece} causes a push", "{piece}이 연한 칸에 남아 줄이 밀려난다";
    };
    let details =
        condition.details().filter_map(|found| detail(found, condition.action, side)).join("; ");
    choose! { details.is_empty();
        true => "{action}", "{action}";
        false => "{action} ({details})", "{action}({details})";
    }
}

/// A detail of an `action`, except for the shape, which goes into the action's own words.
fn detail(detail: Detail, action: Action, side: Side) -> Option<String> {
    let [row, column] = [["row", "column"], ["column", "row"]][side];
    let [korean_row, korean_column] = [["행", "열"], ["열", "행"]][side];
    let (number, flag) = match detail {
        Detail::Shape(_) => return None,
        Detail::Row(at) => (WIDTH + at, String::new()),
        Detail::Column(number) | Detail::Rows(number) | Detail::Distance(number) => {
            (number, String::new())
        }
        Detail::Flag(found) => (0, flag(found, action, side)),
    };
    let rows = if number == 1 { row.into() } else { format!("{row}s") };
    Some(choose! { (detail, action);
        (Detail::Row(_), _) => "at {row} {number}", "{number}{korean_row}에서";
        (Detail::Column(_), Action::Clear | Action::Push) => "the new block covers {column} {number}",
            "새 블록이 {number}{korean_column}에 있음";
        (Detail::Column(_), _) => "at {column} {number}", "{number}{korean_column}에서";
        (Detail::Rows(_), Action::Fall | Action::Shift | Action::Cascade) => "after a clear of {number} {rows}",
            "{number}줄이 지워진 뒤";
        (Detail::Rows(_), _) => "{number} {rows} at once", "한 번에 {number}줄";
        (Detail::Distance(_), _) => "by {number} {rows}", "{number}칸만큼";
        _ => "{flag}", "{flag}";
    })
}

fn flag(flag: Flag, action: Action, side: Side) -> String {
    let row = ["row", "column"][side];
    let [first, second] = [["left", "right"], ["upper", "lower"]][side];
    let [korean_first, korean_second] = [["왼쪽", "오른쪽"], ["위쪽", "아래쪽"]][side];
    choose! { flag;
        Flag::Remnant => "it is what a clear left of a domino", "반만 남은 블록";
        Flag::OnTiles => "on other tiles", "다른 타일 위에";
        Flag::InLight => "in the light zone", "연한 칸에";
        Flag::OverCoveredHole => "over a covered hole", "막힌 빈 공간 위에";
        Flag::OnOneHalf => "resting on one half", "한쪽 타일만 걸침";
        Flag::OnLeftHalf => "resting on its {first} half", "{korean_first} 타일만 걸침";
        Flag::OnRightHalf => "resting on its {second} half", "{korean_second} 타일만 걸침";
        Flag::UpperHalf => "the block's trailing half fills it", "블록의 뒤쪽 타일이 줄을 채움";
        Flag::CutsUpright => "cutting a domino in two", "블록이 반으로 잘림";
        Flag::HoldsFlat => "with a whole domino in it", "두 칸짜리 블록이 통째로 지워짐";
        Flag::UnderTiles => "with tiles resting on it", "그 위에 타일이 있음";
        Flag::OverGap if action == Action::Clear => "off the floor", "바닥이 아닌 줄";
        Flag::OverGap => "over a hole", "빈칸 위에서";
        Flag::SeveralRows => "by more than one {row}", "두 칸 이상";
        Flag::Further => "by more {row}s than were cleared", "지워진 줄 수보다 많이";
        Flag::OntoFallen => "onto a block that fell too", "함께 내려온 블록 위에";
        Flag::Fills => "into a {row} that is then full", "내려와서 줄을 채움";
        Flag::Stays => "without having moved", "제자리에서";
        Flag::BelowCleared => "nearer the floor than the cleared one", "지워진 줄보다 바닥 쪽";
        Flag::NotBelowCleared => "no nearer the floor than the cleared one", "지워진 줄이나 그 위쪽";
        Flag::Late => "after an earlier fall filled a {row}", "내려온 블록이 이미 한 번 줄을 채운 뒤";
        Flag::SecondPoint => "for the block's second point or more", "블록 하나로 2점 이상";
        Flag::ThirdPoint => "for the block's third point", "블록 하나로 3점";
        Flag::SameShape => "of the same shape", "모양이 같음";
        Flag::Parts => "and fall by different amounts", "서로 다른 만큼 내려옴";
        Flag::Leaves => "out of the lane", "보드 밖으로";
        Flag::Last => "with no later clear", "그 뒤로는 지워지는 줄이 없음";
    }
}

#[cfg(test)]
mod tests {
    use monomino::{Problem, Style, generate};

    use super::*;
    use crate::suite::conditions::Account;

    /// The conditions that a game meets.
    fn conditions(problem: Problem) -> Vec<Condition> {
        let blocks = generate(Style::Uniform, 1).take(3000).collect_vec();
        let account = Account::new(problem, Side::Green, &blocks);
        account.conditions.keys().flat_map(|whole| whole.generalisations()).unique().collect()
    }

    #[test]
    fn no_two_conditions_have_the_same_words() {
        for problem in Problem::ALL {
            for side in Side::ALL {
                let said = conditions(problem).into_iter().map(|condition| event(condition, side));
                assert_eq!(said.duplicates().collect_vec(), [""; 0]);
            }
        }
    }

    #[test]
    fn conditions_are_said_as_each_lane_is_drawn() {
        let all = conditions(Problem::P19235);
        for (side, clause) in [
            (Side::Green, "a flat domino lands (resting on one half)"),
            (Side::Blue, "an upright domino lands (resting on one half)"),
            (Side::Green, "a fall fills a row (at row 9)"),
            (Side::Blue, "a fall fills a column (at column 9)"),
        ] {
            assert!(all.iter().any(|&condition| event(condition, side) == clause), "{clause}");
        }
    }
}
