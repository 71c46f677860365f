//! A board once proved stays proved, wherever it turns up. A search could answer "unknown", so
//! these tests let none run.

use mooncake_play::api::{Advice, Answer, Choice, Command, RaceBoard, Standing};
use mooncake_play::modes::Preset;

use crate::player::*;

#[track_caller]
fn wins_by_hints_without_a_search(mut player: Player) {
    while player.game().result.is_none() {
        player.ask(Command::Hint);
        match player.game().advice {
            Some(Advice::Hint { line }) => player.play_line(&line),
            other => panic!("{other:?}"),
        }
    }
}

fn play_again(player: &mut Player, board: RaceBoard) {
    player.start(Choice::Race { board, rival: None });
}

fn given_up() -> Player {
    let mut player = Player::at(relaxed(Preset::Shisen));
    player.send(Command::GiveUp);
    player
}

#[test]
fn a_winning_run_in_a_code_proves_its_board_and_the_next_game_on_it() {
    let mut friend = Player::at(pasted(TRAP));
    friend.win(1000);
    let share = Command::Share {
        game: None,
        with_run: true,
    };
    let Some(Answer::Code { code, .. }) = friend.send(share).answer else {
        panic!("no code")
    };
    let mut player = Player::new();
    play_again(&mut player, RaceBoard::Code { text: code });
    player.send(Command::NextGame);
    wins_by_hints_without_a_search(player.relaunched());
}

#[test]
fn a_deal_from_the_records_keeps_the_dealers_solution() {
    let mut player = given_up();
    let id = player.game().id;
    player.start(relaxed(Preset::Shisen));
    player = player.relaunched();
    play_again(&mut player, RaceBoard::Game { id });
    wins_by_hints_without_a_search(player);
}

#[test]
fn a_review_and_its_retry_start_from_the_dealers_solution() {
    let mut player = given_up();
    player.ask(Command::Review { game: None });
    let review = player.view().review.unwrap();
    assert_eq!(review.steps[0].standing, Standing::Winnable);
    let choice = Choice::Retry { step: 0 };
    player.ask(Command::NewGame { choice });
    wins_by_hints_without_a_search(player);
}

#[test]
fn the_live_sign_landing_late_does_not_replace_a_hints_solution() {
    let mut player = Player::at(pasted("AABB\nCCDD\nEEFF"));
    player.tap(2, 3);
    player.ask(Command::Sign { on: true });
    player.ask(Command::Hint);
    for job in player.app.take_jobs().into_iter().rev() {
        player.app.finish(job.run());
    }
    let Some(Advice::Hint { line }) = player.game().advice else {
        panic!("no hint")
    };
    player.play_line(&line);
    wins_by_hints_without_a_search(player);
}
