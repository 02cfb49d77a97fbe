//! No run sees another's files, and all that a run writes counts towards its limit.

use crate::support::{Sandbox, assert_holds, can, has};

/// Prints the answer to each test here.
const ANSWER: &str = "print(0)\nprint(2)";

/// Checks a source on enough tests for some to run warm, and asserts its verdict.
#[track_caller]
fn check(name: &str, source: &str, verdict: &str) -> serde_json::Value {
    let sandbox = Sandbox::with_single_tiles();
    sandbox.write(name, source);
    sandbox.run(&format!("check -p 19235 {name} -d own -t 30 --no-board --json")).verdict(verdict)
}

#[test]
fn each_run_of_a_script_starts_with_nothing_beside_it() {
    let log = "import os\nhere = os.path.dirname(os.path.abspath(__file__))\n\
        assert os.listdir(here) == [os.path.basename(__file__)] and os.path.getsize(__file__)\n\
        open(here + '/log', 'x').close()";
    if has("python3") {
        for more in ["", "os.mkdir(here + '/logs')", "open(__file__, 'w').close()"] {
            check("a.py", &format!("{log}\n{more}\n{ANSWER}"), "AC");
        }
    }
    if has("node") {
        check("a.js", "require('fs').mkdirSync(__dirname + '/logs'); console.log('0\\n2')", "AC");
    }
}

#[test]
fn too_much_beside_a_script_or_in_a_temporary_file_is_ole() {
    let beside = format!("open(__file__ + '.log', 'wb').write(bytes(65 << 20))\n{ANSWER}");
    let unnamed = format!(
        "import tempfile, time\nlog = tempfile.TemporaryFile()\n\
         log.write(bytes(65 << 20)); log.flush(); time.sleep(9)\n{ANSWER}"
    );
    let c = r#"#include <stdio.h>
        int main() { static char page[65 << 20]; fwrite(page, 1, sizeof page, tmpfile()); puts("0\n2"); }"#;
    let sees_unnamed = can("a view of another process's files", cfg!(target_os = "linux"));
    for (name, source, is_possible) in [
        ("a.py", &*beside, has("python3")),
        ("a.py", &unnamed, has("python3") && sees_unnamed),
        ("a.c", c, has("gcc")),
    ] {
        if is_possible {
            assert_holds(&check(name, source, "OLE")["notes"].to_string(), &["64 MiB to files"]);
        }
    }
}

/// The runtime of .NET 8 does this as it starts.
#[cfg(target_os = "linux")]
#[test]
fn a_file_in_memory_may_be_given_any_size() {
    let source = r#"#define _GNU_SOURCE
        #include <stdio.h>
        #include <sys/mman.h>
        #include <unistd.h>
        int main() { return ftruncate(memfd_create("code", 0), 2LL << 40) || usleep(30000) || !puts("0\n2"); }"#;
    if has("gcc") {
        check("a.c", source, "AC");
    }
}

#[test]
fn a_path_in_the_output_is_judged_and_only_then_hidden() {
    if has("python3") {
        for path in ["os.path.dirname(os.path.abspath(__file__))", "os.getcwd()"] {
            let result = check("a.py", &format!("import os; print({path} + '/')\n{ANSWER}"), "WA");
            assert_eq!(result["counterexample"]["actual"], "./\n0\n2\n");
            assert_eq!(result["findings"][0]["kind"], "debug-print");
        }
    }
}

#[test]
#[ignore = "slow"]
fn korean_errors_stay_readable_when_they_are_cut() {
    if has("python3") {
        // Each character has three bytes, so the first mebibyte ends in the middle of one.
        let notes =
            check("a.py", "import sys\nsys.exit('보드' * 180000)", "RE")["notes"].to_string();
        assert_holds(&notes, &["보드보드"]);
    }
}
