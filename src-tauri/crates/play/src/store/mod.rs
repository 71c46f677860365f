//! The profile folder: what is kept, in which file, and in what order it is written.

mod envelope;
mod files;
mod v1;

use std::io;
use std::path::PathBuf;

use jiff::ZonedDateTime;

use crate::api::{Notice, Part};
use crate::error::Error;
use crate::game::{Game, GameId, Snapshot};
use crate::modes::{Custom, Slot};
use crate::records::{Records, Summary};
use crate::settings::Settings;
use files::{Files, Found};

const SETTINGS: &str = "settings";
const RECORDS: &str = "records";

pub struct Store {
    files: Files,
    history: History,
}

/// The finished games, one file each. A launch does not read them.
#[derive(Clone, Debug, Default)]
pub struct History {
    folder: PathBuf,
}

#[derive(Default)]
pub(crate) struct Preferences {
    pub settings: Settings,
    pub custom: Custom,
    /// The slot on screen.
    pub current: Option<Slot>,
}

/// What a launch finds.
#[derive(Default)]
pub struct Profile {
    pub(crate) preferences: Preferences,
    pub(crate) records: Records,
    pub(crate) history: History,
    pub(crate) games: Vec<Game>,
    pub(crate) notices: Vec<Notice>,
    /// Some part was mended, and should be written again.
    pub(crate) mended: bool,
}

/// The parts that have changed since they were last written.
#[derive(Default)]
pub struct Changes {
    pub(crate) finished: Vec<(Snapshot, ZonedDateTime)>,
    pub(crate) records: Option<Records>,
    pub(crate) games: Vec<Snapshot>,
    pub(crate) settings: Option<Preferences>,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            history: History {
                folder: folder.join("history"),
            },
            files: Files::new(folder),
        }
    }

    pub fn load(&mut self) -> Profile {
        let mut profile = Profile {
            history: self.history.clone(),
            ..Profile::default()
        };
        let settings = self.files.read(SETTINGS, v1::SettingsFile::open);
        profile.preferences = profile.note(settings, Part::Settings).unwrap_or_default();
        let add_up = || self.history.add_up();
        let records = match self.files.read(RECORDS, v1::RecordsFile::open) {
            Found::Damaged => add_up().map_or(Found::Damaged, Found::Restored),
            // Deleted, or set aside by a launch that ended before it could write them again.
            Found::Nothing => add_up().map_or(Found::Nothing, Found::Mended),
            found => found,
        };
        profile.records = profile.note(records, Part::Records).unwrap_or_default();
        for slot in Slot::ALL {
            let found = self.files.read(&slot_file(slot), |file: v1::GameFile| {
                let game = Game::restore(file.open()?)?;
                let belongs = game.setup.mode.slot() == slot;
                belongs.then_some(game).ok_or(Error::ImpossibleGame {
                    cause: "it is another mode's",
                })
            });
            if let Some(game) = profile.note(found, Part::Game) {
                let game = self.caught_up(game, &profile.records);
                profile.games.push(game);
            }
        }
        profile
    }

    /// A game that was credited just before a kill has its ending in the history only.
    fn caught_up(&self, game: Game, records: &Records) -> Game {
        let lags = game.outcome().is_none() && records.has(&game.setup.mode, game.setup.id);
        if lags {
            self.history.open(game.setup.id).unwrap_or(game)
        } else {
            game
        }
    }

    /// The order credits a win exactly once: a slot shows a result only after the records have it,
    /// and the records name a game only after the history has it.
    pub fn save(&mut self, changes: &Changes) -> io::Result<()> {
        for (game, finished) in &changes.finished {
            let file = v1::FinishedFile::new(game, finished);
            files::write(&self.history.path(game.setup.id), &file)?;
        }
        if let Some(records) = &changes.records {
            self.files.write(RECORDS, &v1::RecordsFile::from(records))?;
        }
        for game in &changes.games {
            self.files.write(
                &slot_file(game.setup.mode.slot()),
                &v1::GameFile::from(game),
            )?;
        }
        if let Some(preferences) = &changes.settings {
            self.files
                .write(SETTINGS, &v1::SettingsFile::from(preferences))?;
        }
        Ok(())
    }
}

fn slot_file(slot: Slot) -> String {
    format!("games/{}", v1::slot_name(slot))
}

impl Profile {
    fn note<T>(&mut self, found: Found<T>, part: Part) -> Option<T> {
        self.mended |= matches!(found, Found::Restored(_) | Found::Mended(_));
        let (value, notice) = match found {
            Found::Nothing => (None, None),
            Found::Whole(value) | Found::Mended(value) => (Some(value), None),
            Found::Restored(value) => (Some(value), Some(Notice::Restored { part })),
            Found::Damaged => (None, Some(Notice::SetAside { part })),
            Found::Newer(value) => (value, Some(Notice::Newer { part })),
        };
        self.notices
            .extend(notice.filter(|notice| !self.notices.contains(notice)));
        value
    }
}

impl History {
    pub fn open(&self, id: GameId) -> Result<Game, Error> {
        Ok(read_finished(self.path(id))?.0)
    }

    fn path(&self, id: GameId) -> PathBuf {
        self.folder.join(format!("{id}.json"))
    }

    /// The records, worked out again from every finished game that can be read.
    fn add_up(&self) -> Option<Records> {
        let games = self.folder.read_dir().ok()?.flatten().filter_map(|file| {
            let (game, finished) = read_finished(file.path()).ok()?;
            Some((finished.at, Summary::of(&game, finished.date)?))
        });
        let mut games: Vec<_> = games.collect();
        games.sort_by_key(|&(at, _)| at);
        let mut records = Records::default();
        games.into_iter().for_each(|(_, game)| records.credit(game));
        Some(records)
    }
}

fn read_finished(path: PathBuf) -> Result<(Game, v1::Finished), Error> {
    let file: v1::FinishedFile = files::read(&path).map_err(|fault| {
        log::warn!("cannot open {}: {fault}", path.display());
        Error::GameUnreadable
    })?;
    Ok((Game::restore(file.game.open()?)?, file.finished))
}
