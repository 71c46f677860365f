//! Somebody else's run on the same board, replayed in step with the player's clock.

use mooncake_engine::Position;
use mooncake_run::{Entry, Strength, Timeline};
use serde::Serialize;
use ts_rs::TS;

use super::{Ending, Game};
use crate::api::RivalView;
use crate::error::Error;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Opponent {
    Friend { name: Option<String> },
    OwnBest,
    Computer { strength: Strength },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub opponent: Opponent,
    pub log: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub(super) struct Race {
    timeline: Timeline,
    /// How much of the rival's log has been played.
    played: usize,
    finishes_ms: Option<u32>,
}

impl Race {
    pub fn new(start: &Position, log: &[Entry]) -> Result<Self, Error> {
        let timeline = Timeline::new(start.clone());
        let mut whole = timeline.clone();
        for entry in log {
            whole.apply(&entry.event)?;
        }
        if !log.is_sorted_by_key(|entry| entry.at_ms) {
            return Err(Error::ImpossibleGame {
                cause: "its rival's clock goes backwards",
            });
        }
        let finishes_ms = log
            .last()
            .filter(|_| whole.position().is_won())
            .map(|last| last.at_ms);
        Ok(Self {
            timeline,
            played: 0,
            finishes_ms,
        })
    }
}

impl Game {
    /// Plays the rival up to the clock. Returns whether its board changed.
    pub(crate) fn move_rival(&mut self) -> Result<bool, Error> {
        let (Some(race), Some(rival)) = (&mut self.race, &self.setup.terms.rival) else {
            return Ok(false);
        };
        let mut moved = false;
        for entry in rival.log[race.played..]
            .iter()
            .take_while(|entry| entry.at_ms <= self.clock.elapsed_ms())
        {
            moved |= race.timeline.apply(&entry.event)?;
            race.played += 1;
        }
        Ok(moved)
    }

    pub(crate) fn ms_until_rival_moves(&self) -> Option<u32> {
        let next = self
            .setup
            .terms
            .rival
            .as_ref()?
            .log
            .get(self.race.as_ref()?.played)?;
        Some(next.at_ms.saturating_sub(self.elapsed_ms()))
    }

    pub(super) fn rival_view(&self) -> Option<RivalView> {
        let (race, rival) = (self.race.as_ref()?, self.setup.terms.rival.as_ref()?);
        let theirs = race.timeline.position();
        Some(RivalView {
            opponent: rival.opponent.clone(),
            board: self.picture(race.timeline.layout()),
            lead: (theirs.tiles_left() as i32 - self.position().tiles_left() as i32) / 2,
            finished_ms: race
                .finishes_ms
                .filter(|_| theirs.is_won() || self.outcome.is_some()),
            beaten: self.outcome.map(|outcome| {
                outcome.ending == Ending::Won
                    && race
                        .finishes_ms
                        .is_none_or(|theirs| outcome.time_ms < theirs)
            }),
        })
    }
}
