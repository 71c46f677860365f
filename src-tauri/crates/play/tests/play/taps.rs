use mooncake_engine::{Cell, Point, Rules, Shift};
use mooncake_play::api::*;
use mooncake_play::modes::{Mode, Preset};
use mooncake_play::settings::Settings;

use crate::player::*;

#[test]
fn the_first_launch_is_an_untimed_classic_board_with_free_help() {
    let view = Player::new().view();
    let (game, preset) = (view.game, Preset::Classic);
    assert_eq!(
        game.mode,
        Mode::Relaxed {
            preset,
            difficulty: None
        }
    );
    assert_eq!((game.phase, game.covered), (Phase::Ready, false));
    assert_eq!((game.board.tiles.len(), game.board.kinds.len()), (100, 9));
    assert_eq!(game.board.rules, Rules::default());
    assert!(game.clock.countdown.is_none() && game.sign.is_none());
    assert_eq!(
        (game.helps.hint.left, game.helps.shuffle.left),
        (None, None)
    );
    assert!(view.notices.is_empty() && view.in_progress.is_empty());
}

#[test]
fn a_second_tap_deselects_and_another_kind_takes_the_selection() {
    let mut player = Player::at(pasted(EASY));
    assert_eq!(player.tap(0, 0).view.game.selected, Some(0));
    let again = player.tap(0, 0);
    assert_eq!(effects(&again), ["deselected"]);
    assert_eq!(again.view.game.selected, None);

    player.tap(0, 0);
    let other = player.tap(0, 2);
    assert_eq!(effects(&other), ["selected"]);
    assert_eq!(other.view.game.selected, Some(2));
    assert_eq!(player.rows(), ["AABB", "CCDD"]);
}

#[test]
fn a_line_runs_from_the_first_tile_tapped_to_the_second() {
    let mut player = Player::at(pasted("ABA\nCBC"));
    player.tap(0, 2);
    let update = player.tap(0, 0);
    let [Effect::Linked { line, .. }] = &update.effects[..] else {
        panic!("{update:?}")
    };
    let path = [(0, 2), (-1, 2), (-1, 0), (0, 0)].map(|(row, col)| Point { row, col });
    assert_eq!(line.path, path);
    assert_eq!(line.tiles.map(|tile| tile.id), [2, 0]);
    assert_eq!(update.view.game.selected, None);
    assert_eq!(player.rows(), [".B.", "CBC"]);
}

#[test]
fn a_refused_pair_is_explained_and_its_second_tile_selected() {
    let mut player = Player::at(pasted(TRAP));
    player.tap(0, 2);
    let update = player.tap(1, 1);
    assert!(matches!(
        update.effects[..],
        [Effect::Blocked { tiles: [2, 7], .. }]
    ));
    assert_eq!(update.view.game.selected, Some(7));
    assert_eq!(update.view.game.matches, 0);
}

#[test]
fn only_tiles_in_play_take_taps() {
    let mut player = Player::at(pasted("AA#\nB.B"));
    player.play([0, 0, 0, 1]);
    player.tap(1, 0);
    let (gone, stone, empty) = (0, 2, 4);
    for tile in [gone, stone, empty, 6, u16::MAX] {
        let update = player.send(Command::Select { tile });
        assert!(update.effects.is_empty());
        assert_eq!(update.view.game.selected, Some(3));
    }
}

#[test]
fn a_tap_follows_its_tile_through_a_shift() {
    let rules = Rules {
        shift: Shift::Left,
        ..Rules::default()
    };
    let mut player = Player::at(Choice::Pasted {
        text: "AABBCC".into(),
        rules,
    });
    for tile in [0, 1, 4, 5] {
        player.ask(Command::Select { tile });
    }
    assert_eq!(player.rows(), ["BB...."]);
    assert_eq!(
        player.app.game().timeline().layout().find(3),
        Some(Cell::new(0, 1))
    );
}

#[test]
fn the_last_match_wins_and_a_dead_end_is_stuck() {
    let mut player = Player::at(pasted("AA"));
    player.tap(0, 0);
    let won = player.tap(0, 1);
    assert_eq!(effects(&won), ["linked", "ended"]);
    assert_eq!(won.view.game.phase, Phase::Won);

    player.start(pasted("AAB\nABA"));
    player.tap(0, 0);
    let stuck = player.tap(1, 0);
    assert_eq!(effects(&stuck), ["linked", "stuck"]);
    let game = stuck.view.game;
    assert_eq!((game.phase, game.moves_available), (Phase::Stuck, 0));
    assert!(game.helps.shuffle.available && game.helps.rewind.available);
}

#[test]
fn bad_board_text_is_refused_by_its_cause() {
    let mut player = Player::new();
    player.play_on(2, 500);
    player.send(Command::Hint);
    let row = |kind: usize| format!("{kind},{kind},{0},{0}\n", kind + 19);
    let many: String = (1..=19).map(row).collect();
    for (text, code, words) in [
        ("", "no-rows", "empty"),
        ("AAB\nBCCDD", "ragged-row", "line 2"),
        ("AA\n?!", "bad-character", "line 2"),
        ("AAB", "odd-kind", "odd number"),
        ("..\n#.", "nothing-to-play", "no tiles"),
        (&"AA".repeat(16), "too-large-to-play", "30"),
        (&many, "too-many-faces", "36"),
        (&"A".repeat(70_000), "text-too-long", "64 KiB"),
    ] {
        let choice = pasted(text);
        let check = Command::CheckBoard {
            text: text.into(),
            rules: Rules::default(),
        };
        for command in [Command::NewGame { choice }, check] {
            let failure = player.refusal(command);
            assert_eq!(failure.code, code);
            assert!(failure.message.contains(words), "{failure:?}");
        }
    }
}

#[test]
fn a_setting_out_of_range_is_refused_by_name() {
    let mut player = Player::new();
    let usual = Settings::default;
    for (name, settings) in [
        (
            "volume",
            Settings {
                volume: 101,
                ..usual()
            },
        ),
        (
            "lineMs",
            Settings {
                line_ms: 0,
                ..usual()
            },
        ),
        (
            "animationSpeed",
            Settings {
                animation_speed: 0,
                ..usual()
            },
        ),
        (
            "name",
            Settings {
                name: "月".repeat(41),
                ..usual()
            },
        ),
    ] {
        assert_eq!(
            player.refusal(Command::SetSettings { settings }).args["setting"],
            name
        );
    }
}
