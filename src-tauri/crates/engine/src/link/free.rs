//! The free rule: two tiles link if they touch, or if both border one open region.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Masks, Space, bits, place, run_through};
use crate::{Board, Cell, Link, Square};

/// The number of the open region that each cell lies in, or 0 if it is closed.
pub(super) struct Regions {
    numbers: Vec<u16>,
    stride: usize,
}

impl Regions {
    /// The regions on the four sides of `cell`.
    pub fn around(&self, cell: Cell) -> [u16; 4] {
        let at = self.index(cell);
        [at - self.stride, at - 1, at + 1, at + self.stride].map(|side| self.numbers[side])
    }

    fn index(&self, cell: Cell) -> usize {
        let (row, col) = place(cell);
        row * self.stride + col
    }

    pub fn any_shared(a: &[u16; 4], b: &[u16; 4]) -> bool {
        a.iter().any(|region| *region != 0 && b.contains(region))
    }
}

impl Space {
    /// Whether an open region beside `a` is also beside `b`.
    pub(super) fn floods_to(&self, a: Cell, b: Cell) -> bool {
        let mut dry = self.rows;
        let mut stop_beside_b = |row, run| {
            if run & neighbours(b, row) == 0 {
                Continue(())
            } else {
                Break(())
            }
        };
        let (own_row, _) = place(a);
        (own_row - 1..=own_row + 1)
            .any(|row| flood(&mut dry, row, neighbours(a, row), &mut stop_beside_b).is_break())
    }

    pub(super) fn regions(&self) -> Regions {
        let (height, stride) = (
            self.far_corner.row as usize,
            self.far_corner.col as usize + 2,
        );
        let mut numbers = vec![0; (height + 2) * stride];
        let (mut dry, mut number) = (self.rows, 0);
        for row in 1..=height {
            while let Some(seed) = bits(dry[row]).next() {
                number += 1;
                let _ = flood(&mut dry, row, 1 << seed, &mut |row, run| {
                    bits(run).for_each(|col| numbers[row * stride + usize::from(col)] = number);
                    Continue(())
                });
            }
        }
        Regions { numbers, stride }
    }
}

/// Whether each room that the stones wall off holds an even number of tiles of every kind.
/// Neither a line nor a sliding tile ever leaves its room, so a board that fails this is lost.
pub(crate) fn rooms_pair_up(board: &Board, link: Link) -> bool {
    if board.stones().next().is_none() {
        return true;
    }
    let mut bare = board.clone();
    board
        .tiles()
        .for_each(|(cell, _)| bare.set(cell, Square::Empty));
    let rooms = Space::new(&bare, Link::Free).regions();
    // For each room, its kinds with an odd count and whether it opens onto the ring.
    let mut found = vec![(0u64, false); rooms.numbers.len()];
    let on_edge =
        |Cell { row, col }| row == 0 || col == 0 || !board.contains(Cell::new(row + 1, col + 1));
    for (cell, square) in board
        .squares()
        .filter(|&(_, square)| square != Square::Stone)
    {
        let (odd, open) = &mut found[usize::from(rooms.numbers[rooms.index(cell)])];
        *odd ^= square.kind().map_or(0, |kind| 1 << kind.index());
        *open |= link == Link::TwoCorners && on_edge(cell);
    }
    found.iter().all(|&(odd, open)| odd == 0 || open)
}

/// The neighbours that `cell` has in a row of the masks.
fn neighbours(cell: Cell, row: usize) -> u64 {
    match row.abs_diff(place(cell).0) {
        0 => 0b101 << cell.col,
        1 => 0b010 << cell.col,
        _ => 0,
    }
}

/// Visits each run of `dry` cells connected to the `seeds` of a row, and takes it out of `dry`.
fn flood(
    dry: &mut Masks,
    row: usize,
    seeds: u64,
    visit: &mut impl FnMut(usize, u64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    while let Some(seed) = bits(seeds & dry[row]).next() {
        let run = run_through(dry[row], seed.into());
        dry[row] &= !run;
        visit(row, run)?;
        for next in [row - 1, row + 1] {
            if dry[next] & run != 0 {
                flood(dry, next, run, visit)?;
            }
        }
    }
    Continue(())
}
