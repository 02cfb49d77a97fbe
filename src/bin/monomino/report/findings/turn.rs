//! A turn in words: what the rules do, and how a program's lane differs at the end. Both are read
//! off boards, so they are always true.

use itertools::Itertools;
use monomino::Problem;
use monomino::internal::reference::{DEPTH, EMPTY, Grid, LIGHT, Piece, WIDTH};

use crate::explain::frames::{self, Frame, Turn};
use crate::explain::{Cells, Phase};
use crate::report::messages::{self, choose, rows, say};

/// What the rules do with the block.
pub fn by_the_rules(turn: &Turn) -> String {
    let side = turn.side;
    let Frame { number, block, grids, .. } = &turn.frames[0];
    let new_tiles = grids[side].tiles().filter(|(_, id)| id == number);
    let landing = rows(side, &new_tiles.map(|((row, _), _)| row).dedup().collect_vec());
    let lane = messages::lane(side);
    let lands = say!(
        "In {lane}, block {number} (`{block}`) should land in {landing}",
        "{lane}에서 {number}번째 블록(`{block}`)은 {landing}에 놓여야 합니다",
    );
    let clauses = (1..turn.frames.len()).map(|at| clause(turn, at)).join(&say!("; ", ". "));
    choose! { clauses.is_empty();
        true => "{lands}, and nothing else should change.", "{lands}. 그 밖에는 바뀌는 것이 없습니다.";
        false => "{lands}. Then {clauses}.", "{lands}. 그러면 {clauses}.";
    }
}

/// What happens in one frame after the drop.
fn clause(turn: &Turn, at: usize) -> String {
    let Turn { problem, side, frames } = turn;
    let frame = &frames[at];
    let lane = &frames[at].grids[*side];
    let gone = rows(*side, &frame.vanished[*side]);
    let is_one = frame.vanished[*side].len() == 1;
    let (is, s, es) = if is_one { ("is", "s", "es") } else { ("are", "", "") };
    let is_gravity = *problem == Problem::P19235;
    let falls_next = frames.get(at + 1).is_some_and(|next| next.phase == Phase::Fall);
    let what = choose! { frame.phase;
        Phase::Clear if at == 1 => "{gone} {is} full, and vanish{es}", "{gone}이 가득 차서 사라집니다";
        Phase::Clear => "that fills {gone}, which vanish{es} too", "그 결과 {gone}이 가득 차서 또 사라집니다";
        Phase::Fall if is_gravity => "each block falls as far as it can",
            "블록이 하나하나 내려갈 수 있는 데까지 내려갑니다";
        Phase::Fall => "what lay behind moves along whole, holes and all",
            "그 뒤에 있던 줄이 빈칸까지 그대로 내려옵니다";
        _ => "a tile is left in the light zone, so everything is pushed along, and {gone} fall{s} off",
            "연한 칸에 타일이 남아서 전체가 밀리고, {gone}이 밖으로 밀려납니다";
    };
    let has_settled = frame.phase == Phase::Fall || frame.phase == Phase::Clear && !falls_next;
    choose! { is_gravity && has_settled && has_hanging_tile(lane);
        true => "{what} (a domino stays whole, so one half holds it up)",
            "{what}(두 칸짜리 블록은 쪼개지지 않아서, 한쪽만 받쳐져도 멈춥니다)";
        false => "{what}", "{what}";
    }
}

fn has_hanging_tile(lane: &Grid) -> bool {
    lane.tiles().any(|((row, column), _)| row + 1 < DEPTH && lane.0[row + 1][column] == EMPTY)
}

/// How the `actual` lane differs from the end of the turn. `yours` names it.
pub fn difference(turn: &Turn, actual: &Cells, yours: &str) -> String {
    let side = turn.side;
    let expected = frames::cells(turn.end());
    let rows_where = |is_so: &dyn Fn(usize, usize) -> bool| {
        let found = (0..DEPTH).filter(|&row| (0..WIDTH).any(|column| is_so(row, column)));
        Some(found.collect_vec()).filter(|found| !found.is_empty()).map(|found| rows(side, &found))
    };
    let full = rows_where(&|row, _| !actual[row].contains(&false));
    let in_light = rows_where(&|row, column| row < LIGHT && actual[row][column]);
    let extra = rows_where(&|row, column| actual[row][column] && !expected[row][column]);
    let missing = rows_where(&|row, column| !actual[row][column] && expected[row][column]);
    let is_unchanged = *actual == frames::cells(&turn.frames[0].before[side]);

    choose! { (landing_error(turn, actual), full, in_light, extra, missing);
        _ if is_unchanged => "But {yours} ends as it was before the block.",
            "그런데 {yours}는 블록을 놓기 전과 똑같습니다.";
        (Some(1..), ..) => "But in {yours} it lands too deep.",
            "그런데 {yours}에서는 그보다 더 깊이 놓입니다.";
        (Some(_), ..) => "But in {yours} it stops too soon.", "그런데 {yours}에서는 그보다 일찍 멈춥니다.";
        (_, Some(full), ..) => "But {yours} ends with {full} full.",
            "그런데 {yours}에는 {full}이 가득 찬 채 남습니다.";
        (_, _, Some(light), ..) => "But {yours} ends with a tile in the light zone, in {light}.",
            "그런데 {yours}에는 연한 칸({light})에 타일이 남습니다.";
        (.., Some(extra), Some(missing)) => "But {yours} ends with extra tiles in {extra}, and lacks tiles in {missing}.",
            "그런데 {yours}에는 {extra}에 없어야 할 타일이 있고, {missing}에 있어야 할 타일이 없습니다.";
        (.., Some(extra), None) => "But {yours} ends with extra tiles in {extra}.",
            "그런데 {yours}에는 {extra}에 없어야 할 타일이 있습니다.";
        (.., None, Some(missing)) => "But {yours} ends with tiles missing in {missing}.",
            "그런데 {yours}에는 {missing}에 있어야 할 타일이 없습니다.";
        (.., None, None) => "", "";
    }
}

/// If the lane is the one before the block, with the block whole in some other row: how many rows
/// too deep that is.
fn landing_error(turn: &Turn, actual: &Cells) -> Option<isize> {
    let Frame { number, block, before, .. } = &turn.frames[0];
    let before = before[turn.side];
    let piece = Piece::new(*block, turn.side, *number);
    let height = 1 + piece.cells[1].0;
    let right_row = before.landing_row(piece);
    let gives_actual = |&row: &usize| {
        let mut lane = before;
        lane.place(piece, row);
        frames::cells(&lane) == *actual
    };
    // Where more steps are due, a block may get to a wrong row in those.
    let row = (0..=DEPTH - height).filter(gives_actual).exactly_one().ok()?;
    (row != right_row && turn.frames.len() == 1).then_some(row as isize - right_row as isize)
}
