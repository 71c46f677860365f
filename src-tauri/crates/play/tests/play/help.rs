use mooncake_engine::Difficulty;
use mooncake_play::api::*;
use mooncake_play::game::Ending;
use mooncake_play::modes::Preset;
use serde_json::json;

use crate::player::*;

fn cells(line: &Line) -> [u8; 4] {
    let [a, b] = line.tiles;
    [a.row, a.col, b.row, b.col]
}

#[track_caller]
fn hint(player: &mut Player) -> Line {
    match player.send(Command::Hint).view.game.advice {
        Some(Advice::Hint { line }) => line,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_hint_is_the_same_however_often_asked_and_goes_with_the_next_move() {
    let mut player = Player::new();
    let line = hint(&mut player);
    assert_eq!(hint(&mut player), line);
    player.play_line(&line);
    assert_eq!(player.game().advice, None);
}

#[test]
fn a_hint_prefers_a_safe_partner_for_the_selected_tile() {
    let mut player = Player::at(pasted(TRAP));
    player.tap(0, 5);
    assert_eq!(cells(&hint(&mut player)), TRAP_D);
    player.tap(1, 0);
    assert_eq!(cells(&hint(&mut player)), [1, 0, 1, 2]);
}

#[test]
fn a_rewind_goes_to_the_last_winnable_position_and_shows_the_losing_move() {
    let mut player = Player::at(pasted(TRAP));
    player.play(TRAP_C);
    let winnable = player.rows();
    player.play(BLUNDER);
    assert_eq!(
        player.send(Command::Hint).view.game.advice,
        Some(Advice::Lost)
    );
    player.play(TRAP_D);
    let advice = player.send(Command::Rewind).view.game.advice;
    let Some(Advice::Mistake { line, proved: true }) = advice else {
        panic!("{advice:?}")
    };
    assert_eq!(cells(&line), BLUNDER);
    assert_eq!(player.rows(), winnable);
}

#[test]
fn a_board_lost_from_the_start_cannot_be_rewound_but_can_be_shuffled() {
    let mut player = Player::at(pasted("AB.C\nBA.C"));
    player.play([0, 3, 1, 3]);
    let update = player.send(Command::Rewind);
    let Some(Effect::Failed { failure }) = update.effects.last() else {
        panic!("{update:?}")
    };
    assert_eq!(failure.code, "nothing-to-rewind-to");
    assert!(!update.view.game.assisted);
    player.send(Command::Shuffle);
    assert_eq!(player.win(0).ending, Ending::Won);
}

#[test]
fn a_shuffle_that_stones_rule_out_changes_nothing() {
    let mut player = Player::at(pasted("###.\n#A#A\n###."));
    let before = player.json();
    assert_eq!(effects(&player.send(Command::Shuffle)), ["failed"]);
    assert_eq!(player.json(), before);
}

#[test]
fn undo_redo_and_restart_cross_shuffles_with_every_tile_in_its_place() {
    let mut player = Player::new();
    let mut boards = vec![player.game().board];
    for step in 1..=8 {
        if step % 3 == 0 {
            player.send(Command::Shuffle);
        } else {
            player.play_on(1, 0);
        }
        boards.push(player.game().board);
    }
    for board in boards.iter().rev().skip(1).chain(&boards[..1]) {
        assert_eq!(player.send(Command::Undo).view.game.board, *board);
    }
    for board in boards.iter().skip(1).chain(boards.last()) {
        assert_eq!(player.send(Command::Redo).view.game.board, *board);
    }
    let restarted = player.send(Command::Restart).view.game;
    assert!(restarted.board == boards[0] && restarted.can_redo);
    player.play_on(1, 0);
    assert!(!player.game().can_redo);
}

#[test]
fn play_after_a_result_is_practice_that_records_nothing() {
    for gives_up in [false, true] {
        let mut player = Player::at(pasted(EASY));
        player.play_on(if gives_up { 1 } else { 4 }, 700);
        player.send(Command::GiveUp);
        let (result, records) = (json!(player.result()), json!(player.records()));
        assert!(!player.game().practice);

        for command in [
            Command::Undo,
            Command::Redo,
            Command::Restart,
            Command::Shuffle,
        ] {
            assert!(player.send(command).view.game.practice);
        }
        player.play_on(4, 100);
        assert_eq!(effects(&player.app.update()).last().unwrap(), "cleared");
        player = player.relaunched();
        assert_eq!(json!(player.result()), result);
        player.send(Command::NextGame);
        assert_eq!(json!(player.records()), records);
    }
}

#[test]
fn an_answer_about_an_older_position_or_game_is_dropped() {
    let interruptions: [fn(&mut Player); 4] = [
        |player| player.play(TRAP_D),
        |player| player.ask(Command::Undo),
        |player| player.ask(Command::Pause),
        |player| {
            player.ask(Command::NewGame {
                choice: pasted(EASY),
            })
        },
    ];
    for interrupt in interruptions {
        for command in [Command::Hint, Command::Shuffle] {
            let mut player = Player::at(pasted(TRAP));
            player.play(TRAP_C);
            player.ask(command);
            assert_eq!(player.view().thinking, Some(Thinking::Help));
            let answer = player.app.take_jobs().pop().unwrap().run();
            interrupt(&mut player);
            let view = player.view();
            assert!(!player.app.finish(answer));
            assert_eq!(view.thinking, None);
            assert_eq!(json!(player.view()), json!(view));
        }
    }
}

#[test]
fn the_live_sign_follows_the_position_without_holding_up_a_move() {
    let mut player = Player::at(pasted(TRAP));
    let on = player.send(Command::Sign { on: true });
    assert_eq!(on.view.game.sign, Some(Standing::Winnable));
    player.play(BLUNDER);
    let view = player.view();
    assert_eq!(
        (view.game.sign, view.thinking),
        (Some(Standing::Pending), None)
    );
    player.settle();
    let game = player.game();
    assert_eq!(
        (game.sign, game.phase),
        (Some(Standing::Lost), Phase::Playing)
    );
    assert!(game.helps.rewind.available);

    player = player.relaunched();
    assert_eq!(
        player.send(Command::Resume).view.game.sign,
        Some(Standing::Lost)
    );
    assert_eq!(
        player.send(Command::Undo).view.game.sign,
        Some(Standing::Winnable)
    );
    assert_eq!(
        player.send(Command::Sign { on: false }).view.game.sign,
        None
    );
}

#[test]
fn the_next_board_is_dealt_ahead() {
    let (preset, difficulty) = (Preset::Shisen, Some(Difficulty::Normal));
    let mut player = Player::new();
    let classic = player.game().id;
    player.ask(Command::NewGame {
        choice: Choice::Relaxed { preset, difficulty },
    });
    let waiting = player.view();
    assert_eq!(
        (waiting.thinking, waiting.game.id),
        (Some(Thinking::Deal), classic)
    );
    player.settle();
    let first = player.game();
    assert!(first.luck.unwrap().reached);

    player.ask(Command::NextGame);
    let next = player.app.update();
    assert_eq!(effects(&next), ["dealt"]);
    assert_eq!(
        (next.view.thinking, next.view.game.mode),
        (None, first.mode)
    );
    assert_ne!(next.view.game.board.tiles, first.board.tiles);
}

#[test]
fn the_latest_choice_wins_over_a_deal_still_under_way() {
    let mut player = Player::new();
    player.ask(Command::NewGame {
        choice: relaxed(Preset::Shisen),
    });
    player.start(pasted(EASY));
    assert_eq!(player.rows(), ["AABB", "CCDD"]);
}
