//! Crashes, hangs and what the sanitizers found, in sentences.

use regex_lite::Regex;

use super::{Finding, Kind, Setting, at_line};
use crate::explain::{Stop, telling_line};
use crate::report::figures::mebibytes;
use crate::report::messages::choose;
use crate::runner::process::{Exit, Limits, MAX_OUTPUT, Run};
use crate::runner::program::{Origin, Warning};
use crate::runner::sys::MAX_FILE_BYTES;
use crate::runner::text::regex;

/// This much on standard error can take a good part of a second, as it is seldom buffered.
const MANY_ERRORS: u64 = 100 << 10;

/// Where the program goes no further.
pub fn stop(stop: &Stop, setting: Setting) -> Finding {
    let (kind, calls) = match stop {
        Stop::Sanitizer(warning) => return located(setting.name, warning),
        Stop::Crash(calls) => (Kind::Crash, calls),
        Stop::Hang(calls) => (Kind::Hang, calls),
        Stop::HangUnlessOptimised(calls) => (Kind::HangUnlessOptimised, calls),
    };
    let at = setting.place(&calls[0]);
    let run = &setting.failure.trial.run;
    let errors = String::from_utf8_lossy(&run.stderr);
    let said = telling_line(&errors).unwrap_or_default();
    let text = choose! { (kind, exit(run, setting.limits));
        (Kind::Hang, _) => "It was still running at {at} when it was stopped.",
            "끝나지 않아서 강제로 멈췄습니다. 그때 {at} 부분을 실행하고 있었습니다.";
        (Kind::HangUnlessOptimised, _) => "Built without optimisation, it never leaves the loop around {at}. The optimiser may remove such a loop, and then the program goes on as if it had ended.",
            "최적화 없이 빌드하면 {at} 근처의 반복문에서 빠져나오지 못합니다. 컴파일러가 최적화하면서 이런 무한 루프를 없애면, 프로그램은 반복문이 끝난 것처럼 계속 실행됩니다.";
        (_, Some(how)) => "It crashed at {at}. {how}", "{at}에서 비정상 종료했습니다. {how}";
        (_, None) => "It crashed at {at}, in a thread, so its exit status is still 0. It said: {said}",
            "{at}에서 비정상 종료했습니다. 스레드 안이라 종료 코드는 0입니다. 오류 메시지: {said}";
    };
    let brief = choose! { kind;
        Kind::Crash if !said.is_empty() => "{said}", "{said}";
        Kind::Crash => "it crashes", "비정상 종료";
        _ => "it does not finish", "끝나지 않음";
    };
    let line = calls[0].line;
    Finding::reason(kind, text, at_line(line, &brief)).quoting(vec![line])
}

/// What a compiler or a sanitizer found in the source that is called `name`.
pub fn located(name: &str, warning: &Warning) -> Finding {
    let text = concern(warning);
    let Some(line) = warning.line else {
        return Finding::reason(Kind::Sanitizer, format!("{name}: {text}."), text);
    };
    Finding::reason(Kind::Sanitizer, format!("{name}:{line}: {text}."), at_line(line, &text))
        .quoting(vec![line])
}

/// How a run ended, unless that was well.
pub fn exit_finding(run: &Run, limits: Limits) -> Option<Finding> {
    let text = exit(run, limits)?;
    let errors = String::from_utf8_lossy(&run.stderr);
    let seconds = limits.time.as_secs_f64();
    let megabytes = limits.memory >> 20;
    let most_in_files = MAX_FILE_BYTES >> 20;
    let written = mebibytes(run.stderr_bytes);
    let brief = choose! { (run.exit, telling_line(&errors));
        _ if is_slowed_by_errors(run) => "writes {written} to standard error", "표준 에러에 {written}를 씀";
        (Exit::OutOfTime, _) => "takes more than {seconds} s", "{seconds}초를 넘음";
        (Exit::OutOfMemory, _) => "uses more than {megabytes} MB", "메모리 {megabytes} MB를 넘음";
        (Exit::FloodedFiles, _) => "writes over {most_in_files} MiB to files", "파일에 {most_in_files} MiB 넘게 씀";
        (Exit::FloodedOutput, _) => "prints far too much", "출력이 너무 많음";
        (Exit::Status(status @ 0..), Some(said)) => "status {status}: {said}", "종료 코드 {status}: {said}";
        (Exit::Status(status @ 0..), None) => "exits with status {status}", "종료 코드 {status}";
        (Exit::Signal(number), _) => "dies of signal {number}", "시그널 {number}에 종료됨";
        _ => "it crashes", "비정상 종료";
    };
    Some(Finding::reason(Kind::Exit, text, brief))
}

/// Whether a run passed the time limit after writing much to standard error.
pub fn is_slowed_by_errors(run: &Run) -> bool {
    run.exit == Exit::OutOfTime && run.stderr_bytes >= MANY_ERRORS
}

