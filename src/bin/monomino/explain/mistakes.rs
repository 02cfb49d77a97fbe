//! Mistakes that people make, each as a model built from the reference's phases.

use monomino::internal::reference::{DEPTH, EMPTY, Grid, Id, LIGHT, Piece};
use monomino::{Answer, Block, Problem, Side};

use super::phase::Phase;

/// One way to play a lane wrongly. The fields are the ways in which a mistake is written.
/// `docs/explanations.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    OtherProblem,
    CellsFallSingly,
    NoCascade,
    SingleSweep,
    LowerRowFirst,
    SecondRowWaits(Sweep),
    StaleRowIndex,
    PushOneRow { counts_light: bool },
    PushBeforeClear,
    PushScores { per_row: bool },
    PushNeedsFullRow { counts_light: bool },
    Tunnels,
    HalvesLandApart { stay_joined: bool },
    OneHalfCollides { half: usize },
    BottomRowOnly { looks_again: bool },
}

/// Which full rows a program finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sweep {
    Highest,
    Lowest,
    /// It goes up from the floor once, and so misses a full row that moves into the one just cleared.
    Upwards,
}

use Mistake::*;

impl Mistake {
    /// Every mistake that can be made in `problem`, in every way.
    pub fn all(problem: Problem) -> Vec<Self> {
        let mut all = vec![OtherProblem, PushBeforeClear, Tunnels];
        let sweeps = [Sweep::Highest, Sweep::Lowest, Sweep::Upwards].map(SecondRowWaits);
        match problem {
            Problem::P19235 => all.extend([CellsFallSingly, NoCascade, SingleSweep, LowerRowFirst]),
            Problem::P20061 => all.extend(sweeps.into_iter().chain([StaleRowIndex])),
        }
        for way in [true, false] {
            all.extend([
                PushOneRow { counts_light: way },
                PushScores { per_row: way },
                PushNeedsFullRow { counts_light: way },
                HalvesLandApart { stay_joined: way },
                OneHalfCollides { half: way.into() },
                BottomRowOnly { looks_again: way },
            ]);
        }
        all
    }

    /// The same, less the ways that differ only in what is counted or scored.
    pub fn with_distinct_lanes(problem: Problem) -> Vec<Self> {
        let mut all = Self::all(problem);
        all.retain(|mistake| !mistake.only_scores() && !mistake.skips_light_tiles());
        all
    }

    /// Its name in a report, which scripts may rely on.
    pub fn id(self) -> &'static str {
        match self {
            OtherProblem => "other-problem",
            CellsFallSingly => "cells-fall-singly",
            NoCascade => "no-cascade",
            SingleSweep => "single-sweep",
            LowerRowFirst => "lower-row-first",
            SecondRowWaits(_) => "second-row-waits",
            StaleRowIndex => "stale-row-index",
            PushOneRow { .. } => "push-one-row",
            PushBeforeClear => "push-before-clear",
            PushScores { .. } => "push-scores",
            PushNeedsFullRow { .. } => "push-needs-full-row",
            Tunnels => "tunnels",
            HalvesLandApart { .. } => "halves-land-apart",
            OneHalfCollides { .. } => "one-half-collides",
            BottomRowOnly { .. } => "bottom-row-only",
        }
    }

    /// Whether it leaves the lanes right, and only changes the score.
    pub fn only_scores(self) -> bool {
        matches!(self, PushScores { .. })
    }

    /// The fewest points that a move rightly scores, if this can spoil it.
    pub fn least_points(self) -> u32 {
        match self {
            NoCascade | SingleSweep | LowerRowFirst | SecondRowWaits(_) | StaleRowIndex => 2,
            OtherProblem | CellsFallSingly | PushBeforeClear | BottomRowOnly { .. } => 1,
            _ => 0,
        }
    }

    /// The part of a solution that has it.
    pub fn phase(self, problem: Problem) -> Phase {
        match self {
            Tunnels | HalvesLandApart { .. } | OneHalfCollides { .. } => Phase::Drop,
            OtherProblem if problem == Problem::P19235 => Phase::Fall,
            CellsFallSingly | NoCascade | SingleSweep => Phase::Fall,
            PushOneRow { .. } | PushNeedsFullRow { .. } => Phase::Push,
            PushBeforeClear | PushScores { .. } => Phase::Push,
            _ => Phase::Clear,
        }
    }

    /// Whether a lane that this spoils can still be right after `step` of that move.
    pub fn can_be_right_after(self, step: Option<Phase>) -> bool {
        match self {
            _ if self.phase(Problem::P19235) == Phase::Drop => step.is_none(),
            PushBeforeClear => matches!(step, None | Some(Phase::Drop)),
            _ => true,
        }
    }

    /// Plays a piece. Returns `None` where programs with this mistake do not agree on what
    /// happens next, as when a piece must enter a lane that has overflowed.
    fn play(self, problem: Problem, grid: &mut Grid, piece: Piece) -> Option<u32> {
        let is_blocked = |column: usize| grid.0[..LIGHT].iter().any(|row| row[column] != EMPTY);
        if piece.cells.iter().any(|&(_, column)| is_blocked(column)) {
            return None;
        }
        self.drop_piece(grid, piece);
        if problem == Problem::P19235 && !grid.full_rows().is_empty() && has_split_domino(grid) {
            return None;
        }
        if self == PushBeforeClear {
            grid.push(grid.light_rows_in_use());
        }
        let points = self.clear(problem, grid);
        let rows = grid.light_rows_in_use();
        let (pushed, bonus) = match self {
            PushOneRow { .. } => (rows.min(1), 0),
            PushNeedsFullRow { .. } => (0, 0),
            PushScores { per_row } => (rows, if per_row { rows } else { rows.min(1) }),
            _ => (rows, 0),
        };
        grid.push(pushed);
        Some(points + bonus as u32)
    }

    fn drop_piece(self, grid: &mut Grid, piece: Piece) {
        let is_flat = piece.cells[0].1 != piece.cells[1].1;
        // A half that becomes a block of its own gets the complement of the id.
        let half = |half: usize, id: Id| Piece { cells: [piece.cells[half]; 2], id };
        match self {
            Tunnels => {
                grid.place(piece, (0..DEPTH).rfind(|&row| grid.fits(piece, row)).unwrap_or(0))
            }
            OneHalfCollides { half: tested } if is_flat => {
                grid.place(piece, grid.landing_row(half(tested, piece.id)))
            }
            HalvesLandApart { stay_joined } if is_flat => {
                grid.drop_piece(half(0, piece.id));
                grid.drop_piece(half(1, if stay_joined { piece.id } else { !piece.id }));
            }
            CellsFallSingly if is_flat => {
                let row = grid.landing_row(piece);
                grid.place(half(0, piece.id), row);
                grid.place(half(1, !piece.id), row);
            }
            _ => grid.drop_piece(piece),
        }
    }

    fn clear(self, problem: Problem, grid: &mut Grid) -> u32 {
        let full = grid.full_rows();
        match self {
            OtherProblem => grid.clear(Problem::ALL[1 - problem as usize]),
            NoCascade => clear_rows(problem, grid, &full),
            SingleSweep => sweep(problem, grid, 0..DEPTH),
            SecondRowWaits(Sweep::Upwards) => sweep(problem, grid, (0..DEPTH).rev()),
            SecondRowWaits(Sweep::Highest) => sweep(problem, grid, full.first().copied()),
            SecondRowWaits(Sweep::Lowest) => sweep(problem, grid, full.last().copied()),
            BottomRowOnly { looks_again: false } => sweep(problem, grid, [DEPTH - 1]),
            BottomRowOnly { looks_again: true } => sweep(problem, grid, [DEPTH - 1; DEPTH]),
            LowerRowFirst => {
                let mut points = 0;
                while let Some(lowest) = grid.full_rows().pop() {
                    points += clear_rows(problem, grid, &[lowest]);
                }
                points
            }
            StaleRowIndex => {
                grid.erase(&full);
                for &row in full.iter().rev() {
                    grid.remove_row(row);
                }
                full.len() as u32
            }
            _ => grid.clear(problem),
        }
    }

    fn skips_light_tiles(self) -> bool {
        matches!(
            self,
            PushOneRow { counts_light: false } | PushNeedsFullRow { counts_light: false }
        )
    }

    fn tiles(self, grid: &Grid) -> usize {
        grid.tiles().filter(|&((row, _), _)| row >= LIGHT || !self.skips_light_tiles()).count()
    }
}

