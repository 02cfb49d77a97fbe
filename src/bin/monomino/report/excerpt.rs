//! Chooses the lines of a source to quote, and draws them as a compiler does.
//!
//! The line that writes a wrong tile is seldom wrong itself. The fault is mostly in a loop or a
//! condition around it, in its caller, or in a test that ran just before. No language is parsed:
//! indentation tells what encloses what.

use std::collections::BTreeSet;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::text::printable;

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
}

/// Some lines of a source, drawn.
pub struct Excerpt {
    /// Which lines.
    pub lines: Vec<usize>,
    /// The drawing, with colour codes.
    pub drawing: String,
}

/// At most `most` lines of the `source` that is called `name`.
pub fn excerpt(name: &str, source: &str, pointers: &Pointers, most: usize) -> Option<Excerpt> {
    // There is no line 0.
    let code = Code([""].into_iter().chain(source.lines()).collect());
    let is_there = |line: &usize| code.0.get(*line).is_some_and(|text| !text.trim().is_empty());
    let marks: Vec<&(usize, String)> =
        pointers.marks.iter().filter(|(line, _)| is_there(line)).collect();
    let callers: Vec<usize> =
        pointers.callers.iter().copied().filter(is_there).take(MAX_CALLERS).collect();
    let leads: Vec<usize> = pointers.leads.iter().copied().filter(is_there).collect();
    let lines =
        code.choose(&Vec::from_iter(marks.iter().map(|it| it.0)), &callers, &leads, most)?;

    let shown: Vec<String> =
        code.0[1..].iter().map(|it| printable(it).chars().take(MAX_WIDTH).collect()).collect();
    let span = |line: usize| {
        let (start, text) =
            (shown[..line - 1].iter().map(|it| it.len() + 1).sum::<usize>(), &shown[line - 1]);
        start + text.len() - text.trim_start().len()
            ..start + text.trim_end().len().max(text.len() - text.trim_start().len())
    };
    let underlined = marks.iter().enumerate().map(|(at, (line, label))| {
        let kind = if at == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
        kind.span(span(*line)).label(label)
    });
    let visible = lines.iter().map(|&line| AnnotationKind::Visible.span(span(line)));
    let snippet = Snippet::source(shown.join("\n"))
        .path(printable(name))
        .annotations(underlined.chain(visible));
    let drawing = Renderer::styled()
        .term_width(2 * MAX_WIDTH)
        .render(&[Group::with_level(Level::ERROR).element(snippet)]);
    Some(Excerpt { lines: lines.into_iter().collect(), drawing: drawing + "\n" })
}

/// The lines of a source, from 1.
struct Code<'a>(Vec<&'a str>);

impl Code<'_> {
    /// The marks and what encloses them come first, then the callers, and then by turns the lines
    /// around the first mark, the leads, and the lines around its caller.
    fn choose(
        &self,
        marks: &[usize],
        callers: &[usize],
        leads: &[usize],
        most: usize,
    ) -> Option<BTreeSet<usize>> {
        let (first, mut chosen) = (*marks.first()?, BTreeSet::<usize>::new());
        let mut take = |line: usize| {
            // A gap of one line is drawn as that line, so it counts too.
            let mut more = chosen.clone();
            more.insert(line);
            more.extend(
                chosen
                    .iter()
                    .filter(|other| line.abs_diff(**other) == 2)
                    .map(|&other| line.midpoint(other)),
            );
            let is_new = more.len() > chosen.len() && more.len() <= most;
            chosen = if is_new { more } else { std::mem::take(&mut chosen) };
            is_new
        };
        let headers = marks.iter().flat_map(|&mark| self.headers(mark));
        let of_callers =
            callers.iter().flat_map(|&call| [call].into_iter().chain(self.headers(call).take(1)));
        marks.iter().copied().chain(headers).chain(of_callers).for_each(|line| _ = take(line));
        let by_caller = callers.first().map(|&call| self.around(call)).unwrap_or_default();
        let mut sources = [self.around(first), leads.to_vec(), by_caller].map(Vec::into_iter);
        // The mark's own surroundings get two turns in five, and so do the leads.
        while [0, 1, 0, 1, 2]
            .map(|at| sources[at].any(|line| !self.is_filler(line) && take(line)))
            .contains(&true)
        {}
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
        std::iter::successors(Some(line), move |&inner| {
            let goes_on = self.0[inner].trim_start_matches([' ', '\t', '}']).starts_with("el");
            let mut above = (1..inner).rev().filter(|&it| !self.is_filler(it));
            above.find(|&it| self.indent(it) < self.indent(inner) + usize::from(goes_on))
        })
        .skip(1)
        .filter(|&header| {
            !self.0[header].split_whitespace().any(|word| word == "class" || word == "struct")
        })
    }

    /// The other lines of the function that a line is in, the nearest first. Those above count as nearer.
    fn around(&self, line: usize) -> Vec<usize> {
        let top = self.headers(line).last().unwrap_or(line);
        let is_inside = |&it: &usize| self.is_filler(it) || self.indent(it) > self.indent(top);
        let end = (line + 1..self.0.len()).take_while(is_inside).last().unwrap_or(line);
        // At the top level of a script there is no function, so a few lines must do.
        let range = if top == line {
            line.saturating_sub(4).max(1)..=end.max(line + 2).min(self.0.len() - 1)
        } else {
            top..=end
        };
        let mut lines: Vec<usize> = range.collect();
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
        };
        for most in [7, 12, MAX_LINES] {
            let Excerpt { lines, drawing } = excerpt("a.py", &source, &pointers, most).unwrap();
            assert!([1, 2, 33, 64, 65].iter().all(|it| lines.contains(it)) && lines.len() == most);
            let drawing = anstream::adapter::strip_str(&drawing).to_string();
            let numbers =
                drawing.lines().filter_map(|it| it.split_once(" |")?.0.trim().parse().ok());
            assert_eq!(numbers.collect::<Vec<usize>>(), lines);
            assert!(drawing.contains("a.py:64") && drawing.contains(r"\u{1b}write()"), "{drawing}");
        }
    }
}
