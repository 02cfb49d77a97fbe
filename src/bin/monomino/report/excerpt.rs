//! Chooses the lines of a source to quote: whole functions, as far as they fit.

use std::collections::BTreeSet;

use super::outline::{Lines, Outline};
use crate::runner::program::Place;

/// The most lines that a report quotes: a terminal's height.
pub const MAX_LINES: usize = 40;
/// A `main` of more lines than this does several jobs, so only its loops are quoted.
const LONG_MAIN: usize = 16;
/// How many of the calls that were running are shown. More are only the way in from `main`.
const MAX_CALLS: usize = 3;

/// The code that a finding is about.
#[derive(Default)]
pub struct Pointers {
    /// A line to underline, and what it was seen to do.
    pub mark: Option<(usize, String)>,
    /// A line in each function to quote, the likeliest first.
    pub functions: Vec<Place>,
    /// Whether to go on to those that the loop around the first calls.
    pub follows_calls: bool,
    /// Single lines to quote, such as the calls that were running.
    pub lines: Vec<usize>,
}

impl Pointers {
    /// Some `functions`, and the `calls` that were running.
    pub fn new(functions: &[Place], calls: &[Place]) -> Self {
        let lines = calls.iter().take(MAX_CALLS).map(|call| call.line).collect();
        Self { functions: functions.to_vec(), lines, ..Self::default() }
    }
}

/// The lines that are quoted.
#[derive(Default)]
pub struct Excerpt {
    /// The one to open an editor at.
    pub place: usize,
    /// All of them, in order.
    pub lines: BTreeSet<usize>,
}

impl Excerpt {
    /// At most `most` lines.
    pub fn choose(outline: &Outline, pointers: &Pointers, most: usize) -> Self {
        let mut this = Self::default();
        let marked = pointers.mark.as_ref().map(|&(line, _)| line);
        let first = pointers.functions.first().map(|place| place.line);
        for line in marked.into_iter().chain(first).chain(pointers.lines.iter().copied()) {
            if outline.line(line).is_some() {
                this.add(line..=line, most);
            }
        }
        let mut functions = pointers.functions.clone();
        if let Some(line) = first.filter(|_| pointers.follows_calls) {
            let block = outline.around(line).last().cloned().unwrap_or(line..=line);
            functions.extend(outline.called_from(&block));
        }
        functions.retain(|place| outline.line(place.line).is_some());
        for (at, place) in functions.iter().enumerate() {
            this.add_function(outline, place, at == 0, most);
        }
        let start = functions.first().map(|place| *outline.function(place).start());
        this.place = marked.or(start).or(this.lines.first().copied()).unwrap_or(0);
        this
    }

    /// Adds a function whole. Of one that is too long, it adds the largest block that fits around
    /// the place, under the function's first line. A lesser one that only lacks room is left out.
    fn add_function(&mut self, outline: &Outline, place: &Place, is_first: bool, most: usize) {
        let function = outline.function(place);
        let len = function.clone().count();
        let is_long = len > MAX_LINES || outline.name(&function) == Some("main") && len > LONG_MAIN;
        if !is_long && (self.add(function.clone(), most) || !is_first) {
            return;
        }
        self.add(*function.start()..=*function.start(), most);
        let inner = outline.around(place.line).filter(|block| block.start() > function.start());
        for block in inner.cloned().chain([place.line..=place.line]) {
            if self.add(block, most) {
                return;
            }
        }
    }

    /// Adds some lines if they fit, and says whether they did.
    fn add(&mut self, lines: Lines, most: usize) -> bool {
        let mut all = self.lines.clone();
        all.extend(lines);
        let fits = all.len() <= most;
        if fits {
            self.lines = all;
        }
        fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quoted(source: &str, functions: &[(usize, &str)], call: usize) -> Vec<usize> {
        let place = |&(line, name): &(usize, &str)| Place { line, function: name.into() };
        let functions: Vec<Place> = functions.iter().map(place).collect();
        let pointers = Pointers { functions, lines: vec![call, 999], ..Pointers::default() };
        Excerpt::choose(&Outline::new(source, true), &pointers, MAX_LINES)
            .lines
            .into_iter()
            .collect()
    }

    #[test]
    fn functions_are_quoted_whole_or_not_at_all_and_nothing_fills_the_space() {
        let long = "  x\n".repeat(36);
        let source = format!("def f():\n  a\n  b\ndef g():\n  c\ndef h():\n{long}f()\ny\n");
        assert_eq!(quoted(&source, &[(3, "f")], 43), [1, 2, 3, 43]);
        assert_eq!(quoted(&source, &[(3, "f"), (9, "h"), (5, "g")], 43), [1, 2, 3, 4, 5, 43]);
    }

    #[test]
    fn of_a_long_main_the_loop_is_quoted() {
        let long = "  x\n".repeat(50);
        let source = format!("def main():\n{long}  for a in b:\n    if c:\n      d\n  e\n");
        assert_eq!(quoted(&source, &[(54, "main")], 54), [1, 52, 53, 54]);
    }
}
