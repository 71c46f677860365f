//! Codes that arrive whole.

use mooncake_engine::{Control, Link, Position, Rules, Shift};
use mooncake_run::{Entry, Event, Run, Share};
use proptest::prelude::*;
use rand::RngExt;
use serde_json::{Value, from_value};

use crate::games::*;

const FIXTURES: &str = include_str!("../../../../../tests/fixtures/share-codes/v1.jsonl");

fn assert_round_trip(share: &Share) {
    assert_eq!(&Share::decode(&share.encode().unwrap()).unwrap(), share);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_run_comes_back_exactly(
        run in runs([1..14usize, 1..10, 1..53, 0..12], 120),
        name in proptest::option::of("(?s).{0,40}"),
        with_log: bool,
    ) {
        let log = with_log.then_some(run.log);
        assert_round_trip(&Share { start: run.start, log, name });
    }
}

#[test]
fn every_rule_and_every_side_comes_back() {
    let rng = &mut dice(1);
    for side in 1..=48 {
        let rules = Rules {
            link: Link::ALL[side % 2],
            shift: Shift::ALL[side % 15],
        };
        for rows in [side, 49 - side] {
            let start = scatter([side, rows, 52, side % 7], rules, rng);
            assert_round_trip(&share(wander(start, 12, rng)));
        }
    }
}

#[test]
fn the_longest_times_come_back() {
    for times in [[0, 0], [0, u32::MAX], [u32::MAX; 2]] {
        let log = times
            .map(|at_ms| Entry {
                at_ms,
                event: Event::Hint,
            })
            .into();
        assert_round_trip(&share(Run {
            start: start("AA"),
            log,
        }));
    }
}

#[test]
fn an_18x8_code_fits_200_characters_and_600_with_a_clean_run() {
    let rng = &mut dice(2);
    for (kinds, shift) in [1, 2, 4, 9, 15, 31, 36, 52].into_iter().zip(Shift::ALL) {
        let tiles = scatter(
            [18, 8, kinds, 0],
            Rules {
                shift,
                ..Rules::default()
            },
            rng,
        );
        let dealt = mooncake_engine::shuffle(&tiles, rng, &Control::default()).unwrap();
        let mut share = Share {
            start: dealt.position,
            log: None,
            name: None,
        };
        assert!(share.encode().unwrap().len() <= 200);

        for (slowest_ms, name) in [(10_000, "x".repeat(40)), (120_000, String::new())] {
            let mut at_ms = 0;
            let entry = |&pair| {
                at_ms += rng.random_range(300..slowest_ms);
                Entry {
                    at_ms,
                    event: Event::Move(pair),
                }
            };
            (share.log, share.name) =
                (Some(dealt.solution.iter().map(entry).collect()), Some(name));
            let length = share.encode().unwrap().len();
            assert!(
                length <= 600,
                "{length} with {kinds} kinds, {slowest_ms} ms"
            );
        }
    }
}

#[test]
fn a_code_is_found_however_a_chat_dresses_it() {
    let rng = &mut dice(3);
    let mut sent = share(wander(
        scatter([8, 6, 9, 0], Rules::default(), rng),
        30,
        rng,
    ));
    sent.name = Some("<b>月</b>".into());
    let code = sent.encode().unwrap();
    let wrapped = |width: usize, gap: &str| {
        let lines = code
            .as_bytes()
            .chunks(width)
            .map(|it| str::from_utf8(it).unwrap());
        lines.collect::<Vec<_>>().join(gap)
    };
    let wide = |letter| char::from_u32(u32::from(letter) + 0xFEE0).unwrap();
    for message in [
        format!("Mooncake Link 18x8 in 2:31\n{code}\nbeat that 1 time"),
        format!("来挑战：「{code}」。加油！"),
        format!("\u{feff}\u{3000}`{code}`and more"),
        format!("my MCLINK code was {} sorry, I meant {code}", &code[..40]),
        wrapped(3, "\r\n"),
        wrapped(40, "\n> "),
        wrapped(20, "-\n"),
        wrapped(5, " "),
        wrapped(16, "\u{200b}\u{ad}"),
        code.to_lowercase(),
        code.replace('-', "–").replace('0', "O").replace('1', "l"),
        code.chars().map(wide).collect(),
    ] {
        assert_eq!(Share::decode(&message).as_ref(), Ok(&sent), "{message}");
    }
}

#[test]
fn the_fixtures_pin_the_format() {
    assert!(FIXTURES.lines().count() >= 30);
    for line in FIXTURES.lines() {
        let fixture: Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| fixture[name].clone();
        let rules = from_value(fixture.clone()).unwrap();
        let share = Share {
            start: Position::new(from_value(field("board")).unwrap(), rules).unwrap(),
            log: from_value(field("log")).unwrap(),
            name: from_value(field("name")).unwrap(),
        };
        assert_eq!(share.encode().unwrap(), field("code"));
        assert_eq!(Share::decode(field("code").as_str().unwrap()), Ok(share));
    }
}
