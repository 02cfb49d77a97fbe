//! What was seen in a program's own board, in sentences. None of them says which line is at fault.

use itertools::Itertools;

use super::{Finding, Illustration, Kind, Setting, at_line};
use crate::explain::{
    Cells, Divergence, Explanation, Lanes, NoBoard, Replay, ReplayFrame, Sight, WatchedTurn,
};
use crate::report::messages::{self, choose, say};
use crate::runner::program::{NoHook, Place};

/// The most callers that are named. Any more are only the way in from `main`.
const MAX_CALLERS: usize = 3;
/// The most functions that are named as having run. A longer list would point nowhere.
const MAX_FUNCTIONS: usize = 6;

/// Where the board goes wrong, or that it never does.
pub fn finding(explanation: &Explanation, setting: Setting) -> Option<Finding> {
    match explanation.sight()? {
        Sight::Diverges(seen) => Some(wrong_lane(seen, explanation, setting)),
        Sight::WrongCount { lanes, ran } => wrong_count(*lanes, ran, setting),
        Sight::WrongScore { turn, .. } => wrong_score(turn, setting),
        Sight::Stops(_) => None,
    }
}

fn wrong_lane(seen: &Divergence, explanation: &Explanation, setting: Setting) -> Finding {
    let WatchedTurn { right, name, replay } = &seen.turn;
    let (number, block) = (right.number(), right.frames[0].block);
    let lane = messages::lane(right.side);
    let subject = messages::named_lane(right.side, name.as_deref());
    let mut sentences =
        replay.as_ref().map(|replay| what_happened(replay, setting)).unwrap_or_default();
    let mut kind = Kind::WrongLane;
    let mut lines =
        replay.iter().flat_map(Replay::departure).flat_map(|frame| frame.lines.clone()).collect();
    let mut brief = choose! { seen.place().map(|place| &*place.function);
        None | Some("") => "{lane} is wrong after block {number}", "{lane}가 {number}번째 블록에서 틀림";
        Some(function) => "`{function}`: {lane} differs", "`{function}`에서 {lane}가 달라짐";
    };
    if let Some(joined) = &seen.joined_lists {
        let [one, other] = &joined.names;
        let at = setting.place(&joined.place);
        sentences.push(say!(
            "`{one}` and `{other}` have been one list since {at}, so a write to either changes both.",
            "{at}부터 `{one}`, `{other}` 두 곳이 같은 리스트를 가리켜서, 한쪽을 바꾸면 다른 쪽도 바뀝니다.",
        ));
        brief = say!("two rows become one list", "두 줄이 같은 리스트가 됨");
        (kind, lines) = (Kind::AliasedRows, vec![joined.place.line]);
    }
    // A known mistake says which lanes have it.
    if seen.lanes == Lanes::Both && explanation.mistake.is_none() {
        sentences
            .push(say!("The other lane can go wrong too.", "다른 쪽 보드도 틀릴 때가 있습니다."));
    }
    let brief = seen.place().map_or(brief.clone(), |place| at_line(place.line, &brief));
    Finding {
        lead: Some(say!(
            "{subject} first goes wrong on block {number}, `{block}`.",
            "{subject}는 {number}번째 블록(`{block}`)에서 처음 틀립니다.",
        )),
        illustration: Some(Illustration::Replay {
            turn: seen.turn.clone(),
            wrong_end: Some(seen.actual),
        }),
        lines,
        ..Finding::reason(kind, sentences.join(" "), brief)
    }
}

