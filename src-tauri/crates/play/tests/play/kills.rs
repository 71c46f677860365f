//! A playing process is killed at random moments. The test runs itself again as that process,
//! which names each position on its standard output before it goes there.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write, stdin, stdout};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use mooncake_engine::*;
use mooncake_play::api::GameView;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::json;

use crate::host::Hosted;
use crate::player::*;

const PROFILE: &str = "MOONCAKE_TEST_PROFILE";
const SEED: &str = "MOONCAKE_TEST_SEED";
const PREFIX: &str = "going to ";
/// Stands for the id of a game that is about to begin.
const NEW: &str = "new";
/// Fewer than the records list as recent, however late the kill comes.
const MOST_GAMES_A_LIFE: usize = 20;

fn place(id: &str, position: &Position) -> String {
    format!("{id} {}", position.board().to_rows().join("/"))
}

fn announce(id: &str, position: &Position) {
    let line = format!("\n{PREFIX}{}\n", place(id, position));
    stdout()
        .write_all(line.as_bytes())
        .expect("the test to be listening");
}

fn position_of(game: &GameView) -> Position {
    let board = Board::from_fn(game.board.cols, game.board.rows, |cell| {
        let mut tiles = game.board.tiles.iter();
        let tile = tiles.find(|tile| Cell::new(tile.row, tile.col) == cell);
        tile.and_then(|tile| Square::from_char(tile.kind))
            .unwrap_or(Square::Empty)
    });
    Position::new(board.unwrap(), game.board.rules).unwrap()
}

fn play_until_killed(profile: &Path, rng: &mut Pcg64) {
    let (hosted, control) = (Hosted::open(profile), Control::default());
    let request = DealRequest {
        shape: Board::full(4, 3).unwrap(),
        kinds: 5,
        rules: Rules::default(),
        difficulty: None,
    };
    for _ in 0..MOST_GAMES_A_LIFE {
        hosted.call("resume", json!({}));
        let game = hosted.call("deselect", json!({}));
        let mut position = position_of(&game);
        let Verdict::Winnable(solution) = solve(&position, Budget::APP, &control) else {
            panic!("only winning moves were played")
        };
        for pair in solution {
            position.play(pair).unwrap();
            announce(&game.id, &position);
            for Cell { row, col } in pair.cells() {
                thread::sleep(Duration::from_micros(rng.random_range(0..1500)));
                hosted.call("select", json!({ "tile": row * 4 + col }));
            }
        }
        thread::sleep(Duration::from_micros(rng.random_range(0..8000)));
        let next = deal(&request, rng, &control).unwrap().position;
        announce(NEW, &next);
        hosted.paste(&next.board().to_rows().join("\n"));
    }
    stdin().read_line(&mut String::new()).unwrap();
}

/// Returns the places that the process set out for.
fn run_and_kill(profile: &Path, rng: &mut Pcg64) -> Vec<String> {
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        .env(PROFILE, profile)
        .env(SEED, rng.random::<u64>().to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut places = lines.filter_map(|line| Some(line.unwrap().strip_prefix(PREFIX)?.to_owned()));
    let first = places.next();
    thread::sleep(Duration::from_micros(rng.random_range(0..50_000)));
    assert_eq!(child.try_wait().unwrap(), None, "it ended by itself");
    child.kill().unwrap();
    child.wait().unwrap();
    first.into_iter().chain(places).collect()
}

fn wins(places: &[String]) -> impl Iterator<Item = String> {
    let ids = places
        .iter()
        .filter_map(|place| place.strip_suffix(" ..../..../...."));
    ids.map(String::from)
}

#[test]
fn every_kill_leaves_a_real_position_and_each_win_credited_once() {
    if let (Some(profile), Ok(seed)) = (env::var_os(PROFILE), env::var(SEED)) {
        return play_until_killed(
            profile.as_ref(),
            &mut Pcg64::seed_from_u64(seed.parse().unwrap()),
        );
    }
    let rng = &mut Pcg64::seed_from_u64(815);
    let mut player = Player::at(pasted("AABB\nCCDD\nEEFF")).relaunched();
    let mut credited = BTreeSet::new();
    for _ in 0..200 {
        let mut places = vec![place(&player.game().id, player.app.game().position())];
        places.extend(run_and_kill(&player.profile(), rng));
        player = player.killed();
        let view = player.view();
        assert_eq!(view.notices, []);

        let (id, position) = (view.game.id, player.app.game().position());
        let names = [place(&id, position), place(NEW, position)];
        let reached = places.iter().position(|place| names.contains(place));
        let reached = reached.unwrap_or_else(|| panic!("{names:?} is not among {places:?}"));

        let recent = player.records().into_iter().flat_map(|table| table.recent);
        for game in recent {
            assert!(
                player
                    .profile()
                    .join(format!("history/{}.json", game.id))
                    .exists()
            );
            assert!(!credited.insert(game.id.clone()) || wins(&places).any(|id| id == game.id));
        }
        assert!(wins(&places[..=reached]).all(|id| credited.contains(&id)));
        assert_eq!(credited.contains(&id), view.game.result.is_some());
        let count = credited.len() as u32;
        assert_eq!(player.totals(), (count, count));
    }
    assert!(!credited.is_empty());
}
