//! Deals and shuffles, each with its solution.

mod arrange;
mod band;
mod nudge;

use rand::Rng;

use crate::playout::dice_from;
use crate::{Board, Control, Difficulty, Error, Kind, MAX_KINDS, Move, Position, Rules};
use arrange::arrange;

/// What to deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealRequest {
    /// Every tile, of any kind, marks a place to fill. Stones and empty cells stay.
    pub shape: Board,
    pub kinds: usize,
    pub rules: Rules,
    /// Without one, the deal looks like a fair shuffle.
    pub difficulty: Option<Difficulty>,
}

impl DealRequest {
    /// Refuses what can be refused without a search.
    pub fn check(&self) -> Result<(), Error> {
        let (cells, kinds, shift) = (self.shape.tile_count(), self.kinds, self.rules.shift);
        if cells % 2 == 1 {
            Err(Error::OddCells { cells })
        } else if kinds == 0 {
            Err(Error::NoKinds)
        } else if kinds > MAX_KINDS {
            Err(Error::TooManyKinds {
                kinds,
                max: MAX_KINDS,
            })
        } else if kinds > cells / 2 {
            Err(Error::MoreKindsThanPairs {
                kinds,
                pairs: cells / 2,
            })
        } else if !self.shape.is_at_rest(shift) {
            Err(Error::ShapeNotAtRest {
                shift: shift.to_string(),
            })
        } else {
            Ok(())
        }
    }
}

/// A position and the proof that it can be won.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub position: Position,
    /// Each move names the cells as they are when it is played.
    pub solution: Vec<Move>,
    /// Measured if a difficulty was asked for. Outside its band if the band was out of reach.
    pub luck: Option<f64>,
}

/// Deals a winnable board. A request that passes its check fails only because of stones.
pub fn deal(request: &DealRequest, rng: &mut impl Rng, control: &Control) -> Result<Deal, Error> {
    request.check()?;
    let in_pairs = (0..request.kinds as u8)
        .flat_map(|kind| [Kind(kind); 2])
        .cycle();
    let unshuffled = Position::from_paired(request.shape.painted(in_pairs), request.rules);
    let dice = &mut dice_from(rng);
    match request.difficulty {
        None => arrange(&unshuffled, dice, control),
        Some(difficulty) => band::steer(&unshuffled, difficulty, dice, control),
    }
}

/// Rearranges the tiles on the same cells so that they can be cleared.
///
/// It fails only because of stones, and changes the board unless a single kind is left.
pub fn shuffle(position: &Position, rng: &mut impl Rng, control: &Control) -> Result<Deal, Error> {
    let dice = &mut dice_from(rng);
    loop {
        // Two pairs of a solution can always trade kinds, so a different board exists.
        let deal = arrange(position, dice, control)?;
        if deal.position != *position || position.board().kinds().count() < 2 {
            return Ok(deal);
        }
    }
}
