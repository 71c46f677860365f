use std::collections::BTreeMap;

use mooncake_engine::{Cell, Control, Kind, Position, Shift};
use mooncake_run::{Error, Event, Layout, TileId, Timeline};
use proptest::prelude::*;

use crate::games::*;

fn tiles(layout: &Layout) -> BTreeMap<TileId, (Cell, Kind)> {
    layout
        .tiles()
        .map(|(id, cell, kind)| (id, (cell, kind)))
        .collect()
}

/// Every solution that a timeline holds must clear its step, and every loss be real.
fn assert_sound(timeline: &Timeline, exhaustive: &mut Exhaustive) {
    for step in timeline.steps() {
        let position = step.layout.position();
        assert!(step.solution().is_none_or(|it| position.is_solved_by(it)));
        assert!(!step.is_proved_lost() || !exhaustive.wins(position));
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn undo_and_redo_match_two_plain_stacks(run in small_runs()) {
        let mut timeline = Timeline::new(run.start.clone());
        let (mut past, mut future) = (vec![(run.start, tiles(timeline.layout()))], Vec::new());
        for entry in &run.log {
            timeline.apply(&entry.event).unwrap();
            let mut position = past[past.len() - 1].0.clone();
            let mut back = |steps| future.extend((0..steps).map(|_| past.pop().unwrap()));
            match &entry.event {
                Event::Undo => back(1),
                Event::Rewind { steps } => back(*steps),
                Event::Restart => future.extend(past.drain(1..).rev()),
                Event::Redo => past.extend(future.pop()),
                Event::Move(pair) => {
                    position.play(*pair).unwrap();
                    past.push((position, tiles(timeline.layout())));
                    future.clear();
                }
                Event::Shuffle { board, .. } => {
                    let shuffled = Position::new(*board.clone(), position.rules()).unwrap();
                    past.push((shuffled, tiles(timeline.layout())));
                    future.clear();
                }
                _ => {}
            }
            assert_eq!(past.last(), Some(&(timeline.position().clone(), tiles(timeline.layout()))));
            assert_eq!((timeline.cursor() + 1, timeline.can_redo()), (past.len(), !future.is_empty()));
        }
    }

    #[test]
    fn tiles_keep_their_ids_through_shifts_and_shuffles(run in small_runs()) {
        let mut timeline = Timeline::new(run.start.clone());
        for entry in &run.log {
            let mut expected = tiles(timeline.layout());
            timeline.apply(&entry.event).unwrap();
            match entry.event {
                Event::Move(pair) => expected.retain(|_, (cell, _)| !pair.cells().contains(cell)),
                Event::Shuffle { .. } => {}
                _ => continue,
            }
            let after = tiles(timeline.layout());
            assert!(after.keys().eq(expected.keys()) && after.len() == timeline.position().tiles_left());
            for (&id, &(cell, kind)) in &after {
                let (from, was) = expected[&id];
                assert_eq!((kind, timeline.layout().find(id)), (was, Some(cell)));
                let on_track = match run.start.rules().shift {
                    Shift::None => cell == from,
                    Shift::Outward | Shift::Inward => true,
                    _ => cell.row == from.row || cell.col == from.col,
                };
                assert!(on_track || !matches!(entry.event, Event::Move(_)));
            }
        }
    }

    #[test]
    fn the_last_winnable_step_agrees_with_exhaustive_search(run in small_runs(), asks_as_it_goes: bool) {
        let (mut timeline, mut exhaustive) = (Timeline::new(run.start.clone()), Exhaustive::default());
        for (index, entry) in run.log.iter().enumerate() {
            timeline.apply(&entry.event).unwrap();
            if asks_as_it_goes || index + 1 == run.log.len() {
                let steps = &timeline.steps()[..=timeline.cursor()];
                let expected = steps.iter().rposition(|it| exhaustive.wins(it.layout.position()));
                assert_eq!(timeline.last_winnable(&Control::default()), expected);
                assert_sound(&timeline, &mut exhaustive);
            }
        }
    }

    #[test]
    fn a_plan_starts_with_the_favourite_whenever_that_is_safe(run in small_runs()) {
        let (mut timeline, mut exhaustive) = (played(&run), Exhaustive::default());
        let position = timeline.position().clone();
        for (favourite, _) in position.board().tiles() {
            let mut partners = position.moves().into_iter().filter(|it| it.cells().contains(&favourite));
            let is_safe = partners.any(|it| exhaustive.wins_by(&position, it));
            timeline.plan(Some(favourite), &Control::default());
            let solution = timeline.current().solution();
            assert_eq!(solution.is_some(), exhaustive.wins(&position));
            assert_eq!(solution.is_some_and(|it| it[0].cells().contains(&favourite)), is_safe);
            assert_sound(&timeline, &mut exhaustive);
        }
    }
}

#[test]
fn a_refused_event_changes_nothing() {
    let mut timeline = Timeline::new(start("AABB"));
    let shuffle = |text: &str| Event::Shuffle {
        board: Box::new(text.parse().unwrap()),
        forced: false,
    };
    for (event, error) in [
        (Event::Undo, Error::NothingToUndo),
        (Event::Restart, Error::NothingToUndo),
        (Event::Redo, Error::NothingToRedo),
        (shuffle("AAAA"), Error::NotAShuffle),
        (shuffle("AA\nBB"), Error::NotAShuffle),
        (
            pair([0, 1, 0, 2]),
            mooncake_engine::Error::IllegalMove.into(),
        ),
    ] {
        assert_eq!(timeline.apply(&event), Err(error));
        assert_eq!(timeline.steps().len(), 1);
    }
}

#[test]
fn a_cancelled_search_is_not_remembered() {
    let mut timeline = Timeline::new(start("ABBA"));
    assert_eq!(timeline.last_winnable(&cancelled()), None);
    timeline.decide(0, &cancelled());
    assert!(timeline.decide(0, &Control::default()).solution().is_some());
}

#[test]
fn what_a_copy_proves_reaches_the_moves_made_meanwhile_but_no_other_game() {
    let mut timeline = Timeline::new(start("ABCC\nBADD"));
    let mut lost = Timeline::new(start("AB#CC\nBA###"));
    let mut copy = lost.clone();
    assert!(copy.decide(0, &Control::default()).is_proved_lost());
    lost.apply(&pair([0, 3, 0, 4])).unwrap();
    lost.learn_from(&copy);
    assert!(lost.current().is_proved_lost());
    timeline.learn_from(&copy);
    assert!(timeline.current().verdict.is_none());
}
