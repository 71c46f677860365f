//! Telling the board from what surrounds it: a title, blank lines and a spreadsheet's padding.

use std::collections::BTreeSet;

use super::fields::{Row, Separator};
use super::most_common;
use super::names::{Name, number};
use crate::{Error, Square};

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
        rows.drain(..=first);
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
    rows.truncate(last + 1);
    rows.drain(..first);
    rows.iter_mut().for_each(|row| row.fields.truncate(width));

    let is_blank = |row: &Row| row.fields.is_empty();
    let double_spaced = rows.len() > 3 && rows.iter().skip(1).step_by(2).all(is_blank);
    if double_spaced {
        rows = rows.into_iter().step_by(2).collect();
    }
    match rows.iter().find(|row| is_blank(row)) {
        Some(blank) => Err(Error::BlankRow { line: blank.line }),
        None => Ok(rows),
    }
}

/// Whether `top` is clearly no row of the board below it. A mistyped row is not a title:
/// dropping it would change the board, so it stays and is reported.
fn is_title(top: &Row, below: &[Row], separator: Separator) -> bool {
    let rows = || below.iter().filter(|row| row.extent() > 0);
    let Some(width) = most_common(rows().map(|row| row.fields.len())) else {
        return false;
    };
    let known: BTreeSet<Name> = rows().flat_map(Row::written).map(Name::of).collect();
    let is_known = |field: &&str| match Name::of(field) {
        Name::Empty | Name::Stone => true,
        name => known.contains(&name),
    };
    let words = top.written().count();
    let familiar = top.written().filter(is_known).count();
    let stands_apart = below.first().is_some_and(|row| row.extent() == 0);

    if separator == Separator::Nothing {
        let foreign = top
            .written()
            .flat_map(str::chars)
            .filter(|&it| Square::from_char(it).is_none());
        let is_word = |field: &str| field.chars().all(char::is_alphabetic);
        let spells_a_word = words > 3
            && top
                .written()
                .skip(1)
                .all(|it| is_word(it) && it.to_lowercase() == it);
        let unfamiliar = 2 * familiar < words;
        let has_words = top.written().any(is_word);
        return has_words
            && match foreign.count() {
                0 => words != width && spells_a_word && (unfamiliar || stands_apart),
                1 => unfamiliar && words > 3 || stands_apart || words.abs_diff(width) > 1,
                _ => unfamiliar || stands_apart || words != width,
            };
    }

    let is_prose = |field: &str| field.chars().count() > 1 && number(field).is_none();
    let new_prose = || {
        top.written()
            .filter(|field| is_prose(field) && !is_known(field))
    };
    let board_has_prose = rows()
        .filter(|row| row.written().count() > 1)
        .flat_map(Row::written)
        .any(is_prose);
    // A row whose separators were mistyped is made of the board's own names.
    let pieces = || {
        new_prose()
            .flat_map(|it| it.split([' ', '\t', ',', ';']))
            .filter(|it| !it.is_empty())
    };
    if pieces().all(|piece| is_known(&piece)) {
        false
    } else if top.fields.len() != width {
        2 * familiar <= words
            && (words <= 2 || words.abs_diff(width) > 1 || !board_has_prose || familiar == 0)
    } else {
        // A spreadsheet pads a title to the width of the board.
        let alone =
            words == 1 && width > 1 && (stands_apart || new_prose().any(|it| it.contains(' ')));
        alone || !board_has_prose && (2 * new_prose().count() > words || stands_apart)
    }
}
