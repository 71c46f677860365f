//! The search under a shift: depth first, with restarts and a table of dead positions.

use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::{Meter, Outcome, Spent, fingerprint, restarts};
use crate::playout::Dice;
use crate::{Move, Position};

const DEAD_ENDS_PER_RUN: u64 = 32;

/// A position on the line being tried.
struct Node {
    position: Position,
    key: u128,
    untried: Vec<Move>,
}

pub(super) fn search(root: &Position, dice: &mut Dice, meter: &mut Meter) -> Outcome {
    if root.is_won() {
        return Ok(Some(Vec::new()));
    }
    let mut dead = FxHashSet::default();
    for mut patience in restarts(DEAD_ENDS_PER_RUN) {
        let mut nodes = vec![expand(
            root.clone(),
            fingerprint(root.board()),
            dice,
            meter,
        )?];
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
            let position = meter.after(&node.position, pair)?;
            if position.is_won() {
                line.push(pair);
                return Ok(Some(line));
            }

            let key = fingerprint(position.board());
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
    untried.shuffle(dice);
    Ok(Node {
        position,
        key,
        untried,
    })
}
