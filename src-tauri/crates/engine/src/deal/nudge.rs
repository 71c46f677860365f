//! Small changes to a deal that keep it winnable and tend to move its luck.

use rand::seq::IndexedRandom;

use super::arrange::mend;
use crate::playout::{Dice, Playout, Tile};
use crate::{Cell, Deal, Move};

/// Takes a tile that a random game left stuck, and brings one of its kind next to it.
pub(super) fn easier(deal: &Deal, dice: &mut Dice) -> Option<Deal> {
    let mut start = Playout::new(deal.position.clone());
    let jammed = (0..16).find_map(|_| {
        let mut game = start.clone();
        (!game.finish(dice, |_| {})).then_some(game)
    })?;
    let is_single = |tile: &Tile| !neighbours(&start, *tile).any(|it| it.kind == tile.kind);
    let singles: Vec<Tile> = jammed.tiles().iter().copied().filter(is_single).collect();
    let &stuck = singles.choose(dice)?;
    let partners: Vec<Tile> = singles
        .iter()
        .copied()
        .filter(|&it| it.kind == stuck.kind && it != stuck)
        .collect();
    let displaced: Vec<Tile> = neighbours(&start, stuck).filter(is_single).collect();
    start.swap(*partners.choose(dice)?, *displaced.choose(dice)?);
    mend(start.position().clone(), dice)
}

/// The tiles beside `tile`. If tiles slide one way only, those that slide along with it.
fn neighbours(game: &Playout, tile: Tile) -> impl Iterator<Item = Tile> {
    let (Cell { row, col }, position) = (game.cell_of(tile), game.position());
    let [along_rows, along_cols] = position.rules().shift.packing().map(|it| it.is_some());
    let in_row = [col.wrapping_sub(1), col + 1].map(|col| Cell::new(row, col));
    let in_col = [row.wrapping_sub(1), row + 1].map(|row| Cell::new(row, col));
    let in_row = in_row
        .into_iter()
        .filter(move |_| along_rows || !along_cols);
    let in_col = in_col
        .into_iter()
        .filter(move |_| along_cols || !along_rows);
    let cells = in_row
        .chain(in_col)
        .filter(|&cell| position.board().at(cell).kind().is_some());
    cells.map(|cell| game.tile_at(cell))
}

/// Has two pairs of the solution trade kinds. It still holds, but the wrong turns are new.
pub(super) fn harder(deal: &Deal, dice: &mut Dice) -> Deal {
    let mut start = Playout::new(deal.position.clone());
    let mut game = start.clone();
    let follow = |&pair: &Move| {
        let tiles = pair.cells().map(|cell| game.tile_at(cell));
        game.apply(pair);
        tiles
    };
    let pairs: Vec<[Tile; 2]> = deal.solution.iter().map(follow).collect();
    if let Some([a, b]) = pairs.sample_array(dice) {
        start.swap(a[0], b[0]);
        start.swap(a[1], b[1]);
    }
    Deal {
        position: start.position().clone(),
        ..deal.clone()
    }
}
