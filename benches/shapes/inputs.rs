//! Input files of many shapes, in a folder that is deleted afterwards.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Command;

use monomino::{Block, Style, generate, input_text};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

/// The choices of what goes between a block's numbers, and of what follows them.
pub type Format = (&'static [&'static str], &'static [&'static str]);

pub const CLEAN: Format = (&[" "], &["\n"]);
pub const CRLF: Format = (&[" "], &["\r\n"]);
pub const TRAILING_SPACE: Format = (&[" "], &[" \n"]);
pub const ONE_LINE: Format = (&[" "], &[" "]);
pub const NO_BREAK: Format = (&["\u{A0}"], &["\n"]);
pub const NOTES: Format = (&[" "], &[" # note\n"]);
/// A note after one block in a hundred.
pub const RARE_NOTES: Format = (&[" "], &{
    let mut ends = ["\n"; 100];
    ends[0] = " # note\n";
    ends
});
/// The ideographic space, which is one of the few that only the parser reads.
pub const WIDE_SPACE: Format = (&["\u{3000}"], &["\n"]);
pub const IRREGULAR: Format = (&[" ", "  ", "\t", "   "], &["\n", " \n", "\r\n", "\n\n", "\n "]);

pub struct Folder(TempDir);

impl Folder {
    /// It is under `target`, as the system's temporary folder may be too small.
    pub fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    /// A file of uniform blocks.
    pub fn uniform(&self, blocks: u64, format: Format) -> PathBuf {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        self.file("uniform", |out| {
            writeln!(out, "{blocks}").unwrap();
            generate(Style::Uniform, 0)
                .take(blocks as usize)
                .for_each(|block| write_block(out, block, format, &mut rng));
        })
    }

    /// A file that `gen` writes, in its own pieces, which the system's cache then has just as they came.
    pub fn generated(&self, blocks: u64) -> PathBuf {
        let path = self.0.path().join("generated");
        let mut generate = Command::new(crate::race::MONOMINO);
        generate.args(["gen", "-n", &blocks.to_string()]).stdout(File::create(&path).unwrap());
        assert!(generate.status().unwrap().success());
        path
    }

    /// A C program that does nothing, built as a judge would.
    pub fn empty_program(&self) -> PathBuf {
        let (source, program) = (self.0.path().join("empty.c"), self.0.path().join("empty"));
        std::fs::write(&source, "int main(void) { return 0; }").unwrap();
        let mut build = Command::new("cc");
        assert!(build.arg("-O2").arg(source).arg("-o").arg(&program).status().unwrap().success());
        program
    }

    /// A file of tidy blocks after one stray tile, on which no guess is ever right.
    pub fn tidy_after_a_stray(&self, blocks: u64) -> PathBuf {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        self.file("tidy", |out| {
            writeln!(out, "{}\n1 0 0", blocks + 1).unwrap();
            generate(Style::Tidy, 0)
                .take(blocks as usize)
                .for_each(|block| write_block(out, block, CLEAN, &mut rng));
        })
    }

    /// Different cases in a file each, and all of them in one file.
    pub fn cases(&self, cases: u64, blocks: u64) -> (Vec<PathBuf>, PathBuf) {
        let text = |seed: u64| {
            let blocks: Vec<Block> = generate(Style::Uniform, seed).take(blocks as usize).collect();
            input_text(&blocks).into_bytes()
        };
        let texts: Vec<Vec<u8>> = (0..cases).map(text).collect();
        let write = |name: &str, bytes: &[u8]| self.file(name, |out| out.write_all(bytes).unwrap());
        (texts.iter().map(|text| write("case", text)).collect(), write("cases", &texts.concat()))
    }

    /// A file of so many `cases`, with lengths drawn from a range. Each is followed by what `after`
    /// makes of its number and its blocks.
    pub fn short_cases(
        &self,
        cases: usize,
        lengths: RangeInclusive<usize>,
        after: fn(usize, &[Block]) -> String,
    ) -> PathBuf {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut stream = generate(Style::Uniform, 0);
        self.file("short", |out| {
            for case in 1..=cases {
                let blocks: Vec<Block> =
                    stream.by_ref().take(rng.random_range(lengths.clone())).collect();
                write!(out, "{}{}", input_text(&blocks), after(case, &blocks)).unwrap();
            }
        })
    }

    /// A case of about `bytes`, in which `plain` ordinary lines take turns with `odd` ones. `line`
    /// makes those, and they count as blocks unless they start with a comment.
    pub fn hostile(
        &self,
        bytes: usize,
        [plain, odd]: [usize; 2],
        line: fn(Block) -> String,
    ) -> PathBuf {
        let mut stream = generate(Style::Uniform, 0);
        let mut text = String::from("1 0 0\n");
        while text.len() < bytes {
            text.extend(stream.by_ref().take(plain).map(|block| format!("{block}\n")));
            text.extend(stream.by_ref().take(odd).map(line));
        }
        let is_block = |line: &&str| line.trim_start().starts_with(char::is_numeric);
        let blocks = 1 + text.lines().filter(is_block).count();
        self.file("hostile", |out| write!(out, "{blocks}\n{text}1 0 0\n").unwrap())
    }

    /// A new file, which is on the disk before this returns so that no timing shares that work.
    fn file(&self, prefix: &str, fill: impl FnOnce(&mut BufWriter<File>)) -> PathBuf {
        let made = tempfile::Builder::new().prefix(prefix).tempfile_in(&self.0);
        let (file, path) = made.unwrap().keep().unwrap();
        let mut out = BufWriter::with_capacity(1 << 20, file);
        fill(&mut out);
        out.into_inner().unwrap().sync_all().unwrap();
        path
    }
}

fn write_block(
    out: &mut impl Write,
    block: Block,
    (gaps, ends): Format,
    rng: &mut Xoshiro256PlusPlus,
) {
    for (digit, choices) in [(block.t(), gaps), (block.x(), gaps), (block.y(), ends)] {
        out.write_all(&[b'0' + digit]).unwrap();
        out.write_all(choices.choose(rng).unwrap().as_bytes()).unwrap();
    }
}
