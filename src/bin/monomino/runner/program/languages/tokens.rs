//! The words of a source in C, Java or a language that looks like them. Nothing is parsed.

/// Whether a character can be part of a word.
pub fn is_in_name(char: char) -> bool {
    char.is_alphanumeric() || char == '_' || char == '$'
}

/// Cuts the source into words, comments, literals and single other characters.
pub fn of(mut rest: &str) -> impl Iterator<Item = &str> {
    const ENCLOSED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    const LONGEST_CHAR: usize = r"\uFFFF".len();
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let len = match ENCLOSED.iter().find(|(start, _)| rest.starts_with(start)) {
            // A line comment leaves its line ending, which may end a Kotlin declaration.
            Some(("//", end)) => rest.find(end).unwrap_or(rest.len()),
            // An apostrophe that no other follows soon is Rust's, or lies within a number in C++.
            Some(("'", _)) if !rest.chars().skip(2).take(LONGEST_CHAR).any(|char| char == '\'') => {
                1
            }
            Some((start, end)) => {
                let mut is_escaped = false;
                let is_end = |&(at, char): &(usize, char)| {
                    let was_escaped = is_escaped;
                    is_escaped = char == '\\' && !was_escaped && start == end;
                    !was_escaped && rest[at..].starts_with(end)
                };
                let found = rest.char_indices().skip(start.len()).find(is_end);
                found.map_or(rest.len(), |(at, _)| at + end.len())
            }
            None if is_in_name(first) => rest.find(|char| !is_in_name(char)).unwrap_or(rest.len()),
            None => first.len_utf8(),
        };
        let token;
        (token, rest) = rest.split_at(len);
        Some(token)
    })
}
