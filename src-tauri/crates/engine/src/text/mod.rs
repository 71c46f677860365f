//! Board text, compact or separated.

mod fields;
mod layout;
mod names;
mod title;

use std::{fmt, str::FromStr};

use crate::error::excerpt;
use crate::{Board, Error, MAX_TEXT_BYTES, Square};
use fields::{Row, Separator};

impl Board {
    /// Reads compact rows exactly as [`to_rows`](Self::to_rows) writes them.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        check_length(rows.iter().map(|row| row.as_ref().len()).sum())?;
        read_compact((1..).zip(rows.iter().map(AsRef::as_ref)))
    }

    /// One compact string for each row.
    pub fn to_rows(&self) -> Vec<String> {
        let rows = self.packed().chunks(self.cols());
        rows.map(|row| row.iter().map(|square| square.get().to_char()).collect())
            .collect()
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads either form, as people type it or as a spreadsheet saves it.
    fn from_str(text: &str) -> Result<Self, Error> {
        check_length(text.len())?;
        let text = fields::normalize(text);
        let lines: Vec<&str> = text.split('\n').map(fields::without_brackets).collect();
        let separator = Separator::prevailing(&lines);
        let rows = (1..)
            .zip(lines)
            .map(|(line, text)| Row::split(line, text, separator));
        let rows = layout::board_rows(rows.collect(), separator)?;

        if separator == Separator::Nothing && rows.iter().any(|row| row.fields.len() > 1) {
            let rows: Vec<_> = rows
                .iter()
                .map(|row| (row.line, row.fields.concat()))
                .collect();
            read_compact(rows.iter().map(|(line, text)| (*line, text.as_str())))
        } else if rows
            .iter()
            .all(|row| row.fields.len() == 1 && row.is_one_compact_field())
        {
            read_compact(rows.iter().map(|row| (row.line, row.fields[0])))
        } else {
            names::read_separated(&rows)
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_rows().join("\n"))
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = Error;

    fn try_from(rows: Vec<String>) -> Result<Self, Error> {
        Self::from_rows(&rows)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.to_rows()
    }
}

fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_TEXT_BYTES {
        return Err(Error::TEXT_TOO_LONG);
    }
    Ok(())
}

fn read_compact<'a>(rows: impl Iterator<Item = (usize, &'a str)>) -> Result<Board, Error> {
    let read_row = |(line, text): (usize, &str)| {
        let refuse = |found: char| Error::BadCharacter {
            line,
            found: excerpt(&found.to_string()),
        };
        let squares = text
            .chars()
            .map(|it| Square::from_char(it).ok_or_else(|| refuse(it)));
        Ok((line, squares.collect::<Result<_, _>>()?))
    };
    assemble(&rows.map(read_row).collect::<Result<Vec<_>, Error>>()?)
}

/// Makes a board of numbered rows, which must be equally long.
fn assemble(rows: &[(usize, Vec<Square>)]) -> Result<Board, Error> {
    // The odd row out is the one to name, even if it comes first.
    let cols = most_common(rows.iter().rev().map(|(_, row)| row.len())).ok_or(Error::NoRows)?;
    let (fitting, ragged): (Vec<_>, Vec<_>) = rows.iter().partition(|(_, row)| row.len() == cols);
    if let Some((line, row)) = ragged.first() {
        let other_line = fitting[0].0;
        return Err(Error::RaggedRow {
            line: *line,
            found: row.len(),
            other_line,
            expected: cols,
        });
    }
    Board::from_fn(cols, rows.len(), |cell| {
        rows[usize::from(cell.row)].1[usize::from(cell.col)]
    })
}

/// The item that occurs most often and, of those, last.
fn most_common<T: Copy + Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = std::collections::BTreeMap::new();
    let counted = items.map(|item| {
        (
            *counts.entry(item).and_modify(|n| *n += 1).or_insert(1),
            item,
        )
    });
    counted
        .max_by_key(|&(count, _)| count)
        .map(|(_, item)| item)
}
