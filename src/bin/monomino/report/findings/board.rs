//! What was seen in a program's own board, in sentences.

use monomino::Side;

use super::{Finding, Illustration, Kind, Setting, turn};
use crate::explain::{
    Blame, Cells, Divergence, Effect, Explanation, Lanes, NoBoard, Phase, Sight, Trail,
};
use crate::report::excerpt::Pointers;
use crate::report::messages::{self, choose, say};
use crate::runner::program::{NoHook, Place};

/// Where the board goes wrong, or that it never does.
pub fn finding(explanation: &Explanation, setting: Setting) -> Option<Finding> {
    match explanation.sight()? {
        Sight::Diverges(seen) => Some(wrong_lane(seen, explanation, setting)),
        Sight::WrongCount { lanes, trail } => wrong_count(*lanes, trail, setting),
        Sight::WrongScore { side, trail, .. } => wrong_score(*side, trail, setting),
        Sight::Stops(_) => None,
    }
}

fn wrong_lane(seen: &Divergence, explanation: &Explanation, setting: Setting) -> Finding {
    let &Divergence { block, side, actual, .. } = seen;
    let lane = messages::lane(side);
    let yours = choose! { &seen.name;
        Some(name) => "your `{name}`", "내 보드(`{name}`)";
        None => "your lane", "내 보드";
    };
    let turn = setting.turn(block - 1, side);
    let mut text =
        format!("{} {}", turn::by_the_rules(&turn), turn::difference(&turn, &actual, &yours));
    // A known mistake says which lanes have it.
    if seen.lanes == Lanes::Both && explanation.mistake.is_none() {
        text += &say!(" The other lane can go wrong too.", " 다른 쪽 보드도 틀릴 때가 있습니다.");
    }
    let mut finding = Finding::remark(Kind::WrongLane, text);
    finding.illustration = Some(Illustration::Turn { turn, actual: Some(actual) });
    let brief =
        say!("{lane} is wrong after block {block}", "{block}번째 블록을 놓은 뒤 {lane}가 틀립니다");

    // No line shows a fault of ids or of size, and the experiments go on to say which it is.
    if explanation.inference.is_some() {
        return finding;
    }
    let Some(blame) = seen.blame.as_ref().filter(|blame| !blame.trail.functions.is_empty()) else {
        return finding.in_brief(&brief);
    };
    let mut pointers = Pointers::new(&blame.trail.functions, &blame.trail.calls);
    if let Some(write) = &blame.wrong_write {
        pointers.mark = Some((write.place.line, label(&write.effect)));
        if let Effect::JoinsLists(_) = write.effect {
            finding.kind = Kind::AliasedRows;
        }
    }
    let brief = choose! { (&pointers.mark, &*blame.trail.functions[0].function);
        (Some(_), _) | (_, "") => "{brief}", "{brief}";
        (None, function) => "{brief}; see `{function}`", "{brief}. `{function}` 함수를 보세요";
    };
    finding.with_code(Some(what_ran(blame, setting)), pointers).in_brief(&brief)
}

/// When the lane was right, and where the program was after that.
fn what_ran(blame: &Blame, setting: Setting) -> String {
    if let Some(write) = &blame.wrong_write
        && let Effect::JoinsLists([one, other]) = &write.effect
    {
        return say!(
            "`{one}` and `{other}` are one list, so a write to either changes both.",
            "`{one}`, `{other}` 두 곳이 같은 리스트를 가리켜서, 한쪽을 바꾸면 다른 쪽도 바뀝니다.",
        );
    }
    let right = choose! { blame.right_after;
        None => "Your lane was right before the block.", "이 블록을 놓기 전까지는 보드가 맞았습니다.";
        Some(Phase::Drop) => "Your lane was right once the block had landed.", "블록을 놓은 데까지는 보드가 맞았습니다.";
        Some(Phase::Clear) => "Your lane was right after the clear.", "줄을 지운 데까지는 보드가 맞았습니다.";
        Some(Phase::Fall) => "Your lane was right after the fall.", "블록을 내린 데까지는 보드가 맞았습니다.";
        Some(_) => "Your lane was right after the push.", "줄을 밀어낸 데까지는 보드가 맞았습니다.";
    };
    let inside = |place: &Place| {
        let at = setting.place(place);
        choose! { &*place.function;
            "" => "at {at}", "{at}에서";
            function => "in `{function}`", "`{function}` 안에서";
        }
    };
    let ran = inside(&blame.trail.functions[0]);
    choose! { (blame.departure.as_ref().map(inside), blame.has_changed);
        (Some(changer), _) => "{right} It was next changed {changer}:", "{right} 그다음에는 {changer} 바뀌었습니다:";
        (None, true) => "{right} Code then ran {ran}:", "{right} 그 뒤 {ran} 코드가 실행되었습니다:";
        (None, false) => "{right} It did not change again, though code then ran {ran}:",
            "{right} 그 뒤 {ran} 코드가 실행되었지만 보드는 더 바뀌지 않았습니다:";
    }
}

