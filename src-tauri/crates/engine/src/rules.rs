//! The choices that define a game, and their names.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Error;

/// Declares an enum whose variants go by one name each in text, JSON and TypeScript.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        $type:ident, $what:literal { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "ts", derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        pub enum $type { $($(#[$doc])* $variant,)* }

        impl $type {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                let name = text.trim().replace(['_', ' '], "-");
                let found = Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name));
                found.ok_or_else(|| Error::UnknownName {
                    what: $what.to_owned(),
                    name: crate::error::excerpt(text),
                    choices: [$($name),*].join(", "),
                })
            }
        }
    };
}

named_enum! {
    /// Which lines may join two tiles.
    #[derive(Default)]
    Link, "link rule" {
        /// The line turns at most twice, and may use the ring round the board.
        #[default]
        TwoCorners = "two-corners",
        /// The line turns any number of times, and stays inside the board.
        Free = "free",
    }
}

named_enum! {
    /// How the tiles pack after each move.
    #[derive(Default)]
    Shift, "shift" {
        #[default]
        None = "none",
        Left = "left",
        Right = "right",
        Up = "up",
        Down = "down",
        ApartX = "apart-x",
        ApartY = "apart-y",
        TogetherX = "together-x",
        TogetherY = "together-y",
        LeftRight = "left-right",
        RightLeft = "right-left",
        UpDown = "up-down",
        DownUp = "down-up",
        Outward = "outward",
        Inward = "inward",
    }
}

named_enum! {
    /// A band of [`luck`](crate::luck()).
    Difficulty, "difficulty" {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
        Expert = "expert",
    }
}

impl Shift {
    /// The same shift with rows and columns swapped. `outward` and `inward` are their own.
    pub fn transposed(self) -> Self {
        let [along_rows, along_cols] = self.packing();
        let mirrors = |other: &Self| other.packing() == [along_cols, along_rows];
        Self::ALL.into_iter().find(mirrors).unwrap_or(self)
    }
}

impl Difficulty {
    /// The share of random games that clear a deal of this difficulty.
    pub const fn band(self) -> RangeInclusive<f64> {
        match self {
            Self::Easy => 0.9..=1.0,
            Self::Normal => 0.4..=0.75,
            Self::Hard => 0.08..=0.25,
            Self::Expert => 0.0..=0.02,
        }
    }
}

/// How tiles link and how they shift.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Rules {
    pub link: Link,
    pub shift: Shift,
}
