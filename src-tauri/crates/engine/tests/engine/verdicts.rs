use std::collections::HashMap;

use mooncake_engine::*;
use proptest::prelude::*;

use crate::boards::*;
use crate::plain::Plain;

/// The exact luck of a small board, which is above zero if and only if it can be won.
fn exact_luck(game: &Plain, known: &mut HashMap<Vec<u8>, f64>) -> f64 {
    if let Some(&luck) = known.get(&game.cells) {
        return luck;
    }
    let (moves, mut luck) = (plain_moves(game), f64::from(game.is_won()));
    for &pair in &moves {
        let mut next = game.clone();
        next.play(pair);
        luck += exact_luck(&next, known) / moves.len() as f64;
    }
    known.insert(game.cells.clone(), luck);
    luck
}

fn judge(position: &Position) -> Verdict {
    solve(position, Budget::APP, &Control::default())
}

/// Small boards with enough kinds that many are lost, though not at once.
fn tight_positions() -> impl Strategy<Value = Position> {
    positions(5, 4, 7).prop_filter("too plain", |it| {
        it.tiles_left() >= 8 && 5 * it.board().kinds().count() >= it.tiles_left()
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn small_verdicts_agree_with_trying_everything(position in tight_positions()) {
        let winnable = exact_luck(&plain(&position), &mut HashMap::new()) > 0.0;
        match solve(&position, Budget { nodes: 0 }, &Control::default()) {
            Verdict::Winnable(solution) => prop_assert!(plainly_clears(&position, &solution)),
            verdict => prop_assert_eq!((verdict, winnable), (Verdict::Lost, false)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn luck_is_the_share_of_random_games_won(position in tight_positions(), seed: u64) {
        let exact = exact_luck(&plain(&position), &mut HashMap::new());
        let rng = &mut rng(seed);
        let measured = (0..5).map(|_| luck(&position, rng, &Control::default())).sum::<f64>() / 5.0;
        let error = ((exact * (1.0 - exact)).abs() / 2000.0).sqrt();
        prop_assert!((measured - exact).abs() <= 4.0 * error + 0.001, "{measured} for {exact}");
    }

    #[test]
    fn an_unrelated_solution_does_not_mislead(position in tight_positions(), other in tight_positions()) {
        let verdict = solve_near(&position, &other, &other.moves(), Budget::APP, &Control::default());
        prop_assert_eq!(verdict.name(), judge(&position).name());
    }
}

#[test]
fn no_position_on_a_known_solution_is_lost() {
    for (seed, shift) in (0..8).zip(["none", "down"].into_iter().cycle()) {
        let request = DealRequest {
            difficulty: Some(Difficulty::Expert),
            ..request(12, 6, 18, rules("two-corners", shift))
        };
        let Deal {
            mut position,
            solution,
            ..
        } = deal(&request, &mut rng(seed), &Control::default()).unwrap();
        for pair in solution {
            assert!(
                matches!(judge(&position), Verdict::Winnable(found) if position.is_solved_by(&found))
            );
            position.play(pair).unwrap();
        }
    }
}

#[test]
fn a_solution_is_repaired_after_a_detour() {
    let (control, rng) = (Control::default(), &mut rng(2));
    for rules in all_rules() {
        let Deal {
            mut position,
            mut solution,
            ..
        } = deal(&request(10, 6, 12, rules), rng, &control).unwrap();
        while let Some(pair) = random_move(&position, rng) {
            let earlier = position.clone();
            position.play(pair).unwrap();
            let verdict = solve_near(&position, &earlier, &solution, Budget::APP, &control);
            let Verdict::Winnable(repaired) = verdict else {
                assert_eq!(verdict, judge(&position));
                break;
            };
            assert!(position.is_solved_by(&repaired));
            solution = repaired;
        }
    }
}

#[test]
fn following_the_solution_keeps_it() {
    let dealt = deal(
        &request(18, 8, 36, rules("two-corners", "left")),
        &mut rng(3),
        &Control::default(),
    )
    .unwrap();
    let mut position = dealt.position.clone();
    position.play(dealt.solution[0]).unwrap();
    let verdict = solve_near(
        &position,
        &dealt.position,
        &dealt.solution,
        Budget { nodes: 0 },
        &Control::default(),
    );
    assert_eq!(verdict, Verdict::Winnable(dealt.solution[1..].to_vec()));
}

#[test]
fn a_search_stops_when_told_to_and_otherwise_repeats_itself() {
    for shift in ["none", "down"] {
        let control = Control::default();
        let dealt = deal(
            &request(18, 8, 36, rules("two-corners", shift)),
            &mut rng(4),
            &control,
        )
        .unwrap();
        assert_eq!(
            solve(&dealt.position, Budget { nodes: 1 }, &control),
            Verdict::Unknown
        );

        let progress = control.progress();
        assert_eq!(
            solve(&dealt.position, Budget::APP, &control),
            judge(&dealt.position)
        );
        assert!(control.progress() > progress);

        control.clone().cancel();
        assert_eq!(
            solve(&dealt.position, Budget::APP, &control),
            Verdict::Unknown
        );
    }
}

#[test]
fn a_room_with_an_odd_tile_is_lost_however_large() {
    let rows = ["AAAAAAAAA#AAAAAAAAA"; 9].join("/");
    assert_eq!(
        judge(&position(&rows, rules("free", "down"))),
        Verdict::Lost
    );
    assert_eq!(
        judge(&position(&rows, rules("two-corners", "down"))).name(),
        "winnable"
    );
}
