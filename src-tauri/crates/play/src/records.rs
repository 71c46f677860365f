//! What finished games add up to. Its size does not grow with the number of games played.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use crate::game::{Ending, Game, GameId};
use crate::modes::Mode;

const BEST_KEPT: usize = 10;
const RECENT_KEPT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// In the order first played.
    pub tables: Vec<Table>,
    /// By level id.
    pub levels: BTreeMap<String, LevelRecord>,
    pub dailies: BTreeSet<Date>,
}

/// The games of one mode and preset.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub played: u32,
    pub won: u32,
    pub time_ms: u64,
    /// Best first.
    pub clean: Vec<Summary>,
    pub assisted: Vec<Summary>,
    /// Oldest first, whatever the ending. Never empty.
    pub recent: Vec<Summary>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: GameId,
    /// The first game of its Arcade run; otherwise its own id.
    pub run: GameId,
    pub mode: Mode,
    pub date: Date,
    pub ending: Ending,
    pub assisted: bool,
    pub score: u32,
    pub time_ms: u32,
    pub stars: Option<u8>,
    /// Played on a board that the player already knew.
    pub seen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelRecord {
    pub stars: u8,
    pub score: u32,
}

impl Summary {
    /// `None` until the game has a result, and for practice.
    pub fn of(game: &Game, date: Date) -> Option<Self> {
        let (setup, outcome) = (&game.setup, game.outcome()?);
        (setup.mode != Mode::Practice).then(|| Self {
            id: setup.id,
            run: setup.run(),
            mode: setup.mode.clone(),
            date,
            ending: outcome.ending,
            assisted: outcome.assisted,
            score: outcome.score.total,
            time_ms: outcome.time_ms,
            stars: game.stars(),
            seen: setup.terms.seen,
        })
    }
}

impl Records {
    /// Crediting a game again changes nothing.
    pub(crate) fn credit(&mut self, game: Summary) {
        if self.has(&game.mode, game.id) {
            return;
        }
        match (&game.mode, game.stars) {
            (Mode::Journey { level }, Some(stars)) => {
                let best = self
                    .levels
                    .entry(level.clone())
                    .or_insert(LevelRecord { stars, score: 0 });
                *best = LevelRecord {
                    stars: best.stars.max(stars),
                    score: best.score.max(game.score),
                };
            }
            (Mode::Daily { date }, _) if game.ending == Ending::Won => {
                self.dailies.insert(*date);
            }
            _ => {}
        }
        let index = self
            .tables
            .iter()
            .position(|table| table.is_for(&game.mode))
            .unwrap_or_else(|| {
                self.tables.push(Table::default());
                self.tables.len() - 1
            });
        self.tables[index].add(game);
    }

    /// Whether a game is among the latest of its table. The game kept in a slot always is, once
    /// it has been credited.
    pub fn has(&self, mode: &Mode, id: GameId) -> bool {
        self.table(mode)
            .is_some_and(|table| table.recent.iter().any(|game| game.id == id))
    }

    /// Whether a daily has been solved, or tried of late.
    pub(crate) fn has_tried_daily(&self, date: Date) -> bool {
        let daily = Mode::Daily { date };
        let is_recent = |table: &Table| table.recent.iter().any(|game| game.mode == daily);
        self.dailies.contains(&date) || self.table(&daily).is_some_and(is_recent)
    }

    pub fn rank(&self, mode: &Mode, id: GameId) -> Option<usize> {
        let table = self.table(mode)?;
        let place = |list: &[Summary]| list.iter().position(|game| game.id == id);
        Some(place(&table.clean).or_else(|| place(&table.assisted))? + 1)
    }

    fn table(&self, mode: &Mode) -> Option<&Table> {
        self.tables.iter().find(|table| table.is_for(mode))
    }
}

impl Table {
    fn is_for(&self, mode: &Mode) -> bool {
        self.recent.last().is_some_and(|game| match mode {
            Mode::Relaxed { .. } => game.mode == *mode,
            _ => game.mode.slot() == mode.slot(),
        })
    }

    fn add(&mut self, game: Summary) {
        let won = game.ending == Ending::Won;
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(won.into());
        self.time_ms = self.time_ms.saturating_add(game.time_ms.into());
        // Every Arcade run ends in defeat, so it is ranked however it ends: once, at its best.
        if won && !game.seen || matches!(game.mode, Mode::Arcade { .. }) && game.score > 0 {
            let best = if game.assisted {
                &mut self.assisted
            } else {
                &mut self.clean
            };
            best.retain(|other| other.run != game.run || other.score > game.score);
            if best.iter().all(|other| other.run != game.run) {
                best.push(game.clone());
            }
            best.sort_by_key(|game| (Reverse(game.score), game.time_ms));
            best.truncate(BEST_KEPT);
        }
        self.recent.push(game);
        self.recent
            .drain(..self.recent.len().saturating_sub(RECENT_KEPT));
    }
}
