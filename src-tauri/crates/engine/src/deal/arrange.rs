//! Shuffling tiles into a board that can be won.
//!
//! The tiles are shuffled fairly and played at random. Whenever the game jams, two of the tiles
//! still in play trade places, on the starting board too, so that a move appears. The moves
//! made so far stay legal, since lines and shifts do not depend on kinds. Most boards need a few
//! such trades or none, so they still look like the shuffle that they began as.

use std::cmp::Reverse;

use rand::seq::{IndexedRandom, SliceRandom};

use crate::playout::{Dice, Playout, Tile};
use crate::{Budget, Cell, Control, Deal, Error, Kind, Move, Position, Verdict, solve};

/// The effort to spend on games that stones bring to a dead end, before a full search.
const WORK_AMONG_STONES: u64 = 20_000_000;
const ATTEMPTS_AMONG_STONES: usize = 400;

/// The tiles of `source` on the same cells, shuffled and winnable.
pub(super) fn arrange(
    source: &Position,
    dice: &mut Dice,
    control: &Control,
) -> Result<Deal, Error> {
    // The starting cells of tiles that stones have cut off, the latest first.
    let mut stranded: Vec<Cell> = Vec::new();
    let mut work = 0;
    for _ in 0..ATTEMPTS_AMONG_STONES {
        if control.is_cancelled() {
            return Err(Error::Cancelled);
        }
        let mut dealer = Dealer::new(shuffled(source, dice));
        dealer.play_out(&stranded, dice);
        control.advance(dealer.solution.len());
        if dealer.game.position().is_won() {
            return Ok(dealer.into_deal());
        }
        let mut left: Vec<Cell> = dealer
            .game
            .tiles()
            .iter()
            .map(|&it| dealer.home(it))
            .collect();
        left.shuffle(dice);
        stranded.retain(|cell| !left.contains(cell));
        stranded.splice(..0, left);
        work += dealer.game.work;
        if work > WORK_AMONG_STONES {
            break;
        }
    }

    // If any arrangement can be cleared, then so can the one in which all tiles match.
    let alike = source.board().painted(std::iter::repeat(Kind(0)));
    match solve(
        &Position::from_paired(alike, source.rules()),
        Budget::QUICK,
        control,
    ) {
        Verdict::Winnable(order) => {
            let mut dealer = Dealer::new(shuffled(source, dice));
            order.into_iter().for_each(|pair| dealer.force(pair, dice));
            Ok(dealer.into_deal())
        }
        Verdict::Lost => Err(Error::StonesBlock),
        Verdict::Unknown if control.is_cancelled() => Err(Error::Cancelled),
        Verdict::Unknown => Err(Error::TooManyStones),
    }
}

/// A fair shuffle, which may or may not be winnable.
pub(super) fn shuffled(source: &Position, dice: &mut Dice) -> Position {
    let mut kinds: Vec<Kind> = source.board().tiles().map(|(_, kind)| kind).collect();
    kinds.shuffle(dice);
    Position::from_paired(source.board().painted(kinds), source.rules())
}

/// Makes `position` winnable with as many trades as one game needs, unless stones get in the way.
pub(super) fn mend(position: Position, dice: &mut Dice, work: &mut u64) -> Option<Deal> {
    let mut dealer = Dealer::new(position);
    dealer.play_out(&[], dice);
    *work += dealer.game.work;
    dealer.game.position().is_won().then(|| dealer.into_deal())
}

/// One game, and its starting board, kept in step.
struct Dealer {
    start: Playout,
    game: Playout,
    solution: Vec<Move>,
}

impl Dealer {
    fn new(position: Position) -> Self {
        let solution = Vec::with_capacity(position.tiles_left() / 2);
        let start = Playout::new(position);
        Self {
            game: start.clone(),
            start,
            solution,
        }
    }

    fn into_deal(self) -> Deal {
        Deal {
            position: self.start.position().clone(),
            solution: self.solution,
            luck: None,
        }
    }

    /// The starting cell of `tile`.
    fn home(&self, tile: Tile) -> Cell {
        self.start.cell_of(tile)
    }

    /// Plays until the board is clear or no line joins any two tiles, which takes stones.
    /// The tiles that start on `urgent` cells leave as early as they can.
    fn play_out(&mut self, urgent: &[Cell], dice: &mut Dice) {
        while let Some(pair) = self.next_pair(urgent, dice) {
            self.force(pair, dice);
        }
    }

    fn next_pair(&mut self, urgent: &[Cell], dice: &mut Dice) -> Option<Move> {
        for &home in urgent {
            let tile = self.start.tile_at(home);
            if self.game.holds(tile) {
                let mut partners = self.partners(tile);
                partners.shuffle(dice);
                let urgency = |other: &Tile| {
                    let rank = urgent.iter().position(|&cell| cell == self.home(*other));
                    rank.map(Reverse)
                };
                if let Some(partner) = partners.into_iter().max_by_key(urgency) {
                    return Some(self.pair(tile, partner));
                }
            }
        }
        self.game
            .random_move(dice)
            .or_else(|| self.joined_pair(dice))
    }

    /// Two tiles of any kinds that a line joins: if possible, not neighbours at the start.
    fn joined_pair(&mut self, dice: &mut Dice) -> Option<Move> {
        let mut tiles = self.game.tiles().to_vec();
        let mut neighbours = None;
        while let ([tile], _) = tiles.partial_shuffle(dice, 1) {
            let tile = *tile;
            tiles.retain(|&other| other != tile);
            let mut partners = self.partners(tile);
            neighbours = neighbours.or(partners.choose(dice).map(|&other| self.pair(tile, other)));
            partners.retain(|&other| !self.home(other).touches(self.home(tile)));
            if let Some(&partner) = partners.choose(dice) {
                return Some(self.pair(tile, partner));
            }
        }
        neighbours
    }

    /// The tiles of any kind that a line joins to `tile`.
    fn partners(&mut self, tile: Tile) -> Vec<Tile> {
        self.game.work += 2 * self.game.tiles().len() as u64;
        let (game, cell) = (&self.game, self.game.cell_of(tile));
        let joined = |&other: &Tile| {
            other != tile && game.position().space().joins(cell, game.cell_of(other))
        };
        game.tiles().iter().copied().filter(joined).collect()
    }

    fn pair(&self, a: Tile, b: Tile) -> Move {
        Move::new(self.game.cell_of(a), self.game.cell_of(b))
    }

    /// Plays two cells that a line joins, first trading tiles if their kinds differ.
    fn force(&mut self, pair: Move, dice: &mut Dice) {
        let [kept, traded] = pair.cells().map(|cell| self.game.tile_at(cell));
        if kept.kind != traded.kind {
            let matches = |other: &Tile| other.kind == kept.kind && *other != kept;
            let matching: Vec<Tile> = self.game.tiles().iter().copied().filter(matches).collect();
            let other = *matching.choose(dice).expect("kinds come in pairs");
            self.start.swap(traded, other);
            self.game.swap(traded, other);
        }
        self.game.apply(pair);
        self.solution.push(pair);
    }
}
