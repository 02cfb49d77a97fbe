//! How useful one report of `check` is, and whether it is true.

use std::fmt;

use crate::case::Case;
use crate::claims::falsehoods;
use crate::solution::function_at;

/// The lines of an ordinary terminal.
const SCREEN: usize = 24;

/// How a report did.
pub struct Grade {
    /// The program's own lanes were read, whether they were wrong or right.
    pub has_board: bool,
    /// A function that holds a mutation is named: by a frame, as a caller, or as having run.
    pub names_function: bool,
    /// That function is in the sentence that gives a place and its callers.
    pub points_at_function: bool,
    /// How many of the program's functions it names.
    pub functions: usize,
    /// The lines in the report.
    pub lines: usize,
    /// If it has both strips, whether they are on the last screen.
    pub strips_fit: Option<bool>,
    /// If the first wrong step on its input is a known mistake, whether it gives that name.
    pub is_named: Option<bool>,
    /// What it gets wrong.
    pub falsehoods: Vec<String>,
    page: String,
}

impl Grade {
    /// That of the report on a case.
    pub fn of(case: &Case) -> Self {
        let lines: Vec<&str> = case.page.lines().collect();
        let words = case.page.split_whitespace().collect::<Vec<_>>().join(" ");
        let place = regex_lite::Regex::new(
            r"(differs|one|early, at|landed|crashed at|running at):? \S+:\d+.*?\.( |$)",
        );
        let place = place.unwrap().find(&words).map_or("", |found| found.as_str());
        let faulty: Vec<String> =
            case.mutations.iter().map(|made| function_at(&case.source, made.line)).collect();
        let mut all: Vec<String> = (1..=case.source.lines().count() as u64)
            .map(|line| function_at(&case.source, line))
            .collect();
        all.sort();
        all.dedup();
        let first_strip = lines.iter().position(|line| line.ends_with("rules:"));
        Self {
            has_board: case.report["divergence"].is_object() || case.says_lanes_are_right(),
            names_function: faulty.iter().any(|function| names(&words, function, &case.source)),
            points_at_function: faulty.iter().any(|function| names(place, function, &case.source)),
            functions: all.iter().filter(|function| names(&words, function, &case.source)).count(),
            lines: lines.len(),
            strips_fit: first_strip
                .filter(|_| lines.contains(&"In your program:"))
                .map(|heading| lines.len() - heading <= SCREEN),
            is_named: case.first_mistake().map(|id| case.report["mistake"]["id"] == id),
            falsehoods: falsehoods(case),
            page: case.page.clone(),
        }
    }

    /// Whether it lacks nothing.
    pub fn is_flawless(&self) -> bool {
        self.has_board
            && self.names_function
            && self.is_named != Some(false)
            && self.falsehoods.is_empty()
    }
}

/// Whether some text of a report gives a function's name, or one of its lines.
fn names(text: &str, function: &str, source: &str) -> bool {
    let line = regex_lite::Regex::new(r"(?:[\w.]:|line )(\d+)").unwrap();
    let mut lines = line.captures_iter(text).map(|found| found[1].parse().unwrap());
    text.contains(&format!("`{function}`"))
        || lines.any(|line| function_at(source, line) == function)
}

impl fmt::Display for Grade {
    /// Where it falls short, and the report.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for claim in &self.falsehoods {
            write!(out, "FALSE {claim}; ")?;
        }
        let lacks = [
            ("board", !self.has_board),
            ("faulty function", !self.names_function),
            ("name", self.is_named == Some(false)),
        ];
        for (part, _) in lacks.iter().filter(|&&(_, is_lacking)| is_lacking) {
            write!(out, "no {part}; ")?;
        }
        write!(out, "\n{}", self.page)
    }
}
