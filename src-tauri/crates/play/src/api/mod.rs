//! Everything that crosses between Rust and the page. None of it is written to disk.

mod command;
mod game;
mod modes;
mod review;
mod update;

pub use command::*;
pub use game::*;
pub use modes::*;
pub use review::*;
pub use update::*;
