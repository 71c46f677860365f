use mooncake_engine::{Rules, Shift};
use mooncake_play::api::*;
use mooncake_play::modes::{Custom, Shape};

use crate::player::*;

const SHAPES: [Shape; 6] = [
    Shape::Rectangle,
    Shape::Moon,
    Shape::Crescent,
    Shape::Rabbit,
    Shape::Lantern,
    Shape::Gate,
];

fn preview(player: &mut Player, custom: Option<Custom>) -> Preview {
    match player.send(Command::Preview { custom }).answer {
        Some(Answer::Preview { preview }) => preview,
        other => panic!("{other:?}"),
    }
}

fn outline(board: &BoardView) -> (Vec<(u8, u8)>, usize) {
    let cells = board.tiles.iter().map(|tile| (tile.row, tile.col));
    (cells.collect(), board.kinds.len())
}

#[test]
fn impossible_settings_name_their_cause_in_the_preview_and_the_refusal() {
    let mut player = Player::new();
    player.play_on(2, 500);
    let rules = Rules {
        shift: Shift::Down,
        ..Rules::default()
    };
    for (custom, code) in [
        (sized(3, 3, 2), "odd-cells"),
        (sized(4, 4, 0), "no-kinds"),
        (sized(4, 4, 9), "more-kinds-than-pairs"),
        (sized(0, 4, 1), "bad-size"),
        (sized(31, 4, 4), "too-large-to-play"),
        (sized(usize::MAX, usize::MAX, 4), "too-large-to-play"),
        (sized(20, 20, 37), "too-many-faces"),
        (
            Custom {
                stones: usize::MAX,
                ..sized(6, 6, 4)
            },
            "too-many-stones-asked",
        ),
        (
            Custom {
                seconds: Some(0),
                ..sized(6, 6, 4)
            },
            "bad-time-limit",
        ),
        (
            Custom {
                shape: Shape::Gate,
                rules,
                ..sized(10, 10, 4)
            },
            "shape-not-at-rest",
        ),
    ] {
        assert_eq!(
            preview(&mut player, Some(custom)).problem.unwrap().code,
            code
        );
        let choice = Choice::Custom { custom };
        assert_eq!(player.refusal(Command::NewGame { choice }).code, code);
    }
    assert_eq!(preview(&mut player, None).custom, Custom::default());
}

#[test]
fn what_a_preview_shows_and_allows_is_what_is_dealt() {
    let mut player = Player::new();
    let mut dealt = 0;
    for shape in SHAPES {
        for (cols, rows) in [(1, 2), (2, 2), (3, 4), (6, 5), (9, 10), (12, 14)] {
            let bare = Custom {
                shape,
                ..sized(cols, rows, (cols * rows / 8).max(1))
            };
            for stones in [0, preview(&mut player, Some(bare)).most_stones / 2 * 2] {
                let custom = Custom { stones, ..bare };
                let options = preview(&mut player, Some(custom)).shifts;
                for option in [options[0], options[1 + dealt % 14]] {
                    let rules = Rules {
                        shift: option.shift,
                        ..custom.rules
                    };
                    let custom = Custom { rules, ..custom };
                    let shown = preview(&mut player, Some(custom));
                    if let Some(problem) = shown.problem {
                        assert!(!option.allowed || cols < 6, "{custom:?}: {problem:?}");
                        continue;
                    }
                    let update = player.send(Command::NewGame {
                        choice: Choice::Custom { custom },
                    });
                    assert_eq!(
                        effects(&update),
                        ["dealt"],
                        "{custom:?}: {:?}",
                        update.effects
                    );
                    let (board, shown) = (update.view.game.board, shown.board.unwrap());
                    assert_eq!(outline(&board), outline(&shown));
                    assert_eq!((board.stones.len(), board.stones), (stones, shown.stones));
                    assert!(option.allowed);
                    dealt += 1;
                }
            }
        }
    }
    assert!(dealt > 60, "{dealt}");
}

#[test]
fn the_last_settings_are_remembered_and_deal_the_next_game() {
    let custom = Custom {
        stones: 2,
        seconds: Some(60),
        ..sized(6, 5, 7)
    };
    let mut player = Player::at_custom(custom).relaunched();
    let first = player.game().board;
    assert_eq!(preview(&mut player, None).custom, custom);
    let next = player.send(Command::NextGame).view.game.board;
    assert_eq!(outline(&next), outline(&first));
    assert_ne!(next.tiles, first.tiles);
}

#[test]
fn pasted_text_gets_the_verdict_of_the_latest_check() {
    let mut player = Player::new();
    let check = |text: &str| Command::CheckBoard {
        text: text.into(),
        rules: Rules::default(),
    };
    let game = player.json();
    assert_eq!(
        player.send(check(TRAP)).view.checked,
        Some(Standing::Winnable)
    );
    player.ask(check(TRAP));
    let stale = player.app.take_jobs();
    player.ask(check("1,2\r\n2,1\r\n"));
    assert_eq!(player.view().checked, Some(Standing::Pending));
    player.settle();
    for job in stale {
        player.app.finish(job.run());
    }
    assert_eq!(player.view().checked, Some(Standing::Lost));
    assert_eq!(player.json(), game);
}
