//! Small changes to a deal that keep it winnable and tend to move its luck.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::arrange::mend;
use crate::playout::{Dice, Playout, Tile};
use crate::solve::{Meter, search};
use crate::{Budget, Cell, Control, Deal};

/// Takes a tile that a random game left stuck, and brings one of its kind next to it.
pub(super) fn easier(deal: &Deal, dice: &mut Dice, work: &mut u64) -> Option<Deal> {
    let mut start = Playout::new(deal.position.clone());
    let jammed = (0..16).find_map(|_| {
        let mut game = start.clone();
        let won = game.finish(dice, |_| {});
        *work += game.work;
        (!won).then_some(game)
    })?;
    // Pairs that already lie together are usually left alone, but may be the very trouble.
    let spare_pairs = dice.random_ratio(3, 4);
    let is_paired = |tile: Tile| neighbours(&start, tile).any(|it| it.kind == tile.kind);
    let is_movable = |tile: &Tile| !(spare_pairs && is_paired(*tile));
    let movable: Vec<Tile> = jammed.tiles().iter().copied().filter(is_movable).collect();
    let &stuck = movable.choose(dice)?;
    let partners: Vec<Tile> = movable
        .iter()
        .copied()
        .filter(|&it| it.kind == stuck.kind && it != stuck)
        .collect();
    let displaced: Vec<Tile> = neighbours(&start, stuck).filter(is_movable).collect();
    start.swap(*partners.choose(dice)?, *displaced.choose(dice)?);
    mend(start.position().clone(), dice, work)
}

/// The tiles beside `tile`. Under a shift, only those that slide along with it first.
fn neighbours(game: &Playout, tile: Tile) -> impl Iterator<Item = Tile> {
    let (Cell { row, col }, position) = (game.cell_of(tile), game.position());
    let [along_rows, along_cols] = position.rules().shift.packing().map(|it| it.is_some());
    let in_row = [col.wrapping_sub(1), col + 1].map(|col| Cell::new(row, col));
    let in_col = [row.wrapping_sub(1), row + 1].map(|row| Cell::new(row, col));
    let in_row = in_row
        .into_iter()
        .filter(move |_| along_rows || !along_cols);
    let in_col = in_col.into_iter().filter(move |_| !along_rows);
    let cells = in_row
        .chain(in_col)
        .filter(|&cell| position.board().at(cell).kind().is_some());
    cells.map(|cell| game.tile_at(cell))
}

/// Swaps two tiles at random, and keeps the result if a short search can still win it.
///
/// This is how a deal gets harder: mending it by random play would undo the new traps.
pub(super) fn blind(
    deal: &Deal,
    dice: &mut Dice,
    control: &Control,
    work: &mut u64,
) -> Option<Deal> {
    let mut position = deal.position.clone();
    let cells: Vec<Cell> = position.board().tiles().map(|(cell, _)| cell).collect();
    let [a, b] = cells.sample_array(dice)?;
    position.swap(a, b);
    let mut meter = Meter::new(
        Budget {
            nodes: 8 * cells.len() as u32,
        },
        control,
    );
    let solution = search(&position, &mut meter);
    *work += meter.spent();
    Some(Deal {
        solution: solution.ok()??,
        position,
        luck: None,
    })
}
