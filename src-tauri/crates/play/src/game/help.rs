use mooncake_run::Event;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Shuffle,
    Undo,
    Restart,
    Rewind,
    Sign,
}

impl Help {
    pub fn price(self) -> u32 {
        match self {
            Self::Undo => 50,
            Self::Restart => 100,
            Self::Hint => 150,
            Self::Rewind => 200,
            Self::Shuffle => 300,
            Self::Sign => 500,
        }
    }

    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Hint => Some(Self::Hint),
            Event::Shuffle { forced: false, .. } => Some(Self::Shuffle),
            Event::Undo => Some(Self::Undo),
            Event::Restart => Some(Self::Restart),
            Event::Rewind { .. } => Some(Self::Rewind),
            Event::Sign => Some(Self::Sign),
            _ => None,
        }
    }
}

/// How many of each help may be taken. `null` is without limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Rations {
    pub hints: Option<u32>,
    pub shuffles: Option<u32>,
    /// Undo, restart and rewind together.
    pub undos: Option<u32>,
    /// The live sign is taken once and lasts the game, so this is 0 or 1.
    pub signs: Option<u32>,
}

impl Rations {
    pub fn left(mut self, help: Help) -> Option<u32> {
        *self.of(help)
    }

    pub(super) fn spend(&mut self, help: Help) {
        if let Some(left) = self.of(help) {
            *left = left.saturating_sub(1);
        }
    }

    fn of(&mut self, help: Help) -> &mut Option<u32> {
        match help {
            Help::Hint => &mut self.hints,
            Help::Shuffle => &mut self.shuffles,
            Help::Undo | Help::Restart | Help::Rewind => &mut self.undos,
            Help::Sign => &mut self.signs,
        }
    }
}
