//! Faults that lie outside the game, in sentences.

use std::path::Path;

use regex_lite::Regex;

use super::{Finding, Kind, Setting};
use crate::explain::Hint;
use crate::judge::Growth;
use crate::report::figures::duration;
use crate::report::messages::{blocks, choose, say};
use crate::runner::text::regex;

/// What confinement refuses, which may be why the program fails.
pub fn confinement() -> Finding {
    let text = say!(
        "Here a solution may write only in its own scratch folder, and may open no TCP connection. If it needs more, --unconfined lifts that.",
        "여기서 풀이는 임시 폴더 안에만 파일을 쓸 수 있고, TCP로 접속할 수 없습니다. 그 이상이 필요하면 --unconfined를 지정하세요.",
    );
    Finding::remark(Kind::Denied, text)
}

/// That a module from `pip install --user` cannot be imported.
pub fn hidden_module(module: &str, setting: Setting) -> Finding {
    let command = format!("python3 {}", shell_words::quote(setting.name));
    let command = shell_words::quote(&command);
    let text = say!(
        "`{module}` comes from `pip install --user`. Such modules are hidden from a solution, as the judge has only the standard library. To run with them, give -c {command}.",
        "`{module}` 모듈은 `pip install --user`로 설치되어 있습니다. 채점 서버에는 표준 라이브러리만 있으므로 풀이에서는 이런 모듈이 보이지 않습니다. 이 모듈과 함께 실행하려면 -c {command} 옵션을 쓰세요.",
    );
    Finding::remark(Kind::HiddenModule, text)
}

/// A fault of reading or printing.
pub fn hint(hint: &Hint, setting: Setting) -> Finding {
    let kind = kind_of(hint, setting.source);
    let pattern = pattern_for(setting.name);
    let text = choose! { hint;
        Hint::Generator => "It seems to be a generator: --exclude {pattern} leaves it out. It writes an input, and no answer.",
            "입력 생성기로 보입니다. --exclude {pattern} 옵션으로 뺄 수 있습니다. 답이 아니라 입력을 만들어 냅니다.";
        Hint::MixedInput => "The program answers properly only if the input comes a line at a time, as when it is typed. That happens when two readers share the input, and the first takes the rest into its own buffer: `cin` and `scanf` after `sync_with_stdio(false)`, or a `Scanner` and a `BufferedReader`.",
            "직접 칠 때처럼 입력을 한 줄씩 줘야만 답이 나옵니다. 입력을 두 가지 방법으로 읽으면, 먼저 읽는 쪽이 나머지까지 자기 버퍼로 가져가서 이렇게 됩니다. `sync_with_stdio(false)` 뒤의 `cin`과 `scanf`, `Scanner`와 `BufferedReader`가 그런 예입니다.";
        Hint::Swapped if kind == Kind::MixedOutput => "The two numbers come out the wrong way round: the score comes first. The source prints in two ways, and if each has a buffer of its own, the order is not that of the code.",
            "두 수가 반대 순서로 나옵니다. 점수가 먼저여야 합니다. 소스가 두 가지 방법으로 출력하는데, 각자 버퍼가 따로 있으면 코드에 쓴 순서대로 나오지 않습니다.";
        Hint::DebugPrint => "The right answer is there, among other output, as when a debug print is left in.",
            "디버깅용 출력이 남아 있을 때처럼, 정답 말고 다른 내용도 함께 출력됩니다.";
        Hint::ExtraOutput => "The output should be just two numbers, and it has more than two words.",
            "수 두 개만 출력해야 하는데, 그보다 많은 내용이 출력됩니다.";
        Hint::WrongForm => "The right numbers are there, in the wrong form. The output should be two plain whole numbers, each on its own line.",
            "두 수는 맞지만 출력 형식이 다릅니다. 정수 두 개만 한 줄에 하나씩 출력해야 합니다.";
        Hint::Invisible => "The answer is right except for characters that cannot be seen, such as a byte order mark.",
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
        Hint::MissingFile(Some(file)) => "The right numbers appear in the output only if the input is also in the file `{file}`. The judge has no such file, and gives only standard input.",
            "입력을 `{file}` 파일에도 넣어 줘야만 출력에 정답이 나타납니다. 채점 서버에는 이 파일이 없고, 입력은 표준 입력으로만 주어집니다.";
        Hint::MissingFile(None) => "The program looked for a file that is not there. The judge gives only standard input.",
            "없는 파일을 열려고 했습니다. 채점할 때 입력은 표준 입력으로만 주어집니다.";
        Hint::Silent => "The program printed nothing, on every input tried.",
            "실행해 본 모든 입력에서 아무것도 출력하지 않았습니다.";
        Hint::Constant => "The program printed the same on every input tried.",
            "실행해 본 모든 입력에서 똑같은 내용을 출력했습니다.";
    };
    let is_shown = |code: &str| match hint {
        Hint::ReadsFile(name) | Hint::WritesFile(name) | Hint::MissingFile(Some(name)) => {
            code.contains(name)
        }
        Hint::UsesFiles(input, output) => code.contains(input) || code.contains(output),
        Hint::MixedInput => {
            regex!(r"\bcin\b|scanf|getchar|sync_with|System\.in\b|stdin|\binput\(").is_match(code)
        }
        _ => kind == Kind::MixedOutput && ways_to_print().iter().any(|way| way.is_match(code)),
    };
    let lines = code_lines(setting.source).filter(|(_, code)| is_shown(code));
    Finding::reason(kind, text, brief(hint, &pattern))
        .quoting(lines.map(|(line, _)| line).collect())
}

