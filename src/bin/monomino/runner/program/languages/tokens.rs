//! The words of a source in C, Java or a language that looks like them. Nothing is parsed.

/// Whether a character can be part of a word.
pub fn is_in_name(char: char) -> bool {
    char.is_alphanumeric() || char == '_' || char == '$'
}

/// Cuts the source into words, comments, literals and single other characters.
pub fn of(source: &str) -> impl Iterator<Item = &str> {
    let token = crate::runner::text::regex!(
        r#"(?xs) //[^\r\n]* | /\*.*?\*/
            | """(\\.|.)*?""" | "(\\.|[^"])*"
            | '(\\.[^']{0,4}|[^'])' # Any other apostrophe is Rust's, or within a number in C++.
            | [\w$[:^ascii:]]+ | ."#
    );
    token.find_iter(source).map(|found| found.as_str())
}
