//! A played game: a starting position and the timed log of what happened to it.
//!
//! Play, saves and replays all move through the same [`Timeline::apply`].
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
mod timeline;

pub use error::Error;
pub use event::{Entry, Event, Run};
pub use layout::{Layout, TileId};
pub use timeline::{Step, Timeline, Via};
