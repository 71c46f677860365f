//! Telling the board from what surrounds it: a title, blank lines and a spreadsheet's padding.

use std::collections::BTreeSet;

use super::fields::{Row, Separator};
use super::names::Name;
use super::title::is_title;
use crate::Error;

/// The most lines above a board that are taken for its title.
const MAX_TITLE_LINES: usize = 4;

/// The rows of the board proper.
pub(super) fn board_rows(mut rows: Vec<Row>, separator: Separator) -> Result<Vec<Row>, Error> {
    for _ in 0..MAX_TITLE_LINES {
        let Some(first) = rows.iter().position(|row| row.extent() > 0) else {
            break;
        };
        if !is_title(&rows[first], &rows[first + 1..], separator) {
            break;
        }
        // One empty row under a title is the gap between it and the board.
        let gap = usize::from(rows[first + 1].extent() == 0);
        rows.drain(..=first + gap);
    }

    // Empty fields along the edge are cells only in a board that writes its empty cells so.
    let extent = rows.iter().map(Row::extent).max().unwrap_or(0);
    let written = || rows.iter().filter(|row| row.extent() > 0);
    let has_gaps = written().any(|row| row.fields.iter().take(extent).any(|it| it.is_empty()));
    let spells_empty = rows
        .iter()
        .flat_map(Row::written)
        .any(|it| Name::of(it) == Name::Empty);
    let blanks_are_cells = extent == 0 || has_gaps && !spells_empty;
    let narrowest = written()
        .map(|row| row.fields.len())
        .min()
        .unwrap_or(usize::MAX);
    let width = if blanks_are_cells {
        narrowest.max(extent)
    } else {
        extent
    };

    let is_row =
        |row: &Row| row.extent() > 0 || blanks_are_cells && row.fields.len() >= extent.max(2);
    let first = rows.iter().position(is_row).ok_or(Error::NoRows)?;
    let last = rows.iter().rposition(is_row).unwrap_or(first);
    // The text's last line end leaves one blank line of its own.
    let ends_spaced = rows.len() > last + 2;
    rows.truncate(last + 1);
    rows.drain(..first);
    rows.iter_mut().for_each(|row| row.fields.truncate(width));

    let double_spaced =
        (rows.len() > 3 || ends_spaced) && rows.iter().skip(1).step_by(2).all(is_blank);
    if double_spaced {
        rows = rows.into_iter().step_by(2).collect();
    }
    without_blanks(rows, spells_empty)
}

fn is_blank(row: &Row) -> bool {
    row.fields.is_empty()
}

/// Drops the blank lines that can only be slips. One could also be a row of empty cells, unless
/// the board spells those out, or the gap between two boards, if the tiles above it pair up.
fn without_blanks(mut rows: Vec<Row>, spells_empty: bool) -> Result<Vec<Row>, Error> {
    let mut unpaired = BTreeSet::new();
    for row in &rows {
        if is_blank(row) && (!spells_empty || unpaired.is_empty()) {
            return Err(Error::BlankRow { line: row.line });
        }
        for name in row.written().map(Name::of) {
            if !matches!(name, Name::Empty | Name::Stone) && !unpaired.remove(&name) {
                unpaired.insert(name);
            }
        }
    }
    rows.retain(|row| !is_blank(row));
    Ok(rows)
}
