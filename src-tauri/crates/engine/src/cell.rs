//! Places on the board, and a move between two of them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell, counted from `[0, 0]` at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Its place in reading order on a board `cols` wide.
    #[inline]
    pub const fn index(self, cols: usize) -> usize {
        self.row as usize * cols + self.col as usize
    }

    /// The number of steps to `other` along rows and columns.
    pub const fn distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) as u16 + self.col.abs_diff(other.col) as u16
    }

    /// Whether the two cells share a side.
    pub const fn touches(self, other: Self) -> bool {
        self.distance(other) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Point::from(*self).fmt(f)
    }
}

/// A point of a line: a cell of the board, or of the ring round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Point {
    pub row: i8,
    pub col: i8,
}

impl Point {
    /// The number of steps to `other` along rows and columns.
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        let clamp = |index: u8| i8::try_from(index).unwrap_or(i8::MAX);
        Self {
            row: clamp(cell.row),
            col: clamp(cell.col),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

/// Two cells in no particular order. Whether they link is for a [`Position`](crate::Position) to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 4]", into = "[u8; 4]")]
pub struct Move([Cell; 2]);

impl Move {
    pub fn new(a: Cell, b: Cell) -> Self {
        Self([a.min(b), a.max(b)])
    }

    /// The two cells in reading order.
    pub const fn cells(self) -> [Cell; 2] {
        self.0
    }

    /// The distance between the two cells.
    pub const fn span(self) -> u16 {
        self.0[0].distance(self.0[1])
    }
}

impl From<[u8; 4]> for Move {
    fn from([r1, c1, r2, c2]: [u8; 4]) -> Self {
        Self::new(Cell::new(r1, c1), Cell::new(r2, c2))
    }
}

impl From<Move> for [u8; 4] {
    fn from(Move([a, b]): Move) -> Self {
        [a.row, a.col, b.row, b.col]
    }
}
