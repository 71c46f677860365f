//! The ways to play, and the board and terms that each asks for.

pub(crate) mod arcade;
mod custom;
pub mod daily;
pub mod journey;
pub(crate) mod race;
mod relaxed;
mod shape;

use jiff::civil::Date;
use mooncake_engine::{DealRequest, Difficulty, Move, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use custom::Custom;
pub use relaxed::Preset;
pub use shape::Shape;

use crate::game::{Game, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Mode {
    Relaxed {
        preset: Preset,
        difficulty: Option<Difficulty>,
    },
    Journey {
        level: String,
    },
    /// Stages count from 1.
    Arcade {
        stage: u32,
    },
    Daily {
        #[ts(type = "string")]
        date: Date,
    },
    Custom,
    Pasted,
    /// A board from a share code or the records, or one dealt for a race.
    Shared {
        /// It is played against a rival.
        race: bool,
    },
    /// A position tried again from a review.
    Practice,
}

/// Each slot keeps one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Classic,
    MidAutumn,
    Shisen,
    Journey,
    Arcade,
    Daily,
    Custom,
    Shared,
    Practice,
}

/// A game that is wanted, before it has its board.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub mode: Mode,
    pub terms: Terms,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Dealt(Box<DealRequest>),
    Given(Box<Given>),
}

/// A board that needs no dealing.
#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub start: Position,
    /// Kept if one is known, since a search might not find it again.
    pub solution: Option<Vec<Move>>,
    /// It comes from a game in which the player saw it.
    pub played: bool,
}

impl Mode {
    pub fn slot(&self) -> Slot {
        match self {
            Self::Relaxed {
                preset: Preset::Classic,
                ..
            } => Slot::Classic,
            Self::Relaxed {
                preset: Preset::MidAutumn,
                ..
            } => Slot::MidAutumn,
            Self::Relaxed {
                preset: Preset::Shisen,
                ..
            } => Slot::Shisen,
            Self::Journey { .. } => Slot::Journey,
            Self::Arcade { .. } => Slot::Arcade,
            Self::Daily { .. } => Slot::Daily,
            Self::Custom | Self::Pasted => Slot::Custom,
            Self::Shared { .. } => Slot::Shared,
            Self::Practice => Slot::Practice,
        }
    }

    /// A level is a picture, and its shift was introduced by the way it looks.
    pub(crate) fn may_turn(&self) -> bool {
        !matches!(self, Self::Journey { .. })
    }
}

impl Slot {
    pub const ALL: [Self; 9] = [
        Self::Classic,
        Self::MidAutumn,
        Self::Shisen,
        Self::Journey,
        Self::Arcade,
        Self::Daily,
        Self::Custom,
        Self::Shared,
        Self::Practice,
    ];
}

impl Source {
    pub fn given(start: Position, solution: Option<Vec<Move>>) -> Self {
        Self::Given(Box::new(Given {
            start,
            solution,
            played: false,
        }))
    }

    /// The board that `game` began with.
    pub fn again(game: &Game) -> Self {
        let proved = game.timeline().steps()[0].solution().map(<[_]>::to_vec);
        let run = game.run();
        Self::Given(Box::new(Given {
            solution: proved.or_else(|| run.solution()),
            start: run.start,
            played: game.has_been_seen(),
        }))
    }
}

impl Plan {
    pub fn given(mode: Mode, position: Position) -> Self {
        Self {
            mode,
            terms: Terms::default(),
            source: Source::given(position, None),
        }
    }
}
