//! A board in play.

use crate::link::Space;
use crate::shift::Unsettled;
use crate::{Board, Cell, Error, Link, Move, NearMiss, Point, Rules, Square};

/// A board under its rules, with an even number of tiles of every kind.
///
/// The board is taken as it is: if it is not at rest, it first shifts after the first move.
#[derive(Clone, Debug)]
pub struct Position {
    board: Board,
    rules: Rules,
    space: Space,
    unsettled: Unsettled,
    tiles_left: usize,
}

impl Position {
    pub fn new(board: Board, rules: Rules) -> Result<Self, Error> {
        let census = board.census().map(usize::from);
        if let Some((cell, kind)) = board
            .tiles()
            .find(|(_, kind)| census[kind.index()] % 2 == 1)
        {
            return Err(Error::OddKind {
                row: usize::from(cell.row) + 1,
                col: usize::from(cell.col) + 1,
                count: census[kind.index()],
            });
        }
        Ok(Self::from_paired(board, rules))
    }

    /// For a board whose kinds are known to come in pairs.
    pub(crate) fn from_paired(board: Board, rules: Rules) -> Self {
        Self {
            space: Space::new(&board, rules.link),
            unsettled: Unsettled::all(&board),
            tiles_left: board.tile_count(),
            board,
            rules,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn tiles_left(&self) -> usize {
        self.tiles_left
    }

    pub fn is_won(&self) -> bool {
        self.tiles_left == 0
    }

    /// Every legal move, once each.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.space.list_moves(&self.board, &mut moves);
        moves
    }

    #[inline]
    pub fn is_legal(&self, pair: Move) -> bool {
        let [a, b] = pair.cells();
        let kind = self.board.at(a).kind();
        a != b && kind.is_some() && kind == self.board.at(b).kind() && self.space.joins(a, b)
    }

    /// The ends and corners of the best line for a legal move, starting at its first cell.
    pub fn path(&self, pair: Move) -> Option<Vec<Point>> {
        self.is_legal(pair).then(|| self.space.best_line(pair))?
    }

    /// Why two tiles do not link. Empty unless they are two different cells of the board.
    pub fn near_miss(&self, pair: Move) -> NearMiss {
        let [a, b] = pair.cells();
        if a != b && self.board.contains(a) && self.board.contains(b) {
            self.space.near_miss(pair)
        } else {
            NearMiss::default()
        }
    }

    /// Removes the pair and shifts the rest. An illegal move changes nothing.
    pub fn play(&mut self, pair: Move) -> Result<(), Error> {
        self.play_tracked(pair, |_, _| {})
    }

    /// Like [`play`](Self::play), but calls `slid(from, to)` for each slide, in order.
    /// `to` is empty at that moment, and one tile may slide several times.
    pub fn play_tracked(&mut self, pair: Move, slid: impl FnMut(Cell, Cell)) -> Result<(), Error> {
        if !self.is_legal(pair) {
            return Err(Error::IllegalMove);
        }
        self.apply(pair, slid);
        Ok(())
    }

    /// Whether `moves` are legal in turn and clear the board.
    pub fn is_solved_by(&self, moves: &[Move]) -> bool {
        let mut position = self.clone();
        moves.iter().all(|&pair| position.play(pair).is_ok()) && position.is_won()
    }

    /// Whether the two differ at most in which tile lies on which of the occupied cells.
    pub fn is_shuffle_of(&self, other: &Self) -> bool {
        self.rules == other.rules
            && self.board.census() == other.board.census()
            && self
                .board
                .painted(other.board.tiles().map(|(_, kind)| kind))
                == other.board
    }

    /// The one place where a move, known to be legal, changes a board.
    pub(crate) fn apply(&mut self, pair: Move, mut slid: impl FnMut(Cell, Cell)) {
        let mut unsettled = std::mem::take(&mut self.unsettled);
        for cell in pair.cells() {
            self.board.set(cell, Square::Empty);
            self.space.toggle(cell);
            unsettled.add(cell);
        }
        self.tiles_left -= 2;
        self.rules
            .shift
            .settle(&mut self.board, unsettled, |from, to| {
                self.space.toggle(from);
                self.space.toggle(to);
                slid(from, to);
            });
    }

    /// Exchanges two tiles.
    pub(crate) fn swap(&mut self, a: Cell, b: Cell) {
        self.board.swap(a, b);
    }

    pub(crate) fn space(&self) -> &Space {
        &self.space
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.rules == other.rules
    }
}

impl Eq for Position {}

impl Board {
    /// The best line of every pair that links, in reading order. Kinds may have odd counts.
    pub fn lines(&self, link: Link) -> Vec<Vec<Point>> {
        let (space, mut moves) = (Space::new(self, link), Vec::new());
        space.list_moves(self, &mut moves);
        moves.sort_unstable();
        moves
            .into_iter()
            .filter_map(|pair| space.best_line(pair))
            .collect()
    }
}
