//! How forgiving a position is.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::playout::{Dice, Playout, dice_from};
use crate::{Control, Move, Position};

/// The number of games behind a reported figure.
pub(crate) const GAMES: u32 = 400;
/// The effort of setting up one game.
const SETUP_WORK: u64 = 40;

/// The share of 400 fresh games that a player clears by picking uniformly among the legal moves.
///
/// Once cancelled it returns early, with a figure that means nothing.
pub fn luck(position: &Position, rng: &mut impl Rng, control: &Control) -> f64 {
    let mut trial = Trial::new(position.clone());
    trial.play(GAMES, &mut dice_from(rng), control);
    trial.luck()
}

/// A legal move, each as likely as any other.
pub fn random_move(position: &Position, rng: &mut impl Rng) -> Option<Move> {
    position.moves().choose(rng).copied()
}

/// A tally of random games from one position.
pub(crate) struct Trial {
    start: Playout,
    pub games: u32,
    pub wins: u32,
    pub work: u64,
}

impl Trial {
    pub fn new(position: Position) -> Self {
        Self {
            start: Playout::new(position),
            games: 0,
            wins: 0,
            work: 0,
        }
    }

    pub fn play(&mut self, games: u32, dice: &mut Dice, control: &Control) {
        for _ in (0..games).take_while(|_| !control.is_cancelled()) {
            let (mut game, mut moves) = (self.start.clone(), 0);
            self.wins += u32::from(game.finish(dice, |_| moves += 1));
            self.games += 1;
            self.work += game.work + SETUP_WORK;
            control.advance(moves);
        }
    }

    pub fn luck(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }
}
