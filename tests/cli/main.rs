//! The command line, run as users run it.

mod check;
mod compare;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(unix)]
mod controls;
mod docs;
mod explanations;
mod export;
mod folders;
mod generate;
mod help;
#[cfg(unix)]
mod idioms;
#[cfg(unix)]
mod isolation;
mod languages;
#[cfg(target_os = "linux")]
mod machine;
#[cfg(unix)]
mod misbehaviour;
mod neighbours;
mod published;
mod repository;
mod sanitizers;
#[cfg(unix)]
mod scratch;
mod search;
#[cfg(unix)]
mod signals;
mod solve;
mod suite;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod toolchains;
mod trace;
mod warm;
#[cfg(windows)]
mod windows;
