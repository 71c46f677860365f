use mooncake_engine::{Board, DealRequest, Difficulty, Link, Rules, Shift};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Mode, Plan, Source};
use crate::error::Error;
use crate::game::Terms;

/// The games with no limit on time or help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    Classic,
    MidAutumn,
    Shisen,
}

impl Preset {
    pub(crate) fn plan(self, difficulty: Option<Difficulty>) -> Result<Plan, Error> {
        let (cols, rows, kinds, link) = match self {
            Self::Classic => (10, 10, 9, Link::TwoCorners),
            Self::MidAutumn => (10, 10, 4, Link::Free),
            Self::Shisen => (18, 8, 36, Link::TwoCorners),
        };
        let rules = Rules {
            link,
            shift: Shift::None,
        };
        Ok(Plan {
            mode: Mode::Relaxed {
                preset: self,
                difficulty,
            },
            terms: Terms::default(),
            source: Source::Dealt(Box::new(DealRequest {
                shape: Board::full(cols, rows)?,
                kinds,
                rules,
                difficulty,
            })),
        })
    }
}
