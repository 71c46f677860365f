//! How hard a deal is. The examples and the tests share these figures.

use mooncake_engine::{Control, Deal, luck};
use rand::Rng;

#[derive(Clone, Copy, Debug, Default)]
pub struct Measure {
    pub tiles: f64,
    /// From fresh games, not those that the dealer saw.
    pub luck: f64,
    /// The mean number of legal moves along the solution.
    pub moves: f64,
    /// The tiles looked at in a game, if each move is found after the tiles left divided by the
    /// moves available. A jam means playing again, so it counts up to twice as luck falls.
    pub effort: f64,
}

impl Measure {
    pub fn of(deal: &Deal, rng: &mut impl Rng) -> Self {
        let luck = luck(&deal.position, rng, &Control::default());
        let (mut position, mut moves, mut looked_at) = (deal.position.clone(), 0.0, 0.0);
        for &pair in &deal.solution {
            let available = position.moves().len() as f64;
            moves += available;
            looked_at += position.tiles_left() as f64 / available;
            position.play(pair).expect("a solution is legal");
        }
        Self {
            tiles: deal.position.tiles_left() as f64,
            luck,
            moves: moves / deal.solution.len() as f64,
            effort: looked_at * (2.0 - luck),
        }
    }

    pub fn mean(all: &[Self]) -> Self {
        let mean =
            |figure: fn(&Self) -> f64| all.iter().map(figure).sum::<f64>() / all.len() as f64;
        Self {
            tiles: mean(|one| one.tiles),
            luck: mean(|one| one.luck),
            moves: mean(|one| one.moves),
            effort: mean(|one| one.effort),
        }
    }
}

/// The cells of a Markdown table.
impl std::fmt::Display for Measure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{:.0} | {:.0}% | {:.1} | {:.0}",
            self.tiles,
            self.luck * 100.0,
            self.moves,
            self.effort
        )
    }
}
