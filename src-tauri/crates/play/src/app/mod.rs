//! The whole state of the program, and what each command does to it.

mod browsing;
mod choosing;
mod dealing;
mod helping;
mod jobs;
mod reviewing;
mod saving;
mod sharing;

use std::collections::BTreeMap;
use std::time::Duration;

use mooncake_run::Event;
use rand::SeedableRng;
use rand_pcg::Pcg64;

pub use jobs::{Finished, Job};

use crate::api::{Answer, Command, Effect, InProgress, Notice, Standing, Update, View};
use crate::error::Error;
use crate::game::{Game, Help};
use crate::modes::{Custom, Slot, journey};
use crate::records::{Records, Summary};
use crate::settings::Settings;
use crate::store::{History, Preferences, Profile};
use crate::time::Now;
use dealing::Dealer;
use jobs::{Jobs, Lane};
use reviewing::Reviewing;
use saving::Unsaved;

/// How often a running clock is looked at, which is how sleep is told from play.
const TICK: Duration = Duration::from_secs(1);

pub struct App {
    now: Now,
    rng: Pcg64,
    /// The game on screen.
    game: Game,
    /// The games of the other slots, none of them running.
    shelf: BTreeMap<Slot, Game>,
    settings: Settings,
    /// The custom game last played.
    custom: Custom,
    records: Records,
    history: History,
    reviewing: Option<Reviewing>,
    notices: Vec<Notice>,
    dealer: Dealer,
    jobs: Jobs,
    unsaved: Unsaved,
    effects: Vec<Effect>,
    answer: Option<Answer>,
    checked: Option<Standing>,
    revision: u32,
}

impl App {
    pub fn new(profile: Profile, now: Now, seed: u64) -> Result<Self, Error> {
        let Profile {
            preferences:
                Preferences {
                    settings,
                    custom,
                    current,
                },
            records,
            history,
            games,
            notices,
            mended,
        } = profile;
        let mut rng = Pcg64::seed_from_u64(seed);
        let mut shelf: BTreeMap<_, _> = games
            .into_iter()
            .map(|game| (game.setup.mode.slot(), game))
            .collect();
        let saved = current
            .and_then(|slot| shelf.remove(&slot))
            .or_else(|| Some(shelf.pop_first()?.1));
        let mut unsaved = Unsaved::default();
        let game = match saved {
            Some(game) => game,
            None => {
                unsaved.game(Slot::Classic);
                dealing::first_game(&mut rng)?
            }
        };
        if mended {
            unsaved.everything();
        }
        let (dealer, jobs, effects) = Default::default();
        let mut app = Self {
            now,
            rng,
            game,
            shelf,
            settings,
            custom,
            answer: None,
            checked: None,
            history,
            reviewing: None,
            records,
            notices,
            dealer,
            jobs,
            unsaved,
            effects,
            revision: 0,
        };
        app.deal_ahead();
        app.follow_up();
        Ok(app)
    }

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

