//! Whole processes: `solve` on every shape of input, and the other commands. It prints Markdown.
//!
//! `cargo bench --bench shapes -- NAME...` runs only the tables named. With
//! `MONOMINO_BASELINE=PROGRAM`, each row is against another build of `monomino` instead.

mod inputs;
mod limit;
mod race;

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use inputs::{
    CLEAN, CRLF, Folder, IRREGULAR, NO_BREAK, NOTES, ONE_LINE, RARE_NOTES, TRAILING_SPACE,
    WIDE_SPACE,
};
use monomino::Block;
use race::{Input, Runner, race};

const LARGE: u64 = 50_000_000;
const MEDIUM: u64 = 5_000_000;
const JUDGE: u64 = 10_000;

fn main() {
    if let [_, flag, threads, path] = &env::args().collect::<Vec<_>>()[..]
        && flag == limit::FLAG
    {
        return limit::read(threads.parse().unwrap(), path);
    }
    let wanted: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let tables = [
        ("wc", "`wc -l`", against_wc as fn(&Folder)),
        ("limit", "Reading alone", against_the_limit),
        ("start", "An empty C program", against_an_empty_program),
        ("widths", "Up to 256 bits", against_256_bits),
        ("formats", "Clean files", against_clean_files),
        ("text", "A clean file", pasted_text),
        ("cases", "`wc -l`", short_cases),
        ("hostile", "`--engine bitboard`", hostile_text),
        ("bitboard", "`--engine bitboard`", against_the_plain_engine),
        ("growth", "`wc -l`", growth),
        ("commands", "`solve`", other_commands),
    ];
    for (name, base, rows) in tables {
        let base = if baseline().is_some() { "The baseline" } else { base };
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n| Input | {base} | 19235 | 20061 | Peak memory |");
            println!("| --- | --: | --: | --: | --: |");
            rows(&Folder::new());
        }
    }
}

fn against_wc(folder: &Folder) {
    let large = folder.uniform(LARGE, CLEAN);
    wc_row("50,000,000 uniform blocks", &[], file(large.clone()));
    wc_row("The same with `-j 1`", &["-j", "1"], file(large.clone()));
    wc_row("The same, just as `gen` wrote it", &[], file(folder.generated(LARGE)));
    wc_row("The same with CRLF", &[], file(folder.uniform(LARGE, CRLF)));
    wc_row("The same through a pipe", &[], Input::Pipe(large.clone()));
    wc_row("The same with irregular spacing", &[], file(folder.uniform(LARGE, IRREGULAR)));
    let wc = |_: &str| Runner::wc(&file(large.clone()));
    row_of("`gen` writing 50,000,000 blocks", wc, |_| Runner::generate(LARGE, &large));
    wc_row("50,000,000 tidy blocks after a stray 1×1", &[], file(folder.tidy_after_a_stray(LARGE)));
    wc_row("2,000 files of 10,000 blocks", &[], Input::Files(folder.cases(2000, JUDGE).0));
    wc_row("One file of 10,000 blocks", &[], file(folder.uniform(JUDGE, CLEAN)));
}

fn against_the_limit(folder: &Folder) {
    let input = file(folder.uniform(LARGE, CLEAN));
    for (name, threads) in [("50,000,000 blocks, two threads", "2"), ("The same on one", "1")] {
        row(name, |_| Runner::limit(threads, &input), &["-j", threads], &input);
    }
}

fn against_an_empty_program(folder: &Folder) {
    let (empty, input) = (folder.empty_program(), file(folder.uniform(JUDGE, CLEAN)));
    row("10,000 blocks", |_| Runner::plain(&empty), &[], &input);
}

fn against_256_bits(folder: &Folder) {
    let input = file(folder.uniform(LARGE, CLEAN));
    let solve = |problem: &str, bits| Runner::solve(problem, &["-j", "1"], &input).capped(bits);
    for (name, bits) in [("Up to 512 bits", "512"), ("Up to 128 bits", "128"), ("No vectors", "0")]
    {
        row_of(name, |problem| solve(problem, "256"), |problem| solve(problem, bits));
    }
}

fn against_clean_files(folder: &Folder) {
    let clean = file(folder.uniform(LARGE, CLEAN));
    for (name, format) in [
        ("Trailing spaces", TRAILING_SPACE),
        ("Irregular spacing", IRREGULAR),
        ("All on one line", ONE_LINE),
    ] {
        let input = file(folder.uniform(LARGE, format));
        row(name, |problem| Runner::solve(problem, &[], &clean), &[], &input);
    }
    for (name, cases, blocks) in
        [("`--multi`, 2,000 cases of 10,000", 2000, JUDGE), ("`--multi`, 5,000 of 300", 5000, 300)]
    {
        let (apart, together) = folder.cases(cases, blocks);
        let apart = Input::Files(apart);
        row(name, |problem| Runner::solve(problem, &[], &apart), &["--multi"], &file(together));
    }
}

/// What people paste. These files are smaller, as the parser reads some of them a byte at a time.
fn pasted_text(folder: &Folder) {
    let clean = file(folder.uniform(MEDIUM, CLEAN));
    let solve_clean = |problem: &str| Runner::solve(problem, &[], &clean);
    for (name, format) in [
        ("` # note` after one block in a hundred", RARE_NOTES),
        ("` # note` after every block", NOTES),
        ("No-break spaces", NO_BREAK),
        ("Ideographic spaces", WIDE_SPACE),
    ] {
        row(name, solve_clean, &[], &file(folder.uniform(MEDIUM, format)));
    }
    row("Clean, with `--engine bitboard`", solve_clean, &["--engine", "bitboard"], &clean);
}

