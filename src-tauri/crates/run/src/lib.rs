//! A played game: a starting position and the timed log of what happened to it.
//!
//! Play, saves and replays all move through the same [`Timeline::apply`]. A [`Review`] judges
//! every position of a run, a [`Share`] carries one as text, and [`computer_run`] plays one.
//!
//! ```
//! use mooncake_engine::{Cell, Move, Position, Rules};
//! use mooncake_run::{Event, Timeline};
//!
//! let start = Position::new("AABB".parse()?, Rules::default())?;
//! let mut timeline = Timeline::new(start);
//! timeline.apply(&Event::Move(Move::new(Cell::new(0, 0), Cell::new(0, 1))))?;
//! assert_eq!(timeline.position().board().to_rows(), ["..BB"]);
//! timeline.apply(&Event::Undo)?;
//! assert_eq!(timeline.position().board().to_rows(), ["AABB"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod event;
mod layout;
mod proof;
mod review;
mod rival;
mod share;
mod timeline;

pub use error::Error;
pub use event::{Entry, Event, Run};
pub use layout::{Layout, TileId};
pub use review::{Frame, Mistake, Review};
pub use rival::{Strength, computer_run};
pub use share::{MAX_CODE_BYTES, MAX_NAME_CHARS, MAX_SHARED_ENTRIES, Share, check_name};
pub use timeline::{Step, Timeline, Via};
