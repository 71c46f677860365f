//! The score rules, and the tricks that must not beat them.

use mooncake_play::api::*;
use mooncake_play::game::{Rations, ScoreSheet};
use mooncake_play::modes::{Custom, Preset, Slot};

use crate::player::*;

/// Longer than a combo's fuse.
const SLOWLY: u32 = 4001;

fn pairs(count: usize) -> Player {
    Player::at_custom(sized(count, 2, 1))
}

#[test]
fn the_result_itemises_the_score() {
    let mut player = Player::at(pasted(EASY));
    player.send(Command::Hint);
    let result = player.win(1000);
    let sheet = ScoreSheet {
        carried: 0,
        matches: 400,
        combos: 10 + 20 + 30,
        clear: 80,
        speed: (24 - 4) * 10,
        helps: 150,
        total: 590,
    };
    assert_eq!(result.score, sheet);
    assert_eq!((result.best_combo, result.assisted), (4, true));
    assert_eq!(player.game().score, 590);
}

#[test]
fn a_combo_lasts_as_long_as_its_fuse_and_its_step_has_a_ceiling() {
    assert_eq!(
        pairs(13).win(4000).score.combos,
        (1..=10).sum::<u32>() * 10 + 2 * 100
    );
    assert_eq!(pairs(13).win(SLOWLY).score.combos, 0);

    let mut player = pairs(4);
    player.play_on(2, 0);
    player.wait(1500);
    let combo = player.game().combo.unwrap();
    assert_eq!((combo.count, combo.left_ms), (2, 2500));
}

#[test]
fn no_way_of_stopping_the_clock_keeps_a_combo() {
    let breaks: [fn(Player) -> Player; 4] = [
        |mut player| {
            player.send(Command::Pause);
            player
        },
        |mut player| {
            player.start(relaxed(Preset::Classic));
            player.send(Command::Open { slot: Slot::Custom });
            player
        },
        |mut player| {
            player.jump(0, 60_000);
            player
        },
        Player::relaunched,
    ];
    for think in breaks {
        let mut player = pairs(4);
        player.play_on(2, 0);
        player = think(player);
        player.send(Command::Resume);
        assert_eq!(player.win(0).score.combos, 10 + 10);
        assert_eq!(player.relaunched().result().score.combos, 10 + 10);
    }
}

#[test]
fn a_reload_changes_nothing() {
    let mut player = pairs(4);
    player.play_on(2, 0);
    let before = player.json();
    player.send(Command::View);
    assert_eq!(player.json(), before);
}

#[test]
fn undo_and_redo_only_cost_points_and_give_back_no_time() {
    let mut player = pairs(8);
    player.play_on(5, 1000);
    let before = player.game();
    for round in 1..=3 {
        player.send(Command::Undo);
        let game = player.send(Command::Redo).view.game;
        assert_eq!(game.score, before.score - round * 50);
        assert_eq!(game.clock.elapsed_ms, before.clock.elapsed_ms);
        assert!(game.combo.is_none() && game.assisted);
    }
}

#[test]
fn replaying_known_moves_builds_no_combo() {
    let mut player = pairs(8);
    player.play_on(7, SLOWLY);
    player.send(Command::Restart);
    let result = player.win(0);
    assert_eq!((result.score.matches, result.score.combos), (800, 0));
    assert_eq!(result.time_ms, 6 * SLOWLY);
}

#[test]
fn each_help_costs_the_price_that_it_showed_and_a_relaunch_refunds_nothing() {
    type Shown = fn(Helps) -> HelpView;
    let helps: [(Command, Shown); 5] = [
        (Command::Hint, |helps| helps.hint),
        (Command::Shuffle, |helps| helps.shuffle),
        (Command::Undo, |helps| helps.undo),
        (Command::Restart, |helps| helps.restart),
        (Command::Sign { on: true }, |helps| helps.sign),
    ];
    for (command, shown) in helps {
        let mut player = pairs(8);
        player.play_on(2, 0);
        let price = shown(player.game().helps).price;
        player.send(command);
        player = player.relaunched();
        player.send(Command::Resume);
        let result = player.win(0);
        assert!(price > 0 && result.assisted);
        assert_eq!(result.score.helps, price);
    }
}

#[test]
fn a_position_is_charged_for_one_hint_and_a_stuck_one_for_none() {
    let mut player = Player::at(pasted(EASY));
    player.send(Command::Hint);
    assert_eq!(player.send(Command::Hint).view.game.helps.hint.price, 0);
    assert_eq!(player.win(0).score.helps, 150);

    player.start(pasted("AAB\nABA"));
    player.play(BLUNDER);
    assert!(!player.send(Command::Hint).view.game.assisted);
}

#[test]
fn the_sign_tells_nothing_for_free() {
    let mut player = Player::at(pasted(TRAP));
    assert!(!player.send(Command::Sign { on: true }).view.game.assisted);
    player.play(TRAP_C);
    assert!(player.game().assisted);

    player.send(Command::Sign { on: false });
    player.send(Command::NextGame);
    player.play(BLUNDER);
    player.send(Command::Pause);
    assert!(player.send(Command::Sign { on: true }).view.game.assisted);
}

#[test]
fn without_help_a_lost_board_looks_like_any_other() {
    let mut player = Player::at(pasted(TRAP));
    player.play(BLUNDER);
    let game = player.send(Command::Rewind).view.game;
    assert!(!game.helps.rewind.available && !game.assisted);
    assert_eq!((game.matches, game.advice, game.sign), (1, None, None));
}

#[test]
fn rations_run_out_and_neither_undo_nor_a_relaunch_refills_them() {
    let one = Some(1);
    let rations = Rations {
        hints: one,
        shuffles: one,
        undos: one,
        signs: Some(0),
    };
    let mut player = Player::at_custom(Custom {
        rations,
        ..sized(8, 2, 1)
    });
    player.play_on(2, 0);
    for help in [Command::Hint, Command::Shuffle, Command::Undo] {
        player.send(help);
    }
    player = player.relaunched();
    let helps = player.send(Command::Resume).view.game.helps;
    for help in [
        helps.hint,
        helps.shuffle,
        helps.undo,
        helps.restart,
        helps.sign,
    ] {
        assert_eq!((help.available, help.left), (false, Some(0)));
    }
    let sign = Command::Sign { on: true };
    for help in [
        Command::Hint,
        Command::Shuffle,
        Command::Undo,
        Command::Restart,
        sign,
    ] {
        assert_eq!(player.refusal(help).code, "no-help-left");
    }
    assert!(player.send(Command::GiveUp).view.game.helps.hint.available);
}

#[test]
fn the_ten_best_keep_clean_and_assisted_apart() {
    let mut player = Player::new();
    for game in 0..14 {
        player.start(Choice::Custom {
            custom: sized(4, 2, 1),
        });
        if game >= 12 {
            player.send(Command::Hint);
        }
        let place = game % 12 + 1;
        assert_eq!(
            player.win(game as u32 * 500).rank,
            (place <= 10).then_some(place)
        );
    }
    let table = player.records().remove(0);
    assert_eq!(
        [table.clean.len(), table.assisted.len(), table.recent.len()],
        [10, 2, 14]
    );
    let ids = |games: &[RecordView]| games.iter().map(|game| game.id.clone()).collect::<Vec<_>>();
    assert_eq!(ids(&table.clean), ids(&table.recent[..10]));
}
