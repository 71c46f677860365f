//! Counting the effort of a search, so that it ends at the same point on every device.

use crate::{Control, Position};

/// Boards of up to this many cells are searched to the end, whatever the budget.
const ALWAYS_DECIDED_CELLS: usize = 25;
/// What a node costs on a full 18x8 board, in units of about one pair tested.
const WORK_PER_NODE: u64 = 150;

/// How far a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget {
    /// Positions of the size of a full 18x8 board. Larger ones count for more, smaller for less.
    pub nodes: u32,
}

impl Budget {
    /// For an answer that a player is waiting for.
    pub const APP: Self = Self { nodes: 300_000 };
    /// For judging many positions in a row.
    pub const QUICK: Self = Self { nodes: 30_000 };

    pub(super) const fn for_repair(self) -> Self {
        Self {
            nodes: self.nodes / 100,
        }
    }
}

/// The budget ran out, or the search was cancelled.
pub(super) struct Spent;

pub(super) struct Meter<'a> {
    work_left: u64,
    control: &'a Control,
}

impl<'a> Meter<'a> {
    pub fn new(position: &Position, budget: Budget, control: &'a Control) -> Self {
        let small = position.board().packed().len() <= ALWAYS_DECIDED_CELLS;
        let work_left = if small {
            u64::MAX
        } else {
            u64::from(budget.nodes) * WORK_PER_NODE
        };
        Self { work_left, control }
    }

    pub fn spend(&mut self, work: u64) -> Result<(), Spent> {
        self.work_left = self.work_left.checked_sub(work).ok_or(Spent)?;
        if self.control.is_cancelled() {
            Err(Spent)
        } else {
            Ok(())
        }
    }

    /// Lists the moves of a position, and pays for it.
    pub fn moves(&mut self, position: &Position) -> Result<Vec<crate::Move>, Spent> {
        let moves = position.moves();
        let (cells, tiles) = (position.board().packed().len(), position.tiles_left());
        self.control.advance(1);
        self.spend((20 + cells / 8 + tiles / 2 + tiles * tiles / 400 + 2 * moves.len()) as u64)?;
        Ok(moves)
    }
}
