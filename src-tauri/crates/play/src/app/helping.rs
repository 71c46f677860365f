//! Hints, shuffles, rewinds and the live sign: each is a search of the current position.

use mooncake_engine::Control;
use mooncake_run::{Event, Timeline};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::App;
use super::jobs::Lane;
use crate::api::{Effect, Standing, Thinking};
use crate::error::Error;
use crate::game::Help;

impl App {
    /// A help that makes no sense just now is ignored: its button may have been a frame behind.
    pub(super) fn help(
        &mut self,
        help: Help,
        take: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.game.is_covered() || !self.game.can_use(help) {
            return Ok(());
        }
        if self.game.can_afford(help) {
            take(self)
        } else {
            Err(Error::NoHelpLeft)
        }
    }

    pub(super) fn hint(&mut self) -> Result<(), Error> {
        let give = |app: &mut Self, ()| {
            // Landing later, the sign's solution would replace the one that this hint begins.
            app.jobs.cancel(Lane::Sign);
            app.play(|game| game.give_hint().map(|()| Some(Effect::Advised)))
        };
        if self.game.knows_hint() {
            return give(self, ());
        }
        let selected = self.game.selected_cell();
        self.search(
            Lane::Help,
            move |timeline, control| timeline.plan(selected, control),
            give,
        );
        Ok(())
    }

    pub(super) fn shuffle(&mut self) {
        let (position, forced) = (self.game.position().clone(), self.game.needs_reshuffle());
        let mut rng = Pcg64::from_rng(&mut self.rng);
        self.jobs.start(
            Lane::Help,
            move |control| mooncake_engine::shuffle(&position, &mut rng, control),
            move |app, deal| {
                app.play(|game| {
                    game.shuffle_to(deal?, forced)
                        .map(|()| Some(Effect::Shuffled { forced }))
                })
            },
        );
    }

    pub(super) fn rewind(&mut self) -> Result<(), Error> {
        self.search(Lane::Help, Timeline::last_winnable, |app, index| {
            let index = index.ok_or(Error::NothingToRewindTo)?;
            app.play(|game| game.rewind_to(index).map(|()| Some(Effect::Travelled)))
        });
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Error> {
        let possible = !self.game.is_covered() && self.game.timeline().can_redo();
        if possible {
            self.travel(Event::Redo)
        } else {
            Ok(())
        }
    }

    pub(super) fn travel(&mut self, event: Event) -> Result<(), Error> {
        self.play(|game| game.record(event).map(|()| Some(Effect::Travelled)))
    }

    /// Starts the searches that nobody has to ask for.
    pub(super) fn follow_up(&mut self) {
        if self.game.sign() == Some(Standing::Pending) && !self.jobs.is_busy(Lane::Sign) {
            let decide = |timeline: &mut Timeline, control: &Control| {
                timeline.decide(timeline.cursor(), control);
            };
            self.search(Lane::Sign, decide, |_, ()| Ok(()));
        }
        if self.game.needs_reshuffle() && !self.jobs.is_busy(Lane::Help) {
            self.shuffle();
        }
    }

    pub(super) fn thinking(&self) -> Option<Thinking> {
        let dealing = self.dealer.is_awaited() && self.jobs.is_busy(Lane::Deal);
        if dealing || self.jobs.is_busy(Lane::Rival) {
            return Some(Thinking::Deal);
        }
        self.jobs.is_busy(Lane::Help).then_some(Thinking::Help)
    }

    /// Works on a copy of the timeline, and keeps whatever that proves.
    fn search<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&mut Timeline, &Control) -> T + Send + 'static,
        deliver: impl FnOnce(&mut Self, T) -> Result<(), Error> + Send + 'static,
    ) {
        let mut timeline = self.game.timeline().clone();
        self.jobs.start(
            lane,
            move |control| (work(&mut timeline, control), timeline),
            |app, (answer, timeline)| {
                app.game.learn_from(&timeline);
                deliver(app, answer)
            },
        );
    }
}
