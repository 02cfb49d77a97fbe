//! How often `check` finds a wrong program's board, names the faulty function and names a known
//! mistake, and how long its reports are. It fails if any field or sentence is false.
//!
//! `cargo bench --bench mutations -- WORD...` surveys only the solutions whose folder or name has one of
//! the words. The method was tuned on those in `tuned`, and not on those in `unseen`. Those in
//! `hidden` keep no plain board, so any that is shown for them is false.
//!
//! `cargo test --bench mutations -- sample` surveys a few of `tuned`, and also fails if it finds less
//! than it used to.

mod case;
mod claims;
mod grade;
mod solution;
mod witness;

use std::env;

use case::{Case, check};
use grade::Grade;
use monomino::internal::SeededRng;
use solution::{Mutation, Solution};

/// The programs in the sample. Each takes a few seconds, and CI runs them on every change.
const SAMPLE: usize = 16;
/// What is found in the sample today. Raise these when more is.
const FLOORS: Floors = Floors { boards: 16, functions: 16, names: 5 };

struct Floors {
    boards: usize,
    functions: usize,
    names: usize,
}

/// The grades of some programs.
#[derive(Default)]
struct Tally(Vec<Grade>);

impl Tally {
    /// Grades one more, and lists it if it falls short.
    fn add(&mut self, solution: &Solution, mutations: &[&Mutation]) {
        let grade = Grade::of(&Case::new(solution, mutations));
        if !grade.is_flawless() {
            let lines: Vec<u64> = mutations.iter().map(|mutation| mutation.line).collect();
            println!("{} {lines:?} {grade}", solution.name);
        }
        self.0.push(grade);
    }

    fn count(&self, is_so: impl Fn(&Grade) -> bool) -> usize {
        self.0.iter().filter(|grade| is_so(grade)).count()
    }

    fn median(&self, figure: impl Fn(&Grade) -> usize) -> usize {
        let mut figures: Vec<usize> = self.0.iter().map(figure).collect();
        figures.sort();
        figures.get(figures.len() / 2).copied().unwrap_or(0)
    }

    fn print(&self, title: &str) {
        println!("| {title} | {} |", self.0.len());
        for (row, figure) in [
            ("The board is found", self.count(|grade| grade.has_board)),
            ("The faulty function is named", self.count(|grade| grade.names_function)),
            (
                "It is the place that is given, or a caller",
                self.count(|grade| grade.points_at_function),
            ),
            ("Functions named, median", self.median(|grade| grade.functions)),
            ("Lines in the report, median", self.median(|grade| grade.lines)),
            ("The report has both strips", self.count(|grade| grade.strips_fit.is_some())),
            ("They are in its last 24 lines", self.count(|grade| grade.strips_fit == Some(true))),
            (
                "The first wrong step is a known mistake",
                self.count(|grade| grade.is_named.is_some()),
            ),
            ("That mistake is named", self.count(|grade| grade.is_named == Some(true))),
            ("Something false is said", self.falsehoods()),
        ] {
            println!("| {row} | {figure} |");
        }
        println!();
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
        let page = check(&solution.name, &solution.with(&[]), &[]);
        assert!(page.starts_with("AC"), "{}: {page}", solution.name);
        for mutations in solution.combinations() {
            let tally = if mutations.len() == 1 { &mut one } else { &mut several };
            tally.add(solution, &mutations);
        }
    }
    one.print(&format!("{folder}, one mutation"));
    several.print(&format!("{folder}, two or three mutations"));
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
    assert!(tally.count(|grade| grade.names_function) >= FLOORS.functions, "fewer functions");
    assert!(tally.count(|grade| grade.is_named == Some(true)) >= FLOORS.names, "fewer names");
}
