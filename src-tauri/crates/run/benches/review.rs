//! Times the review of whole 18x8 games on fresh seeds, and prints one JSON object a line.

use std::time::Instant;

use mooncake_engine::*;
use mooncake_run::{Review, Run, Share, Strength, computer_run};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde_json::json;

const GAMES: usize = 60;

fn report(what: &str, unit: &str, mut figures: Vec<f64>) {
    figures.sort_by(f64::total_cmp);
    let percentile = |percent: usize| figures[figures.len() * percent / 100];
    let [median, p99] = [50, 99].map(|it| (percentile(it) * 100.0).round() / 100.0);
    let row = json!({ "what": what, "board": "18x8", "unit": unit, "median": median, "p99": p99 });
    println!("{row}");
}

fn micros(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e6
}

/// The rival never looks ahead, so it loses games as a person does, and then shuffles and goes on.
fn game(shift: Shift, difficulty: Option<Difficulty>, rng: &mut Pcg64) -> Run {
    let link = Link::default();
    let request = DealRequest {
        shape: Board::full(18, 8).expect("a valid size"),
        kinds: 36,
        rules: Rules { link, shift },
        difficulty,
    };
    let control = Control::default();
    let start = deal(&request, rng, &control).expect("a deal").position;
    let log = computer_run(&start, Strength::Steady, rng, &control).expect("a run");
    Run { start, log }
}

fn reviews(setting: &str, runs: Vec<Run>) {
    let control = Control::default();
    let (mut wholes, mut slices, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
    let (mut frames, mut decided) = (0, 0);
    for run in runs {
        let started = Instant::now();
        let mut review = Review::new(&run).expect("a legal run");
        while !review.is_analysed() {
            let sliced = Instant::now();
            review.analyse_some(&control);
            slices.push(micros(sliced));
        }
        wholes.push(micros(started));
        for frame in 0..review.frames().len() {
            frames += 1;
            decided += u32::from(review.verdict(frame) != Some(&Verdict::Unknown));
        }
        let (start, log, name) = (run.start, Some(run.log), None);
        lengths.push(Share { start, log, name }.encode().expect("a code").len() as f64);
    }
    let percent = 100.0 * f64::from(decided) / f64::from(frames);
    report(&format!("review, {setting}"), "µs", wholes);
    report(&format!("review slice, {setting}"), "µs", slices);
    report(&format!("review decided, {setting}"), "%", vec![percent]);
    report(&format!("code with run, {setting}"), "characters", lengths);
}

fn main() {
    let rng = &mut Pcg64::seed_from_u64(rand::random());
    for shift in [Shift::None, Shift::Down] {
        // Most plain deals are won, which is its own proof. Hard ones need the search.
        for (name, difficulty) in [("plain", None), ("hard", Some(Difficulty::Hard))] {
            let runs = (0..GAMES).map(|_| game(shift, difficulty, rng)).collect();
            reviews(&format!("{name} deal, {shift}"), runs);
        }
    }
}
