use std::time::Duration;

use mooncake_play::api::*;
use mooncake_play::game::Ending;
use mooncake_play::modes::{Custom, Preset, Slot};

use crate::player::*;

const HOUR_MS: u32 = 3_600_000;

fn elapsed(player: &Player) -> u32 {
    player.app.game().elapsed_ms()
}

/// Two seconds into a game.
fn running() -> Player {
    let mut player = Player::at(pasted(EASY));
    player.play([0, 0, 0, 1]);
    player.wait(2000);
    player
}

fn ten_seconds() -> Player {
    Player::at_custom(Custom {
        seconds: Some(10),
        ..sized(4, 2, 2)
    })
}

#[test]
fn it_starts_at_the_first_action_and_no_sooner() {
    for first in [Command::Select { tile: 0 }, Command::Hint, Command::Shuffle] {
        let mut player = Player::new();
        for idle in [
            Command::View,
            Command::Undo,
            Command::Pause,
            Command::Resume,
        ] {
            player.send(idle);
            player.wait(1000);
        }
        assert_eq!((elapsed(&player), player.app.next_tick()), (0, None));
        assert_eq!(player.send(first).view.game.phase, Phase::Playing);
        player.wait(1500);
        assert_eq!(elapsed(&player), 1500);
    }
}

#[test]
fn a_shuffle_that_lands_after_a_pause_does_not_start_it() {
    let mut player = Player::new();
    player.ask(Command::Shuffle);
    assert!(!player.send(Command::Pause).view.game.clock.running);
}

#[test]
fn it_stops_at_the_end_on_one_time() {
    let mut player = running();
    let result = player.win(250);
    player.wait(3000);
    player.send(Command::Undo);
    player.wait(3000);
    let recorded = player.records()[0].recent[0].time_ms;
    assert_eq!([result.time_ms, elapsed(&player), recorded], [2750; 3]);
    assert_eq!(player.app.next_tick(), None);
}

#[test]
fn every_kind_of_pause_stops_it_and_covers_a_board_that_takes_no_input() {
    let pauses: [fn(Player) -> Player; 5] = [
        |mut player| {
            player.send(Command::Pause);
            player
        },
        |mut player| {
            player.start(relaxed(Preset::Shisen));
            player.wait(1000);
            player.send(Command::Open { slot: Slot::Custom });
            player
        },
        // Sleep, where the steady clock counts it and where it does not.
        |mut player| {
            player.jump(HOUR_MS, HOUR_MS.into());
            player
        },
        |mut player| {
            player.jump(10, HOUR_MS.into());
            player
        },
        Player::relaunched,
    ];
    for pause in pauses {
        let mut player = pause(running());
        let game = player.game();
        assert_eq!((game.phase, game.covered), (Phase::Paused, true));
        assert_eq!(player.app.next_tick(), None);
        let paused = player.json();
        player.wait(3000);
        for input in [
            Command::Select { tile: 2 },
            Command::Hint,
            Command::Shuffle,
            Command::Undo,
        ] {
            player.send(input);
        }
        assert_eq!(player.json(), paused);
        player.send(Command::Resume);
        player.wait(500);
        assert_eq!(elapsed(&player), 2500);
    }
}

#[test]
fn a_wall_clock_set_back_gives_no_time_and_one_set_forward_takes_none() {
    let mut player = running();
    player.jump(1000, -i64::from(HOUR_MS));
    player.wait(1000);
    assert_eq!(
        (elapsed(&player), player.game().phase),
        (4000, Phase::Playing)
    );
    player.jump(1000, 4000);
    assert_eq!(
        (elapsed(&player), player.game().phase),
        (5000, Phase::Playing)
    );
    player.jump(0, i64::from(HOUR_MS) * 24 * 400);
    assert_eq!(
        (elapsed(&player), player.game().phase),
        (5000, Phase::Paused)
    );
}

#[test]
fn a_timed_board_and_the_daily_wait_face_down() {
    let daily = Choice::Daily {
        date: "2027-09-15".parse().unwrap(),
    };
    for player in [ten_seconds(), Player::at(daily), Player::at(Choice::Arcade)] {
        let mut player = player.relaunched();
        player.tap(0, 0);
        player.send(Command::Hint);
        player.wait(20_000);
        let game = player.game();
        assert_eq!((game.phase, game.covered), (Phase::Ready, true));
        assert_eq!(
            (game.selected, game.advice, elapsed(&player)),
            (None, None, 0)
        );
        let started = player.send(Command::Resume).view.game;
        assert!(started.clock.running && !started.covered);
    }
}

#[test]
fn time_runs_out_at_the_limit_however_late_it_is_noticed() {
    let mut player = ten_seconds();
    player.send(Command::Resume);
    player.wait(9700);
    assert_eq!(player.app.next_tick(), Some(Duration::from_millis(300)));
    player.jump(4000, 4000);
    assert_eq!(effects(&player.app.update()), ["ended"]);
    player = player.relaunched();
    let result = player.result();
    assert_eq!((result.ending, result.time_ms), (Ending::TimeUp, 10_000));
    let game = player.tap(0, 0).view.game;
    assert_eq!((game.phase, game.selected), (Phase::Lost, None));

    assert!(player.send(Command::Resume).view.game.practice);
    assert_eq!(player.win(5000).ending, Ending::TimeUp);
    assert_eq!(player.totals(), (1, 0));
}

#[test]
fn sleep_does_not_use_up_a_time_limit() {
    let mut player = ten_seconds();
    player.send(Command::Resume);
    player.wait(9000);
    player.jump(HOUR_MS, HOUR_MS.into());
    player.send(Command::Resume);
    assert_eq!(player.win(200).ending, Ending::Won);
}

#[test]
fn a_kill_takes_at_most_three_seconds_off_a_player_who_only_thinks() {
    let mut player = running();
    for _ in 0..20 {
        player.wait(1000);
        if player.app.has_changes() {
            player.save();
        }
    }
    assert!(elapsed(&player.killed()) >= 19_000);
}