fn short_cases(folder: &Folder) {
    let nothing = |_, _: &[Block]| String::new();
    let tiny = file(folder.short_cases(1_000_000, 4..=12, nothing));
    wc_row("1,000,000 cases of 4 to 12 blocks", &["--multi"], tiny.clone());
    wc_row("The same with `-j 1`", &["--multi", "-j", "1"], tiny.clone());
    wc_row("The same with `--json`", &["--multi", "--json"], tiny);
    let headed = folder.short_cases(1_000_000, 4..=12, |case, _| format!("\nCase {case}\n"));
    wc_row("The same with a heading between cases", &["--multi"], file(headed));
    let longer = folder.short_cases(80_000, 80..=120, nothing);
    wc_row("80,000 cases of 80 to 120 blocks", &["--multi"], file(longer));
}

/// Text on which the scanner tries and fails. It must never cost much more than not trying.
fn hostile_text(folder: &Folder) {
    type Line = fn(Block) -> String;
    let comment: Line = |block| format!("// {block}\n");
    let wide: Line = |block| format!("{block}\n").replace('1', "１").replace('0', "０");
    let rows: [(&str, [usize; 2], Line); 10] = [
        ("Every block commented out", [0, 1], comment),
        ("The same, indented", [0, 1], |block| format!("  # {block}\n")),
        ("3 blocks, then 70 commented out", [3, 70], comment),
        ("50 blocks, then 100 commented out", [50, 100], comment),
        ("20 blocks in a comment after each", [0, 1], |block| {
            format!("{block} # {}\n", format!("{block} ").repeat(20))
        }),
        ("Full-width digits", [0, 1], wide),
        ("The same on one line in 50", [49, 1], wide),
        ("Two zeros in front of each block", [0, 1], |block| format!("00{block}\n")),
        ("600 blank lines after each block", [0, 1], |block| {
            format!("{block}{}", "\n".repeat(600))
        }),
        ("300 spaces between numbers", [0, 1], |block| {
            format!("{block}\n").replace(' ', &" ".repeat(300))
        }),
    ];
    let against_plain = |name: &str, options: &[&str], input: Input| {
        let plain = [options, &["--engine", "bitboard"]].concat();
        let one_thread = [options, &["-j", "1"]].concat();
        row(name, |problem| Runner::solve(problem, &plain, &input), &one_thread, &input);
    };
    for (name, turns, line) in rows {
        against_plain(name, &[], file(folder.hostile(6_000_000, turns, line)));
    }
    let quoted = |_, blocks: &[Block]| blocks.iter().map(|block| format!("> {block}\n")).collect();
    against_plain(
        "Short cases, each quoted below itself",
        &["--multi"],
        file(folder.short_cases(50_000, 4..=12, quoted)),
    );
}

fn against_the_plain_engine(folder: &Folder) {
    for blocks in [JUDGE, 30_000, 100_000, 400_000, 2_000_000, 10_000_000, LARGE] {
        let input = file(folder.uniform(blocks, CLEAN));
        let plain = |problem: &str| Runner::solve(problem, &["--engine", "bitboard"], &input);
        row(&format!("{blocks:e} blocks"), plain, &[], &input);
    }
}

fn growth(folder: &Folder) {
    for power in 4..=9 {
        wc_row(&format!("10^{power} blocks"), &[], file(folder.uniform(10_u64.pow(power), CLEAN)));
    }
    wc_row("500,000,000 through a pipe", &[], Input::Pipe(folder.uniform(10 * LARGE, CLEAN)));
}

/// The other commands, each against solving the judge's largest input.
fn other_commands(folder: &Folder) {
    let input = file(folder.uniform(JUDGE, CLEAN));
    let solve = |problem: &str| Runner::solve(problem, &[], &input);
    row("`solve --strict`", solve, &["--strict"], &input);
    row_of("`trace`", solve, |problem| Runner::command(&["trace", "-p", problem], &input));
    row_of("`trace --json`", solve, |problem| {
        Runner::command(&["trace", "-p", problem, "--json"], &input)
    });
    row_of("`verify`", solve, |problem| {
        Runner::command(&["verify", "-p", problem], &Input::Files(Vec::new()))
    });
}

fn baseline() -> Option<String> {
    env::var("MONOMINO_BASELINE").ok()
}

fn file(path: PathBuf) -> Input {
    Input::Files(vec![path])
}

fn wc_row(name: &str, options: &[&str], input: Input) {
    row(name, |_| Runner::wc(&input), options, &input);
}

fn row(name: &str, base: impl Fn(&str) -> Runner, options: &[&str], input: &Input) {
    row_of(name, base, |problem| Runner::solve(problem, options, input));
}

/// Prints the time of `base` for 19235, and for each problem `ours` as a multiple of its `base`.
fn row_of(name: &str, base: impl Fn(&str) -> Runner, ours: impl Fn(&str) -> Runner) {
    let [(base_1, ours_1), (base_2, ours_2)] = ["19235", "20061"].map(|problem| {
        let ours = ours(problem);
        (baseline().map_or_else(|| base(problem), |other| ours.with_build(&other)), ours)
    });
    let times = race([&base_1, &ours_1, &base_2, &ours_2]);
    let peak = ours_1.peak().zip(ours_2.peak()).map(|(one, other)| one.max(other));
    println!(
        "| {name} | {:.1?} | {:.2} | {:.2} | {} |",
        Duration::from_secs_f64(times[0]),
        times[1] / times[0],
        times[3] / times[2],
        peak.map_or("-".into(), |mebibytes| format!("{mebibytes:.1} MiB"))
    );
}
