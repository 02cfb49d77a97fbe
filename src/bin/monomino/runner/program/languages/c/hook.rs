//! The build of a C or C++ source with `hook.c`, and the reading of its symbols.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use addr2line::Loader;
use anyhow::{Context, Result, anyhow};
use object::{Object, ObjectSection, ObjectSymbol, SectionKind};

use super::Compiler;
use crate::runner::program::hook::{Hooked, Place};
use crate::runner::program::source::SourceFile;
use crate::runner::program::toolchain::{self, words};

/// The ways to have a call made before each write: in clang, in GCC, and in a GCC before 6. The
/// calls at each branch, which that lacks, show an endless loop that touches no memory.
const INSTRUMENTATIONS: [&[&str]; 3] = [
    &["-fsanitize-coverage=bb,no-prune,trace-pc,trace-loads,trace-stores"],
    &["-fsanitize=thread", "-fsanitize-coverage=trace-pc"],
    &["-fsanitize=thread"],
];

/// The judged build has none of these checks, which some compilers turn on when they do not optimise.
const NO_CHECKS: [&str; 2] = ["-D_FORTIFY_SOURCE=0", "-D_GLIBCXX_NO_ASSERTIONS"];

/// Builds the source again, unoptimised and instrumented.
pub fn build(compiler: &Compiler, source: &SourceFile) -> Result<Hooked> {
    let flavour = compiler.flavour;
    let object = source.path("hooked.o");
    let mut flags = words!["-O0", "-g", "-w", "-finstrument-functions", "-fno-builtin"];
    flags.extend(flavour.unoptimised.iter().chain(&NO_CHECKS).map(OsString::from));
    if flavour.extension == "c" {
        let functions = ["malloc", "calloc", "realloc", "free"];
        flags.extend(functions.map(|name| format!("-D{name}=monomino_{name}").into()));
    }
    toolchain::first_that_builds(&INSTRUMENTATIONS, |way| {
        let flags: Vec<OsString> =
            flags.iter().cloned().chain(way.iter().map(Into::into)).collect();
        compiler.compile(source, &flags, &object)
    })?;
    let hook = source.write(&format!("hook.{}", flavour.extension), include_str!("hook.c"))?;
    // With a source to compile and `-g`, macOS gathers the debugging information beside the program.
    let inputs = words!["-Og", "-g1", "-w", "-fno-builtin", "-U_FORTIFY_SOURCE", hook, object];
    let binary = compiler.link(source, "hooked", inputs)?;

    let (main, roots) = globals(&object, &binary)?;
    let mut fresh = source.invocation(words![binary]);
    fresh.env.push(("MONOMINO_ROOTS".into(), roots.into()));
    let loader = Loader::new(&binary).map_err(|error| anyhow!("{error}"))?;
    let lines =
        Mutex::new(Lines { loader, main, copy: source.copy.clone(), known: HashMap::new() });
    let resolve =
        move |calls: &[&str]| lines.lock().map(|mut lines| lines.places(calls)).unwrap_or_default();
    Ok(Hooked { fresh, warm: None, resolve: Box::new(resolve) })
}

/// The address of `main`, and the variables that the user's `object` defines, as the hook reads them.
fn globals(object: &Path, binary: &Path) -> Result<(u64, String)> {
    let (object, binary) = (fs::read(object)?, fs::read(binary)?);
    let (object, binary) = (object::File::parse(&*object)?, object::File::parse(&*binary)?);
    let defined = object.symbols().filter(|symbol| !symbol.is_undefined());
    let own: HashSet<&str> = defined.filter_map(|symbol| symbol.name().ok()).collect();
    let mut symbols: Vec<_> =
        binary.symbols().filter(|symbol| symbol.section_index().is_some()).collect();
    symbols.sort_by_key(ObjectSymbol::address);
    let main = symbols.iter().find(|symbol| matches!(symbol.name(), Ok("main" | "_main")));
    let main = main.context("the program has no symbols")?;
    // macOS, and Windows on 32 bits, start every symbol with an underscore.
    let prefix = main.name()?.len() - "main".len();

    let mut roots = String::new();
    for symbol in &symbols {
        let section = binary.section_by_index(symbol.section_index().context("no section")?)?;
        let is_variable =
            matches!(section.kind(), SectionKind::Data | SectionKind::UninitializedData);
        let name = symbol.name()?;
        let start = symbol.address();
        if is_variable && own.contains(name) && !name.starts_with('.') {
            // Only ELF records a symbol's size. Elsewhere a variable ends where the next starts.
            let next = symbols.iter().map(ObjectSymbol::address).find(|&next| next > start);
            let end = next.unwrap_or(u64::MAX).min(section.address() + section.size());
            let size = if symbol.size() > 0 { symbol.size() } else { end.saturating_sub(start) };
            let distance = start.wrapping_sub(main.address()) as i64;
            let name = &name[prefix..];
            roots += &format!("{distance} {size} {:.20} ", plain_name(name));
        }
    }
    Ok((main.address(), roots))
}

