//! Steering a deal into a band of luck.
//!
//! The best deal so far races one challenger after another, each for only as many random games
//! as it takes to fall behind. The first challengers are fresh deals. Later ones are small
//! changes to the leader, made in the direction of the band.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::arrange::{arrange, mend, shuffled};
use super::nudge;
use crate::luck::{GAMES, Trial};
use crate::playout::Dice;
use crate::{Control, Deal, Difficulty, Error, Link, Position};

/// The effort for one deal, its last measurement included.
const MAX_WORK: u64 = 60_000_000;
/// A small board runs out of things to try much sooner.
const WORK_PER_TILE_SQUARED: u64 = 12_000;
/// The share of the effort that goes to fresh deals, as a divisor.
const FRESH_SHARE: u64 = 32;
const SETUP_WORK_PER_TILE: u64 = 8;
const BATCH: u32 = 4;
/// The games after which a challenger that has kept up takes the lead.
const RACE: u32 = 64;
/// The usual error of a [`Steering::miss`] from one game.
const NOISE: f64 = 0.7;
/// A challenger drops out once it is unlikely to be closer to the target by this much.
const WORTHWHILE: f64 = 0.09;
/// Misses below this are within one change of the target, and those above `FAR` are many away.
const CLOSE: f64 = 0.3;
const FAR: f64 = 0.5;
/// The effort that a search far from its target may spend without getting any nearer.
const PATIENCE: u64 = 8_000_000;
/// The most changes that one challenger gets.
const BOLDEST: u64 = 24;
/// The games that a leader must stay in the band for before it is measured.
const CONVINCING: u32 = 240;

struct Candidate {
    deal: Deal,
    trial: Trial,
}

struct Steering<'a> {
    /// The middle of the band, where a fresh measurement is unlikely to fall outside.
    target: RangeInclusive<f64>,
    work: u64,
    limit: u64,
    /// The leader's miss at its last worthwhile gain, and the effort spent by then.
    record: (f64, u64),
    dice: &'a mut Dice,
    control: &'a Control,
}

/// A winnable arrangement of `source` in the band, or else the nearest found.
pub(super) fn steer(
    source: &Position,
    difficulty: Difficulty,
    dice: &mut Dice,
    control: &Control,
) -> Result<Deal, Error> {
    let target = match difficulty {
        Difficulty::Easy => 0.93..=1.0,
        Difficulty::Normal => 0.48..=0.67,
        Difficulty::Hard => 0.125..=0.2,
        Difficulty::Expert => 0.0..=0.01,
    };
    let first = arrange(source, dice, control)?;
    let mut steering = Steering {
        target,
        work: 0,
        limit: work_limit(source),
        record: (f64::INFINITY, 0),
        dice,
        control,
    };
    let mut leader = steering.enter(first);
    loop {
        let in_band = difficulty.band().contains(&leader.trial.luck());
        if steering.must_stop(&leader) || in_band && leader.trial.games >= CONVINCING {
            let luck = f64::from(steering.play(&mut leader, GAMES)) / f64::from(GAMES);
            if control.is_cancelled() {
                return Err(Error::Cancelled);
            }
            if steering.must_stop(&leader) || difficulty.band().contains(&luck) {
                return Ok(Deal {
                    luck: Some(luck),
                    ..leader.deal
                });
            }
        } else if steering.miss(&leader) == 0.0 {
            steering.play(&mut leader, BATCH);
        } else {
            leader = steering.challenge(leader);
            steering.check_progress(&leader);
        }
    }
}

fn work_limit(source: &Position) -> u64 {
    let limit = MAX_WORK.min(WORK_PER_TILE_SQUARED * (source.tiles_left() as u64).pow(2));
    match source.rules().link {
        Link::TwoCorners => limit,
        // Testing a pair may take a flood fill.
        Link::Free => limit * 2 / 3,
    }
}

impl Steering<'_> {
    /// Whether what is left of the effort is needed to measure `leader`.
    fn must_stop(&self, leader: &Candidate) -> bool {
        let per_game = leader.trial.work / u64::from(leader.trial.games.max(1));
        self.work + per_game * u64::from(GAMES) >= self.limit || self.control.is_cancelled()
    }

    /// Gives up what is left of the effort once a deal plainly cannot be made hard enough. One
    /// that is too hard may be gaining unseen, as long as no game is won.
    fn check_progress(&mut self, leader: &Candidate) {
        let (miss, (least_miss, since)) = (self.miss(leader), self.record);
        let too_easy = leader.trial.luck() > *self.target.end();
        if miss < least_miss - WORTHWHILE && leader.trial.games >= RACE {
            self.record = (miss, self.work);
        } else if too_easy && miss > FAR && self.work - since > PATIENCE {
            self.limit = self.work;
        }
    }

    /// Races `leader` against a new deal, and returns the winner.
    fn challenge(&mut self, mut leader: Candidate) -> Candidate {
        // A leader may just have been lucky, so its figure is kept under review.
        if leader.trial.games < GAMES {
            self.play(&mut leader, BATCH);
        }
        let too_hard = leader.trial.luck() < *self.target.start();
        // Close to the target, an easing tends to overshoot, where a lone swap may go either way.
        let may_overshoot = *self.target.end() < 1.0 && self.miss(&leader) < CLOSE;
        let (deal, dice) = (&leader.deal, &mut *self.dice);
        let challenger = if self.work < self.limit / FRESH_SHARE {
            mend(shuffled(&deal.position, dice), dice, &mut self.work)
        } else if too_hard && !(may_overshoot && dice.random()) {
            // The longer the climb has taken, the bolder its steps.
            let steps = if may_overshoot {
                1
            } else {
                1 + BOLDEST * self.work / self.limit
            };
            let step = |deal: Deal, _| nudge::easier(&deal, dice, &mut self.work).unwrap_or(deal);
            Some((0..steps).fold(deal.clone(), step))
        } else {
            nudge::harder(deal, !may_overshoot, dice, self.control, &mut self.work)
        };
        self.work += SETUP_WORK_PER_TILE * deal.position.tiles_left() as u64;
        let Some(challenger) = challenger else {
            return leader;
        };
        let mut challenger = self.enter(challenger);
        loop {
            let behind = self.miss(&challenger) - self.miss(&leader);
            if challenger.trial.games >= RACE {
                return if behind <= 0.0 { challenger } else { leader };
            }
            let noise = NOISE / f64::from(challenger.trial.games).sqrt();
            if behind - noise > -WORTHWHILE || self.control.is_cancelled() {
                return leader;
            }
            self.play(&mut challenger, BATCH);
        }
    }

    fn enter(&mut self, deal: Deal) -> Candidate {
        let mut candidate = Candidate {
            trial: Trial::new(deal.position.clone()),
            deal,
        };
        self.play(&mut candidate, BATCH);
        candidate
    }

    /// Plays more games, and returns how many of these were won.
    fn play(&mut self, candidate: &mut Candidate, games: u32) -> u32 {
        let trial = &mut candidate.trial;
        let (wins, work) = (trial.wins, trial.work);
        trial.play(games, self.dice, self.control);
        self.work += trial.work - work;
        trial.wins - wins
    }

    /// How far a candidate is from the target, on a scale with about the same noise everywhere.
    fn miss(&self, candidate: &Candidate) -> f64 {
        // Square roots are exact on every platform, which an arcsine is not.
        let scaled = |luck: f64| luck.sqrt() - (1.0 - luck).sqrt();
        let luck = candidate.trial.luck();
        (scaled(luck) - scaled(luck.clamp(*self.target.start(), *self.target.end()))).abs()
    }
}
