//! What a cell holds.

use crate::MAX_KINDS;

const LETTERS: &[u8; MAX_KINDS] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// A kind of tile, written `A`-`Z` or `a`-`z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) u8);

impl Kind {
    /// The kind with this index, if it is below [`MAX_KINDS`].
    pub fn new(index: usize) -> Option<Self> {
        (index < MAX_KINDS).then_some(Self(index as u8))
    }

    fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'A'..='Z' => Some(Self(letter as u8 - b'A')),
            'a'..='z' => Some(Self(letter as u8 - b'a' + 26)),
            _ => None,
        }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn letter(self) -> char {
        LETTERS[self.index()] as char
    }
}

/// The content of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    Empty,
    /// Never moves and never leaves.
    Stone,
    Tile(Kind),
}

impl Square {
    /// The square that a character of compact board text stands for.
    pub fn from_char(character: char) -> Option<Self> {
        match character {
            '.' => Some(Self::Empty),
            '#' => Some(Self::Stone),
            letter => Kind::from_letter(letter).map(Self::Tile),
        }
    }

    pub const fn to_char(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Stone => '#',
            Self::Tile(kind) => kind.letter(),
        }
    }

    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Tile(kind) => Some(kind),
            _ => None,
        }
    }
}

/// A [`Square`] in one byte, so that boards copy and compare quickly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Packed(u8);

impl Packed {
    const EMPTY: u8 = u8::MAX;
    const STONE: u8 = u8::MAX - 1;

    pub const fn new(square: Square) -> Self {
        Self(match square {
            Square::Empty => Self::EMPTY,
            Square::Stone => Self::STONE,
            Square::Tile(kind) => kind.0,
        })
    }

    pub const fn get(self) -> Square {
        match self.0 {
            Self::EMPTY => Square::Empty,
            Self::STONE => Square::Stone,
            kind => Square::Tile(Kind(kind)),
        }
    }

    pub const fn byte(self) -> u8 {
        self.0
    }

    /// Whether both are tiles of one kind.
    pub const fn matches(self, other: Self) -> bool {
        (self.0 == other.0) & (self.0 < Self::STONE)
    }
}
