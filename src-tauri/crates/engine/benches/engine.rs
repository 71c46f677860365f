//! Times the engine on fresh seeds, and prints one JSON object a line.
//!
//! `baseline` is the median of the tests' plain engine on the same inputs, in the same unit.
//! Arguments that do not start with `-` choose the sections to run, as `main` names them.

#[path = "../tests/engine/plain.rs"]
mod plain;

use std::hint::black_box;
use std::time::Instant;

use mooncake_engine::*;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::json;

use plain::Plain;

#[derive(Clone, Copy)]
struct Size {
    cols: usize,
    rows: usize,
    kinds: usize,
}

const SHISEN: Size = Size::new(18, 8, 36);
const SIZES: [Size; 4] = [
    Size::new(10, 10, 9),
    SHISEN,
    Size::new(30, 16, 36),
    Size::new(48, 30, 52),
];

impl Size {
    const fn new(cols: usize, rows: usize, kinds: usize) -> Self {
        Self { cols, rows, kinds }
    }

    /// Fewer samples on larger boards keep the run short.
    fn samples(self, at_shisen: usize) -> usize {
        (at_shisen * 144 * 144 / (self.cols * self.rows).pow(2)).clamp(5, at_shisen)
    }

    fn request(self, shift: Shift, difficulty: Option<Difficulty>) -> DealRequest {
        let shape = Board::full(self.cols, self.rows).expect("a valid size");
        DealRequest {
            shape,
            kinds: self.kinds,
            rules: Rules {
                shift,
                ..Rules::default()
            },
            difficulty,
        }
    }

    /// A uniform shuffle, winnable or not, after up to `moves` random moves.
    fn position(self, shift: Shift, moves: usize, rng: &mut Pcg64) -> Position {
        let kind =
            |tile: usize| Kind::new(tile / 2 % self.kinds).map_or(Square::Empty, Square::Tile);
        let mut squares: Vec<Square> = (0..self.cols * self.rows).map(kind).collect();
        squares.shuffle(rng);
        let board = Board::from_fn(self.cols, self.rows, |_| {
            squares.pop().unwrap_or(Square::Empty)
        });
        let rules = Rules {
            shift,
            ..Rules::default()
        };
        let mut position = Position::new(board.expect("a valid size"), rules).expect("pairs");
        for _ in 0..moves {
            let Some(pair) = random_move(&position, rng) else {
                break;
            };
            position.play(pair).expect("a legal move");
        }
        position
    }

    fn report(self, what: &str, unit: &str, mut figures: Vec<f64>, baseline: Option<Vec<f64>>) {
        let mut row = json!({
            "what": what,
            "board": format!("{}x{}", self.cols, self.rows),
            "unit": unit,
            "median": quantile(&mut figures, 0.5),
            "p99": quantile(&mut figures, 0.99),
        });
        if let Some(mut baseline) = baseline {
            row["baseline"] = quantile(&mut baseline, 0.5).into();
        }
        println!("{row}");
    }

    fn report_share(self, what: &str, hits: usize, total: usize) {
        self.report(what, "%", vec![100.0 * hits as f64 / total as f64], None);
    }
}

fn quantile(figures: &mut [f64], share: f64) -> f64 {
    figures.sort_by(f64::total_cmp);
    (figures[(share * figures.len() as f64) as usize] * 100.0).round() / 100.0
}

/// Runs `work`, and adds the microseconds that it took to `times`.
fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = black_box(work());
    times.push(started.elapsed().as_secs_f64() * 1e6);
    result
}

fn moves(size: Size, rng: &mut Pcg64) {
    for (stage, played) in [("full", 0), ("half-cleared", size.cols * size.rows / 4)] {
        let positions: Vec<Position> = (0..size.samples(2000))
            .map(|_| size.position(Shift::None, played, rng))
            .collect();
        let plains: Vec<Plain> = positions
            .iter()
            .map(|it| Plain::new(it.board(), it.rules()))
            .collect();
        let (mut times, mut baseline) = (Vec::new(), Vec::new());
        let (mut groups, mut listed) = (Vec::new(), Vec::new());
        for (position, plain) in positions.iter().zip(&plains) {
            let moves = timed(&mut times, || position.moves());
            listed.clear();
            timed(&mut baseline, || {
                plain.moves(&mut groups).for_each(|pair| listed.push(pair))
            });
            assert_eq!(moves.len(), listed.len());
        }
        size.report(&format!("list moves, {stage}"), "µs", times, Some(baseline));
    }
}

