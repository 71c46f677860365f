//! A game to the player's own settings.

use std::collections::BTreeSet;

use mooncake_engine::{Board, Cell, DealRequest, Difficulty, Kind, Position, Rules, Shift, Square};
use mooncake_run::Layout;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Mode, Plan, Shape, Source};
use crate::api::{BoardView, Preview, ShiftOption};
use crate::error::Error;
use crate::game::{
    MOST_CELLS_A_SIDE, MOST_KINDS, Rations, Terms, TimeLimit, check_playable, unplayed_view,
};

const LEAST_SECONDS: u32 = 5;
const MOST_SECONDS: u32 = 7200;
/// Few enough that they always fit apart from each other.
const CELLS_PER_STONE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Custom {
    pub cols: usize,
    pub rows: usize,
    pub kinds: usize,
    pub rules: Rules,
    pub shape: Shape,
    pub stones: usize,
    pub difficulty: Option<Difficulty>,
    /// The time limit.
    pub seconds: Option<u32>,
    pub rations: Rations,
}

impl Default for Custom {
    fn default() -> Self {
        Self {
            cols: 10,
            rows: 12,
            kinds: 20,
            rules: Rules::default(),
            shape: Shape::Rectangle,
            stones: 0,
            difficulty: None,
            seconds: None,
            rations: Rations::default(),
        }
    }
}

impl Custom {
    pub(crate) fn plan(&self) -> Result<Plan, Error> {
        if self
            .seconds
            .is_some_and(|seconds| !(LEAST_SECONDS..=MOST_SECONDS).contains(&seconds))
        {
            return Err(Error::BadTimeLimit {
                least: LEAST_SECONDS,
                most: MOST_SECONDS,
            });
        }
        let Self {
            kinds,
            rules,
            difficulty,
            rations,
            ..
        } = *self;
        let request = DealRequest {
            shape: self.sample()?,
            kinds,
            rules,
            difficulty,
        };
        request.check()?;
        let time = self.seconds.map(TimeLimit::flat);
        let terms = Terms {
            time,
            rations,
            face_down: time.is_some(),
            ..Terms::default()
        };
        Ok(Plan {
            mode: Mode::Custom,
            terms,
            source: Source::Dealt(Box::new(request)),
        })
    }

    pub(crate) fn preview(self) -> Preview {
        let sample = self.sample().ok();
        let option = |shift: Shift| ShiftOption {
            shift,
            turned: shift.transposed(),
            allowed: sample.as_ref().is_none_or(|board| board.is_at_rest(shift)),
        };
        Preview {
            custom: self,
            shifts: Shift::ALL.into_iter().map(option).collect(),
            board: sample.and_then(|board| self.picture(board)),
            problem: self.plan().err().map(Into::into),
            most_cells_a_side: MOST_CELLS_A_SIDE,
            most_kinds: MOST_KINDS,
            most_stones: self
                .cells()
                .map_or(0, |cells| cells.len() / CELLS_PER_STONE),
        }
    }

    fn picture(&self, sample: Board) -> Option<BoardView> {
        Some(unplayed_view(&Layout::new(
            Position::new(sample, self.rules).ok()?,
        )))
    }

    /// The cells of the shape, in reading order.
    fn cells(&self) -> Result<Vec<Cell>, Error> {
        check_playable(self.cols, self.rows, self.kinds)?;
        let centred = |index: u8, count: usize| f64::from(2 * index + 1) / count as f64 - 1.0;
        let covered = |cell: &Cell| {
            self.shape
                .covers(centred(cell.col, self.cols), centred(cell.row, self.rows))
        };
        Ok(Board::full(self.cols, self.rows)?
            .tiles()
            .map(|(cell, _)| cell)
            .filter(covered)
            .collect())
    }

    /// The shape and its stones, filled with pairs in no order. The same settings always give the
    /// same one, so the preview shows what will be dealt.
    fn sample(&self) -> Result<Board, Error> {
        let mut cells = self.cells()?;
        let limit = cells.len() / CELLS_PER_STONE;
        if self.stones > limit {
            return Err(Error::TooManyStonesAsked { limit });
        }
        // Only a plain rectangle is the player's own arithmetic. The rest give up a cell to come out even.
        let is_plain = self.shape == Shape::Rectangle && self.stones == 0;
        if !is_plain && (cells.len() - self.stones) % 2 == 1 {
            cells.pop();
        }
        cells.shuffle(&mut Pcg64::seed_from_u64(self.stones as u64));
        let stones = scattered(&cells, self.stones);
        cells.retain(|cell| !stones.contains(cell));

        let mut squares = vec![Square::Empty; self.cols * self.rows];
        for (number, cell) in cells.iter().enumerate() {
            squares[cell.index(self.cols)] =
                Kind::new(number / 2 % self.kinds.max(1)).map_or(Square::Empty, Square::Tile);
        }
        for cell in stones {
            squares[cell.index(self.cols)] = Square::Stone;
        }
        Ok(Board::from_fn(self.cols, self.rows, |cell| {
            squares[cell.index(self.cols)]
        })?)
    }
}

/// The first `count` cells of which no two meet, even at a corner, so that they form no wall.
fn scattered(cells: &[Cell], count: usize) -> BTreeSet<Cell> {
    let mut chosen = BTreeSet::<Cell>::new();
    for &cell in cells {
        let meets =
            |other: &Cell| other.row.abs_diff(cell.row) <= 1 && other.col.abs_diff(cell.col) <= 1;
        if chosen.len() < count && !chosen.iter().any(meets) {
            chosen.insert(cell);
        }
    }
    chosen
}
