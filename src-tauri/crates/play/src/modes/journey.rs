//! Sixty levels in five chapters, read from `data/journey`.

use std::sync::LazyLock;

use mooncake_engine::{Board, DealRequest, Difficulty, Link, Rules, Shift};
use serde::{Deserialize, Deserializer, de};

use super::{Mode, Plan, Source};
use crate::api::{JourneyView, LevelView};
use crate::error::Error;
use crate::game::{Rations, Terms, TimeLimit};
use crate::records::Records;

const CHAPTERS: [&str; 5] = [
    include_str!("../../data/journey/1-new-moon.toml"),
    include_str!("../../data/journey/2-crescent.toml"),
    include_str!("../../data/journey/3-half-moon.toml"),
    include_str!("../../data/journey/4-gibbous.toml"),
    include_str!("../../data/journey/5-full-moon.toml"),
];

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Chapter {
        level: Vec<Level>,
    }
    let read = |(text, chapter)| {
        let file: Chapter = toml::from_str(text).expect("the tests read every chapter");
        let levels = file.level.into_iter();
        levels.map(move |level| Level { chapter, ..level })
    };
    CHAPTERS.into_iter().zip(1..).flat_map(read).collect()
});

/// One `[[level]]` of a chapter's file. `docs/journey.md` describes the fields.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Level {
    pub id: String,
    #[serde(skip)]
    pub chapter: usize,
    pub introduces: Option<String>,
    #[serde(deserialize_with = "picture")]
    pub shape: Board,
    pub kinds: usize,
    #[serde(default)]
    pub link: Link,
    #[serde(default)]
    pub shift: Shift,
    #[serde(deserialize_with = "band")]
    pub band: Option<Difficulty>,
    pub seconds: Option<u32>,
    pub star_seconds: u32,
    pub helps: Rations,
}

fn picture<'de, D: Deserializer<'de>>(field: D) -> Result<Board, D::Error> {
    let text = String::deserialize(field)?;
    text.parse().map_err(de::Error::custom)
}

/// A level without a band has to say so.
fn band<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Difficulty>, D::Error> {
    match String::deserialize(field)?.as_str() {
        "none" => Ok(None),
        name => name.parse().map(Some).map_err(de::Error::custom),
    }
}

impl Level {
    pub fn rules(&self) -> Rules {
        Rules {
            link: self.link,
            shift: self.shift,
        }
    }

    pub fn request(&self) -> DealRequest {
        DealRequest {
            shape: self.shape.clone(),
            kinds: self.kinds,
            rules: self.rules(),
            difficulty: self.band,
        }
    }

    pub fn terms(&self) -> Terms {
        Terms {
            time: self.seconds.map(TimeLimit::flat),
            rations: self.helps,
            face_down: self.seconds.is_some(),
            star_ms: Some(self.star_ms()),
            ..Terms::default()
        }
    }

    fn star_ms(&self) -> u32 {
        self.star_seconds * 1000
    }
}

/// In order of play.
pub fn levels() -> &'static [Level] {
    &LEVELS
}

pub(crate) fn plan(id: &str, records: &Records) -> Result<Plan, Error> {
    let index = index_of(id).ok_or(Error::NoSuchLevel)?;
    if !is_unlocked(index, records) {
        return Err(Error::LevelLocked);
    }
    let level = &LEVELS[index];
    Ok(Plan {
        mode: Mode::Journey { level: id.into() },
        terms: level.terms(),
        source: Source::Dealt(Box::new(level.request())),
    })
}

/// The level that a win of `id` opens.
pub fn after(id: &str) -> Option<&'static str> {
    Some(&LEVELS.get(index_of(id)? + 1)?.id)
}

pub fn view(records: &Records) -> JourneyView {
    let levels = (0..LEVELS.len()).map(|index| view_at(index, records));
    JourneyView {
        levels: levels.collect(),
    }
}

pub(crate) fn level_view(id: &str, records: &Records) -> Option<LevelView> {
    Some(view_at(index_of(id)?, records))
}

fn index_of(id: &str) -> Option<usize> {
    LEVELS.iter().position(|level| level.id == id)
}

/// Everything up to one past the furthest win is open, so reordering levels locks nobody out.
fn is_unlocked(index: usize, records: &Records) -> bool {
    let is_won = |level: &Level| records.levels.contains_key(&level.id);
    index == 0 || LEVELS[index - 1..].iter().any(is_won)
}

fn view_at(index: usize, records: &Records) -> LevelView {
    let level = &LEVELS[index];
    let best = records.levels.get(&level.id);
    LevelView {
        id: level.id.clone(),
        number: index + 1,
        chapter: level.chapter,
        introduces: level.introduces.clone(),
        shape: level.shape.to_rows(),
        rules: level.rules(),
        difficulty: level.band,
        limit_ms: level.terms().time.map(|time| time.limit_ms),
        star_ms: level.star_ms(),
        rations: level.helps,
        unlocked: is_unlocked(index, records),
        stars: best.map_or(0, |best| best.stars),
        best_score: best.map(|best| best.score),
    }
}