fn deals(size: Size, rng: &mut Pcg64) {
    let (request, control) = (size.request(Shift::Down, None), Control::default());
    let (mut times, mut baseline) = (Vec::new(), Vec::new());
    for _ in 0..size.samples(1000) {
        timed(&mut times, || deal(&request, rng, &control)).expect("a deal");
        timed(&mut baseline, || {
            Plain::deal(&request.shape, size.kinds, request.rules, rng)
        });
    }
    size.report("deal, down", "µs", times, Some(baseline));
}

/// Positions from all stages of random games. A hint follows one random move from a winnable one.
fn verdicts(size: Size, rng: &mut Pcg64) {
    for shift in [Shift::None, Shift::Down] {
        let (samples, control) = (size.samples(3000), Control::default());
        let (mut times, mut hint_times, mut decided) = (Vec::new(), Vec::new(), 0);
        for _ in 0..samples {
            let played = rng.random_range(0..size.cols * size.rows / 2);
            let earlier = size.position(shift, played, rng);
            let verdict = timed(&mut times, || solve(&earlier, Budget::APP, &control));
            decided += usize::from(verdict != Verdict::Unknown);
            if let (Verdict::Winnable(solution), Some(pair)) = (verdict, random_move(&earlier, rng))
            {
                let mut position = earlier.clone();
                position.play(pair).expect("a legal move");
                timed(&mut hint_times, || {
                    solve_near(&position, &earlier, &solution, Budget::APP, &control)
                });
            }
        }
        size.report(&format!("verdict, {shift}"), "µs", times, None);
        size.report(&format!("hint, {shift}"), "µs", hint_times, None);
        size.report_share(&format!("decided, {shift}"), decided, samples);
    }
}

/// Full, winnable boards. Of the positions in `verdicts`, most at 18x8 with `down` have jammed
/// already and take no search, while on the largest board few have.
fn solves(size: Size, rng: &mut Pcg64) {
    for shift in [Shift::None, Shift::Down] {
        let (request, control) = (size.request(shift, None), Control::default());
        let mut times = Vec::new();
        for _ in 0..size.samples(2000) {
            let dealt = deal(&request, rng, &control).expect("a deal");
            timed(&mut times, || solve(&dealt.position, Budget::APP, &control));
        }
        size.report(&format!("verdict on a deal, {shift}"), "µs", times, None);
    }
}

fn bands(size: Size, rng: &mut Pcg64) {
    // The small board is quick to deal, but it is the Shisen board that offers the bands.
    let samples = if size.cols == SHISEN.cols { 20 } else { 5 };
    for (shift, band) in [Shift::None, Shift::Down]
        .into_iter()
        .flat_map(|it| Difficulty::ALL.map(|band| (it, band)))
    {
        let (request, control) = (size.request(shift, Some(band)), Control::default());
        let (mut times, mut reached) = (Vec::new(), 0);
        for _ in 0..samples {
            let dealt = timed(&mut times, || deal(&request, rng, &control)).expect("a deal");
            reached += usize::from(dealt.luck.is_some_and(|luck| band.band().contains(&luck)));
        }
        size.report(&format!("{band} deal, {shift}"), "µs", times, None);
        size.report_share(&format!("{band} band reached, {shift}"), reached, samples);
    }
}

fn main() {
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| !it.starts_with('-'))
        .collect();
    let rng = &mut Pcg64::seed_from_u64(rand::random());
    let sections = [
        ("moves", moves as fn(Size, &mut Pcg64)),
        ("deals", deals),
        ("verdicts", verdicts),
        ("solves", solves),
        ("bands", bands),
    ];
    for (name, section) in sections {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            SIZES.into_iter().for_each(|size| section(size, rng));
        }
    }
}
