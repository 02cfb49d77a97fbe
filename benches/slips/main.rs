//! How often `check` finds a wrong program's board, quotes a faulty line and names a known mistake.
//! It fails if any board, lane or name is false.
//!
//! `cargo bench --bench slips -- WORD...` surveys only the solutions whose folder or name has one of
//! the words. The method was tuned on those in `tuned`, and not on those in `unseen`. Those in
//! `hidden` keep no plain board, so any that is shown for them is false.
//!
//! `cargo test --bench slips -- sample` surveys a few of `tuned`, and also fails if it finds less
//! than it used to.

mod grade;
mod solution;
mod witness;

use std::env;

use grade::{Grade, check, grade};
use monomino::internal::SeededRng;
use solution::{Slip, Solution};

/// The programs in the sample. Each takes a few seconds, and CI runs them on every change.
const SAMPLE: usize = 16;
/// What is found in the sample today. Raise these when more is.
const FLOORS: Floors = Floors { boards: 16, faulty_lines: 15, names: 5 };

struct Floors {
    boards: usize,
    faulty_lines: usize,
    names: usize,
}

/// The grades of some programs.
#[derive(Default)]
struct Tally(Vec<Grade>);

impl Tally {
    /// Grades one more, and lists it if it falls short.
    fn add(&mut self, solution: &Solution, slips: &[&Slip]) {
        let grade = grade(solution, slips);
        let is_flawless = grade.has_board
            && grade.has_changed_line
            && grade.is_named != Some(false)
            && grade.falsehoods.is_empty();
        if !is_flawless {
            let lines: Vec<u64> = slips.iter().map(|slip| slip.line).collect();
            println!("{} {lines:?} {grade}", solution.name);
        }
        self.0.push(grade);
    }

    fn count(&self, is_so: impl Fn(&Grade) -> bool) -> usize {
        self.0.iter().filter(|grade| is_so(grade)).count()
    }

    fn print(&self, title: &str) {
        let mut lengths: Vec<usize> = self.0.iter().map(|grade| grade.quoted.len()).collect();
        lengths.retain(|&len| len > 0);
        lengths.sort();
        println!(
            "{title}: {} programs, {} boards, {} faulty lines, {} changed lines, a median of {} \
             lines quoted, {} of {} known mistakes named, {} false",
            self.0.len(),
            self.count(|grade| grade.has_board),
            self.count(|grade| grade.has_faulty_line),
            self.count(|grade| grade.has_changed_line),
            lengths.get(lengths.len() / 2).unwrap_or(&0),
            self.count(|grade| grade.is_named == Some(true)),
            self.count(|grade| grade.is_named.is_some()),
            self.falsehoods(),
        );
    }

    fn falsehoods(&self) -> usize {
        self.count(|grade| !grade.falsehoods.is_empty())
    }
}

fn main() {
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if words == ["sample"] {
        return sample();
    }
    let mut falsehoods = 0;
    for folder in ["tuned", "unseen", "hidden"] {
        let mut solutions = Solution::all_in(folder);
        solutions.retain(|solution| {
            let path = format!("{folder}/{}", solution.name);
            words.is_empty() || words.iter().any(|word| path.contains(word))
        });
        if !solutions.is_empty() {
            falsehoods += survey(folder, &solutions);
        }
    }
    assert_eq!(falsehoods, 0, "reports with something false");
}

/// Prints the figures for a folder's solutions, and gives the number of false reports.
fn survey(folder: &str, solutions: &[Solution]) -> usize {
    let (mut one, mut several) = (Tally::default(), Tally::default());
    for solution in solutions {
        let verdict = &check(&solution.name, &solution.with(&[]))["verdict"];
        assert_eq!(verdict, "AC", "{}", solution.name);
        for slips in solution.combinations() {
            let tally = if slips.len() == 1 { &mut one } else { &mut several };
            tally.add(solution, &slips);
        }
    }
    one.print(&format!("{folder}, one slip"));
    several.print(&format!("{folder}, two or three slips"));
    let boards = one.count(|grade| grade.has_board) + several.count(|grade| grade.has_board);
    one.falsehoods() + several.falsehoods() + if folder == "hidden" { boards } else { 0 }
}

fn sample() {
    let solutions = Solution::all_in("tuned");
    let mut rng = SeededRng::new(0);
    let mut tally = Tally::default();
    for _ in 0..SAMPLE {
        let solution = &solutions[rng.below(solutions.len())];
        let combinations = solution.combinations();
        tally.add(solution, &combinations[rng.below(combinations.len())]);
    }
    tally.print("sample");
    assert_eq!(tally.falsehoods(), 0, "reports with something false");
    assert!(tally.count(|grade| grade.has_board) >= FLOORS.boards, "fewer boards");
    assert!(tally.count(|grade| grade.has_faulty_line) >= FLOORS.faulty_lines, "fewer lines");
    assert!(tally.count(|grade| grade.is_named == Some(true)) >= FLOORS.names, "fewer names");
}
