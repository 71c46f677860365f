//! Answers for programs.

use std::time::Duration;

use mooncake_engine::{Board, Move, Point, Rules, Verdict};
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
    micros: u128,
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
            if let Verdict::Winnable(solution) = verdict {
                reply.solution = Some(solution);
            }
        }
        Answer::Deal(deal) => {
            reply.board = Some(deal.position.board());
            reply.rules = Some(deal.position.rules());
            reply.solution = Some(&deal.solution);
            reply.luck = deal.luck;
        }
        Answer::Luck(luck) => reply.luck = Some(*luck),
    }
    serde_json::to_string(&reply)
}

pub fn refusal(refusal: &Refusal) -> String {
    serde_json::json!({ "error": refusal.to_string() }).to_string()
}