/// Where the lane leaves the right turn, or else where its frames end, and what else ran.
fn what_happened(replay: &Replay, setting: Setting) -> Vec<String> {
    let departure = replay.departure_index();
    let mut sentences = Vec::new();
    if let Some(frame) = replay.departure() {
        let at = origin(frame, setting);
        let has_half_way_frame = replay.frames[..departure].iter().any(|frame| !frame.is_right);
        sentences.push(choose! { has_half_way_frame;
            false => "The first board that differs: {at}.", "처음으로 달라진 보드: {at}.";
            true => "The first board that differs after the last right one: {at}.",
                "마지막으로 맞았던 보드 다음에 달라진 보드: {at}.";
        });
        // Those nearest to the frame are the likeliest to have led to it.
        let others = other_functions(&replay.ran, Some(frame), setting.source);
        sentences.extend(list(others.iter().tail(MAX_FUNCTIONS)).map(|names| {
            say!(
                "Since the lane was last right, {names} also ran.",
                "보드가 마지막으로 맞았던 뒤 {names} 함수도 실행되었습니다."
            )
        }));
        return sentences;
    }
    let last = replay.frames.last();
    sentences.push(choose! { last.map(|frame| origin(frame, setting));
        Some(at) => "Your turn ends early, at {at}.", "내 프로그램의 보드는 여기까지만 바뀝니다: {at}.";
        None => "The lane did not change during this block.", "이 블록에서는 보드가 바뀌지 않았습니다.";
    });
    let ran = other_functions(&replay.ran, last, setting.source);
    // With no frame, the first of these may still belong to the block before.
    let names = match last {
        Some(_) => list(ran.iter().take(MAX_FUNCTIONS)),
        None => list(ran.iter().tail(MAX_FUNCTIONS)),
    };
    sentences.extend(names.map(|names| {
        choose! { last;
            Some(_) => "After that, {names} ran and left the lane as it was.",
                "그 뒤 {names} 함수가 실행되었지만 보드는 그대로입니다.";
            None => "{names} ran and left it as it was.", "{names} 함수가 실행되었지만 보드는 그대로입니다.";
        }
    }));
    sentences
}

/// The line, the function and the callers of a frame.
fn origin(frame: &ReplayFrame, setting: Setting) -> String {
    let Some(place) = &frame.place else {
        return say!("a library's code", "라이브러리의 코드");
    };
    let at = setting.place(place);
    let own = choose! { &*place.function;
        "" => "{at}", "{at}";
        function => "{at}, in `{function}`", "{at}(`{function}`)";
    };
    let caller = |Place { line, function }: &Place| {
        choose! { &**function;
            "" => "line {line}", "{line}번째 줄";
            function => "line {line} in `{function}`", "{line}번째 줄(`{function}`)";
        }
    };
    let callers = frame.callers.iter().take(MAX_CALLERS).map(caller).join(&say!(", from ", " ← "));
    choose! { callers.is_empty();
        true => "{own}", "{own}";
        false => "{own}, called from {callers}", "{own}, 호출한 곳은 {callers}";
    }
}

/// Those of some `functions` that the `source` names, and that a frame's origin has not given already.
/// A compiler adds functions of its own, such as an implicit destructor or Java's `<clinit>`.
fn other_functions<'a>(
    functions: &'a [String],
    frame: Option<&ReplayFrame>,
    source: &str,
) -> Vec<&'a str> {
    let calls = frame.iter().flat_map(|frame| frame.place.iter().chain(&frame.callers));
    let named = calls.take(1 + MAX_CALLERS).map(|call| &*call.function).collect_vec();
    functions
        .iter()
        .map(String::as_str)
        .filter(|name| !name.is_empty() && source.contains(name) && !named.contains(name))
        .collect()
}

/// Some names as a phrase, unless there are none.
fn list<'a>(names: impl Iterator<Item = &'a &'a str>) -> Option<String> {
    let names = names.map(|name| format!("`{name}`")).collect_vec();
    let (last, others) = names.split_last()?;
    let others = others.join(", ");
    Some(choose! { others.is_empty();
        true => "{last}", "{last}";
        false => "{others} and {last}", "{others}, {last}";
    })
}

fn wrong_count(lanes: [Cells; 2], ran: &[String], setting: Setting) -> Option<Finding> {
    let trial = &setting.failure.trial;
    let [_, printed] = trial.numbers()?;
    let tiles = trial.expected.tiles;
    let mut text = say!(
        "At the end your lanes hold the right {tiles} tiles, but the count that is printed is {printed}.",
        "마지막에 보드에는 타일 {tiles}개가 맞게 남아 있는데, 출력한 개수는 {printed}개입니다.",
    );
    if let Some(names) = list(other_functions(ran, None, setting.source).iter().tail(MAX_FUNCTIONS))
    {
        text += &say!(
            " After their last change, {names} ran.",
            " 보드가 마지막으로 바뀐 뒤 {names} 함수가 실행되었습니다."
        );
    }
    let brief =
        say!("counts {printed} tiles, but has {tiles}", "타일 {tiles}개를 {printed}개로 셈");
    Some(Finding {
        illustration: Some(Illustration::Lanes(lanes)),
        ..Finding::reason(Kind::WrongCount, text, brief)
    })
}

