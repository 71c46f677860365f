//! Steering a deal into a band of luck.

use super::arrange::arrange;
use crate::playout::Dice;
use crate::{Control, Deal, Difficulty, Error, Position, luck};

pub(super) fn steer(
    source: &Position,
    difficulty: Difficulty,
    dice: &mut Dice,
    control: &Control,
) -> Result<Deal, Error> {
    let mut tries = 30_000 / source.tiles_left().pow(2).div_ceil(20);
    loop {
        let deal = arrange(source, dice, control)?;
        let luck = luck(&deal.position, dice, control);
        if tries == 0 || difficulty.band().contains(&luck) {
            return Ok(Deal {
                luck: Some(luck),
                ..deal
            });
        }
        tries -= 1;
    }
}
