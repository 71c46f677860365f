//! The whole state of the program.

mod browsing;
mod choosing;
mod commands;
mod dealing;
mod helping;
mod jobs;
mod playing;
mod reviewing;
mod saving;
mod sharing;

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand_pcg::Pcg64;

pub use jobs::{Finished, Job};

use crate::api::{Answer, Effect, Notice, Standing};
use crate::error::Error;
use crate::game::Game;
use crate::modes::{Custom, Slot};
use crate::records::Records;
use crate::settings::Settings;
use crate::store::{History, Preferences, Profile};
use crate::time::Now;
use dealing::Dealer;
use jobs::{Jobs, Lane};
use reviewing::Reviewing;
use saving::Unsaved;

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
}
