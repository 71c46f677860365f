//! A game as plain data, and the replay that checks it and brings it back.

use mooncake_engine::Move;
use mooncake_run::{Entry, Event, Run, TileId, Via};
use serde::{Deserialize, Serialize};

use super::clock::ClockState;
use super::{Game, Setup};
use crate::api::Advice;
use crate::error::Error;

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub setup: Setup,
    pub run: Run,
    /// `None` until the clock has started.
    pub elapsed_ms: Option<u32>,
    /// Solutions by timeline step, so that what was proved stays proved without a search.
    pub proofs: Vec<(usize, Vec<Move>)>,
    pub selected: Option<TileId>,
    pub hint_shown: bool,
    pub warning: Option<Warning>,
    pub sign_on: bool,
}

/// Advice other than a hint. Loading never searches, so it could not work this out again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Warning {
    Lost,
    Unknown,
    Mistake { proved: bool },
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let steps = self.timeline.steps();
        // A proof carries back along the moves that led to it, so the last of each stretch does.
        let last_proof = |index: usize| {
            let next = steps.get(index + 1).filter(|next| next.via != Via::Shuffle);
            index == self.timeline.cursor() || next.is_none_or(|next| next.solution().is_none())
        };
        let proofs = (0..steps.len())
            .filter(|&index| last_proof(index))
            .filter_map(|index| Some((index, steps[index].solution()?.to_vec())));
        Snapshot {
            setup: self.setup.clone(),
            run: Run {
                start: self.timeline.start().clone(),
                log: self.log.clone(),
            },
            elapsed_ms: self.clock.has_started().then(|| self.elapsed_ms()),
            proofs: proofs.collect(),
            selected: self.selected,
            hint_shown: matches!(self.advice, Some(Advice::Hint { .. })),
            warning: match self.advice {
                Some(Advice::Lost) => Some(Warning::Lost),
                Some(Advice::Unknown) => Some(Warning::Unknown),
                Some(Advice::Mistake { proved, .. }) => Some(Warning::Mistake { proved }),
                Some(Advice::Hint { .. }) | None => None,
            },
            sign_on: self.sign_on,
        }
    }

    /// A game that was under way comes back paused.
    pub(crate) fn restore(snapshot: Snapshot) -> Result<Self, Error> {
        let Snapshot {
            setup,
            run,
            elapsed_ms,
            proofs,
            selected,
            hint_shown,
            warning,
            sign_on,
        } = snapshot;
        let mut game = Self::new(setup, run.start)?;
        for entry in run.log {
            game.replay(entry)?;
        }
        match elapsed_ms {
            _ if game.outcome.is_some() => {}
            Some(elapsed_ms) => {
                game.run_clock_to(elapsed_ms)?;
                game.pause()?;
            }
            None => ensure(game.log.is_empty(), "it has moves but no time")?,
        }
        game.move_rival()?;
        for (index, solution) in proofs.into_iter().rev() {
            ensure(
                game.timeline.prove(index, solution),
                "a solution does not clear its board",
            )?;
        }

        game.sign_on = sign_on && game.can_afford(super::Help::Sign);
        game.advice = warning.and_then(|warning| match warning {
            Warning::Lost => Some(Advice::Lost),
            Warning::Unknown => Some(Advice::Unknown),
            Warning::Mistake { proved } => game.mistake_ahead(proved),
        });
        if hint_shown && game.timeline.current().solution().is_some() {
            game.show_hint();
        }
        game.selected = selected.filter(|&tile| game.timeline.layout().find(tile).is_some());
        Ok(game)
    }

    /// Applies an entry from outside, after checking that play could have produced it.
    fn replay(&mut self, entry: Entry) -> Result<(), Error> {
        if self.outcome.is_some() {
            ensure(
                entry.at_ms == self.elapsed_ms(),
                "its clock runs after the end",
            )?;
            return self.apply(entry);
        }
        self.run_clock_to(entry.at_ms)?;
        match entry.event {
            Event::TimeUp => ensure(self.time_left_ms() == Some(0), "time ran out early")?,
            Event::Shuffle { forced: true, .. } => {
                ensure(self.needs_reshuffle(), "it has a free shuffle")?
            }
            _ => {}
        }
        self.apply(entry)
    }

    fn run_clock_to(&mut self, at_ms: u32) -> Result<(), Error> {
        ensure(at_ms >= self.elapsed_ms(), "its clock goes backwards")?;
        ensure(
            self.deadline_ms().is_none_or(|deadline| at_ms <= deadline),
            "it outlasts its time limit",
        )?;
        self.clock.set(at_ms);
        self.clock.state = ClockState::Running;
        Ok(())
    }
}

fn ensure(holds: bool, cause: &'static str) -> Result<(), Error> {
    if holds {
        Ok(())
    } else {
        Err(Error::ImpossibleGame { cause })
    }
}
