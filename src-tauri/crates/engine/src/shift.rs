//! Packing the tiles after a move.

use crate::link::bits;
use crate::{Board, Cell, Shift, Square};

/// Where the tiles of one row or column go.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Toward {
    Start,
    End,
    Edges,
    Middle,
}

/// How the first half of the lines packs, and how the other lines do.
type Packing = Option<[Toward; 2]>;

/// The rows and the columns that may need packing, as a mask each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Unsettled([u64; 2]);

impl Unsettled {
    pub fn all(board: &Board) -> Self {
        Self([board.rows(), board.cols()].map(|lines| (1 << lines) - 1))
    }

    pub fn add(&mut self, cell: Cell) {
        self.0[0] |= 1 << cell.row;
        self.0[1] |= 1 << cell.col;
    }
}

impl Shift {
    /// The packing of the rows, then that of the columns.
    pub(crate) const fn packing(self) -> [Packing; 2] {
        use Toward::{Edges, End, Middle, Start};
        match self {
            Self::None => [None, None],
            Self::Left => [Some([Start; 2]), None],
            Self::Right => [Some([End; 2]), None],
            Self::Up => [None, Some([Start; 2])],
            Self::Down => [None, Some([End; 2])],
            Self::ApartX => [Some([Edges; 2]), None],
            Self::ApartY => [None, Some([Edges; 2])],
            Self::TogetherX => [Some([Middle; 2]), None],
            Self::TogetherY => [None, Some([Middle; 2])],
            Self::LeftRight => [Some([Start, End]), None],
            Self::RightLeft => [Some([End, Start]), None],
            Self::UpDown => [None, Some([Start, End])],
            Self::DownUp => [None, Some([End, Start])],
            Self::Outward => [Some([Edges; 2]); 2],
            Self::Inward => [Some([Middle; 2]); 2],
        }
    }

    /// Brings `board` to rest, reporting each slide as it is made.
    pub(crate) fn settle(
        self,
        board: &mut Board,
        Unsettled([mut rows, mut cols]): Unsettled,
        mut slid: impl FnMut(Cell, Cell),
    ) {
        let [along_rows, along_cols] = self.packing();
        let (width, height) = (board.cols() as u8, board.rows() as u8);
        loop {
            if let Some(halves) = along_rows {
                for row in bits(rows) {
                    let toward = halves[usize::from(row >= height.div_ceil(2))];
                    cols |= pack(board, width, toward, |col| Cell::new(row, col), &mut slid);
                }
            }
            rows = 0;
            if let Some(halves) = along_cols {
                for col in bits(cols) {
                    let toward = halves[usize::from(col >= width.div_ceil(2))];
                    rows |= pack(board, height, toward, |row| Cell::new(row, col), &mut slid);
                }
            }
            cols = 0;
            if rows == 0 || along_rows.is_none() {
                return;
            }
        }
    }
}

/// Packs one line, and returns the mask of the places along it that changed.
fn pack(
    board: &mut Board,
    length: u8,
    toward: Toward,
    cell_at: impl Fn(u8) -> Cell,
    slid: &mut impl FnMut(Cell, Cell),
) -> u64 {
    let mut changed = 0;
    // Walks `count` cells away from `wall`, the place where the first tile comes to lie.
    let mut sweep = |wall: u8, step: i8, count: u8| {
        let (mut from, mut to) = (wall, wall);
        for _ in 0..count {
            let next = from.wrapping_add_signed(step);
            match board.at(cell_at(from)) {
                Square::Empty => {}
                Square::Tile(_) if from != to => {
                    board.swap(cell_at(from), cell_at(to));
                    slid(cell_at(from), cell_at(to));
                    changed |= 1 << from | 1 << to;
                    to = to.wrapping_add_signed(step);
                }
                Square::Tile(_) | Square::Stone => to = next,
            }
            from = next;
        }
    };
    let half = length.div_ceil(2);
    match toward {
        Toward::Start => sweep(0, 1, length),
        Toward::End => sweep(length - 1, -1, length),
        Toward::Edges => {
            sweep(0, 1, half);
            sweep(length - 1, -1, length - half);
        }
        Toward::Middle => {
            sweep(half - 1, -1, half);
            sweep(half, 1, length - half);
        }
    }
    changed
}
