//! Counting the effort of a search, so that it ends at the same point on every device.

use crate::{Control, Move, Position};

/// What a node costs on a full 18x8 board, in units of about one pair tested.
const WORK_PER_NODE: u64 = 100;

/// How far a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget {
    /// Positions of the size of a full 18x8 board. Larger ones count for more, smaller for less.
    pub nodes: u32,
}

impl Budget {
    /// For an answer that a player is waiting for.
    pub const APP: Self = Self { nodes: 500_000 };
    /// For judging many positions in a row.
    pub const QUICK: Self = Self { nodes: 50_000 };

    pub(super) const fn for_repair(self) -> Self {
        Self {
            nodes: self.nodes / 100,
        }
    }
}

/// The budget ran out, or the search was cancelled.
pub(crate) struct Spent;

pub(crate) struct Meter<'a> {
    spent: u64,
    limit: u64,
    control: &'a Control,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget, control: &'a Control) -> Self {
        Self {
            spent: 0,
            limit: u64::from(budget.nodes) * WORK_PER_NODE,
            control,
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn spend(&mut self, work: u64) -> Result<(), Spent> {
        self.spent += work;
        if self.spent > self.limit || self.control.is_cancelled() {
            Err(Spent)
        } else {
            Ok(())
        }
    }

    /// Lists the moves of a position, and pays for it.
    pub fn moves(&mut self, position: &Position) -> Result<Vec<Move>, Spent> {
        let mut moves = Vec::with_capacity(32);
        let work = position.space().list_moves(position.board(), &mut moves);
        self.control.advance(1);
        self.spend(work + 2 * moves.len() as u64)?;
        Ok(moves)
    }

    /// The position after a legal move, paid for.
    pub fn after(&mut self, position: &Position, pair: Move) -> Result<Position, Spent> {
        let (mut next, mut slides) = (position.clone(), 0);
        next.apply(pair, |_, _| slides += 1);
        self.spend(20 + slides + position.board().packed().len() as u64 / 24)?;
        Ok(next)
    }
}
