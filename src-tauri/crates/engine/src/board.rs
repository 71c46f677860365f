//! A grid of squares, with no rules attached.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::shift::Unsettled;
use crate::square::Packed;
use crate::{Cell, Error, Kind, MAX_KINDS, MAX_SIDE, Shift, Square};

/// A rectangle of squares. It parses from either form of board text, and prints compactly.
///
/// ```
/// # use mooncake_engine::{Board, Cell, Square};
/// let board: Board = "1, 12, 0, #\n, 12, 1, 0".parse()?;
/// assert_eq!(board.to_string(), "AB.#\n.BA.");
/// assert_eq!(board.at(Cell::new(0, 3)), Square::Stone);
/// # Ok::<(), mooncake_engine::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Board {
    cols: u8,
    rows: u8,
    squares: Vec<Packed>,
}

impl Board {
    /// Asks `square` for each cell in reading order.
    pub fn from_fn(
        cols: usize,
        rows: usize,
        square: impl FnMut(Cell) -> Square,
    ) -> Result<Self, Error> {
        if ![cols, rows]
            .iter()
            .all(|side| (1..=MAX_SIDE).contains(side))
        {
            return Err(Error::BadSize {
                cols,
                rows,
                max: MAX_SIDE,
            });
        }
        let (cols, rows) = (cols as u8, rows as u8);
        let squares = reading_order(cols, rows)
            .map(square)
            .map(Packed::new)
            .collect();
        Ok(Self {
            cols,
            rows,
            squares,
        })
    }

    /// A rectangle with a tile on every cell: the plain shape to deal onto.
    pub fn full(cols: usize, rows: usize) -> Result<Self, Error> {
        Self::from_fn(cols, rows, |_| Square::Tile(Kind(0)))
    }

    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// What `cell` holds. Everything off the board is empty.
    #[inline]
    pub fn at(&self, cell: Cell) -> Square {
        if self.contains(cell) {
            self.squares[self.index(cell)].get()
        } else {
            Square::Empty
        }
    }

    /// Every cell with its content, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, Square)> {
        reading_order(self.cols, self.rows).zip(self.squares.iter().map(|square| square.get()))
    }

    /// The tiles in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Kind)> {
        self.squares()
            .filter_map(|(cell, square)| Some((cell, square.kind()?)))
    }

    /// The stones in reading order.
    pub fn stones(&self) -> impl Iterator<Item = Cell> {
        self.squares()
            .filter_map(|(cell, square)| (square == Square::Stone).then_some(cell))
    }

    pub fn tile_count(&self) -> usize {
        self.tiles().count()
    }

    /// The kinds on the board, in letter order.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        let counted = (0..).map(Kind).zip(self.census());
        counted.filter_map(|(kind, count)| (count > 0).then_some(kind))
    }

    /// Whether `shift` would move nothing.
    pub fn is_at_rest(&self, shift: Shift) -> bool {
        let mut at_rest = true;
        shift.settle(&mut self.clone(), Unsettled::all(self), |_, _| {
            at_rest = false
        });
        at_rest
    }

    /// The number of tiles of each kind.
    pub(crate) fn census(&self) -> [u16; MAX_KINDS] {
        let mut counts = [0; MAX_KINDS];
        self.tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
        counts
    }

    /// The same board with each tile, in reading order, given the next of `kinds`.
    pub(crate) fn painted(&self, kinds: impl IntoIterator<Item = Kind>) -> Self {
        let mut board = self.clone();
        for ((cell, _), kind) in self.tiles().zip(kinds) {
            board.set(cell, Square::Tile(kind));
        }
        board
    }

    pub(crate) fn packed(&self) -> &[Packed] {
        &self.squares
    }

    /// The place of `cell` in reading order.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.index(self.cols())
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, square: Square) {
        let index = self.index(cell);
        self.squares[index] = Packed::new(square);
    }

    #[inline]
    pub(crate) fn swap(&mut self, a: Cell, b: Cell) {
        let (a, b) = (self.index(a), self.index(b));
        self.squares.swap(a, b);
    }
}

fn reading_order(cols: u8, rows: u8) -> impl Iterator<Item = Cell> {
    let mut next = Cell::default();
    (0..usize::from(cols) * usize::from(rows)).map(move |_| {
        let cell = next;
        next.col += 1;
        if next.col == cols {
            next = Cell::new(cell.row + 1, 0);
        }
        cell
    })
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_rows().fmt(f)
    }
}
