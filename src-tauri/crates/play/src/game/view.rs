//! A game as the page sees it.

use mooncake_engine::Position;

use super::clock::ClockState;
use super::score::FUSE_MS;
use super::{Game, Help, Setup, line};
use crate::api::{
    ClockView, Combo, Countdown, GameView, HelpView, Helps, Line, Luck, Phase, ResultView,
};
use crate::modes::{Mode, Slot, journey};
use crate::records::Records;

const LOW_TIME_MS: u32 = 15_000;

impl Game {
    pub(crate) fn view(&self, records: &Records, teaching: bool) -> GameView {
        let Setup {
            id,
            mode,
            terms,
            luck,
        } = &self.setup;
        let elapsed_ms = self.elapsed_ms();
        GameView {
            id: id.to_string(),
            mode: mode.clone(),
            slot: mode.slot(),
            phase: self.phase(),
            covered: self.is_covered(),
            practice: *mode == Mode::Practice && self.outcome.is_none()
                || self.outcome.is_some() && !self.shows_result(),
            board: self.picture(self.timeline.layout()),
            selected: self.selected,
            advice: self.advice.clone(),
            sign: self.sign(),
            moves_available: self.moves_available,
            matches: self.matches_before(self.position()),
            can_redo: self.timeline.can_redo(),
            helps: Helps {
                hint: self.help_view(Help::Hint),
                shuffle: self.help_view(Help::Shuffle),
                undo: self.help_view(Help::Undo),
                restart: self.help_view(Help::Restart),
                rewind: self.help_view(Help::Rewind),
                sign: self.help_view(Help::Sign),
            },
            assisted: self.is_assisted(),
            clock: ClockView {
                elapsed_ms,
                running: self.is_running(),
                countdown: self.countdown(),
            },
            score: self
                .outcome
                .map_or_else(|| self.score.sheet(terms, None), |outcome| outcome.score)
                .total,
            combo: self
                .score
                .chain(elapsed_ms)
                .filter(|_| self.is_running())
                .map(|chain| Combo {
                    count: chain.count,
                    left_ms: chain.ends_at_ms - elapsed_ms,
                    fuse_ms: FUSE_MS,
                }),
            luck: luck.map(|(asked, measured)| Luck {
                asked,
                measured,
                reached: asked.band().contains(&measured),
            }),
            star_ms: terms.star_ms,
            rival: self.rival_view(),
            level: match mode {
                Mode::Journey { level } => journey::level_view(level, records),
                _ => None,
            },
            example: teaching.then(|| self.example()).flatten(),
            result: self.outcome.map(|outcome| ResultView {
                ending: outcome.ending,
                time_ms: outcome.time_ms,
                assisted: outcome.assisted,
                best_combo: outcome.best_combo,
                score: outcome.score,
                rank: records.rank(mode, *id),
                stars: self.stars(),
                swift: self.was_swift(),
            }),
        }
    }

    /// The matches on the way from this game's start to `position`.
    pub(crate) fn matches_before(&self, position: &Position) -> usize {
        (self.timeline.start().tiles_left() - position.tiles_left()) / 2
    }

    /// The nearest pair among those with the most corners. It is no hint: it may lose, and only
    /// Classic has it.
    fn example(&self) -> Option<Line> {
        let mut moves =
            (self.setup.mode.slot() == Slot::Classic).then(|| self.position().moves())?;
        moves.sort_by_key(|pair| pair.span());
        [2, 1, 0].into_iter().find_map(|corners| {
            let mut lines = moves
                .iter()
                .filter_map(|&pair| line(self.timeline.layout(), pair));
            lines.find(|line| line.path.len() == corners + 2)
        })
    }

    fn phase(&self) -> Phase {
        match self.clock.state {
            ClockState::Paused => Phase::Paused,
            _ if self.position().is_won() => Phase::Won,
            _ if self.is_out_of_time() => Phase::Lost,
            _ if self.is_stuck() && !self.is_covered() => Phase::Stuck,
            ClockState::Unstarted => Phase::Ready,
            ClockState::Running | ClockState::Stopped => Phase::Playing,
        }
    }

    fn help_view(&self, help: Help) -> HelpView {
        HelpView {
            available: !self.is_covered() && self.can_use(help) && self.can_afford(help),
            price: self.price(help),
            left: self.left(help),
        }
    }

    fn countdown(&self) -> Option<Countdown> {
        let time = self.setup.terms.time?;
        Some(Countdown {
            left_ms: self.time_left_ms()?,
            full_ms: time.limit_ms,
            low_ms: LOW_TIME_MS.min(time.limit_ms / 4),
            per_match_ms: time.per_match_ms,
            reshuffle_ms: time.reshuffle_ms,
        })
    }
}
