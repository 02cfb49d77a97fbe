//! The problem that a path names.

use std::path::{self, Path};

use monomino::Problem;
use unicode_normalization::UnicodeNormalization;

use crate::runner::text::regex;

/// What a path says of the solution in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    /// The problem.
    pub problem: Problem,
    /// Whether it goes by Codetree's name.
    pub is_codetree: bool,
}

/// What the whole path of a file that the user named says.
pub fn of_file(file: &Path) -> Option<Mention> {
    // The folder's real path, as `..` or `.` hides the names of those above it.
    let file = path::absolute(file).ok()?;
    let folder = file.parent()?;
    of_parts(&folder.canonicalize().unwrap_or(folder.into()).join(file.file_name()?))
}

/// What the last part of `path` that names a problem says.
pub fn of_parts(path: &Path) -> Option<Mention> {
    let mut parts = [path.file_stem()?].into_iter().chain(path.parent()?.iter().rev());
    parts.find_map(|part| named_in(&part.to_string_lossy()))
}

/// Whether any part of a path has the start of the problems' title, as `모노미노2.cpp` has.
pub fn has_part_of_title(path: &Path) -> bool {
    let text = path.to_string_lossy().nfkc().collect::<String>().to_lowercase();
    text.contains("모노미노") || text.contains("monomino")
}

fn named_in(part: &str) -> Option<Mention> {
    // macOS keeps Korean names as separate letters, and some tools write wide digits.
    let part: String = part.nfkc().collect::<String>().to_lowercase();
    let squeezed = part.replace(|char: char| !char.is_alphanumeric(), "");
    let has_any = |titles: &[&str]| titles.iter().any(|title| squeezed.contains(title));
    let is_codetree = has_any(&["2차원테트리스", "tetris2d", "2dtetris"]);
    let is_titled = has_any(&["모노미노도미노", "monominodomino"]);
    // The title of 20061 ends in a 2, which is not the start of a date or of a longer number.
    let is_second = || regex!(r"(미노|mino)[^[:alnum:]가-힣]*2(\D|$)").is_match(&part);
    let has_number = |problem: Problem| {
        let mut numbers = part.split(|char: char| !char.is_ascii_digit());
        numbers.any(|digits| digits.parse() == Ok(problem.number()))
    };
    let problem = match Problem::ALL.map(has_number) {
        // A folder of both says nothing of either.
        [true, true] => return None,
        [true, false] => Problem::P19235,
        [false, true] => Problem::P20061,
        _ if is_codetree || is_titled && is_second() => Problem::P20061,
        _ if is_titled => Problem::P19235,
        _ => return None,
    };
    Some(Mention { problem, is_codetree })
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
                of_parts(Path::new(path)).map_or(0, |named| named.problem.number()),
                problem,
                "{path}"
            );
        }
    }
}
