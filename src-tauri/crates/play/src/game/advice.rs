//! Help as the player meets it: when it is on offer, and what its searches come to.

use mooncake_engine::{Deal, Move, Verdict};
use mooncake_run::{Event, Timeline, Via};

use super::{Game, Help, line};
use crate::api::{Advice, Standing};
use crate::error::Error;

impl Game {
    fn is_paid(&self, help: Help) -> bool {
        match help {
            // That a stuck board is lost is no secret.
            Help::Hint => self.hint_paid || self.is_stuck(),
            Help::Sign => self.sign_paid,
            _ => false,
        }
    }

    pub(super) fn price(&self, help: Help) -> u32 {
        if self.is_paid(help) || self.outcome.is_some() {
            0
        } else {
            help.price()
        }
    }

    pub(crate) fn can_afford(&self, help: Help) -> bool {
        self.is_paid(help) || self.left(help) != Some(0)
    }

    /// Whether the help makes sense on this board, whatever is left of it.
    pub(crate) fn can_use(&self, help: Help) -> bool {
        let has_past = self.timeline.cursor() > 0;
        match help {
            Help::Hint | Help::Shuffle => !self.position().is_won(),
            Help::Undo | Help::Restart => has_past,
            // Only once the player has been told, or the button itself would be a free live sign.
            Help::Rewind => has_past && self.is_known_to_be_in_trouble(),
            Help::Sign => true,
        }
    }

    fn is_known_to_be_in_trouble(&self) -> bool {
        self.is_stuck()
            || matches!(self.advice, Some(Advice::Lost | Advice::Unknown))
            || matches!(self.sign(), Some(Standing::Lost | Standing::Unknown))
    }

    pub(crate) fn prove(&mut self, solution: Vec<Move>) {
        self.timeline.prove(self.timeline.cursor(), solution);
    }

    pub(crate) fn learn_from(&mut self, searched: &Timeline) {
        self.timeline.learn_from(searched);
    }

    /// Whether [`Self::give_hint`] has its answer without a search.
    pub(crate) fn knows_hint(&self) -> bool {
        let step = self.timeline.current();
        match (step.solution(), self.selected_cell()) {
            (Some([first, ..]), Some(selected)) => first.cells().contains(&selected),
            _ => step.verdict.is_some(),
        }
    }

    pub(crate) fn give_hint(&mut self) -> Result<(), Error> {
        if !self.is_paid(Help::Hint) {
            self.record(Event::Hint)?;
        }
        self.show_hint();
        Ok(())
    }

    pub(super) fn show_hint(&mut self) {
        let step = self.timeline.current();
        let hinted = step
            .solution()
            .and_then(|moves| line(&step.layout, *moves.first()?));
        self.advice = Some(match hinted {
            Some(line) => {
                // Left selected, another tile could pair with a hinted one and lose the game.
                self.selected = self
                    .selected
                    .filter(|&id| line.tiles.iter().any(|tile| tile.id == id));
                Advice::Hint { line }
            }
            None if step.is_proved_lost() => Advice::Lost,
            None => Advice::Unknown,
        });
    }

    pub(crate) fn shuffle_to(&mut self, deal: Deal, forced: bool) -> Result<(), Error> {
        self.record(Event::Shuffle {
            board: Box::new(deal.position.board().clone()),
            forced,
        })?;
        self.prove(deal.solution);
        Ok(())
    }

    /// Goes back to step `index`, and shows the move that was played from there.
    pub(crate) fn rewind_to(&mut self, index: usize) -> Result<(), Error> {
        let steps = self.timeline.cursor().saturating_sub(index);
        if steps == 0 {
            // The search has won the very position that was in doubt.
            self.show_hint();
            return Ok(());
        }
        self.record(Event::Rewind {
            steps: steps as u32,
        })?;
        self.advice = self.mistake_ahead(self.timeline.steps()[index + 1].is_proved_lost());
        Ok(())
    }

    /// Points out the move that redo would play.
    pub(super) fn mistake_ahead(&self, proved: bool) -> Option<Advice> {
        let Via::Move(played) = self.timeline.steps().get(self.timeline.cursor() + 1)?.via else {
            return None;
        };
        line(self.timeline.layout(), played).map(|line| Advice::Mistake { line, proved })
    }

    pub(crate) fn set_sign(&mut self, on: bool) -> Result<(), Error> {
        if on && !self.can_afford(Help::Sign) {
            return Err(Error::NoHelpLeft);
        }
        self.sign_on = on;
        // An untouched deal is known to be winnable, so the sign costs nothing until the first move.
        if self.timeline.steps().len() > 1 {
            self.pay_for_sign()
        } else {
            Ok(())
        }
    }

    pub(super) fn pay_for_sign(&mut self) -> Result<(), Error> {
        let owes = self.sign_on && self.price(Help::Sign) > 0;
        if owes {
            self.record(Event::Sign)
        } else {
            Ok(())
        }
    }

    pub(crate) fn sign(&self) -> Option<Standing> {
        self.sign_on
            .then(|| self.timeline.current().verdict.as_deref().into())
    }
}

impl From<Option<&Verdict>> for Standing {
    fn from(verdict: Option<&Verdict>) -> Self {
        match verdict {
            None => Self::Pending,
            Some(Verdict::Winnable(_)) => Self::Winnable,
            Some(Verdict::Lost) => Self::Lost,
            Some(Verdict::Unknown) => Self::Unknown,
        }
    }
}
