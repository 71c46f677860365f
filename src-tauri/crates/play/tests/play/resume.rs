//! A launch brings back exactly what was left.

use std::fs;

use mooncake_engine::{Rules, Shift, random_move};
use mooncake_play::api::*;
use mooncake_play::modes::Custom;
use mooncake_play::settings::{Settings, Theme};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::files::*;
use crate::player::*;

fn do_anything(player: &mut Player, rng: &mut Pcg64) {
    player.wait(rng.random_range(0..1500));
    player.send(Command::Resume);
    let pair = random_move(player.app.game().position(), rng);
    match pair.filter(|_| rng.random_bool(0.6)) {
        Some(pair) => player.play(pair),
        None => {
            let (tile, on) = (rng.random_range(0..24), rng.random());
            use Command::*;
            let commands = [
                Select { tile },
                Select { tile },
                Hint,
                Hint,
                Shuffle,
                Undo,
                Redo,
                Restart,
                Rewind,
                Sign { on },
            ];
            player.ask(commands.choose(rng).unwrap().clone());
        }
    }
    player.settle();
}

/// The game, then each step that restart and redo reach.
fn all_that_shows(player: &mut Player) -> Vec<Value> {
    let game = player.send(Command::Pause).view.game;
    let steps = player.app.game().timeline().steps().iter();
    let tiles = steps.map(|step| json!(format!("{:?}", step.layout.tiles().collect::<Vec<_>>())));
    [json!(game)].into_iter().chain(tiles).collect()
}

#[test]
fn any_game_comes_back_with_its_board_history_clock_score_and_help() {
    for (seed, shift) in (0..).zip(Shift::ALL) {
        let (mut player, rng) = (Player::seeded(seed * 100), &mut Pcg64::seed_from_u64(seed));
        let rules = Rules {
            shift,
            ..Rules::default()
        };
        let seconds = (seed % 3 == 0).then_some(30);
        player.start(Choice::Custom {
            custom: Custom {
                rules,
                seconds,
                ..sized(6, 4, 6)
            },
        });
        for _ in 0..12 {
            (0..5).for_each(|_| do_anything(&mut player, rng));
            let before = all_that_shows(&mut player);
            player = player.relaunched();
            assert_eq!(all_that_shows(&mut player), before, "{shift}");
            assert_eq!(player.view().notices, []);
        }
    }
}

#[test]
fn a_hint_and_a_selection_beside_it_both_come_back() {
    let mut player = Player::at(pasted("AABB"));
    let Some(Advice::Hint { line }) = player.send(Command::Hint).view.game.advice else {
        panic!()
    };
    let tile = (line.tiles[0].id + 2) % 4;
    player.send(Command::Select { tile });
    let game = player.relaunched().game();
    assert_eq!(
        (game.selected, game.advice),
        (Some(tile), Some(Advice::Hint { line }))
    );
}

#[test]
fn word_of_a_lost_board_and_of_the_move_that_lost_it_comes_back() {
    let mut player = Player::at(pasted(TRAP));
    player.play(BLUNDER);
    player.send(Command::Hint);
    player = player.relaunched();
    let game = player.send(Command::Resume).view.game;
    assert!(game.advice == Some(Advice::Lost) && game.helps.rewind.available);

    let advice = player.send(Command::Rewind).view.game.advice;
    assert!(matches!(advice, Some(Advice::Mistake { proved: true, .. })));
    assert_eq!(player.relaunched().game().advice, advice);
}

#[test]
fn a_launch_needs_no_search_to_know_what_was_proved() {
    let mut player = Player::new();
    player.send(Command::Shuffle);
    player = player.relaunched();
    player.ask(Command::Resume);
    for command in [Command::Hint, Command::Undo, Command::Hint] {
        player.ask(command);
        assert_eq!(player.view().thinking, None);
    }
    assert!(matches!(player.game().advice, Some(Advice::Hint { .. })));
}

#[test]
fn settings_come_back() {
    let settings = Settings {
        theme: Theme::Day,
        language: Some("zh-Hant".into()),
        name: "<b>嫦娥</b>".into(),
        volume: 0,
        ..Settings::default()
    };
    let mut player = Player::new();
    player.send(Command::SetSettings {
        settings: settings.clone(),
    });
    assert_eq!(player.relaunched().view().settings, settings);
}

#[test]
fn a_win_is_credited_once_wherever_its_writing_is_cut_short() {
    for written in 0..=4 {
        let mut player = Player::at(pasted(EASY));
        player.play_on(3, 100);
        player.save();
        let (profile, before) = (player.profile(), contents(&player.profile()));
        player.win(100);
        player.save();
        let order = [
            "records.json",
            "records.copy.json",
            "games/custom.json",
            "games/custom.copy.json",
        ];
        for name in &order[written..] {
            match before.get(*name) {
                Some(bytes) => fs::write(profile.join(name), bytes).unwrap(),
                None => fs::remove_file(profile.join(name)).unwrap(),
            }
        }
        player = player.killed();
        player.send(Command::Resume);
        assert_eq!(player.win(100).rank, Some(1));
        player = player.relaunched();
        assert_eq!((player.totals(), player.view().notices), ((1, 1), vec![]));
    }
}

#[test]
fn a_disk_that_cannot_be_written_is_mentioned_once_and_caught_up_with() {
    let mut player = Player::at(pasted(EASY));
    fs::write(player.profile(), "a file where the folder belongs").unwrap();
    assert!(!player.save());
    assert_eq!(player.view().notices, [Notice::CannotSave]);
    player.send(Command::DismissNotice);
    for _ in 0..2 {
        player.win(100);
        player.send(Command::NextGame);
        assert!(!player.save());
        assert_eq!(player.view().notices, []);
    }
    player.play_on(1, 0);
    fs::remove_file(player.profile()).unwrap();
    player = player.relaunched();
    assert_eq!((player.totals(), player.game().matches), ((2, 2), 1));
    assert_eq!(
        fs::read_dir(player.profile().join("history"))
            .unwrap()
            .count(),
        2
    );
}
