//! What the judge's older GCC for x86-64 accepted is accepted, by each compiler that people have.

use std::env;
use std::path::PathBuf;

use crate::support::{Ran, SOLUTION, Sandbox, assert_holds, has, skip};

/// Each prints the answer to the one test.
const IDIOMS: [(&str, &str); 12] = [
    ("a.c", r#"int main() { int n; scanf("%d", &n); printf("2 %d", abs(-2 * n)); }"#),
    ("a.c", "#include <stdio.h>\nten() { return 10; }\nmain() { printf(\"2 %d\", ten()); }"),
    (
        "a.c",
        "#include <stdio.h>\nint a[2][4];\nint f(int **p) { return; }\nint main() { long *q = 1; f(a); puts(\"2 10\"); }",
    ),
    ("a.c", "#include <stdio.h>\nchar d[] = {1, -1};\nint main() { printf(\"2 %d\", 11 + d[1]); }"),
    (
        "a.cpp",
        "#include <cstdio>\nchar d[] = {1, -1};\nint main() { printf(\"2 %d\", 11 + d[1]); }",
    ),
    (
        "a.cpp",
        "#pragma GCC optimize(\"O3\")\n#pragma GCC target(\"avx2\")\n#include <bits/stdc++.h>\nint main() { std::vector<int> v(10); std::cout << \"2 \" << v.size(); }",
    ),
    (
        "a.cpp",
        "#include <bits/stdc++.h>\nstruct Span { int from, to; };\nint main() { std::vector<int> v(10); Span s{0, v.size()}; std::cout << \"2 \" << s.to; }",
    ),
    (
        "a.cpp",
        "#include <algorithm>\n#include <cstdio>\nint main() { printf(\"%d %d\", std::__lg(4), std::__gcd(20, 30)); }",
    ),
    (
        "a.cpp",
        "#include <bits/stdc++.h>\njmp_buf back;\nint main() { if (!setjmp(back)) longjmp(back, 1); puts(\"2 10\"); }",
    ),
    (
        "a.cpp",
        "#include <stdio.h>\nint main() { char line[99]; gets(line); printf(\"2 %d\", 2 * (line[0] - '0')); }",
    ),
    (
        "a.cpp",
        "#include <iostream>\nint main() { register uint32_t n = 10; std::cout << \"2 \" << n; }",
    ),
    (
        "a.cpp",
        "#include <bits/stdc++.h>\nusing namespace std;\nint data = 10;\nint main() { cout << \"2 \" << data; }",
    ),
];

/// A compiler, as the shell words that run it for C and for C++.
struct Compiler([String; 2]);

impl Compiler {
    fn system(flags: &str) -> Option<Self> {
        (has("gcc") && has("g++")).then(|| Self::named(["gcc", "g++"], [flags; 2]))
    }

    fn clang() -> Option<Self> {
        has("clang++").then(|| Self::named(["clang", "clang++"], ["", "-stdlib=libc++"]))
    }

    /// `MONOMINO_NEW_GCC` is the folder of a GCC from version 14 on.
    fn new_gcc() -> Option<Self> {
        let folder = env::var_os("MONOMINO_NEW_GCC").map(PathBuf::from);
        let folder = folder.or_else(|| skip("MONOMINO_NEW_GCC").then(PathBuf::new))?;
        Some(Self(["gcc", "g++"].map(|name| folder.join(name).display().to_string())))
    }

    fn named(names: [&str; 2], flags: [&str; 2]) -> Self {
        Self(
            [0, 1]
                .map(|at| format!("{} {}", which::which(names[at]).unwrap().display(), flags[at])),
        )
    }

    fn check(&self, name: &str, source: &str) -> Ran {
        self.check_in(&Sandbox::with_one_test(), name, source)
    }

    fn check_in(&self, sandbox: &Sandbox, name: &str, source: &str) -> Ran {
        sandbox.write(name, source);
        let scripts = self.0.each_ref().map(|words| format!("exec {words} \"$@\""));
        let tools = [("gcc", &*scripts[0]), ("g++", &*scripts[1])];
        sandbox.run_with_tools(&format!("check -p 19235 {name} -d one -t 60 --json"), &tools, false)
    }

    fn accepts_every_idiom(&self) {
        for (name, source) in IDIOMS {
            self.check(name, source).verdict("AC");
        }
    }

    fn shows_the_line_that_spoils_a_board(&self) {
        let wiped = SOLUTION
            .replace("row[0] = row[1] = row[2] = row[3] = 0;", "row[0] = row[1] = row[2] = 0;");
        let divergence = &self.check("a.cpp", &wiped).verdict("WA")["divergence"];
        assert_eq!(
            (&divergence["line"], &divergence["function"]),
            (&35.into(), &"clear".into()),
            "{divergence}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_systems_gcc_accepts_them_even_where_char_is_unsigned() {
    Compiler::system("-funsigned-char").inspect(Compiler::accepts_every_idiom);
}

#[test]
#[ignore = "slow"]
fn a_new_gcc_accepts_them_and_can_read_a_board() {
    Compiler::new_gcc()
        .inspect(Compiler::accepts_every_idiom)
        .inspect(Compiler::shows_the_line_that_spoils_a_board);
}

#[test]
#[ignore = "slow"]
fn clang_accepts_them_and_can_read_a_board() {
    Compiler::clang()
        .inspect(Compiler::accepts_every_idiom)
        .inspect(Compiler::shows_the_line_that_spoils_a_board);
}

#[test]
fn what_clang_cannot_accept_gets_a_note_that_the_judge_would() {
    let source = "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); int a[n + 1] = {0}; printf(\"2 %d\", 10 + a[0]); }";
    Compiler::system("").inspect(|gcc| _ = gcc.check("a.cpp", source).verdict("AC"));
    if let Some(clang) = Compiler::clang() {
        assert_holds(
            &clang.check("a.cpp", source).verdict("CE")["notes"].to_string(),
            &["GCC on x86-64, accepts this"],
        );
        assert!(
            !clang.check("a.cpp", "int main(").verdict("CE")["notes"]
                .to_string()
                .contains("accepts this")
        );
    }
}

#[test]
fn clangs_own_library_checks_its_indices() {
    let source = "#include <array>\n#include <cstdio>\nstruct { std::array<int, 4> a; int b; } s; volatile int i = 4;\nint main() { s.a[i] = 1; puts(\"2 10\"); }";
    if let Some(clang) = Compiler::clang() {
        let ran = clang.check_in(&Sandbox::with_one_test().with_sanitizers(), "a.cpp", source);
        assert_eq!(ran.verdict("AC")["warnings"][0]["line"], 4);
    }
}
