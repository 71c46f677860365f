//! What the screens around the game ask for.

use jiff::civil::Date;
use mooncake_engine::{Difficulty, Rules, Shift};
use serde::Serialize;
use ts_rs::TS;

use super::{BoardView, Failure};
use crate::game::{Ending, Rations};
use crate::modes::{Custom, Mode};

#[derive(Clone, Debug, Serialize, TS)]
pub struct JourneyView {
    /// In order of play.
    pub levels: Vec<LevelView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelView {
    pub id: String,
    /// From 1 to 60.
    pub number: usize,
    /// From 1, the new moon, to 5, the full.
    pub chapter: usize,
    /// Names the one thing that this level is the first to have, such as `stones` or `shift-down`.
    pub introduces: Option<String>,
    /// One string a row: `.` is empty, `#` a stone, anything else a tile.
    pub shape: Vec<String>,
    pub rules: Rules,
    pub difficulty: Option<Difficulty>,
    pub limit_ms: Option<u32>,
    pub star_ms: u32,
    pub rations: Rations,
    pub unlocked: bool,
    /// 0 until it is won.
    pub stars: u8,
    pub best_score: Option<u32>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CalendarView {
    /// Like every date, as `2027-09-15`.
    #[ts(type = "string")]
    pub today: Date,
    /// Every day of the month.
    pub days: Vec<DayView>,
    /// Solved days in a row. Solving a missed day later mends the gap.
    pub streak: usize,
    pub best_streak: usize,
    pub solved: usize,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct DayView {
    #[ts(type = "string")]
    pub date: Date,
    /// From 1, Monday and the easiest, to 7.
    pub weekday: i8,
    pub solved: bool,
    pub playable: bool,
}

/// The records of one mode and preset.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    /// Of its latest game.
    pub mode: Mode,
    /// In Arcade, stages.
    pub played: u32,
    pub won: u32,
    pub time_ms: u64,
    /// The ten best by score, best first.
    pub clean: Vec<RecordView>,
    pub assisted: Vec<RecordView>,
    /// Oldest first, whatever the ending.
    pub recent: Vec<RecordView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecordView {
    pub id: String,
    pub mode: Mode,
    #[ts(type = "string")]
    pub date: Date,
    pub ending: Ending,
    pub assisted: bool,
    pub score: u32,
    pub time_ms: u32,
    pub stars: Option<u8>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    pub custom: Custom,
    /// The shape and the stones as they will be dealt, with sample faces.
    pub board: Option<BoardView>,
    /// Why these settings cannot be dealt.
    pub problem: Option<Failure>,
    pub shifts: Vec<ShiftOption>,
    pub most_cells_a_side: usize,
    pub most_kinds: usize,
    pub most_stones: usize,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct ShiftOption {
    pub shift: Shift,
    /// Its name when the board is shown turned.
    pub turned: Shift,
    /// False if it would collapse the shape.
    pub allowed: bool,
}
