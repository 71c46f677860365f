//! The search under a shift: depth first, with restarts and a table of dead positions.

use rand::Rng;
use rustc_hash::FxHashSet;

use super::{Meter, Outcome, Spent, restarts};
use crate::playout::Dice;
use crate::{Board, Move, Position};

const DEAD_ENDS_PER_RUN: u64 = 32;

/// A position on the line being tried.
struct Node {
    position: Position,
    key: u128,
    /// The most promising last.
    untried: Vec<Move>,
}

pub(super) fn search(root: &Position, dice: &mut Dice, meter: &mut Meter) -> Outcome {
    if root.is_won() {
        return Ok(Some(Vec::new()));
    }
    let mut dead = FxHashSet::default();
    for mut patience in restarts(DEAD_ENDS_PER_RUN) {
        let mut nodes = vec![expand(root.clone(), key(root.board()), dice, meter)?];
        let mut line = Vec::new();
        while patience > 0 {
            let Some(node) = nodes.last_mut() else {
                return Ok(None);
            };
            let Some(pair) = node.untried.pop() else {
                dead.insert(node.key);
                nodes.pop();
                line.pop();
                patience -= 1;
                continue;
            };
            let mut position = node.position.clone();
            position.apply(pair, |_, _| {});
            if position.is_won() {
                line.push(pair);
                return Ok(Some(line));
            }
            meter.spend(15 + position.board().packed().len() as u64 / 32)?;
            let key = key(position.board());
            if !dead.contains(&key) {
                line.push(pair);
                nodes.push(expand(position, key, dice, meter)?);
            }
        }
        if nodes.is_empty() {
            return Ok(None);
        }
    }
    Err(Spent)
}

fn expand(
    position: Position,
    key: u128,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Result<Node, Spent> {
    let mut untried = meter.moves(&position)?;
    untried.sort_by_cached_key(|_| dice.next_u32());
    Ok(Node {
        position,
        key,
        untried,
    })
}

/// A fingerprint wide enough that two boards of one search never share it in practice.
fn key(board: &Board) -> u128 {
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
