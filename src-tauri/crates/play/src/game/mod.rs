//! One game: its log, and everything that follows from replaying it.

mod advice;
mod clock;
mod derive;
mod help;
mod input;
mod limits;
mod picture;
mod restore;
mod rival;
mod score;
mod setup;
mod terms;
mod view;

use mooncake_engine::Position;
use mooncake_run::{Entry, Event, Run, TileId, Timeline};
use serde::Serialize;
use ts_rs::TS;

pub use help::{Help, Rations};
pub use limits::{MOST_CELLS_A_SIDE, MOST_KINDS};
pub(crate) use limits::{check_playable, check_start};
pub(crate) use picture::{line, unplayed_view};
pub(crate) use restore::{Snapshot, Warning};
pub use rival::{Opponent, Rival};
pub use score::ScoreSheet;
pub use setup::{GameId, Setup};
pub use terms::{Carried, Terms, TimeLimit};

use crate::api::Advice;
use crate::error::Error;
use crate::modes::Mode;
use clock::{Clock, ClockState};
use rival::Race;
use score::Score;

pub const STARS_A_LEVEL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    TimeUp,
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub ending: Ending,
    pub time_ms: u32,
    pub assisted: bool,
    pub best_combo: u32,
    pub score: ScoreSheet,
    /// The entries after this many are practice.
    log_length: usize,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub setup: Setup,
    timeline: Timeline,
    log: Vec<Entry>,
    clock: Clock,
    score: Score,
    rations: Rations,
    race: Option<Race>,
    outcome: Option<Outcome>,
    moves_available: usize,
    selected: Option<TileId>,
    advice: Option<Advice>,
    sign_on: bool,
    sign_paid: bool,
    /// Further hints about a position are free.
    hint_paid: bool,
}

impl Game {
    pub fn new(setup: Setup, start: Position) -> Result<Self, Error> {
        check_start(&start)?;
        Ok(Self {
            rations: setup.terms.rations,
            race: setup
                .terms
                .rival
                .as_ref()
                .map(|rival| Race::new(&start, &rival.log))
                .transpose()?,
            setup,
            moves_available: start.moves().len(),
            timeline: Timeline::new(start),
            log: Vec::new(),
            clock: Clock::default(),
            score: Score::new(),
            outcome: None,
            selected: None,
            advice: None,
            sign_on: false,
            sign_paid: false,
            hint_paid: false,
        })
    }

    /// The one step by which a game moves on, in play and in loading alike. An error changes
    /// nothing.
    fn apply(&mut self, entry: Entry) -> Result<(), Error> {
        let help = Help::of(&entry.event);
        if help.is_some_and(|help| self.left(help) == Some(0)) {
            return Err(Error::NoHelpLeft);
        }
        if self.timeline.apply(&entry.event)? {
            self.moves_available = self.position().moves().len();
            (self.selected, self.advice, self.hint_paid) = (None, None, false);
        }
        self.hint_paid |= help == Some(Help::Hint);
        self.sign_paid |= help == Some(Help::Sign);
        if self.outcome.is_none() {
            self.count(&entry, help);
        }
        self.log.push(entry);
        Ok(())
    }

    fn count(&mut self, entry: &Entry, help: Option<Help>) {
        self.score
            .count(entry, self.timeline.cursor(), &self.setup.terms);
        if let Some(help) = help {
            self.rations.spend(help);
        }
        let ending = match entry.event {
            Event::TimeUp => Ending::TimeUp,
            Event::GiveUp => Ending::GaveUp,
            _ if self.position().is_won() => Ending::Won,
            _ => return,
        };
        self.clock.set(entry.at_ms);
        self.clock.state = ClockState::Stopped;
        self.selected = None;
        let won_at_ms = (ending == Ending::Won).then_some(entry.at_ms);
        self.outcome = Some(Outcome {
            ending,
            time_ms: entry.at_ms,
            assisted: self.is_assisted(),
            best_combo: self.score.best_combo,
            score: self.score.sheet(&self.setup.terms, won_at_ms),
            log_length: self.log.len() + 1,
        });
    }

    /// Applies an event now, which starts the clock if nothing has yet.
    pub(crate) fn record(&mut self, event: Event) -> Result<(), Error> {
        self.apply(Entry {
            at_ms: self.clock.elapsed_ms(),
            event,
        })?;
        self.clock
            .switch(ClockState::Unstarted, ClockState::Running);
        Ok(())
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn position(&self) -> &Position {
        self.timeline.position()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The result, if it is a win.
    pub(crate) fn win(&self) -> Option<Outcome> {
        self.outcome.filter(|outcome| outcome.ending == Ending::Won)
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.clock.elapsed_ms()
    }

    /// The game up to its result, without any practice after it.
    pub fn run(&self) -> Run {
        let length = self
            .outcome
            .map_or(self.log.len(), |outcome| outcome.log_length);
        Run {
            start: self.timeline.start().clone(),
            log: self.log[..length].to_vec(),
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    /// Started and not over. An Arcade run goes on between its stages.
    pub(crate) fn is_in_progress(&self) -> bool {
        match self.outcome {
            None => self.clock.has_started() || self.setup.terms.carried.is_some(),
            Some(outcome) => {
                outcome.ending == Ending::Won && matches!(self.setup.mode, Mode::Arcade { .. })
            }
        }
    }

    pub(crate) fn has_been_seen(&self) -> bool {
        self.setup.terms.seen || self.clock.has_started()
    }

    /// Replacing it is recorded as giving up. A glance at an open board is not.
    pub(crate) fn counts_if_left(&self) -> bool {
        let was_turned_up = self.setup.terms.face_down && self.clock.has_started();
        was_turned_up
            || self
                .log
                .iter()
                .any(|entry| matches!(entry.event, Event::Move(_)))
    }

    pub fn is_stuck(&self) -> bool {
        self.moves_available == 0 && !self.position().is_won()
    }

    fn is_assisted(&self) -> bool {
        self.score.took_help()
            || self
                .setup
                .terms
                .carried
                .is_some_and(|carried| carried.assisted)
    }

    /// One for the win, one for taking no help and one for speed.
    pub(crate) fn stars(&self) -> Option<u8> {
        let won = self.setup.terms.star_ms.and(self.win())?;
        let earned: [bool; STARS_A_LEVEL as usize] = [true, !won.assisted, self.was_swift()];
        Some(earned.into_iter().map(u8::from).sum())
    }

    /// Won within the time that earns a star.
    fn was_swift(&self) -> bool {
        let timed = self.win().zip(self.setup.terms.star_ms);
        timed.is_some_and(|(won, star_ms)| won.time_ms <= star_ms)
    }

    /// The result is in, and play has not gone on since.
    fn shows_result(&self) -> bool {
        self.outcome
            .is_some_and(|outcome| outcome.log_length == self.log.len())
    }

    pub(crate) fn rations_left(&self) -> Rations {
        self.rations
    }

    /// Practice has no limits.
    fn left(&self, help: Help) -> Option<u32> {
        self.rations.left(help).filter(|_| self.outcome.is_none())
    }
}
