//! Whether a position can still be won.

mod meter;
mod repair;
mod sliding;
mod still;

use rand::SeedableRng;

use crate::link::rooms_pair_up;
use crate::playout::{Dice, Playout};
use crate::{Board, Control, Move, Position, Shift};
pub use meter::Budget;
pub(crate) use meter::Meter;
use meter::Spent;

/// Boards of up to this many cells are searched to the end, whatever the budget.
const ALWAYS_DECIDED_CELLS: usize = 25;
const CROWDED_TILES_A_KIND: usize = 8;
/// Tried on a crowded board before any search.
const RANDOM_GAMES: usize = 4;

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With a solution. Each move names the cells as they are when it is played.
    Winnable(Vec<Move>),
    /// Proved: no order of moves clears the board.
    Lost,
    /// The budget ran out, or the search was cancelled.
    Unknown,
}

impl Verdict {
    pub fn solution(&self) -> Option<&[Move]> {
        match self {
            Self::Winnable(solution) => Some(solution),
            Self::Lost | Self::Unknown => None,
        }
    }

    pub const fn name(&self) -> &'static str {
        match self {
            Self::Winnable(_) => "winnable",
            Self::Lost => "lost",
            Self::Unknown => "unknown",
        }
    }
}

/// A solution, or `None` for a proved loss, unless the search had to stop.
type Outcome = Result<Option<Vec<Move>>, Spent>;

/// Judges a position. The same position and budget always give the same verdict and solution.
pub fn solve(position: &Position, budget: Budget, control: &Control) -> Verdict {
    let small = position.board().packed().len() <= ALWAYS_DECIDED_CELLS;
    let budget = if small {
        Budget { nodes: u32::MAX }
    } else {
        budget
    };
    match search(position, &mut Meter::new(budget, control)) {
        Ok(Some(solution)) => Verdict::Winnable(solution),
        Ok(None) => Verdict::Lost,
        Err(Spent) => Verdict::Unknown,
    }
}

/// Like [`solve`], but first tries to repair the solution of a position a few moves earlier in
/// the same game. If the two have nothing to do with each other, the verdict is still right.
pub fn solve_near(
    position: &Position,
    earlier: &Position,
    earlier_solution: &[Move],
    budget: Budget,
    control: &Control,
) -> Verdict {
    let mut meter = Meter::new(budget.for_repair(), control);
    match repair::repair(position, earlier, earlier_solution, &mut meter) {
        Some(solution) if !control.is_cancelled() => Verdict::Winnable(solution),
        _ => solve(position, budget, control),
    }
}

pub(crate) fn search(position: &Position, meter: &mut Meter) -> Outcome {
    meter.spend(0)?;
    if !rooms_pair_up(position.board(), position.rules().link) {
        return Ok(None);
    }
    let mut dice = Dice::seed_from_u64(0);
    // With many tiles to a kind, listing the moves is dear and nearly any play wins.
    let crowded = position.tiles_left() > CROWDED_TILES_A_KIND * position.board().kinds().count();
    for _ in (0..RANDOM_GAMES).filter(|_| crowded) {
        let (mut game, mut line) = (Playout::new(position.clone()), Vec::new());
        if game.finish(&mut dice, |pair| line.push(pair)) {
            return Ok(Some(line));
        }
        meter.spend(game.work)?;
    }
    match position.rules().shift {
        Shift::None => still::search(position, &mut dice, meter),
        _ => sliding::search(position, &mut dice, meter),
    }
}

/// Stands for a board in a table of dead positions. At 128 bits, no two collide in practice.
fn fingerprint(board: &Board) -> u128 {
    const MULTIPLIER: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
    board.packed().chunks(16).fold(0, |key: u128, squares| {
        let mut bytes = [0; 16];
        bytes
            .iter_mut()
            .zip(squares)
            .for_each(|(byte, square)| *byte = square.byte());
        let mixed = (key ^ u128::from_le_bytes(bytes)).wrapping_mul(MULTIPLIER);
        let mixed = (mixed ^ mixed >> 64).wrapping_mul(MULTIPLIER);
        mixed ^ mixed >> 64
    })
}
