//! What the commands say, and the headings of a report.

super::catalogue! {
    error_label() = "error", "오류";
    note_label() = "note", "참고";
    cannot_write() = "cannot write to standard output", "표준 출력에 쓸 수 없습니다";
    cannot_keep() = "cannot write a temporary file", "임시 파일을 쓸 수 없습니다";
    standard_input() = "standard input", "표준 입력";
    is_a_folder() = "this is a directory; name the files in the folder instead",
        "폴더입니다. 그 안의 파일을 지정하세요";
    named_twice() = "it is named twice, and can be read only once",
        "한 번만 읽을 수 있는데 두 번 지정되었습니다";
    would_replace(path) = "{path}: a different file is already there, so nothing was written; choose another folder",
        "{path}: 내용이 다른 파일이 이미 있어서 아무것도 쓰지 않았습니다. 다른 폴더를 지정하세요";

    // Choosing solutions.
    give_problem() = "no solution's path names its problem; give -p 19235 or -p 20061",
        "경로만으로는 어느 문제인지 알 수 없습니다. -p 19235 또는 -p 20061을 지정하세요";
    bad_variable() = "MONOMINO_PROBLEM must be 19235 or 20061",
        "MONOMINO_PROBLEM의 값은 19235 또는 20061이어야 합니다";
    no_source(paths, languages) = "{paths}: no source file ({languages}) is left to judge",
        "{paths}: 채점할 소스 파일({languages})이 없습니다";
    only_other_problem() = "every source file there names the other problem; leave out -p, or give the files one by one",
        "모든 소스 파일이 다른 문제의 풀이로 보입니다. -p를 빼거나 파일을 직접 지정하세요";
    skipped_no_source(files) = "skipped {files} in no language that is known",
        "소스 코드가 아닌 {files}를 건너뛰었습니다";
    skipped_no_main(files) = "skipped {files} with no `main`",
        "`main`이 없는 {files}를 건너뛰었습니다";
    skipped_no_problem(files) = "skipped {files} whose path names neither problem; -p judges a file whatever its name",
        "경로에 문제 번호나 제목이 없는 {files}를 건너뛰었습니다. 이런 파일도 채점하려면 -p를 지정하세요";
    skipped_other_problem(files) = "skipped {files} whose path names the other problem",
        "다른 문제의 풀이로 보이는 {files}를 건너뛰었습니다";
    among_them(note, names) = "{note}; among them: {names}",
        "{note}. 그중에는 다음 파일도 있습니다: {names}";
    passed_over(name, argument) = "{name} may be a solution, but its path names neither problem. To check it: monomino check -p 19235 {argument} (or -p 20061)",
        "{name}: 풀이로 보이지만 경로만으로는 어느 문제인지 알 수 없어 건너뛰었습니다. 채점하려면: monomino check -p 19235 {argument} (또는 -p 20061)";
    codetree() = "Codetree's tetris-2d is Baekjoon 20061. Green and blue here are its yellow and red boards.",
        "코드트리의 '2차원 테트리스'는 백준 20061번과 같은 문제입니다. 여기서 말하는 초록색 보드와 파란색 보드가 코드트리의 노란색 보드와 빨간색 보드입니다.";
    cannot_confine(files) = "this system cannot confine a program, so {files} would run with all your rights:",
        "이 시스템에서는 프로그램을 격리할 수 없습니다. 다음 {files}는 내 파일을 바꾸거나 지울 수 있는 권한으로 실행됩니다:";
    run_them() = "Go ahead?", "실행할까요?";
    cannot_ask() = "nothing was run, as there is no terminal to ask on; name the files one by one, or give --unconfined",
        "터미널이 아니어서 묻지 못했고, 아무것도 실행하지 않았습니다. 파일을 하나씩 지정하거나 --unconfined를 지정하세요";
    nothing_was_run() = "nothing was run; --exclude leaves files out",
        "아무것도 실행하지 않았습니다. 파일을 빼려면 --exclude를 지정하세요";

    // The user's own tests.
    no_tests(folder) = "{folder}: no tests here; each is a file NAME.in",
        "{folder}: 테스트가 없습니다. 테스트 파일의 이름은 NAME.in이어야 합니다";
    test_too_large(name, most) = "{name}: a test may have at most {most} MiB",
        "{name}: 테스트 파일은 {most} MiB까지만 읽을 수 있습니다";
    empty_test(name) = "{name}: a test needs at least one block, as on the judge",
        "{name}: 테스트에는 블록이 하나 이상 있어야 합니다";
    beyond_limits(name, blocks) = "{name}: {blocks} is outside the judge's limits",
        "{name}: {blocks}는 문제의 입력 범위를 벗어납니다";
    wrong_stored_answer(name, said, problem, right) = "{name}: the stored answer `{said}` is wrong for {problem}; judging by the right one, `{right}`",
        "{name}: 저장된 답(`{said}`)은 {problem}번의 정답이 아닙니다. 정답(`{right}`)으로 채점합니다";
    own_tests_only() = "Only your own tests were run. Leave out -d to run the planned ones.",
        "지정한 테스트만 실행했습니다. 기본 테스트를 실행하려면 -d를 빼세요.";
    saved(path, name) = "saved {path}, on which {name} fails",
        "{name}의 반례를 저장했습니다: {path}";

    // Progress.
    of_tests() = "tests", "테스트";
    of_blocks() = "blocks", "블록";
    of_runs() = "runs", "실행";
    of_shrinking() = "smaller inputs", "반례 줄이는 중";
    of_observing() = "runs to read your board", "내 보드 읽는 중";
    of_explaining() = "inputs to find the cause", "원인 찾는 중";

    // A report, and a table of them.
    accepted(tests) = "passed {tests}", "맞았습니다. {tests}를 통과했습니다";
    failed_test(verdict, number, tests, name) = "{verdict} on test {number} of {tests} ({name})",
        "{verdict} (테스트 {tests}개 중 {number}번째, {name})";
    failed_fuzzing(verdict, number, seed) = "{verdict} on fuzzed input {number} of --seed {seed}",
        "{verdict} (--seed {seed}의 {number}번째 무작위 입력)";
    fuzz_seed(seed) = "--seed {seed} gives the same fuzzed inputs again.",
        "--seed {seed} 옵션을 주면 같은 무작위 입력을 다시 만듭니다.";
    judge_would_accept() = "The judge's compiler, GCC on x86-64, accepts this, but the one here does not.",
        "채점 서버의 컴파일러(x86-64용 GCC)는 이 코드를 받아 주지만, 이 컴퓨터의 컴파일러는 받지 않습니다.";
    too_costly() = "The compiler ran out of time or memory.",
        "컴파일하는 데 시간이나 메모리가 너무 많이 듭니다.";
    no_main() = "No class has `public static void main(String[])`.",
        "`public static void main(String[])`이 있는 클래스가 없습니다.";
    warning(text) = "Warning. {text}", "경고. {text}";
    not_smallest() = "Shrinking ran out of time, so a smaller input may fail too. --shrink-time allows more.",
        "입력을 줄일 시간이 모자랐습니다. 더 작은 반례가 있을 수 있으니 --shrink-time을 늘려 보세요.";
    ran_alone() = "The tests were run one at a time, as one failed only when others ran in the same folder. If the command writes no file, its answers may be unstable.",
        "같은 폴더에서 여러 개를 동시에 실행할 때만 틀려서, 테스트를 하나씩 실행했습니다. 파일을 쓰지 않는 명령이라면 결과가 불안정한 것일 수 있습니다.";
    unrepeated(blocks, retries) = "One input of {blocks} failed in a process that was reused for speed, but passed in {retries} new ones. So the rest ran in new processes too. The program may be unstable.",
        "결과가 불안정한 프로그램일 수 있습니다. {blocks}짜리 입력 하나가 재사용한 프로세스에서는 틀렸고, 새 프로세스에서는 {retries}회 모두 맞았습니다. 나머지 테스트는 새 프로세스로 실행했습니다.";
    sanitizers_not_built() = "The compiler could not build with its sanitizers, so undefined behaviour was not looked for.",
        "이 컴파일러로는 메모리 검사(sanitizer)를 쓸 수 없어서, 배열 범위 초과 같은 문제는 찾아보지 못했습니다.";
    sanitizers_not_run() = "The build with sanitizers could not start, or hung, so undefined behaviour was not looked for.",
        "메모리 검사(sanitizer)를 넣은 프로그램이 제대로 실행되지 않아서, 배열 범위 초과 같은 문제는 찾아보지 못했습니다.";
    no_address_sanitizer() = "AddressSanitizer does not work here, so only UndefinedBehaviorSanitizer was used. It misses some uses of memory outside an array.",
        "이 컴퓨터에서는 AddressSanitizer가 동작하지 않아 UndefinedBehaviorSanitizer만 썼습니다. 배열 범위 초과를 일부 놓칠 수 있습니다.";
    compiler_said() = "The compiler said", "컴파일러의 메시지";
    input() = "Input", "입력";
    cut_down(blocks) = "Input, cut down to {blocks}", "입력({blocks}로 줄임)";
    expected() = "Expected", "정답";
    actual() = "Actual", "내 출력";
    expected_but(expected, actual) = "Expected {expected}, but it printed {actual}.",
        "정답: {expected}, 내 출력: {actual}";
    expected_but_this(expected) = "Expected {expected}, but it printed", "정답: {expected}, 내 출력";
    printed_as_expected(expected) = "It printed {expected}, which is right.", "출력({expected})은 정답과 같습니다.";
    nothing_printed() = "nothing", "(없음)";
    another_run_printed(output) = "Another run printed {output}.", "다른 실행의 출력: {output}";
    another_run() = "Another run printed", "다른 실행의 출력";
    standard_error() = "Standard error", "표준 에러";
    nothing() = "(nothing)", "(없음)";
    more_warnings() = "--json lists more warnings.", "나머지 경고는 --json으로 볼 수 있습니다.";
    long_input(problem) = "--save DIR keeps the whole input, and `monomino trace -p {problem}` draws it.",
        "입력 전체는 --save DIR로 저장하고, `monomino trace -p {problem}` 명령으로 그려 볼 수 있습니다.";
    by_the_rules() = "By the rules:", "규칙대로라면:";
    turn_by_the_rules(number, block, lane) = "Block {number}, `{block}`, in {lane}. By the rules:",
        "{lane}의 {number}번째 블록(`{block}`). 규칙대로라면:";
    in_your_program() = "In your program:", "내 프로그램에서는:";
    no_change_yet() = "In your program, this block did not change the lane.",
        "내 프로그램에서는 이 블록으로 보드가 바뀌지 않았습니다.";
    frame_is_right() = "right", "맞음";
    frame_is_half_way() = "half-way", "중간 과정";
    frame_differs() = "differs", "다름";
    top_level_lines(lines) = "line {lines}", "{lines}번째 줄";
    in_a_library() = "a library", "라이브러리";
    at_the_end() = "at the end", "마지막 모습";
    your_lanes() = "Your lanes at the end:", "마지막 순간의 내 보드:";
    new_tile() = "new", "새 블록";
    gone_tile() = "gone", "사라짐";
    extra_tile() = "extra", "없어야 할 타일";
    missing_tile() = "missing", "빠진 타일";
    program_column() = "program", "프로그램";
    verdict_column() = "verdict", "결과";
    slowest_column() = "slowest", "최대 시간";
    memory_column() = "memory", "메모리";
    problem_column() = "problem", "문제";
    reason_column() = "explanation", "설명";
    total(count, verdict) = "{count} {verdict}", "{verdict} {count}개";
    not_run_total() = "not run", "실행 못 함";
    not_run(why) = "Not run: {why}", "실행하지 못함: {why}";

    // `trace`.
    frame_title(number, block, step) = "block {number} ({block}): {step}",
        "{number}번째 블록({block}): {step}";
    frame_tally(score, tiles) = "score {score}, tiles {tiles}", "점수 {score}, 타일 {tiles}개";
    tile() = "tile", "타일";
    domino() = "domino", "블록";
    new_block() = "new block", "새 블록";
    vanished() = "vanished", "사라짐";
    light_zone() = "light zone", "연한 칸";
    type_blocks(keys) = "Type a block as `t x y`, such as `2 3 0`. {keys} ends the game.",
        "블록을 `2 3 0`처럼 `t x y`로 입력하세요. 끝내려면 {keys} 키를 누르세요.";
    typed_count(blocks) = "taken as the count, so the game ends after {blocks}",
        "블록의 개수로 읽었습니다. {blocks}를 놓으면 끝납니다";
    from_after_to(from, to) = "--from {from} is after --to {to}",
        "--from({from})이 --to({to})보다 큽니다";
    from_after_last(name, from, count) = "{name}: --from {from} is after the last block, {count}",
        "{name}: --from({from})이 블록의 개수({count})보다 큽니다";
    too_many_frames(most, from, to) = "a picture holds at most {most} frames; choose a range, such as --from {from} --to {to}",
        "그림 하나에는 {most}장면까지만 들어갑니다. --from {from} --to {to}처럼 범위를 지정하세요";
    not_our_picture(path) = "{path}: this file is not a picture that this command drew, so it was left alone",
        "{path}: 이 명령이 그린 그림이 아니라서 덮어쓰지 않았습니다";
    one_standard_output(option) = "{option} and `--svg -` cannot both use standard output",
        "{option} 옵션과 `--svg -`는 함께 쓸 수 없습니다";

    // `compare`.
    both_problems() = "these solve both problems, and only one can be ranked at a time; give -p 19235 or -p 20061",
        "두 문제의 풀이가 섞여 있습니다. -p 19235 또는 -p 20061을 지정하세요";
    caption(problem, blocks, runs) = "Problem {problem}; blocks: {blocks}; runs of each: {runs}",
        "{problem}번, 블록 {blocks}개, 프로그램마다 {runs}회 실행";
    caption_of_sizes(problem, runs) = "Problem {problem}; median time by number of blocks; runs of each: {runs}",
        "{problem}번, 블록 수에 따른 실행 시간의 중앙값, 프로그램마다 {runs}회 실행";
    blocks_axis() = "blocks", "블록 수";
    plot_key() = "Wall time of the whole process: the median, and a whisker from the lower to the upper quartile.",
        "프로세스 전체의 실행 시간입니다. 중앙값과 함께 제1사분위수부터 제3사분위수까지를 선으로 표시했습니다.";
    result_on(result, blocks) = "{result} on {blocks}", "{blocks}에서 {result}";
    setup_input(input) = "Input: {input}", "입력: {input}";
    setup_cpu(cpu) = "CPU: {cpu}", "CPU: {cpu}";
    setup_system(system) = "System: {system}", "운영체제: {system}";
    setup_version(version) = "Timed by monomino {version}", "측정 도구: monomino {version}";
    median_column() = "median", "중앙값";
    start_up_column() = "start-up", "시작 시간";
    per_block_column() = "per block", "블록당";
    ratio_column() = "ratio", "배율";
    failed_when_timed(blocks, how) = "It failed on the timed input of {blocks}. {how}",
        "시간을 재는 입력({blocks})에서 실패했습니다. {how}";
    printed_instead(actual, right) = "It printed `{actual}`, where `{right}` is right.",
        "정답은 `{right}`인데 출력은 `{actual}`입니다.";
    our_row() = "`monomino` is this tool's own solver, `monomino solve`, timed as a process like the rest.",
        "`monomino`는 이 도구의 풀이기(`monomino solve`)를 다른 프로그램과 똑같이 실행해 잰 것입니다.";
    our_threads(threads, blocks) = "`monomino` uses {threads} threads on {blocks}, so it may use more CPU time than wall time.",
        "`monomino`는 {blocks}짜리 입력에서 스레드를 {threads}개 쓰므로, CPU 시간이 실행 시간보다 길 수 있습니다.";
    shared_rank() = "Programs that share a rank cannot be told apart; more --runs may do it.",
        "순위가 같은 프로그램끼리는 차이가 오차 범위 안입니다. --runs를 늘리면 가려질 수 있습니다.";
    too_few_runs() = "Too few runs to tell a real gap from noise: give --runs 6 or more.",
        "실행 횟수가 적어 차이를 오차와 구별할 수 없습니다. --runs를 6 이상으로 지정하세요.";
    mostly_start_up(names, size) = "Start-up is most of the time of {names}. To compare the code itself, give -n {size}, if their arrays allow it.",
        "시간 대부분이 프로세스를 시작하는 데 들었습니다({names}). 코드 자체를 비교하려면, 배열 크기가 허락하는 한 -n {size}처럼 입력을 늘리세요.";
    busy_machine() = "The machine was busy: these programs mostly waited for a CPU. Close other work, and run it again.",
        "컴퓨터가 바빠서 프로그램이 대부분의 시간을 기다리는 데 썼습니다. 다른 작업을 끄고 다시 실행하세요.";
    tests_skipped() = "The tests were skipped, so a ranked program may still be wrong.",
        "테스트를 건너뛰었으므로, 순위에 오른 프로그램도 틀렸을 수 있습니다.";
}
