//! The game as a player meets it, through the crate's public API alone.

mod arcade;
mod clock;
mod custom;
mod damage;
mod files;
mod fixture;
mod help;
mod hints;
mod host;
mod kills;
mod player;
mod proofs;
mod races;
mod resume;
mod reviews;
mod score;
mod slots;
mod taps;
