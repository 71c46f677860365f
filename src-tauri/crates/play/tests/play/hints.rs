//! Hints, rewinds and shuffles always lead to a win, under every rule.

use mooncake_engine::{Link, Rules, Shift, random_move};
use mooncake_play::api::*;
use mooncake_play::game::Ending;
use mooncake_play::modes::Custom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::player::*;

/// With 30 sets of rules, 1,020 games.
const GAMES_PER_RULES: usize = 34;

/// The smallest, the largest, and mostly small ones between, where a game is soonest lost.
fn size(game: usize, rng: &mut Pcg64) -> Custom {
    let (cols, rows) = match game {
        0 => (2, 2),
        1 => (30, 16),
        2 => (18, 8),
        3 => (rng.random_range(1..=10) * 2, rng.random_range(2..=12)),
        _ => (rng.random_range(1..=4) * 2, rng.random_range(2..=6)),
    };
    let kinds = (cols * rows / rng.random_range(2..=6)).clamp(1, 36);
    sized(cols, rows, kinds)
}

fn win_every_game(seed: u64, mut play: impl FnMut(&mut Player, &mut Pcg64)) {
    let (mut player, rng) = (Player::seeded(seed), &mut Pcg64::seed_from_u64(seed));
    for link in Link::ALL {
        for shift in Shift::ALL {
            for game in 0..GAMES_PER_RULES {
                let custom = Custom {
                    rules: Rules { link, shift },
                    ..size(game, rng)
                };
                player.start(Choice::Custom { custom });
                play(&mut player, rng);
                assert_eq!(player.result().ending, Ending::Won, "{custom:?}");
            }
        }
    }
    assert_eq!(player.totals(), (1020, 1020));
}

/// Returns the view that holds a hint with no move to give, if one comes before the win.
fn follow_hints(player: &mut Player) -> Option<GameView> {
    while !player.app.game().position().is_won() {
        let game = player.send(Command::Hint).view.game;
        match &game.advice {
            Some(Advice::Hint { line }) => player.play_line(line),
            _ => return Some(game),
        }
    }
    None
}

#[test]
fn hints_alone_win_every_deal() {
    win_every_game(1, |player, _| {
        assert_eq!(follow_hints(player).map(|game| game.advice), None);
    });
}

#[test]
fn after_random_moves_one_rewind_or_shuffle_and_hints_win() {
    let (mut rewinds, mut shuffles) = (0, 0);
    win_every_game(2, |player, rng| {
        let pairs = player.app.game().position().tiles_left() / 2;
        for _ in 0..rng.random_range(pairs / 2..pairs) {
            if let Some(pair) = random_move(player.app.game().position(), rng) {
                player.play(pair);
            }
        }
        let Some(game) = follow_hints(player) else {
            return;
        };
        assert!(matches!(game.advice, Some(Advice::Lost | Advice::Unknown)));
        assert!(game.helps.rewind.available && game.helps.shuffle.available);
        if rng.random() {
            rewinds += 1;
            let advice = player.send(Command::Rewind).view.game.advice;
            assert!(matches!(advice, Some(Advice::Mistake { .. })));
        } else {
            shuffles += 1;
            player.send(Command::Shuffle);
        }
        assert_eq!(follow_hints(player).map(|game| game.advice), None);
    });
    assert!(rewinds > 30 && shuffles > 30, "{rewinds} and {shuffles}");
}
