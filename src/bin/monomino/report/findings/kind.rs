//! The kinds of finding. Scripts rely on their names, which `docs/check.md` lists.

macro_rules! kinds {
    ($($kind:ident = $name:literal,)+) => {
        /// What a finding is about. This never changes with the language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        pub enum Kind {
            $(#[serde(rename = $name)] $kind,)+
        }

        #[cfg(test)]
        const NAMES: &[&str] = &[$($name),+];
    };
}

kinds! {
    KnownMistake = "known-mistake",
    WrongLane = "wrong-lane",
    AliasedRows = "aliased-rows",
    WrongScore = "wrong-score",
    WrongCount = "wrong-count",

    Crash = "crash",
    Hang = "hang",
    HangUnlessOptimised = "hang-unless-optimised",
    Sanitizer = "sanitizer",
    Exit = "exit",

    MixedInput = "mixed-input",
    MixedOutput = "mixed-output",
    DebugPrint = "debug-print",
    ExtraOutput = "extra-output",
    WrongForm = "wrong-form",
    Invisible = "invisible",
    Swapped = "swapped",
    CountOfCases = "count-of-cases",
    ReadsFile = "reads-file",
    WritesFile = "writes-file",
    UsesFiles = "uses-files",
    MissingFile = "missing-file",
    Unflushed = "unflushed",
    BadStatus = "bad-status",
    Silent = "silent",
    Constant = "constant",

    Inferred = "inferred",
    Generator = "generator",
    Denied = "denied",
    HiddenModule = "hidden-module",
    Unstable = "unstable",
    Slow = "slow",
    CompileError = "compile-error",

    Warning = "warning",
    NoBoard = "no-board",
    NoSanitizers = "no-sanitizers",
    NotSmallest = "not-smallest",
    RanAlone = "ran-alone",
    Unrepeated = "unrepeated",
}

impl Kind {
    /// Whether it is about how a program was checked, and not about why it fails.
    pub fn is_about_the_check(self) -> bool {
        use Kind::*;
        matches!(self, Warning | NoBoard | NoSanitizers | NotSmallest | RanAlone | Unrepeated)
    }

    /// Whether it says where or why a program is wrong, and not just how, or how it was checked.
    pub fn explains(self) -> bool {
        use Kind::*;
        !self.is_about_the_check() && !matches!(self, Exit | Denied | Unstable | CompileError)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use monomino::Problem;

    use super::NAMES;
    use crate::explain::Mistake;

    /// The words in backquotes, in one column of the table under a `heading`.
    fn documented<'a>(page: &'a str, heading: &str, column: usize) -> Vec<&'a str> {
        let rows = page.split_once(heading).unwrap().1.lines().skip(2);
        let cells = rows.map_while(|row| row.split('|').nth(1 + column));
        cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).sorted().collect()
    }

    #[test]
    fn the_kinds_are_those_in_the_docs() {
        let page = include_str!("../../../../../docs/check.md");
        let names = NAMES.iter().copied().sorted().collect_vec();
        assert_eq!(documented(page, "| A finding is about |", 1), names);
    }

    #[test]
    fn the_mistakes_are_those_in_the_docs() {
        let page = include_str!("../../../../../docs/explanations.md");
        let ids = Problem::ALL.into_iter().flat_map(Mistake::all).map(Mistake::id);
        assert_eq!(documented(page, "| Mistake |", 0), ids.sorted().dedup().collect_vec());
    }
}
