//! Shared and reviewed runs, for people.

use mooncake_engine::{Rules, Verdict};
use mooncake_run::{Event, Mistake, Review, Share};

use crate::human::{count, legal_move};

/// What a code holds besides its board.
pub fn share(share: &Share) -> Vec<String> {
    let Rules { link, shift } = share.start.rules();
    let mut lines = vec![format!("rules: --link {link} --shift {shift}")];
    // Escaped, so that a name cannot steer the terminal.
    lines.extend(share.name.iter().map(|name| format!("from: {name:?}")));
    if let Some(log) = &share.log {
        let moves = log.iter().filter(|it| matches!(it.event, Event::Move(_)));
        let time = clock(log.last().map_or(0, |last| last.at_ms));
        lines.push(format!("run: {} in {time}", count(moves.count())));
    }
    lines
}

/// A row for each frame, then the mistakes.
pub fn review(review: &Review) -> Vec<String> {
    let row = |number: &str, at: &str, took: &str, verdict: &str, what: &str| {
        format!("{number:>4}  {at:>7}  {took:>7}  {verdict:<8}  {what}")
    };
    let mut lines = vec![row("", "clock", "took", "verdict", "after")];
    for (index, frame) in review.frames().iter().enumerate() {
        lines.push(row(
            &index.to_string(),
            &clock(frame.at_ms),
            &format!("{:.1} s", f64::from(frame.took_ms) / 1000.0),
            review.verdict(index).map_or("", Verdict::name),
            &event(review, index),
        ));
    }
    lines.push(String::new());
    let mistakes = review.mistakes();
    lines.extend(mistakes.iter().map(|it| mistake(review, it)));
    if mistakes.is_empty() {
        lines.push("no move gave away a winnable position".into());
    }
    lines
}

fn event(review: &Review, index: usize) -> String {
    let frames = review.frames();
    match &frames[index].event {
        None => "the deal".into(),
        Some(Event::Move(pair)) => legal_move(frames[index - 1].layout.position(), *pair),
        Some(Event::Shuffle { .. }) => "a shuffle".into(),
        Some(Event::Redo) => "a redo".into(),
        Some(Event::Restart) => "a restart".into(),
        Some(Event::Rewind { .. }) => "a rewind".into(),
        Some(_) => "an undo".into(),
    }
}

fn mistake(review: &Review, &Mistake { frame, proved }: &Mistake) -> String {
    let harm = if proved { "lost" } else { "may have lost" };
    let position = review.frames()[frame].layout.position();
    let instead = review.safe_move(frame).map(|it| legal_move(position, it));
    format!(
        "step {} {harm} the game\n  played:  {}\n  instead: {}",
        frame + 1,
        event(review, frame + 1),
        instead.unwrap_or_default()
    )
}

fn clock(ms: u32) -> String {
    let tenths = ms / 100;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
