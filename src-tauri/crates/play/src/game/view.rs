//! A game as the page sees it.

use std::collections::BTreeSet;

use mooncake_engine::{Cell, Kind, Move, Point, Position, Square};
use mooncake_run::{Layout, TileId};

use super::clock::ClockState;
use super::score::FUSE_MS;
use super::{Game, Help, Setup};
use crate::api::{
    BoardView, ClockView, Combo, Countdown, GameView, HelpView, Helps, Line, Luck, Phase,
    ResultView, Tile,
};
use crate::modes::Mode;
use crate::records::Records;

const LOW_TIME_MS: u32 = 15_000;

impl Game {
    pub(crate) fn view(&self, records: &Records) -> GameView {
        let Setup {
            id,
            mode,
            terms,
            luck,
        } = &self.setup;
        let elapsed_ms = self.elapsed_ms();
        let tiles_gone =
            self.timeline.start().board().tile_count() - self.position().board().tile_count();
        GameView {
            id: id.to_string(),
            mode: mode.clone(),
            slot: mode.slot(),
            phase: self.phase(),
            covered: self.is_covered(),
            practice: *mode == Mode::Practice && self.outcome.is_none()
                || self.outcome.is_some() && !self.shows_result(),
            board: self.board_view(),
            selected: self.selected,
            advice: self.advice.clone(),
            sign: self.sign(),
            moves_available: self.moves_available,
            matches: tiles_gone / 2,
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
            result: self.outcome.map(|outcome| ResultView {
                ending: outcome.ending,
                time_ms: outcome.time_ms,
                assisted: outcome.assisted,
                best_combo: outcome.best_combo,
                score: outcome.score,
                rank: records.rank(mode, *id),
                stars: self.stars(),
            }),
        }
    }

    pub(crate) fn board_view(&self) -> BoardView {
        board_view(self.timeline.layout(), self.timeline.start(), &self.setup)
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

/// One layout of the game that began at `start`.
pub(crate) fn board_view(layout: &Layout, start: &Position, setup: &Setup) -> BoardView {
    let (board, rules) = (layout.position().board(), start.rules());
    let mut tiles: Vec<_> = layout
        .tiles()
        .map(|(id, cell, kind)| tile(id, cell, kind))
        .collect();
    tiles.sort_unstable_by_key(|tile| tile.id);
    let kinds: BTreeSet<_> = start.board().tiles().map(|(_, kind)| kind).collect();
    BoardView {
        cols: board.cols(),
        rows: board.rows(),
        rules,
        tiles,
        stones: board.stones().map(Point::from).collect(),
        kinds: kinds.into_iter().map(Kind::letter).collect(),
        face_seed: setup.id.0 as u32,
        may_turn: setup.mode.may_turn(),
        turned_shift: rules.shift.transposed(),
    }
}

/// `None` unless the move is legal.
pub(crate) fn line(layout: &Layout, played: Move) -> Option<Line> {
    let cells = played.cells();
    let Square::Tile(kind) = layout.position().board().at(cells[0]) else {
        return None;
    };
    let path = layout.position().path(played)?;
    Some(Line {
        tiles: cells.map(|cell| tile(layout.id_at(cell), cell, kind)),
        path,
    })
}

fn tile(id: TileId, cell: Cell, kind: Kind) -> Tile {
    Tile {
        id,
        row: cell.row,
        col: cell.col,
        kind: kind.letter(),
    }
}
