use std::time::Duration;

use mooncake_play::api::*;
use mooncake_play::game::Opponent;
use mooncake_play::modes::{Mode, Preset};
use mooncake_play::settings::Settings;
use mooncake_run::Strength;
use serde_json::json;

use crate::player::*;

const NAME: &str = "<b>嫦娥</b>";

fn code(player: &mut Player, with_run: bool) -> String {
    match player
        .send(Command::Share {
            game: None,
            with_run,
        })
        .answer
    {
        Some(Answer::Code { code, .. }) => code,
        other => panic!("{other:?}"),
    }
}

/// Has won with matches at 0, 2.5, 5 and 7.5 seconds.
fn friend() -> Player {
    let mut friend = Player::at(pasted(EASY));
    let settings = Settings {
        name: NAME.into(),
        ..Settings::default()
    };
    friend.send(Command::SetSettings { settings });
    friend.win(2500);
    friend
}

fn against_code(text: String) -> Choice {
    Choice::Race {
        board: RaceBoard::Code { text },
        rival: Some(RivalChoice::Run),
    }
}

fn against_computer(strength: Strength) -> Choice {
    let board = RaceBoard::Relaxed {
        preset: Preset::MidAutumn,
    };
    Choice::Race {
        board,
        rival: Some(RivalChoice::Computer { strength }),
    }
}

fn rival(player: &mut Player) -> RivalView {
    player.game().rival.unwrap()
}

#[test]
fn a_code_in_a_chat_message_holds_the_board_and_the_run_without_later_practice() {
    let mut friend = friend();
    friend.send(Command::Undo);
    let text = format!("试试这个：「{}」！", code(&mut friend, true));
    let answer = Player::new().send(Command::ReadCode { text }).answer;
    let Some(Answer::Invitation { invitation }) = answer else {
        panic!("{answer:?}")
    };
    assert_eq!(
        (invitation.board.tiles.len(), invitation.name.unwrap()),
        (8, NAME.into())
    );
    let run = json!({ "ending": "won", "timeMs": 7500, "assisted": false });
    assert_eq!(json!(invitation.run), run);
}

#[test]
fn a_code_that_is_damaged_or_has_no_run_starts_no_race() {
    let (mut friend, mut player) = (friend(), Player::new());
    let mut cut = code(&mut friend, true);
    cut.truncate(cut.len() - 3);
    for (text, failure) in [
        (cut, "code-damaged"),
        ("hello".into(), "no-code-found"),
        (code(&mut friend, false), "no-run"),
    ] {
        let choice = against_code(text);
        assert_eq!(player.refusal(Command::NewGame { choice }).code, failure);
    }
}

#[test]
fn a_rival_keeps_to_the_players_clock_through_a_pause_and_a_relaunch() {
    let mut player = Player::at(against_code(code(&mut friend(), true)));
    player.wait(9000);
    assert!(player.game().covered);
    assert_eq!(
        rival(&mut player).opponent,
        Opponent::Friend {
            name: Some(NAME.into())
        }
    );

    player.send(Command::Resume);
    player.wait(2400);
    assert_eq!(rival(&mut player).lead, -1);
    assert_eq!(player.app.next_tick(), Some(Duration::from_millis(100)));
    player.play_on(1, 100);
    player.send(Command::Pause);
    player.wait(9000);
    let paused = rival(&mut player);
    assert_eq!(
        (paused.board.tiles.len(), paused.lead, paused.finished_ms),
        (4, -1, None)
    );

    player = player.relaunched();
    assert_eq!(json!(rival(&mut player)), json!(paused));
    player.send(Command::Resume);
    assert_eq!(player.win(1000).rank, Some(1));
    let over = rival(&mut player.relaunched());
    assert_eq!(
        (over.beaten, over.finished_ms, over.lead),
        (Some(true), Some(7500), 1)
    );
}

#[test]
fn a_race_on_a_board_that_you_know_sets_no_record() {
    let by_id = |player: &mut Player| {
        let board = RaceBoard::Game {
            id: player.game().id,
        };
        Choice::Race {
            board,
            rival: Some(RivalChoice::Run),
        }
    };
    let by_code = |player: &mut Player| against_code(code(player, true));
    for race in [by_id, by_code] {
        let mut player = friend();
        let choice = race(&mut player);
        player.start(choice);
        player.send(Command::Resume);
        assert_eq!(player.win(2000).rank, None);
        assert_eq!(rival(&mut player).beaten, Some(false));
    }
}

#[test]
fn each_stronger_computer_clears_the_board_sooner_and_plays_the_same_after_a_relaunch() {
    let times = [Strength::Swift, Strength::Steady, Strength::Gentle].map(|strength| {
        let mut player = Player::at(against_computer(strength));
        player.send(Command::Resume);
        player.wait(20_000);
        let before = rival(&mut player);
        assert!(before.lead < 0 && before.finished_ms.is_none());
        player = player.relaunched();
        assert_eq!(json!(rival(&mut player)), json!(before));
        player.send(Command::Resume);
        player.wait(1_000_000);
        assert_eq!(rival(&mut player).lead, -50);
        rival(&mut player).finished_ms.unwrap()
    });
    assert!(times.is_sorted(), "{times:?}");
}

#[test]
fn a_later_choice_wins_over_a_rival_who_is_still_getting_ready() {
    for (later, mode) in [
        (pasted(TRAP), Mode::Pasted),
        (Choice::Retry { step: 1 }, Mode::Practice),
    ] {
        let mut player = friend();
        player.send(Command::Review { game: None });
        let board = RaceBoard::Game {
            id: player.game().id,
        };
        let rival = Some(RivalChoice::Computer {
            strength: Strength::Swift,
        });
        player.ask(Command::NewGame {
            choice: Choice::Race { board, rival },
        });
        assert_eq!(player.view().thinking, Some(Thinking::Deal));
        assert_eq!(player.start(later).mode, mode);
    }
}

#[test]
fn only_a_board_with_a_rival_is_called_a_race() {
    let text = code(&mut friend(), true);
    let mut player = Player::at(against_code(text.clone())).relaunched();
    assert_eq!(player.game().mode, Mode::Shared { race: true });
    let (board, rival) = (RaceBoard::Code { text }, None);
    player.start(Choice::Race { board, rival });
    assert_eq!(
        player.relaunched().game().mode,
        Mode::Shared { race: false }
    );
}

#[test]
fn the_next_race_is_a_new_deal_against_the_computer_but_the_same_board_against_a_run() {
    let mut player = Player::at(against_computer(Strength::Swift));
    let (first, rows) = (player.game(), player.rows());
    let next = player.send(Command::NextGame).view.game;
    assert_ne!(player.rows(), rows);
    assert_eq!(
        (
            next.board.rules,
            next.board.kinds,
            next.rival.unwrap().opponent
        ),
        (
            first.board.rules,
            first.board.kinds,
            first.rival.unwrap().opponent
        )
    );

    player.start(against_code(code(&mut friend(), true)));
    player.send(Command::NextGame);
    assert_eq!(player.rows().join("\n"), EASY);
    assert!(matches!(
        rival(&mut player).opponent,
        Opponent::Friend { .. }
    ));
}
