use std::collections::BTreeMap;

use mooncake_engine::*;
use proptest::prelude::*;

use crate::boards::*;
use crate::plain::Plain;

fn dealt(request: &DealRequest, seed: u64) -> Deal {
    deal(request, &mut rng(seed), &Control::default()).unwrap()
}

fn side_by_side(position: &Position) -> usize {
    position
        .moves()
        .iter()
        .filter(|pair| pair.cells()[0].touches(pair.cells()[1]))
        .count()
}

#[test]
fn every_size_and_rule_deals_a_balanced_winnable_board() {
    let settings = [
        (2, 1, 1),
        (1, 48, 24),
        (2, 2, 2),
        (7, 6, 6),
        (13, 8, 52),
        (18, 8, 36),
        (30, 30, 36),
        (48, 48, 52),
        (48, 48, 1),
    ];
    for (seed, rules) in (0..).zip(all_rules()) {
        for (cols, rows, kinds) in settings {
            let Deal {
                position,
                solution,
                luck,
            } = dealt(&request(cols, rows, kinds, rules), seed);
            let mut counts = BTreeMap::new();
            position
                .board()
                .tiles()
                .for_each(|(_, kind)| *counts.entry(kind).or_insert(0) += 1);
            assert_eq!(
                (position.tiles_left(), counts.len(), luck),
                (cols * rows, kinds, None)
            );
            assert!(counts.values().max().unwrap() - counts.values().min().unwrap() <= 2);
            assert!(position.is_solved_by(&solution));
            assert!(cols * rows > 50 || plainly_clears(&position, &solution));
        }
    }
}

#[test]
fn a_deal_gives_away_no_more_than_a_plain_shuffle() {
    for (cols, rows, shift, deals) in [
        (18, 8, "none", 200),
        (18, 8, "down", 200),
        (30, 30, "down", 20),
    ] {
        let request = request(cols, rows, 36, rules("two-corners", shift));
        let found: usize = (0..deals)
            .map(|seed| side_by_side(&dealt(&request, seed).position))
            .sum();
        let cells = (cols * rows) as f64;
        let by_chance =
            (2 * cols * rows - cols - rows) as f64 * (cells / 36.0 - 1.0) / (cells - 1.0);
        assert!(
            found as f64 / deals as f64 <= 1.2 * by_chance,
            "{found} in {deals} deals"
        );
    }
}

#[test]
fn the_plain_dealer_agrees_on_what_a_solution_is() {
    let request = request(8, 6, 12, rules("two-corners", "down"));
    let (start, solution) = Plain::deal(&request.shape, request.kinds, request.rules, &mut rng(1));
    let rows: Vec<_> = start.cells.chunks(8).map(String::from_utf8_lossy).collect();
    let position = position(&rows.join("/"), request.rules);
    assert!(position.is_solved_by(&solution) && !position.is_solved_by(&solution[..23]));
}

/// On a new platform, this shows whether seeds still name the same deals.
#[test]
fn a_seed_names_one_deal() {
    let request = DealRequest {
        difficulty: Some(Difficulty::Hard),
        ..request(8, 4, 8, rules("two-corners", "down"))
    };
    assert_eq!(
        dealt(&request, 815).position.board().to_rows(),
        ["HGFEADHA", "BEDFHCBA", "BDFCEGAC", "CFEDHBGG"]
    );
    assert_ne!(dealt(&request, 815), dealt(&request, 816));
}

#[test]
fn every_band_is_reached_and_reported_truly() {
    for shift in ["none", "down"] {
        for band in Difficulty::ALL {
            let request = DealRequest {
                difficulty: Some(band),
                ..request(12, 6, 18, rules("two-corners", shift))
            };
            let Deal {
                position,
                solution,
                luck: reported,
            } = dealt(&request, 5);
            assert!(plainly_clears(&position, &solution));
            assert!(
                band.band().contains(&reported.unwrap()),
                "{band}: {reported:?}"
            );
            assert!(
                (luck(&position, &mut rng(6), &Control::default()) - reported.unwrap()).abs()
                    < 0.12
            );
        }
    }
}

#[test]
fn a_band_out_of_reach_reports_the_true_luck() {
    let request = DealRequest {
        difficulty: Some(Difficulty::Expert),
        ..request(4, 2, 1, Rules::default())
    };
    assert_eq!(dealt(&request, 1).luck, Some(1.0));
}

