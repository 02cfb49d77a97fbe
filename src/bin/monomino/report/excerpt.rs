//! Chooses the lines of a source to quote, and draws them as a compiler does.
//!
//! The line that writes a wrong tile is seldom wrong itself. The fault is mostly in a loop or a
//! condition around it, in its caller, or in a test that ran just before. No language is parsed:
//! indentation tells what encloses what.

use std::collections::BTreeSet;
use std::iter;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::text::printable;
use crate::runner::program::Place;

/// The most lines that a report quotes.
pub const MAX_LINES: usize = 20;
/// The most characters that are shown of a line.
const MAX_WIDTH: usize = 160;
/// How many callers are shown. More are only the way in from `main`.
const MAX_CALLERS: usize = 2;

/// The lines that a finding is about, each counted from 1.
#[derive(Default)]
pub struct Pointers {
    /// The lines to underline, each with its label. The first matters most.
    pub marks: Vec<(usize, String)>,
    /// The lines that called the first mark's function, innermost first.
    pub callers: Vec<usize>,
    /// Other lines that may bear on it, the likeliest first.
    pub leads: Vec<usize>,
    /// Whether the marks are right on the fault, as a warning's is, so that few others are needed.
    pub is_exact: bool,
}

impl Pointers {
    /// The innermost of some `calls`, with this label, and the others as its callers.
    pub fn new(calls: &[Place], label: String) -> Self {
        let mut lines = calls.iter().map(|call| call.line);
        let marks = Vec::from_iter(lines.next().map(|line| (line, label)));
        Self { marks, callers: lines.collect(), ..Self::default() }
    }
}

/// At most `most` lines of the `source` that is called `name`: their numbers, and their drawing
/// with colour codes.
pub fn excerpt(name: &str, source: &str, pointers: &Pointers, most: usize) -> (Vec<usize>, String) {
    let cut = |line: &str| String::from_iter(printable(line).trim_end().chars().take(MAX_WIDTH));
    // There is no line 0.
    let code = Code([""].into_iter().chain(source.lines()).map(cut).collect());
    let Some(lines) = code.choose(pointers, most) else { return Default::default() };
    let span = |line: usize| {
        let end = code.0[1..=line].iter().map(|it| it.len() + 1).sum::<usize>() - 1;
        end - code.0[line].trim_start().len()..end
    };
    let marks = pointers.marks.iter().filter(|(line, _)| lines.contains(line));
    let kinds = iter::once(AnnotationKind::Primary).chain(iter::repeat(AnnotationKind::Context));
    let marks = marks.zip(kinds).map(|((line, label), kind)| kind.span(span(*line)).label(label));
    let visible = lines.iter().map(|&line| AnnotationKind::Visible.span(span(line)));
    let snippet = Snippet::source(code.0[1..].join("\n")).path(printable(name));
    let group = Group::with_level(Level::ERROR).element(snippet.annotations(marks.chain(visible)));
    let drawing = Renderer::styled().term_width(2 * MAX_WIDTH).render(&[group]);
    (lines.into_iter().collect(), drawing + "\n")
}

/// The lines of a source, from 1.
struct Code(Vec<String>);

