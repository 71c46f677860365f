//! Whatever has happened to a file, a launch goes on and destroys nothing.

use std::sync::LazyLock;

use mooncake_play::api::*;
use mooncake_play::modes::Slot;
use mooncake_play::settings::Settings;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::files::*;
use crate::player::*;

const PARTS: [(&str, Part); 4] = [
    ("settings", Part::Settings),
    ("records", Part::Records),
    ("games/custom", Part::Game),
    ("games/arcade", Part::Game),
];

/// A win on record, a changed setting, an Arcade run, and on screen a game with some history.
static SOUND: LazyLock<Contents> = LazyLock::new(|| {
    let mut player = Player::at(Choice::Arcade);
    player.send(Command::Resume);
    player.play_on(2, 500);
    player.start(pasted(TRAP));
    player.win(500);
    player.send(Command::NextGame);
    player.send(Command::SetSettings {
        settings: Settings {
            volume: 7,
            ..Settings::default()
        },
    });
    player.play(TRAP_C);
    player.wait(500);
    for command in [
        Command::Shuffle,
        Command::Undo,
        Command::Redo,
        Command::Hint,
    ] {
        player.send(command);
    }
    player.save();
    contents(&player.profile())
});

fn state(player: &mut Player) -> Value {
    let view = View {
        notices: Vec::new(),
        ..player.view()
    };
    json!([view, player.records()])
}

static SOUND_STATE: LazyLock<Value> = LazyLock::new(|| state(&mut launch_from(&SOUND)));

fn sound(part: &str) -> &'static [u8] {
    &SOUND[&format!("{part}.json")]
}

fn is_set_aside(player: &Player, bytes: &[u8]) -> bool {
    let mut files = contents(&player.profile()).into_iter();
    files.any(|(name, kept)| name.starts_with("damaged/") && kept == bytes)
}

/// The JSON pointer of every value inside `value`.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..)
            .map(|index: u32| index.to_string())
            .zip(items)
            .collect(),
        Value::Object(fields) => fields.keys().cloned().zip(fields.values()).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| {
        pointers(child)
            .into_iter()
            .map(move |rest| format!("/{key}{rest}"))
    });
    below.chain([String::new()]).collect()
}

fn planted(part: &str, pointer: &str, value: Value) -> Vec<u8> {
    let mut data = data(sound(part));
    *data.pointer_mut(pointer).expect(pointer) = value;
    sealed(&data)
}

fn play_on_regardless(player: &mut Player) {
    use Command::*;
    for slot in [Slot::Arcade, Slot::Custom] {
        let (month, custom) = (None, None);
        let queries = [Records, Journey, Calendar { month }, Preview { custom }];
        let actions = [
            Open { slot },
            Resume,
            Hint,
            Undo,
            Redo,
            Shuffle,
            GiveUp,
            NextGame,
        ];
        for command in queries.into_iter().chain(actions) {
            let _refused = player.app.handle(command);
            player.settle();
            player.wait(500);
            assert!(!player.view().notices.contains(&Notice::Internal));
        }
    }
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(815),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn one_cut_or_flipped_file_loses_nothing(
        (name, part) in select(&PARTS),
        ending in select(&["json", "copy.json"]),
        at: Index,
        flip in prop::option::of(1..=u8::MAX),
    ) {
        let mut bytes = sound(name).to_vec();
        let at = at.index(bytes.len());
        match flip {
            Some(bits) => bytes[at] ^= bits,
            None => bytes.truncate(at),
        }
        let mut files = SOUND.clone();
        files.insert(format!("{name}.{ending}"), bytes.clone());
        let mut player = launch_from(&files);
        prop_assert_eq!(&state(&mut player), &*SOUND_STATE);
        let notices = player.view().notices;
        if ending == "json" {
            prop_assert_eq!(notices, [Notice::Restored { part }]);
        }
        prop_assert!(contents(&player.profile()).values().any(|kept| *kept == bytes));
    }

    #[test]
    fn any_value_under_a_correct_checksum_is_played_or_set_aside(
        (name, _) in select(&PARTS),
        at: Index,
        value in select(vec![
            json!(null), json!(0), json!(1), json!(-1), json!(255), json!(u32::MAX), json!(u64::MAX),
            json!(1e300), json!(true), json!(""), json!("9999-12-31"), json!("undo"), json!([]),
            json!([255, 255, 255, 255]), json!({}),
        ]),
    ) {
        let pointers = pointers(&data(sound(name)));
        let bytes = planted(name, &pointers[at.index(pointers.len())], value);
        let mut player = launch_from(&with_part(&SOUND, name, &bytes));
        let was_refused = !player.view().notices.is_empty();
        play_on_regardless(&mut player);
        prop_assert_eq!(is_set_aside(&player, &bytes), was_refused);
    }
}

