//! The app on real threads, called as the page calls it.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use std::{fs, thread};

use mooncake_play::Host;
use mooncake_play::api::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::player::*;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Hosted {
    host: Host,
    pushes: Receiver<Update>,
    _runtime: Runtime,
}

impl Hosted {
    pub fn open(profile: &Path) -> Self {
        let (runtime, (sender, pushes)) = (Runtime::new().unwrap(), channel());
        let push = move |update| drop(sender.send(update));
        let host = Host::open(profile.into(), runtime.handle().clone(), push);
        Self {
            host,
            pushes,
            _runtime: runtime,
        }
    }

    #[track_caller]
    pub fn call(&self, name: &str, args: Value) -> GameView {
        self.host.call(name, args).unwrap().view.game.clone()
    }

    pub fn paste(&self, text: &str) -> GameView {
        let rules = json!({ "link": "two-corners", "shift": "none" });
        self.call(
            "new_game",
            json!({ "choice": { "type": "pasted", "text": text, "rules": rules } }),
        )
    }

    fn select(&self, page: &str, seq: usize, tile: u16) -> GameView {
        self.call(
            "select",
            json!({ "tile": tile, "ticket": { "page": page, "seq": seq } }),
        )
    }

    fn pushed(&self, awaited: impl Fn(&View) -> bool) -> View {
        let views = std::iter::repeat_with(|| self.pushes.recv_timeout(PATIENCE).unwrap().view);
        views.into_iter().find(awaited).unwrap()
    }
}

fn hosting(text: &str) -> (TempDir, Hosted) {
    let folder = TempDir::new().unwrap();
    let hosted = Hosted::open(&folder.path().join("profile"));
    hosted.paste(text);
    (folder, hosted)
}

#[test]
fn taps_that_are_repeated_late_or_at_once_end_as_the_same_taps_made_slowly() {
    let text = ["AABBCCAABBCC"; 8].join("\n");
    let (mut slow, (_folder, hosted)) = (Player::at(pasted(&text)), hosting(&text));
    let rng = &mut Pcg64::seed_from_u64(815);
    let taps: Vec<u16> = (0..200)
        .map(|tap| tap / 3 + rng.random_range(0..4))
        .collect();
    for (index, &tile) in taps.iter().enumerate() {
        let expected = slow.send(Command::Select { tile }).view.game;
        let late = rng.random_range(0..=index);
        thread::scope(|scope| {
            for (index, host) in [index, index, late].into_iter().zip([&hosted.host; 3]) {
                let args =
                    json!({ "tile": taps[index], "ticket": { "page": "a", "seq": index + 1 } });
                scope.spawn(move || host.call("select", args).unwrap());
            }
        });
        let game = hosted.select("a", index + 1, tile);
        assert_eq!(
            (game.board.tiles, game.selected),
            (expected.board.tiles, expected.selected)
        );
    }
    assert!(slow.game().matches > 10);
}

#[test]
fn a_reloaded_page_counts_afresh_and_the_old_one_cannot_repeat_itself() {
    let (_folder, hosted) = hosting(EASY);
    assert_eq!(hosted.select("old", 7, 0).selected, Some(0));
    assert_eq!(hosted.select("new", 1, 2).selected, Some(2));
    assert_eq!(hosted.select("old", 7, 0).selected, Some(2));
}

#[test]
fn a_malformed_call_is_refused_by_its_cause() {
    let (_folder, hosted) = hosting(EASY);
    for (name, args, cause) in [
        ("fly", json!({}), "fly"),
        ("select", json!(null), "tile"),
        ("select", json!({ "tile": -1 }), "-1"),
        ("hint", json!({ "ticket": { "page": "a" } }), "seq"),
    ] {
        let failure = hosted.host.call(name, args).unwrap_err();
        assert!(
            failure.code == "bad-call" && failure.message.contains(cause),
            "{failure:?}"
        );
    }
    assert_eq!(hosted.call("view", json!(null)).phase, Phase::Ready);
}

#[test]
fn searches_and_pauses_reach_the_page_unasked() {
    let (_folder, hosted) = hosting(TRAP);
    hosted.call("hint", json!({}));
    assert!(
        hosted
            .pushed(|view| view.game.advice.is_some())
            .game
            .clock
            .running
    );
    hosted.host.pause();
    assert!(
        hosted
            .pushed(|view| view.game.phase == Phase::Paused)
            .game
            .covered
    );
}

#[test]
fn time_runs_out_with_nobody_calling() {
    let (_folder, hosted) = hosting(EASY);
    let mut custom = sized(4, 2, 2);
    custom.seconds = Some(5);
    hosted.call(
        "new_game",
        json!({ "choice": { "type": "custom", "custom": custom } }),
    );
    hosted.pushed(|view| view.game.covered);
    hosted.call("resume", json!({}));
    let lost = hosted.pushed(|view| view.game.phase == Phase::Lost);
    assert_eq!(lost.game.result.unwrap().time_ms, 5000);
}

#[test]
fn everything_is_on_disk_once_the_app_is_suspended() {
    let (folder, hosted) = hosting(EASY);
    for (seq, tile) in (1..).zip([0, 1, 2]) {
        hosted.select("a", seq, tile);
    }
    hosted.host.suspend();
    let left = hosted.call("view", json!({}));
    assert_eq!(Player::launch(folder, 0).json(), json!(left));
}

#[test]
fn saving_is_tried_again_until_it_works() {
    let folder = TempDir::new().unwrap();
    let profile = folder.path().join("profile");
    fs::write(&profile, "a file where the folder belongs").unwrap();
    let hosted = Hosted::open(&profile);
    let id = hosted
        .pushed(|view| view.notices == [Notice::CannotSave])
        .game
        .id;
    fs::remove_file(&profile).unwrap();
    hosted.pushed(|view| view.notices.is_empty());
    assert_eq!(Player::launch(folder, 0).game().id, id);
}
