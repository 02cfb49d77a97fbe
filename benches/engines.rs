//! The library in memory and on one thread. Criterion times each part, and then one table compares
//! the three engines, in nanoseconds for a block.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use criterion::{BenchmarkGroup, Criterion, Throughput, measurement::WallTime};
use monomino::{
    Answer, Block, Engine, Event, Game, Problem, Reference, Solver, Style, generate, input_text,
    read_blocks, solve_blocks,
};

/// The judge's largest input, and one that is long enough for any start-up to vanish.
const SIZES: [usize; 2] = [10_000, 1_000_000];
/// How many different inputs of the judge's size take turns. A CPU learns every branch of a single
/// one by heart, which no real use would let it.
const TURNS: usize = SIZES[1] / SIZES[0];

/// A way to play some blocks from the start.
type Play = fn(Problem, &[Block]) -> Answer;

const ENGINES: [(&str, Play); 3] =
    [("Reference", on_reference), ("Game", on_game), ("solve_blocks", on_fast_path)];
/// The name of the limit for any solver: getting the blocks' text from a cached file.
const READING: &str = "reading";

fn on_reference(problem: Problem, blocks: &[Block]) -> Answer {
    let mut game = Reference::new(problem);
    for &block in blocks {
        game.play(block);
    }
    game.answer()
}

fn on_game(problem: Problem, blocks: &[Block]) -> Answer {
    let mut game = Game::new(problem);
    for &block in blocks {
        game.play(block);
    }
    game.answer()
}

fn on_fast_path(problem: Problem, blocks: &[Block]) -> Answer {
    solve_blocks(problem, blocks.iter().copied())
}

fn group<'a>(
    criterion: &'a mut Criterion,
    name: &str,
    blocks: usize,
) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(format!("{name}-{blocks}"));
    group.throughput(Throughput::Elements(blocks as u64));
    group
}

/// Each engine on the same games of `size` blocks, which take turns.
fn engines(criterion: &mut Criterion, problem: Problem, blocks: &[Block], size: usize) {
    let games = blocks.chunks(size).take(TURNS.max(10_000 / size));
    let games: Vec<_> = games.map(|game| (game, on_reference(problem, game))).collect();
    let mut group = group(criterion, &problem.to_string(), size);
    for (name, play) in ENGINES {
        let mut turns = games.iter().cycle();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let &(game, expected) = turns.next().unwrap();
                assert_eq!(play(problem, black_box(game)), expected);
            });
        });
    }
}

fn reading(criterion: &mut Criterion, blocks: &[Block]) {
    /// Some CPUs copy several times slower into a buffer that starts just after a page does.
    #[repr(align(4096))]
    struct Buffer([u8; 128 << 10]);

    let text = input_text(blocks);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("engines.in");
    File::create(&path).unwrap().write_all(text.as_bytes()).unwrap();
    let mut file = File::open(&path).unwrap();
    let mut buffer = Box::new(Buffer([0; _]));
    group(criterion, "text", blocks.len()).bench_function(READING, |bencher| {
        bencher.iter(|| {
            file.rewind().unwrap();
            let mut total = 0;
            while let len @ 1.. = file.read(&mut buffer.0).unwrap() {
                total += len;
            }
            assert_eq!(total, text.len());
        });
    });
    drop(file);
    fs::remove_file(path).unwrap();
}

/// From text: the parser alone, and `Solver` on each engine.
fn from_text(criterion: &mut Criterion, blocks: &[Block]) {
    let text = input_text(blocks).into_bytes();
    let mut group = group(criterion, "text", blocks.len());
    group.bench_function("read_blocks", |bencher| {
        bencher.iter(|| {
            let mut expected = blocks.iter();
            read_blocks(black_box(&text[..]), |block| assert!(expected.next() == Some(&block)))
                .unwrap();
            assert_eq!(expected.len(), 0);
        });
    });
    let expected = on_reference(Problem::P19235, blocks);
    for &engine in Engine::ALL {
        let mut solver = Solver::new(Problem::P19235);
        solver.engine(engine);
        group.bench_function(format!("Solver, {engine}"), |bencher| {
            bencher.iter(|| {
                let mut found = None;
                let report = |event| {
                    if let Event::Case { answer, .. } = event {
                        found = Some(answer);
                    }
                };
                solver.solve(black_box(&text[..]), report).unwrap();
                assert_eq!(found, Some(expected));
            });
        });
    }
}

/// Where Criterion keeps its results.
fn results() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion")
}

/// Criterion's median for a block, to two significant digits, if it has been measured `since` then.
fn median(group: &str, size: usize, name: &str, since: SystemTime) -> Option<String> {
    let path = results().join(format!("{group}-{size}/{name}/new/estimates.json"));
    fs::metadata(&path).ok()?.modified().ok().filter(|&time| time >= since)?;
    let estimates: serde_json::Value = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
    let nanoseconds = estimates["median"]["point_estimate"].as_f64()? / size as f64;
    let rounded: f64 = format!("{nanoseconds:.1e}").parse().ok()?;
    Some(format!("{rounded:.*}", (1.0 - rounded.log10().floor()).max(0.0) as usize))
}

/// Prints the table, unless a filter left some of it out.
fn print_table(since: SystemTime) -> Option<()> {
    let mut table = String::from("| Nanoseconds for a block |");
    let columns = Problem::ALL.map(|problem| SIZES.map(|size| (problem, size)));
    for (problem, size) in columns.as_flattened() {
        table += &format!(" {problem}, {size} blocks |");
    }
    table += "\n| --- | --: | --: | --: | --: |";
    for name in ENGINES.map(|(name, _)| name).into_iter().chain([READING]) {
        table += &format!("\n| {name} |");
        for &(problem, size) in columns.as_flattened() {
            let group = if name == READING { "text".into() } else { problem.to_string() };
            table += &format!(" {} |", median(&group, size, name, since)?);
        }
    }
    println!("{table}");
    Some(())
}

fn main() {
    let start = SystemTime::now();
    let mut criterion = Criterion::default()
        .output_directory(&results())
        .sample_size(15)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    let blocks: Vec<Block> = generate(Style::Uniform, 0).take(SIZES[1]).collect();
    // Ten blocks are what a fuzzer plays.
    for size in [10].into_iter().chain(SIZES) {
        for problem in Problem::ALL {
            engines(&mut criterion, problem, &blocks, size);
        }
        reading(&mut criterion, &blocks[..size]);
        from_text(&mut criterion, &blocks[..size]);
    }
    print_table(start);
}
