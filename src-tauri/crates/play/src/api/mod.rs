//! Everything that crosses between Rust and the page. None of it is written to disk.

mod command;
mod game;
mod modes;
mod update;

pub use command::*;
pub use game::*;
pub use modes::*;
pub use update::*;
