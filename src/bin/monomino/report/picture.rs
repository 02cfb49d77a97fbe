//! The frame of an SVG picture. It has its own background, so it suits a light page or a dark one.

use monomino::Problem;

/// The colour of text.
const INK: &str = "#1f2328";

/// What a picture shows.
#[derive(Clone, Copy)]
pub enum Subject {
    /// The frames of `trace`.
    Game,
    /// The times of `compare`.
    Times,
}

impl Subject {
    /// Whether a file that starts with these bytes is one of our pictures of this subject.
    pub fn is_drawn_in(self, start: &[u8]) -> bool {
        let text = String::from_utf8_lossy(start);
        let is_title = |line: &str| Problem::ALL.iter().any(|&problem| line == self.title(problem));
        text.starts_with("<svg ") && text.lines().nth(1).is_some_and(is_title)
    }

    /// A whole document of `width` by `height` pixels, with each of `parts` on a line.
    pub fn document(
        self,
        problem: Problem,
        [width, height]: [usize; 2],
        parts: &[String],
    ) -> String {
        let (right, bottom) = (width - 1, height - 1);
        let start = [
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="12" fill="{INK}">"#
            ),
            self.title(problem),
            format!(
                r##"<rect x=".5" y=".5" width="{right}" height="{bottom}" rx="8" fill="#fff" stroke="#8c959f"/>"##
            ),
        ];
        [&start, parts].concat().join("\n") + "\n</svg>\n"
    }

    fn title(self, problem: Problem) -> String {
        match self {
            Self::Game => format!("<title>Baekjoon {problem}, phase by phase</title>"),
            Self::Times => format!("<title>Baekjoon {problem}, times of solutions</title>"),
        }
    }
}
