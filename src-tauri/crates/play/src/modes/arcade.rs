//! The classic run: a new shift each stage, and less time, until it runs out.

use mooncake_engine::{Board, DealRequest, Link, Rules, Shift};

use super::{Mode, Plan, Source};
use crate::error::Error;
use crate::game::{Carried, Game, Rations, Terms, TimeLimit};

const COLS: usize = 8;
const ROWS: usize = 10;
const FIRST_KINDS: usize = 14;
const MOST_KINDS: usize = 20;
const FIRST_BAR_MS: f64 = 90_000.0;
const FIRST_PER_MATCH_MS: f64 = 3000.0;
/// The share of the last stage's time that each stage gets.
const PACE: f64 = 0.9;
const RESHUFFLE_MS: u32 = 5000;
const FIRST_RATIONS: Rations = Rations {
    hints: Some(3),
    shuffles: Some(2),
    undos: Some(0),
    signs: Some(0),
};

pub(crate) fn first_stage() -> Result<Plan, Error> {
    stage(1, FIRST_RATIONS, None)
}

/// The stage after `game`, or a new run if `game` was not a win. Unused help carries over, with
/// one more hint.
pub(crate) fn after(game: &Game, number: u32) -> Result<Plan, Error> {
    let Some(won) = game.win() else {
        return first_stage();
    };
    let left = game.rations_left();
    let rations = Rations {
        hints: left.hints.map(|hints| hints.saturating_add(1)),
        ..left
    };
    let carried = Carried {
        run: game.setup.run(),
        score: won.score.total,
        assisted: won.assisted,
    };
    stage(number.saturating_add(1), rations, Some(carried))
}

fn stage(number: u32, rations: Rations, carried: Option<Carried>) -> Result<Plan, Error> {
    let cleared = number - 1;
    let paced = |first_ms: f64| (first_ms * PACE.powf(cleared.into()) / 100.0).ceil() as u32 * 100;
    let time = TimeLimit {
        limit_ms: paced(FIRST_BAR_MS),
        per_match_ms: paced(FIRST_PER_MATCH_MS),
        reshuffle_ms: Some(RESHUFFLE_MS),
    };
    let shift = Shift::ALL[cleared as usize % Shift::ALL.len()];
    let request = DealRequest {
        shape: Board::full(COLS, ROWS)?,
        kinds: FIRST_KINDS.saturating_add(cleared as usize).min(MOST_KINDS),
        rules: Rules {
            link: Link::TwoCorners,
            shift,
        },
        difficulty: None,
    };
    Ok(Plan {
        mode: Mode::Arcade { stage: number },
        terms: Terms {
            time: Some(time),
            rations,
            face_down: true,
            carried,
            ..Terms::default()
        },
        source: Source::Dealt(Box::new(request)),
    })
}
