//! Which of the two games is played.

/// The two problems, which differ only in what happens above a cleared row.
/// Displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// Monominodomino: every block falls on its own, which may fill more rows.
    P19235,
    /// Monominodomino 2: rows move down whole, and holes stay holes.
    P20061,
}

impl Problem {
    /// Both problems.
    pub const ALL: [Self; 2] = [Self::P19235, Self::P20061];

    /// The problem's number on the judge.
    pub const fn number(self) -> u32 {
        match self {
            Self::P19235 => 19235,
            Self::P20061 => 20061,
        }
    }
}
