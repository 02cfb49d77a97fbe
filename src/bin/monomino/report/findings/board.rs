//! What was seen in a program's own board, in sentences.

use super::{Finding, Setting};
use crate::explain::{Blame, Board, Divergence, Explanation, Fault, Lanes, NoBoard, Phase, Trail};
use crate::report::excerpt::Pointers;
use crate::report::messages::{self, choose, say, step};
use crate::runner::program::NoHook;

/// Where the board goes wrong, or that it never does.
pub fn finding(board: &Board, explanation: &Explanation, setting: Setting) -> Option<Finding> {
    let Some(Divergence { block, side, lanes, blame, .. }) = &board.divergence else {
        return wrong_number(board, setting);
    };
    let lane = messages::lane(*side);
    let yours = choose! { &board.names[*side];
        Some(name) if *name == side.to_string() => "`{name}`", "{lane}(`{name}`)";
        Some(name) => "{lane} lane (`{name}`)", "{lane}(`{name}`)";
        None => "{lane} lane", "{lane}";
    };
    let text = say!(
        "After block {block}, your {yours} is wrong.",
        "{block}번째 블록을 처리한 뒤 {yours}의 모양이 틀립니다."
    );
    // A known mistake says which lanes have it.
    let other = choose! { *lanes == Lanes::Both && explanation.mistake.is_none();
        true => " The other lane goes wrong too.", " 다른 쪽 보드도 틀릴 때가 있습니다.";
        false => "", "";
    };
    // No line shows a fault of ids or of size, and the experiments go on to say which it is.
    let Some(blame) = blame.as_ref().filter(|_| explanation.inference.is_none()) else {
        return Some(Finding::reason("wrong-lane", text + &other));
    };
    let brief = say!("{lane} is wrong after block {block}", "{block}번째 블록 뒤 {lane}가 틀림");
    let text = format!("{text} {}{other}", how(blame, setting));
    let mut finding = Finding::reason((&blame.fault).into(), text).at(marks(blame), &brief);
    // With no wrong write to show, a known mistake says more.
    finding.brief.take_if(|_| blame.fault.changes_nothing() && explanation.mistake.is_some());
    Some(finding)
}

/// How the lane came to be wrong.
fn how(Blame { right_after, due, fault, trail, .. }: &Blame, setting: Setting) -> String {
    let right = choose! { right_after.map(step);
        Some(step) => "It was right after the {step}.", "{step}까지는 맞습니다.";
        None => "It was right before the block.", "이 블록을 놓기 전까지는 맞습니다.";
    };
    let next = due.map(step).unwrap_or_default();
    let later = if let Fault::OutOfOrder(later) = fault { step(*later) } else { String::new() };
    choose! { (fault, trail.calls.first().map(|place| setting.place(place)));
        (Fault::AliasedRows([one, other]), _) => "`{one}` and `{other}` are one list, so a write to either changes both.",
            "`{one}`, `{other}` 두 곳이 같은 리스트를 가리켜서, 한쪽을 바꾸면 다른 쪽도 바뀝니다.";
        _ if fault.changes_nothing() && *due == Some(Phase::Drop) => "{right} The block never appears on the board.",
            "{right} 그런데 이 블록은 보드에 나타나지 않습니다.";
        (Fault::MissingStep, _) => "{right} The {next} that should come next never happens.",
            "{right} 이어서 {next}를 해야 하는데 하지 않습니다.";
        (_, None) => "{right} Then a library function changed it.",
            "{right} 그다음 라이브러리 함수가 보드를 바꿉니다.";
        (Fault::SkippedStep, Some(at)) => "{right} The {next} that should come next never happens. On other inputs it starts at {at}.",
            "{right} 이어서 {next}를 해야 하는데 하지 않습니다. 다른 입력에서는 {at}에서 시작합니다.";
        (Fault::SecondClear, Some(at)) => "{right} Two rows are then full. One is cleared at {at}, but the second clear never happens.",
            "{right} 가득 찬 두 줄 중 하나는 {at}에서 지우지만, 나머지 하나는 지우지 않습니다.";
        (Fault::StopsShort, Some(at)) => "{right} The {next} then stops short, after the change at {at}.",
            "{right} 그다음 {next}가 {at}에서 보드를 바꾼 뒤 도중에 끝납니다.";
        (Fault::OutOfOrder(_), Some(at)) => "{right} The {next} should come next, but the {later} starts, at {at}.",
            "{right} 이어서 {next}를 해야 하는데, {at}에서 {later}를 시작합니다.";
        (Fault::WrongChange, Some(at)) if due.is_some() => "{right} The {next} should come next, and the lane goes wrong at {at}.",
            "{right} 이어서 {next}를 할 차례인데, {at}에서 보드가 잘못 바뀝니다.";
        (Fault::WrongChange, Some(at)) => "{right} Nothing more should happen, but it is changed at {at}.",
            "{right} 더 바뀔 것이 없는데 {at}에서 보드가 바뀝니다.";
    }
}

