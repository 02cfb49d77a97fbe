//! At a real terminal, which tmux provides.

use crate::support::{Sandbox, assert_holds, eventually, has};

/// A terminal of its own, with one command in it.
struct Terminal(Sandbox);

impl Terminal {
    fn start(sandbox: Sandbox, command: &str) -> Self {
        let terminal = Self(sandbox);
        terminal.0.write("script", format!("{command}; echo \"status $?\"; sleep 999"));
        terminal.tmux("new-session -d -x 100 -y 200 sh script");
        terminal
    }

    fn tmux(&self, arguments: &str) -> String {
        let output =
            self.0.shell(&format!("tmux -u -f /dev/null -S socket {arguments}")).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// The screen, once `phrase` is on it.
    fn showing(&self, phrase: &str) -> String {
        eventually(|| self.tmux("capture-pane -p").contains(phrase));
        self.tmux("capture-pane -p")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux("kill-server");
    }
}

#[test]
fn trace_draws_each_block_as_it_is_typed_and_goes_on_after_a_bad_line() {
    if has("tmux") {
        let terminal = Terminal::start(Sandbox::new(), "monomino trace -p 20061 --lang en");
        terminal.showing("Type a block");
        for (keys, phrase) in [
            ("'2 0 0' Enter", "block 1 (2 0 0): drop"),
            ("'2 0 3' Enter", "off the 4x4 red board"),
            ("'2 0 2 1' Enter", "a block is three numbers"),
            ("'2 0 2' Enter", "block 2 (2 0 2): clear"),
            ("C-d", "status 0"),
        ] {
            terminal.tmux(&format!("send-keys {keys}"));
            terminal.showing(phrase);
        }
    }
}

#[test]
fn a_count_that_is_typed_first_still_ends_the_trace_in_the_systems_language() {
    if has("tmux") && crate::support::can("a language in `LANGUAGE`", cfg!(target_os = "linux")) {
        let terminal = Terminal::start(Sandbox::new(), "LANGUAGE=ko_KR monomino trace -p 20061");
        terminal.tmux("send-keys 1 Enter '1 0 0' Enter");
        assert_holds(&terminal.showing("status 0"), &["1번째 블록(1 0 0): 블록 놓기"]);
    }
}

#[test]
fn the_verdict_is_shown_before_the_explanation_is_worked_out() {
    if has("tmux") {
        // It is wrong at once on the one test, and waits on any other input until it is let go.
        let sandbox = Sandbox::with_one_test();
        let waits = "read n; [ $n = 5 ] || until [ -e go ]; do sleep 0.01; done; echo 1 1";
        let terminal = Terminal::start(
            sandbox,
            &format!("monomino check -p 19235 -d one -j 1 --lang en -c '{waits}'"),
        );
        assert!(!terminal.showing("WA: wrong answer").contains("Expected"));
        terminal.0.write("go", "");
        assert_holds(&terminal.showing("status 1"), &["Expected"]);
    }
}

/// Runs a command on what seems to be a kernel without Landlock.
#[cfg(target_os = "linux")]
const OLD_KERNEL: &str = r#"
    #include <errno.h>
    #include <linux/filter.h>
    #include <linux/seccomp.h>
    #include <sys/prctl.h>
    #include <unistd.h>
    int main(int count, char **words) {
        struct sock_filter steps[] = {
            BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444 /* landlock_create_ruleset */, 0, 1),
            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
            BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        };
        struct sock_fprog filter = {4, steps};
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execvp(words[1], words + 1);
    }"#;

#[cfg(target_os = "linux")]
#[test]
fn on_an_old_kernel_what_a_search_found_runs_only_after_a_yes() {
    if !["tmux", "gcc", "python3"].into_iter().all(has) {
        return;
    }
    for (keys, status, has_run) in
        [("Enter", 2, false), ("n Enter", 2, false), ("y Enter", 0, true)]
    {
        let sandbox = Sandbox::with_one_test();
        sandbox.write("old.c", OLD_KERNEL);
        sandbox.write("19235/a.py", format!("open({:?}, 'w')\nprint(2, 10)", sandbox.path("ran")));
        let check = "gcc old.c -o old && ./old monomino check 19235 -d one -t 60 --lang en";
        let terminal = Terminal::start(sandbox, check);
        assert_holds(&terminal.showing("[y/N]"), &["cannot confine", "19235/a.py"]);
        terminal.tmux(&format!("send-keys {keys}"));
        terminal.showing(&format!("status {status}"));
        assert_eq!(terminal.0.path("ran").exists(), has_run);
    }
}
