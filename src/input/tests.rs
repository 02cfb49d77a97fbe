use super::*;

/// Puts what the parser finds into words. To it, every case has the answer of one single tile.
#[derive(Default)]
struct Words(Vec<String>);

impl Sink for Words {
    fn take(&mut self, item: Item) {
        match item {
            Item::Start(_) => {}
            Item::Block(block) => self.0.push(block.to_string()),
            Item::End => self.0.push("end".into()),
            Item::Note(note) => self.0.push(note.to_string()),
        }
    }

    fn is_answer(&self, answer: Answer) -> bool {
        answer == Answer { score: 0, tiles: 2 }
    }
}

/// The blocks and notes of an input, or its error.
fn read(bytes: impl AsRef<[u8]>, dialect: Dialect) -> String {
    let mut found = Words::default();
    match parse_into(&mut bytes.as_ref(), dialect, &mut found) {
        Ok(()) => found.0.join(" / "),
        Err(error) => format!("refused, {error}"),
    }
}

const LENIENT: Dialect = Dialect { strict: false, multi: false, typed: false };
const MULTI: Dialect = Dialect { multi: true, ..LENIENT };
const STRICT: Dialect = Dialect { strict: true, ..LENIENT };

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, dialect: Dialect, line: u64, cause: &str) {
    let found = read(bytes, dialect);
    assert!(
        found.starts_with(&format!("refused, line {line}: ")) && found.contains(cause),
        "{found}"
    );
}

#[test]
fn formats_are_accepted_silently() {
    let padded = format!("{:064}\n1 0 0\n03 002 3", 2);
    let formats: [&[u8]; 12] = [
        "２\n１ ０ ０\n０3 2 ３".as_bytes(),
        b"2\r1 0 0\r3 2 3\r",
        b"\r\n\r\n2\r\n\r\n1;0;0;\r\n\t3,\t2, 3\r\n\x1A",
        b"2 1 0 0 3 2 3\x1A",
        b"2 1 0 0 3 2 3\x1A\r\n",
        b"2\r\n1 0 0\r\n3 2 3\x1A\r\n",
        b"2\n1\xA00\xA00\n3\xA1\xA12\xA1\xA13\n",
        "\u{FEFF}2\n1\u{3000}0\u{200B}0\n3\u{202F}2\u{2060}3\u{A0}".as_bytes(),
        padded.as_bytes(),
        b"\"2\"\n\"1\",\"0\",\"0\"\n'3 2 3'\n",
        "“2”\n‘1’ 0 0\n3 2 3".as_bytes(),
        b"2 1 0 0\n\n3 2 3",
    ];
    for bytes in formats {
        assert_eq!(read(bytes, LENIENT), "1 0 0 / 3 2 3 / end", "{}", bytes.escape_ascii());
    }
    assert_eq!(read("0\n", LENIENT), "end");
}

#[test]
fn titles_and_tails_get_a_note() {
    assert_eq!(
        read("\n19235 번\n#\n1\n1 0 0", LENIENT),
        "line 2: skipped 2 title lines above the count / 1 0 0 / end"
    );
    let ignored = |line: u64| {
        format!("1 0 0 / end / line {line}: ignored everything after block 1, the last")
    };
    assert_eq!(read("1\n1 0 0 2 0 0\nwhy", LENIENT), ignored(2));
    assert_eq!(read("1 1 0 0 2 0 0", LENIENT), ignored(1));
    assert_eq!(read("1\n1 0 0\n\n\0\n0\n1 1 1", LENIENT), ignored(4));
    assert!(read("1\n1 0 0\n0\n2\n\n1\n\n1 1 1", LENIENT).ends_with("another case follows"));
}

#[test]
fn comments_after_numbers_get_one_note() {
    let note = |line: u64| format!("line {line}: skipped a comment, and any later ones");
    let read_one = |text| read(text, LENIENT);
    assert_eq!(
        read_one("2 // 블록 3\n1 0 0#1 1 1\n3 2 3 # x"),
        format!("{} / 1 0 0 / 3 2 3 / end", note(1))
    );
    assert_eq!(read_one("1\n1 0 0 // why\n"), format!("1 0 0 / end / {}", note(2)));
    assert_eq!(
        read("1\n1 0 0\n1\n1 1 1 # second\n", MULTI),
        format!("1 0 0 / end / 1 1 1 / end / {}", note(4))
    );
}

