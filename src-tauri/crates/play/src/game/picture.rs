//! Boards and lines as the page draws them.

use mooncake_engine::{Cell, Kind, Move, Point, Square};
use mooncake_run::{Layout, TileId};

use super::Game;
use crate::api::{BoardView, Line, Tile};

impl Game {
    /// Any layout that comes from this game's start, with this game's faces.
    pub(crate) fn picture(&self, layout: &Layout) -> BoardView {
        BoardView {
            face_seed: self.setup.id.0 as u32,
            may_turn: self.setup.mode.may_turn(),
            ..view_from(&self.timeline.steps()[0].layout, layout)
        }
    }
}

/// A board that belongs to no game yet.
pub(crate) fn unplayed_view(layout: &Layout) -> BoardView {
    view_from(layout, layout)
}

/// The kinds are those of `start`, so that faces stay the same as tiles leave.
fn view_from(start: &Layout, layout: &Layout) -> BoardView {
    let (board, rules) = (layout.position().board(), layout.position().rules());
    let mut tiles: Vec<_> = layout
        .tiles()
        .map(|(id, cell, kind)| tile(id, cell, kind))
        .collect();
    tiles.sort_unstable_by_key(|tile| tile.id);
    BoardView {
        cols: board.cols(),
        rows: board.rows(),
        rules,
        tiles,
        stones: board.stones().map(Point::from).collect(),
        kinds: start.position().board().kinds().map(Kind::letter).collect(),
        face_seed: 0,
        may_turn: true,
        turned_shift: rules.shift.transposed(),
    }
}

/// `None` unless the move is legal.
pub(crate) fn line(layout: &Layout, played: Move) -> Option<Line> {
    let cells = played.cells();
    let Square::Tile(kind) = layout.position().board().at(cells[0]) else {
        return None;
    };
    let path = layout.position().path(played)?;
    Some(Line {
        tiles: cells.map(|cell| tile(layout.id_at(cell), cell, kind)),
        path,
    })
}

fn tile(id: TileId, cell: Cell, kind: Kind) -> Tile {
    Tile {
        id,
        row: cell.row,
        col: cell.col,
        kind: kind.letter(),
    }
}
