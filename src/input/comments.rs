//! Takes out `#` and `//` comments, after the numbers of a line or alone on one.

use super::lexer::Token;

/// What the current line has held so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Comments {
    /// Nothing.
    #[default]
    Blank,
    /// Only numbers.
    Numbers,
    /// Then a slash, which has been held back.
    Slash,
    /// Then a comment.
    Inside,
    /// Other text, so nothing on it is a comment.
    Text,
}

impl Comments {
    /// Takes a number or a line's end on a line without text, and says whether this was one.
    #[inline(always)]
    pub fn lets_pass(&mut self, token: Token) -> bool {
        *self = match (*self, token) {
            (Self::Blank | Self::Numbers, Token::Number(_)) => Self::Numbers,
            (Self::Blank | Self::Numbers, Token::LineEnd) => Self::Blank,
            _ => return false,
        };
        true
    }

    /// Takes any other token, and returns those that are no part of a comment: first any slash that was
    /// held back, and then this one. Unless a comment `may_stand_alone`, it is a title or a heading.
    pub fn take(&mut self, token: Token, may_stand_alone: bool) -> [Option<Token>; 2] {
        let state = if *self == Self::Blank && may_stand_alone { Self::Numbers } else { *self };
        let (next, kept) = match (state, token) {
            (_, Token::LineEnd) => (Self::Blank, true),
            (Self::Numbers, Token::Text(b'/')) => (Self::Slash, false),
            (Self::Numbers, Token::Text(b'#')) | (Self::Slash, Token::Text(b'/')) => {
                (Self::Inside, false)
            }
            (Self::Inside, Token::Binary(_)) => (Self::Inside, true),
            (Self::Inside, _) => (Self::Inside, false),
            _ => (Self::Text, true),
        };
        let slash = (*self == Self::Slash && kept).then_some(Token::Text(b'/'));
        *self = next;
        [slash, kept.then_some(token)]
    }
}