/// A hint in a few words. `pattern` excludes the file.
fn brief(hint: &Hint, pattern: &str) -> String {
    choose! { hint;
        Hint::Generator => "a generator: --exclude {pattern}", "입력 생성기: --exclude {pattern}";
        Hint::MixedInput => "two readers share the input", "입력을 두 가지 방법으로 읽음";
        Hint::DebugPrint => "the answer is among other output", "정답 말고 다른 내용도 출력";
        Hint::ExtraOutput => "prints more than two numbers", "수 두 개보다 많이 출력";
        Hint::WrongForm => "right numbers in the wrong form", "수는 맞지만 형식이 다름";
        Hint::Invisible => "prints invisible characters", "보이지 않는 문자를 출력";
        Hint::Swapped => "prints the tiles before the score", "두 수의 순서가 바뀜";
        Hint::CountOfCases => "reads a count of cases first", "케이스의 개수를 먼저 읽음";
        Hint::ReadsFile(file) | Hint::UsesFiles(file, _) | Hint::MissingFile(Some(file)) => "reads `{file}`", "`{file}` 파일을 읽음";
        Hint::WritesFile(file) => "writes its answer to `{file}`", "답을 `{file}` 파일에 씀";
        Hint::Unflushed => "never flushes its output", "출력을 flush하지 않음";
        Hint::BadStatus(status) => "right, but exits with status {status}", "답은 맞지만 종료 코드가 {status}";
        Hint::MissingFile(None) => "opens a file that is not there", "없는 파일을 엶";
        Hint::Silent => "prints nothing", "아무것도 출력하지 않음";
        Hint::Constant => "always prints the same", "항상 같은 내용을 출력";
    }
}

fn kind_of(hint: &Hint, source: &str) -> Kind {
    let is_used = |way: &&Regex| code_lines(source).any(|(_, code)| way.is_match(code));
    match hint {
        Hint::Generator => Kind::Generator,
        Hint::MixedInput => Kind::MixedInput,
        Hint::DebugPrint => Kind::DebugPrint,
        Hint::ExtraOutput => Kind::ExtraOutput,
        Hint::WrongForm => Kind::WrongForm,
        Hint::Invisible => Kind::Invisible,
        Hint::Swapped if ways_to_print().iter().all(is_used) => Kind::MixedOutput,
        Hint::Swapped => Kind::Swapped,
        Hint::CountOfCases => Kind::CountOfCases,
        Hint::ReadsFile(_) => Kind::ReadsFile,
        Hint::WritesFile(_) => Kind::WritesFile,
        Hint::UsesFiles(..) => Kind::UsesFiles,
        Hint::Unflushed => Kind::Unflushed,
        Hint::BadStatus(_) => Kind::BadStatus,
        Hint::MissingFile(_) => Kind::MissingFile,
        Hint::Silent => Kind::Silent,
        Hint::Constant => Kind::Constant,
    }
}

/// A language's usual way to print, and those that have a buffer apart from it.
fn ways_to_print() -> [&'static Regex; 2] {
    [
        regex!(r"(^|[^.\w])(printf|puts|print)\s*\(|System\.out\.print"),
        regex!(r"\bcout\s*<<|new (BufferedWriter|PrintWriter)|buffer\.write|os\.write"),
    ]
}

/// The lines that are no comments, each with its number.
fn code_lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(source.lines()).filter(|(_, text)| !text.trim_start().starts_with(['#', '/', '*']))
}

/// The pattern of `--exclude` for a file, as a shell needs it.
fn pattern_for(path: &str) -> String {
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    shell_words::quote(&glob::Pattern::escape(&name)).into()
}

/// That the answer changes.
pub fn unstable() -> Finding {
    let text = say!(
        "The program's answer changes from run to run on the same input.",
        "같은 입력인데도 실행할 때마다 결과가 달라집니다.",
    );
    Finding::reason(
        Kind::Unstable,
        text,
        say!("its answer changes from run to run", "실행할 때마다 결과가 다름"),
    )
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
    Finding::reason(
        Kind::Slow,
        text,
        say!(
            "{factor:.1} times as slow for twice the blocks",
            "블록이 두 배면 시간은 {factor:.1}배"
        ),
    )
}
