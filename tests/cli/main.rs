//! The command line, run as users run it.

mod check;
mod compare;
mod docs;
mod export;
mod generate;
mod help;
mod languages;
#[cfg(unix)]
mod misbehaviour;
mod published;
mod solve;
mod suite;
mod support;
mod trace;