/// Clears those of `rows` that are full when their turn comes, one at a time.
fn sweep(problem: Problem, grid: &mut Grid, rows: impl IntoIterator<Item = usize>) -> u32 {
    rows.into_iter().map(|row| clear_rows(problem, grid, &[row])).sum()
}

/// One round of clearing, if all of `rows` are full.
fn clear_rows(problem: Problem, grid: &mut Grid, rows: &[usize]) -> u32 {
    if rows.is_empty() || rows.iter().any(|&row| grid.0[row].contains(&EMPTY)) {
        return 0;
    }
    grid.erase(rows);
    grid.fall(problem, rows);
    rows.len() as u32
}

fn has_split_domino(grid: &Grid) -> bool {
    grid.tiles().any(|((row, column), id)| {
        grid.tiles().any(|((x, y), other)| other == id && x != row && y != column)
    })
}

/// A program with one mistake, in either lane or in both, where it may be written two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mutant(pub [Option<Mistake>; 2]);

impl Mutant {
    /// The one that is right in the other lane.
    pub fn in_lane(mistake: Mistake, side: Side) -> Self {
        Self(Side::ALL.map(|lane| (lane == side).then_some(mistake)))
    }

    /// Every mutant for `problem`.
    pub fn all(problem: Problem) -> Vec<Self> {
        let mistakes = Mistake::all(problem);
        let mut all = Vec::new();
        for &green in &mistakes {
            all.extend([Self([Some(green), None]), Self([None, Some(green)])]);
            let same = mistakes.iter().filter(|blue| blue.id() == green.id());
            all.extend(same.map(|&blue| Self([Some(green), Some(blue)])));
        }
        all
    }

    /// What it would print, or `None` if the mistake alone does not settle that.
    pub fn answer(self, problem: Problem, blocks: &[Block]) -> Option<Answer> {
        let mut answer = Answer::default();
        for side in Side::ALL {
            let (grid, score) = self.lane(problem, side, blocks)?;
            answer.score += score;
            answer.tiles +=
                self.0[side].map_or(grid.tiles().count(), |mistake| mistake.tiles(&grid)) as u32;
        }
        Some(answer)
    }

    /// One of its lanes after `blocks`, and the points scored there.
    pub fn lane(self, problem: Problem, side: Side, blocks: &[Block]) -> Option<(Grid, u64)> {
        let mut grid = Grid::default();
        let mut score = 0;
        for (&block, id) in blocks.iter().zip(1..) {
            let piece = Piece::new(block, side, id);
            score += u64::from(match self.0[side] {
                Some(mistake) => mistake.play(problem, &mut grid, piece)?,
                None => grid.play(problem, piece),
            });
        }
        Some((grid, score))
    }
}
