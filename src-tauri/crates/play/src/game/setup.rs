use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use mooncake_engine::Difficulty;

use super::Terms;
use crate::modes::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub u64);

/// What a game is, as opposed to what has happened in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub id: GameId,
    pub mode: Mode,
    pub terms: Terms,
    /// The band asked for, and the luck measured.
    pub luck: Option<(Difficulty, f64)>,
}

impl Setup {
    /// The first game of its Arcade run; otherwise its own id.
    pub fn run(&self) -> GameId {
        self.terms.carried.map_or(self.id, |carried| carried.run)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
