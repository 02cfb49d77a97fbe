//! Each part of the solver in memory, on one thread, in blocks per second.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use monomino::{
    Answer, Block, Engine, Event, Game, Problem, Solver, Style, generate, input_text, read_blocks,
    solve_blocks,
};

const BLOCKS: u64 = 1_000_000;

fn solve(solver: &mut Solver, text: &[u8]) -> Option<Answer> {
    let mut found = None;
    let report = |event| {
        if let Event::Case { answer, .. } = event {
            found = Some(answer);
        }
    };
    solver.solve(black_box(text), report).unwrap();
    found
}

fn play(problem: Problem, blocks: &[Block]) -> Answer {
    let mut game = Game::new(problem);
    blocks.iter().for_each(|&block| _ = game.play(block));
    game.answer()
}

fn engines(criterion: &mut Criterion) {
    let blocks: Vec<Block> = generate(Style::Uniform, 0).take(BLOCKS as usize).collect();
    let text = input_text(&blocks).into_bytes();

    let mut group = criterion.benchmark_group("input");
    group.throughput(Throughput::Elements(BLOCKS)).sample_size(20);
    group.bench_function("parser", |bencher| {
        bencher.iter(|| {
            let mut expected = blocks.iter();
            read_blocks(black_box(&text[..]), |block| assert!(expected.next() == Some(&block)))
                .unwrap();
            assert_eq!(expected.len(), 0);
        });
    });
    group.finish();

    for problem in Problem::ALL {
        let mut solver = Solver::new(problem);
        let expected = solve(solver.engine(Engine::Reference), &text);
        let mut group = criterion.benchmark_group(problem.number().to_string());
        group.throughput(Throughput::Elements(BLOCKS)).sample_size(20);
        group.bench_function("Game::play", |bencher| {
            bencher.iter(|| assert_eq!(Some(play(problem, black_box(&blocks))), expected));
        });
        group.bench_function("solve_blocks", |bencher| {
            let solve = || solve_blocks(problem, black_box(&blocks).iter().copied());
            bencher.iter(|| assert_eq!(Some(solve()), expected));
        });
        // As a fuzzer calls them, on ten blocks at a time.
        let scores = |solve: fn(Problem, &[Block]) -> Answer| -> u64 {
            black_box(&blocks).chunks(10).map(|ten| solve(problem, ten).score).sum()
        };
        let total = scores(play);
        group.bench_function("Game::play, by tens", |bencher| {
            bencher.iter(|| assert_eq!(scores(play), total))
        });
        group.bench_function("solve_blocks, by tens", |bencher| {
            bencher.iter(|| {
                assert_eq!(scores(|problem, ten| solve_blocks(problem, ten.iter().copied())), total)
            });
        });
        for (name, engine) in [
            ("parser and reference", Engine::Reference),
            ("parser and packed lane", Engine::Bitboard),
            ("fast path", Engine::Auto),
        ] {
            solver.engine(engine);
            group.bench_function(name, |bencher| {
                bencher.iter(|| assert_eq!(solve(&mut solver, &text), expected));
            });
        }
        group.finish();
    }
}

criterion_group!(benches, engines);
criterion_main!(benches);
