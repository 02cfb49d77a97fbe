//! The blocks of a source: its classes, functions, loops and conditions. No language is parsed.
//! Braces tell what encloses what, or in Python the indentation.

use std::ops::RangeInclusive;

use crate::runner::program::{Place, tokens};

/// The words that start a block which only holds functions.
const TYPES: [&str; 8] =
    ["class", "struct", "namespace", "enum", "interface", "object", "impl", "union"];

/// Some lines, each counted from 1.
pub type Lines = RangeInclusive<usize>;

/// A source, and its blocks.
pub struct Outline<'a> {
    lines: Vec<&'a str>,
    /// Each from the line that opens it. An outer one comes before those in it.
    blocks: Vec<Lines>,
}

impl<'a> Outline<'a> {
    /// That of a source which `is_python`, or else has braces.
    pub fn new(source: &'a str, is_python: bool) -> Self {
        let lines: Vec<&str> = source.lines().collect();
        let mut blocks = if is_python { by_indentation(&lines) } else { by_braces(source) };
        blocks.sort_by_key(|block| (*block.start(), usize::MAX - block.end()));
        Self { lines, blocks }
    }

    /// The text of a line, if there is one.
    pub fn line(&self, number: usize) -> Option<&'a str> {
        self.lines.get(number.checked_sub(1)?).copied()
    }

    /// The blocks around a line, the outermost first, less any classes.
    pub fn around(&self, line: usize) -> impl Iterator<Item = &Lines> {
        self.blocks.iter().filter(move |block| block.contains(&line) && !self.is_type(block))
    }

    /// The function that a place is in. At the top level of a script, that is the outermost loop.
    pub fn function(&self, place: &Place) -> Lines {
        let named = self.around(place.line).find(|block| self.name(block) == Some(&place.function));
        named.or(self.around(place.line).next()).cloned().unwrap_or(place.line..=place.line)
    }

    /// The functions that some lines call, as far as their names tell.
    pub fn called_from(&self, lines: &Lines) -> Vec<Place> {
        let words: Vec<&str> = lines.clone().flat_map(|line| self.words(line)).collect();
        let mut called = Vec::new();
        for block in self.blocks.iter().filter(|block| !block.contains(lines.start())) {
            let is_function = self.around(*block.start()).next() == Some(block);
            if let Some(name) = self.name(block).filter(|name| is_function && words.contains(name))
            {
                called.push(Place { line: *block.start(), function: name.into() });
            }
        }
        called
    }

    /// The word before the first bracket of a block's first line. For a function, that is its name.
    pub fn name(&self, block: &Lines) -> Option<&'a str> {
        let (before, _) = self.line(*block.start())?.split_once('(')?;
        let name = before.trim_end().rsplit(|char| !tokens::is_in_name(char)).next()?;
        (!["for", "while", "if", "range", ""].contains(&name)).then_some(name)
    }

    fn is_type(&self, block: &Lines) -> bool {
        let first = self.line(*block.start()).unwrap_or_default();
        let is_function_in_c = first.contains('(') && first.trim_start().starts_with("struct");
        let before_brackets = first.split(['(', '<']).next().unwrap_or_default();
        !is_function_in_c && before_brackets.split_whitespace().any(|word| TYPES.contains(&word))
    }

    fn words(&self, line: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.line(line).unwrap_or_default().split(|char| !tokens::is_in_name(char))
    }
}

fn by_braces(source: &str) -> Vec<Lines> {
    let mut blocks = Vec::new();
    // The first line of each block that is open, and of each bracket.
    let mut braces = Vec::new();
    let mut brackets = Vec::new();
    // A block starts with the code before its brace, which may be on an earlier line.
    let mut start = 1;
    let mut line = 1;
    for token in tokens::of(source) {
        match token {
            "{" => braces.push(start),
            "}" => blocks.extend(braces.pop().map(|start| start..=line)),
            "(" => brackets.push(line),
            _ => {}
        }
        let is_comment = token.starts_with("//") || token.starts_with("/*");
        if token == ")" {
            start = brackets.pop().unwrap_or(line);
        } else if !is_comment && !token.trim().is_empty() {
            start = line;
        }
        line += token.matches('\n').count();
    }
    blocks
}

fn by_indentation(lines: &[&str]) -> Vec<Lines> {
    let is_code = |text: &str| !text.trim().is_empty() && !text.trim_start().starts_with('#');
    let indent = |text: &str| text.len() - text.trim_start().len();
    let code: Vec<(usize, &str)> =
        (1..).zip(lines.iter().copied()).filter(|(_, text)| is_code(text)).collect();
    let mut blocks = Vec::new();
    for (at, &(first, text)) in code.iter().enumerate() {
        let inside = code[at + 1..].iter().take_while(|(_, later)| indent(later) > indent(text));
        blocks.extend(inside.last().map(|&(last, _)| first..=last));
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn function(source: &str, is_python: bool, line: usize, name: &str) -> Lines {
        Outline::new(source, is_python).function(&Place { line, function: name.into() })
    }

    #[test]
    fn a_function_is_found_whole_however_it_is_indented() {
        let source = "class Main {
    static int drop(int row,
                    int column)
    { // }
#if 1
while (fits(row)) { row++; }
#endif
        return '}';
    }
    void main() { new Thread() {
        public void run() {
            drop(0, 0);
        } }; }
}";
        assert_eq!(function(source, false, 6, "drop"), 2..=9);
        assert_eq!(function(source, false, 6, ""), 2..=9);
        assert_eq!(function(source, false, 12, "run"), 11..=13);
        let called = Outline::new(source, false).called_from(&(12..=12));
        assert_eq!(called, [Place { line: 2, function: "drop".into() }]);
    }

    #[test]
    fn in_python_a_function_may_be_nested_and_a_script_has_its_loop() {
        let source = "def main():\n  def sink():\n    a\n\n# b\n    c\n  d\nfor e in f:\n  g\nh";
        assert_eq!(function(source, true, 3, "sink"), 2..=6);
        assert_eq!(function(source, true, 7, "main"), 1..=7);
        assert_eq!(function(source, true, 9, ""), 8..=9);
        assert_eq!(function(source, true, 10, ""), 10..=10);
    }
}
