//! What a choice, or "the next game", comes to.

use mooncake_engine::Position;

use super::App;
use crate::api::Choice;
use crate::error::Error;
use crate::modes::{Mode, Plan, Source, arcade, daily, journey, race};

impl App {
    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), Error> {
        let plan = match choice {
            Choice::Relaxed { preset, difficulty } => preset.plan(difficulty)?,
            Choice::Journey { level } => journey::plan(&level, &self.records)?,
            Choice::Arcade => arcade::first_stage()?,
            Choice::Daily { date } => daily::plan(date, self.now.wall.date(), &self.records)?,
            Choice::Custom { custom } => {
                let plan = custom.plan()?;
                self.custom = custom;
                self.unsaved.settings();
                plan
            }
            Choice::Race { board, rival } => self.race_plan(board, rival)?,
            Choice::Retry { step } => return self.retry_from(step),
            Choice::Pasted { text, rules } => {
                Plan::given(Mode::Pasted, Position::new(text.parse()?, rules)?)
            }
        };
        self.start(plan)
    }

    pub(super) fn next_plan(&self) -> Result<Plan, Error> {
        let setup = &self.game.setup;
        match &setup.mode {
            Mode::Relaxed { preset, difficulty } => preset.plan(*difficulty),
            Mode::Journey { level } => {
                let won = self.game.win().is_some();
                journey::plan(
                    journey::after(level).filter(|_| won).unwrap_or(level),
                    &self.records,
                )
            }
            Mode::Arcade { stage } => arcade::after(&self.game, *stage),
            Mode::Custom => self.custom.plan(),
            Mode::Shared { .. } => Ok(race::after(&self.game)),
            Mode::Daily { .. } | Mode::Pasted | Mode::Practice => Ok(Plan {
                mode: setup.mode.clone(),
                terms: setup.terms.clone(),
                source: Source::again(&self.game),
            }),
        }
    }
}
