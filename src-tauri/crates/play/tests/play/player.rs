//! An app whose time passes, whose searches run and whose files are written only when told.

use std::path::PathBuf;
use std::time::Duration;

use jiff::SignedDuration;
use mooncake_engine::{Budget, Cell, Control, Move, Rules, Verdict, solve};
use mooncake_play::api::*;
use mooncake_play::modes::{Custom, Preset};
use mooncake_play::store::Store;
use mooncake_play::{App, Now};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Four pairs that can be cleared in any order.
pub const EASY: &str = "AABB\nCCDD";
/// Winnable, until [`BLUNDER`] leaves the A and B tiles crossed.
pub const TRAP: &str = "AAB.CD\nABA.CD";
pub const BLUNDER: [u8; 4] = [0, 0, 1, 0];
pub const TRAP_C: [u8; 4] = [0, 4, 1, 4];
pub const TRAP_D: [u8; 4] = [0, 5, 1, 5];

pub struct Player {
    pub app: App,
    pub now: Now,
    store: Store,
    folder: TempDir,
    seed: u64,
}

pub fn pasted(text: &str) -> Choice {
    Choice::Pasted {
        text: text.into(),
        rules: Rules::default(),
    }
}

pub fn relaxed(preset: Preset) -> Choice {
    Choice::Relaxed {
        preset,
        difficulty: None,
    }
}

pub fn sized(cols: usize, rows: usize, kinds: usize) -> Custom {
    Custom {
        cols,
        rows,
        kinds,
        ..Custom::default()
    }
}

impl Player {
    pub fn new() -> Self {
        Self::seeded(815)
    }

    pub fn seeded(seed: u64) -> Self {
        Self::launch(TempDir::new().unwrap(), seed)
    }

    pub fn at(choice: Choice) -> Self {
        let mut player = Self::new();
        player.start(choice);
        player
    }

    pub fn at_custom(custom: Custom) -> Self {
        Self::at(Choice::Custom { custom })
    }

    pub fn launch(folder: TempDir, seed: u64) -> Self {
        let wall = "2027-09-15T20:00:00+00:00[UTC]".parse().unwrap();
        let now = Now {
            steady: Duration::ZERO,
            wall,
        };
        let mut store = Store::new(folder.path().join("profile"));
        let app = App::new(store.load(), now.clone(), seed).unwrap();
        Self {
            app,
            now,
            store,
            folder,
            seed,
        }
    }

    pub fn profile(&self) -> PathBuf {
        self.folder.path().join("profile")
    }

    /// Launches again from what is on disk, as after a kill.
    pub fn killed(self) -> Self {
        Self::launch(self.folder, self.seed + 1)
    }

    pub fn relaunched(mut self) -> Self {
        assert!(self.save());
        self.killed()
    }

    pub fn save(&mut self) -> bool {
        let changes = self.app.take_changes();
        let written = self.store.save(&changes).is_ok();
        if written {
            self.app.saved();
        } else {
            self.app.not_saved(changes);
        }
        written
    }

    /// Leaves the command's searches waiting.
    #[track_caller]
    pub fn ask(&mut self, command: Command) {
        self.app.handle(command).unwrap();
    }

    pub fn settle(&mut self) {
        while let jobs = self.app.take_jobs()
            && !jobs.is_empty()
        {
            for job in jobs {
                self.app.finish(job.run());
            }
        }
    }

    #[track_caller]
    pub fn send(&mut self, command: Command) -> Update {
        self.ask(command);
        self.settle();
        self.app.update()
    }

    #[track_caller]
    pub fn start(&mut self, choice: Choice) -> GameView {
        self.send(Command::NewGame { choice }).view.game
    }

    /// Also checks that the refusal changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, command: Command) -> Failure {
        let before = json!(self.view());
        let error = self.app.handle(command).unwrap_err();
        self.settle();
        assert_eq!(json!(self.view()), before);
        error.into()
    }

    pub fn view(&mut self) -> View {
        self.app.update().view
    }

    pub fn game(&mut self) -> GameView {
        self.view().game
    }

    pub fn json(&mut self) -> Value {
        json!(self.game())
    }

    #[track_caller]
    pub fn result(&mut self) -> ResultView {
        self.game().result.expect("a result")
    }

    pub fn rows(&self) -> Vec<String> {
        self.app.game().position().board().to_rows()
    }

    pub fn records(&mut self) -> Vec<TableView> {
        match self.send(Command::Records).answer {
            Some(Answer::Records { tables }) => tables,
            other => panic!("{other:?}"),
        }
    }

    /// Games played and games won, over every table.
    pub fn totals(&mut self) -> (u32, u32) {
        let tables = self.records();
        let sum = |count: fn(&TableView) -> u32| tables.iter().map(count).sum();
        (sum(|table| table.played), sum(|table| table.won))
    }

    /// Moves the two clocks apart, as sleep or a change of the time does.
    pub fn jump(&mut self, steady_ms: u32, wall_ms: i64) {
        self.now.steady += Duration::from_millis(steady_ms.into());
        self.now.wall += SignedDuration::from_millis(wall_ms);
        self.app.advance(self.now.clone()).unwrap();
    }

    pub fn wait(&mut self, ms: u32) {
        for start in (0..ms).step_by(1000) {
            let tick = (ms - start).min(1000);
            self.jump(tick, tick.into());
        }
    }

    pub fn tap(&mut self, row: u8, col: u8) -> Update {
        let tile = self
            .app
            .game()
            .timeline()
            .layout()
            .id_at(Cell::new(row, col));
        self.send(Command::Select { tile })
    }

    #[track_caller]
    pub fn play(&mut self, pair: impl Into<Move>) {
        let layout = self.app.game().timeline().layout();
        let left = layout.position().tiles_left();
        let tiles = pair.into().cells().map(|cell| layout.id_at(cell));
        self.ask(Command::Deselect);
        for tile in tiles {
            self.ask(Command::Select { tile });
        }
        assert_eq!(self.app.game().position().tiles_left(), left - 2);
    }

    /// Found outside the app, so that playing it is no help.
    pub fn solution(&self) -> Vec<Move> {
        match solve(self.app.game().position(), Budget::APP, &Control::default()) {
            Verdict::Winnable(solution) => solution,
            other => panic!("{other:?}"),
        }
    }

    /// Plays up to `moves` winning moves, each after a wait.
    #[track_caller]
    pub fn play_on(&mut self, moves: usize, pace_ms: u32) {
        for pair in self.solution().into_iter().take(moves) {
            self.wait(pace_ms);
            self.play(pair);
        }
    }

    #[track_caller]
    pub fn win(&mut self, pace_ms: u32) -> ResultView {
        self.play_on(usize::MAX, pace_ms);
        self.result()
    }

    #[track_caller]
    pub fn play_line(&mut self, line: &Line) {
        let [a, b] = line.tiles;
        self.play([a.row, a.col, b.row, b.col]);
    }
}

/// The `type` of each effect.
pub fn effects(update: &Update) -> Vec<String> {
    let name = |effect| json!(effect)["type"].as_str().unwrap().to_owned();
    update.effects.iter().map(name).collect()
}
