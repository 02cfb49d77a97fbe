//! What was seen in a program's own board, in sentences.

use super::{Finding, Setting};
use crate::explain::{Blame, Board, Divergence, Explanation, Fault, Lanes, NoBoard, Phase, Trail};
use crate::report::excerpt::Pointers;
use crate::report::messages::{self, say, step};
use crate::runner::program::NoHook;

/// Where the board goes wrong, or that it never does.
pub fn finding(board: &Board, explanation: &Explanation, setting: Setting) -> Option<Finding> {
    let Some(Divergence { block, side, lanes, blame, .. }) = &board.divergence else {
        return wrong_number(board, setting);
    };
    let lane = messages::lane(*side);
    let yours = match &board.names[*side] {
        Some(name) if *name == side.to_string() => say!("`{name}`", "{lane}(`{name}`)"),
        Some(name) => say!("{lane} lane (`{name}`)", "{lane}(`{name}`)"),
        None => say!("{lane} lane", "{lane}"),
    };
    let text = say!(
        "After block {block}, your {yours} is wrong.",
        "{block}번째 블록을 처리한 뒤 {yours}의 모양이 틀립니다."
    );
    let mut finding = Finding::reason("wrong-lane", text);
    // No line shows a fault of ids or of size, and the experiments go on to say which it is.
    if let Some(blame) = blame.as_ref().filter(|_| explanation.inference.is_none()) {
        let (kind, text, label) = how(blame, setting);
        finding = Finding {
            kind,
            text: format!("{} {text}", finding.text),
            pointers: pointers(&blame.trail, label),
            ..finding
        };
        if let Some((place, due)) = blame.trail.missed.as_ref().zip(blame.due) {
            let due = step(due);
            finding.pointers.marks.push((
                place.line,
                say!("the {due} should have come first", "{due}가 먼저여야 합니다"),
            ));
        }
        if let Some(line) = blame.trail.calls.first().map(|it| it.line) {
            finding.brief = Some(say!(
                "line {line}: {lane} is wrong after block {block}",
                "코드 {line}번째 줄: {block}번째 블록 뒤 {lane}가 틀림"
            ));
        }
        // With no wrong write to show, a known mistake says more.
        finding.brief.take_if(|_| {
            matches!(blame.fault, Fault::Skipped | Fault::NeverMade)
                && explanation.mistake.is_some()
        });
    }
    // A known mistake says which lanes have it.
    if *lanes == Lanes::Both && explanation.mistake.is_none() {
        finding.text += &say!(" The other lane goes wrong too.", " 다른 쪽 보드도 틀립니다.");
    }
    Some(finding)
}

fn pointers(Trail { calls, ran, .. }: &Trail, label: String) -> Pointers {
    let mut lines = calls.iter().map(|call| call.line);
    Pointers {
        marks: Vec::from_iter(lines.next().map(|line| (line, label))),
        callers: lines.collect(),
        leads: ran.clone(),
    }
}

/// How the lane came to be wrong: the kind of finding, its sentences, and the label for the line.
fn how(
    Blame { right_after, due, fault, trail, .. }: &Blame,
    setting: Setting,
) -> (&'static str, String, String) {
    let right = match right_after.map(step) {
        Some(step) => say!("It was right after the {step}.", "{step}까지는 맞습니다."),
        None => say!("It was right before the block.", "이 블록을 놓기 전까지는 맞습니다."),
    };
    let at = trail.calls.first().map(|place| setting.place(place));
    let (kind, next) = ("wrong-change", due.map(step).unwrap_or_default());
    let last_right = || say!("the last right change", "마지막으로 보드를 맞게 바꾼 곳");
    let first_wrong = || say!("the first wrong change", "여기서 처음 틀립니다");
    let (kind, text, label) = match (fault, at) {
        (Fault::Aliased([one, other]), _) => {
            let text = say!(
                "`{one}` and `{other}` are one list, so a write to either changes both.",
                "`{one}`, `{other}` 두 곳이 같은 리스트를 가리켜서, 한쪽을 바꾸면 다른 쪽도 바뀝니다.",
            );
            return (
                "aliased-rows",
                text,
                say!("they become one here", "여기서 같은 리스트가 됩니다"),
            );
        }
        (Fault::Skipped | Fault::NeverMade, _) if *due == Some(Phase::Drop) => (
            "skipped-step",
            say!(
                "The block never appears on the board.",
                "그런데 이 블록은 보드에 나타나지 않습니다."
            ),
            if *fault == Fault::Skipped {
                say!("other blocks land here", "다른 블록이 놓이는 곳")
            } else {
                last_right()
            },
        ),
        (Fault::NeverMade, _) => (
            "skipped-step",
            say!(
                "The {next} that should come next never happens.",
                "이어서 {next}를 해야 하는데 하지 않습니다."
            ),
            last_right(),
        ),
        (Fault::LeavesFullRow, Some(at)) => (
            "second-clear",
            say!(
                "Two rows are then full. One is cleared at {at}, but the second clear never happens.",
                "가득 찬 두 줄 중 하나는 {at}에서 지우지만, 나머지 하나는 지우지 않습니다."
            ),
            say!("the first is cleared here", "첫 번째를 지우는 곳"),
        ),
        (Fault::Skipped, Some(at)) => (
            "skipped-step",
            say!(
                "The {next} that should come next never happens. On other inputs it starts at {at}.",
                "이어서 {next}를 해야 하는데 하지 않습니다. 다른 입력에서는 {at}에서 시작합니다.",
            ),
            say!("the {next} should start here", "여기서 {next}가 시작되어야 합니다"),
        ),
        (_, None) => (
            kind,
            say!(
                "Then a library function changed it.",
                "그다음 라이브러리 함수가 보드를 바꿉니다."
            ),
            String::new(),
        ),
        (Fault::StopsShort, Some(at)) => (
            "stops-short",
            say!(
                "The {next} then stops short, after the change at {at}.",
                "그다음 {next}가 {at}에서 보드를 바꾼 뒤 도중에 끝납니다."
            ),
            say!("the last change", "마지막으로 보드를 바꾸는 곳"),
        ),
        (Fault::Overtaken(later), Some(at)) => {
            let later = step(*later);
            let text = say!(
                "The {next} should come next, but the {later} starts, at {at}.",
                "이어서 {next}를 해야 하는데, {at}에서 {later}를 시작합니다."
            );
            ("out-of-order", text, say!("the {later} starts here", "{later}가 시작되는 곳"))
        }
        (Fault::Changed, Some(at)) if due.is_some() => (
            kind,
            say!(
                "The {next} should come next, and the lane goes wrong at {at}.",
                "이어서 {next}를 할 차례인데, {at}에서 보드가 잘못 바뀝니다."
            ),
            first_wrong(),
        ),
        (Fault::Changed, Some(at)) => (
            kind,
            say!(
                "Nothing more should happen, but it is changed at {at}.",
                "더 바뀔 것이 없는데 {at}에서 보드가 바뀝니다."
            ),
            first_wrong(),
        ),
    };
    (kind, format!("{right} {text}"), label)
}

