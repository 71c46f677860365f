//! A game played quickly, with each tile followed as it slides.

use std::hint::select_unpredictable;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::{Cell, Kind, MAX_KINDS, Move, Position};

/// The generator of the inner loops: quick, and the same on every platform.
pub(crate) type Dice = rand_pcg::Pcg64Mcg;

pub(crate) fn dice_from(rng: &mut impl Rng) -> Dice {
    Dice::seed_from_u64(rng.next_u64())
}

/// One tile, wherever it slides to. Tiles sort by kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tile {
    pub kind: Kind,
    number: u16,
}

impl Tile {
    /// A number below the starting count of tiles.
    pub fn index(self) -> usize {
        self.number.into()
    }
}

#[derive(Clone)]
pub(crate) struct Playout {
    position: Position,
    /// The tiles in play, sorted.
    tiles: Vec<Tile>,
    counts: [u16; MAX_KINDS],
    cell_of: Vec<Cell>,
    tile_at: Vec<Tile>,
    /// The effort spent so far, in units of about one pair tested.
    pub work: u64,
}

impl Playout {
    /// Numbers the tiles in reading order.
    pub fn new(position: Position) -> Self {
        let board = position.board();
        let mut tile_at = vec![
            Tile {
                kind: Kind(0),
                number: 0
            };
            board.packed().len()
        ];
        let mut tiles = Vec::with_capacity(position.tiles_left());
        let mut cell_of = Vec::with_capacity(position.tiles_left());
        for (number, (cell, kind)) in (0..).zip(board.tiles()) {
            tile_at[board.index(cell)] = Tile { kind, number };
            tiles.push(Tile { kind, number });
            cell_of.push(cell);
        }
        tiles.sort_unstable_by_key(|tile| u32::from(tile.kind.0) << 16 | u32::from(tile.number));
        Self {
            counts: board.census(),
            position,
            tiles,
            cell_of,
            tile_at,
            work: 0,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The tiles in play, those of one kind together.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Whether `tile` is still in play.
    pub fn holds(&self, tile: Tile) -> bool {
        self.tiles.binary_search(&tile).is_ok()
    }

    pub fn cell_of(&self, tile: Tile) -> Cell {
        self.cell_of[tile.index()]
    }

    pub fn tile_at(&self, cell: Cell) -> Tile {
        self.tile_at[self.position.board().index(cell)]
    }

    /// Plays a move that is known to be legal.
    pub fn apply(&mut self, pair: Move) {
        for tile in pair.cells().map(|cell| self.tile_at(cell)) {
            self.tiles
                .remove(self.tiles.partition_point(|other| *other < tile));
            self.counts[tile.kind.index()] -= 1;
        }
        let cols = self.position.board().cols();
        self.work += 18;
        self.position.apply(pair, |from, to| {
            let tile = self.tile_at[from.index(cols)];
            self.tile_at[to.index(cols)] = tile;
            self.cell_of[tile.index()] = to;
            self.work += 1;
        });
    }

    /// Exchanges two tiles.
    pub fn swap(&mut self, a: Tile, b: Tile) {
        let (at_a, at_b) = (self.cell_of(a), self.cell_of(b));
        let board = self.position.board();
        self.tile_at.swap(board.index(at_a), board.index(at_b));
        self.cell_of.swap(a.index(), b.index());
        self.position.swap(at_a, at_b);
    }

    /// A legal move, each as likely as any other.
    ///
    /// Trying random pairs of one kind usually finds one long before a full list would be ready.
    pub fn random_move(&mut self, dice: &mut Dice) -> Option<Move> {
        let widest_gap = u64::from(*self.counts.iter().max()?).checked_sub(1)?;
        let listing_work = 16 + self.tiles.len() as u64 * (widest_gap + 4) / 8;
        for tried in 1..=listing_work {
            if let Some([a, b]) = self.random_pair(dice.next_u64(), widest_gap)
                && self.position.space().joins(a, b)
            {
                self.work += tried;
                return Some(Move::new(a, b));
            }
        }
        let mut moves = Vec::new();
        self.work += listing_work
            + self
                .position
                .space()
                .list_moves(self.position.board(), &mut moves);
        moves.choose(dice).copied()
    }

    /// The cells of a tile and of the one some way after it, counting round within their kind.
    /// A gap too wide for the kind gives nothing, which leaves all pairs equally likely.
    #[inline]
    fn random_pair(&self, draw: u64, widest_gap: u64) -> Option<[Cell; 2]> {
        // Each half of the draw is scaled to its range, with a bias below one in a million.
        let first = (((draw >> 32) * self.tiles.len() as u64) >> 32) as usize;
        let gap = 1 + (((draw & 0xffff_ffff) * widest_gap) >> 32) as usize;
        let tile = self.tiles[first];
        let count = usize::from(self.counts[tile.kind.index()]);
        (gap < count).then(|| {
            let last = self.tiles.len() - 1;
            let wraps =
                (first + gap > last) | (self.tiles[last.min(first + gap)].kind != tile.kind);
            let other = self.tiles[first + gap - select_unpredictable(wraps, count, 0)];
            [self.cell_of(tile), self.cell_of(other)]
        })
    }

    /// Plays random moves until none is left, and says whether that cleared the board.
    pub fn finish(&mut self, dice: &mut Dice, mut played: impl FnMut(Move)) -> bool {
        while let Some(pair) = self.random_move(dice) {
            self.apply(pair);
            played(pair);
        }
        self.position.is_won()
    }
}
