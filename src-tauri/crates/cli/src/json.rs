//! Answers for programs.

use std::time::Duration;

use mooncake_engine::{Board, Move, Point, Rules, Verdict};
use mooncake_run::{Entry, Event, Review};
use serde::Serialize;

use crate::answer::{Answer, Refusal};

/// The fields of every answer. Each verb fills in its own.
#[derive(Default, Serialize)]
struct Reply<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    paths: Option<Vec<Vec<[i8; 2]>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<&'a Board>,
    #[serde(flatten)]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a [Move]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    luck: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<&'a [Entry]>,
    #[serde(flatten)]
    review: Option<Reviewed<'a>>,
    micros: u128,
}

#[derive(Serialize)]
struct Reviewed<'a> {
    frames: Vec<Frame<'a>>,
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Frame<'a> {
    event: Option<&'a Event>,
    at_ms: u32,
    took_ms: u32,
    verdict: Option<&'static str>,
}

#[derive(Serialize)]
struct Mistake {
    frame: usize,
    proved: bool,
    instead: Option<Move>,
}

impl<'a> Reviewed<'a> {
    fn new(review: &'a Review) -> Self {
        let frames = review.frames().iter().enumerate().map(|(index, it)| Frame {
            event: it.event.as_ref(),
            at_ms: it.at_ms,
            took_ms: it.took_ms,
            verdict: review.verdict(index).map(Verdict::name),
        });
        let mistakes = review.mistakes().into_iter().map(|it| Mistake {
            frame: it.frame,
            proved: it.proved,
            instead: review.safe_move(it.frame),
        });
        Self {
            frames: frames.collect(),
            mistakes: mistakes.collect(),
        }
    }
}

pub fn answer(answer: &Answer, spent: Duration) -> serde_json::Result<String> {
    let mut reply = Reply {
        micros: spent.as_micros(),
        ..Reply::default()
    };
    match answer {
        Answer::Moves(_, lines) => {
            let path = |line: &Vec<Point>| line.iter().map(|it| [it.row, it.col]).collect();
            reply.paths = Some(lines.iter().map(path).collect());
        }
        Answer::Verdict(_, verdict) => {
            reply.verdict = Some(verdict.name());
            reply.solution = verdict.solution();
        }
        Answer::Deal(deal) => {
            reply.board = Some(deal.position.board());
            reply.rules = Some(deal.position.rules());
            reply.solution = Some(&deal.solution);
            reply.luck = deal.luck;
        }
        Answer::Luck(luck) => reply.luck = Some(*luck),
        Answer::Code(code) => reply.code = Some(code),
        Answer::Share(share) => {
            reply.board = Some(share.start.board());
            reply.rules = Some(share.start.rules());
            reply.name = share.name.as_deref();
            reply.log = share.log.as_deref();
        }
        Answer::Review(review) => reply.review = Some(Reviewed::new(review)),
    }
    serde_json::to_string(&reply)
}

pub fn refusal(refusal: &Refusal) -> String {
    serde_json::json!({ "error": refusal.to_string() }).to_string()
}
