//! What each verb asks of the engine.

use std::io;
use std::path::PathBuf;

use mooncake_engine::{
    Board, Budget, Control, Deal, DealRequest, Error, Point, Position, Rules, Verdict,
};
use mooncake_run::{Review, Run, Share};
use rand_pcg::Pcg64;

use crate::args::Dealing;
use crate::input::{self, MAX_LINE_BYTES};

/// The most kinds that a deal has unless it asks for more.
const USUAL_KINDS: usize = 36;

pub enum Answer {
    Moves(Board, Vec<Vec<Point>>),
    Verdict(Position, Verdict),
    Deal(Deal),
    Luck(f64),
    Code(String),
    Share(Share),
    Review(Review),
}

/// Why an input got no answer.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Engine(#[from] Error),
    #[error(transparent)]
    Run(#[from] mooncake_run::Error),
    #[error("this share code holds a board but no run to review")]
    NoRun,
    #[error("cannot open {path}: {cause}")]
    Unopened { path: PathBuf, cause: io::Error },
    #[error("cannot read the input: {0}")]
    Unread(#[from] io::Error),
    #[error("the input is not UTF-8 text: save it as UTF-8")]
    NotText,
    #[error("the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20)]
    LineTooLong,
    #[error("the line is not a JSON {what}: {cause}")]
    Json {
        what: &'static str,
        cause: serde_json::Error,
    },
}

/// A verb that answers for a given board.
pub type Question = fn(&mut Engine, Board, Rules) -> Result<Answer, Error>;

pub struct Engine {
    pub rng: Pcg64,
    pub control: Control,
}

impl Engine {
    pub fn moves(&mut self, board: Board, rules: Rules) -> Result<Answer, Error> {
        let lines = board.lines(rules.link);
        Ok(Answer::Moves(board, lines))
    }

    pub fn solve(&mut self, board: Board, rules: Rules) -> Result<Answer, Error> {
        let position = Position::new(board, rules)?;
        let verdict = mooncake_engine::solve(&position, Budget::APP, &self.control);
        Ok(Answer::Verdict(position, verdict))
    }

    pub fn shuffle(&mut self, board: Board, rules: Rules) -> Result<Answer, Error> {
        let position = Position::new(board, rules)?;
        mooncake_engine::shuffle(&position, &mut self.rng, &self.control).map(Answer::Deal)
    }

    pub fn rate(&mut self, board: Board, rules: Rules) -> Result<Answer, Error> {
        let position = Position::new(board, rules)?;
        Ok(Answer::Luck(mooncake_engine::luck(
            &position,
            &mut self.rng,
            &self.control,
        )))
    }

    pub fn deal(&mut self, request: &DealRequest) -> Result<Answer, Error> {
        mooncake_engine::deal(request, &mut self.rng, &self.control).map(Answer::Deal)
    }

    pub fn review(&mut self, message: &str) -> Result<Answer, Refusal> {
        let Share { start, log, .. } = Share::decode(message)?;
        let log = log.ok_or(Refusal::NoRun)?;
        let mut review = Review::new(&Run { start, log })?;
        while !review.is_analysed() {
            review.analyse_some(&self.control);
        }
        Ok(Answer::Review(review))
    }
}

impl Dealing {
    pub fn request(&self, rules: Rules) -> Result<DealRequest, Refusal> {
        let shape = match &self.shape {
            Some(path) => input::read_board(path)?,
            None => Board::full(self.cols, self.rows)?,
        };
        let kinds = self
            .kinds
            .unwrap_or((shape.tile_count() / 4).clamp(1, USUAL_KINDS));
        let request = DealRequest {
            shape,
            kinds,
            rules,
            difficulty: self.difficulty,
        };
        request.check()?;
        Ok(request)
    }
}