#[test]
fn a_comment_may_have_a_line_of_its_own() {
    let note = |line: u64| format!("line {line}: skipped a comment, and any later ones");
    for dialect in [LENIENT, MULTI] {
        assert_eq!(
            read("2\n1 0 0\n # 2 0 0\n1 1 1", dialect),
            format!("1 0 0 / {} / 1 1 1 / end", note(3))
        );
        assert_eq!(read("1\n// t x y\n1 0 0", dialect), format!("{} / 1 0 0 / end", note(2)));
    }
    assert_eq!(read("# a\n1\n1 0 0\n0\n2\n# b\n1\n1 1 1", MULTI), "1 0 0 / end / 1 1 1 / end");
}

#[test]
fn numbers_and_a_comment_are_a_title_if_a_count_follows() {
    for title in ["19235 // title", "0 # first", "2020 10 18 # date", "19235 2 #", "1 // a\n# b\nc"]
    {
        for input in ["1\n1 0 0", "1 1 0 0", "1 // count\n1 0 0"] {
            let found = read(format!("{title}\n{input}"), LENIENT);
            assert!(found.starts_with("line 1: skipped") && found.contains("title"), "{found}");
            assert!(found.ends_with("1 0 0 / end"), "{found}");
        }
    }
}

#[test]
fn only_what_looks_like_utf_16_is_taken_for_it() {
    assert!(read(b"1\0\n\0", LENIENT).contains("UTF-16"));
    for bytes in [&b"\x1F\x8B\x08\0"[..], b"PK\x03\x04", b"\0\0\0\x18ftyp"] {
        let found = read(bytes, LENIENT);
        assert!(found.contains("binary data") && !found.contains("UTF-16"), "{found}");
    }
}

#[test]
fn multi_drops_no_case_in_silence() {
    for (case, line) in [
        ("> 2\n> 2 0 0", 4),
        ("Input:\n[2, 0, 0]", 4),
        ("N=1\nt=2 x=0 y=0", 4),
        ("Input: 2 2 0 0 2 0 2", 3),
    ] {
        assert_eq!(
            read(format!("1\n1 0 0\n{case}\n"), MULTI),
            format!("1 0 0 / end / line {line}: skipped what looks like blocks outside any case")
        );
    }
    for case in ["2\n[2, 0, 0]\n[2, 0, 2]", "1.0\n\n1.0 0.0 0.0"] {
        let note = "line 3: skipped what looks like blocks outside any case, up to line 5";
        assert_eq!(read(format!("1\n1 0 0\n{case}\n"), MULTI), format!("1 0 0 / end / {note}"));
    }
}

#[test]
fn multi_skips_no_numbers_in_silence_but_the_answer_and_a_headings_own() {
    let between = |text: &str| read(format!("1\n1 0 0\n{text}\n1\n1 1 1"), MULTI);
    for text in ["0\n2", "0 2", "-> 0, 2", "예제 출력 1\n0\n\n2\x1A\nCase 2", "score 0\ntiles 2"]
    {
        assert_eq!(between(text), "1 0 0 / end / 1 1 1 / end", "{text}");
    }
    let notes = ["1 2", "2번 (7, 0)", "1-2", "2) test 2", "2 10", "2020 10 18 x", "7", "TC 1 1"];
    let note = "skipped numbers that are neither a case nor the answer above";
    for text in notes {
        let expected = format!("1 0 0 / end / line 5: {note} / 1 1 1 / end");
        assert_eq!(between(&format!("0\n2\n{text}")), expected, "{text}");
    }
    for text in ["0\n3", "2\n0", "0 0 0 0\n1 1 0 1", "0 0 0 0 1 1\n0 0 0 1 1 0"] {
        let expected = format!("1 0 0 / end / line 3: {note}, up to line 4 / 1 1 1 / end");
        assert_eq!(between(text), expected, "{text}");
    }
}

#[test]
fn a_last_number_that_alone_has_a_leading_zero_is_taken_for_a_glued_answer() {
    for (text, line) in [("2\n1 0 0\n3 2 03\n6", 3), ("1\n1 0 00\n2", 2), ("1\n3 2 012", 2)] {
        assert_refused(text, LENIENT, line, "glued");
        assert_refused(text, MULTI, line, "glued");
    }
    assert_refused("1 3 2 03\n6\n", LENIENT, 1, "glued");
    for text in ["2\n1 0 00\n3 2 03", "2\n1 0 0\n03 02 03", "2\n1 0 00\n3 2 3"] {
        assert_eq!(read(text, LENIENT), "1 0 0 / 3 2 3 / end");
    }
}

