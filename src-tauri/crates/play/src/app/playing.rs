//! The game on screen as time passes and the player acts, and what follows from each change.

use std::sync::Arc;
use std::time::Duration;

use super::App;
use super::jobs::Lane;
use super::saving::Unsaved;
use crate::api::Effect;
use crate::error::Error;
use crate::game::Game;
use crate::records::{Records, Summary};
use crate::time::Now;

/// How often a running clock is looked at, which is how sleep is told from play.
const TICK: Duration = Duration::from_secs(1);

impl App {
    /// Brings the clock up to `now`. Returns whether the page has anything new to show.
    pub fn advance(&mut self, now: Now) -> Result<bool, Error> {
        let passed = now.awake_since(&self.now);
        self.now = now;
        if !self.game.is_running() {
            return Ok(false);
        }
        match passed {
            Some(passed) => self.watch(|game| game.pass_time(passed))?,
            None => self.pause()?,
        }
        self.unsaved
            .time(self.game.setup.mode.slot(), passed.unwrap_or_default());
        Ok(self.game.move_rival()? || !self.game.is_running())
    }

    /// How long until [`Self::advance`] is needed again, if it is.
    pub fn next_tick(&self) -> Option<Duration> {
        let due = [self.game.time_left_ms(), self.game.ms_until_rival_moves()]
            .into_iter()
            .flatten();
        let wait = due
            .map(|ms| Duration::from_millis(ms.into()))
            .fold(TICK, Duration::min);
        self.game.is_running().then_some(wait)
    }

    pub(super) fn pause(&mut self) -> Result<(), Error> {
        // Help that landed later would start the clock behind the pause.
        self.jobs.cancel(Lane::Help);
        if self.game.is_running() {
            self.change(Game::pause)
        } else {
            Ok(())
        }
    }

    pub(super) fn play(
        &mut self,
        action: impl FnOnce(&mut Game) -> Result<Option<Effect>, Error>,
    ) -> Result<(), Error> {
        // The action's own effect comes before those that follow from it.
        let first = self.effects.len();
        if let Some(effect) = self.change(action)? {
            self.effects.insert(first, effect);
        }
        Ok(())
    }

    pub(super) fn change<T>(
        &mut self,
        action: impl FnOnce(&mut Game) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.unsaved.game(self.game.setup.mode.slot());
        self.watch(action)
    }

    /// Acts on the game, and sees to what follows: searches to drop or start, a result to credit.
    fn watch<T>(&mut self, action: impl FnOnce(&mut Game) -> Result<T, Error>) -> Result<T, Error> {
        let layout = self.game.timeline().current().layout.clone();
        let was_over = self.game.outcome().is_some();
        let answer = action(&mut self.game)?;

        let moved = !Arc::ptr_eq(&layout, &self.game.timeline().current().layout);
        let ending = self
            .game
            .outcome()
            .filter(|_| !was_over)
            .map(|outcome| outcome.ending);
        if moved || ending.is_some() {
            self.jobs.cancel(Lane::Help);
            self.jobs.cancel(Lane::Sign);
        }
        if let Some(ending) = ending {
            credit(&self.game, &self.now, &mut self.records, &mut self.unsaved);
            self.effects.push(Effect::Ended { ending });
            self.deal_ahead();
        } else if moved && self.game.position().is_won() {
            self.effects.push(Effect::Cleared);
        } else if moved && self.game.is_stuck() {
            self.effects.push(Effect::Stuck);
        }
        self.follow_up();
        Ok(answer)
    }
}

/// Enters a game's result in the records and the history.
pub(super) fn credit(game: &Game, now: &Now, records: &mut Records, unsaved: &mut Unsaved) {
    unsaved.game(game.setup.mode.slot());
    if let Some(summary) = Summary::of(game, now.wall.date()) {
        records.credit(summary);
        unsaved.finished(game.snapshot(), now.wall.clone());
    }
}
