//! Share codes, and races on the boards that they and the records hold.

use mooncake_run::{Entry, Run, Share, computer_run};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::App;
use super::jobs::Lane;
use crate::api::{Answer, Invitation, RaceBoard, RivalChoice, RunSummary};
use crate::error::Error;
use crate::game::{Game, GameId, Opponent, Outcome, Rival, Setup, Terms};
use crate::modes::{Mode, Plan, Source, race};

impl App {
    /// A game that has a result: the one on screen, or any other by its id.
    pub(super) fn finished_game(&self, id: Option<&str>) -> Result<(Game, Outcome), Error> {
        let id = id
            .map_or(Ok(self.game.setup.id), str::parse)
            .map_err(|_| Error::NoSuchGame)?;
        let game = match self.games().find(|game| game.setup.id == id) {
            Some(game) => game.clone(),
            None => self.history.open(id)?,
        };
        let outcome = *game.outcome().ok_or(Error::GameNotOver)?;
        Ok((game, outcome))
    }

    pub(super) fn share(&self, id: Option<&str>, with_run: bool) -> Result<Answer, Error> {
        let (game, outcome) = self.finished_game(id)?;
        let run = game.run();
        let name =
            Some(self.settings.name.trim().to_owned()).filter(|name| with_run && !name.is_empty());
        let code = Share {
            start: run.start,
            log: with_run.then_some(run.log),
            name,
        }
        .encode()?;
        Ok(Answer::Code {
            code,
            summary: summary(&outcome),
            mode: game.setup.mode,
            score: outcome.score.total,
        })
    }

    pub(super) fn read_code(text: &str) -> Result<Answer, Error> {
        let Share { start, log, name } = Share::decode(text)?;
        let setup = Setup {
            id: GameId(0),
            mode: Mode::Shared { race: false },
            terms: Terms::default(),
            luck: None,
        };
        let mut game = Game::new(setup, start)?;
        let board = game.picture(game.timeline().layout());
        let run = log.map(|log| game.play_out(log)).transpose()?;
        Ok(Answer::Invitation {
            invitation: Invitation {
                board,
                name,
                run: run.as_ref().map(summary),
            },
        })
    }

    pub(super) fn race_plan(
        &self,
        board: RaceBoard,
        rival: Option<RivalChoice>,
    ) -> Result<Plan, Error> {
        let (source, runner) = match board {
            RaceBoard::Code { text } => {
                let Share { start, log, name } = Share::decode(&text)?;
                let run = log.map(|log| Run {
                    start: start.clone(),
                    log,
                });
                let solution = run.as_ref().and_then(Run::solution);
                let friend = run.map(|run| Rival {
                    opponent: Opponent::Friend { name },
                    log: run.log,
                });
                (Source::given(start, solution), friend)
            }
            RaceBoard::Game { id } => {
                let (game, _) = self.finished_game(Some(&id))?;
                let own = Rival {
                    opponent: Opponent::OwnBest,
                    log: game.run().log,
                };
                (Source::again(&game), Some(own))
            }
            RaceBoard::Relaxed { preset } => (preset.plan(None)?.source, None),
        };
        let rival = match rival {
            None => None,
            Some(RivalChoice::Run) => Some(runner.ok_or(Error::NoRun)?),
            Some(RivalChoice::Computer { strength }) => Some(race::computer(strength)),
        };
        Ok(race::plan(source, rival))
    }

    /// Begins a game, first having its computer rival play the board through if it has not yet.
    pub(super) fn begin_with_rival(&mut self, game: Game) -> Result<(), Error> {
        let strength = match &game.setup.terms.rival {
            Some(Rival {
                opponent: Opponent::Computer { strength },
                log,
            }) if log.is_empty() => *strength,
            _ => return self.begin(game),
        };
        let (start, mut rng) = (game.position().clone(), Pcg64::from_rng(&mut self.rng));
        self.jobs.start(
            Lane::Rival,
            move |control| computer_run(&start, strength, &mut rng, control),
            move |app, log: Result<Vec<Entry>, _>| {
                app.begin(game.against(Rival {
                    opponent: Opponent::Computer { strength },
                    log: log?,
                })?)
            },
        );
        Ok(())
    }
}

fn summary(outcome: &Outcome) -> RunSummary {
    RunSummary {
        ending: outcome.ending,
        time_ms: outcome.time_ms,
        assisted: outcome.assisted,
    }
}
