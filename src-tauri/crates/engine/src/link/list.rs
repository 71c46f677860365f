//! Listing every legal move.

use super::free::Regions;
use super::{Space, bits};
use crate::{Board, Cell, Link, MAX_KINDS, Move, Square};

/// A tile with an open neighbour.
struct Exposed<View> {
    view: View,
    cell: Cell,
    /// The index of the previous exposed tile of this kind. Past the end if there is none.
    previous: u16,
}

impl Space {
    /// Appends the legal moves of `board`, in an order that depends on the board alone.
    /// Returns the effort that this took.
    pub fn list_moves(&self, board: &Board, moves: &mut Vec<Move>) -> u64 {
        list_touching(board, moves);
        let cells = board.packed().len() as u64;
        match self.link {
            Link::TwoCorners => {
                let meet = |a: &_, b: &_| self.reaches_meet(a, b);
                16 + cells / 32 + self.list_distant(board, moves, |cell| self.reach(cell), meet)
            }
            Link::Free => {
                let regions = self.regions();
                let view = |cell| regions.around(cell);
                16 + cells / 5 + self.list_distant(board, moves, view, Regions::any_shared)
            }
        }
    }

    /// Takes the `view` from each exposed tile once, and compares those of one kind.
    fn list_distant<View>(
        &self,
        board: &Board,
        moves: &mut Vec<Move>,
        view: impl Fn(Cell) -> View,
        meet: impl Fn(&View, &View) -> bool,
    ) -> u64 {
        let mut compared = 0;
        let mut exposed: Vec<Exposed<View>> = Vec::with_capacity(board.packed().len());
        let mut latest = [u16::MAX; MAX_KINDS];

        for (row, squares) in board.packed().chunks_exact(board.cols()).enumerate() {
            for col in bits(self.exposed_in(board, row)) {
                let Square::Tile(kind) = squares[usize::from(col)].get() else {
                    continue;
                };
                let cell = Cell::new(row as u8, col);
                let view = view(cell);
                let previous = std::mem::replace(&mut latest[kind.index()], exposed.len() as u16);
                let mut index = previous;
                while let Some(other) = exposed.get(usize::from(index)) {
                    if meet(&other.view, &view) && !other.cell.touches(cell) {
                        moves.push(Move::new(other.cell, cell));
                    }
                    index = other.previous;
                    compared += 1;
                }
                exposed.push(Exposed {
                    view,
                    cell,
                    previous,
                });
            }
        }
        exposed.len() as u64 + compared / 3
    }
}

/// Appends the pairs that lie side by side, which link under every rule.
fn list_touching(board: &Board, moves: &mut Vec<Move>) {
    // Few tiles match their neighbour, and a block of this size is ruled out in one vector step.
    const BLOCK: usize = 16;
    let (squares, cols) = (board.packed(), board.cols());
    let cell = |index: usize| Cell::new((index / cols) as u8, (index % cols) as u8);
    for (gap, vertical) in [(1, false), (cols, true)] {
        let (firsts, seconds) = (&squares[..squares.len() - gap], &squares[gap..]);
        let (blocks, _) = firsts.as_chunks::<BLOCK>();
        let (next_blocks, _) = seconds.as_chunks::<BLOCK>();
        let mut add = |index: usize| {
            if vertical || !(index + 1).is_multiple_of(cols) {
                moves.push(Move::new(cell(index), cell(index + gap)));
            }
        };
        for (block, (a, b)) in blocks.iter().zip(next_blocks).enumerate() {
            let mut hits = u128::from_le_bytes(std::array::from_fn(|i| a[i].matches(b[i]).into()));
            while hits != 0 {
                add(block * BLOCK + hits.trailing_zeros() as usize / 8);
                hits &= hits - 1;
            }
        }
        let rest = blocks.len() * BLOCK..firsts.len();
        rest.filter(|&index| firsts[index].matches(seconds[index]))
            .for_each(add);
    }
}
