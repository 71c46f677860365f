//! The search without a shift.
//!
//! Here removing tiles never blocks a line, so the order of the moves does not matter: only
//! which tile leaves with which. For a legal move there are two cases. Either its tiles leave
//! together, and then they may as well leave now, or they never do, and the pair is banned.

use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::{Meter, Outcome, Spent, fingerprint};
use crate::playout::Dice;
use crate::{Cell, Link, MAX_KINDS, Move, Position};

const DEAD_ENDS_PER_RUN: u64 = 64;

/// A move that was one of several ways to go on, and the state to return to if it fails.
struct Guess {
    pair: Move,
    position: Position,
    moves_played: usize,
    bans: usize,
    /// The fingerprint of the board after the move.
    outcome: u128,
}

struct Search {
    position: Position,
    line: Vec<Move>,
    /// The starting cells of each kind.
    cells: [Vec<Cell>; MAX_KINDS],
    banned: FxHashSet<Move>,
    ban_order: Vec<Move>,
    /// A ban only rules out games that are lost, so a board found dead under bans is dead.
    dead: FxHashSet<u128>,
}

pub(super) fn search(root: &Position, dice: &mut Dice, meter: &mut Meter) -> Outcome {
    let mut search = Search::new(root);
    if !search.has_hope(meter)? {
        return Ok(None);
    }
    let mut guesses: Vec<Guess> = Vec::new();
    for patience in restarts(DEAD_ENDS_PER_RUN) {
        let mut dead_ends = 0;
        while dead_ends < patience {
            search.descend(&mut guesses, dice, meter)?;
            if search.position.is_won() {
                return Ok(Some(search.line));
            }
            loop {
                dead_ends += 1;
                let Some(guess) = guesses.pop() else {
                    return Ok(None);
                };
                search.dead.insert(guess.outcome);
                let pair = search.take_back(guess);
                search.ban(pair);
                if search.has_hope(meter)? {
                    break;
                }
            }
        }
        // Whatever was settled before the first guess is certain, and survives the restart.
        if let Some(first) = guesses.drain(..).next() {
            search.take_back(first);
        }
    }
    Err(Spent)
}

/// How many dead ends each run of a search may meet before it starts afresh: 1, 1, 2, 1, 1, 2,
/// 4, ... times `unit`. This is Luby's schedule, which suits searches whose length is unknown.
fn restarts(unit: u64) -> impl Iterator<Item = u64> {
    (1u64..).flat_map(move |run| (0..=run.trailing_zeros()).map(move |power| unit << power))
}

impl Search {
    fn new(root: &Position) -> Self {
        let mut cells = [const { Vec::new() }; MAX_KINDS];
        root.board()
            .tiles()
            .for_each(|(cell, kind)| cells[kind.index()].push(cell));
        Self {
            position: root.clone(),
            line: Vec::new(),
            cells,
            banned: FxHashSet::default(),
            ban_order: Vec::new(),
            dead: FxHashSet::default(),
        }
    }

    /// Plays on, guessing only where no move is safe, until no move is left.
    fn descend(
        &mut self,
        guesses: &mut Vec<Guess>,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Result<(), Spent> {
        loop {
            let mut moves = meter.moves(&self.position)?;
            moves.retain(|pair| !self.banned.contains(pair));
            meter.spend(20 + 6 * moves.len() as u64)?;
            let moves_played = self.line.len();
            for &pair in &moves {
                if self.is_safe(pair) && self.position.is_legal(pair) {
                    self.play(pair);
                }
            }
            if self.line.len() == moves_played {
                let Some(&pair) = moves.choose(dice) else {
                    return Ok(());
                };
                let (position, bans) = (self.position.clone(), self.ban_order.len());
                self.play(pair);
                let outcome = fingerprint(self.position.board());
                guesses.push(Guess {
                    pair,
                    position,
                    moves_played,
                    bans,
                    outcome,
                });
                if self.dead.contains(&outcome) {
                    return Ok(());
                }
            }
        }
    }

    fn play(&mut self, pair: Move) {
        self.position.apply(pair, |_, _| {});
        self.line.push(pair);
    }

    fn take_back(&mut self, guess: Guess) -> Move {
        self.position = guess.position;
        self.line.truncate(guess.moves_played);
        for pair in self.ban_order.drain(guess.bans..) {
            self.banned.remove(&pair);
        }
        guess.pair
    }

    /// The other tiles in play of the kind at `cell`.
    fn alike(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let board = self.position.board();
        let cells = board
            .at(cell)
            .kind()
            .map_or(&[][..], |kind| &self.cells[kind.index()]);
        cells
            .iter()
            .copied()
            .filter(move |&other| other != cell && board.at(other).kind().is_some())
    }

    /// The tiles that the one at `cell` may still leave with.
    fn partners(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.alike(cell)
            .filter(move |&other| !self.banned.contains(&Move::new(cell, other)))
    }

    /// The other two tiles, if exactly four of the kind are left.
    fn complement(&self, pair: Move) -> Option<Move> {
        let [a, b] = pair.cells();
        let mut others = self.alike(a).filter(|&other| other != b);
        let rest = Move::new(others.next()?, others.next()?);
        others.next().is_none().then_some(rest)
    }

    /// Whether a move cannot lose: a tile has no other partner, or the kind's last four all leave.
    fn is_safe(&self, pair: Move) -> bool {
        pair.cells()
            .iter()
            .any(|&cell| self.partners(cell).nth(1).is_none())
            || self
                .complement(pair)
                .is_some_and(|rest| self.position.is_legal(rest))
    }

    fn ban(&mut self, pair: Move) {
        for pair in std::iter::once(pair).chain(self.complement(pair)) {
            if self.banned.insert(pair) {
                self.ban_order.push(pair);
            }
        }
    }

    /// Plays an easier game, in which a tile leaves alone once a line joins it to the cell of
    /// any partner, gone or not. If even that game jams, the real one is lost.
    fn has_hope(&self, meter: &mut Meter) -> Result<bool, Spent> {
        let mut space = self.position.space().clone();
        let mut left: Vec<Cell> = self
            .position
            .board()
            .tiles()
            .map(|(cell, _)| cell)
            .collect();
        let test_work = match self.position.rules().link {
            Link::TwoCorners => 2,
            Link::Free => 2 + self.position.board().packed().len() as u64 / 32,
        };
        while !left.is_empty() {
            let (before, mut work) = (left.len(), 20);
            left.retain(|&cell| {
                let leaves = self.alike(cell).any(|other| {
                    work += test_work;
                    space.joins(cell, other) && !self.banned.contains(&Move::new(cell, other))
                });
                if leaves {
                    space.toggle(cell);
                }
                !leaves
            });
            meter.spend(work)?;
            if left.len() == before {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
