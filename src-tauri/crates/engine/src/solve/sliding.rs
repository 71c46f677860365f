//! The search under a shift: depth first, in short runs that share a table of dead positions.
//!
//! A tightly packed board jams early unless several moves in a row open it up. So each run
//! follows the deepest line so far for a random stretch, and explores from there.

use rand::RngExt;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::{Meter, Outcome, Spent, fingerprint};
use crate::playout::Dice;
use crate::{Move, Position};

const DEAD_ENDS_PER_RUN: u32 = 64;
/// The runs that may fail to go deeper before the deepest line is given up.
const RUNS_PER_LINE: u32 = 50;

/// A position on the line being tried.
struct Node {
    position: Position,
    key: u128,
    /// The last is tried first.
    untried: Vec<Move>,
}

enum RunEnd {
    Won(Vec<Move>),
    Lost,
    /// With the longest line that it tried.
    Tired(Vec<Move>),
}

struct Search<'a, 'b> {
    dead: FxHashSet<u128>,
    dice: &'a mut Dice,
    meter: &'a mut Meter<'b>,
}

pub(super) fn search(root: &Position, dice: &mut Dice, meter: &mut Meter) -> Outcome {
    if root.is_won() {
        return Ok(Some(Vec::new()));
    }
    let dead = FxHashSet::default();
    let mut search = Search { dead, dice, meter };
    let (mut deepest, mut idle_runs) = (Vec::new(), 0);
    loop {
        let stretch = search.dice.random_range(0..deepest.len().max(1));
        let line = match search.run(root, &deepest[..stretch])? {
            RunEnd::Won(line) => return Ok(Some(line)),
            RunEnd::Lost => return Ok(None),
            RunEnd::Tired(line) => line,
        };
        idle_runs = if line.len() > deepest.len() {
            0
        } else {
            idle_runs + 1
        };
        if idle_runs == RUNS_PER_LINE {
            deepest.clear();
        } else if line.len() + 1 >= deepest.len() {
            // Taking a line one move shorter lets the search wander out of a blind alley.
            deepest = line;
        }
    }
}

impl Search<'_, '_> {
    /// Tries the moves of `guide` first, and any others in a random order.
    fn run(&mut self, root: &Position, guide: &[Move]) -> Result<RunEnd, Spent> {
        let key = fingerprint(root.board());
        let mut nodes = vec![self.expand(root.clone(), key, guide.first())?];
        let (mut line, mut longest, mut dead_ends) = (Vec::new(), Vec::new(), 0);
        while let Some(node) = nodes.last_mut() {
            if dead_ends == DEAD_ENDS_PER_RUN {
                return Ok(RunEnd::Tired(longest));
            }
            let Some(pair) = node.untried.pop() else {
                if line.len() > longest.len() {
                    longest.clone_from(&line);
                }
                self.dead.insert(node.key);
                nodes.pop();
                line.pop();
                dead_ends += 1;
                continue;
            };
            let position = self.meter.after(&node.position, pair)?;
            let key = fingerprint(position.board());
            if self.dead.contains(&key) {
                continue;
            }
            line.push(pair);
            if position.is_won() {
                return Ok(RunEnd::Won(line));
            }
            nodes.push(self.expand(position, key, guide.get(line.len()))?);
        }
        Ok(RunEnd::Lost)
    }

    fn expand(
        &mut self,
        position: Position,
        key: u128,
        first: Option<&Move>,
    ) -> Result<Node, Spent> {
        let mut untried = self.meter.moves(&position)?;
        untried.shuffle(self.dice);
        if let Some(at) = untried.iter().position(|pair| Some(pair) == first) {
            untried[at..].rotate_left(1);
        }
        Ok(Node {
            position,
            key,
            untried,
        })
    }
}
