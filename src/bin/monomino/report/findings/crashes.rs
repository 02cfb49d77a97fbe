//! Crashes, hangs and what the sanitizers found, in sentences.

use super::{Finding, Setting};
use crate::explain::Stop;
use crate::report::excerpt::Pointers;
use crate::report::messages::{say, telling_line};
use crate::runner::process::{Exit, Limits, MAX_OUTPUT, Run};
use crate::runner::program::{Concern, Warning};

/// Where the program goes no further.
pub fn stop(stop: &Stop, setting: Setting) -> Finding {
    let calls = match stop {
        Stop::Report(warning) => return located(setting.name, warning),
        Stop::Crash(calls) | Stop::Hang(calls) | Stop::HangUnlessOptimised(calls) => calls,
    };
    let (at, line, run) = (setting.place(&calls[0]), calls[0].line, &setting.failure.trial.run);
    let (how, errors) =
        (exit(run, setting.limits).unwrap_or_default(), String::from_utf8_lossy(&run.stderr));
    let running = || say!("it was running this", "이때 실행 중이던 곳");
    let (kind, text, brief, label) = match stop {
        Stop::Hang(_) => (
            "hang",
            say!(
                "It was still running at {at} when it was stopped.",
                "끝나지 않아서 강제로 멈췄습니다. 그때 {at} 부분을 실행하고 있었습니다."
            ),
            how,
            running(),
        ),
        Stop::HangUnlessOptimised(_) => (
            "hang-unless-optimised",
            say!(
                "Built without optimisation, it never leaves the loop around {at}. The optimiser may remove such a loop, and then the program goes on as if it had ended.",
                "최적화 없이 빌드하면 {at} 근처의 반복문에서 빠져나오지 못합니다. 컴파일러가 최적화하면서 이런 무한 루프를 없애면, 프로그램은 끝나지만 답이 틀립니다.",
            ),
            say!(
                "a loop never ends, unless it is optimised away",
                "최적화하지 않으면 끝나지 않는 반복문"
            ),
            running(),
        ),
        Stop::Crash(_) | Stop::Report(_) => (
            "crash",
            say!("It crashed at {at}. {how}", "{at}에서 비정상 종료했습니다. {how}"),
            telling_line(&errors).map_or(how.clone(), Into::into),
            say!("it crashes here", "여기서 멈춥니다"),
        ),
    };
    let pointers = Pointers {
        marks: vec![(line, label)],
        callers: calls[1..].iter().map(|it| it.line).collect(),
        leads: Vec::new(),
    };
    Finding {
        pointers,
        brief: Some(say!("line {line}: {brief}", "코드 {line}번째 줄: {brief}")),
        ..Finding::reason(kind, text)
    }
}

/// What a compiler or a sanitizer found in the source that is called `name`.
pub fn located(name: &str, warning: &Warning) -> Finding {
    let text = concern(&warning.concern);
    let Some(line) = warning.line else {
        return Finding::reason("sanitizer", format!("{name}: {text}."));
    };
    Finding {
        pointers: Pointers { marks: vec![(line, say!("here", "여기"))], ..Pointers::default() },
        brief: Some(say!("line {line}: {text}", "코드 {line}번째 줄: {text}")),
        ..Finding::reason("sanitizer", format!("{name}:{line}: {text}."))
    }
}

/// What is amiss, as a clause.
pub fn concern(concern: &Concern) -> String {
    match concern {
        Concern::Compiler(text) => {
            say!("the compiler warns: {text}", "컴파일러의 경고입니다: {text}")
        }
        Concern::OutOfBounds(Some((index, size))) => say!(
            "an array is indexed out of bounds (index {index}, size {size})",
            "배열 범위를 벗어났습니다(인덱스 {index}, 크기 {size})",
        ),
        Concern::OutOfBounds(None) => {
            say!("an array is indexed out of bounds", "배열 범위를 벗어났습니다")
        }
        Concern::BadPointer => say!(
            "memory is used through a null pointer, or a wild pointer or index",
            "널 포인터나 잘못된 주소에 접근했습니다"
        ),
        Concern::Dangling => {
            say!("memory is used after it was given up", "이미 해제된 메모리를 썼습니다")
        }
        Concern::Overlap => say!(
            "memory is copied onto itself, which only memmove allows",
            "겹치는 영역끼리 복사했습니다. 이럴 때는 memmove를 쓰세요"
        ),
        Concern::Overflow => {
            say!("a number overflows its type", "정수가 자료형의 범위를 넘었습니다")
        }
        Concern::DivisionByZero => say!("a number is divided by zero", "0으로 나눴습니다"),
        Concern::MissingReturn => say!(
            "a function ends without returning its value",
            "값을 돌려줘야 하는 함수가 return 없이 끝났습니다"
        ),
        Concern::StackOverflow => say!(
            "the stack overflows, as in a recursion that never ends",
            "스택이 넘쳤습니다. 끝나지 않는 재귀가 없는지 확인해 보세요"
        ),
        Concern::Assertion(text) => {
            say!("a check fails: {text}", "assert 검사에 실패했습니다: {text}")
        }
        Concern::Other(text) => {
            say!("the sanitizer reports: {text}", "메모리 검사에 걸렸습니다: {text}")
        }
    }
}

