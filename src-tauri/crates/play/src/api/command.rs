use jiff::civil::Date;
use mooncake_engine::{Difficulty, Rules};
use mooncake_run::{Strength, TileId};
use serde::Deserialize;
use ts_rs::TS;

use crate::modes::{Custom, Preset, Slot};
use crate::settings::Settings;

/// Numbers a call, so that one which arrives twice is carried out once.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct Ticket {
    /// Chosen afresh each time the page loads.
    pub page: String,
    /// Counts up from 1.
    pub seq: u32,
}

/// The page calls `invoke(command, { ticket, ...fields })`.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(
    tag = "command",
    rename_all = "snake_case",
    rename_all_fields = "camelCase"
)]
pub enum Command {
    /// Changes nothing: the query that rebuilds the page.
    View,
    /// Replaces the game in the choice's slot, once its board is ready.
    NewGame {
        choice: Choice,
    },
    /// What follows this game: another deal, the next level or the next stage.
    NextGame,
    /// Goes back to the game kept in a slot.
    Open {
        slot: Slot,
    },

    Select {
        tile: TileId,
    },
    Deselect,
    Hint,
    Shuffle,
    Undo,
    Redo,
    Restart,
    /// Goes back to the last position proved winnable.
    Rewind,
    /// Shows or hides the live "still winnable" sign.
    Sign {
        on: bool,
    },
    Pause,
    /// Ends a pause, or starts a board that is face down.
    Resume,
    /// Records the game as it stands. Play may go on as practice.
    GiveUp,

    Journey,
    /// Any day of the month to show, or `null` for this month.
    Calendar {
        #[ts(type = "string | null")]
        month: Option<Date>,
    },
    Records,
    /// `null` previews the settings last played.
    Preview {
        custom: Option<Custom>,
    },
    /// Reads board text, and works out in the background whether it can be won.
    CheckBoard {
        text: String,
        rules: Rules,
    },

    /// Fills `view.review`. `game` is an id from the records, or `null` for the game on screen.
    Review {
        game: Option<String>,
    },
    /// Shows a step of the review, after so many moves of its solution.
    ReviewSeek {
        step: usize,
        solution_moves: usize,
    },
    CloseReview,
    Share {
        game: Option<String>,
        with_run: bool,
    },
    ReadCode {
        text: String,
    },

    SetSettings {
        settings: Settings,
    },
    /// The player has read the oldest notice.
    DismissNotice,
    /// Writes a fault of the page to the log.
    ReportFault {
        message: String,
    },
}

/// A game to start.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(
    tag = "type",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Choice {
    Relaxed {
        preset: Preset,
        difficulty: Option<Difficulty>,
    },
    Journey {
        level: String,
    },
    Arcade,
    Daily {
        #[ts(type = "string")]
        date: Date,
    },
    Custom {
        custom: Custom,
    },
    Race {
        board: RaceBoard,
        rival: Option<RivalChoice>,
    },
    /// Practice from a step of the open review.
    Retry {
        step: usize,
    },
    /// A board given as text, in either form.
    Pasted {
        text: String,
        rules: Rules,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RaceBoard {
    Code {
        text: String,
    },
    Game {
        id: String,
    },
    /// A fresh deal.
    Relaxed {
        preset: Preset,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RivalChoice {
    /// The run that came with the board.
    Run,
    Computer {
        strength: Strength,
    },
}
