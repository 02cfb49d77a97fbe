//! What an input may need in order to fail, and the part of a program that it points to.

use std::collections::BTreeSet;

use monomino::{Block, Problem, Side};

use crate::explain::phase::Phase;
use crate::judge::divisors;
use crate::suite::conditions::{Account, Action, Condition, Detail, Flag};

/// Something to measure in an input. An input meets it if the measure reaches some threshold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trigger {
    /// The rows pushed out of a lane.
    Pushed,
    /// The points scored in a lane.
    LaneScore,
    /// The points scored in both.
    Score,
    /// The length.
    Blocks,
    /// How close two blocks come that were placed a multiple of this many blocks apart.
    /// A program whose ids repeat with that period takes such neighbours for one block.
    IdDistance(u64),
    /// Whether a lane meets this condition.
    Move(Condition),
}

/// An input shorter than this is no test of size. Any move can be reached in fewer blocks, so a
/// short failure is better explained by its moves.
const MIN_SIZE: usize = 16;

impl Trigger {
    /// The counts that grow with the input.
    pub const SIZES: [Self; 4] = [Self::Pushed, Self::LaneScore, Self::Score, Self::Blocks];

    /// Those that an input meets in any of `sides`.
    pub fn all(blocks: &[Block], accounts: &[Account; 2], sides: &[Side]) -> BTreeSet<Self> {
        let mut all = BTreeSet::new();
        for account in sides.iter().map(|&side| &accounts[side]) {
            let conditions = account.conditions.keys().flat_map(|whole| whole.generalisations());
            // That no later clear heals the board helps a fault to show, but is never its cause.
            let causes = conditions.filter(|condition| !condition.has(Detail::Flag(Flag::Last)));
            all.extend(causes.map(Self::Move));
            for &(gap, _) in account.gaps.keys() {
                all.extend(divisors(gap).map(Self::IdDistance));
            }
        }
        all.extend(Self::SIZES.into_iter().filter(|_| blocks.len() >= MIN_SIZE));
        all
    }

    /// Its measure in an input, taking the highest of `sides`.
    pub fn measure(self, blocks: &[Block], accounts: &[Account; 2], sides: &[Side]) -> u64 {
        let in_lane = |account: &Account| match self {
            Self::Pushed => account.pushed,
            Self::LaneScore => account.score,
            Self::Score => accounts.iter().map(|account| account.score).sum(),
            Self::Blocks => blocks.len() as u64,
            Self::IdDistance(gap) => account.closest(gap).map_or(0, |(how, _)| how as u64),
            Self::Move(condition) => account.last_to_meet(condition).is_some().into(),
        };
        sides.iter().map(|&side| in_lane(&accounts[side])).max().unwrap_or(0)
    }

    /// The last block at which a lane met it, counted from 0, if it is met at any one block.
    pub fn last_met(self, account: &Account) -> Option<usize> {
        match self {
            Self::Move(condition) => account.last_to_meet(condition),
            Self::IdDistance(gap) => account.closest(gap).map(|(_, at)| at),
            _ => None,
        }
    }

    /// Whether a fault that needs this may as well lie in the fall as in the clear. What is left of
    /// a domino that a clear has cut must then fall.
    pub fn is_in_clear_or_fall(self, problem: Problem) -> bool {
        let Self::Move(condition) = self else { return false };
        let cuts = condition.has(Detail::Flag(Flag::CutsUpright));
        problem == Problem::P19235 && condition.action == Action::Clear && cuts
    }

    /// Where a fault that needs this lies.
    pub fn phase(self, problem: Problem) -> Phase {
        match self {
            Self::Pushed | Self::LaneScore | Self::Score | Self::Blocks => Phase::Size,
            Self::IdDistance(_) => Phase::Ids,
            Self::Move(condition) => match condition.action {
                Action::Remain => Phase::Count,
                Action::Land => Phase::Drop,
                Action::NearlyClear | Action::Clear | Action::Shift => Phase::Clear,
                // Most often, what is in the light zone is not moved down with the rest.
                Action::Rescue if problem == Problem::P20061 => Phase::Clear,
                Action::Rescue => Phase::Fall,
                Action::Touch if condition.has(Detail::Flag(Flag::SameShape)) => Phase::Ids,
                Action::Touch | Action::Hang | Action::Fall | Action::Cascade => Phase::Fall,
                Action::NearlyPush | Action::PushTile | Action::Push => Phase::Push,
            },
        }
    }
}
