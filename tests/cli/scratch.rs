//! Whatever a solution does in its folder, `check` touches nothing outside it, and leaves nothing.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::{MONOMINO, Ran, Sandbox, assert_holds, has};

/// A sandbox with a temporary folder of its own.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_single_tiles();
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let tmp = sandbox.path("tmp");
    sandbox.with_env("TMPDIR", tmp)
}

#[track_caller]
fn assert_nothing_stays(sandbox: &Sandbox) {
    assert_eq!(sandbox.path("tmp").read_dir().unwrap().count(), 0);
}

/// Unconfined, as on macOS, the program's tricks succeed, and only our own care is left.
#[test]
fn no_link_that_a_solution_leaves_is_followed() {
    if !has("python3") {
        return;
    }
    let replaces_its_folder =
        "here = os.getcwd(); os.remove(__file__); os.rmdir(here); os.symlink(MINE, here)";
    let leaves_links = "os.symlink(MINE, 'a'); os.symlink(MINE + '/kept.txt', 'b')";
    let replaces_our_files = "for name in 'empty', 'MONOMINO_WATCH':
        if os.path.lexists('../' + name): os.remove('../' + name)
        os.symlink(MINE + '/kept.txt', '../' + name)";
    for (trick, tests, verdict) in [
        (replaces_its_folder, "own", "AC"),
        (leaves_links, "own", "AC"),
        // A wrong answer leads to the hook, and so to more writing of our own.
        (replaces_our_files, "wrong.in", "WA"),
    ] {
        for options in ["", "--unconfined"] {
            let sandbox = sandbox();
            sandbox.write("mine/kept.txt", "mine");
            sandbox.write("wrong.in", "1\n2 0 0\n");
            let mine = format!("MINE = {:?}", sandbox.path("mine"));
            let plays = include_str!("../../docs/examples/mine.py").replace("t == 2", "False");
            let source =
                format!("import os\n{mine}\ntry:\n    {trick}\nexcept OSError: pass\n{plays}");
            sandbox.write("a.py", source);
            let check = format!("check -p 19235 a.py -d {tests} -t 60 --json {options}");
            sandbox.run(&check).verdict(verdict);
            assert_eq!(sandbox.read("mine/kept.txt"), "mine", "{trick} {options}");
            assert_nothing_stays(&sandbox);
        }
    }
}

/// Root can delete anything, so if that is who we are, the check is run as nobody.
#[test]
fn a_folder_that_is_read_only_or_very_deep_does_not_stay() {
    const NOBODY: u32 = 65534;
    let source = r#"#include <stdio.h>
        #include <sys/stat.h>
        #include <unistd.h>
        int main() {
            for (int depth = 0; depth < 3000; depth++) {
                if (mkdir("1", 0700) || !freopen("file", "w", stderr) || chmod(".", 0500)) return 1;
                if (chdir("1")) return 1;
            }
            chmod(".", 0);
            puts("0 2");
        }"#;
    if has("gcc") {
        let sandbox = sandbox();
        sandbox.write("a.c", source);
        // Nobody may be unable to reach the build's folder.
        fs::copy(MONOMINO, sandbox.path("monomino")).unwrap();
        for folder in ["", "tmp"] {
            fs::set_permissions(sandbox.path(folder), fs::Permissions::from_mode(0o777)).unwrap();
        }
        let script = "ulimit -n 256; ./monomino check -p 19235 a.c -d own/0.in -t 60 --json";
        let mut command: Command = sandbox.shell(script);
        if sandbox.path("a.c").metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        Ran::from(command.output().unwrap()).verdict("AC");
        assert_nothing_stays(&sandbox);
    }
}

#[test]
fn a_run_that_fills_the_disk_is_stopped_and_a_long_log_is_not() {
    let c = |body: &str| {
        format!(
            r#"#include <stdio.h>
            int main() {{ static char page[4096]; {body} puts("0 2"); }}"#
        )
    };
    let endless =
        c(r#"freopen("output.txt", "w", stdout); for (;;) fwrite(page, 1, 4096, stdout);"#);
    let log = c(
        r#"FILE *log = fopen("log", "w"); for (int i = 0; i < 8000; i++) fwrite(page, 1, 4096, log);"#,
    );
    // No one of these files passes the limit.
    let many = "for name in range(999): open(str(name), 'wb').write(bytes(1 << 20))\nwhile 1: pass";
    for (tool, name, source, verdict) in [
        ("gcc", "a.c", &*endless, "OLE"),
        ("python3", "a.py", many, "OLE"),
        ("gcc", "a.c", &log, "AC"),
    ] {
        if has(tool) {
            let sandbox = sandbox();
            sandbox.write(name, source);
            let check = format!("check -p 19235 {name} -d own/0.in -t 5 --no-board --json");
            let result = sandbox.run(&check).verdict(verdict);
            if verdict == "OLE" {
                assert_holds(&result["notes"].to_string(), &["more than 64 MiB to files"]);
            }
            assert_nothing_stays(&sandbox);
        }
    }
}
