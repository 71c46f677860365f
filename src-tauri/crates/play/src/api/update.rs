use mooncake_engine::NearMiss;
use mooncake_run::TileId;
use serde::Serialize;
use ts_rs::TS;

use super::{
    BoardView, CalendarView, GameView, Invitation, JourneyView, Line, Preview, ReviewView,
    RunSummary, Standing, TableView,
};
use crate::game::Ending;
use crate::modes::{Mode, Slot};
use crate::settings::Settings;

/// The answer to every command. Also pushed, as the event `update`, when a search or the clock
/// changes something.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Update {
    /// Answers and pushes can overtake each other: show the view with the highest revision.
    pub revision: u32,
    pub view: View,
    pub effects: Vec<Effect>,
    /// Only in the reply to a query.
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Answer {
    Journey {
        journey: JourneyView,
    },
    Calendar {
        calendar: CalendarView,
    },
    Records {
        tables: Vec<TableView>,
    },
    Preview {
        preview: Preview,
    },
    Board {
        board: BoardView,
    },
    Code {
        code: String,
        summary: RunSummary,
        mode: Mode,
        score: u32,
    },
    Invitation {
        invitation: Invitation,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub game: GameView,
    /// Every game that is started and not over, this one included.
    pub in_progress: Vec<InProgress>,
    /// A search that the player is waiting for.
    pub thinking: Option<Thinking>,
    /// The verdict on the board last given to `check_board`.
    pub checked: Option<Standing>,
    /// While this is open, the effects of `review_seek` are about its board.
    pub review: Option<ReviewView>,
    pub settings: Settings,
    /// Oldest first.
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct InProgress {
    pub slot: Slot,
    pub mode: Mode,
    pub tiles_left: usize,
    pub elapsed_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Thinking {
    Deal,
    Help,
}

/// Something the player must be told, which stays until it is dismissed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Notice {
    /// A damaged file was set aside, and its good copy used.
    Restored { part: Part },
    /// Both copies were damaged. They were set aside, and this part starts afresh.
    SetAside { part: Part },
    /// A newer version wrote this part. It is left untouched, so changes to it are not saved.
    Newer { part: Part },
    /// Goes away by itself when saving works again.
    CannotSave,
    /// A bug. The details are in the log file.
    Internal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Settings,
    Records,
    Game,
}

/// Drives animation, sound and announcements only: without them the view is still right.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Effect {
    /// A new game began.
    Dealt,
    Selected {
        tile: TileId,
    },
    Deselected,
    /// The line's ends are where the two tiles stood before any shift.
    Linked {
        line: Line,
        points: u32,
        combo: u32,
    },
    /// Two tiles of one kind that no line joins. The second is now the selection.
    Blocked {
        tiles: [TileId; 2],
        why: NearMiss,
    },
    /// The answer to a hint is in `advice`.
    Advised,
    /// `forced` when a dead Arcade board reshuffled itself.
    Shuffled {
        forced: bool,
    },
    /// Undo, redo, restart or rewind.
    Travelled,
    Stuck,
    Ended {
        ending: Ending,
    },
    /// The board was cleared in practice, after the result was recorded.
    Cleared,
    /// A search that a command started could not deliver.
    Failed {
        failure: Failure,
    },
}

/// Why a command was refused. Nothing has changed.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Failure {
    /// Stable, and the key of the page's own wording.
    pub code: String,
    #[ts(type = "Record<string, string | number>")]
    pub args: serde_json::Map<String, serde_json::Value>,
    /// In English.
    pub message: String,
}
