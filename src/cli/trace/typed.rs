//! `trace` at a terminal: each block is drawn as soon as it is typed.

use std::io::{self, BufRead};

use anyhow::Result;

use super::{Args, rendered};
use crate::cli::draw::text;
use crate::cli::messages::{key, say};
use crate::cli::output;
use crate::engine::reference::Reference;
use crate::input::{self, Dialect, ErrorKind, Item, MAX_COUNT};
use crate::model::Block;
use crate::tools::trace;

/// Plays until the input ends, or until a count that was typed first is reached.
pub fn play(args: &Args) -> Result<()> {
    let keys = if cfg!(windows) { "Ctrl-Z Enter" } else { "Ctrl-D" };
    output::note(say!("type-blocks", keys = keys));
    if !args.json {
        output::print(&text::legend())?;
    }
    let (mut game, mut count) = (Reference::new(args.problem.problem), None);
    for line in io::stdin().lock().split(b'\n') {
        let blocks = match read(&line?, count.is_none() && game.blocks == 0) {
            Ok((Some(typed), blocks)) => {
                count = Some(typed);
                if typed > blocks.len() as u64 {
                    output::note(say!("typed-count", blocks = say!("blocks", count = typed)));
                }
                blocks
            }
            Ok((None, blocks)) => blocks,
            Err(kind) => {
                let kind = if let ErrorKind::NotABlock(why) = kind { key(why) } else { key(kind) };
                output::error(&anyhow::anyhow!(say!("typed-badly", kind = kind)));
                continue;
            }
        };
        let last = count.unwrap_or(u64::MAX).min(args.to.unwrap_or(u64::MAX));
        for block in
            blocks.into_iter().take(usize::try_from(last - game.blocks).unwrap_or(usize::MAX))
        {
            let frames = trace::play(&mut game, block);
            if game.blocks >= args.from.unwrap_or(1) {
                output::print(
                    &frames
                        .chunks(text::ABREAST)
                        .map(|row| rendered(row, args.json))
                        .collect::<String>(),
                )?;
            }
        }
        if game.blocks == last {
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
            Item::Note(note) => has_more |= note.kind() != input::NoteKind::Comments,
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
