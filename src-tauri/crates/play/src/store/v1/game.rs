use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use mooncake_engine::{Board, Difficulty, Link, Move, Position, Rules, Shift};
use mooncake_run::{Run, TileId};
use serde::{Deserialize, Serialize};

use super::log::SavedEntry;
use super::mode::SavedMode;
use super::open_id;
use super::rival::SavedRival;
use crate::error::Error;
use crate::game::{Carried, Rations, Setup, Snapshot, Terms, TimeLimit, Warning};

#[derive(Serialize, Deserialize)]
pub struct GameFile {
    id: String,
    mode: SavedMode,
    terms: SavedTerms,
    luck: Option<(Difficulty, f64)>,
    link: Link,
    shift: Shift,
    board: Board,
    log: Vec<SavedEntry>,
    elapsed_ms: Option<u32>,
    proofs: Vec<(usize, Vec<Move>)>,
    selected: Option<TileId>,
    hint_shown: bool,
    warning: Option<Warning>,
    sign_on: bool,
}

#[derive(Serialize, Deserialize)]
pub struct FinishedFile {
    pub finished: Finished,
    pub game: GameFile,
}

#[derive(Serialize, Deserialize)]
pub struct Finished {
    pub at: Timestamp,
    /// Where the player was.
    pub date: Date,
}

#[derive(Serialize, Deserialize)]
struct SavedTerms {
    limit_ms: Option<u32>,
    per_match_ms: u32,
    reshuffle_ms: Option<u32>,
    helps: SavedRations,
    face_down: bool,
    carried: Option<SavedCarried>,
    star_ms: Option<u32>,
    rival: Option<SavedRival>,
    seen: bool,
}

/// Hints, shuffles, undos and signs.
pub type SavedRations = [Option<u32>; 4];

#[derive(Serialize, Deserialize)]
struct SavedCarried {
    run: String,
    score: u32,
    assisted: bool,
}

impl From<&Snapshot> for GameFile {
    fn from(game: &Snapshot) -> Self {
        let Rules { link, shift } = game.run.start.rules();
        Self {
            id: game.setup.id.to_string(),
            mode: (&game.setup.mode).into(),
            terms: (&game.setup.terms).into(),
            luck: game.setup.luck,
            link,
            shift,
            board: game.run.start.board().clone(),
            log: game.run.log.iter().map(SavedEntry::from).collect(),
            elapsed_ms: game.elapsed_ms,
            proofs: game.proofs.clone(),
            selected: game.selected,
            hint_shown: game.hint_shown,
            warning: game.warning,
            sign_on: game.sign_on,
        }
    }
}

impl GameFile {
    pub fn open(self) -> Result<Snapshot, Error> {
        let (id, terms) = (open_id(&self.id)?, self.terms.open()?);
        let start = Position::new(
            self.board,
            Rules {
                link: self.link,
                shift: self.shift,
            },
        )?;
        Ok(Snapshot {
            setup: Setup {
                id,
                mode: self.mode.into(),
                terms,
                luck: self.luck,
            },
            run: Run {
                start,
                log: self.log.into_iter().map(Into::into).collect(),
            },
            elapsed_ms: self.elapsed_ms,
            proofs: self.proofs,
            selected: self.selected,
            hint_shown: self.hint_shown,
            warning: self.warning,
            sign_on: self.sign_on,
        })
    }
}

impl FinishedFile {
    pub fn new(game: &Snapshot, finished: &ZonedDateTime) -> Self {
        Self {
            finished: Finished {
                at: finished.timestamp(),
                date: finished.date(),
            },
            game: game.into(),
        }
    }
}

impl From<&Terms> for SavedTerms {
    fn from(terms: &Terms) -> Self {
        Self {
            limit_ms: terms.time.map(|time| time.limit_ms),
            per_match_ms: terms.time.map_or(0, |time| time.per_match_ms),
            reshuffle_ms: terms.time.and_then(|time| time.reshuffle_ms),
            helps: terms.rations.into(),
            face_down: terms.face_down,
            carried: terms.carried.map(
                |Carried {
                     run,
                     score,
                     assisted,
                 }| SavedCarried {
                    run: run.to_string(),
                    score,
                    assisted,
                },
            ),
            star_ms: terms.star_ms,
            seen: terms.seen,
            rival: terms.rival.as_ref().map(SavedRival::from),
        }
    }
}

impl SavedTerms {
    fn open(self) -> Result<Terms, Error> {
        let Self {
            limit_ms,
            per_match_ms,
            reshuffle_ms,
            helps,
            face_down,
            carried,
            star_ms,
            rival,
            seen,
        } = self;
        let carried = carried.map(
            |SavedCarried {
                 run,
                 score,
                 assisted,
             }| {
                open_id(&run).map(|run| Carried {
                    run,
                    score,
                    assisted,
                })
            },
        );
        Ok(Terms {
            time: limit_ms.map(|limit_ms| TimeLimit {
                limit_ms,
                per_match_ms,
                reshuffle_ms,
            }),
            rations: helps.into(),
            face_down,
            carried: carried.transpose()?,
            rival: rival.map(Into::into),
            seen,
            star_ms,
        })
    }
}

impl From<Rations> for SavedRations {
    fn from(
        Rations {
            hints,
            shuffles,
            undos,
            signs,
        }: Rations,
    ) -> Self {
        [hints, shuffles, undos, signs]
    }
}

impl From<SavedRations> for Rations {
    fn from([hints, shuffles, undos, signs]: SavedRations) -> Self {
        Self {
            hints,
            shuffles,
            undos,
            signs,
        }
    }
}
