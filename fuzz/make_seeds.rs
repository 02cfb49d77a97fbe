//! Writes `fuzz/seeds`, from which each fuzz target starts:
//! `cargo run --manifest-path fuzz/Cargo.toml --example make_seeds`.

use std::path::Path;
use std::{fs, io};

use arbitrary::{Arbitrary, Unstructured};
use monomino::{Block, Style, generate, input_text};

/// Bits of the first byte that `fast_vs_plain` reads.
const MULTI: u8 = 1 << 1;
const STRICT: u8 = 3 << 2;
const EXPANDED: u8 = 1 << 4;
const EXPANDED_CASES: u8 = 3 << 4;
const TWO_THREADS: u8 = 2 << 6;

fn write(target: &str, name: &str, bytes: &[u8]) -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(target);
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(name), bytes)
}

fn index(block: Block) -> u8 {
    Block::ALL.partition_point(|&other| other < block) as u8
}

/// The bytes from which `Arbitrary` makes these blocks: a 1 before each, and a 0 at the end.
fn arbitrary_bytes(blocks: &[Block]) -> Vec<u8> {
    let bytes: Vec<u8> = blocks.iter().flat_map(|&block| [1, index(block)]).chain([0]).collect();
    assert_eq!(Vec::<Block>::arbitrary(&mut Unstructured::new(&bytes)).as_deref(), Ok(blocks));
    bytes
}

/// The bytes that `fast_vs_plain` expands to these blocks. 160 is a multiple of 40 beyond ASCII.
fn expandable_bytes(blocks: &[Block]) -> Vec<u8> {
    blocks.iter().map(|&block| 160 + index(block)).collect()
}

fn main() -> io::Result<()> {
    for (seed, &style) in (0..).zip(Style::ALL) {
        let blocks: Vec<Block> = generate(style, seed).take(2500).collect();
        for len in [12, 600] {
            let bytes = arbitrary_bytes(&blocks[..len]);
            write("packed_vs_reference", &format!("{style}-{len}"), &bytes)?;
        }
        // The bytes after the blocks choose the format, and any will do.
        let choices = blocks.iter().rev().take(61).map(|&block| index(block)).collect();
        write(
            "respelling",
            &style.to_string(),
            &[arbitrary_bytes(&blocks[..150]), choices].concat(),
        )?;

        // After the flags come the square root of a chunk's size, and the shortest stretch.
        let long =
            [&[EXPANDED | seed as u8 & 1, 200, seed as u8 + 1], &expandable_bytes(&blocks)[..]];
        write("fast_vs_plain", &format!("{style}-long"), &long.concat())?;
    }

    let blocks: Vec<Block> = generate(Style::Uniform, 9).take(120).collect();
    let cases = || blocks.chunks(8);
    let exact: String = cases().map(input_text).collect();
    let pasted: String =
        cases().map(|case| format!("Case\n{}# 1 0 0\n2\n10\n\n", input_text(case))).collect();
    let expandable = cases().map(expandable_bytes).collect::<Vec<_>>().join(&b'|');
    for (name, flags, text) in [
        ("one-case", 0, input_text(&blocks).into_bytes()),
        ("strict-cases", MULTI | STRICT, exact.into_bytes()),
        ("pasted-cases", MULTI | TWO_THREADS, pasted.into_bytes()),
        ("short-cases", MULTI | EXPANDED_CASES, expandable),
    ] {
        write("fast_vs_plain", name, &[&[flags, 20, 0], &text[..]].concat())?;
    }
    Ok(())
}
