//! Faults that lie outside the game, in sentences.

use super::{Finding, Setting};
use crate::explain::Hint;
use crate::judge::Growth;
use crate::report::excerpt::Pointers;
use crate::report::figures::duration;
use crate::report::messages::{blocks, choose, say};

/// What confinement refuses, which may be why the program fails.
pub fn confinement() -> Finding {
    let text = say!(
        "Here a solution may write only in its own scratch folder, and may open no TCP connection. If it needs more, --unconfined lifts that.",
        "여기서 풀이는 임시 폴더 안에만 파일을 쓸 수 있고, TCP로 접속할 수 없습니다. 그 이상이 필요하면 --unconfined를 지정하세요.",
    );
    Finding::remark("denied", text)
}

/// A fault of reading or printing.
pub fn hint(hint: &Hint, setting: Setting) -> Finding {
    let text = choose! { hint;
        Hint::DebugPrint => "The right answer is there, among other output. Is a debug print left in?",
            "정답 말고 다른 내용도 함께 출력됩니다. 디버깅용 출력이 남아 있지 않나요?";
        Hint::ExtraOutput => "The output should be just two numbers. Is a debug print left in?",
            "수 두 개만 출력해야 합니다. 디버깅용 출력이 남아 있지 않나요?";
        Hint::Invisible => "The answer is right but for characters that cannot be seen, such as a byte order mark.",
            "답은 맞지만 BOM처럼 보이지 않는 문자가 함께 출력됩니다.";
        Hint::Swapped => "The two numbers are the wrong way round: the score comes first.",
            "두 수의 순서가 바뀌었습니다. 점수를 먼저 출력하세요.";
        Hint::CountOfCases => "The program answers properly only if a count of cases comes first, as in Samsung's own format. Here there is one case, and the input starts with N.",
            "삼성 시험처럼 테스트 케이스의 개수를 먼저 줘야만 답이 나옵니다. 이 문제의 입력은 바로 N으로 시작합니다.";
        Hint::ReadsFile(input) => "The program seems to read from a file: it answers properly only if the input is in `{input}`. The judge gives it on standard input.",
            "입력을 `{input}` 파일에 넣어 줘야만 답이 나옵니다. 채점할 때 입력은 표준 입력으로 주어집니다.";
        Hint::WritesFile(output) => "The answer goes to the file `{output}`. The judge reads only standard output.",
            "답을 `{output}` 파일에 쓰고 있습니다. 채점 서버는 표준 출력만 읽습니다.";
        Hint::UsesFiles(input, output) => "The program reads from the file `{input}`, and the answer goes to the file `{output}`. The judge uses only standard input and output.",
            "입력을 `{input}` 파일에서 읽고 답을 `{output}` 파일에 쓰고 있습니다. 채점 서버는 표준 입출력만 씁니다.";
        Hint::Unflushed => "The answer is written to a buffer that is never flushed, so nothing is printed. Flush or close it before the program ends.",
            "답을 버퍼에 쓰기만 하고 내보내지 않아서 아무것도 출력되지 않습니다. 프로그램이 끝나기 전에 flush나 close를 호출하세요.";
        Hint::BadStatus(status) => "The answer is right, but then the program exits with status {status}. The judge accepts only 0.",
            "답은 맞지만 종료 코드가 0이 아닙니다({status}). 채점 서버는 이를 런타임 에러로 처리합니다.";
        Hint::MissingFile => "The program looked for a file that is not there. The judge gives only standard input.",
            "없는 파일을 열려고 했습니다. 채점할 때 입력은 표준 입력으로만 주어집니다.";
        Hint::Silent => "The program printed nothing, on every input tried.",
            "실행해 본 모든 입력에서 아무것도 출력하지 않았습니다.";
        Hint::Constant => "The program printed the same on every input tried.",
            "실행해 본 모든 입력에서 똑같은 내용을 출력했습니다.";
    };
    let names = match hint {
        Hint::ReadsFile(name) | Hint::WritesFile(name) => vec![name],
        Hint::UsesFiles(input, output) => vec![input, output],
        _ => Vec::new(),
    };
    let is_code = |line: &str| !line.trim_start().starts_with(['#', '/', '*']);
    let line_of = |name| setting.source.lines().position(|it| it.contains(name) && is_code(it));
    let mark = |at: usize| (at + 1, say!("it is named here", "파일 이름이 나오는 곳"));
    let marks = names.into_iter().filter_map(line_of).map(mark).collect();
    let pointers = Pointers { marks, is_exact: true, ..Pointers::default() };
    Finding { pointers, ..Finding::reason(hint.into(), text) }
}

/// That the answer changes, with the usual causes unless the real one `is_known`.
pub fn unstable(is_known: bool) -> Finding {
    let text = choose! { is_known;
        true => "The program's answer changes from run to run on the same input.",
            "같은 입력인데도 실행할 때마다 결과가 달라집니다.";
        false => "The program's answer changes from run to run on the same input. It may use chance, the clock, the order of a set, or memory that it never set.",
            "같은 입력인데도 실행할 때마다 결과가 달라집니다. 난수, 현재 시각, set의 순서, 초기화하지 않은 메모리에 기대고 있지 않은지 확인해 보세요.";
    };
    Finding { explains: false, ..Finding::reason("unstable", text) }
}

/// How the time grows.
pub fn slowness(Growth { times, factor }: &Growth) -> Finding {
    let times = times.map(|(count, time)| (duration(time.as_secs_f64()), blocks(count as u64)));
    let times = times.map(|(time, blocks)| say!("{time} for {blocks}", "{blocks}에 {time}"));
    let times = times.join(", ");
    // Within a quarter of 2, or of 4.
    let growth = choose! { factor;
        1.6..2.5 => ", in line with the input", "(N에 비례)";
        3.2..5.0 => ", as the square of the input", "(N의 제곱에 비례)";
        _ => "", "";
    };
    let text = say!(
        "It is too slow: twice the blocks take {factor:.1} times as long{growth}. It took {times}.",
        "너무 느립니다. 블록이 두 배가 되면 시간은 {factor:.1}배가 됩니다{growth}. 걸린 시간: {times}.",
    );
    Finding::reason("slow", text)
}