#[test]
fn an_impossible_game_is_set_aside_and_takes_nothing_else_with_it() {
    let hints: Vec<_> = (0..4).map(|_| json!([0, "hint"])).collect();
    for (name, pointer, value) in [
        ("games/custom", "/log/0/1", json!({ "move": [0, 2, 1, 1] })),
        (
            "games/custom",
            "/log/0/1",
            json!({ "move": [0, 0, 200, 200] }),
        ),
        ("games/custom", "/log/0/1", json!({ "rewind": u32::MAX })),
        (
            "games/custom",
            "/log/1/1",
            json!({ "shuffle": ["AA....", "......"] }),
        ),
        ("games/custom", "/log/0/0", json!(-1)),
        ("games/custom", "/log/0/0", json!(9000)),
        ("games/custom", "/elapsed_ms", json!(-5)),
        (
            "games/custom",
            "/board",
            json!(vec!["A".repeat(1000); 1000]),
        ),
        ("games/custom", "/board", json!(vec!["A".repeat(40); 40])),
        ("games/custom", "/proofs", json!([[0, []]])),
        ("games/custom", "/mode", json!({ "classic": null })),
        ("games/arcade", "/elapsed_ms", json!(u32::MAX)),
        ("games/arcade", "/log", json!(hints)),
    ] {
        let bytes = planted(name, pointer, value);
        let mut player = launch_from(&with_part(&SOUND, name, &bytes));
        assert_eq!(
            player.view().notices,
            [Notice::SetAside { part: Part::Game }],
            "{pointer}"
        );
        player = player.relaunched();
        let view = player.view();
        assert_eq!(
            (view.settings.volume, view.in_progress.len(), view.notices),
            (7, 1, vec![])
        );
        assert_eq!(player.totals(), (1, 1));
        assert!(is_set_aside(&player, &bytes));
    }
}

#[test]
fn a_mended_part_is_whole_at_the_next_launch_and_damage_is_never_overwritten() {
    let mut player = launch_from(&SOUND);
    let damages = ["first", "second"];
    for damage in damages {
        std::fs::write(player.profile().join("games/custom.json"), damage).unwrap();
        player = player.killed().relaunched();
        assert_eq!(player.view().notices, []);
        assert_eq!(state(&mut player), *SOUND_STATE);
    }
    assert!(
        damages
            .iter()
            .all(|damage| is_set_aside(&player, damage.as_bytes()))
    );
}

#[test]
fn lost_records_are_added_up_again_from_the_finished_games() {
    let mut player = launch_from(&with_part(&SOUND, "records", b"\0\0\0"));
    assert_eq!(
        player.view().notices,
        [Notice::Restored {
            part: Part::Records
        }]
    );
    assert_eq!(state(&mut player), *SOUND_STATE);
    assert_eq!(
        state(&mut player.killed()),
        *SOUND_STATE,
        "with both files set aside"
    );
}

#[test]
fn a_spare_copy_left_behind_by_a_kill_is_brought_up_to_date() {
    let mut files = SOUND.clone();
    let stale = planted("settings", "/volume", json!(60));
    files.insert("settings.copy.json".into(), stale);
    let mut player = launch_from(&files);
    assert_eq!(player.view().notices, []);
    player.save();
    assert_eq!(
        contents(&player.profile())["settings.copy.json"],
        sound("settings")
    );
}

#[test]
fn a_damaged_finished_game_cannot_be_reviewed_but_stays_on_record() {
    let mut files = SOUND.clone();
    let name = files.keys().find(|name| name.starts_with("history/"));
    files.insert(name.unwrap().clone(), b"torn".into());
    let mut player = launch_from(&files);
    let game = Some(player.records()[0].recent[0].id.clone());
    assert_eq!(
        player.refusal(Command::Review { game }).code,
        "game-unreadable"
    );
    assert_eq!(state(&mut player), *SOUND_STATE);
}

#[test]
fn damage_that_cannot_be_set_aside_is_not_written_over() {
    let mut files = with_part(&SOUND, "settings", b"torn");
    files.insert("damaged".into(), b"a file where the folder belongs".into());
    let mut player = launch_from(&files);
    player.send(Command::SetSettings {
        settings: Settings::default(),
    });
    assert!(!player.save());
    assert_eq!(contents(&player.profile())["settings.json"], b"torn");
    std::fs::remove_file(player.profile().join("damaged")).unwrap();
    assert!(player.save() && is_set_aside(&player, b"torn"));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let newer = &sealed_as(2, &json!({ "anything": "at all" }));
    for (name, part) in PARTS {
        let mut player = launch_from(&with_part(&SOUND, name, newer));
        assert_eq!(player.view().notices, [Notice::Newer { part }]);
        for choice in [Choice::Arcade, pasted(EASY)] {
            player.start(choice);
            player.send(Command::GiveUp);
        }
        assert!(player.save());
        let files = contents(&player.profile());
        assert_eq!(files, with_part(&files, name, newer));
    }
}

#[test]
fn a_damaged_version_is_not_taken_for_a_newer_one() {
    let text = String::from_utf8_lossy(sound("settings"));
    let bytes = text
        .replacen(r#""version":1"#, r#""version":3"#, 1)
        .into_bytes();
    let mut files = SOUND.clone();
    files.insert("settings.json".into(), bytes.clone());
    let mut player = launch_from(&files);
    let part = Part::Settings;
    assert_eq!(player.view().notices, [Notice::Restored { part }]);
    player = player.relaunched();
    assert_eq!(player.view().notices, []);
    assert!(is_set_aside(&player, &bytes));
}
