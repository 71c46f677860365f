//! The two-corners rule.
//!
//! Every such line is two parallel legs, either of which may have no length, and one that
//! crosses between them. So two tiles link if some column or row that both reach is clear
//! between them:
//!
//! ```text
//! A ─ ┐ x     Both tiles reach column 2,
//! x x │ x     and it is clear between their rows.
//! x x └ A
//! ```

use super::{Masks, Space, bits, place, run_through};
use crate::{Cell, Point};

/// The columns and rows that a straight line from a cell gets to, its own included.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    cols: u64,
    rows: u64,
    cell: Cell,
}

impl Space {
    #[inline]
    pub(super) fn reach(&self, cell: Cell) -> Reach {
        let (row, col) = place(cell);
        Reach {
            cols: run_through(self.rows[row], col),
            rows: run_through(self.cols[col], row),
            cell,
        }
    }

    #[inline]
    pub(super) fn reaches_meet(&self, a: &Reach, b: &Reach) -> bool {
        let (cols, rows) = (a.cols & b.cols, a.rows & b.rows);
        cols | rows != 0
            && (any_clear(&self.cols, cols, between(a.cell.row, b.cell.row))
                || any_clear(&self.rows, rows, between(a.cell.col, b.cell.col)))
    }

    /// Every line of at most two corners from `a` to `b`, clear or not. Points may repeat.
    pub(super) fn outlines(&self, a: Point, b: Point) -> impl Iterator<Item = [Point; 4]> {
        let by_col = (-1..=self.far_corner.col)
            .filter(move |_| a.row != b.row)
            .map(move |col| [a, Point { col, ..a }, Point { col, ..b }, b]);
        let by_row = (-1..=self.far_corner.row)
            .filter(move |_| a.col != b.col)
            .map(move |row| [a, Point { row, ..a }, Point { row, ..b }, b]);
        by_row.chain(by_col)
    }
}

#[inline]
fn any_clear(lines: &Masks, candidates: u64, stretch: u64) -> bool {
    bits(candidates).any(|line| !lines[usize::from(line)] & stretch == 0)
}

/// The mask of the cells strictly between two cells of a line.
#[inline]
fn between(a: u8, b: u8) -> u64 {
    (2u64 << a.max(b)).saturating_sub(4 << a.min(b))
}