/// The lines to show, with their labels.
fn marks(Blame { due, fault, trail, .. }: &Blame) -> Pointers {
    let next = due.map(step).unwrap_or_default();
    let label = choose! { fault;
        Fault::AliasedRows(_) => "they become one here", "여기서 같은 리스트가 됩니다";
        Fault::MissingStep => "the {next} should come about here", "이 근처에서 {next}를 해야 합니다";
        Fault::SkippedStep => "the {next} should start here", "여기서 {next}가 시작되어야 합니다";
        Fault::SecondClear => "the first is cleared here", "첫 번째를 지우는 곳";
        Fault::StopsShort => "the last change", "마지막으로 보드를 바꾸는 곳";
        Fault::OutOfOrder(_) => "this comes too soon", "너무 일찍 실행되는 곳";
        Fault::WrongChange => "the first wrong change", "여기서 처음 틀립니다";
    };
    let mut pointers = Pointers { leads: trail.ran.clone(), ..Pointers::new(&trail.calls, label) };
    let first = say!("the {next} should have come first", "{next}가 먼저여야 합니다");
    pointers.marks.extend(trail.missed.as_ref().map(|place| (place.line, first)));
    pointers
}

fn wrong_number(board: &Board, setting: Setting) -> Option<Finding> {
    let trial = &setting.failure.trial;
    let ([_, off], [_, printed], tiles) = (trial.error()?, trial.numbers()?, trial.expected.tiles);
    let text = choose! { off;
        0 => "Both of your lanes are right after every block, but the score is wrong.",
            "두 보드의 모양은 끝까지 맞지만 점수가 틀립니다.";
        _ => "At the end your lanes hold the right {tiles} tiles, but the count that is printed is {printed}.",
            "마지막에 보드에는 타일 {tiles}개가 맞게 남아 있는데, 출력한 개수는 {printed}개입니다.";
    };
    let label = choose! { off;
        0 => "rows vanish here, in the last block", "마지막 블록에서 타일이 사라지는 곳";
        _ => "this runs after the last block", "마지막 블록 뒤에 실행되는 곳";
    };
    let Trail { calls, ran, .. } = board.trail.clone().unwrap_or_default();
    let pointers = Pointers { leads: ran, ..Pointers::new(&calls, label) };
    let kind = if off == 0 { "wrong-score" } else { "wrong-count" };
    Some(Finding { pointers, ..Finding::reason(kind, text) })
}

/// Why there is no board.
pub fn absence(why: NoBoard) -> Finding {
    let lane = if let NoBoard::OnlyOne(side) = why { messages::lane(side) } else { String::new() };
    let why = choose! { why;
        NoBoard::NoHook(NoHook::Unsupported) => "Your board is read only from C, C++, Java, Kotlin or Python source.",
            "보드는 C, C++, Java, Kotlin, Python 소스에서만 읽을 수 있습니다.";
        NoBoard::NoHook(NoHook::BuildFailed) => "Your board is not shown: this compiler cannot build the code that reads it.",
            "이 컴파일러로는 디버그 모드로 빌드할 수 없어 보드를 읽지 못했습니다.";
        NoBoard::TooLong => "Your board is not shown: the input is too long to follow.",
            "입력이 너무 길어 보드를 따라가지 못했습니다.";
        NoBoard::Differs => "Your board is not shown: the program acts differently in a debugging build.",
            "디버그 모드에서는 동작이 달라 보드를 읽지 못했습니다.";
        NoBoard::NeverEnds => "Your board is not shown: even short inputs do not finish.",
            "짧은 입력에서도 끝까지 실행되지 않아 보드를 읽지 못했습니다.";
        NoBoard::NotFound => "Your board is not shown: no array follows a lane.",
            "코드에서 보드를 읽어 내지 못했습니다.";
        NoBoard::Doubtful => "Your board is not shown: the arrays that look like it may not be the ones in play.",
            "보드처럼 보이는 배열이 실제로 쓰는 보드인지 확실하지 않아 보여 드리지 않습니다.";
        NoBoard::Moves => "Your board is not shown: a tile does not always land on the array's floor, as in a ring buffer.",
            "원형 버퍼처럼 타일이 배열의 바닥에 놓이지 않을 때가 있어 보드를 읽지 못했습니다.";
        NoBoard::OnlyOne(_) => "Only your {lane} lane was found, and it is right here.",
            "{lane}만 읽어 냈고, 이 입력에서는 맞습니다.";
    };
    Finding::remark("no-board", why)
}
