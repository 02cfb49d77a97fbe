//! Java as people keep it: any class name, in any package, in a file of any name.

use std::collections::HashSet;

/// What comes before the name of a type. The last two are Kotlin's too.
const KINDS: [&str; 5] = ["enum", "record", "interface", "class", "object"];

/// The name that `javac` wants for this source: that of its public class, if it has one.
pub fn file_name(source: &str) -> String {
    let mut depth = 0;
    let is_outermost = |piece: &&str| {
        depth += i32::from(*piece == "{") - i32::from(*piece == "}");
        depth == 0 && piece.starts_with(is_in_name)
    };
    let words = pieces(source).filter(is_outermost).skip_while(|&word| word != "public");
    let name = words.skip_while(|word| !KINDS.contains(word)).nth(1);
    format!("{}.java", name.unwrap_or("Main"))
}

/// The source with each type and package named in ASCII. Such names go into file names and onto
/// command lines, which a JVM reads in the system's code page.
pub fn with_ascii_names(source: &str) -> String {
    let (mut declared, mut in_package, mut last) = (HashSet::new(), false, "");
    for piece in pieces(source) {
        if piece.starts_with(is_in_name) {
            if in_package || KINDS.contains(&last) {
                declared.insert(piece);
            }
            last = piece;
        }
        in_package = piece == "package" || in_package && ![";", "\n"].contains(&piece);
    }
    let escaped = |char: char| match char.is_ascii() {
        true => char.to_string(),
        false => format!("U{:04X}", u32::from(char)),
    };
    let renamed = |piece: &str| match declared.contains(piece) {
        true => piece.chars().map(escaped).collect(),
        false => piece.to_owned(),
    };
    pieces(source).map(renamed).collect()
}

fn is_in_name(char: char) -> bool {
    char.is_alphanumeric() || char == '_' || char == '$'
}

/// Cuts the source into words, comments, literals and single other characters.
fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    const ENCLOSED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let len = match ENCLOSED.iter().find(|(start, _)| rest.starts_with(start)) {
            // A line comment leaves its line ending, which may end a Kotlin declaration.
            Some(("//", end)) => rest.find(end).unwrap_or(rest.len()),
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
        let piece;
        (piece, rest) = rest.split_at(len);
        Some(piece)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_named_after_the_public_class_alone() {
        let source = r#"
            package a.b; // public class Comment {
            /* public class Block */
            class Helper { char c = '{'; String s = "\"{\\"; public class Inner {} }
            public final class 모노_19235{}"#;
        assert_eq!(file_name(source), "모노_19235.java");
        assert_eq!(file_name("class Solution { public static class Inner {} }"), "Main.java");
    }

    #[test]
    fn only_types_and_packages_are_renamed() {
        assert_eq!(
            with_ascii_names("package a.가; class 나 { 나 다 = new 나(\"나\"); } // 나"),
            "package a.UAC00; class UB098 { UB098 다 = new UB098(\"나\"); } // 나"
        );
    }
}
