use serde::{Deserialize, Serialize};

use super::slot_name;
use crate::error::Error;
use crate::modes::Slot;
use crate::settings::{Settings, Theme};

#[derive(Serialize, Deserialize)]
pub struct SettingsFile {
    /// The slot that a launch opens.
    current: String,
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
}

impl SettingsFile {
    pub fn new(settings: &Settings, current: Slot) -> Self {
        Self {
            current: slot_name(current).into(),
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
        }
    }

    pub fn open(self) -> Result<(Settings, Slot), Error> {
        let current = Slot::ALL
            .into_iter()
            .find(|&slot| slot_name(slot) == self.current);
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
        };
        Ok((
            settings.checked()?,
            current.ok_or(Error::BadSetting { setting: "current" })?,
        ))
    }
}