fn wrong_score(turn: &WatchedTurn, setting: Setting) -> Option<Finding> {
    let trial = &setting.failure.trial;
    let [printed, _] = trial.numbers()?;
    let score = trial.expected.score;
    let mut sentences = vec![say!(
        "Both of your lanes are right after every block, but the score is {printed}, and should be {score}.",
        "두 보드의 모양은 끝까지 맞지만, 점수가 {score}점이어야 하는데 {printed}점입니다.",
    )];
    let mut lines = Vec::new();
    if let Some(replay) = &turn.replay {
        let landed = turn.right.boards()[0];
        let next = replay.frames.iter().skip_while(|frame| frame.cells != landed).nth(1);
        if let Some(frame) = next {
            let at = origin(frame, setting);
            sentences.push(say!(
                "The first change after the block landed: {at}.",
                "블록을 놓은 뒤 처음 바뀐 곳: {at}."
            ));
            lines = frame.lines.clone();
        }
        let others = other_functions(&replay.ran, next, setting.source);
        sentences.extend(list(others.iter().take(MAX_FUNCTIONS)).map(|names| {
            say!(
                "After the lane's last change, {names} also ran.",
                "보드가 마지막으로 바뀐 뒤 {names} 함수도 실행되었습니다."
            )
        }));
    }
    let brief = say!(
        "scores {printed}, not {score}; the lanes are right",
        "점수만 틀림({score}점인데 {printed}점)"
    );
    Some(Finding {
        illustration: Some(Illustration::Replay { turn: turn.clone(), wrong_end: None }),
        lines,
        ..Finding::reason(Kind::WrongScore, sentences.join(" "), brief)
    })
}

/// Why there is no board.
pub fn absence(why: NoBoard) -> Finding {
    let lane = if let NoBoard::OnlyOne(side) = why { messages::lane(side) } else { String::new() };
    let why = choose! { why;
        NoBoard::NoHook(NoHook::Unsupported) => "it is read only from C, C++, Java, Kotlin or Python source. Rust, JavaScript, an executable and a command get none",
            "보드는 C, C++, Java, Kotlin, Python 소스에서만 읽습니다. Rust, JavaScript, 실행 파일, 명령에서는 읽을 수 없습니다";
        NoBoard::NoHook(NoHook::BuildFailed) => "this compiler cannot build the code that reads it",
            "이 컴파일러로는 보드를 읽는 코드를 빌드할 수 없습니다";
        NoBoard::TooLong => "no short input was found to fail, and this one is too long to follow",
            "짧은 반례를 찾지 못했고, 이 입력은 따라가기에 너무 깁니다";
        NoBoard::Differs => "the program did not fail in the same way when its memory was being read",
            "메모리를 읽으면서 실행했더니 같은 방식으로 틀리지 않았습니다";
        NoBoard::ExitsAbruptly => "the program exits at once, as `_exit` and `Runtime.halt` do, before its memory can be read",
            "프로그램이 `_exit`이나 `Runtime.halt`처럼 곧바로 끝나서 메모리를 읽을 수 없습니다";
        NoBoard::NeverEnds => "even short inputs do not finish", "짧은 입력에서도 끝까지 실행되지 않습니다";
        NoBoard::NotFound => "no array in the program's memory follows a lane. Lanes that are kept as bit masks or as lists of blocks cannot be read",
            "보드처럼 바뀌는 배열을 찾지 못했습니다. 비트마스크나 블록의 목록으로 저장한 보드는 읽을 수 없습니다";
        NoBoard::Doubtful => "some arrays look like the lanes, but the runs did not confirm that they are",
            "보드처럼 보이는 배열은 있지만, 실제로 쓰는 보드인지 확인하지 못했습니다";
        NoBoard::Moves => "a tile does not always land on the floor of the array. Lanes whose rows move in memory, as in a ring buffer or a C++ `deque`, cannot be read",
            "타일이 배열의 바닥에 놓이지 않을 때가 있습니다. 원형 버퍼나 C++의 `deque`처럼 줄의 위치가 바뀌는 보드는 읽을 수 없습니다";
        NoBoard::NothingToShow => "both lanes are right on this input", "이 입력에서는 두 보드가 모두 맞습니다";
        NoBoard::OnlyOne(_) => "only the {lane} lane was found, and it is right on this input",
            "{lane}만 읽어 냈는데, 이 입력에서는 맞습니다";
    };
    Finding::remark(
        Kind::NoBoard,
        say!("Your board is not shown: {why}.", "내 보드는 표시하지 않습니다. {why}."),
    )
}
