use mooncake_engine::{Difficulty, Link, Rules, Shift};
use serde::{Deserialize, Serialize};

use super::game::SavedRations;
use super::slot_name;
use crate::error::Error;
use crate::modes::{Custom, Shape, Slot};
use crate::settings::{Settings, Theme};
use crate::store::Preferences;

#[derive(Serialize, Deserialize)]
pub struct SettingsFile {
    /// The slot that a launch opens.
    current: Option<String>,
    show_clock: bool,
    haptics: bool,
    tile_set: String,
    /// `null` follows the system.
    dark: Option<bool>,
    language: Option<String>,
    volume: u8,
    muted: bool,
    line_ms: u16,
    animation_speed: u16,
    lesson_seen: bool,
    name: String,
    custom: SavedCustom,
}

#[derive(Serialize, Deserialize)]
struct SavedCustom {
    cols: usize,
    rows: usize,
    kinds: usize,
    link: Link,
    shift: Shift,
    shape: Shape,
    stones: usize,
    difficulty: Option<Difficulty>,
    seconds: Option<u32>,
    helps: SavedRations,
}

impl From<Custom> for SavedCustom {
    fn from(custom: Custom) -> Self {
        let Custom {
            cols,
            rows,
            kinds,
            rules,
            shape,
            stones,
            difficulty,
            seconds,
            rations,
        } = custom;
        let (Rules { link, shift }, helps) = (rules, rations.into());
        Self {
            cols,
            rows,
            kinds,
            link,
            shift,
            shape,
            stones,
            difficulty,
            seconds,
            helps,
        }
    }
}

impl From<SavedCustom> for Custom {
    fn from(saved: SavedCustom) -> Self {
        let SavedCustom {
            cols,
            rows,
            kinds,
            link,
            shift,
            shape,
            stones,
            difficulty,
            seconds,
            helps,
        } = saved;
        let (rules, rations) = (Rules { link, shift }, helps.into());
        Self {
            cols,
            rows,
            kinds,
            rules,
            shape,
            stones,
            difficulty,
            seconds,
            rations,
        }
    }
}

impl From<&Preferences> for SettingsFile {
    fn from(
        Preferences {
            settings,
            custom,
            current,
        }: &Preferences,
    ) -> Self {
        Self {
            current: current.map(|slot| slot_name(slot).into()),
            show_clock: settings.show_clock,
            haptics: settings.haptics,
            tile_set: settings.tile_set.clone(),
            dark: (settings.theme != Theme::System).then_some(settings.theme == Theme::Night),
            language: settings.language.clone(),
            volume: settings.volume,
            muted: settings.muted,
            line_ms: settings.line_ms,
            animation_speed: settings.animation_speed,
            lesson_seen: settings.lesson_seen,
            name: settings.name.clone(),
            custom: (*custom).into(),
        }
    }
}

impl SettingsFile {
    pub fn open(self) -> Result<Preferences, Error> {
        let current = Slot::ALL
            .into_iter()
            .find(|&slot| Some(slot_name(slot)) == self.current.as_deref());
        let settings = Settings {
            show_clock: self.show_clock,
            haptics: self.haptics,
            tile_set: self.tile_set,
            theme: self.dark.map_or(
                Theme::System,
                |dark| if dark { Theme::Night } else { Theme::Day },
            ),
            language: self.language,
            volume: self.volume,
            muted: self.muted,
            line_ms: self.line_ms,
            animation_speed: self.animation_speed,
            lesson_seen: self.lesson_seen,
            name: self.name,
        };
        Ok(Preferences {
            settings: settings.checked()?,
            custom: self.custom.into(),
            current,
        })
    }
}
