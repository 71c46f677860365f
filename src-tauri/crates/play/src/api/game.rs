use mooncake_engine::{Difficulty, Point, Rules};
use mooncake_run::TileId;
use serde::Serialize;
use ts_rs::TS;

use super::{LevelView, RivalView};
use crate::game::{Ending, ScoreSheet};
use crate::modes::{Mode, Slot};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub id: String,
    pub mode: Mode,
    pub slot: Slot,
    pub phase: Phase,
    /// The faces must be hidden: the game is paused, or waits face down for `resume`.
    pub covered: bool,
    /// The result is recorded, and further play records nothing.
    pub practice: bool,
    pub board: BoardView,
    pub selected: Option<TileId>,
    /// The answer to the last hint or rewind. It stays until the position changes.
    pub advice: Option<Advice>,
    /// `null` while the live sign is off.
    pub sign: Option<Standing>,
    pub moves_available: usize,
    /// Matches on the way to this position.
    pub matches: usize,
    pub can_redo: bool,
    pub helps: Helps,
    /// Any help has been taken.
    pub assisted: bool,
    pub clock: ClockView,
    pub score: u32,
    pub combo: Option<Combo>,
    /// Present when a difficulty was asked for.
    pub luck: Option<Luck>,
    /// In a Journey level, the time that earns a star.
    pub star_ms: Option<u32>,
    pub level: Option<LevelView>,
    pub rival: Option<RivalView>,
    /// A legal move for the lesson to show, until that has been seen.
    pub example: Option<Line>,
    pub result: Option<ResultView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Stuck,
    Won,
    /// Time ran out.
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub cols: usize,
    pub rows: usize,
    pub rules: Rules,
    /// In order of id, so that a tile keeps its place in the list as it slides.
    pub tiles: Vec<Tile>,
    pub stones: Vec<Point>,
    /// The letters of the kinds that the game began with.
    pub kinds: Vec<char>,
    /// Picks this game's faces from a tile set.
    pub face_seed: u32,
    /// Whether a tall window may show rows as columns.
    pub may_turn: bool,
    /// The name of the shift as it looks when the board is turned.
    pub turned_shift: mooncake_engine::Shift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Tile {
    pub id: TileId,
    pub row: u8,
    pub col: u8,
    pub kind: char,
}

/// A move, with its line from the first tile to the second.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Line {
    pub tiles: [Tile; 2],
    pub path: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Advice {
    /// A move of a proved solution.
    Hint { line: Line },
    /// Proved: offer a rewind or a shuffle.
    Lost,
    /// The search gave out: offer the same.
    Unknown,
    /// After a rewind, the move that had been played here. `proved` if it is known to lose.
    Mistake { line: Line, proved: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Not worked out yet.
    Pending,
    Winnable,
    Lost,
    Unknown,
}

/// Undo, restart and rewind draw on one ration.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Helps {
    pub hint: HelpView,
    pub shuffle: HelpView,
    pub undo: HelpView,
    pub restart: HelpView,
    pub rewind: HelpView,
    pub sign: HelpView,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct HelpView {
    /// Whether it can be taken now.
    pub available: bool,
    /// The points that taking it now would cost.
    pub price: u32,
    /// `null` is without limit.
    pub left: Option<u32>,
}

/// The clock as of this view. While it runs, the page adds the time since.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClockView {
    pub elapsed_ms: u32,
    pub running: bool,
    pub countdown: Option<Countdown>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Countdown {
    pub left_ms: u32,
    /// The length of the whole bar.
    pub full_ms: u32,
    /// Below this, time is running low.
    pub low_ms: u32,
    /// What each match gives back.
    pub per_match_ms: u32,
    /// What a dead board takes to reshuffle itself, where it does.
    pub reshuffle_ms: Option<u32>,
}

/// A match made before the fuse burns out continues the combo.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Combo {
    /// Matches in a row, from 1.
    pub count: u32,
    pub left_ms: u32,
    pub fuse_ms: u32,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Luck {
    pub asked: Difficulty,
    /// The share of random games that clear this deal, from 0 to 1.
    pub measured: f64,
    /// False where the settings could not reach the band: say what was really dealt.
    pub reached: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ResultView {
    pub ending: Ending,
    pub time_ms: u32,
    pub assisted: bool,
    pub best_combo: u32,
    pub score: ScoreSheet,
    /// Its place, from 1, among the ten best of its table.
    pub rank: Option<usize>,
    /// For a won Journey level: one for the win, one for taking no help and one for speed.
    pub stars: Option<u8>,
    /// It earned the star for speed.
    pub swift: bool,
}
