//! Measures every level, prints the figures, and draws them in `docs/journey-curve.svg`.

mod measure;

use std::error::Error;

use measure::Measure;
use mooncake_engine::{Control, deal};
use mooncake_play::modes::journey::{Level, levels};
use rand::SeedableRng;
use rand_pcg::Pcg64;

const SVG: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../../docs/journey-curve.svg"
);
const DEALS: u64 = 50;

const LEFT: usize = 48;
const BAR_PITCH: usize = 12;
const PANEL_PITCH: usize = 140;
const PANEL_HEIGHT: usize = 100;
const CHAPTER_COLOURS: [&str; 5] = ["#34406b", "#4f6fa8", "#4d9a94", "#d0a040", "#c8612f"];

/// A title, and the figure that it plots.
type Panel = (&'static str, fn(&Measure) -> f64);
const PANELS: [Panel; 4] = [
    ("Effort", |measure| measure.effort),
    ("Luck, %", |measure| measure.luck * 100.0),
    ("Moves available", |measure| measure.moves),
    ("Tiles", |measure| measure.tiles),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("Level | Tiles | Luck | Moves available | Effort | Deals out of band");
    let curve: Vec<_> = levels().iter().map(measure).collect::<Result<_, _>>()?;
    for (chapter, number) in curve.chunks(curve.len() / CHAPTER_COLOURS.len()).zip(1..) {
        println!("Chapter {number} | {}", Measure::mean(chapter));
    }
    Ok(std::fs::write(SVG, draw(&curve))?)
}

fn measure(level: &Level) -> Result<Measure, Box<dyn Error>> {
    let (mut all, mut missed) = (Vec::new(), 0);
    for seed in 0..DEALS {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let dealt = deal(&level.request(), rng, &Control::default())?;
        let aimed = level.band.zip(dealt.luck);
        missed += usize::from(aimed.is_some_and(|(aim, luck)| !aim.band().contains(&luck)));
        all.push(Measure::of(&dealt, rng));
    }
    let mean = Measure::mean(&all);
    println!("{} | {mean} | {missed}", level.id);
    Ok(mean)
}

fn draw(curve: &[Measure]) -> String {
    let right = LEFT + curve.len() * BAR_PITCH;
    let (width, height) = (right + 16, PANELS.len() * PANEL_PITCH + 32);
    let mut svg = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="#333">"##
        ),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
    ];
    for (row, (title, figure)) in PANELS.into_iter().enumerate() {
        let floor = (row + 1) * PANEL_PITCH;
        let ceiling = floor - PANEL_HEIGHT;
        let most = curve.iter().map(figure).fold(0.0, f64::max).ceil();
        svg.extend([
            text(LEFT, ceiling - 10, "start", title),
            text(LEFT - 6, ceiling + 4, "end", most),
            text(LEFT - 6, floor + 4, "end", 0),
            format!(
                r##"<path d="M{LEFT} {ceiling}H{right}M{LEFT} {floor}H{right}" stroke="#ccc"/>"##
            ),
        ]);
        for (index, (level, measure)) in levels().iter().zip(curve).enumerate() {
            let bar = figure(measure) / most * PANEL_HEIGHT as f64;
            svg.push(format!(
                r#"<path d="M{} {floor}v-{bar:.1}" stroke="{}" stroke-width="{}"/>"#,
                middle(index),
                CHAPTER_COLOURS[level.chapter - 1],
                BAR_PITCH - 2
            ));
        }
    }
    let numbered = (0..curve.len()).step_by(6);
    svg.extend(numbered.map(|index| text(middle(index), height - 14, "middle", index + 1)));
    svg.push(text(right, height - 14, "end", "Level"));
    svg.join("\n") + "\n</svg>\n"
}

fn middle(index: usize) -> usize {
    LEFT + index * BAR_PITCH + BAR_PITCH / 2
}

fn text(x: usize, y: usize, anchor: &str, words: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>"#)
}
