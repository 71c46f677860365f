use super::{GameId, Rations, Rival};

/// The conditions of one game, fixed when it is dealt and saved with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub time: Option<TimeLimit>,
    pub rations: Rations,
    /// The board cannot be studied before its clock starts.
    pub face_down: bool,
    pub carried: Option<Carried>,
    /// In a game that awards stars, the time that earns one.
    pub star_ms: Option<u32>,
    pub rival: Option<Rival>,
    /// The player has seen this board before, so the game cannot enter the ten best.
    pub seen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLimit {
    pub limit_ms: u32,
    /// What a match gives back. The time left never rises above the limit.
    pub per_match_ms: u32,
    /// If set, a dead board reshuffles itself and takes this much time.
    pub reshuffle_ms: Option<u32>,
}

/// What an Arcade stage inherits from the stages before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    /// The game that began the run.
    pub run: GameId,
    pub score: u32,
    pub assisted: bool,
}

impl TimeLimit {
    pub fn flat(seconds: u32) -> Self {
        Self {
            limit_ms: seconds.saturating_mul(1000),
            per_match_ms: 0,
            reshuffle_ms: None,
        }
    }
}
