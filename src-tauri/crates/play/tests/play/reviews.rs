use mooncake_play::api::*;
use mooncake_play::game::Ending;
use mooncake_play::modes::{Mode, Preset, Slot};

use crate::player::*;

/// A safe move, the blunder and one more, a second apart.
fn lost_on_purpose() -> Player {
    let mut player = Player::at(pasted(TRAP));
    for pair in [TRAP_C, BLUNDER, TRAP_D] {
        player.play(pair);
        player.wait(1000);
    }
    player.send(Command::GiveUp);
    player
}

fn seek(player: &mut Player, step: usize, solution_moves: usize) -> (Vec<String>, ReviewView) {
    let update = player.send(Command::ReviewSeek {
        step,
        solution_moves,
    });
    (effects(&update), update.view.review.unwrap())
}

#[test]
fn a_game_under_way_gives_nothing_away() {
    let mut player = Player::at(pasted(TRAP));
    player.play(BLUNDER);
    let id = player.game().id;
    player.start(relaxed(Preset::Classic));
    for game in [None, Some(id)] {
        let share = Command::Share {
            game: game.clone(),
            with_run: false,
        };
        for command in [Command::Review { game }, share] {
            assert_eq!(player.refusal(command).code, "game-not-over");
        }
    }
    let game = Some("../settings".into());
    assert_eq!(
        player.refusal(Command::Review { game }).code,
        "no-such-game"
    );
}

#[test]
fn a_review_from_the_records_fills_in_and_marks_the_losing_move() {
    let mut player = lost_on_purpose();
    let game = Some(player.game().id);
    player.start(pasted(EASY));
    player = player.relaunched();
    player.ask(Command::Review { game });
    assert!(player.view().review.unwrap().analysing);
    player.settle();

    let (_, review) = seek(&mut player, 1, 0);
    let steps: Vec<_> = review
        .steps
        .iter()
        .map(|step| (step.standing, step.took_ms))
        .collect();
    use Standing::{Lost, Winnable};
    assert_eq!(
        steps,
        [(Winnable, 0), (Winnable, 0), (Lost, 1000), (Lost, 1000)]
    );
    assert_eq!(
        review.mistakes,
        [Mistake {
            step: 1,
            proved: true
        }]
    );
    assert_eq!(
        review.played.as_ref().unwrap().tiles.map(|tile| tile.id),
        [0, 6]
    );
    assert!(!review.analysing && review.winning.is_some() && review.winning != review.played);
    assert_eq!(player.rows(), ["AABB", "CCDD"]);
}

#[test]
fn a_replay_steps_scrubs_and_shows_the_solution_to_its_end() {
    let mut player = lost_on_purpose();
    player.send(Command::Review { game: None });
    assert_eq!(seek(&mut player, 1, 0).0, ["linked"]);
    for shown in 1..=4 {
        let (effects, review) = seek(&mut player, 1, shown);
        assert_eq!(effects, ["linked"]);
        assert_eq!(review.board.tiles.len(), 8 - 2 * shown);
    }
    let (effects, end) = seek(&mut player, usize::MAX, usize::MAX);
    assert_eq!(effects, ["travelled"]);
    assert!(end.cursor == 3 && end.board.tiles.len() == 4 && end.solution.is_none());
}

#[test]
fn a_move_keeps_its_number_after_an_undo() {
    let mut player = Player::at(pasted(TRAP));
    player.play(TRAP_C);
    player.send(Command::Undo);
    player.play(BLUNDER);
    player.send(Command::GiveUp);
    let review = player
        .send(Command::Review { game: None })
        .view
        .review
        .unwrap();
    let numbers: Vec<_> = review.steps.iter().map(|step| step.matches).collect();
    assert_eq!((numbers, review.pairs), (vec![0, 1, 0, 1], 5));
}

#[test]
fn a_closed_review_stays_closed_when_its_analysis_arrives() {
    let mut player = lost_on_purpose();
    player.ask(Command::Review { game: None });
    let update = player.send(Command::CloseReview);
    assert!(update.view.review.is_none() && update.effects.is_empty());
}

#[test]
fn a_retry_is_practice_that_survives_a_relaunch_and_sets_no_record() {
    let mut player = lost_on_purpose();
    let faces = player.game().board.face_seed;
    player.send(Command::Review { game: None });
    let game = player.start(Choice::Retry { step: 1 });
    assert!(game.practice && game.helps.undo.available && player.view().review.is_none());
    assert_eq!((game.mode, game.board.face_seed), (Mode::Practice, faces));

    player = player.relaunched();
    assert_eq!(player.rows(), ["AAB..D", "ABA..D"]);
    player.send(Command::Resume);
    assert_eq!(player.win(100).ending, Ending::Won);
    player = player.relaunched();
    assert_eq!(player.totals(), (1, 0));
    player.send(Command::Open { slot: Slot::Custom });
    assert_eq!(player.result().ending, Ending::GaveUp);
}
