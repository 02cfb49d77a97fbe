//! What must hold for any input. The property tests and the fuzz targets both call these, and each
//! panics if it does not hold.

use monomino::{
    Block, Engine, Event, Game, Problem, Reference, Side, Solver, input_text, solve_blocks,
};

/// The packed lanes and the reference have the same boards and score after every block.
pub fn packed_equals_reference(blocks: &[Block]) {
    for problem in Problem::ALL {
        let (mut packed, mut reference) = (Game::new(problem), Reference::new(problem));
        for &block in blocks {
            assert_eq!(packed.play(block), reference.play(block));
            assert_eq!(packed.answer(), reference.answer());
            for side in Side::ALL {
                assert_eq!(packed.rows(side), reference.rows(side));
            }
        }
        assert_eq!(solve_blocks(problem, blocks.iter().copied()), reference.answer());
    }
}

/// Formatting an input another way, as `choices` direct, changes its answer in no mode that
/// accepts that formatting.
pub fn respelling_keeps_the_answer(blocks: &[Block], choices: &[u8]) {
    const SEPARATORS: [&str; 10] =
        [" ", " ", "\t", "  ", ",", ", ", ";", "\u{A0}", "\u{200B}", "\u{3000}"];
    const ENDINGS: [&str; 7] = ["\n", "\n", "\r\n", "\r", " \n", "\n\n", "\r\n\t\r\n"];
    let mut choices = choices.iter().cycle();
    let mut choose = |options: &[&'static str]| {
        options[usize::from(*choices.next().unwrap_or(&0)) % options.len()]
    };

    let exact = input_text(blocks);
    let title = choose(&["", "", "예제 입력 1\n", "3 1 1 is a block\r"]);
    let mut text = format!("{title}{}{}", blocks.len(), choose(&ENDINGS));
    for (at, block) in blocks.iter().enumerate() {
        let (t, x, y) = (block.t(), block.x(), block.y());
        text += &format!(
            "{}{t}{}{x}{}{y}",
            choose(&["", "", "", " ", "0"]),
            choose(&SEPARATORS),
            choose(&SEPARATORS)
        );
        // Under `--multi`, a case's first block must be alone on its line.
        let shares_line = at > 0 && choose(&["", "", "", "yes"]) == "yes";
        text += choose(if shares_line { &SEPARATORS } else { &ENDINGS });
    }
    let tail = choose(&["", "", "\x1A", "\n답: 1 2"]);
    text += tail;
    let utf16 = || format!("\u{FEFF}{text}").encode_utf16().collect::<Vec<u16>>().into_iter();
    let bytes: Vec<u8> = match choose(&["UTF-8", "UTF-8", "marked", "little", "big"]) {
        "marked" => format!("\u{FEFF}{text}").into(),
        "little" => utf16().flat_map(u16::to_le_bytes).collect(),
        "big" => utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    };

    for problem in Problem::ALL {
        let case = (blocks.len() as u64, solve_blocks(problem, blocks.iter().copied()));
        for (engine, multi) in [Engine::Auto, Engine::Bitboard]
            .into_iter()
            .flat_map(|engine| [(engine, false), (engine, true)])
        {
            let run = |bytes: &[u8], strict: bool| {
                let (mut cases, mut notes) = (Vec::new(), 0);
                let mut solver = Solver::new(problem);
                solver.engine(engine).multi(multi).strict(strict);
                let result = solver.solve(bytes, |event| match event {
                    Event::Case { blocks, answer, .. } => cases.push((blocks, answer)),
                    Event::Note(_) => notes += 1,
                    _ => {}
                });
                result.ok().map(|()| (cases, notes))
            };
            if multi && blocks.is_empty() {
                continue;
            }
            let notes = usize::from(!title.is_empty()) + usize::from(tail.len() > 1);
            // Under `--multi`, headings and the right answer are skipped in silence.
            let is_answer = (case.1.score, case.1.tiles) == (1, 2);
            let strays =
                usize::from(title.starts_with('3')) + usize::from(tail.len() > 1 && !is_answer);
            assert_eq!(run(&bytes, false), Some((vec![case], if multi { strays } else { notes })));
            if (1..=10_000).contains(&blocks.len()) {
                assert_eq!(run(exact.as_bytes(), true), Some((vec![case], 0)));
                assert_eq!(run(&bytes, true).is_some(), bytes == exact.as_bytes());
            }
        }
    }
}
