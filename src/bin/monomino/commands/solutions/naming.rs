//! The problem that a path names.

use std::path::{self, Path};

use monomino::Problem;
use unicode_normalization::UnicodeNormalization;

/// The title of 19235. That of 20061 has a 2 after it.
const TITLES: [&str; 2] = ["모노미노도미노", "monominodomino"];
/// What Codetree calls 20061.
const CODETREE: [&str; 3] = ["2차원테트리스", "tetris2d", "2dtetris"];

/// What a path says of the solution in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named {
    /// The problem.
    pub problem: Problem,
    /// Whether it goes by Codetree's name.
    pub is_codetree: bool,
}

/// What the whole path of a file that the user named says.
pub fn of_file(file: &Path) -> Option<Named> {
    // The folder's real path, as `..` or `.` hides the names of those above it.
    let file = path::absolute(file).ok()?;
    let folder = file.parent().map(|it| it.canonicalize().unwrap_or(it.into()))?;
    of_parts(&folder.join(file.file_name()?))
}

/// What the last part of `path` that names a problem says.
pub fn of_parts(path: &Path) -> Option<Named> {
    let mut parts = [path.file_stem()?].into_iter().chain(path.parent()?.iter().rev());
    parts.find_map(|part| named_in(&part.to_string_lossy()))
}

fn named_in(part: &str) -> Option<Named> {
    // macOS keeps Korean names as separate letters, and some tools write wide digits.
    let part: String = part.nfkc().collect::<String>().to_lowercase();
    // Each letter or digit, and whether another digit touches it, as in a date or a longer number.
    let chars: Vec<char> = part.chars().collect();
    let runs_on = |at: usize| chars.get(at + 1).is_some_and(char::is_ascii_digit);
    let kept: Vec<(char, bool)> = chars
        .iter()
        .enumerate()
        .filter(|(_, char)| char.is_alphanumeric())
        .map(|(at, &char)| (char, runs_on(at)))
        .collect();
    let squeezed: String = kept.iter().map(|(char, _)| char).collect();
    let is_codetree = CODETREE.iter().any(|name| squeezed.contains(name));

    let numbers =
        || part.split(|char: char| !char.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let mut numbered =
        Problem::ALL.into_iter().filter(|it| numbers().any(|number: u32| number == it.number()));
    let title_end = TITLES.iter().find_map(|title| Some(squeezed.find(title)? + title.len()));
    let problem = match (numbered.next(), numbered.next()) {
        // A folder of both says nothing of either.
        (Some(_), Some(_)) => return None,
        (Some(problem), None) => problem,
        _ if is_codetree => Problem::P20061,
        _ => match kept.get(squeezed[..title_end?].chars().count()) {
            Some(('2', false)) => Problem::P20061,
            _ => Problem::P19235,
        },
    };
    Some(Named { problem, is_codetree })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_names_its_problem_however_it_is_spelt() {
        let decomposed: String = "/a/모노미노도미노 2.py".nfd().collect();
        for (path, problem) in [
            ("/a/BOJ_19235.cpp", 19235),
            ("/a/Main_20061_모노미노도미노.java", 20061),
            ("/백준/Gold/20061.\u{2005}모노미노도미노\u{2005}2/모노미노도미노\u{2005}2.py", 20061),
            ("/a/모노미노 도미노/Main.java", 19235),
            ("/a/모노미노도미노2_홍길동.py", 20061),
            ("/a/모노미노도미노_20230101.py", 19235),
            ("/a/Monomino-Domino (2).cc", 20061),
            (&decomposed, 20061),
            ("/19235/20061/a.py", 20061),
            ("/20061/19235_20061/a.py", 20061),
            ("/codetree/240101/2차원 테트리스/tetris-2d.cpp", 20061),
            ("/a/119235.py", 0),
            ("/a/200610.py", 0),
            ("/a/테트리스.py", 0),
        ] {
            assert_eq!(
                of_parts(Path::new(path)).map_or(0, |it| it.problem.number()),
                problem,
                "{path}"
            );
        }
    }
}
