//! Times a launch and the saving of a move, with few and with many finished games on record.
//! Prints one JSON object a line.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use mooncake_play::api::{Advice, Choice, Command};
use mooncake_play::modes::Preset;
use mooncake_play::store::Store;
use mooncake_play::{App, Now};
use serde_json::json;

const FINISHED_GAMES: [usize; 2] = [10, 10_000];
const SAMPLES: usize = 300;

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Launched {
    app: App,
    store: Store,
}

impl Launched {
    fn new(profile: &Path) -> Fallible<Self> {
        let now = Now {
            steady: Duration::ZERO,
            wall: ZonedDateTime::now(),
        };
        let mut store = Store::new(profile.into());
        let app = App::new(store.load(), now, rand::random())?;
        Ok(Self { app, store })
    }

    /// Wins `finished` small games, and leaves a Shisen board half cleared.
    fn with_history(profile: &Path, finished: usize) -> Fallible<Self> {
        let mut launched = Self::new(profile)?;
        for _ in 0..finished {
            let (text, rules) = ("AABB".into(), Default::default());
            launched.send(Command::NewGame {
                choice: Choice::Pasted { text, rules },
            })?;
            (0..4).try_for_each(|tile| launched.send(Command::Select { tile }))?;
        }
        let (preset, difficulty) = (Preset::Shisen, None);
        launched.send(Command::NewGame {
            choice: Choice::Relaxed { preset, difficulty },
        })?;
        for _ in 0..36 {
            launched.send(Command::Hint)?;
            let Some(Advice::Hint { line }) = launched.app.update().view.game.advice else {
                return Err("a deal has no hint".into());
            };
            for tile in line.tiles {
                launched.send(Command::Select { tile: tile.id })?;
            }
        }
        launched.save()?;
        Ok(launched)
    }

    fn send(&mut self, command: Command) -> Fallible<()> {
        self.app.handle(command)?;
        for job in self.app.take_jobs() {
            self.app.finish(job.run());
        }
        Ok(())
    }

    fn save(&mut self) -> Fallible<()> {
        Ok(self.store.save(&self.app.take_changes())?)
    }
}

fn report(
    what: &str,
    finished: usize,
    mut work: impl FnMut(usize) -> Fallible<()>,
) -> Fallible<()> {
    let mut micros = Vec::new();
    for sample in 0..SAMPLES {
        let started = Instant::now();
        work(sample)?;
        micros.push(started.elapsed().as_micros() as u64);
    }
    micros.sort_unstable();
    let row = json!({
        "what": format!("{what}, {finished} finished games"),
        "board": "18x8",
        "unit": "µs",
        "median": micros[SAMPLES / 2],
        "p99": micros[SAMPLES * 99 / 100],
    });
    println!("{row}");
    Ok(())
}

fn main() -> Fallible<()> {
    for finished in FINISHED_GAMES {
        let profile = tempfile::tempdir()?;
        let mut launched = Launched::with_history(profile.path(), finished)?;
        report("launch", finished, |_| {
            Launched::new(profile.path())?.app.update();
            Ok(())
        })?;
        report("save a move", finished, |sample| {
            launched.send(if sample % 2 == 0 {
                Command::Undo
            } else {
                Command::Redo
            })?;
            launched.save()
        })?;
    }
    Ok(())
}
