use jiff::civil::Date;
use mooncake_engine::Difficulty;
use serde::{Deserialize, Serialize};

use crate::modes::{Mode, Preset, Slot};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedMode {
    Classic(Option<Difficulty>),
    MidAutumn(Option<Difficulty>),
    Shisen(Option<Difficulty>),
    Journey(String),
    Arcade(u32),
    Daily(Date),
    Custom,
    Pasted,
    Shared,
    Race,
    Practice,
}

pub fn slot_name(slot: Slot) -> &'static str {
    match slot {
        Slot::Classic => "classic",
        Slot::MidAutumn => "mid-autumn",
        Slot::Shisen => "shisen",
        Slot::Journey => "journey",
        Slot::Arcade => "arcade",
        Slot::Daily => "daily",
        Slot::Custom => "custom",
        Slot::Shared => "shared",
        Slot::Practice => "practice",
    }
}

impl From<&Mode> for SavedMode {
    fn from(mode: &Mode) -> Self {
        match mode.clone() {
            Mode::Relaxed {
                preset: Preset::Classic,
                difficulty,
            } => Self::Classic(difficulty),
            Mode::Relaxed {
                preset: Preset::MidAutumn,
                difficulty,
            } => Self::MidAutumn(difficulty),
            Mode::Relaxed {
                preset: Preset::Shisen,
                difficulty,
            } => Self::Shisen(difficulty),
            Mode::Journey { level } => Self::Journey(level),
            Mode::Arcade { stage } => Self::Arcade(stage),
            Mode::Daily { date } => Self::Daily(date),
            Mode::Custom => Self::Custom,
            Mode::Pasted => Self::Pasted,
            Mode::Shared { race: false } => Self::Shared,
            Mode::Shared { race: true } => Self::Race,
            Mode::Practice => Self::Practice,
        }
    }
}

impl From<SavedMode> for Mode {
    fn from(mode: SavedMode) -> Self {
        let relaxed = |preset, difficulty| Self::Relaxed { preset, difficulty };
        match mode {
            SavedMode::Classic(difficulty) => relaxed(Preset::Classic, difficulty),
            SavedMode::MidAutumn(difficulty) => relaxed(Preset::MidAutumn, difficulty),
            SavedMode::Shisen(difficulty) => relaxed(Preset::Shisen, difficulty),
            SavedMode::Journey(level) => Self::Journey { level },
            SavedMode::Arcade(stage) => Self::Arcade { stage },
            SavedMode::Daily(date) => Self::Daily { date },
            SavedMode::Custom => Self::Custom,
            SavedMode::Pasted => Self::Pasted,
            SavedMode::Shared => Self::Shared { race: false },
            SavedMode::Race => Self::Shared { race: true },
            SavedMode::Practice => Self::Practice,
        }
    }
}
