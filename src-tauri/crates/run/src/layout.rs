use mooncake_engine::{Board, Cell, Kind, Move, Position};

use crate::Error;

/// Names a tile for a whole game, wherever it slides. Ids follow the first board's reading order,
/// so they say nothing about the solution.
pub type TileId = u16;

/// A position, and which tile stands on each cell.
#[derive(Clone, Debug)]
pub struct Layout {
    position: Position,
    /// By cell, in reading order. Meaningless where there is no tile.
    ids: Vec<TileId>,
}

impl Layout {
    pub fn new(position: Position) -> Self {
        let board = position.board();
        let ids = (0..).take(board.cols() * board.rows()).collect();
        Self { position, ids }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (TileId, Cell, Kind)> {
        let board = self.position.board();
        board
            .tiles()
            .map(|(cell, kind)| (self.id_at(cell), cell, kind))
    }

    /// The id of the tile on `cell`, which must hold one.
    pub fn id_at(&self, cell: Cell) -> TileId {
        self.ids[cell.index(self.position.board().cols())]
    }

    /// Where a tile stands, if it is still in play.
    pub fn find(&self, tile: TileId) -> Option<Cell> {
        self.tiles()
            .find(|&(id, ..)| id == tile)
            .map(|(_, cell, _)| cell)
    }

    /// The layout once a move is played and the tiles have shifted.
    pub fn after(&self, played: Move) -> Result<Self, Error> {
        let Self {
            mut position,
            mut ids,
        } = self.clone();
        let cols = position.board().cols();
        position.play_tracked(played, |from, to| {
            ids[to.index(cols)] = ids[from.index(cols)]
        })?;
        Ok(Self { position, ids })
    }

    /// Each tile keeps its kind and moves to a cell where `board` has that kind.
    pub(crate) fn shuffled(&self, board: &Board) -> Result<Self, Error> {
        let position = Position::new(board.clone(), self.position.rules())?;
        if !position.is_shuffle_of(&self.position) {
            return Err(Error::NotAShuffle);
        }
        let mut ids = self.ids.clone();
        for (from, to) in cells_by_kind(self.position.board()).zip(cells_by_kind(board)) {
            ids[to.index(board.cols())] = self.id_at(from);
        }
        Ok(Self { position, ids })
    }
}

fn cells_by_kind(board: &Board) -> impl Iterator<Item = Cell> {
    let mut tiles: Vec<_> = board.tiles().collect();
    tiles.sort_by_key(|&(_, kind)| kind);
    tiles.into_iter().map(|(cell, _)| cell)
}
