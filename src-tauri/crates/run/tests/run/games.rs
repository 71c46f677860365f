//! Games to test on, and the exhaustive search that judges them.

use std::collections::HashMap;

use mooncake_engine::{Board, Control, Kind, Link, Move, Position, Rules, Shift, Square};
use mooncake_run::{Entry, Event, Run, Share, Timeline};
use proptest::prelude::{ProptestConfig, Strategy, any};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub fn config(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig::with_cases(cases);
    (config.rng_seed, config.failure_persistence) = (RngSeed::Fixed(7), None);
    config
}

pub fn dice(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

pub fn start(text: &str) -> Position {
    Position::new(text.parse().unwrap(), Rules::default()).unwrap()
}

pub fn pair(cells: [u8; 4]) -> Event {
    Event::Move(cells.into())
}

/// One entry a second.
pub fn log(events: impl IntoIterator<Item = Event>) -> Vec<Entry> {
    let entry = |(second, event): (u32, Event)| Entry {
        at_ms: second * 1000,
        event,
    };
    (1..).zip(events).map(entry).collect()
}

pub fn share(Run { start, log }: Run) -> Share {
    Share {
        start,
        log: Some(log),
        name: None,
    }
}

/// Tiles at random, with up to `spare` cells left for stones and gaps.
pub fn scatter([cols, rows, kinds, spare]: [usize; 4], rules: Rules, rng: &mut Pcg64) -> Position {
    let tiles = (cols * rows).saturating_sub(spare) / 2 * 2;
    let square = |index: usize| match index {
        _ if index < tiles => Square::Tile(Kind::new(index / 2 % kinds).unwrap()),
        _ if index.is_multiple_of(3) => Square::Stone,
        _ => Square::Empty,
    };
    let mut squares: Vec<_> = (0..cols * rows).map(square).collect();
    squares.shuffle(rng);
    let board = Board::from_fn(cols, rows, |_| squares.pop().unwrap());
    Position::new(board.unwrap(), rules).unwrap()
}

/// Up to `events` random events of every sort.
pub fn wander(start: Position, events: usize, rng: &mut Pcg64) -> Run {
    let (mut timeline, mut log, mut at_ms) = (Timeline::new(start.clone()), Vec::new(), 0);
    for left in (0..events).rev() {
        let position = timeline.position();
        let event = match rng.random_range(0..32) {
            _ if position.is_won() => break,
            0..8 if left == 0 => Some(Event::GiveUp),
            8..16 if left == 0 => Some(Event::TimeUp),
            0..3 => Some(Event::Undo),
            3..6 => Some(Event::Redo),
            6 => Some(Event::Restart),
            7 => Some(Event::Rewind { steps: 2 }),
            8 => Some([Event::Hint, Event::Sign, Event::Pause][left % 3].clone()),
            9 | 10 => Some(Event::Shuffle {
                board: Box::new(jumble(position.board(), rng)),
                forced: rng.random(),
            }),
            _ => mooncake_engine::random_move(position, rng).map(Event::Move),
        };
        if let Some(event) = event.filter(|event| timeline.apply(event).is_ok()) {
            at_ms += rng.random_range(0..10_000_000) >> rng.random_range(0..24);
            log.push(Entry { at_ms, event });
        }
    }
    Run { start, log }
}

/// A shuffle that may well be lost.
fn jumble(board: &Board, rng: &mut Pcg64) -> Board {
    let mut kinds: Vec<_> = board.tiles().map(|(_, kind)| kind).collect();
    kinds.shuffle(rng);
    let square = |cell| match board.at(cell) {
        Square::Tile(_) => Square::Tile(kinds.pop().unwrap()),
        fixed => fixed,
    };
    Board::from_fn(board.cols(), board.rows(), square).unwrap()
}

/// Runs under any rules, on boards of the sizes that `shape` gives to [`scatter`].
pub fn runs(shape: impl Strategy<Value = [usize; 4]>, events: usize) -> impl Strategy<Value = Run> {
    let shifts = [&Shift::ALL[..], &[Shift::None; 5]].concat();
    let rules = (select(&Link::ALL), select(shifts));
    (shape, rules, 0..=events, any::<u64>()).prop_map(|(shape, (link, shift), events, seed)| {
        let rng = &mut dice(seed);
        wander(scatter(shape, Rules { link, shift }, rng), events, rng)
    })
}

pub fn small_runs() -> impl Strategy<Value = Run> {
    runs([3..6usize, 3..5, 3..7, 0..4], 24)
}

pub fn played(run: &Run) -> Timeline {
    let mut timeline = Timeline::new(run.start.clone());
    for entry in &run.log {
        timeline.apply(&entry.event).unwrap();
    }
    timeline
}

pub fn cancelled() -> Control {
    let control = Control::default();
    control.cancel();
    control
}

/// Tries every order of moves. It serves one set of rules.
#[derive(Default)]
pub struct Exhaustive(HashMap<Board, bool>);

impl Exhaustive {
    pub fn wins(&mut self, position: &Position) -> bool {
        if let Some(&known) = self.0.get(position.board()) {
            return known;
        }
        let wins = position.is_won()
            || position
                .moves()
                .into_iter()
                .any(|it| self.wins_by(position, it));
        self.0.insert(position.board().clone(), wins);
        wins
    }

    pub fn wins_by(&mut self, position: &Position, first: Move) -> bool {
        let mut next = position.clone();
        next.play(first).unwrap();
        self.wins(&next)
    }
}
