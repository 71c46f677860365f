use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mode::SavedMode;
use super::open_id;
use crate::error::Error;
use crate::game::{Ending, STARS_A_LEVEL};
use crate::records::{LevelRecord, Records, Summary, Table};

#[derive(Serialize, Deserialize)]
pub struct RecordsFile {
    tables: Vec<SavedTable>,
    /// Stars and best score by level id.
    levels: BTreeMap<String, (u8, u32)>,
    dailies: BTreeSet<Date>,
}

#[derive(Serialize, Deserialize)]
struct SavedTable {
    played: u32,
    won: u32,
    time_ms: u64,
    clean: Vec<SavedSummary>,
    assisted: Vec<SavedSummary>,
    recent: Vec<SavedSummary>,
}

#[derive(Serialize, Deserialize)]
struct SavedSummary {
    id: String,
    run: String,
    mode: SavedMode,
    date: Date,
    ending: SavedEnding,
    assisted: bool,
    score: u32,
    time_ms: u32,
    stars: Option<u8>,
    seen: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedEnding {
    Won,
    TimeUp,
    GaveUp,
}

impl From<&Records> for RecordsFile {
    fn from(records: &Records) -> Self {
        let list = |games: &[Summary]| games.iter().map(SavedSummary::from).collect();
        let tables = records.tables.iter().map(|table| SavedTable {
            played: table.played,
            won: table.won,
            time_ms: table.time_ms,
            clean: list(&table.clean),
            assisted: list(&table.assisted),
            recent: list(&table.recent),
        });
        let levels = records
            .levels
            .iter()
            .map(|(id, best)| (id.clone(), (best.stars, best.score)));
        Self {
            tables: tables.collect(),
            levels: levels.collect(),
            dailies: records.dailies.clone(),
        }
    }
}

impl RecordsFile {
    pub fn open(self) -> Result<Records, Error> {
        let levels = self
            .levels
            .into_iter()
            .map(|(id, (stars, score))| (id, LevelRecord { stars, score }));
        let records = Records {
            tables: self
                .tables
                .into_iter()
                .map(SavedTable::open)
                .collect::<Result<_, _>>()?,
            levels: levels.collect(),
            dailies: self.dailies,
        };
        let adds_up = records
            .levels
            .values()
            .all(|best| (1..=STARS_A_LEVEL).contains(&best.stars))
            && records
                .tables
                .iter()
                .all(|table| table.won <= table.played && !table.recent.is_empty());
        adds_up.then_some(records).ok_or(Error::ImpossibleGame {
            cause: "its records do not add up",
        })
    }
}

impl SavedTable {
    fn open(self) -> Result<Table, Error> {
        let list = |games: Vec<_>| {
            games
                .into_iter()
                .map(SavedSummary::open)
                .collect::<Result<_, _>>()
        };
        Ok(Table {
            played: self.played,
            won: self.won,
            time_ms: self.time_ms,
            clean: list(self.clean)?,
            assisted: list(self.assisted)?,
            recent: list(self.recent)?,
        })
    }
}

impl From<&Summary> for SavedSummary {
    fn from(game: &Summary) -> Self {
        let &Summary {
            id,
            run,
            ref mode,
            date,
            ending,
            assisted,
            score,
            time_ms,
            stars,
            seen,
        } = game;
        let ending = match ending {
            Ending::Won => SavedEnding::Won,
            Ending::TimeUp => SavedEnding::TimeUp,
            Ending::GaveUp => SavedEnding::GaveUp,
        };
        let (id, run) = (id.to_string(), run.to_string());
        Self {
            id,
            run,
            mode: mode.into(),
            date,
            ending,
            assisted,
            score,
            time_ms,
            stars,
            seen,
        }
    }
}

impl SavedSummary {
    fn open(self) -> Result<Summary, Error> {
        let Self {
            id,
            run,
            mode,
            date,
            ending,
            assisted,
            score,
            time_ms,
            stars,
            seen,
        } = self;
        let ending = match ending {
            SavedEnding::Won => Ending::Won,
            SavedEnding::TimeUp => Ending::TimeUp,
            SavedEnding::GaveUp => Ending::GaveUp,
        };
        let (id, run) = (open_id(&id)?, open_id(&run)?);
        Ok(Summary {
            id,
            run,
            mode: mode.into(),
            date,
            ending,
            assisted,
            score,
            time_ms,
            stars,
            seen,
        })
    }
}
