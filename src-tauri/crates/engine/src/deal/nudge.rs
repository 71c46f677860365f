//! Small changes to a deal that keep it winnable and tend to move its luck.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::arrange::mend;
use crate::playout::{Dice, Playout, Tile};
use crate::solve::{Meter, search};
use crate::{Budget, Cell, Control, Deal, Position};

/// The random games played in search of one that jams.
const GAMES_TO_JAM: usize = 16;
const EARLY_MOVES: u32 = 4;
/// An opening of this many moves is not narrowed further.
const NARROW_OPENING: usize = 3;
const NARROWING_SWAPS: usize = 100;
/// The budget of the search that must win a changed deal.
const NODES_PER_TILE: u32 = 8;

/// Takes a tile that a random game left stuck, and brings one of its kind next to it.
pub(super) fn easier(deal: &Deal, dice: &mut Dice, work: &mut u64) -> Option<Deal> {
    let mut start = Playout::new(deal.position.clone());
    let jammed = (0..GAMES_TO_JAM).find_map(|_| {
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

/// Swaps a tile that leaves in the first few moves with any other, and keeps the result if a
/// short search can still win it. Mending it by random play would undo the new traps.
///
/// Traps matter where moves are few, which is at the start. A `bold` change makes them fewer still.
pub(super) fn harder(
    deal: &Deal,
    bold: bool,
    dice: &mut Dice,
    control: &Control,
    work: &mut u64,
) -> Option<Deal> {
    let mut position = deal.position.clone();
    let cells: Vec<Cell> = position.board().tiles().map(|(cell, _)| cell).collect();
    let early = leaves_early(&position, dice, work)?;
    position.swap(early, *cells.choose(dice)?);
    if bold {
        narrow_opening(&mut position, &cells, dice, work);
    }
    let nodes = NODES_PER_TILE * cells.len() as u32;
    let mut meter = Meter::new(Budget { nodes }, control);
    let solution = search(&position, &mut meter);
    *work += meter.spent();
    Some(Deal {
        solution: solution.ok()??,
        position,
        luck: None,
    })
}

/// The starting cell of a tile that a random game removes early.
fn leaves_early(position: &Position, dice: &mut Dice, work: &mut u64) -> Option<Cell> {
    let start = Playout::new(position.clone());
    let (mut game, mut tile) = (start.clone(), None);
    for _ in 0..dice.random_range(1..=EARLY_MOVES) {
        let Some(pair) = game.random_move(dice) else {
            break;
        };
        tile = pair.cells().choose(dice).map(|&cell| game.tile_at(cell));
        game.apply(pair);
    }
    *work += game.work;
    tile.map(|tile| start.cell_of(tile))
}

/// Swaps tiles that can leave at once with others among `cells`, wherever that leaves fewer moves.
fn narrow_opening(position: &mut Position, cells: &[Cell], dice: &mut Dice, work: &mut u64) {
    let mut moves = position.moves();
    for _ in 0..NARROWING_SWAPS {
        if moves.len() <= NARROW_OPENING {
            return;
        }
        let a = moves[dice.random_range(..moves.len())].cells()[dice.random_range(..2usize)];
        let b = cells[dice.random_range(..cells.len())];
        position.swap(a, b);
        let mut left = Vec::with_capacity(moves.len());
        *work += position.space().list_moves(position.board(), &mut left);
        if left.len() < moves.len() {
            moves = left;
        } else {
            position.swap(a, b);
        }
    }
}