/// A symbol's name as the source has it: `_ZN4Lane5clearEv` is `clear`. A lambda gets its function's.
fn plain_name(symbol: &str) -> String {
    // A name that is not mangled may still read as one: `g` is the code for `__float128`.
    let is_mangled = symbol.trim_start_matches('_').starts_with('Z') && symbol.starts_with('_');
    let name =
        if is_mangled { addr2line::demangle_auto(symbol.into(), None) } else { symbol.into() };
    let name = name.replace("(anonymous namespace)", "");
    let mut depth = 0;
    let is_outside_brackets = |char: &char| {
        let was_outside = depth == 0;
        depth += i32::from("(<[{".contains(*char)) - i32::from(")>]}".contains(*char));
        was_outside && depth == 0
    };
    let name: String = name.chars().filter(is_outside_brackets).collect();
    let is_own = |word: &&str| !["", "const", "operator"].contains(word) && !word.starts_with('$');
    let last = name.rsplit([':', ' ']).find(is_own).unwrap_or("operator");
    // C's static variables are numbered in GCC, as `board.0`, and named `main.board` in clang.
    last.rsplit('.').find(|part| part.parse::<u32>().is_err()).unwrap_or(last).into()
}

/// The program's table of lines.
struct Lines {
    loader: Loader,
    main: u64,
    copy: String,
    /// For each address: nothing if it has no line, and else the line if that is the user's.
    known: HashMap<u64, Option<Option<Place>>>,
}

impl Lines {
    /// `calls` are addresses to return to, as distances from `main`.
    fn places(&mut self, calls: &[&str]) -> Vec<Place> {
        let mut places = Vec::new();
        for distance in calls.iter().filter_map(|call| call.parse::<i64>().ok()) {
            // The call itself is just before the address that it returns to.
            let address = self.main.wrapping_add_signed(distance - 1);
            let place = self.known.get(&address).cloned().unwrap_or_else(|| self.look_up(address));
            match self.known.entry(address).or_insert(place) {
                Some(place) => places.extend(place.clone()),
                // A library does not say who called it, so the next place would skip a function.
                None => break,
            }
        }
        places
    }

    fn look_up(&self, address: u64) -> Option<Option<Place>> {
        let mut frames = self.loader.find_frames(address).ok()?;
        let mut has_line = false;
        while let Some(frame) = frames.next().ok()? {
            let location = frame.location?;
            has_line = true;
            if Path::new(location.file?).ends_with(&self.copy) {
                let function = plain_name(&frame.function?.raw_name().ok()?);
                return Some(Some(Place { line: location.line? as usize, function }));
            }
        }
        has_line.then_some(None)
    }
}

#[cfg(test)]
mod tests {
    use super::plain_name;

    #[test]
    fn symbols_get_the_names_that_the_source_has() {
        for (symbol, name) in [
            ("_ZN4Lane5clearEv", "clear"),
            ("_ZL5green", "green"),
            ("_ZZ4mainE5board", "board"),
            ("_Z4fallILi6EEvRAT__A4_i", "fall"),
            ("_ZZ4playiENKUliE_clEi", "play"),
            ("g", "g"),
            ("blue.0", "blue"),
            ("main.blue", "blue"),
        ] {
            assert_eq!(plain_name(symbol), name);
        }
    }
}
