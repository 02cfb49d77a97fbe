//! `trace` at a terminal: each block is drawn as soon as it is typed.

use std::io::{self, BufRead};

use anyhow::Result;
use monomino::internal::input::{self, Dialect, Item, MAX_COUNT};
use monomino::internal::parts;
use monomino::{Block, ErrorKind, Reference};

use super::{Args, rendered};
use crate::commands::output;
use crate::explain::frames;
use crate::report::draw::text;
use crate::report::messages;

/// Plays until the input ends, or until a count that was typed first is reached.
pub fn play(args: &Args) -> Result<()> {
    let keys = if cfg!(windows) { "Ctrl-Z Enter" } else { "Ctrl-D" };
    output::note(messages::type_blocks(keys));
    if !args.json {
        output::print(&text::legend())?;
    }
    let (mut game, mut count) = (Reference::new(args.problem.problem), None);
    for line in io::stdin().lock().split(b'\n') {
        let blocks = match read(&line?, count.is_none() && parts(&game).2 == 0) {
            Ok((Some(typed), blocks)) => {
                count = Some(typed);
                if typed > blocks.len() as u64 {
                    output::note(messages::typed_count(messages::blocks(typed)));
                }
                blocks
            }
            Ok((None, blocks)) => blocks,
            Err(kind) => {
                output::error(&anyhow::anyhow!(messages::typing_error(kind)));
                continue;
            }
        };
        let last = count.unwrap_or(u64::MAX).min(args.to.unwrap_or(u64::MAX));
        for block in
            blocks.into_iter().take(usize::try_from(last - parts(&game).2).unwrap_or(usize::MAX))
        {
            let frames = frames::play(&mut game, block);
            if parts(&game).2 >= args.from.unwrap_or(1) {
                output::print(
                    &frames
                        .chunks(text::ABREAST)
                        .map(|row| rendered(row, args.json))
                        .collect::<String>(),
                )?;
            }
        }
        if parts(&game).2 == last {
            break;
        }
    }
    Ok(())
}

/// The blocks on a line, which goes to the one parser as if more were to follow. If it `may_start`
/// an input and is not just blocks, it may hold the count.
fn read(line: &[u8], may_start: bool) -> Result<(Option<u64>, Vec<Block>), ErrorKind> {
    let parse = |text: &[u8]| {
        let (mut count, mut blocks, mut has_more) = (None, Vec::new(), false);
        let result = input::parse(text, Dialect::default(), |item| match item {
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
