//! Java as people keep it: any class name, in any package, in a file of any name.

use std::path::Path;
use std::{fs, io};

use anyhow::Result;

use super::CompileError;

/// The name that `javac` wants for this source: that of its public class, if it has one.
pub fn file_name(source: &str) -> String {
    let code = top_level(source);
    let words = code
        .split(|char: char| !char.is_alphanumeric() && char != '_' && char != '$')
        .filter(|word| !word.is_empty());
    let mut declaration = words
        .skip_while(|&word| word != "public")
        .skip_while(|word| !["class", "interface", "enum", "record"].contains(word));
    format!("{}.java", declaration.nth(1).unwrap_or("Main"))
}

/// The source without its comments, its literals, or anything between braces.
fn top_level(source: &str) -> String {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut code, mut depth, mut closer) = (String::new(), 0, None::<&str>);
    let mut rest = source;
    while let Some(char) = rest.chars().next() {
        let mut len = char.len_utf8();
        match closer {
            Some(end) if rest.starts_with(end) => (len, closer) = (end.len(), None),
            Some("\"" | "'" | "\"\"\"") if char == '\\' => {
                len += rest[1..].chars().next().map_or(0, char::len_utf8)
            }
            Some(_) => {}
            None => match SKIPPED.iter().find(|(start, _)| rest.starts_with(start)) {
                Some((start, end)) => {
                    (len, closer) = (start.len(), Some(*end));
                    code.push(' ');
                }
                None => {
                    code.push(if depth == 0 { char } else { ' ' });
                    depth += i32::from(char == '{') - i32::from(char == '}');
                }
            },
        }
        rest = &rest[len..];
    }
    code
}

/// The full name of the compiled class that has `main`. The one that `source` is named after
/// is preferred.
pub fn main_class(classes: &Path, source: &Path) -> Result<String> {
    let mut found = Vec::new();
    find_mains(classes, "", &mut found)?;
    let stem = source.file_stem().and_then(|stem| stem.to_str());
    let best = found.into_iter().min_by_key(|name| (name.rsplit('.').next() != stem, name.clone()));
    Ok(best.ok_or_else(|| CompileError("No class has a `main` method.\n".into()))?)
}

fn find_mains(folder: &Path, package: &str, found: &mut Vec<String>) -> io::Result<()> {
    // The method's name, as the constant pool holds it.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            find_mains(&path, &format!("{name}."), found)?;
        } else if fs::read(&path)?.windows(MAIN.len()).any(|bytes| bytes == MAIN) {
            found.push(name);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_named_after_the_public_class_alone() {
        let source = r#"
            package a.b; // public class Comment {
            /* public class Block */
            class Helper { char c = '{'; String s = "\"{"; public class Inner {} }
            public final class 모노_19235{}"#;
        assert_eq!(file_name(source), "모노_19235.java");
        assert_eq!(file_name("class Solution { public static class Inner {} }"), "Main.java");
    }
}