#[test]
fn a_board_with_many_opening_moves_is_still_made_expert() {
    let request = DealRequest {
        difficulty: Some(Difficulty::Expert),
        ..request(16, 14, 32, Rules::default())
    };
    let deal = dealt(&request, 1);
    assert!(deal.position.is_solved_by(&deal.solution));
    assert!(Difficulty::Expert.band().contains(&deal.luck.unwrap()));
}

#[test]
fn a_board_that_always_jams_at_first_is_still_made_easier() {
    let rules = Rules {
        shift: Shift::Left,
        ..Rules::default()
    };
    let request = DealRequest {
        difficulty: Some(Difficulty::Easy),
        ..request(24, 14, 36, rules)
    };
    for seed in 0..4 {
        let luck = dealt(&request, seed).luck;
        assert!(luck > Some(0.75), "seed {seed}: {luck:?}");
    }
}

#[test]
fn a_search_that_gets_nowhere_ends_early() {
    let request = DealRequest {
        difficulty: Some(Difficulty::Expert),
        ..request(10, 10, 4, Rules::default())
    };
    let control = Control::default();
    let luck = deal(&request, &mut rng(1), &control).unwrap().luck;
    // The whole budget is some two million positions.
    assert!(
        luck > Some(0.9) && control.progress() < 600_000,
        "{}",
        control.progress()
    );
}

#[test]
fn impossible_requests_name_their_cause() {
    let refusal =
        |request: DealRequest| deal(&request, &mut rng(1), &Control::default()).unwrap_err();
    let shaped = |rows: &str, rules| DealRequest {
        shape: position(rows, rules).board().clone(),
        ..request(2, 1, 1, rules)
    };
    let usual = Rules::default();
    assert_eq!(
        refusal(request(3, 3, 2, usual)),
        Error::OddCells { cells: 9 }
    );
    assert_eq!(refusal(request(4, 4, 0, usual)), Error::NoKinds);
    assert_eq!(
        refusal(request(4, 4, 9, usual)),
        Error::MoreKindsThanPairs { kinds: 9, pairs: 8 }
    );
    assert_eq!(
        refusal(request(20, 20, 53, usual)),
        Error::TooManyKinds { kinds: 53, max: 52 }
    );
    assert_eq!(
        refusal(shaped("AA/..", rules("free", "down"))),
        Error::ShapeNotAtRest {
            shift: "down".into()
        }
    );
    assert_eq!(
        refusal(shaped("A#A", rules("free", "none"))),
        Error::StonesBlock
    );
    assert_eq!(
        Board::full(49, 0),
        Err(Error::BadSize {
            cols: 49,
            rows: 0,
            max: 48
        })
    );

    let control = Control::default();
    control.cancel();
    assert_eq!(
        deal(&request(4, 4, 2, usual), &mut rng(1), &control),
        Err(Error::Cancelled)
    );
}

#[test]
fn errors_cross_as_a_code_with_flat_arguments() {
    let json = |error| serde_json::to_string(&error).unwrap();
    assert_eq!(
        json(Error::TEXT_TOO_LONG),
        r#"{"code":"text-too-long","args":{"maxKib":64}}"#
    );
    assert_eq!(json(Error::Cancelled), r#"{"code":"cancelled"}"#);
}

#[test]
fn a_shuffle_is_told_from_other_changes() {
    let is_shuffle = |rows| {
        position(rows, Rules::default()).is_shuffle_of(&position("AB#/BA.", Rules::default()))
    };
    assert!(is_shuffle("AA#/BB."));
    assert!(
        !["AA./BB#", "AA#/B.B", "AA#/CC.", "AA#/AA.", "AA/#B/B."]
            .into_iter()
            .any(is_shuffle)
    );
    assert!(
        !position("AA", rules("free", "none")).is_shuffle_of(&position("AA", Rules::default()))
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_shuffle_is_winnable_and_new(position in prop_oneof![positions(5, 5, 12), positions(8, 6, 24)], seed: u64) {
        match shuffle(&position, &mut rng(seed), &Control::default()) {
            Ok(Deal { position: shuffled, solution, .. }) => {
                prop_assert!(shuffled.is_shuffle_of(&position) && plainly_clears(&shuffled, &solution));
                prop_assert_eq!(shuffled == position, position.board().kinds().count() < 2);
            }
            Err(error) => {
                prop_assert!(position.board().stones().count() > 0);
                prop_assert!(matches!(error, Error::StonesBlock | Error::TooManyStones));
                let verdict = solve(&position, Budget::QUICK, &Control::default());
                prop_assert_ne!(verdict.name(), "winnable");
            }
        }
    }
}