#[test]
fn multi_refuses_a_damaged_case() {
    for (case, line) in [
        ("1\nl 0 0", 4),
        ("1\n1 O O", 4),
        ("0\n2\n1\nl O 0", 6),
        ("3\n2 O 0\n2 0 2\n1 1 1", 4),
        ("1\n1 0 0x", 4),
        ("1\n1 -1 0", 4),
        ("0\n2\n1 O O", 5),
        ("1\n2\n2 0 0\n2 0 2\n1 1 1", 7),
        ("N = 1\n2 0 0", 4),
        ("2\n1 0 0\n1 0 0 1 0 0", 5),
    ] {
        assert_refused(format!("1\n1 0 0\n{case}\n1\n1 0 0"), MULTI, line, "a damaged case");
    }
}

#[test]
fn multi_names_the_lines_of_a_case_that_is_too_damaged_to_recognise() {
    for case in ["1\n1 0", "2\n1. 2 0 0\n2. 2 0 2", "2 2 0 0 2 0 2", "1 O O"] {
        let found = read(format!("1\n1 0 0\n{case}\n1\n1 0 0"), MULTI);
        assert!(found.starts_with("1 0 0 / end / line 3: skipped"), "{found}");
    }
}

#[test]
fn the_answer_of_a_case_has_no_bearing_on_whether_a_file_is_valid() {
    let lines = ["0", "2", "0 2", "1 2", "1 O O", "1 0 0", "> 1 0 0", "1) 0 2", "Case 2"];
    for first in lines {
        for second in lines {
            for third in lines {
                let text = format!("1\n1 0 0\n{first}\n{second}\n{third}\n1\n1 0 0");
                let knowing = parse_into(&mut text.as_bytes(), MULTI, &mut Words::default());
                let unknowing = parse(&mut text.as_bytes(), MULTI, &mut drop);
                assert_eq!(format!("{knowing:?}"), format!("{unknowing:?}"), "{text}");
            }
        }
    }
}

#[test]
fn the_first_comment_below_a_count_is_the_one_noted() {
    for dialect in [LENIENT, MULTI] {
        let note = "line 2: skipped a comment, and any later ones";
        assert_eq!(read("1\n# a\n# b\n\n// c\n1 0 0", dialect), format!("{note} / 1 0 0 / end"));
    }
    assert!(read("1\n1 0 0\n0\n2\n# a\n1\n# b\n# c\n1 0 0", MULTI).contains("line 7: skipped a c"));
}

#[test]
fn the_line_of_the_last_block_obeys_the_rules_of_any_other() {
    let damage = ["1 1 0 0", "1 1 0x3", "1 1 0.5", "1 1 0 / why", "2 2 0 0 2 0 2", "1 0 0 9 9 9"];
    for (line, dialect) in damage.iter().flat_map(|line| [(line, LENIENT), (line, MULTI)]) {
        for count in [2, 3] {
            assert_refused(format!("{count}\n1 0 0\n{line}\n1 0 0\n"), dialect, 3, "");
        }
    }
    assert_refused("1\n2 2 0 0 2 0 2", LENIENT, 2, "left over on the line of block 1");
    assert_refused("1 1 0 0 0 2", LENIENT, 1, "left over");
    assert_refused("1\n1 1 0x3", LENIENT, 2, "`x` on the line of block 1");
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    for (text, line, cause) in [
        (" \n\n", 1, "empty"),
        ("only a title\n", 1, "no count"),
        ("-1\n1 0 0\n", 2, "no count"),
        ("3 0 0 1 0 0\n", 1, "no count"),
        ("10,000\n1 0 0\n", 1, "part of a block"),
        ("\n3\n1 0 0\n\x1A", 2, "the count is 3, but the input ends after 1"),
        ("1\r\n\r\n0 0 0", 3, "1, 2 or 3"),
        ("1\n257 0 0", 2, "1, 2 or 3"),
        ("1\n1 256 0", 2, "start at 0"),
        ("1\n1 18446744073709551616 0", 2, "`1 (huge) 0`"),
        ("1\r3 3 0", 2, "second tile"),
        ("2\n1 0 0 1\n0 0\n", 2, "block 2 of 2 has 1"),
        ("1\n1 0", 2, "part of a block"),
        ("1\n1 -1 0\n", 2, "`-`"),
        ("2\n1 0 0\x1A\n1 0 0", 2, "text among"),
        ("1\n1 0 영\n", 2, "text among"),
        ("2\n\n1\n1 0 0\n", 3, "a count of cases"),
        ("1\0\n\0", 1, "binary"),
        ("1\n\x01", 2, "binary"),
        (",t,x,y\n0,3,1,1\n", 2, "no count line, and four numbers"),
        ("row,t,x,y\n1,3,1,1\n\n2,3,0,2\n", 2, "no count line, and four numbers"),
        ("2 3 1 1\n3 1 0 2", 1, "no count line, and four numbers"),
        ("2 4 0 0\n1 0 0", 1, "1, 2 or 3"),
        ("2 1 0 0\n\n4 0 0", 3, "1, 2 or 3"),
        ("2 1 0 0\n", 1, "ends after 1"),
        ("1 1 1, 2 3 0, 3 2 2", 1, "no count"),
        ("1 1 1, 2 3 0, 3 2", 1, "no count"),
        ("1 1 1, 2 3 3", 1, "no count"),
        ("2 1 1, 1 3 0, 3 2 2, 3 3 3\n", 1, "no count"),
        ("2\n1 1 0 0\n2 2 0 0", 2, "four numbers on a line"),
        ("2\n\n0,3,1,1\n1,2,0,0", 3, "four numbers on a line"),
        ("1\n1 1 0 0", 2, "four numbers on a line"),
        ("2\n1 0 0\n/ half a comment\n1 0 0", 3, "text among"),
        ("2\n1 0 0 /\n1 0 0", 2, "`/`"),
        ("1\n1 0 # 0\n", 2, "part of a block"),
        ("1000000000000000\n", 1, "ends after 0"),
        ("1000000000000001\n", 1, "10^15"),
    ] {
        assert_refused(text, LENIENT, line, cause);
    }
    assert_refused(b"1\n1 0 \xE2\x80", LENIENT, 2, "text among");
    assert_refused(format!("1\n1 0 {:065}", 0), LENIENT, 2, "longer than 64");
}

