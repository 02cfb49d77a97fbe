//! The values as text. Each parses from what it displays as.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Answer, Block, Move, Problem, Shape, Side};

/// Text that is not a value of the type asked for. Displays as what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct ParseError(pub(crate) String);

/// The one of `all` that displays as `text`.
pub fn by_name<T: Copy + Display>(all: &[T], text: &str) -> Result<T, ParseError> {
    all.iter().copied().find(|value| value.to_string() == text.trim()).ok_or_else(|| {
        let names: Vec<String> = all.iter().map(|value| format!("`{value}`")).collect();
        ParseError(format!("one of {}", names.join(", ")))
    })
}

/// Exactly `N` numbers, with any white space around them.
fn numbers<T: FromStr, const N: usize>(text: &str) -> Option<[T; N]> {
    let numbers: Option<Vec<T>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

/// Has a type parse from what it displays as. With `names`, it displays as those, in order.
macro_rules! named {
    ($type:ty $(, $names:expr)?) => {
        impl std::str::FromStr for $type {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::model::by_name(&Self::ALL[..], text)
            }
        }

        $(impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($names[*self as usize])
            }
        })?
    };
}
pub(crate) use named;

named!(Move);
named!(Problem, ["19235", "20061"]);
named!(Shape, ["single", "upright", "flat"]);
named!(Side, ["green", "blue"]);

impl FromStr for Block {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let [t, x, y] = numbers(text).ok_or_else(|| ParseError("a block, as `t x y`".into()))?;
        Self::new(t, x, y).map_err(|error| ParseError(format!("a block, but {error}")))
    }
}

impl FromStr for Answer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        numbers::<u64, 2>(text)
            .and_then(|[score, tiles]| Some(Self { score, tiles: tiles.try_into().ok()? }))
            .ok_or_else(|| ParseError("two numbers: the score, then the tiles".into()))
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.score, self.tiles)
    }
}

impl Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.t(), self.x(), self.y())
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (t, x, y) = (self.t(), self.x(), self.y());
        f.debug_struct("Block").field("t", &t).field("x", &x).field("y", &y).finish()
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.shape(), self.column()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}
