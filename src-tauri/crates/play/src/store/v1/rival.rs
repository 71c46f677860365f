use mooncake_run::Strength;
use serde::{Deserialize, Serialize};

use super::log::SavedEntry;
use crate::game::{Opponent, Rival};

#[derive(Serialize, Deserialize)]
pub struct SavedRival {
    opponent: SavedOpponent,
    log: Vec<SavedEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedOpponent {
    Friend(Option<String>),
    OwnBest,
    Computer(Strength),
}

impl From<&Rival> for SavedRival {
    fn from(rival: &Rival) -> Self {
        let opponent = match rival.opponent.clone() {
            Opponent::Friend { name } => SavedOpponent::Friend(name),
            Opponent::OwnBest => SavedOpponent::OwnBest,
            Opponent::Computer { strength } => SavedOpponent::Computer(strength),
        };
        Self {
            opponent,
            log: rival.log.iter().map(SavedEntry::from).collect(),
        }
    }
}

impl From<SavedRival> for Rival {
    fn from(saved: SavedRival) -> Self {
        let opponent = match saved.opponent {
            SavedOpponent::Friend(name) => Opponent::Friend { name },
            SavedOpponent::OwnBest => Opponent::OwnBest,
            SavedOpponent::Computer(strength) => Opponent::Computer { strength },
        };
        Self {
            opponent,
            log: saved.log.into_iter().map(Into::into).collect(),
        }
    }
}
