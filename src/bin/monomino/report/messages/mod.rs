//! What `check` and `trace` say, in the user's language. Each language has one catalogue, in
//! Project Fluent's format, which is not read until something is said.

use std::io::{self, IsTerminal};
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::figures::with_commas;

/// The message with this id, given its variables as `name = value`. A number gets its commas.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::report::messages::message($id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// A language that messages come in.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    /// English
    En,
    /// Korean
    Ko,
}

impl Language {
    fn catalogue(self) -> &'static str {
        match self {
            Self::En => include_str!("en.ftl"),
            Self::Ko => include_str!("ko.ftl"),
        }
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        // The locale chooses only the rules for plurals, and Korean has none.
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a locale")]);
        // These marks, for text that runs from right to left, would show in some terminals.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(with_commas(number.value as u64)),
            _ => None,
        }));
        let resource = FluentResource::try_new(self.catalogue().into());
        bundle.add_resource_overriding(resource.expect("a test has parsed it"));
        bundle
    }
}

#[derive(clap::Args)]
pub struct LanguageArg {
    /// The language of the messages [default: the system's on a terminal, and English elsewhere]
    #[arg(long, env = "MONOMINO_LANG")]
    lang: Option<Language>,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

impl LanguageArg {
    /// Chooses the language, before anything is said. JSON is for scripts, so it never changes.
    pub fn apply(&self, is_json: bool) {
        let is_korean =
            || sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ko"));
        CHOSEN.get_or_init(|| match self.lang {
            _ if is_json => Language::En,
            Some(language) => language,
            None if io::stdout().is_terminal() && is_korean() => Language::Ko,
            None => Language::En,
        });
    }
}

/// What [`say`] calls. A catalogue breaks its lines for its own reader, so a message comes as one.
pub fn message<const N: usize>(id: &str, variables: [(&'static str, FluentValue); N]) -> String {
    static BUNDLE: LazyLock<FluentBundle<FluentResource>> =
        LazyLock::new(|| CHOSEN.get().unwrap_or(&Language::En).bundle());
    let pattern = BUNDLE.get_message(id).and_then(|it| it.value()).expect("a test has found it");
    let (variables, mut errors) = (FluentArgs::from_iter(variables), Vec::new());
    let text = BUNDLE.format_pattern(pattern, Some(&variables), &mut errors).replace('\n', " ");
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}

/// The name of an enum's variant, by which a message chooses among its forms.
pub fn key(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;

    use super::*;

    /// The text of each message, by its id.
    fn entries(language: Language) -> BTreeMap<&'static str, String> {
        language.bundle();
        let (mut entries, mut id) = (BTreeMap::<_, String>::new(), "");
        for line in language.catalogue().lines().filter(|line| !line.starts_with('#')) {
            let start = line.split_once(" =").filter(|_| !line.starts_with(' '));
            id = start.map_or(id, |(id, _)| id);
            *entries.entry(id).or_default() += start.map_or(line, |(_, text)| text);
        }
        entries.remove("");
        entries
    }

    /// The words that follow each `mark` in some text.
    fn after(mark: char, text: &str) -> BTreeSet<&str> {
        let is_in_word = |char: char| char.is_ascii_alphanumeric() || "_-".contains(char);
        text.split(mark)
            .skip(1)
            .filter_map(|rest| rest.split(|char| !is_in_word(char)).next())
            .collect()
    }

    #[test]
    fn every_message_and_each_of_its_forms_is_translated() {
        let (english, korean) = (entries(Language::En), entries(Language::Ko));
        assert_eq!(Vec::from_iter(english.keys()), Vec::from_iter(korean.keys()));
        for (id, text) in &english {
            let mut forms = after('[', text);
            // Korean has no plurals, and one word for a row and a column.
            forms.retain(|form| !["one", "other", "Green", "Blue"].contains(form));
            assert!(forms.is_subset(&after('[', &korean[id])), "{id} lacks a form");
            let has_hangul = korean[id].contains(|char| ('가'..='힣').contains(&char));
            assert!(has_hangul || korean[id] != *text, "{id} is only copied");
        }
    }

    #[test]
    fn every_message_is_used_and_is_given_its_variables() {
        let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/bin"));
        let source: String =
            files.into_iter().filter_map(|it| fs::read_to_string(it.ok()?.path()).ok()).collect();
        let calls = source.match_indices(concat!("say", "!(")).filter_map(|(at, start)| {
            let call = &source[at + start.len()..];
            let mut depth = 1;
            let end = call.find(|char| {
                depth += i32::from(char == '(') - i32::from(char == ')');
                depth == 0
            });
            call[..end?].trim_start().strip_prefix('"')?.split_once('"')
        });
        let calls: Vec<(&str, &str)> = calls.collect();
        for entries in [Language::En, Language::Ko].map(entries) {
            for (id, arguments) in &calls {
                let text = entries.get(id).unwrap_or_else(|| panic!("{id} is missing"));
                for name in after('$', text) {
                    assert!(arguments.contains(&format!(" {name} =")), "{id} is not given {name}");
                }
            }
            for id in entries.keys() {
                assert!(calls.iter().any(|(called, _)| called == id), "{id} is never said");
            }
        }
    }
}
