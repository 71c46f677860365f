//! Taps, pauses and the passing of time.

use std::time::Duration;

use mooncake_engine::{Cell, Move};
use mooncake_run::{Event, TileId};

use super::clock::ClockState;
use super::{Ending, Game, line};
use crate::api::Effect;
use crate::error::Error;

impl Game {
    pub(crate) fn is_covered(&self) -> bool {
        match self.clock.state {
            ClockState::Paused => true,
            ClockState::Unstarted => self.setup.terms.face_down,
            ClockState::Running | ClockState::Stopped => false,
        }
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.shows_result()
            && self
                .outcome
                .is_some_and(|outcome| outcome.ending == Ending::TimeUp)
    }

    /// A tap on a tile that has left, or on a board that cannot be played, does nothing.
    pub(crate) fn tap(&mut self, tile: TileId) -> Result<Option<Effect>, Error> {
        let playable = !self.is_covered() && !self.is_out_of_time();
        let Some(cell) = self.timeline.layout().find(tile).filter(|_| playable) else {
            return Ok(None);
        };
        self.clock
            .switch(ClockState::Unstarted, ClockState::Running);
        if self.selected == Some(tile) {
            return Ok(self.deselect());
        }
        let board = self.position().board();
        let effect = match self
            .selected_cell()
            .filter(|&first| board.at(first) == board.at(cell))
        {
            None => Effect::Selected { tile },
            Some(first) => {
                let attempt = Move::new(first, cell);
                if self.position().is_legal(attempt) {
                    return self.link(attempt, first).map(Some);
                }
                let tiles = [self.timeline.layout().id_at(first), tile];
                Effect::Blocked {
                    tiles,
                    why: self.position().near_miss(attempt),
                }
            }
        };
        self.selected = Some(tile);
        Ok(Some(effect))
    }

    fn link(&mut self, played: Move, from: Cell) -> Result<Effect, Error> {
        let mut line = line(self.timeline.layout(), played).ok_or(Error::Internal)?;
        if played.cells()[0] != from {
            line.tiles.reverse();
            line.path.reverse();
        }
        self.pay_for_sign()?;
        let worth = |game: &Self| {
            let sheet = game.score.sheet(&game.setup.terms, None);
            sheet.matches + sheet.combos
        };
        let before = worth(self);
        self.record(Event::Move(played))?;
        let points = worth(self) - before;
        let chain = self.score.chain(self.elapsed_ms()).filter(|_| points > 0);
        Ok(Effect::Linked {
            line,
            points,
            combo: chain.map_or(1, |chain| chain.count),
        })
    }

    pub(crate) fn deselect(&mut self) -> Option<Effect> {
        self.selected.take().map(|_| Effect::Deselected)
    }

    pub(crate) fn selected_cell(&self) -> Option<Cell> {
        self.timeline.layout().find(self.selected?)
    }

    pub(crate) fn pause(&mut self) -> Result<(), Error> {
        // Otherwise a pause would be free time to find the next match of a combo.
        if self.is_running() && self.score.chain(self.elapsed_ms()).is_some() {
            self.record(Event::Pause)?;
        }
        self.clock.switch(ClockState::Running, ClockState::Paused);
        Ok(())
    }

    pub(crate) fn resume(&mut self) -> Result<(), Error> {
        if self.is_covered() {
            self.clock.state = ClockState::Running;
        } else if self.shows_result() && !self.position().is_won() {
            self.record(Event::PlayOn)?;
        }
        Ok(())
    }

    pub(crate) fn give_up(&mut self) -> Result<(), Error> {
        if self.outcome.is_none() {
            self.record(Event::GiveUp)
        } else {
            Ok(())
        }
    }

    pub(crate) fn pass_time(&mut self, passed: Duration) -> Result<(), Error> {
        self.clock.advance(passed);
        if self.is_running() && self.time_left_ms() == Some(0) {
            // The game ended at its deadline, however late that is noticed.
            self.clock.set(self.deadline_ms().unwrap_or_default());
            self.record(Event::TimeUp)?;
        }
        Ok(())
    }

    /// An undo or a reshuffle can take away more time than is left, which ends the game there.
    pub(super) fn deadline_ms(&self) -> Option<u32> {
        let last_entry = self.log.last().map_or(0, |entry| entry.at_ms);
        Some(self.score.deadline_ms(&self.setup.terms)?.max(last_entry))
    }

    pub(crate) fn time_left_ms(&self) -> Option<u32> {
        Some(self.deadline_ms()?.saturating_sub(self.elapsed_ms()))
    }

    /// A dead board that must reshuffle itself now.
    pub(crate) fn needs_reshuffle(&self) -> bool {
        let reshuffles = self
            .setup
            .terms
            .time
            .is_some_and(|time| time.reshuffle_ms.is_some());
        reshuffles && self.is_running() && self.is_stuck()
    }
}
