//! Cutting lines into fields.

use super::most_common;
use crate::Square;

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    /// The compact form: every character is a field.
    Nothing,
    Spaces,
    Mark(char),
}

impl Separator {
    /// The separator of most lines. A title may well have another.
    pub fn prevailing(lines: &[&str]) -> Self {
        let written = || lines.iter().copied().filter(|line| !line.trim().is_empty());
        let separator = most_common(written().map(Self::of)).unwrap_or(Self::Nothing);
        // With one tile a row, tabs at the ends are all that there is to go by.
        let tabs = |line: &str| line.matches('\t').count();
        let indent = |line: &str| tabs(line) - tabs(line.trim_start());
        let first = written().next().unwrap_or_default();
        let aligned = tabs(first) > 0
            && written().all(|line| tabs(line) == tabs(first))
            && written()
                .any(|line| Self::of(line) == Self::Mark('\t') || indent(line) != indent(first));
        if aligned && separator == Self::Nothing {
            Self::Mark('\t')
        } else {
            separator
        }
    }

    fn of(line: &str) -> Self {
        let unquoted: Vec<&str> = line.trim().split('"').step_by(2).collect();
        let has = |text: &str| unquoted.iter().any(|part| part.contains(text));
        let only_closes = !line.trim_end().trim_end_matches(';').contains(';');
        if has("\t") && !has(",\t") && !has(";\t") {
            Self::Mark('\t')
        } else if has(";") && !(has(",") && only_closes) {
            Self::Mark(';')
        } else if has(",") {
            Self::Mark(',')
        } else if has(" ") {
            Self::Spaces
        } else {
            Self::Nothing
        }
    }
}

/// A line of the text, cut into trimmed and unquoted fields. A blank line has none.
pub(super) struct Row<'a> {
    pub line: usize,
    pub fields: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub fn split(line: usize, text: &'a str, separator: Separator) -> Self {
        let fields = match separator {
            Separator::Mark(mark) if text.contains(mark) => {
                // A closing semicolon, as in a matrix literal, is not part of the last field.
                let text = if mark == ',' {
                    text.trim_end().trim_end_matches(';')
                } else {
                    text
                };
                split_outside_quotes(text, |it| it == mark)
                    .map(unquote)
                    .collect()
            }
            _ if text.trim().is_empty() => Vec::new(),
            Separator::Mark(_) => vec![unquote(text)],
            Separator::Spaces => {
                let words = split_outside_quotes(text, char::is_whitespace);
                words.filter(|word| !word.is_empty()).map(unquote).collect()
            }
            Separator::Nothing => {
                let text = unquote(text.trim_end_matches([',', ';', ' ', '\t']));
                text.split_inclusive(|_| true).collect()
            }
        };
        Self { line, fields }
    }

    /// The number of fields up to the last one with something in it.
    pub fn extent(&self) -> usize {
        self.fields
            .iter()
            .rposition(|field| !field.is_empty())
            .map_or(0, |last| last + 1)
    }

    /// Whether this is a compact row that a spreadsheet holds in its first column.
    pub fn is_one_compact_field(&self) -> bool {
        self.extent() == 1 && self.fields[0].chars().all(is_compact)
    }

    /// The fields with something in them.
    pub fn written(&self) -> impl Iterator<Item = &'a str> {
        self.fields
            .iter()
            .copied()
            .filter(|field| !field.is_empty())
    }
}

pub(super) fn is_compact(character: char) -> bool {
    Square::from_char(character).is_some()
}

fn split_outside_quotes(
    text: &str,
    separates: impl Fn(char) -> bool,
) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    text.split(move |character| {
        quoted ^= character == '"';
        !quoted && separates(character)
    })
}

fn unquote(field: &str) -> &str {
    let field = field.trim();
    let inside = |quote: char| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"')
        .or_else(|| inside('\''))
        .map_or(field, str::trim)
}

/// The row inside a line of a printed array, such as `[[1, 2],`. A code fence holds none.
pub(super) fn without_brackets(line: &str) -> &str {
    let trimmed = line.trim().trim_end_matches([',', ';']);
    if trimmed.starts_with("```") {
        ""
    } else if trimmed.starts_with(['[', '{']) || trimmed.ends_with([']', '}']) {
        trimmed
            .trim_start_matches(['[', '{', ' '])
            .trim_end_matches([']', '}', ' '])
    } else {
        line
    }
}

/// Unifies line ends, drops invisible marks, and narrows what an input method typed wide.
pub(super) fn normalize(text: &str) -> String {
    let plain = |character: char| match character {
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' => None,
        '\r' | '\u{85}' | '\u{2028}' => Some('\n'),
        '\n' | '\t' => Some(character),
        '、' => Some(','),
        '。' => Some('.'),
        '“' | '”' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect()
}
