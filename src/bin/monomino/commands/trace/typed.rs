//! `trace` at a terminal: each block is drawn as soon as it is typed.

use std::io::{self, BufRead};

use anyhow::{Result, anyhow};
use monomino::internal::input::{self, Dialect, Item, MAX_COUNT};
use monomino::internal::parts;
use monomino::{Block, ErrorKind, Reference};

use super::{Args, render};
use crate::commands::output;
use crate::explain::frames;
use crate::report::draw::text::{self, Painter};
use crate::report::messages;

/// Plays until the input ends, or until a count that was typed first is reached.
pub fn play(args: &Args) -> Result<()> {
    let keys = if cfg!(windows) { "Ctrl-Z Enter" } else { "Ctrl-D" };
    output::note(messages::type_blocks(keys));
    if !args.json {
        output::print(&text::legend())?;
    }
    let mut game = Reference::new(args.problem.problem);
    let painter = Painter::new(output::has_colour());
    let mut count = None;
    for line in io::stdin().lock().split(b'\n') {
        let played = |game: &Reference| parts(game).2;
        let (promised, blocks) = match read(&line?, count.is_none() && played(&game) == 0) {
            Ok(typed) => typed,
            Err(kind) => {
                output::error(&anyhow!(messages::typing_error(kind)));
                continue;
            }
        };
        if let Some(promised) = promised.filter(|&count| count > blocks.len() as u64) {
            output::note(messages::typed_count(messages::blocks(promised)));
        }
        count = count.or(promised);
        let last = count.unwrap_or(u64::MAX).min(args.to.unwrap_or(u64::MAX));
        for (number, block) in (played(&game) + 1..=last).zip(blocks) {
            let frames = frames::play(&mut game, block);
            for row in frames.chunks(text::ABREAST).filter(|_| Some(number) >= args.from) {
                let mut drawn = String::new();
                render(&mut drawn, row, args.json, &painter);
                output::print(&drawn)?;
            }
        }
        if played(&game) == last {
            break;
        }
    }
    Ok(())
}

/// The blocks on a line, which goes to the one parser as if more were to follow. If it `may_start`
/// an input and is not just blocks, it may hold the count.
fn read(line: &[u8], may_start: bool) -> Result<(Option<u64>, Vec<Block>), ErrorKind> {
    let parse = |mut text: &[u8]| {
        let mut count = None;
        let mut blocks = Vec::new();
        let mut has_more = false;
        let result = input::parse(&mut text, Dialect::default(), &mut |item| match item {
            Item::Start(promised) => count = Some(promised),
            Item::Block(block) => blocks.push(block),
            Item::Note(note) => has_more |= note.kind() != monomino::NoteKind::Comments,
            Item::End => {}
        });
        match result.map_err(|error| error.kind()) {
            Ok(()) | Err(ErrorKind::TooFewBlocks) if has_more => Err(ErrorKind::PartOfBlock),
            Ok(()) | Err(ErrorKind::TooFewBlocks) => Ok((count, blocks)),
            Err(kind) => Err(kind),
        }
    };
    match parse(&[format!("{MAX_COUNT}\n").as_bytes(), line].concat()) {
        Ok((_, blocks)) => Ok((None, blocks)),
        Err(kind) if may_start => parse(line).map_err(|_| kind),
        Err(kind) => Err(kind),
    }
}
