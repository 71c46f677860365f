//! Commands in, updates out.

use mooncake_run::Event;

use super::App;
use super::reviewing::Reviewing;
use crate::api::{Answer, Command, InProgress, Update, View};
use crate::error::Error;
use crate::game::{Game, Help};
use crate::modes::journey;

impl App {
    /// Returns at once: anything slow becomes a [`Job`](super::Job). An error changes nothing.
    pub fn handle(&mut self, command: Command) -> Result<(), Error> {
        match command {
            Command::View => {}
            Command::NewGame { choice } => self.choose(choice)?,
            Command::NextGame => self.start(self.next_plan()?)?,
            Command::Open { slot } => self.open(slot)?,
            Command::Select { tile } => self.play(|game| game.tap(tile))?,
            Command::Deselect => self.play(|game| Ok(game.deselect()))?,
            Command::Hint => self.help(Help::Hint, Self::hint)?,
            Command::Shuffle => self.help(Help::Shuffle, |app| {
                app.shuffle();
                Ok(())
            })?,
            Command::Undo => self.help(Help::Undo, |app| app.travel(Event::Undo))?,
            Command::Restart => self.help(Help::Restart, |app| app.travel(Event::Restart))?,
            Command::Rewind => self.help(Help::Rewind, Self::rewind)?,
            Command::Redo => self.redo()?,
            Command::Sign { on } => self.change(|game| game.set_sign(on))?,
            Command::Pause => self.pause()?,
            Command::Resume => self.change(Game::resume)?,
            Command::GiveUp => self.change(Game::give_up)?,
            Command::Journey => {
                self.answer = Some(Answer::Journey {
                    journey: journey::view(&self.records),
                })
            }
            Command::Calendar { month } => self.answer = Some(self.calendar(month)),
            Command::Records => self.answer = Some(self.record_tables()),
            Command::Preview { custom } => {
                self.answer = Some(Answer::Preview {
                    preview: custom.unwrap_or(self.custom).preview(),
                })
            }
            Command::CheckBoard { text, rules } => {
                self.answer = Some(self.check_board(&text, rules)?)
            }
            Command::Review { game } => self.open_review(game.as_deref())?,
            Command::ReviewSeek {
                step,
                solution_moves,
            } => self.seek(step, solution_moves)?,
            Command::CloseReview => self.close_review(),
            Command::Share { game, with_run } => {
                self.answer = Some(self.share(game.as_deref(), with_run)?)
            }
            Command::ReadCode { text } => self.answer = Some(Self::read_code(&text)?),
            Command::SetSettings { settings } => {
                self.settings = settings.checked()?;
                self.unsaved.settings();
            }
            Command::DismissNotice => drop(self.notices.drain(..self.notices.len().min(1))),
            Command::ReportFault { message } => log::error!("page: {message:.2000}"),
        }
        Ok(())
    }

    /// The view, with the effects of all that has happened since the last update.
    pub fn update(&mut self) -> Update {
        self.revision += 1;
        let in_progress = self
            .games()
            .filter(|game| game.is_in_progress())
            .map(|game| InProgress {
                slot: game.setup.mode.slot(),
                mode: game.setup.mode.clone(),
                tiles_left: game.position().tiles_left(),
                elapsed_ms: game.elapsed_ms(),
            });
        let view = View {
            game: self.game.view(&self.records, !self.settings.lesson_seen),
            checked: self.checked,
            review: self.reviewing.as_ref().map(Reviewing::view),
            in_progress: in_progress.collect(),
            thinking: self.thinking(),
            settings: self.settings.clone(),
            notices: self.notices.clone(),
        };
        Update {
            revision: self.revision,
            view,
            effects: std::mem::take(&mut self.effects),
            answer: self.answer.take(),
        }
    }
}