fn wrong_number(board: &Board, setting: Setting) -> Option<Finding> {
    let trial = &setting.failure.trial;
    let ([_, off], [_, printed], tiles) = (trial.error()?, trial.numbers()?, trial.expected.tiles);
    let (kind, text, label) = match off {
        0 => (
            "wrong-score",
            say!(
                "Both of your lanes are right after every block, but the score is wrong.",
                "두 보드의 모양은 끝까지 맞지만 점수가 틀립니다."
            ),
            say!("rows vanish here, in the last block", "마지막 블록에서 타일이 사라지는 곳"),
        ),
        _ => (
            "wrong-count",
            say!(
                "At the end your lanes hold the right {tiles} tiles, but the count that is printed is {printed}.",
                "마지막에 보드에는 타일 {tiles}개가 맞게 남아 있는데, 출력한 개수는 {printed}개입니다.",
            ),
            say!("this runs after the last block", "마지막 블록 뒤에 실행되는 곳"),
        ),
    };
    Some(Finding {
        pointers: board.trail.as_ref().map(|it| pointers(it, label)).unwrap_or_default(),
        ..Finding::reason(kind, text)
    })
}

/// Why there is no board.
pub fn absence(why: NoBoard) -> Finding {
    let why = match why {
        NoBoard::NoHook(NoHook::Unsupported) => say!(
            "Your board is read only from C, C++, Java, Kotlin or Python source.",
            "보드는 C, C++, Java, Kotlin, Python 소스에서만 읽을 수 있습니다.",
        ),
        NoBoard::NoHook(NoHook::BuildFailed) => say!(
            "Your board is not shown: this compiler cannot build the code that reads it.",
            "이 컴파일러로는 디버그 모드로 빌드할 수 없어 보드를 읽지 못했습니다.",
        ),
        NoBoard::TooLong => say!(
            "Your board is not shown: the input is too long to follow.",
            "입력이 너무 길어 보드를 따라가지 못했습니다."
        ),
        NoBoard::Differs => say!(
            "Your board is not shown: the program acts differently in a debugging build.",
            "디버그 모드에서는 동작이 달라 보드를 읽지 못했습니다.",
        ),
        NoBoard::NeverEnds => say!(
            "Your board is not shown: even short inputs do not finish.",
            "짧은 입력에서도 끝까지 실행되지 않아 보드를 읽지 못했습니다."
        ),
        NoBoard::NotFound => say!(
            "Your board is not shown: no array follows a lane.",
            "코드에서 보드를 읽어 내지 못했습니다."
        ),
        NoBoard::Doubtful => say!(
            "Your board is not shown: the arrays that look like it may not be the ones in play.",
            "보드처럼 보이는 배열이 실제로 쓰는 보드인지 확실하지 않아 보여 드리지 않습니다.",
        ),
        NoBoard::Moves => say!(
            "Your board is not shown: its floor seems to move, as a ring buffer's does.",
            "원형 버퍼처럼 바닥의 위치가 바뀌는 것 같아 보드를 읽지 못했습니다.",
        ),
        NoBoard::OnlyOne(side) => {
            let lane = messages::lane(side);
            say!(
                "Only your {lane} lane was found, and it is right here.",
                "{lane}만 읽어 냈고, 이 입력에서는 맞습니다."
            )
        }
    };
    Finding::remark("no-board", why)
}