#[test]
fn titles_may_fill_64_kib_and_no_more() {
    let titles = "seven b\n".repeat(8192);
    assert!(read(format!("{titles}1\n1 0 0"), LENIENT).ends_with("end"));
    assert_refused(format!("{titles}x\n1\n1 0 0"), LENIENT, 8193, "64 KiB");
}

#[test]
fn endless_input_is_not_read_to_its_end() {
    let endless = |start: &str, byte| {
        parse(&mut start.as_bytes().chain(io::repeat(byte)), LENIENT, &mut drop).is_ok()
    };
    assert!(!endless("", b'x') && !endless("", b'7') && !endless("", 0) && !endless("9\n", b'0'));
    assert!(endless("1\n1 0 0\n", b'x') && endless("1\n1 0 0\n", b'7'));
}

#[test]
fn a_whole_input_on_one_line_may_be_long() {
    let found = read(format!("30000 {}", "1 0 0 ".repeat(30_000)), LENIENT);
    assert_eq!(found, "1 0 0 / ".repeat(30_000) + "end");
}

#[test]
fn multi_finds_cases_among_other_lines() {
    let text = "case 1\n7\n1\n\n1 0 0\n0\n2\n2\n1 1 1\n1 2 2\n5\nend";
    let stray = "line 11: skipped numbers that are neither a case nor the answer above";
    let announced = "line 2: this seems to announce 7 cases, but the input holds 2";
    assert_eq!(
        read(text, MULTI),
        format!("1 0 0 / end / 1 1 1 / 1 2 2 / end / {stray} / {announced}")
    );
    assert_refused("1\ntext\n", MULTI, 1, "no case");
    assert_refused("2\n1 0 0\n1\n1 0 0\n", MULTI, 3, "block 2 of 2");
    assert_refused("1\n1 0 0\n\0", MULTI, 3, "binary");
}

#[test]
fn strict_accepts_only_the_judges_format() {
    let largest = format!("10000\n{}", "1 0 0\n".repeat(10_000));
    assert!(read(largest, STRICT).ends_with("1 0 0 / end"));
    assert_eq!(
        read("1\n1 0 0\n1\n1 1 1\n", Dialect { multi: true, ..STRICT }),
        "1 0 0 / end / 1 1 1 / end"
    );
    for (text, line, cause) in [
        ("1\n1 0 0", 2, "a line feed here, but found the end"),
        ("1\r\n1 0 0\r\n", 1, "carriage return"),
        ("1\n1  0 0\n", 2, "a digit here, but found a space"),
        ("1\n1 0 0 \n", 2, "a line feed"),
        ("1\n1 0 0\n\n", 3, "nothing after"),
        ("\u{FEFF}1\n1 0 0\n", 1, "the count"),
        ("01\n1 0 0\n", 1, "leading zero"),
        ("0\n", 1, "1 to 10000"),
        ("10001\n", 1, "1 to 10000"),
        ("1\n2 0 3\n", 2, "off the"),
        ("2\n1 0 0\n", 1, "ends after 1"),
    ] {
        assert_refused(text, STRICT, line, cause);
    }
    assert_refused(b"\xFF\xFE1\0\n\0", STRICT, 1, "the count");
}