    /// Returns at once: anything slow becomes a [`Job`]. An error changes nothing.
    pub fn handle(&mut self, command: Command) -> Result<(), Error> {
        match command {
            Command::View => {}
            Command::NewGame { choice } => self.choose(choice)?,
            Command::NextGame => self.start(self.next_plan()?)?,
            Command::Open { slot } => self.open(slot)?,
            Command::Select { tile } => self.play(|game| game.tap(tile))?,
            Command::Deselect => self.play(|game| Ok(game.deselect()))?,
            Command::Hint => self.help(Help::Hint, Self::hint)?,
            Command::Shuffle => self.help(Help::Shuffle, Self::shuffle)?,
            Command::Undo => self.help(Help::Undo, |app| app.travel(Event::Undo))?,
            Command::Restart => self.help(Help::Restart, |app| app.travel(Event::Restart))?,
            Command::Rewind => self.help(Help::Rewind, Self::rewind)?,
            Command::Redo => self.redo()?,
            Command::Sign { on } => self.change(|game| game.set_sign(on))?,
            Command::Pause => self.pause()?,
            Command::Resume => self.change(Game::resume)?,
            Command::GiveUp => self.change(Game::give_up)?,
            Command::Journey => {
                self.answer = Some(Answer::Journey {
                    journey: journey::view(&self.records),
                })
            }
            Command::Calendar { month } => self.answer = Some(self.calendar(month)),
            Command::Records => self.answer = Some(self.record_tables()),
            Command::Preview { custom } => {
                self.answer = Some(Answer::Preview {
                    preview: custom.unwrap_or(self.custom).preview(),
                })
            }
            Command::CheckBoard { text, rules } => {
                self.answer = Some(self.check_board(&text, rules)?)
            }
            Command::Review { game } => self.open_review(game.as_deref())?,
            Command::ReviewSeek {
                step,
                solution_moves,
            } => self.seek(step, solution_moves)?,
            Command::CloseReview => self.close_review(),
            Command::Share { game, with_run } => {
                self.answer = Some(self.share(game.as_deref(), with_run)?)
            }
            Command::ReadCode { text } => self.answer = Some(Self::read_code(&text)?),
            Command::SetSettings { settings } => {
                self.settings = settings.checked()?;
                self.unsaved.settings();
            }
            Command::DismissNotice => drop(self.notices.drain(..self.notices.len().min(1))),
            Command::ReportFault { message } => log::error!("page: {message:.2000}"),
        }
        Ok(())
    }

    /// The view, with the effects of all that has happened since the last update.
    pub fn update(&mut self) -> Update {
        self.revision += 1;
        let in_progress = self
            .games()
            .filter(|game| game.is_in_progress())
            .map(|game| InProgress {
                slot: game.setup.mode.slot(),
                mode: game.setup.mode.clone(),
                tiles_left: game.position().board().tile_count(),
                elapsed_ms: game.elapsed_ms(),
            });
        let view = View {
            game: self.game.view(&self.records, !self.settings.lesson_seen),
            checked: self.checked,
            review: self.reviewing.as_ref().map(Reviewing::view),
            in_progress: in_progress.collect(),
            thinking: self.thinking(),
            settings: self.settings.clone(),
            notices: self.notices.clone(),
        };
        Update {
            revision: self.revision,
            view,
            effects: std::mem::take(&mut self.effects),
            answer: self.answer.take(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        [&self.game].into_iter().chain(self.shelf.values())
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn pause(&mut self) -> Result<(), Error> {
        // Help that landed later would start the clock behind the pause.
        self.jobs.cancel(Lane::Help);
        if self.game.is_running() {
            self.change(Game::pause)
        } else {
            Ok(())
        }
    }

    fn open(&mut self, slot: Slot) -> Result<(), Error> {
        if slot != self.game.setup.mode.slot() {
            let game = self.shelf.remove(&slot).ok_or(Error::NoSuchGame)?;
            self.show(game)?;
        }
        self.jobs.cancel(Lane::Rival);
        self.dealer.forget_wish();
        self.deal_ahead();
        Ok(())
    }

    /// Puts a game on screen, and the one that was there on the shelf. Returns the game that
    /// had its slot.
    fn show(&mut self, game: Game) -> Result<Option<Game>, Error> {
        self.pause()?;
        self.jobs.cancel(Lane::Sign);
        let shelved = std::mem::replace(&mut self.game, game);
        self.shelf.insert(shelved.setup.mode.slot(), shelved);
        self.unsaved.settings();
        self.follow_up();
        Ok(self.shelf.remove(&self.game.setup.mode.slot()))
    }

    fn play(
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

    fn change<T>(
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

        let moved = !std::sync::Arc::ptr_eq(&layout, &self.game.timeline().current().layout);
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
            self.credit(&self.game.clone());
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

    fn credit(&mut self, game: &Game) {
        self.unsaved.game(game.setup.mode.slot());
        if let Some(summary) = Summary::of(game, self.now.wall.date()) {
            self.records.credit(summary);
            self.unsaved
                .finished(game.snapshot(), self.now.wall.clone());
        }
    }
}
