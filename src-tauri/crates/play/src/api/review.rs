//! Reviews, replays, share codes and races.

use serde::Serialize;
use ts_rs::TS;

use super::{BoardView, Line, Standing};
use crate::game::{Ending, Opponent};
use crate::modes::Mode;

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReviewView {
    pub game: String,
    pub mode: Mode,
    /// The starting position, then one for each thing that changed it.
    pub steps: Vec<ReviewStep>,
    pub cursor: usize,
    /// The matches that clear the board.
    pub pairs: usize,
    /// The position at the cursor, or along its solution.
    pub board: BoardView,
    /// The move that was played next from the cursor.
    pub played: Option<Line>,
    /// The next move of a proved solution from `board`.
    pub winning: Option<Line>,
    /// Present when the position at the cursor is proved winnable.
    pub solution: Option<SolutionProgress>,
    /// Positions from which a move was played that gave up a proved win, in order.
    pub mistakes: Vec<Mistake>,
    pub analysing: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewStep {
    /// What led to this position.
    pub via: StepKind,
    /// Matches on the way to this position, not counting those undone: the number of its move.
    pub matches: usize,
    pub at_ms: u32,
    pub took_ms: u32,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    Deal,
    Move,
    Shuffle,
    /// Undo, restart or rewind.
    Back,
    Redo,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct SolutionProgress {
    /// Moves of it that `board` shows played: 0 is the game's own position.
    pub shown: usize,
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Mistake {
    /// The last winnable position. Seek here to see `played` and `winning`.
    pub step: usize,
    /// False if the position after it is unknown rather than lost.
    pub proved: bool,
}

/// What a share code holds. Its run has been replayed and checked.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Invitation {
    /// Show it face down: a race must not be studied beforehand.
    pub board: BoardView,
    /// The sender's own text.
    pub name: Option<String>,
    pub run: Option<RunSummary>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub ending: Ending,
    pub time_ms: u32,
    pub assisted: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RivalView {
    pub opponent: Opponent,
    /// Where the rival is at this reading of the clock.
    pub board: BoardView,
    /// Pairs that the player is ahead by; negative when behind.
    pub lead: i32,
    /// The rival's time, once it has cleared the board or the race is over. `null` if it never does.
    pub finished_ms: Option<u32>,
    /// Once the game has a result: whether the player cleared the board first.
    pub beaten: Option<bool>,
}
