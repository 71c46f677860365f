//! Points and bonus time. What a match earns belongs to the position, so undo takes it back. What
//! help costs belongs to the game, so nothing refunds it.

use mooncake_run::{Entry, Event};
use serde::Serialize;
use ts_rs::TS;

use super::{Help, Terms};

pub const FUSE_MS: u32 = 4000;
const MATCH_POINTS: u32 = 100;
const COMBO_STEP_POINTS: u32 = 10;
const MOST_COMBO_STEPS: u32 = 10;
const CLEAR_POINTS_PER_PAIR: u32 = 20;
const PAR_MS_PER_PAIR: u32 = 6000;
const POINTS_PER_SECOND_UNDER_PAR: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ScoreSheet {
    /// From earlier Arcade stages.
    pub carried: u32,
    pub matches: u32,
    pub combos: u32,
    pub clear: u32,
    pub speed: u32,
    /// Taken off.
    pub helps: u32,
    pub total: u32,
}

/// What has been earned on the way to one step of the timeline.
#[derive(Clone, Copy, Debug, Default)]
pub struct Earned {
    pub matches: u32,
    combo_points: u32,
    bonus_ms: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Chain {
    pub count: u32,
    pub ends_at_ms: u32,
}

#[derive(Clone, Debug)]
pub struct Score {
    /// One for each step of the timeline.
    earned: Vec<Earned>,
    cursor: usize,
    chain: Option<Chain>,
    pub best_combo: u32,
    /// The bonus time at each number of matches, when it was first reached. Replaying known ground
    /// gives that time again and no combo, or a restart would buy more of both.
    first_bonus_ms: Vec<u32>,
    help_points: u32,
    lost_ms: u32,
}

impl Score {
    pub fn new() -> Self {
        Self {
            earned: vec![Earned::default()],
            cursor: 0,
            chain: None,
            best_combo: 0,
            first_bonus_ms: Vec::new(),
            help_points: 0,
            lost_ms: 0,
        }
    }

    /// Counts an entry that has left the timeline at step `cursor`.
    pub fn count(&mut self, entry: &Entry, cursor: usize, terms: &Terms) {
        match entry.event {
            Event::Move(_) => {
                let earned = self.earn_match(entry.at_ms, terms);
                self.push(earned);
            }
            Event::Shuffle { forced, .. } => {
                self.push(self.earned());
                self.chain = None;
                if forced {
                    let price = terms.time.and_then(|time| time.reshuffle_ms).unwrap_or(0);
                    self.lost_ms = self.lost_ms.saturating_add(price);
                }
            }
            _ => self.chain = None,
        }
        self.cursor = cursor;
        let price = Help::of(&entry.event).map_or(0, Help::price);
        self.help_points = self.help_points.saturating_add(price);
    }

    fn earn_match(&mut self, at_ms: u32, terms: &Terms) -> Earned {
        let mut earned = self.earned();
        let known = self.first_bonus_ms.get(earned.matches as usize);
        earned.matches += 1;
        if let Some(&bonus_ms) = known {
            self.chain = None;
            return Earned { bonus_ms, ..earned };
        }

        let before = self.chain(at_ms).map_or(0, |chain| chain.count);
        self.chain = Some(Chain {
            count: before + 1,
            ends_at_ms: at_ms.saturating_add(FUSE_MS),
        });
        self.best_combo = self.best_combo.max(before + 1);
        earned.combo_points += COMBO_STEP_POINTS * before.min(MOST_COMBO_STEPS);
        if let Some(time) = terms.time {
            let drained = at_ms.saturating_add(self.lost_ms);
            earned.bonus_ms = earned
                .bonus_ms
                .saturating_add(time.per_match_ms)
                .min(drained);
        }
        self.first_bonus_ms.push(earned.bonus_ms);
        earned
    }

    fn push(&mut self, earned: Earned) {
        self.earned.truncate(self.cursor + 1);
        self.earned.push(earned);
    }

    pub fn earned(&self) -> Earned {
        self.earned[self.cursor]
    }

    /// The combo whose fuse still burns at `at_ms`.
    pub fn chain(&self, at_ms: u32) -> Option<Chain> {
        self.chain.filter(|chain| at_ms <= chain.ends_at_ms)
    }

    pub fn took_help(&self) -> bool {
        self.help_points > 0
    }

    /// The reading of the clock at which time runs out.
    pub fn deadline_ms(&self, terms: &Terms) -> Option<u32> {
        let limit = terms.time?.limit_ms;
        Some(
            limit
                .saturating_add(self.earned().bonus_ms)
                .saturating_sub(self.lost_ms),
        )
    }

    pub fn sheet(&self, terms: &Terms, won_at_ms: Option<u32>) -> ScoreSheet {
        let Earned {
            matches: pairs,
            combo_points: combos,
            ..
        } = self.earned();
        let carried = terms.carried.map_or(0, |carried| carried.score);
        let matches = pairs * MATCH_POINTS;
        let (clear, speed) = won_at_ms.map_or((0, 0), |at_ms| {
            let seconds_under_par = (pairs * PAR_MS_PER_PAIR).saturating_sub(at_ms) / 1000;
            (
                pairs * CLEAR_POINTS_PER_PAIR,
                seconds_under_par * POINTS_PER_SECOND_UNDER_PAR,
            )
        });
        let helps = self.help_points;
        let total = carried
            .saturating_add(matches + combos + clear + speed)
            .saturating_sub(helps);
        ScoreSheet {
            carried,
            matches,
            combos,
            clear,
            speed,
            helps,
            total,
        }
    }
}
