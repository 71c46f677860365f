//! The levels as data, and the Journey played from end to end.

#[path = "../examples/measure/mod.rs"]
mod measure;
#[allow(dead_code)]
#[path = "play/player.rs"]
mod player;

use std::collections::BTreeSet;

use measure::Measure;
use mooncake_engine::{Control, Link, Shift, deal};
use mooncake_play::api::{Choice, Command};
use mooncake_play::game::Ending;
use mooncake_play::modes::Mode;
use mooncake_play::modes::journey::{self, Level, levels};
use mooncake_play::records::{LevelRecord, Records};
use player::Player;
use rand::SeedableRng;
use rand_pcg::Pcg64;

const SEEDS: u64 = 3;
/// An unhurried player's time for one match.
const PACE_MS: u32 = 7000;

fn choice(id: &str) -> Choice {
    Choice::Journey { level: id.into() }
}

/// Follows the solver's plan on a copy of the game, as a level rations the hint button.
fn follow_hints(player: &mut Player, pace_ms: u32) {
    player.send(Command::Resume);
    while !player.app.game().position().is_won() {
        let mut timeline = player.app.game().timeline().clone();
        timeline.plan(None, &Control::default());
        player.wait(pace_ms);
        player.play(timeline.current().solution().unwrap()[0]);
    }
}

/// The names of what a level uses, shapes aside.
fn features(level: &Level) -> BTreeSet<String> {
    let shift = format!("shift-{}", level.shift);
    let uses = [
        ("lines", true),
        ("free-lines", level.link == Link::Free),
        ("stones", level.shape.stones().next().is_some()),
        ("time-limit", level.seconds.is_some()),
        (&shift, level.shift != Shift::None),
    ];
    let used = uses.into_iter().filter(|(_, used)| *used);
    used.map(|(name, _)| name.into()).collect()
}

#[test]
fn every_level_is_dealt_in_its_band_and_won_by_hints_in_time() {
    for seed in 0..SEEDS {
        let mut player = Player::seeded(seed);
        player.start(choice(&levels()[0].id));
        for level in levels() {
            let (id, setup) = (&level.id, &player.app.game().setup);
            assert_eq!(setup.mode, Mode::Journey { level: id.clone() });
            assert_eq!(setup.terms.face_down, level.seconds.is_some(), "{id}");
            assert_eq!(setup.luck.map(|(band, _)| band), level.band, "{id}");
            if let Some((aim, luck)) = setup.luck {
                assert!(aim.band().contains(&luck), "{id}, seed {seed}: {luck}");
            }
            follow_hints(&mut player, PACE_MS);
            assert_eq!(player.result().ending, Ending::Won, "{id}");
            player.send(Command::NextGame);
        }
    }
}

#[test]
fn each_chapter_is_larger_and_harder_than_the_last() {
    let rng = &mut Pcg64::seed_from_u64(815);
    let mut measure_chapter = |chapter: &[Level]| {
        let attempts = chapter.iter().flat_map(|level| [level; SEEDS as usize]);
        let measures = attempts.map(|level| {
            let dealt = deal(&level.request(), rng, &Control::default()).unwrap();
            Measure::of(&dealt, rng)
        });
        Measure::mean(&measures.collect::<Vec<_>>())
    };
    let curve: Vec<_> = levels().chunks(12).map(&mut measure_chapter).collect();
    for step in curve.windows(2) {
        assert!(step[1].effort > step[0].effort * 1.15, "{step:?}");
        assert!(step[1].luck < step[0].luck - 0.05, "{step:?}");
        assert!(step[1].tiles > step[0].tiles, "{step:?}");
    }
}

#[test]
fn sixty_levels_in_five_chapters_fit_a_phone() {
    let ids: BTreeSet<_> = levels().iter().map(|level| &level.id).collect();
    assert_eq!((levels().len(), ids.len()), (60, 60));
    for (index, level) in levels().iter().enumerate() {
        let (id, cols, rows) = (&level.id, level.shape.cols(), level.shape.rows());
        assert_eq!(level.chapter, index / 12 + 1, "{id}");
        assert!(cols <= rows && cols <= 10 && rows <= 14, "{id}");
        assert!(level.seconds.is_none_or(|limit| level.star_seconds < limit));
    }
}

#[test]
fn the_first_chapter_is_short_untimed_and_generous() {
    for level in &levels()[..12] {
        assert!(level.shape.tile_count() <= 48, "{}", level.id);
        assert_eq!(level.seconds, None, "{}", level.id);
        assert!(level.helps.hints >= Some(8), "{}", level.id);
    }
}

#[test]
fn everything_is_introduced_once_and_alone_where_it_first_appears() {
    let mut known = BTreeSet::new();
    for level in levels() {
        let new: Vec<_> = features(level).difference(&known).cloned().collect();
        let named = level.introduces.iter();
        let named: Vec<_> = named.filter(|name| !name.starts_with("shape-")).collect();
        assert_eq!(Vec::from_iter(&new), named, "{}", level.id);
        if let Some(name) = &level.introduces {
            assert!(known.insert(name.clone()), "{name} is introduced twice");
        }
    }
    let rules = ["lines", "free-lines", "stones", "time-limit"].map(String::from);
    let shapes = ["crescent", "rabbit", "lantern", "gate"].map(|name| format!("shape-{name}"));
    let shifts = Shift::ALL[1..].iter().map(|name| format!("shift-{name}"));
    assert_eq!(known, shifts.chain(rules).chain(shapes).collect());
}

#[test]
fn only_a_win_opens_the_next_level_and_it_stays_open() {
    let refusal = |player: &mut Player, id| {
        let choice = choice(id);
        player.refusal(Command::NewGame { choice }).code
    };
    let mut player = Player::at(choice("first-light"));
    assert_eq!(refusal(&mut player, "no-such-place"), "no-such-level");
    player.play_on(1, 0);
    player.send(Command::GiveUp);
    assert_eq!(refusal(&mut player, "little-mooncake"), "level-locked");

    player.start(choice("first-light"));
    player.win(0);
    let mut player = player.relaunched();
    assert_eq!(refusal(&mut player, "thin-crescent"), "level-locked");
    let level = player.start(choice("little-mooncake")).level.unwrap();
    assert_eq!((level.number, level.stars), (2, 0));
}

#[test]
fn stars_are_for_the_win_no_help_and_speed() {
    for (hint, pace_ms, stars) in [
        (false, 0, 3),
        (true, 0, 2),
        (false, 9000, 2),
        (true, 9000, 1),
    ] {
        let mut player = Player::at(choice("first-light"));
        if hint {
            player.send(Command::Hint);
        }
        let result = player.win(pace_ms);
        assert_eq!((result.stars, result.swift), (Some(stars), pace_ms == 0));
    }
}

#[test]
fn records_from_another_order_of_levels_lock_nobody_out() {
    let mut records = Records::default();
    for id in [&levels()[4].id, "a-level-since-removed"] {
        let best = LevelRecord { stars: 2, score: 9 };
        records.levels.insert(id.into(), best);
    }
    let map = journey::view(&records).levels;
    let open = map.iter().filter(|level| level.unlocked);
    assert!(open.map(|level| level.number).eq(1..=6));
    assert_eq!((map[4].stars, map[4].best_score), (2, Some(9)));
    assert_eq!(journey::after("full-moon"), None);
}
