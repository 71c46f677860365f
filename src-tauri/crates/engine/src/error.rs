//! Everything that the engine refuses.

use serde::Serialize;

/// A refusal. It serializes as a `code` with flat `args`, so that a page can translate it.
/// Lines, rows and columns count from 1 here, as people count them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(
    tag = "code",
    content = "args",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Error {
    #[error("a board has 1 to {max} cells a side, but this one is {cols}x{rows}")]
    BadSize {
        cols: usize,
        rows: usize,
        max: usize,
    },
    #[error("there are {kinds} kinds, but the limit is {max}")]
    TooManyKinds { kinds: usize, max: usize },
    #[error("there is no {what} called \"{name}\": choose from {choices}")]
    UnknownName {
        what: String,
        name: String,
        choices: String,
    },

    #[error("the board text is longer than the limit of {max_kib} KiB")]
    TextTooLong { max_kib: usize },
    #[error("the board is empty: write one line for each row")]
    NoRows,
    #[error("rows differ in length: {found} on line {line}, but {expected} on line {other_line}")]
    RaggedRow {
        line: usize,
        found: usize,
        other_line: usize,
        expected: usize,
    },
    #[error(
        "line {line}: \"{found}\" is not a letter, \".\" or \"#\"; \
         to name kinds another way, put commas between the cells of every row"
    )]
    BadCharacter { line: usize, found: String },
    #[error("line {line}: \"{found}\" is not a word, a number, \".\" or \"#\"")]
    BadField { line: usize, found: String },
    #[error("line {line} separates its cells differently from the other rows")]
    MixedSeparators { line: usize },
    #[error(
        "line {line} is blank but inside the board: remove it, or write its empty cells as \".\""
    )]
    BlankRow { line: usize },
    #[error("line {line} could be headings or a row of tiles: remove any headings")]
    Headings { line: usize },

    #[error(
        "the kind at row {row}, column {col} (counting from 1) has an odd number of tiles \
         ({count}), but tiles leave in pairs"
    )]
    OddKind {
        row: usize,
        col: usize,
        count: usize,
    },
    #[error("those two cells do not hold matching tiles that a line joins")]
    IllegalMove,

    #[error("there is an odd number of cells to fill ({cells}), but tiles come in pairs")]
    OddCells { cells: usize },
    #[error("a deal needs at least one kind")]
    NoKinds,
    #[error("{kinds} kinds need a pair each, but the board has room for only {pairs}")]
    MoreKindsThanPairs { kinds: usize, pairs: usize },
    #[error("this shape is not at rest under the shift \"{shift}\"")]
    ShapeNotAtRest { shift: String },
    #[error("the stones leave no way to clear these cells")]
    StonesBlock,
    #[error("no way to clear these cells was found among so many stones")]
    TooManyStones,

    #[error("cancelled")]
    Cancelled,
}

impl Error {
    /// The refusal of text past [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES).
    pub const TEXT_TOO_LONG: Self = Self::TextTooLong {
        max_kib: crate::MAX_TEXT_BYTES / 1024,
    };
}

/// As much of someone's text as belongs in a message, with control characters spelled out.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate().take(LONGEST + 1) {
        match character {
            _ if index == LONGEST => shown.push('…'),
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}
