//! Telling a title from the first row.
//!
//! A mistyped row must never pass for a title, since dropping it would change the board without
//! a word. In doubt the line stays, and is reported as a bad row.

use std::collections::BTreeSet;

use super::fields::{Row, Separator, is_compact};
use super::most_common;
use super::names::{Name, number};

/// What the lines under a possible title say about the board.
struct Below<'a> {
    rows: Vec<&'a Row<'a>>,
    width: usize,
    names: BTreeSet<Name>,
    starts_blank: bool,
}

/// Whether `top` is clearly no row of the board in the `lines` under it.
pub(super) fn is_title(top: &Row, lines: &[Row], separator: Separator) -> bool {
    let rows: Vec<&Row> = lines.iter().filter(|row| row.extent() > 0).collect();
    let Some(width) = most_common(rows.iter().map(|row| row.fields.len())) else {
        return false;
    };
    let names = rows.iter().flat_map(|row| row.written()).map(Name::of);
    let names = names.chain([Name::Empty, Name::Stone]).collect();
    let is_blank = |index: usize| lines.get(index).is_some_and(|line| line.extent() == 0);
    let double_spaced = is_blank(2) && rows.len() > 1;
    let below = Below {
        rows,
        width,
        names,
        starts_blank: is_blank(0) && !double_spaced,
    };
    match separator {
        Separator::Nothing => below.has_compact_title(top),
        _ => below.has_separated_title(top),
    }
}

impl Below<'_> {
    fn uses(&self, field: &str) -> bool {
        self.names.contains(&Name::of(field))
    }

    /// Whether `text` is a whole row with its separators left out.
    fn spells_a_row(&self, text: &str) -> bool {
        let is_cell = |it: &str| self.uses(it) || it.chars().all(|it| it.is_ascii_uppercase());
        text.chars().count() == self.width && text.split_inclusive(|_| true).all(is_cell)
    }

    /// Whether most of `top` is foreign to the board, or a blank line sets it apart.
    fn is_unlike(&self, top: &Row) -> bool {
        let familiar = top.written().filter(|field| self.uses(field)).count();
        self.starts_blank || 2 * familiar < top.written().count()
    }

    fn has_compact_title(&self, top: &Row) -> bool {
        let text = top.fields.concat();
        let misfit = top.fields.len().abs_diff(self.width);
        let is_word = text.len() > 3 && text.chars().skip(1).all(|it| it.is_ascii_lowercase());
        let stands_apart = self.starts_blank || reads_as_words(&text) && self.is_unlike(top);
        match text.chars().filter(|&it| !is_compact(it)).count() {
            0 => is_word && misfit > 0 && self.is_unlike(top),
            // One slip of a finger leaves a row about as long as the others.
            1 => misfit > 1 || text.len() > 3 && stands_apart,
            foreign => {
                let fits_without = top.fields.len() - foreign == self.width;
                text.contains(char::is_alphabetic) && (misfit > 0 && !fits_without || stands_apart)
            }
        }
    }

    fn has_separated_title(&self, top: &Row) -> bool {
        let new_words: Vec<&str> = top
            .written()
            .filter(|it| is_word(it) && !self.uses(it))
            .collect();
        // A row with the wrong separator is still made of the board's own names.
        let mut pieces = new_words
            .iter()
            .flat_map(|word| word.split([' ', '\t', ',', ';']));
        let has_a_pair = new_words.iter().collect::<BTreeSet<_>>().len() < new_words.len();
        let compact =
            top.is_one_compact_field() && self.rows.iter().all(|row| row.is_one_compact_field());
        if pieces.all(|piece| self.uses(piece) || self.spells_a_row(piece)) || has_a_pair || compact
        {
            return false;
        }

        let crowded_rows = self.rows.iter().filter(|row| row.written().count() > 1);
        let names_are_words = crowded_rows.flat_map(|row| row.written()).any(is_word);
        let written = top.written().count();
        if top.fields.len() != self.width {
            self.is_unlike(top) || !names_are_words && 2 * new_words.len() >= written
        } else if names_are_words {
            // A spreadsheet pads a title to the width of the board.
            written == 1 && self.width > 1
        } else {
            self.starts_blank || 2 * new_words.len() > written
        }
    }
}

/// Whether `text` holds a capitalised word, or one in another script.
fn reads_as_words(text: &str) -> bool {
    let is_capitalised = |word: &str| {
        let mut letters = word.chars();
        word.len() > 3
            && letters.next().is_some_and(char::is_uppercase)
            && letters.all(char::is_lowercase)
    };
    let in_another_script = text
        .chars()
        .filter(|it| !it.is_ascii() && it.is_alphabetic());
    in_another_script.count() > 1
        || text
            .split(|it: char| !it.is_alphabetic())
            .any(is_capitalised)
}

/// Whether a field is neither a number nor a single character.
fn is_word(field: &str) -> bool {
    field.chars().nth(1).is_some() && number(field).is_none()
}
