//! Each mode keeps its own game.

use mooncake_play::api::*;
use mooncake_play::game::Ending;
use mooncake_play::modes::{Preset, Slot, journey};
use serde_json::json;

use crate::player::*;

fn daily(date: &str) -> Choice {
    Choice::Daily {
        date: date.parse().unwrap(),
    }
}

fn level(index: usize) -> Choice {
    Choice::Journey {
        level: journey::levels()[index].id.clone(),
    }
}

fn streak(player: &mut Player) -> (usize, usize) {
    match player.send(Command::Calendar { month: None }).answer {
        Some(Answer::Calendar { calendar }) => (calendar.streak, calendar.best_streak),
        other => panic!("{other:?}"),
    }
}

#[test]
fn trying_another_mode_costs_no_game() {
    let mut player = Player::new();
    let presets = [Preset::Classic, Preset::MidAutumn, Preset::Shisen].map(relaxed);
    let others = [level(0), Choice::Arcade, daily("2027-09-15"), pasted(EASY)];
    let mut left = Vec::new();
    for choice in presets.into_iter().chain(others) {
        player.start(choice);
        player.send(Command::Resume);
        player.play_on(2, 300);
        left.push(player.send(Command::Pause).view.game);
    }
    player = player.relaunched();
    assert_eq!(player.game().slot, Slot::Custom);
    assert_eq!(player.view().in_progress.len(), left.len());
    for game in left {
        player.send(Command::Open { slot: game.slot });
        assert_eq!(player.json(), json!(game));
    }
    assert_eq!(player.totals(), (0, 0));
    assert_eq!(
        player.refusal(Command::Open { slot: Slot::Shared }).code,
        "no-such-game"
    );
}

#[test]
fn a_replaced_game_counts_as_given_up_only_if_it_was_played() {
    let mut player = Player::new();
    player.send(Command::NextGame);
    assert_eq!(player.totals(), (0, 0));
    player.play_on(1, 0);
    player.start(pasted(EASY));
    player.start(relaxed(Preset::Classic));
    player = player.relaunched();
    assert_eq!(player.totals(), (1, 0));
    assert_eq!(player.records()[0].recent[0].ending, Ending::GaveUp);
}

#[test]
fn a_won_level_opens_the_next_for_good() {
    let mut player = Player::at(level(0));
    assert_eq!(
        player.refusal(Command::NewGame { choice: level(1) }).code,
        "level-locked"
    );
    player.send(Command::Resume);
    assert_eq!(player.win(100).stars, Some(3));
    player = player.relaunched();
    assert_eq!(
        player
            .send(Command::NextGame)
            .view
            .game
            .level
            .unwrap()
            .number,
        2
    );

    player.start(level(0));
    player.send(Command::Hint);
    assert_eq!(player.win(100).stars, Some(2));
    assert_eq!(player.game().level.unwrap().stars, 3);
}

#[test]
fn a_daily_that_has_been_seen_stays_out_of_the_ten_best() {
    let peeks: [fn(&mut Player); 4] = [
        |player| player.ask(Command::Resume),
        |player| player.ask(Command::GiveUp),
        |player| {
            player.ask(Command::Resume);
            player.start(daily("2027-09-14"));
        },
        |_| {},
    ];
    let ranks = peeks.map(|peek| {
        let mut player = Player::at(daily("2027-09-13"));
        peek(&mut player);
        player = player.relaunched();
        player.start(daily("2027-09-13"));
        player.send(Command::Resume);
        player.win(0).rank
    });
    assert_eq!(ranks, [None, None, None, Some(1)]);
}

#[test]
fn midnight_and_a_wrong_clock_destroy_neither_a_daily_nor_a_streak() {
    const DAY_MS: i64 = 86_400_000;
    let mut player = Player::at(daily("2027-09-14"));
    player.send(Command::Resume);
    player.win(0);
    let tomorrow = Command::NewGame {
        choice: daily("2027-09-16"),
    };
    assert_eq!(player.refusal(tomorrow).code, "day-not-yet");

    player.start(daily("2027-09-15"));
    player.jump(0, DAY_MS);
    player.send(Command::Resume);
    player.play_on(3, 0);
    player.jump(0, -4000 * DAY_MS);
    player.win(0);
    assert_eq!(streak(&mut player).1, 2);
    assert_eq!(streak(&mut player.relaunched()), (2, 2));
}
