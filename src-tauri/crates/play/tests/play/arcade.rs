use mooncake_engine::{Shift, random_move};
use mooncake_play::api::*;
use mooncake_play::game::Ending;
use mooncake_play::modes::{Mode, Slot};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::player::*;

fn started() -> Player {
    let mut player = Player::at(Choice::Arcade);
    player.send(Command::Resume);
    player
}

fn bar(player: &mut Player) -> Countdown {
    player.game().clock.countdown.unwrap()
}

/// Plays at random until a board dies, and leaves its reshuffle waiting.
fn reach_a_dead_board(player: &mut Player) {
    let rng = &mut Pcg64::seed_from_u64(0);
    while !player.app.game().is_stuck() {
        player.start(Choice::Arcade);
        player.send(Command::Resume);
        while let Some(pair) = random_move(player.app.game().position(), rng) {
            player.play(pair);
        }
    }
}

#[test]
fn a_match_gives_time_back_but_never_overfills_the_bar() {
    let mut player = started();
    let Countdown {
        full_ms,
        per_match_ms,
        ..
    } = bar(&mut player);
    player.play_on(5, 100);
    assert_eq!(bar(&mut player).left_ms, full_ms);
    player.play_on(1, 10_000);
    assert_eq!(bar(&mut player).left_ms, full_ms - 10_000 + per_match_ms);
    assert_eq!(
        bar(&mut player.relaunched()).left_ms,
        full_ms - 10_000 + per_match_ms
    );
}

#[test]
fn a_run_carries_its_score_and_help_through_faster_stages_and_is_ranked_once() {
    let mut player = started();
    player.send(Command::Hint);
    let (mut score, mut full_ms, mut shifts) = (0, u32::MAX, Vec::new());
    for stage in 1..=3 {
        let game = player.send(Command::Resume).view.game;
        assert_eq!(game.mode, Mode::Arcade { stage });
        assert_eq!(game.helps.hint.left, Some(1 + stage));
        assert!(game.assisted && bar(&mut player).full_ms < full_ms);
        full_ms = bar(&mut player).full_ms;
        shifts.push(game.board.rules.shift);

        let sheet = player.win(1000).score;
        assert_eq!(sheet.carried, score);
        score = sheet.total;
        player = player.relaunched();
        assert_eq!(player.view().in_progress[0].slot, Slot::Arcade);
        player.send(Command::NextGame);
    }
    assert_eq!(shifts, Shift::ALL[..3]);

    player.send(Command::Resume);
    player.play_on(1, 0);
    player.wait(full_ms);
    let result = player.result();
    assert_eq!((result.ending, result.rank), (Ending::TimeUp, Some(1)));
    let table = player.records().remove(0);
    let scores: Vec<_> = table.assisted.iter().map(|run| run.score).collect();
    assert_eq!((scores, table.clean.len()), (vec![score + 100], 0));

    let anew = player.send(Command::NextGame).view.game;
    assert_eq!(
        (anew.mode, anew.score, anew.assisted),
        (Mode::Arcade { stage: 1 }, 0, false)
    );
}

#[test]
fn clearing_a_lost_stage_in_practice_does_not_continue_the_run() {
    let mut player = started();
    player.send(Command::GiveUp);
    player.win(0);
    assert_eq!(
        player.send(Command::NextGame).view.game.mode,
        Mode::Arcade { stage: 1 }
    );
}

#[test]
fn a_dead_board_reshuffles_itself_once_at_the_stated_price() {
    for relaunches in [false, true] {
        let mut player = Player::new();
        reach_a_dead_board(&mut player);
        let (before, dead) = (bar(&mut player), player.game());
        if relaunches {
            player = player.relaunched();
        }
        let update = player.send(Command::Resume);
        assert!(matches!(
            update.effects[..],
            [Effect::Shuffled { forced: true }]
        ));
        let game = update.view.game;
        assert_eq!(
            (game.phase, game.score, game.assisted),
            (Phase::Playing, dead.score, false)
        );
        assert_eq!(game.helps.shuffle.left, dead.helps.shuffle.left);
        let left_ms = before.left_ms - before.reshuffle_ms.unwrap();
        assert_eq!(bar(&mut player.relaunched()).left_ms, left_ms);
    }
}

#[test]
fn a_reshuffle_that_costs_more_than_is_left_ends_the_run() {
    let mut player = Player::new();
    reach_a_dead_board(&mut player);
    let waited_ms = bar(&mut player).left_ms - 1000;
    player.wait(waited_ms);
    player.settle();
    player.wait(1);
    let result = player.relaunched().result();
    assert_eq!((result.ending, result.time_ms), (Ending::TimeUp, waited_ms));
}
