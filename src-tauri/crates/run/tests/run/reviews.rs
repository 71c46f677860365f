use mooncake_engine::{Control, Link, Rules, Shift, Verdict};
use mooncake_run::{Event, Mistake, Review, Run, Strength, computer_run};
use proptest::prelude::*;

use crate::games::*;

fn analysed(run: &Run) -> Review {
    let mut review = Review::new(run).unwrap();
    while !review.is_analysed() {
        review.analyse_some(&Control::default());
    }
    review
}

/// Checks a review against exhaustive search, and returns how many mistakes it has.
fn check(run: &Run) -> usize {
    let (review, mut exhaustive) = (analysed(run), Exhaustive::default());
    let (mut expected, mut was_winnable) = (Vec::new(), false);
    for (index, frame) in review.frames().iter().enumerate() {
        let position = frame.layout.position();
        let winnable = exhaustive.wins(position);
        match review.verdict(index).unwrap() {
            Verdict::Winnable(solution) => assert!(position.is_solved_by(solution)),
            other => assert_eq!((other, winnable), (&Verdict::Lost, false)),
        }
        if was_winnable && !winnable && matches!(frame.event, Some(Event::Move(_))) {
            expected.push(Mistake {
                frame: index - 1,
                proved: true,
            });
            let before = review.frames()[index - 1].layout.position();
            assert!(exhaustive.wins_by(before, review.safe_move(index - 1).unwrap()));
        }
        was_winnable = winnable;
    }
    assert_eq!(review.mistakes(), expected);
    expected.len()
}

#[test]
fn verdicts_and_losing_moves_agree_with_exhaustive_search() {
    let mistakes = std::cell::Cell::new(0);
    proptest!(config(4000), |(run in small_runs())| mistakes.set(mistakes.get() + check(&run)));
    assert!(
        mistakes.get() >= 100,
        "only {} mistakes were met",
        mistakes.get()
    );
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn what_play_proved_changes_no_verdict(run in small_runs()) {
        let mut timeline = played(&run);
        timeline.last_winnable(&Control::default());
        let mut review = Review::new(&run).unwrap();
        review.learn_from(&timeline);
        while !review.is_analysed() {
            review.analyse_some(&Control::default());
        }
        let plain = analysed(&run);
        for (index, frame) in review.frames().iter().enumerate() {
            let verdict = review.verdict(index).unwrap();
            assert_eq!(verdict.name(), plain.verdict(index).unwrap().name());
            assert!(verdict.solution().is_none_or(|it| frame.layout.position().is_solved_by(it)));
        }
        assert!(run.solution().is_none_or(|it| run.start.is_solved_by(&it)));
    }
}

#[test]
fn frames_skip_what_changes_nothing_but_keep_its_time() {
    let events = [
        Event::Hint,
        pair([0, 0, 0, 1]),
        Event::Undo,
        Event::Pause,
        Event::Redo,
        Event::GiveUp,
    ];
    let review = Review::new(&Run {
        start: start("AABB"),
        log: log(events),
    })
    .unwrap();
    let summary = review
        .frames()
        .iter()
        .map(|it| (it.at_ms, it.took_ms, it.layout.position().tiles_left()));
    assert_eq!(
        Vec::from_iter(summary),
        [(0, 0, 4), (2000, 2000, 2), (3000, 1000, 4), (5000, 2000, 2)]
    );
    assert_eq!((review.verdict(0), review.verdict(4)), (None, None));
}

#[test]
fn an_illegal_run_has_no_review() {
    assert!(
        Review::new(&Run {
            start: start("AB\nBA"),
            log: log([pair([0, 0, 1, 1])])
        })
        .is_err()
    );
}

#[test]
fn a_cancelled_analysis_leaves_no_verdict() {
    let mut review = Review::new(&Run {
        start: start("AABB"),
        log: Vec::new(),
    })
    .unwrap();
    review.analyse_some(&cancelled());
    assert_eq!(review.verdict(0), None);
}

#[test]
fn a_whole_game_is_judged_without_contradiction() {
    let rng = &mut dice(4);
    for (link, shift) in [
        (Link::TwoCorners, Shift::None),
        (Link::TwoCorners, Shift::Down),
        (Link::Free, Shift::Inward),
    ] {
        let start = scatter([18, 8, 36, 0], Rules { link, shift }, rng);
        let log = computer_run(&start, Strength::Swift, rng, &Control::default()).unwrap();
        let review = analysed(&Run { start, log });
        for (index, frame) in review.frames().iter().enumerate().skip(1) {
            let [before, after] = [index - 1, index].map(|it| review.verdict(it).unwrap().name());
            let allowed = [
                before,
                "lost",
                if before == "winnable" {
                    "unknown"
                } else {
                    before
                },
            ];
            assert!(allowed.contains(&after) || !matches!(frame.event, Some(Event::Move(_))));
        }
    }
}
