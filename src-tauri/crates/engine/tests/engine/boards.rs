//! Boards to test on.

use mooncake_engine::*;
use proptest::prelude::{ProptestConfig, Strategy, any};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::plain::Plain;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(815),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

pub fn rules(link: &str, shift: &str) -> Rules {
    Rules {
        link: link.parse().unwrap(),
        shift: shift.parse().unwrap(),
    }
}

pub fn all_rules() -> impl Iterator<Item = Rules> {
    Link::ALL
        .into_iter()
        .flat_map(|link| Shift::ALL.map(|shift| Rules { link, shift }))
}

/// A position from compact rows with `/` between them.
pub fn position(rows: &str, rules: Rules) -> Position {
    let rows: Vec<&str> = rows.split('/').collect();
    Position::new(Board::from_rows(&rows).unwrap(), rules).unwrap()
}

pub fn request(cols: usize, rows: usize, kinds: usize, rules: Rules) -> DealRequest {
    DealRequest {
        shape: Board::full(cols, rows).unwrap(),
        kinds,
        rules,
        difficulty: None,
    }
}

pub fn plain(position: &Position) -> Plain {
    Plain::new(position.board(), position.rules())
}

pub fn plain_moves(plain: &Plain) -> Vec<Move> {
    let mut moves: Vec<Move> = plain.moves(&mut Vec::new()).collect();
    moves.sort();
    moves
}

/// Whether the plain rules accept every move, and end with no tile left.
pub fn plainly_clears(position: &Position, solution: &[Move]) -> bool {
    let mut game = plain(position);
    let mut play = |pair: &Move| {
        let legal = plain_moves(&game).contains(pair);
        game.play(*pair);
        legal
    };
    solution.iter().all(&mut play) && game.is_won()
}

/// Scattered tiles under any rules: full or sparse, with or without stones, at rest or not.
pub fn positions(
    max_cols: usize,
    max_rows: usize,
    max_kinds: usize,
) -> impl Strategy<Value = Position> {
    // No shift has a solver of its own, and so deserves many cases.
    let unshifted = all_rules()
        .map(|rules| Rules {
            shift: Shift::None,
            ..rules
        })
        .step_by(2);
    let rules = select(all_rules().chain(unshifted).collect::<Vec<_>>());
    let percents = (select(vec![0, 0, 10, 25]), select(vec![0, 0, 20, 60]));
    (
        1..=max_cols,
        1..=max_rows,
        1..=max_kinds,
        percents,
        rules,
        any::<u64>(),
    )
        .prop_map(|(cols, rows, kinds, (stones, gaps), rules, seed)| {
            let cells = cols * rows;
            let mut squares = vec![Square::Stone; cells * stones / 100];
            for pair in 0..(cells - squares.len() - cells * gaps / 100) / 2 {
                squares.extend([Square::Tile(Kind::new(pair % kinds).unwrap()); 2]);
            }
            squares.resize(cells, Square::Empty);
            squares.shuffle(&mut rng(seed));
            let board = Board::from_fn(cols, rows, |_| squares.pop().unwrap()).unwrap();
            Position::new(board, rules).unwrap()
        })
}