/// What a marked line was seen to do.
fn label(effect: &Effect) -> String {
    choose! { effect;
        Effect::AddsTile => "this wrote a tile where none should be", "없어야 할 타일을 여기서 썼습니다";
        Effect::RemovesTile => "this erased a tile that should stay", "남아야 할 타일을 여기서 지웠습니다";
        Effect::JoinsLists(_) => "they became one here", "여기서 같은 리스트가 되었습니다";
    }
}

fn wrong_count(lanes: [Cells; 2], trail: &Trail, setting: Setting) -> Option<Finding> {
    let trial = &setting.failure.trial;
    let [_, printed] = trial.numbers()?;
    let tiles = trial.expected.tiles;
    let text = say!(
        "At the end your lanes hold the right {tiles} tiles, but the count that is printed is {printed}.",
        "마지막에 보드에는 타일 {tiles}개가 맞게 남아 있는데, 출력한 개수는 {printed}개입니다.",
    );
    let lead = say!("This ran after the last block:", "마지막 블록 뒤에 실행된 코드입니다:");
    let mut finding = Finding::reason(Kind::WrongCount, text);
    finding.illustration = Some(Illustration::Lanes { title: messages::at_the_end(), lanes });
    Some(with_trail(finding, lead, trail))
}

fn wrong_score(side: Option<Side>, trail: &Trail, setting: Setting) -> Option<Finding> {
    let trial = &setting.failure.trial;
    let [printed, _] = trial.numbers()?;
    let score = trial.expected.score;
    let text = say!(
        "Both of your lanes are right after every block, but the score is {printed}, and should be {score}.",
        "두 보드의 모양은 끝까지 맞지만, 점수가 {score}점이어야 하는데 {printed}점입니다.",
    );
    let mut finding = Finding::reason(Kind::WrongScore, text);
    if let Some(side) = side {
        let turn = setting.turn(trial.blocks.len() - 1, side);
        let rule = say!(
            "Each full row scores 1, and nothing else does.",
            "가득 찬 줄마다 1점이고, 그 밖에는 점수가 없습니다."
        );
        finding.text += &format!(" {} {rule}", turn::by_the_rules(&turn));
        finding.illustration = Some(Illustration::Turn { turn, actual: None });
    }
    let lead = say!(
        "This ran once the last block had landed:",
        "마지막 블록을 놓은 뒤 실행된 코드입니다:"
    );
    Some(with_trail(finding, lead, trail))
}

fn with_trail(finding: Finding, lead: String, trail: &Trail) -> Finding {
    if trail.functions.is_empty() {
        return finding;
    }
    finding.with_code(Some(lead), Pointers::new(&trail.functions, &trail.calls))
}

/// Why there is no board.
pub fn absence(why: NoBoard) -> Finding {
    let lane = if let NoBoard::OnlyOne(side) = why { messages::lane(side) } else { String::new() };
    let why = choose! { why;
        NoBoard::NoHook(NoHook::Unsupported) => "Your board is read only from C, C++, Java, Kotlin or Python source.",
            "보드는 C, C++, Java, Kotlin, Python 소스에서만 읽을 수 있습니다.";
        NoBoard::NoHook(NoHook::BuildFailed) => "Your board is not shown: this compiler cannot build the code that reads it.",
            "이 컴파일러로는 보드를 읽는 코드를 빌드할 수 없어 보드를 보여 드리지 못합니다.";
        NoBoard::TooLong => "Your board is not shown: the input is too long to follow.",
            "입력이 너무 길어 보드를 따라가지 못했습니다.";
        NoBoard::Differs => "Your board is not shown: the program acts differently in a debugging build.",
            "디버그 모드에서는 동작이 달라 보드를 읽지 못했습니다.";
        NoBoard::NeverEnds => "Your board is not shown: even short inputs do not finish.",
            "짧은 입력에서도 끝까지 실행되지 않아 보드를 읽지 못했습니다.";
        NoBoard::NotFound => "Your board is not shown: no array follows a lane.",
            "보드처럼 바뀌는 배열을 찾지 못해 보드를 보여 드리지 못합니다.";
        NoBoard::Doubtful => "Your board is not shown: the arrays that look like it may not be the ones in play.",
            "보드처럼 보이는 배열이 실제로 쓰는 보드인지 확실하지 않아 보여 드리지 않습니다.";
        NoBoard::Moves => "Your board is not shown: a tile does not always land on the array's floor, as in a ring buffer.",
            "원형 버퍼처럼 타일이 배열의 바닥에 놓이지 않을 때가 있어 보드를 읽지 못했습니다.";
        NoBoard::OnlyOne(_) => "Only your {lane} lane was found, and it is right here.",
            "{lane}만 읽어 냈고, 이 입력에서는 맞습니다.";
    };
    Finding::remark(Kind::NoBoard, why)
}
