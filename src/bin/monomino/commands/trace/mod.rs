//! `monomino trace`.

mod typed;

use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Seek, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use monomino::internal::input::{self, Dialect, Item};
use monomino::internal::reference::{Id, WIDTH};
use monomino::{Answer, Block, Reference, Side};
use serde::Serialize;
use tempfile::SpooledTempFile;

use super::Status;
use super::args::{self, LanguageArg, ProblemArg};
use super::output::{self, CannotWrite};
use super::picture_file::PictureFile;
use super::progress::Progress;
use super::source::Source;
use crate::explain::Phase;
use crate::explain::frames::{self, Frame};
use crate::report::draw::text::{self, Painter};
use crate::report::draw::{as_drawn, svg};
use crate::report::messages;
use crate::report::picture::Subject;
use crate::report::text::json_line;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  monomino trace -p 19235 input.txt --from 5 --to 8")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The input; `-` is standard input, where at a terminal each block is drawn as it is typed
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The first block to show, counted from 1
    #[arg(long, value_name = "K", value_parser = args::count(1))]
    from: Option<u64>,
    /// The last block to show [default: the last there is]
    #[arg(long, value_name = "K", value_parser = args::count(1))]
    to: Option<u64>,
    /// Write a picture of at most 60 frames to OUT instead; `-` is standard output
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Print a line of JSON for each frame
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArg,
}

pub fn run(args: &Args) -> Result<Status> {
    args.language.apply(args.json);
    if let (Some(from), Some(to)) = (args.from, args.to) {
        ensure!(from <= to, messages::from_after_to(from, to));
    }
    if Source(&args.file).is_stdin() && args.svg.is_none() && io::stdin().is_terminal() {
        return typed::play(args).map(|()| Status::Success);
    }
    let (mut game, blocks) = read(args)?;
    let frames = blocks.map_ok(|block| frames::play(&mut game, block)).flatten_ok();
    let Some(path) = &args.svg else { return print(args.json, frames).map(|()| Status::Success) };
    let frames: Vec<Frame> = frames.take(svg::MAX_FRAMES + 1).try_collect()?;
    if let Some(extra) = frames.get(svg::MAX_FRAMES) {
        bail!(messages::too_many_frames(svg::MAX_FRAMES, frames[0].number, extra.number - 1));
    }
    let file = PictureFile::new(path, Subject::Game, args.json.then_some("--json"))?;
    file.save(&svg::picture(args.problem.problem, &frames))?;
    if args.json {
        print(true, frames.into_iter().map(Ok))?;
    }
    Ok(Status::Success)
}

/// Returns the game before the range, and the blocks in it. They are set aside, on disk if they
/// are many, so that nothing is drawn until the whole input is known to be valid.
fn read(args: &Args) -> Result<(Reference, impl Iterator<Item = io::Result<Block>> + use<>)> {
    let (from, to) = (args.from.unwrap_or(1), args.to.unwrap_or(u64::MAX));
    let source = Source(&args.file);
    let file: File = source.open()?;
    let progress = Progress::start();
    let mut game = Reference::new(args.problem.problem);
    let mut chosen = BufWriter::new(SpooledTempFile::new(1 << 20));
    let mut count = 0;
    let mut number = 0;
    let mut kept = Ok(());
    let dialect = Dialect { typed: source.is_typed(&file), ..Dialect::default() };
    let mut take = |item| match item {
        Item::Start(promised) => count = promised,
        Item::Block(block) => {
            number += 1;
            if number % (1 << 16) == 0 {
                progress.show(&messages::of_blocks(), number, count);
            }
            if number < from && from <= count {
                game.play(block);
            } else if (from..=to).contains(&number) && kept.is_ok() {
                kept =
                    chosen.write_all(&[Block::ALL.partition_point(|&other| other < block) as u8]);
            }
        }
        Item::Note(note) => progress.suspend(|| output::note(source.remark(&note))),
        Item::End => {}
    };
    input::parse(&mut &file, dialect, &mut take).map_err(|error| source.refusal(error))?;
    ensure!(args.from.is_none() || from <= count, messages::from_after_last(source, from, count));
    let rewound = kept.and_then(|()| chosen.rewind()).and_then(|()| Ok(chosen.into_inner()?));
    let chosen = rewound.with_context(messages::cannot_keep)?;
    Ok((game, BufReader::new(chosen).bytes().map(|at| Ok(Block::ALL[usize::from(at?)]))))
}

fn print(json: bool, frames: impl Iterator<Item = io::Result<Frame>>) -> Result<()> {
    /// Text is written in pieces of about this size, so that the cost of each write is lost.
    const PIECE: usize = 64 << 10;
    let has_colour = !json && output::has_colour();
    let painter = Painter::new(has_colour);
    // Text without colour codes need not be searched for them.
    let mut out: Box<dyn Write> = match has_colour {
        true => Box::new(anstream::stdout().lock()),
        false => Box::new(io::stdout().lock()),
    };
    let mut text = if json { String::new() } else { text::legend() };
    for row in &frames.chunks(text::ABREAST) {
        render(&mut text, &row.try_collect::<_, Vec<Frame>, _>()?, json, &painter);
        if text.len() >= PIECE {
            out.write_all(text.as_bytes()).context(CannotWrite)?;
            text.clear();
        }
    }
    out.write_all(text.as_bytes()).context(CannotWrite)
}

/// Appends as many frames as fit side by side.
fn render(out: &mut String, row: &[Frame], json: bool, painter: &Painter) {
    if json {
        out.extend(row.iter().map(|frame| json_line(&Json::new(frame))));
    } else {
        painter.write_row(out, row);
    }
}

/// A frame, with the boards as the statement draws them.
#[derive(Serialize)]
struct Json {
    block: u64,
    t: u8,
    x: u8,
    y: u8,
    phase: Phase,
    score: u64,
    tiles: u32,
    green: Vec<Vec<Id>>,
    blue: Vec<Vec<Id>>,
    vanished_rows: Vec<usize>,
    vanished_columns: Vec<usize>,
}

impl Json {
    fn new(frame: &Frame) -> Self {
        let Frame { number, block, phase, answer: Answer { score, tiles }, .. } = *frame;
        let [vanished_rows, vanished_columns] =
            frame.vanished.each_ref().map(|rows| rows.iter().map(|row| WIDTH + row).collect());
        let [green, blue] = Side::ALL.map(|side| as_drawn(side, &frame.grids[side].0));
        let t = block.t();
        let x = block.x();
        let y = block.y();
        let block = number;
        Self { block, t, x, y, phase, score, tiles, green, blue, vanished_rows, vanished_columns }
    }
}
