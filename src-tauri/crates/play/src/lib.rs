//! What a player does: games, the clock, score, modes, records and saves.
//!
//! [`App`] is the whole state and does no waiting: it takes commands and the time, and hands out
//! searches to run and files to write. [`Host`] gives it threads, a real clock and a folder.

pub mod api;
mod app;
mod error;
pub mod game;
mod host;
pub mod modes;
pub mod records;
pub mod settings;
pub mod store;
mod time;

pub use app::{App, Finished, Job};
pub use error::Error;
pub use host::Host;
pub use time::Now;
