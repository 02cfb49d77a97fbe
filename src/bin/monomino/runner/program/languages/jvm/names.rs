//! Java as people keep it: any class name, in any package, in a file of any name.

use std::collections::HashMap;

use crate::runner::program::languages::tokens::{self, is_in_name};

/// What comes before the name of a type. The last two are Kotlin's too.
const KINDS: [&str; 5] = ["enum", "record", "interface", "class", "object"];

/// The name that `javac` wants for this source: that of its public class, if it has one.
pub fn file_name(source: &str) -> String {
    let mut depth = 0;
    let is_outermost = |piece: &&str| {
        depth += i32::from(*piece == "{") - i32::from(*piece == "}");
        depth == 0 && piece.starts_with(is_in_name)
    };
    let words = tokens::of(source).filter(is_outermost).skip_while(|&word| word != "public");
    let name = words.skip_while(|word| !KINDS.contains(word)).nth(1);
    format!("{}.java", name.unwrap_or("Main"))
}

/// The source with each type and package named in ASCII. Such names go into file names and onto
/// command lines, which a JVM reads in the system's code page. Each name that changes is
/// also listed, after its new spelling.
pub fn with_ascii_names(source: &str) -> (String, Vec<(String, String)>) {
    let new_names: HashMap<&str, String> = declared_names(source)
        .into_iter()
        .filter(|name| !name.is_ascii())
        .map(|name| (name, name.chars().map(in_ascii).collect()))
        .collect();
    let text = tokens::of(source).map(|token| new_names.get(token).map_or(token, String::as_str));
    let changed = new_names.iter().map(|(&old, new)| (new.clone(), old.to_owned()));
    (text.collect(), changed.collect())
}

fn in_ascii(char: char) -> String {
    if char.is_ascii() { char.into() } else { format!("U{:04X}", char as u32) }
}

/// The names of the source's types, and the parts of its package's name.
fn declared_names(source: &str) -> Vec<&str> {
    let mut declared = Vec::new();
    let mut in_package = false;
    let mut last_word = "";
    for token in tokens::of(source) {
        if token.starts_with(is_in_name) {
            if in_package || KINDS.contains(&last_word) {
                declared.push(token);
            }
            last_word = token;
        }
        match token {
            "package" => in_package = true,
            ";" | "\n" => in_package = false,
            _ => {}
        }
    }
    declared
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
            with_ascii_names("package a.가; class 나 { 나 다 = new 나(\"나\"); } // 나").0,
            "package a.UAC00; class UB098 { UB098 다 = new UB098(\"나\"); } // 나"
        );
    }
}
