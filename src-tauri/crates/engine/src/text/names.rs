//! The separated form, where any word or number names a kind.

use std::collections::{BTreeMap, BTreeSet};

use super::assemble;
use super::fields::Row;
use crate::error::excerpt;
use crate::{Board, Error, Kind, MAX_KINDS, Square};

/// What a field says, with differences of spelling taken out.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    Empty,
    Stone,
    /// One letter, whose case matters as it does in the compact form.
    Letter(Kind),
    Word(String),
}

impl Name {
    pub fn of(field: &str) -> Self {
        let mut characters = field.chars();
        let only = characters.next().filter(|_| characters.next().is_none());
        match (only.and_then(Square::from_char), number(field)) {
            (Some(Square::Tile(kind)), _) => Self::Letter(kind),
            (Some(Square::Stone), _) => Self::Stone,
            (Some(Square::Empty), _) | (_, Some(0.0)) => Self::Empty,
            _ if field.is_empty() => Self::Empty,
            // Longer numbers are names that a float would round together.
            (_, Some(number)) if number.abs() < 1e15 => Self::Word(number.to_string()),
            _ => Self::Word(field.to_lowercase()),
        }
    }
}

/// The value of a field such as `7`, `07`, `7.0` or `7,0`.
pub(super) fn number(field: &str) -> Option<f64> {
    let whole = field
        .split_once(',')
        .filter(|(_, zeros)| ["0", "00"].contains(zeros));
    let value: f64 = whole.map_or(field, |(whole, _)| whole).parse().ok()?;
    value.is_finite().then_some(value)
}

pub(super) fn read_separated(rows: &[Row]) -> Result<Board, Error> {
    for row in rows {
        row.written()
            .try_for_each(|field| check_field(field, row.line))?;
    }
    let names: Vec<Vec<Name>> = rows
        .iter()
        .map(|row| row.fields.iter().map(|it| Name::of(it)).collect())
        .collect();
    if let [first, rest @ ..] = &names[..]
        && are_headings(first, rest)
    {
        return Err(Error::Headings { line: rows[0].line });
    }

    // Letters keep their meaning unless other names are mixed in.
    let only_letters = !names
        .iter()
        .flatten()
        .any(|name| matches!(name, Name::Word(_)));
    let mut indices = BTreeMap::new();
    for name in names.iter().flatten() {
        let next = indices.len();
        match name {
            Name::Empty | Name::Stone => continue,
            Name::Letter(kind) if only_letters => indices.insert(name, kind.index()),
            _ => Some(*indices.entry(name).or_insert(next)),
        };
    }
    if indices.len() > MAX_KINDS {
        return Err(Error::TooManyKinds {
            kinds: indices.len(),
            max: MAX_KINDS,
        });
    }
    let square = |name: &Name| match name {
        Name::Empty => Square::Empty,
        Name::Stone => Square::Stone,
        _ => Square::Tile(Kind(indices[name] as u8)),
    };
    let numbered = rows
        .iter()
        .zip(&names)
        .map(|(row, names)| (row.line, names.iter().map(square).collect()));
    assemble(&numbered.collect::<Vec<_>>())
}

/// Refuses what is more likely a table's frame, a typo or a stray separator than a name.
fn check_field(field: &str, line: usize) -> Result<(), Error> {
    let is_frame =
        |it: char| it.is_ascii_punctuation() || matches!(it, '─'..='╿' | '·' | '–' | '—');
    let is_stray = |it: char| "\"|#[]{}\u{fffd}".contains(it) || it.is_control();
    if ["#", "."].contains(&field) || number(field).is_some() {
        Ok(())
    } else if field.contains([',', ';', '\t']) || field.split(' ').filter_map(number).count() > 1 {
        Err(Error::MixedSeparators { line })
    } else if field.chars().all(is_frame)
        || field.contains(is_stray)
        || field.trim_matches('.') != field
    {
        Err(Error::BadField {
            line,
            found: excerpt(field),
        })
    } else {
        Ok(())
    }
}

/// Whether the top row is all different names that the board below never uses.
fn are_headings(top: &[Name], below: &[Vec<Name>]) -> bool {
    let names: BTreeSet<&Name> = top.iter().collect();
    top.len() > 2
        && below.len() > 1
        && names.len() == top.len()
        && !below
            .iter()
            .flatten()
            .any(|name| *name != Name::Empty && names.contains(name))
}