/// What is amiss, as a clause.
pub fn concern(Warning { text, origin, .. }: &Warning) -> String {
    let says = |pattern: &Regex| pattern.is_match(text);
    // As in `index 10 out of bounds for type 'int [10][4]'`.
    let bounds = regex!(r"^index (\S+) out of bounds[^\[]*\[(\d+)\]").captures(text);
    choose! { bounds.map(|found| found.extract().1);
        _ if *origin == Origin::OneLineAnswer => "both numbers are on one line, but the statement asks for two lines",
            "두 수를 한 줄에 출력하지만, 문제에서는 두 줄에 출력하라고 합니다";
        _ if *origin == Origin::Compiler => "the compiler warns: {text}", "컴파일러의 경고입니다: {text}";
        Some([index, size]) => "an array is indexed out of bounds (index {index}, size {size})",
            "배열 범위를 벗어났습니다(인덱스 {index}, 크기 {size})";
        // The last is how GCC's library checks an index.
        _ if says(regex!(r"of bounds|buffer-(over|under)flow|insufficient space|< this->size\(")) =>
            "an array is indexed out of bounds", "배열 범위를 벗어났습니다";
        _ if says(regex!("(?i)assertion")) => "a check fails: {text}", "assert 검사에 실패했습니다: {text}";
        _ if says(regex!("null pointer|SEGV")) => "memory is used through a null pointer, or a wild pointer or index",
            "널 포인터나 잘못된 주소에 접근했습니다";
        _ if text.contains("use-after") => "memory is used after it was given up",
            "이미 해제된 메모리를 썼습니다";
        _ if text.contains("overlap") => "memory is copied onto itself, which only memmove allows",
            "겹치는 영역끼리 복사했습니다. 이는 memmove에서만 허용됩니다";
        _ if text.contains("integer overflow") => "a number overflows its type",
            "정수가 자료형의 범위를 넘었습니다";
        _ if says(regex!("by zero|FPE")) => "a number is divided by zero", "0으로 나눴습니다";
        _ if text.contains("without returning") => "a function ends without returning its value",
            "값을 돌려줘야 하는 함수가 return 없이 끝났습니다";
        _ if text == "stack-overflow" => "the stack overflows, as in a recursion that never ends",
            "끝나지 않는 재귀에서처럼 스택이 넘쳤습니다";
        _ => "the sanitizer reports: {text}", "메모리 검사에 걸렸습니다: {text}";
    }
}

/// How a run ended, unless that was well, and the program's own word on it.
pub fn exit(run: &Run, limits: Limits) -> Option<String> {
    if run.exit == Exit::Success {
        return None;
    }
    let seconds = limits.time.as_secs_f64();
    let megabytes = limits.memory >> 20;
    let most = MAX_OUTPUT >> 20;
    let most_in_files = MAX_FILE_BYTES >> 20;
    let crash = crash(run.exit);
    let how = choose! { run.exit;
        Exit::FloodedFiles => "The program wrote more than {most_in_files} MiB to files, which is the limit.",
            "파일에 쓴 내용이 한도인 {most_in_files} MiB를 넘었습니다.";
        Exit::FloodedOutput => "The program printed more than {most} MiB.",
            "출력이 {most} MiB를 넘었습니다.";
        Exit::OutOfTime => "The program took more than {seconds} s; -t sets the limit.",
            "{seconds}초 안에 끝나지 않았습니다. 제한은 -t로 바꿀 수 있습니다.";
        Exit::OutOfMemory => "The program used more than {megabytes} MB; --mle sets the limit.",
            "메모리를 {megabytes} MB 넘게 썼습니다. 제한은 --mle로 바꿀 수 있습니다.";
        // Windows ends a program that crashes with the code of the exception as its status.
        Exit::Status(code @ ..0) => "{crash} (code {code:#010X}).", "{crash}(코드 {code:#010X}).";
        Exit::Status(status) => "The program exited with status {status}.",
            "종료 코드가 0이 아닙니다({status}).";
        Exit::Signal(number) => "{crash} (signal {number}).", "{crash}(시그널 {number}).";
        Exit::Success => "", "";
    };
    let errors = String::from_utf8_lossy(&run.stderr);
    let has_crashed = matches!(run.exit, Exit::Status(_) | Exit::Signal(_));
    let written = mebibytes(run.stderr_bytes);
    Some(choose! { telling_line(&errors).filter(|_| has_crashed);
        _ if is_slowed_by_errors(run) =>
            "{how} It had written {written} to standard error, and writing takes time.",
            "{how} 그때까지 표준 에러에 {written}를 썼는데, 이 출력에도 시간이 듭니다.";
        Some(line) => "{how} It said: {line}", "{how} 오류 메시지: {line}";
        None => "{how}", "{how}";
    })
}

/// What a signal, or an exception on Windows, stands for. These signals are the same on Linux and macOS.
fn crash(exit: Exit) -> String {
    let code = if let Exit::Status(code) | Exit::Signal(code) = exit { code as u32 } else { 0 };
    choose! { code;
        11 => "The program had a segmentation fault", "잘못된 메모리에 접근했습니다";
        0xC000_0005 => "The program had an access violation, or segmentation fault",
            "잘못된 메모리에 접근했습니다";
        4 | 5 | 0xC000_001D | 0xC000_0096 | 0x8000_0003 => "The program ran an illegal instruction, as a missing `return` can cause",
            "잘못된 명령을 실행했습니다. 함수에 `return`이 빠졌을 때도 이렇게 됩니다";
        6 => "The program aborted", "실행이 중단되었습니다";
        8 | 0xC000_0094 | 0xC000_008E | 0xC000_0095 => "The program made an arithmetic error, such as dividing by zero",
            "0으로 나누기 같은 산술 오류가 났습니다";
        0xC000_00FD => "The program had a stack overflow", "스택이 넘쳤습니다";
        0xC000_0135 | 0xC000_0139 => "The program could not load a DLL that it needs",
            "필요한 DLL을 불러오지 못했습니다";
        0xC000_0374 => "The program corrupted its heap", "힙 메모리가 깨졌습니다";
        0xC000_0409 => "The program aborted, or overran an array on the stack",
            "실행이 중단되었거나 지역 배열의 범위를 넘었습니다";
        _ => "The program ended abnormally", "프로그램이 비정상적으로 끝났습니다";
    }
}
