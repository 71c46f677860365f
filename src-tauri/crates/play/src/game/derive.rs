//! Games made out of other games.

use mooncake_run::{Entry, Event};

use super::rival::Race;
use super::{Game, GameId, Outcome, Rival, Setup, Terms};
use crate::error::Error;
use crate::modes::Mode;

impl Game {
    /// This board as practice, with `events` played and there to be undone.
    pub(crate) fn retried(
        &self,
        events: impl Iterator<Item = Event>,
        fresh: u32,
    ) -> Result<Self, Error> {
        // The low half of an id picks the faces, which should stay the same.
        let id = GameId(self.setup.id.0 ^ (u64::from(fresh | 1) << 32));
        let setup = Setup {
            id,
            mode: Mode::Practice,
            terms: Terms::default(),
            luck: None,
        };
        let mut game = Self::new(setup, self.timeline.start().clone())?;
        for event in events {
            game.record(unforced(event))?;
            // Moves made in no time would otherwise count as one great combo.
            game.record(Event::Pause)?;
        }
        if game.outcome.is_some() {
            Err(Error::NothingToPlay)
        } else {
            Ok(game)
        }
    }

    /// The result of somebody else's log on this board, whatever terms they played under.
    pub(crate) fn play_out(&mut self, log: Vec<Entry>) -> Result<Outcome, Error> {
        for entry in log {
            self.clock.set(entry.at_ms);
            self.apply(entry)?;
        }
        self.give_up()?;
        self.outcome.ok_or(Error::Internal)
    }

    pub(crate) fn against(mut self, rival: Rival) -> Result<Self, Error> {
        self.race = Some(Race::new(self.timeline.start(), &rival.log)?);
        self.setup.terms.rival = Some(rival);
        Ok(self)
    }
}

/// Practice has no rule by which a board reshuffles itself.
fn unforced(event: Event) -> Event {
    match event {
        Event::Shuffle { board, .. } => Event::Shuffle {
            board,
            forced: false,
        },
        other => other,
    }
}
