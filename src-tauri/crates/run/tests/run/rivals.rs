use mooncake_engine::{Control, Rules};
use mooncake_run::{Event, Run, Strength, computer_run};
use proptest::prelude::*;

use crate::games::*;

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_rival_plays_a_legal_game_to_its_end(run in runs([2..8usize, 2..6, 1..12, 0..4], 0), seed: u64) {
        let log = computer_run(&run.start, Strength::Swift, &mut dice(seed), &Control::default());
        let run = Run { log: log.unwrap(), ..run };
        let end = played(&run).position().clone();
        if !end.is_won() {
            assert_eq!(run.log.last().unwrap().event, Event::GiveUp);
            assert!(end.moves().is_empty() && end.board().stones().count() > 0);
        }
        assert!(run.log.is_sorted_by(|a, b| a.at_ms < b.at_ms));
        share(run).encode().unwrap();
    }
}

#[test]
fn each_strength_keeps_its_pace_with_an_uneven_rhythm() {
    let rng = &mut dice(5);
    for (strength, pace_ms) in [
        (Strength::Gentle, 5500),
        (Strength::Steady, 3500),
        (Strength::Swift, 2000),
    ] {
        let start = scatter([18, 8, 36, 0], Rules::default(), rng);
        let log = computer_run(&start, strength, rng, &Control::default()).unwrap();
        assert!(
            log[0].at_ms > pace_ms * 3 / 2,
            "it first looks at the board"
        );
        let moves = log
            .windows(2)
            .filter(|it| matches!(it[1].event, Event::Move(_)));
        let mut gaps: Vec<_> = moves.map(|it| it[1].at_ms - it[0].at_ms).collect();
        gaps.sort();
        let mean = gaps.iter().sum::<u32>() / gaps.len() as u32;
        assert!(mean.abs_diff(pace_ms) < pace_ms / 8, "{mean}");
        assert!(
            (pace_ms * 2 / 5..mean * 2 / 3).contains(&gaps[0]) && gaps[gaps.len() - 1] > 2 * mean,
            "{gaps:?}"
        );
    }
}

#[test]
fn a_stuck_rival_pays_for_a_shuffle_or_gives_up() {
    let play =
        |board, control| computer_run(&start(board), Strength::Swift, &mut dice(1), &control);
    let log = play("AB\nBA", Control::default()).unwrap();
    assert!(matches!(log[0].event, Event::Shuffle { .. }) && log[0].at_ms > 5000);
    let log = play("###..\n#A#.A\n###..", Control::default()).unwrap();
    assert_eq!((log.len(), &log[0].event), (1, &Event::GiveUp));
    assert!(play("AA", cancelled()).is_err());
}
