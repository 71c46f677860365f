use mooncake_engine::{Board, Move, Position};
use serde::{Deserialize, Serialize};

/// Something that happened in a game. A shuffle holds its result, so a log replays without a
/// generator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Move(Move),
    /// `forced` when the game reshuffled a dead board unasked.
    Shuffle {
        board: Box<Board>,
        forced: bool,
    },
    Undo,
    Redo,
    Restart,
    Rewind {
        steps: u32,
    },
    Hint,
    /// The live sign was first used.
    Sign,
    /// A pause that broke a combo.
    Pause,
    TimeUp,
    GiveUp,
    /// The player left the result to go on as practice.
    PlayOn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's clock, which leaves out pauses.
    pub at_ms: u32,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: Position,
    pub log: Vec<Entry>,
}
