//! The catalogue: everything that `check`, `compare` and `trace` say, in English and in Korean.
//!
//! Each message is one [`say!`], with a whole sentence in each language, so that neither has the
//! other's word order. The compiler checks that both are there, and that each slot has a value. A
//! choice among messages is an exhaustive [`choose!`]. The sentences about a failure are in
//! [`findings`](super::findings), beside the choices that they depend on.

mod commands;
mod errors;
mod words;

use std::sync::OnceLock;

pub use commands::*;
pub use errors::{error_text, input_note, input_refusal, typing_error};
pub use words::*;

/// A message, as its English and its Korean. Each is a format string.
macro_rules! say {
    ($english:literal, $korean:literal $(,)?) => {
        match $crate::report::messages::language() {
            $crate::report::messages::Language::En => format!($english),
            $crate::report::messages::Language::Ko => format!($korean),
        }
    };
}
pub(crate) use say;

/// One of several messages, chosen as by `match`: `value; pattern => "English", "Korean";`.
macro_rules! choose {
    ($value:expr; $($pattern:pat $(if $guard:expr)? => $english:literal, $korean:literal;)+) => {
        match $value {
            $($pattern $(if $guard)? => $crate::report::messages::say!($english, $korean),)+
        }
    };
}
pub(crate) use choose;

/// Defines a function for each message: `name(slots) = "English", "Korean";`.
macro_rules! catalogue {
    ($($name:ident($($slot:ident),*) = $english:literal, $korean:literal;)+) => {$(
        #[doc = concat!("Says: `", $english, "`")]
        pub fn $name($($slot: impl std::fmt::Display),*) -> String {
            $crate::report::messages::say!($english, $korean)
        }
    )+};
}
use catalogue;

/// A language that messages come in.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// English
    En,
    /// Korean
    Ko,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// Chooses the language, before anything is said.
pub fn set_language(language: Language) {
    CHOSEN.get_or_init(|| language);
}

/// The language that was chosen, or else English.
pub fn language() -> Language {
    CHOSEN.get().copied().unwrap_or(Language::En)
}
