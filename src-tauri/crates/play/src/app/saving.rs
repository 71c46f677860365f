//! Which parts wait to be written, and what the player hears when they cannot be.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::ZonedDateTime;

use super::App;
use crate::api::Notice;
use crate::game::Snapshot;
use crate::modes::Slot;
use crate::store::{Changes, Preferences};

/// The most time that a kill can take off the clock of a player who is only thinking.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Unsaved {
    finished: Vec<(Snapshot, ZonedDateTime)>,
    records: bool,
    games: BTreeSet<Slot>,
    settings: bool,
    time: Duration,
    /// The player has been told that saving fails.
    failing: bool,
}

impl Unsaved {
    pub fn game(&mut self, slot: Slot) {
        self.games.insert(slot);
        self.time = Duration::ZERO;
    }

    pub fn time(&mut self, slot: Slot, passed: Duration) {
        self.time += passed;
        if self.time >= CLOCK_SAVED_EVERY {
            self.game(slot);
        }
    }

    pub fn finished(&mut self, game: Snapshot, at: ZonedDateTime) {
        self.finished.push((game, at));
        self.records = true;
    }

    pub fn settings(&mut self) {
        self.settings = true;
    }

    pub fn everything(&mut self) {
        (self.records, self.settings) = (true, true);
        self.games.extend(Slot::ALL);
    }
}

impl App {
    pub fn has_changes(&self) -> bool {
        self.unsaved.records || self.unsaved.settings || !self.unsaved.games.is_empty()
    }

    /// Report back with [`Self::saved`] or [`Self::not_saved`].
    pub fn take_changes(&mut self) -> Changes {
        let kept = Unsaved {
            failing: self.unsaved.failing,
            ..Unsaved::default()
        };
        let Unsaved {
            finished,
            records,
            games,
            settings,
            ..
        } = std::mem::replace(&mut self.unsaved, kept);
        let changed = self
            .games()
            .filter(|game| games.contains(&game.setup.mode.slot()));
        Changes {
            finished,
            records: records.then(|| self.records.clone()),
            games: changed.map(|game| game.snapshot()).collect(),
            settings: settings.then(|| Preferences {
                settings: self.settings.clone(),
                custom: self.custom,
                current: Some(self.game.setup.mode.slot()),
            }),
        }
    }

    /// Returns whether the page has anything new to show.
    pub fn saved(&mut self) -> bool {
        self.notices.retain(|notice| *notice != Notice::CannotSave);
        std::mem::take(&mut self.unsaved.failing)
    }

    /// Keeps the changes for the next try. Returns whether the page has anything new to show.
    pub fn not_saved(&mut self, changes: Changes) -> bool {
        let unsaved = &mut self.unsaved;
        unsaved.finished.splice(..0, changes.finished);
        unsaved.records |= changes.records.is_some();
        unsaved.settings |= changes.settings.is_some();
        unsaved
            .games
            .extend(changes.games.iter().map(|game| game.setup.mode.slot()));
        let is_news = !std::mem::replace(&mut unsaved.failing, true);
        if is_news {
            self.notify(Notice::CannotSave);
        }
        is_news
    }
}
