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
