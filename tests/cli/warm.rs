//! Warm runs give the verdict that fresh processes would. They are confined, as by default.

use std::collections::HashSet;
use std::net::UdpSocket;

use crate::support::{Ran, Sandbox, can, has, kinds};

const TESTS: usize = 12;
/// The second test. Those of a batch between its first and its last are the warm ones.
const SECOND: &str = r"1\n1 0 1\n";

/// A sandbox with tests of one single tile each, whose answer is 0 and 2, and a program.
fn sandbox(name: &str, source: &str) -> Sandbox {
    let sandbox = Sandbox::new().with_env("MONOMINO_LOG", "trace");
    for test in 0..TESTS {
        sandbox.write(&format!("own/{test:02}.in"), format!("1\n1 {} {}\n", test / 4, test % 4));
    }
    sandbox.write(name, source.replace("SECOND", SECOND));
    sandbox
}

fn check(sandbox: &Sandbox, name: &str, tests: &str) -> Ran {
    sandbox
        .run(&format!("check -p 19235 {name} -d {tests} -t 120 --mle 200 -j 1 --no-board --json"))
}

/// The log of a check, with `w` for each warm run and `f` for each fresh one.
fn runs(ran: &Ran) -> String {
    let letter = |line: &str| match line.split_once("] a ")?.1.split_once(" run: ")?.0 {
        "warm" => Some('w'),
        _ => Some('f'),
    };
    ran.err.lines().filter_map(letter).collect()
}

/// Each program does something odd, on every test or on the second alone. It must get the same
/// verdict when that test is among the warm ones, and when it is run alone and so afresh.
fn warm_and_fresh_agree(name: &str, programs: &[(String, &str)]) {
    for (source, verdict) in programs {
        let sandbox = sandbox(name, source);
        for tests in ["own", "own/01.in"] {
            let result = check(&sandbox, name, tests).verdict(verdict);
            assert!(!kinds(&result).contains(&"unrepeated"), "{source} did not suit a warm run");
        }
    }
}

/// A program passes, and all its tests but the first and the last are warm.
fn runs_warm(name: &str, source: &str) {
    let ran = check(&sandbox(name, source), name, "own");
    ran.verdict("AC");
    assert_eq!(runs(&ran), format!("f{}f", "w".repeat(TESTS - 2)), "{source}");
}

fn has_warm_python() -> bool {
    has("python3") && can("`fork`", cfg!(unix))
}

#[test]
fn python_runs_warm_and_nothing_leaks() {
    for rest in [
        "print(int(hasattr(sys, 'seen') or 'seen' in globals() or os.path.exists('seen')), 2)\nsys.seen = seen = open('seen', 'w')\nsys.exit()",
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(0, 2)",
        "sys.stdout = open(1, 'w')\nprint(0, 2)",
        "class Out:\n  text = ''\n  def write(self, more): self.text += more\n  def flush(self): os.write(1, self.text.encode()); self.text = ''\nsys.stdout = Out()\nprint(0, 2)",
    ] {
        if has_warm_python() {
            runs_warm("a.py", &format!("import io, os, sys\n{rest}"));
        }
    }
}

#[test]
#[ignore = "slow"]
fn odd_python_programs_get_one_verdict() {
    let program = |(odd, verdict): (&str, &'static str)| {
        (
            format!(
                "import atexit, os, sys\nsecond = open('/dev/stdin').read() == 'SECOND'\nprint(0, 2)\nif second: {odd}"
            ),
            verdict,
        )
    };
    let programs = [
        ("pass", "AC"),
        ("sys.exit(256)", "AC"),
        ("sys.exit(False)", "AC"),
        ("sys.stdout.close()", "AC"),
        ("os.mkdir('a'); open('a/b', 'w')", "AC"),
        ("sys.exit(0.0)", "RE"),
        ("sys.exit('0')", "RE"),
        ("sys.exit(3)", "RE"),
        ("sys.stdout.flush(); os.abort()", "RE"),
        ("atexit.register(print, 1)", "WA"),
        ("sys.stdout = None; os.close(1)", "WA"),
        ("print('x' * (not hasattr(sys, 'seen')))\nsys.seen = 1", "WA"),
        ("kept = b'x' * (210 << 20)", "MLE"),
        ("print(' ' * (17 << 20))", "OLE"),
    ];
    if has_warm_python() {
        warm_and_fresh_agree("a.py", &programs.map(program));
    }
}

#[test]
#[ignore = "slow"]
fn pythons_hash_seed_changes_from_test_to_test() {
    if has_warm_python() {
        let source =
            include_str!("../../docs/examples/mine.py").replace("if any(all(", "while any(all(");
        // A confined program can write no log, but it can send one. The receiver ends at "done".
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        let address = socket.local_addr().unwrap();
        let receiver = std::thread::spawn(move || {
            let (mut seeds, mut buffer) = (HashSet::new(), [0; 32]);
            loop {
                let len = socket.recv(&mut buffer).unwrap();
                if buffer[..len] == *b"done" {
                    return seeds;
                }
                seeds.insert(buffer[..len].to_vec());
            }
        });
        let send = format!(
            "import _socket\nif sys._getframe().f_back: _socket.socket(type=_socket.SOCK_DGRAM)\
            .sendto(b'%d' % hash('a'), ('127.0.0.1', {}))",
            address.port()
        );
        sandbox("a.py", &(source + &send)).run("check -p 19235 a.py -t 120 --json").verdict("AC");
        UdpSocket::bind("127.0.0.1:0").unwrap().send_to(b"done", address).unwrap();
        let seeds = receiver.join().unwrap();
        assert!(seeds.len() >= 16, "{seeds:?}");
    }
}

