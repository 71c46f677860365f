use std::ops::RangeInclusive;

use mooncake_run::check_name;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::Error;

/// Of a tile set or a language.
const LONGEST_ID: usize = 40;
pub const LINE_MS: RangeInclusive<u16> = 100..=2000;
pub const ANIMATION_SPEED: RangeInclusive<u16> = 50..=300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub show_clock: bool,
    pub haptics: bool,
    pub tile_set: String,
    pub theme: Theme,
    /// A language tag. `null` follows the system.
    pub language: Option<String>,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// How long a line stays.
    pub line_ms: u16,
    /// In percent.
    pub animation_speed: u16,
    pub lesson_seen: bool,
    /// Goes into share codes.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Night,
    Day,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            show_clock: true,
            haptics: true,
            tile_set: "mooncakes".into(),
            theme: Theme::System,
            language: None,
            volume: 60,
            muted: false,
            line_ms: 450,
            animation_speed: 100,
            lesson_seen: false,
            name: String::new(),
        }
    }
}

impl Settings {
    pub(crate) fn checked(self) -> Result<Self, Error> {
        let is_short = |text: &str| text.chars().count() <= LONGEST_ID;
        let checks = [
            ("volume", self.volume <= 100),
            ("lineMs", LINE_MS.contains(&self.line_ms)),
            (
                "animationSpeed",
                ANIMATION_SPEED.contains(&self.animation_speed),
            ),
            ("tileSet", is_short(&self.tile_set)),
            ("name", check_name(&self.name).is_ok()),
            ("language", self.language.as_deref().is_none_or(is_short)),
        ];
        match checks.into_iter().find(|(_, holds)| !holds) {
            Some((setting, _)) => Err(Error::BadSetting { setting }),
            None => Ok(self),
        }
    }
}
