//! What is legal and what is winnable in Lianliankan.
//!
//! The engine has no clock, file or entropy: generators are passed in and searches count their
//! own work, so every device gives the same answers.
//!
//! A [`Board`] is any grid. A [`Position`] is a board that can be played under some [`Rules`].
//!
//! ```
//! use mooncake_engine::{Cell, Move, Point, Position, Rules, Shift};
//!
//! // ┌───┐
//! // A B A     The line runs through the ring round the board.
//! // C B C
//! let rules = Rules { shift: Shift::Left, ..Rules::default() };
//! let mut position = Position::new("ABA\nCBC".parse()?, rules)?;
//! assert_eq!(position.moves().len(), 3);
//!
//! let over_the_top = Move::new(Cell::new(0, 0), Cell::new(0, 2));
//! assert_eq!(position.path(over_the_top).unwrap()[1], Point { row: -1, col: 0 });
//!
//! position.play(over_the_top)?;
//! assert_eq!(position.board().to_rows(), ["B..", "CBC"]);
//! # Ok::<(), mooncake_engine::Error>(())
//! ```
//!
//! A [`deal()`] or a [`shuffle`] comes with its solution, [`solve()`] judges any position, and
//! [`luck()`] measures how forgiving it is. A [`Control`] cancels them from another thread.
//!
//! ```
//! use mooncake_engine::*;
//! use rand::SeedableRng;
//!
//! let mut rng = rand_pcg::Pcg64::seed_from_u64(815);
//! let control = Control::default();
//! let request = DealRequest {
//!     shape: Board::full(12, 6)?,
//!     kinds: 18,
//!     rules: Rules::default(),
//!     difficulty: Some(Difficulty::Hard),
//! };
//! let dealt = deal(&request, &mut rng, &control)?;
//! assert!(dealt.position.is_solved_by(&dealt.solution));
//! assert!(Difficulty::Hard.band().contains(&dealt.luck.unwrap()));
//!
//! let crossed = Position::new("AB\nBA".parse()?, Rules::default())?;
//! assert_eq!(solve(&crossed, Budget::APP, &control), Verdict::Lost);
//!
//! let mended = shuffle(&crossed, &mut rng, &control)?;
//! assert!(mended.position.is_solved_by(&mended.solution));
//! # Ok::<(), Error>(())
//! ```

mod board;
mod cell;
mod control;
mod deal;
mod error;
mod link;
mod luck;
mod playout;
mod position;
mod rules;
mod shift;
mod solve;
mod square;
mod text;

pub use board::Board;
pub use cell::{Cell, Move, Point};
pub use control::Control;
pub use deal::{Deal, DealRequest, deal, shuffle};
pub use error::Error;
pub use link::NearMiss;
pub use luck::{luck, random_move};
pub use position::Position;
pub use rules::{Difficulty, Link, Rules, Shift};
pub use solve::{Budget, Verdict, solve, solve_near};
pub use square::{Kind, Square};

/// The most cells along either side of a board.
pub const MAX_SIDE: usize = 48;
/// The most kinds on one board: a letter each.
pub const MAX_KINDS: usize = 52;
/// The longest board text, in bytes.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;
