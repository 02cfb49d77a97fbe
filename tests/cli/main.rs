//! The command line, run as users run it.

mod check;
mod compare;
mod docs;
mod export;
mod folders;
mod generate;
mod help;
mod languages;
#[cfg(unix)]
mod misbehaviour;
mod published;
mod sanitizers;
#[cfg(unix)]
mod signals;
mod solve;
mod suite;
mod support;
#[cfg(unix)]
mod toolchains;
mod trace;
mod warm;
#[cfg(windows)]
mod windows;
