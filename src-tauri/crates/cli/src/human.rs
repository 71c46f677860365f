//! Answers for people.

use mooncake_engine::{Board, Cell, Difficulty, Move, Point, Position, Verdict};

use crate::answer::Answer;
use crate::report;

pub fn answer(answer: &Answer, with_solution: bool) -> String {
    let lines = match answer {
        Answer::Moves(board, paths) => {
            let moves = paths.iter().map(|path| describe(board, path));
            [count(paths.len())].into_iter().chain(moves).collect()
        }
        Answer::Verdict(position, verdict) => match verdict {
            Verdict::Winnable(solution) => steps(position, solution),
            Verdict::Lost => vec!["lost: no order of moves clears this board".into()],
            Verdict::Unknown => vec!["unknown: the search ran out of budget".into()],
        },
        Answer::Deal(deal) => {
            let mut lines = deal.position.board().to_rows();
            if with_solution {
                lines.push(String::new());
                lines.extend(steps(&deal.position, &deal.solution));
            }
            lines
        }
        Answer::Luck(share) => vec![luck(*share)],
        Answer::Code(code) => vec![code.clone()],
        Answer::Share(share) => share.start.board().to_rows(),
        Answer::Review(review) => report::review(review),
    };
    lines.join("\n")
}

/// What there is to say beside a board.
pub fn asides(answer: &Answer) -> Vec<String> {
    match answer {
        Answer::Deal(deal) => deal.luck.map(luck).into_iter().collect(),
        Answer::Share(share) => report::share(share),
        _ => Vec::new(),
    }
}

/// A figure of luck, with the band that it lies in.
fn luck(share: f64) -> String {
    let band = Difficulty::ALL
        .into_iter()
        .find(|it| it.band().contains(&share));
    let band = band.map_or("between bands", Difficulty::name);
    format!("luck {:.1}% ({band})", 100.0 * share)
}

pub fn count(moves: usize) -> String {
    format!("{moves} {}", if moves == 1 { "move" } else { "moves" })
}

/// A solution as a numbered list, naming the cells as they are when each move is played.
fn steps(start: &Position, solution: &[Move]) -> Vec<String> {
    let mut position = start.clone();
    let mut lines = vec![format!("winnable in {}", count(solution.len()))];
    for (number, &pair) in (1..).zip(solution) {
        lines.push(format!("{number:>4}. {}", legal_move(&position, pair)));
        position.play(pair).expect("a move with a path is legal");
    }
    lines
}

pub fn legal_move(position: &Position, pair: Move) -> String {
    let path = position.path(pair).expect("the move is legal");
    describe(position.board(), &path)
}

/// A move as in `A  [0, 0] to [0, 2]  via [-1, 0] [-1, 2]`.
fn describe(board: &Board, path: &[Point]) -> String {
    let [from, corners @ .., to] = path else {
        return String::new();
    };
    let letter = board
        .at(Cell::new(from.row as u8, from.col as u8))
        .to_char();
    let corners: String = corners.iter().map(|corner| format!(" {corner}")).collect();
    let via = if corners.is_empty() { "" } else { "  via" };
    format!("{letter}  {from} to {to}{via}{corners}")
}
