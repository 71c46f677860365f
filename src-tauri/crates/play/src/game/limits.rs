//! The boards that the app takes, which are fewer than the engine does.

use mooncake_engine::Position;

use crate::error::Error;

/// The board must fit a window, and every kind needs a face.
pub const MOST_CELLS_A_SIDE: usize = 30;
pub const MOST_KINDS: usize = 36;

pub(crate) fn check_start(start: &Position) -> Result<(), Error> {
    let board = start.board();
    check_playable(board.cols(), board.rows(), board.kinds().count())?;
    if start.is_won() {
        Err(Error::NothingToPlay)
    } else {
        Ok(())
    }
}

pub(crate) fn check_playable(cols: usize, rows: usize, kinds: usize) -> Result<(), Error> {
    if cols.max(rows) > MOST_CELLS_A_SIDE {
        return Err(Error::TooLargeToPlay {
            cols,
            rows,
            limit: MOST_CELLS_A_SIDE,
        });
    }
    if kinds > MOST_KINDS {
        return Err(Error::TooManyFaces {
            kinds,
            limit: MOST_KINDS,
        });
    }
    Ok(())
}
