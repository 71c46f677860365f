//! A profile as version 1 wrote it, with every part, slot and event. It is never written again.

use mooncake_play::api::*;
use mooncake_play::modes::Slot;
use serde_json::{Value, json};

use crate::files::*;

const FOLDER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../../tests/fixtures/profile-v1"
);

fn fixture() -> Contents {
    contents(FOLDER.as_ref())
}

/// Later builds may add fields.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(fields)) => fields.iter().all(|(key, old)| keeps(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn every_game_opens_where_it_was_left() {
    let mut player = launch_from(&fixture());
    let view = player.view();
    assert_eq!((view.game.slot, view.notices), (Slot::Classic, vec![]));
    assert_eq!(view.settings.name, "嫦娥");
    let games = Slot::ALL.map(|slot| {
        let game = player.send(Command::Open { slot }).view.game;
        (game.phase, game.matches, game.clock.elapsed_ms, game.score)
    });
    let left = [
        (Phase::Paused, 10, 25050, 130),
        (Phase::Ready, 0, 0, 0),
        (Phase::Paused, 4, 5100, 460),
        (Phase::Paused, 2, 1300, 210),
        (Phase::Paused, 3, 13500, 9730),
        (Phase::Ready, 0, 0, 0),
        (Phase::Playing, 4, 20000, 330),
        (Phase::Paused, 2, 2800, 210),
        (Phase::Paused, 2, 1200, 200),
    ];
    assert_eq!(games, left);
}

#[test]
fn every_finished_game_opens_and_they_add_up_to_the_records() {
    let mut player = launch_from(&fixture());
    let records = player.records();
    assert_eq!(player.totals(), (8, 6));
    for game in records.iter().flat_map(|table| &table.recent) {
        player.ask(Command::Review {
            game: Some(game.id.clone()),
        });
    }
    let mut rebuilt = launch_from(&with_part(&fixture(), "records", b""));
    assert_eq!(json!(rebuilt.records()), json!(records));
}

#[test]
fn writing_it_again_drops_nothing() {
    let mut files = fixture();
    files.retain(|name, _| !name.ends_with(".copy.json"));
    let mut player = launch_from(&files);
    assert!(player.save());
    let written = contents(&player.profile());
    for (name, old) in fixture() {
        assert!(keeps(&data(&written[&name]), &data(&old)), "{name}");
    }
}
