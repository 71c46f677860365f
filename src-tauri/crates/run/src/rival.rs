//! A computer rival that plays like a person: it sees easy pairs first, and never looks ahead.

use mooncake_engine::{Cell, Control, Error as EngineError, Move, Position, shuffle};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Entry, Error, Event};

/// How many of the legal moves catch the eye at once.
const PAIRS_NOTICED: usize = 4;
/// Efforts are in no unit: only their ratios count.
const CORNER_EFFORT: f64 = 3.0;
/// Being sure that no move is left, and then taking in a new board, in pairs' time.
const SHUFFLE_PAIRS: f64 = 4.0;
/// Taking in the board before the first move, in pairs' time.
const FIRST_LOOK_PAIRS: f64 = 1.25;
/// What even the most obvious move takes, in pairs' time: a glance and two taps.
const LEAST_PAIRS: f64 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    Gentle,
    Steady,
    Swift,
}

impl Strength {
    fn ms_per_pair(self) -> f64 {
        match self {
            Self::Gentle => 5500.0,
            Self::Steady => 3500.0,
            Self::Swift => 2000.0,
        }
    }
}

/// A whole game from `start`. It ends with the win, or with `GiveUp` if stones rule out a shuffle.
pub fn computer_run(
    start: &Position,
    strength: Strength,
    rng: &mut impl Rng,
    control: &Control,
) -> Result<Vec<Entry>, Error> {
    let mut position = start.clone();
    // Only moves have an effort.
    let mut events: Vec<(Event, Option<f64>)> = Vec::new();
    let mut gaze = None;
    while !position.is_won() {
        if control.is_cancelled() {
            return Err(EngineError::Cancelled.into());
        }
        if let Some((pair, effort)) = spot(&position, gaze, rng) {
            position.play(pair)?;
            gaze = Some(pair.cells()[1]);
            events.push((Event::Move(pair), Some(effort)));
            continue;
        }
        match shuffle(&position, rng, control) {
            Ok(shuffled) => position = shuffled.position,
            Err(EngineError::Cancelled) => return Err(EngineError::Cancelled.into()),
            Err(_) => {
                events.push((Event::GiveUp, None));
                break;
            }
        }
        let (board, forced) = (Box::new(position.board().clone()), false);
        events.push((Event::Shuffle { board, forced }, None));
        gaze = None;
    }
    let form = rng.random_range(0.92..1.08);
    Ok(timed(events, strength.ms_per_pair() * form))
}

/// The easiest of the few moves that catch the eye, and the effort of finding it.
fn spot(position: &Position, gaze: Option<Cell>, rng: &mut impl Rng) -> Option<(Move, f64)> {
    let moves = position.moves();
    let (pair, obscurity) = moves
        .sample(rng, PAIRS_NOTICED)
        .map(|&pair| (pair, obscurity(position, pair, gaze)))
        .min_by(|a, b| a.1.total_cmp(&b.1))?;
    let scarcity = (position.tiles_left() as f64 / moves.len() as f64).sqrt();
    let search = obscurity * scarcity * rng.random_range(0.05..0.45);
    Some((pair, search))
}

/// A pair is hard to see if its tiles are far apart, far from the last, or round corners.
fn obscurity(position: &Position, pair: Move, gaze: Option<Cell>) -> f64 {
    let distance = |a: Cell, b: Cell| f64::from(a.distance(b));
    let [a, b] = pair.cells();
    let travel = gaze.map_or(0.0, |gaze| distance(gaze, a).min(distance(gaze, b)));
    let corners = position.path(pair).map_or(0, |path| path.len() - 2);
    distance(a, b) + travel / 2.0 + CORNER_EFFORT * corners as f64
}

/// Shares out the time by effort, so that a strength keeps its pace on any board.
fn timed(events: Vec<(Event, Option<f64>)>, ms_per_pair: f64) -> Vec<Entry> {
    let efforts = || events.iter().filter_map(|&(_, effort)| effort);
    let mean_effort = efforts().sum::<f64>() / efforts().count() as f64;
    let mut at_ms = (FIRST_LOOK_PAIRS * ms_per_pair) as u32;
    let entry = |(event, effort): (Event, Option<f64>)| {
        let pairs = effort.map_or(SHUFFLE_PAIRS, |effort| {
            LEAST_PAIRS + (1.0 - LEAST_PAIRS) * effort / mean_effort
        });
        at_ms += (pairs * ms_per_pair) as u32;
        Entry { at_ms, event }
    };
    events.into_iter().map(entry).collect()
}