fn java(body: &str) -> String {
    format!(
        "import java.io.*; public class Main {{ static int runs;
        public static void main(String[] args) throws Exception {{ {body} }} }}"
    )
}

#[test]
#[ignore = "slow"]
fn java_runs_warm_and_nothing_leaks() {
    for rest in [
        r#"new Thread(() -> System.out.println(runs++ + " 2")).start();"#,
        r#"try { System.out.println("0 2"); System.exit(0); } finally { System.out.println("never"); }"#,
        r#"new FileOutputStream(FileDescriptor.out).write("0 2\n".getBytes());"#,
        r#"System.in.close(); System.out.print("0 2"); System.out.close();"#,
    ] {
        if has("javac") {
            runs_warm("Main.java", &java(rest));
        }
    }
}

#[test]
#[ignore = "slow"]
fn odd_java_programs_get_one_verdict() {
    let stdin = if cfg!(unix) { r#""/dev/stdin""# } else { "FileDescriptor.in" };
    let program = |(odd, verdict): (&str, &'static str)| {
        let read = format!("byte[] input = new byte[8]; new FileInputStream({stdin}).read(input);");
        let is_second = r#"new String(input).equals("SECOND")"#;
        (
            java(&format!(r#"{read} System.out.println("0 2"); if ({is_second}) {{ {odd} }}"#)),
            verdict,
        )
    };
    let programs = [
        (r#"new Thread(() -> { throw new Error(); }).start();"#, "AC"),
        ("Runtime.getRuntime().halt(0);", "AC"),
        ("System.exit(3);", "RE"),
        ("throw new Error();", "RE"),
        ("System.in.close(); System.in.read();", "RE"),
        ("System.out.close(); new FileOutputStream(FileDescriptor.out).write(32);", "RE"),
        (r#"if (System.setProperty("seen", "") == null) System.out.println("x");"#, "WA"),
        (
            r#"Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("x")));"#,
            "WA",
        ),
        ("java.util.Arrays.fill(new byte[210 << 20], (byte) 1);", "MLE"),
    ];
    if has("javac") {
        warm_and_fresh_agree("Main.java", &programs.map(program));
    }
}

#[test]
#[ignore = "slow"]
fn java_25s_main_runs_warm_and_shows_its_board() {
    let Some(bin) = crate::support::newer_tools("MONOMINO_NEW_JDK") else { return };
    let source = r#"int[][] green = new int[6][4], blue = new int[6][4];
        void main() throws Exception {
            for (int left = Integer.parseInt(IO.readln()); left > 0; left--) {
                int[] block = Arrays.stream(IO.readln().split(" ")).mapToInt(Integer::parseInt).toArray();
                drop(green, block[2], block[0] == 2 ? 1 : 0, block[0] == 3 ? 1 : 0);
                drop(blue, block[1], block[0] == 3 ? 1 : 0, block[0] == 2 ? 1 : 0);
            }
            IO.println("0 " + Stream.of(green, blue).flatMap(Arrays::stream).flatMapToInt(Arrays::stream).sum());
        }
        void drop(int[][] lane, int column, int wide, int tall) {
            int row = 1;
            while (row < 5 && lane[row + 1][column] + lane[row + 1][column + wide] == 0) row++;
            lane[row][column] = lane[row - tall][column + wide] = 1;
        }"#;
    let sandbox = sandbox("Main.java", source);
    let check = |options: &str| {
        let check = format!("check -p 20061 Main.java -t 120 -j 1 --json {options}");
        sandbox.run_with_path(&check, &bin)
    };
    let ran = check("-d own");
    ran.verdict("AC");
    assert_eq!(runs(&ran), format!("f{}f", "w".repeat(TESTS - 2)));
    assert_eq!(check("").verdict("WA")["explanation"]["phase"], "clear");
}

#[test]
#[ignore = "slow"]
fn a_warm_failure_that_no_fresh_run_repeats_is_reported() {
    if has_warm_python() {
        let sandbox = sandbox(
            "a.py",
            "import sys\nprint(0)\nprint(2 + (sys._getframe().f_back is not None))",
        );
        assert_eq!(kinds(&check(&sandbox, "a.py", "own").verdict("AC")), ["unrepeated"]);
    }
}

/// A right program for these tests, and for the fuzzer's too, that then does `odd`.
fn fuzzed(odd: &str, verdict: &str) -> Ran {
    let source = crate::support::SOLUTION
        .replace("blue.tiles());", &format!("blue.tiles()); fflush(stdout); {odd}"));
    let sandbox = sandbox(
        "a.cpp",
        &format!("#include <cstdlib>\n#include <cstring>\n#include <unistd.h>\n{source}"),
    );
    let seconds = if verdict == "AC" { 1 } else { 999 };
    let ran = sandbox.run(&format!(
        "check -p 19235 a.cpp -d own -t 120 --mle 64 --fuzz {seconds} --no-board --json"
    ));
    ran.verdict(verdict);
    ran
}

#[test]
#[ignore = "slow"]
fn cpp_is_fuzzed_warm_with_every_run_counted_and_nothing_hidden() {
    if has("g++") && can("`fork`", cfg!(unix)) {
        let ran = fuzzed("", "AC");
        let warm = runs(&ran).matches('w').count();
        assert_eq!(ran.json()["fuzz"]["runs"], warm);
        assert!(warm > 0);

        fuzzed(r#"if (fopen("seen", "r")) return 1; fopen("seen", "w");"#, "AC");
        fuzzed("if (n > 9) return 3;", "RE");
        fuzzed("if (n > 9) abort();", "RE");
        fuzzed(
            "static volatile char big[80 << 20]; for (int i = 0; n > 9 && i < 80 << 20; i += 4096) big[i] = 1;",
            "MLE",
        );
    }
}
