//! Warm runs of Python and Java. Each program is right on these tests only from a fresh start,
//! unless it is meant to be wrong.

use crate::support::{Sandbox, can, has};

const TESTS: usize = 12;

/// Judges a program on tests of one single tile each, whose answer is 0 and 2.
fn check(name: &str, source: &str, verdict: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for test in 0..TESTS {
        sandbox.write(&format!("own/{test:02}.in"), format!("1\n1 {} {}\n", test / 4, test % 4));
    }
    sandbox.write(name, source.replace("LOG", &format!("{:?}", sandbox.path("log"))));
    sandbox.run(&format!("check -p 19235 {name} -d own -t 120 -j 1 --json")).verdict(verdict);
    sandbox
}

#[test]
fn python_runs_warm_and_nothing_leaks() {
    if has("python3") && can("`fork`", cfg!(unix)) {
        let source = "import os, sys
open(LOG, 'a').write('wc'[sys._getframe().f_back is None])
print(int(hasattr(sys, 'seen') or 'seen' in globals() or os.path.exists('seen')), 2)
sys.seen = seen = open('seen', 'w')
sys.exit()";
        assert_eq!(check("a.py", source, "AC").read("log"), "w".repeat(TESTS - 1) + "c");

        // A leak would hide this fault, which is on the second test alone.
        let hidden = "import sys
print(0, 2, 'x' * (sys.stdin.read() == '1\\n1 0 1\\n' and not hasattr(sys, 'seen')))
sys.seen = 1";
        check("a.py", hidden, "WA");
        check("a.py", "print(0, 2)\nassert open(0).read() != '1\\n1 0 1\\n'", "RE");
    }
}

fn java(body: &str) -> String {
    format!(
        "import java.io.*; public class Main {{ static int runs;
        public static void main(String[] args) throws Exception {{ {body} }} }}"
    )
}

#[test]
fn java_runs_warm_and_nothing_leaks() {
    if has("javac") {
        let source = java(
            r#"try (Writer log = new FileWriter(LOG, true)) {
                log.write(new Error().getStackTrace().length > 1 ? "w" : "c");
            }
            new Thread(() -> System.out.println(runs++ + " 2")).start();"#,
        );
        assert_eq!(check("Main.java", &source, "AC").read("log"), "w".repeat(TESTS - 1) + "c");

        // A leak would hide this fault, which is on the second test alone.
        let hidden = java(
            r#"boolean isFirst = System.setProperty("seen", "") == null;
            byte[] input = new byte[8];
            System.in.read(input);
            System.out.println(isFirst && input[4] == '0' && input[6] == '1' ? "0 2 x" : "0 2");"#,
        );
        check("Main.java", &hidden, "WA");
    }
}

#[test]
fn java_that_does_not_suit_a_warm_run_falls_back() {
    if has("javac") {
        for body in [
            r#"System.out.println("0 2"); System.exit(0);"#,
            r#"new FileOutputStream(FileDescriptor.out).write("0 2\n".getBytes());"#,
        ] {
            check("Main.java", &java(body), "AC");
        }
    }
}
