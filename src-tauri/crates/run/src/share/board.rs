//! The rules and the boards in a code.

use mooncake_engine::{Board, Kind, Link, MAX_KINDS, MAX_SIDE, Position, Rules, Shift, Square};

use super::bits::{Reader, Writer};
use crate::Error;

pub fn write(out: &mut Writer, start: &Position) {
    let board = start.board();
    out.one_of(&start.rules().link, &Link::ALL);
    out.one_of(&start.rules().shift, &Shift::ALL);
    out.choice(board.cols() - 1, MAX_SIDE);
    out.choice(board.rows() - 1, MAX_SIDE);
    let letters = board.kinds().last().map_or(0, |kind| kind.index() + 1);
    out.choice(letters, MAX_KINDS + 1);
    let squares = squares(letters);
    for (_, square) in board.squares() {
        out.one_of(&square, &squares);
    }
}

pub fn read(input: &mut Reader) -> Result<Position, Error> {
    let rules = Rules {
        link: input.one_of(&Link::ALL)?,
        shift: input.one_of(&Shift::ALL)?,
    };
    let (cols, rows) = (input.choice(MAX_SIDE)? + 1, input.choice(MAX_SIDE)? + 1);
    let squares = squares(input.choice(MAX_KINDS + 1)?);
    let board = filled(&Board::full(cols, rows)?, || input.one_of(&squares))?;
    Position::new(board, rules).map_err(|_| Error::CodeDamaged)
}

/// `after` must be a shuffle of `before`.
pub fn write_shuffle(out: &mut Writer, before: &Board, after: &Board) {
    let kinds: Vec<_> = before.kinds().collect();
    for (_, kind) in after.tiles() {
        out.one_of(&kind, &kinds);
    }
}

pub fn read_shuffle(input: &mut Reader, before: &Board) -> Result<Board, Error> {
    let kinds: Vec<_> = before.kinds().collect();
    filled(before, || input.one_of(&kinds).map(Square::Tile))
}

/// What a cell can hold on a board that uses only the first `letters` kinds.
fn squares(letters: usize) -> Vec<Square> {
    let tiles = (0..letters).filter_map(Kind::new).map(Square::Tile);
    let others = [Square::Empty, Square::Stone];
    others.into_iter().chain(tiles).collect()
}

/// `shape` with the `next` square in the place of each tile, in reading order.
fn filled(shape: &Board, mut next: impl FnMut() -> Result<Square, Error>) -> Result<Board, Error> {
    let squares = shape
        .squares()
        .map(|(_, square)| square.kind().map_or(Ok(square), |_| next()))
        .collect::<Result<Vec<_>, _>>()?;
    Ok(Board::from_fn(shape.cols(), shape.rows(), |cell| {
        squares[cell.index(shape.cols())]
    })?)
}
