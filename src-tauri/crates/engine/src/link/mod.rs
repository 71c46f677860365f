//! Which cells a line can join.

mod corners;
mod free;
mod line;
mod list;
mod route;

pub(crate) use free::rooms_pair_up;
pub use line::NearMiss;

use crate::{Board, Cell, Link, MAX_SIDE, Point, Square};

/// One mask for each row or column, the ring included.
type Masks = [u64; MAX_SIDE + 2];

/// The cells that a line may cross, kept both by row and by column.
///
/// The ring takes index and bit 0, so cell `[r, c]` is bit `c + 1` of `rows[r + 1]`.
/// Under the free rule the ring is simply closed.
#[derive(Clone, Debug)]
pub(crate) struct Space {
    link: Link,
    rows: Masks,
    cols: Masks,
    /// The corner of the ring opposite `[-1, -1]`.
    far_corner: Point,
}

impl Space {
    pub fn new(board: &Board, link: Link) -> Self {
        let ring = |lines: usize, length: usize| -> Masks {
            std::array::from_fn(|line| match link {
                Link::TwoCorners if line == 0 || line == lines + 1 => (4 << length) - 1,
                Link::TwoCorners if line <= lines => 2 << length | 1,
                _ => 0,
            })
        };
        let mut space = Self {
            link,
            rows: ring(board.rows(), board.cols()),
            cols: ring(board.cols(), board.rows()),
            far_corner: Point {
                row: board.rows() as i8,
                col: board.cols() as i8,
            },
        };
        for (cell, _) in board
            .squares()
            .filter(|&(_, square)| square == Square::Empty)
        {
            space.toggle(cell);
        }
        space
    }

    /// Opens a closed cell, or closes an open one.
    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        let (row, col) = place(cell);
        self.rows[row] ^= 1 << col;
        self.cols[col] ^= 1 << row;
    }

    /// Whether a line joins two different cells of the board, whatever they hold.
    #[inline]
    pub fn joins(&self, a: Cell, b: Cell) -> bool {
        match self.link {
            Link::TwoCorners => self.reaches_meet(&self.reach(a), &self.reach(b)),
            Link::Free => {
                a.touches(b) || (self.is_exposed(a) & self.is_exposed(b)) && self.floods_to(a, b)
            }
        }
    }

    /// Whether `cell` has an open neighbour. If not, it can link only to a tile that it touches.
    #[inline]
    pub fn is_exposed(&self, cell: Cell) -> bool {
        let (row, col) = place(cell);
        self.beside_open(row) >> col & 1 == 1
    }

    /// The columns of the tiles and stones in a row of `board` that have an open neighbour.
    #[inline]
    fn exposed_in(&self, board: &Board, row: usize) -> u64 {
        (self.beside_open(row + 1) & !self.rows[row + 1]) >> 1 & ((1 << board.cols()) - 1)
    }

    /// The cells of a row that have an open neighbour.
    #[inline]
    fn beside_open(&self, row: usize) -> u64 {
        self.rows[row - 1] | self.rows[row + 1] | self.rows[row] << 1 | self.rows[row] >> 1
    }

    fn is_open(&self, point: Point) -> bool {
        self.rows[(point.row + 1) as usize] >> (point.col + 1) & 1 == 1
    }
}

/// The row and column of `cell` among the masks.
#[inline]
fn place(cell: Cell) -> (usize, usize) {
    (usize::from(cell.row) + 1, usize::from(cell.col) + 1)
}

/// Bit `at`, with the unbroken runs of `open` bits on either side of it.
#[inline]
fn run_through(open: u64, at: usize) -> u64 {
    let bit = 1 << at;
    let closed = !(open | bit);
    let above = closed & (open | bit).wrapping_add(bit);
    let lowest = 1 << ((closed & (bit - 1)) << 1 | 1).ilog2();
    above - lowest
}

/// The indices of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