/// How a run ended, unless that was well, and the program's own word on it.
pub fn exit(run: &Run, limits: Limits) -> Option<String> {
    let (most, seconds, megabytes) =
        (MAX_OUTPUT >> 20, limits.time.as_secs_f64(), limits.memory >> 20);
    let how = match run.exit {
        _ if run.flooded => {
            say!("The program printed more than {most} MiB.", "출력이 {most} MiB를 넘었습니다.")
        }
        Exit::Success => return None,
        Exit::OutOfTime => say!(
            "The program took more than {seconds} s; -t sets the limit.",
            "{seconds}초 안에 끝나지 않았습니다. 제한은 -t로 바꿀 수 있습니다."
        ),
        Exit::OutOfMemory => say!(
            "The program used more than {megabytes} MB; --mle sets the limit.",
            "메모리를 {megabytes} MB 넘게 썼습니다. 제한은 --mle로 바꿀 수 있습니다."
        ),
        // Windows ends a program that crashes with the code of the exception as its status.
        Exit::Status(code @ ..0) => format!("{} (code {code:#010X}).", crash(run.exit)),
        Exit::Status(status) => {
            say!("The program exited with status {status}.", "종료 코드가 0이 아닙니다({status}).")
        }
        Exit::Signal(number) => format!("{} (signal {number}).", crash(run.exit)),
    };
    let errors = String::from_utf8_lossy(&run.stderr);
    Some(
        telling_line(&errors)
            .map_or(how.clone(), |line| say!("{how} It said: {line}", "{how} 오류 메시지: {line}")),
    )
}

/// What a signal, or an exception on Windows, stands for. These signals are the same on Linux and macOS.
fn crash(exit: Exit) -> String {
    let code = if let Exit::Status(code) | Exit::Signal(code) = exit { code as u32 } else { 0 };
    match code {
        11 => say!("The program had a segmentation fault", "잘못된 메모리에 접근했습니다"),
        0xC000_0005 => say!(
            "The program had an access violation, or segmentation fault",
            "잘못된 메모리에 접근했습니다"
        ),
        4 | 5 | 0xC000_001D | 0xC000_0096 | 0x8000_0003 => say!(
            "The program ran an illegal instruction, as a missing `return` can cause",
            "잘못된 명령을 실행했습니다. `return`이 빠진 함수가 없는지 확인해 보세요",
        ),
        6 => say!("The program aborted", "실행이 중단되었습니다"),
        8 | 0xC000_0094 | 0xC000_008E | 0xC000_0095 => say!(
            "The program made an arithmetic error, such as dividing by zero",
            "0으로 나누기 같은 산술 오류가 났습니다"
        ),
        0xC000_00FD => say!("The program had a stack overflow", "스택이 넘쳤습니다"),
        0xC000_0135 | 0xC000_0139 => say!(
            "The program could not load a DLL that it needs",
            "필요한 DLL을 불러오지 못했습니다"
        ),
        0xC000_0374 => say!("The program corrupted its heap", "힙 메모리가 깨졌습니다"),
        0xC000_0409 => say!(
            "The program aborted, or overran an array on the stack",
            "실행이 중단되었거나 지역 배열의 범위를 넘었습니다"
        ),
        _ => say!("The program ended abnormally", "프로그램이 비정상적으로 끝났습니다"),
    }
}
