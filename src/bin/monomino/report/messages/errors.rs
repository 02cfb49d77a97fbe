//! Why an input was refused, or a solution could not be run.

use std::io;

use itertools::Itertools;
use monomino::{BlockError, Error, ErrorKind, Note, NoteKind};

use super::{choose, say};
use crate::explain::telling_line;
use crate::runner::paths::without_home;
use crate::runner::program::{ToolError, language_names};
use crate::runner::scratch::NoRoom;
use crate::runner::shortage::Shortage;
use crate::runner::sys::temp_dir;

/// The most lines that are shown of what a broken tool said.
const MAX_LINES: usize = 3;

/// An error and each of its causes, with no path of the home folder.
pub fn error_text(error: &anyhow::Error) -> Vec<String> {
    error.chain().map(|cause| without_home(&cause_text(cause))).collect()
}

fn cause_text(cause: &(dyn std::error::Error + 'static)) -> String {
    if let Some(error) = cause.downcast_ref() {
        return tool_error(error);
    }
    let inner = cause.downcast_ref::<io::Error>().and_then(io::Error::get_ref);
    let Some(NoRoom(why)) = inner.and_then(|inner| inner.downcast_ref()) else {
        return cause.to_string();
    };
    let folder = temp_dir();
    let folder = folder.display();
    say!(
        "cannot write a temporary file in {folder}: {why}; set TMPDIR to a folder that exists and has room",
        "{folder}에 임시 파일을 쓸 수 없습니다: {why}. TMPDIR을 여유 공간이 있는 폴더로 지정하세요",
    )
}

/// What a tool said, on one line: from the line that names an error, if any does.
fn tool_words(said: &str) -> String {
    let Some(first) = telling_line(said) else { return super::nothing() };
    let lines = said.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.skip_while(|line| !line.starts_with(first)).take(MAX_LINES).join(" ")
}

fn tool_error(error: &ToolError) -> String {
    let languages = language_names();
    let said = match error {
        ToolError::Broken { said, .. } | ToolError::ControlFails { said, .. } => tool_words(said),
        ToolError::Shortage { shortage, said } => lacked(*shortage, said),
        _ => String::new(),
    };
    choose! { error;
        ToolError::Shortage { .. } => "the solution gets no verdict, as {said}", "풀이를 채점하지 않았습니다. {said}";
        ToolError::Missing { name, package } => "`{name}` is not on the PATH; install {package}, or build the program yourself and give it with -c",
            "PATH에 `{name}` 명령이 없습니다. {package} 설치가 필요합니다. 직접 빌드해서 -c로 지정해도 됩니다";
        ToolError::Broken { name, package, .. } => "`{name}` failed, through no fault of the solution, and said: {said}; fix or install {package}, or build the program yourself and give it with -c",
            "`{name}` 명령이 풀이와 상관없이 실패했습니다: {said}. {package} 설치를 확인하거나, 직접 빌드해서 -c로 지정하세요";
        ToolError::ControlFails { language, .. } => "even a trivial {language} program cannot be built and run here, so the solution gets no verdict; the tool said: {said}; see to the toolchain and to limits such as `ulimit -v`, --mle and the space in TMPDIR, or build the program yourself and give it with -c",
            "아주 간단한 {language} 프로그램도 빌드하고 실행할 수 없어서 채점하지 않았습니다. 도구의 메시지: {said}. 컴파일러 설치와 `ulimit -v`, --mle, TMPDIR의 여유 공간 같은 제한을 확인하거나, 직접 빌드해서 -c로 지정하세요";
        ToolError::NoExec => "a program cannot be run from the temporary folder, which seems to be mounted `noexec`; set TMPDIR to another folder",
            "임시 폴더가 `noexec`로 마운트된 듯하여 프로그램을 실행할 수 없습니다. TMPDIR을 다른 폴더로 지정하세요";
        ToolError::OnlyVisualStudio { package } => "Visual Studio's `cl` is the only compiler here, and it is not the judge's; install {package}, or build the program with `cl /O2 /EHsc /F536870912` and give the .exe",
            "컴파일러가 Visual Studio의 `cl`뿐인데, 채점 서버의 것과 다릅니다. {package} 설치가 필요합니다. `cl /O2 /EHsc /F536870912`로 빌드한 .exe를 지정해도 됩니다";
        ToolError::NotAFile => "this is not a regular file, so it is no solution",
            "일반 파일이 아니라서 채점할 수 없습니다";
        ToolError::UnknownLanguage => "this is neither an executable nor a source file ({languages}); use -c to give a command",
            "실행 파일도, 지원하는 언어({languages})의 소스도 아닙니다. 실행 명령을 -c로 지정하세요";
        ToolError::BadCommand => "the command is empty, or leaves a quote open",
            "명령이 비어 있거나 따옴표가 닫히지 않았습니다";
        ToolError::NoProgram(name) => "there is no program `{name}`",
            "`{name}` 프로그램이 없습니다";
    }
}

/// What the machine lacked, and what a build or a run `said` of it.
fn lacked(shortage: Shortage, said: &str) -> String {
    let folder = temp_dir();
    let folder = folder.display();
    let cause = choose! { shortage;
        Shortage::Disk => "the disk ran out of space; free some in {folder}, or set TMPDIR to a folder that has room",
            "디스크 공간이 모자랍니다. {folder}의 공간을 비우거나 TMPDIR을 다른 폴더로 지정하세요";
        Shortage::FileSize => "a file met your limit on file size; raise `ulimit -f`",
            "파일 크기 제한에 걸렸습니다. `ulimit -f`를 늘리세요";
        Shortage::CpuTime => "a process met your limit on CPU time; raise `ulimit -t`",
            "CPU 시간 제한에 걸렸습니다. `ulimit -t`를 늘리세요";
        Shortage::Memory => "this machine may have refused it memory; free some, or raise `ulimit -v` and `ulimit -d`",
            "이 컴퓨터에서 메모리를 얻지 못한 듯합니다. 메모리를 비우거나 `ulimit -v`와 `ulimit -d`를 늘리세요";
        Shortage::Stack => "it met your limit on the stack, which is below the judge's; raise `ulimit -s`",
            "채점 서버보다 작은 스택 제한에 걸렸습니다. `ulimit -s`를 늘리세요";
        Shortage::Killed => "the system killed a process, as it does when memory runs out or `ulimit -t` is met",
            "시스템이 프로세스를 강제로 끝냈습니다. 메모리가 모자라거나 `ulimit -t`에 걸리면 이렇게 됩니다";
    };
    let said = telling_line(said).map(|_| tool_words(said));
    choose! { said;
        Some(said) => "{cause}; the message was: {said}", "{cause}. 메시지: {said}";
        None => "{cause}", "{cause}";
    }
}

/// The parser's error, with the flag that bears on it. The library has its own English, so only the
/// Korean is here.
pub fn input_refusal(error: &Error) -> String {
    let (Some(line), korean) = (error.line(), korean_cause(error.kind())) else {
        return error.to_string();
    };
    choose! { (error.kind(), monomino::internal::shortfall(error));
        (ErrorKind::CountOfCases, _) => "{error}; `solve --multi` reads many cases",
            "{line}번째 줄: {korean}";
        (ErrorKind::NotStrict, _) => "{error}; --strict accepts nothing else",
            "{line}번째 줄: {korean}";
        (_, Some((count, read))) => "{error}",
            "{line}번째 줄: 블록이 {count}개라고 했는데 {read}개만 있습니다";
        _ => "{error}", "{line}번째 줄: {korean}";
    }
}

/// Why a line that was typed is no block.
pub fn typing_error(kind: ErrorKind) -> String {
    let korean = korean_cause(kind);
    choose! { kind;
        ErrorKind::NotABlock(why) => "{why}; nothing was played", "{korean}. 다시 입력하세요";
        _ => "a block is three numbers, `t x y`; nothing was played", "블록은 `t x y` 세 수입니다. 다시 입력하세요";
    }
}

fn korean_cause(kind: ErrorKind) -> &'static str {
    match kind {
        ErrorKind::Empty => "입력이 비어 있습니다",
        ErrorKind::NoCount => {
            "입력은 블록의 개수 N으로 시작해야 하고, 그 뒤로 한 줄에 `t x y` 세 수가 와야 합니다"
        }
        ErrorKind::NoCase => "개수 N 다음에 `t x y`가 N줄 이어지는 입력을 찾지 못했습니다",
        ErrorKind::CountOfCases => {
            "첫 블록 자리에 수가 하나뿐입니다. 테스트 케이스의 개수로 시작하는 파일은 `solve --multi`로 읽으세요"
        }
        ErrorKind::DamagedCase => {
            "손상된 케이스입니다. 블록의 개수가 틀렸거나 블록에 오타가 있습니다"
        }
        ErrorKind::NotABlock(BlockError::Type) => "블록의 종류 t는 1, 2, 3 중 하나여야 합니다",
        ErrorKind::NotABlock(_) => {
            "블록이 빨간색 보드를 벗어납니다. 좌표는 0부터 시작하고, 두 칸짜리 블록은 두 칸 모두 4×4 보드 안에 있어야 합니다"
        }
        ErrorKind::PartOfBlock => "블록은 `t x y` 세 수인데, 이 줄은 수의 개수가 맞지 않습니다",
        ErrorKind::GluedAnswer => {
            "마지막 수만 0으로 시작합니다. 입력 끝에 답이 붙은 것 같으니, 블록 뒤에서 줄을 바꾸거나 앞의 0을 지우세요"
        }
        ErrorKind::Text => "블록 사이에 숫자가 아닌 글자가 있습니다",
        ErrorKind::Binary => "텍스트 파일이 아닙니다. UTF-8로 저장해 보세요",
        ErrorKind::OverLimit => {
            "개수(10^15), 제목(64 KiB), 수의 길이(64자) 중 하나가 한도를 넘습니다"
        }
        _ => "문제의 입력 형식과 다릅니다",
    }
}

/// The parser's note, with the flag that bears on it.
pub fn input_note(note: &Note) -> String {
    let line = note.line();
    choose! { note.kind();
        NoteKind::Titles => "{note}", "{line}번째 줄: 개수 위의 제목은 건너뛰었습니다";
        NoteKind::Tail => "{note}", "{line}번째 줄: 마지막 블록 뒤의 내용은 읽지 않았습니다";
        NoteKind::AnotherCase => "{note}, which `solve --multi` would answer",
            "{line}번째 줄: 뒤에 입력이 더 있지만 읽지 않았습니다. 모두 풀려면 `solve --multi`를 쓰세요";
        NoteKind::Comments => "{note}", "{line}번째 줄: 주석은 건너뛰었습니다";
        NoteKind::StrayNumbers => "{note}", "{line}번째 줄: 입력도 바로 위 입력의 답도 아닌 수를 건너뛰었습니다";
        NoteKind::WrongCaseCount => "{note}", "{line}번째 줄: 처음에 적힌 테스트 케이스의 개수가 실제와 다릅니다";
        _ => "{note}", "{line}번째 줄: 블록처럼 보이지만 온전한 입력이 아닌 부분은 건너뛰었습니다";
    }
}