impl Code {
    /// The marks and what encloses them come first, then the callers, and then by turns the lines
    /// around the first mark, the leads, and the lines around its caller.
    fn choose(&self, pointers: &Pointers, most: usize) -> Option<BTreeSet<usize>> {
        let is_there = |line: &usize| self.0.get(*line).is_some_and(|text| !text.is_empty());
        let marks = Vec::from_iter(pointers.marks.iter().map(|it| it.0));
        let [marks, callers, leads] = [&marks, &pointers.callers, &pointers.leads]
            .map(|lines| Vec::from_iter(lines.iter().copied().filter(is_there)));
        let (first, mut chosen) = (*marks.first()?, BTreeSet::<usize>::new());
        let mut take = |line: usize| {
            // A gap of one line is drawn as that line, so it counts too.
            let near = chosen.iter().filter(|other| line.abs_diff(**other) == 2);
            let more = Vec::from_iter(near.map(|&other| line.midpoint(other)).chain([line]));
            let fits = !chosen.contains(&line) && chosen.len() + more.len() <= most;
            chosen.extend(more.into_iter().filter(|_| fits));
            fits
        };
        let headers = marks.iter().flat_map(|&mark| self.headers(mark));
        let with_header = |&call: &usize| iter::once(call).chain(self.headers(call).take(2));
        let of_callers = callers.iter().take(MAX_CALLERS).flat_map(with_header);
        marks.iter().copied().chain(headers).chain(of_callers).for_each(|line| _ = take(line));
        let by_caller = callers.first().map(|&call| self.around(call)).unwrap_or_default();
        let mut sources = [self.around(first), leads, by_caller].map(Vec::into_iter);

        let mut turn = |at: usize| sources[at].any(|line| !self.is_filler(line) && take(line));
        while [0, 1, 2].map(&mut turn).contains(&true) {}
        Some(chosen)
    }

    /// Whether a line is blank, a comment or only brackets.
    fn is_filler(&self, line: usize) -> bool {
        let text = self.0[line].trim();
        text.starts_with('#') || text.starts_with("//") || !text.contains(char::is_alphanumeric)
    }

    fn indent(&self, line: usize) -> usize {
        let spaces = self.0[line].chars().take_while(|char| char.is_whitespace());
        spaces.map(|char| if char == '\t' { 4 } else { 1 }).sum()
    }

    /// The loops, conditions and function that enclose a line, innermost first. An `else` brings its `if`.
    fn headers(&self, line: usize) -> impl Iterator<Item = usize> {
        let outer = move |&inner: &usize| {
            let goes_on = self.0[inner].trim_start_matches([' ', '\t', '}']).starts_with("el");
            let mut above = (1..inner).rev().filter(|&it| !self.is_filler(it));
            above.find(|&it| self.indent(it) < self.indent(inner) + usize::from(goes_on))
        };
        let is_type =
            |text: &str| text.split_whitespace().any(|it| it == "class" || it == "struct");
        iter::successors(Some(line), outer).skip(1).filter(move |&it| !is_type(&self.0[it]))
    }

    /// The other lines of the function that a line is in, the nearest first. Those above count as nearer.
    fn around(&self, line: usize) -> Vec<usize> {
        let top = self.headers(line).last().unwrap_or(line);
        let is_inside = |&it: &usize| self.is_filler(it) || self.indent(it) > self.indent(top);
        let end = (line + 1..self.0.len()).take_while(is_inside).last().unwrap_or(line);
        // At the top level of a script there is no function, so a few lines must do.
        let start = (1..line).rev().take(4).take_while(|&it| !self.0[it].is_empty()).last();
        let near = start.unwrap_or(line)..=end.max(line + 2).min(self.0.len() - 1);
        let mut lines = Vec::from_iter(if top == line { near } else { top..=end });
        lines.sort_by_key(|&it| if it < line { 2 * (line - it) } else { 3 * (it - line) });
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_has_the_enclosing_lines_and_quotes_exactly_those_that_it_lists() {
        let padding = "    x = 0\n".repeat(30);
        let source =
            format!("def f():\n  if a:\n{padding}  else:\n{padding}    \x1Bwrite()\nf()\n");
        let pointers = Pointers {
            marks: vec![(64, "here".into())],
            callers: vec![65, 99],
            leads: vec![10, 12],
            is_exact: false,
        };
        for most in [7, 12, MAX_LINES] {
            let (lines, drawing) = excerpt("a.py", &source, &pointers, most);
            assert!([1, 2, 33, 64, 65].iter().all(|it| lines.contains(it)) && lines.len() == most);
            let drawing = anstream::adapter::strip_str(&drawing).to_string();
            let numbers =
                drawing.lines().filter_map(|it| it.split_once(" |")?.0.trim().parse().ok());
            assert_eq!(numbers.collect::<Vec<usize>>(), lines);
            assert!(drawing.contains("a.py:64") && drawing.contains(r"\u{1b}write()"), "{drawing}");
        }
    }
}
