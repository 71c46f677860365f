//! From a plan to a board on screen, with the next one dealt ahead of time.

use mooncake_engine::{Control, Deal, DealRequest, deal};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::App;
use super::jobs::Lane;
use super::playing::credit;
use crate::api::Effect;
use crate::error::Error;
use crate::game::{Game, GameId, Setup};
use crate::modes::{Given, Mode, Plan, Preset, Source};

#[derive(Default)]
pub(super) struct Dealer {
    /// What is being dealt, or has been.
    request: Option<DealRequest>,
    ready: Option<Deal>,
    /// The game that the player is waiting for.
    wish: Option<Plan>,
}

impl Dealer {
    pub fn is_awaited(&self) -> bool {
        self.wish.is_some()
    }

    pub fn forget_wish(&mut self) {
        self.wish = None;
    }
}

impl App {
    pub(super) fn start(&mut self, mut plan: Plan) -> Result<(), Error> {
        match &plan.source {
            Source::Given(given) => {
                plan.terms.seen = self.has_seen(given, &plan.mode);
                let mut game = Game::new(setup(&plan, &mut self.rng), given.start.clone())?;
                if let Some(solution) = &given.solution {
                    game.prove(solution.clone());
                }
                self.dealer.forget_wish();
                self.begin_with_rival(game)
            }
            Source::Dealt(request) => {
                self.jobs.cancel(Lane::Rival);
                self.order(DealRequest::clone(request));
                self.dealer.wish = Some(plan);
                self.serve()
            }
        }
    }

    fn has_seen(&self, given: &Given, mode: &Mode) -> bool {
        let shows_it =
            |game: &Game| game.has_been_seen() && *game.timeline().start() == given.start;
        given.played
            || self.games().any(shows_it)
            || matches!(*mode, Mode::Daily { date } if self.records.has_tried_daily(date))
    }

    /// Deals the likeliest next board, so that asking for it shows no wait.
    pub(super) fn deal_ahead(&mut self) {
        if !self.dealer.is_awaited()
            && let Ok(Plan {
                source: Source::Dealt(request),
                ..
            }) = self.next_plan()
        {
            self.order(*request);
        }
    }

    fn order(&mut self, request: DealRequest) {
        let in_hand = self.dealer.ready.is_some() || self.jobs.is_busy(Lane::Deal);
        if in_hand && self.dealer.request.as_ref() == Some(&request) {
            return;
        }
        (self.dealer.request, self.dealer.ready) = (Some(request.clone()), None);
        let mut rng = Pcg64::from_rng(&mut self.rng);
        self.jobs.start(
            Lane::Deal,
            move |control| deal(&request, &mut rng, control),
            |app, dealt| match dealt {
                Ok(dealt) => {
                    app.dealer.ready = Some(dealt);
                    app.serve()
                }
                Err(error) => app.dealer.wish.take().map_or(Ok(()), |_| Err(error.into())),
            },
        );
    }

    /// Begins the awaited game if its board is ready.
    fn serve(&mut self) -> Result<(), Error> {
        let dealer = &mut self.dealer;
        let Some(dealt) = dealer.ready.take_if(|_| dealer.wish.is_some()) else {
            return Ok(());
        };
        let plan = dealer.wish.take().ok_or(Error::Internal)?;
        let game = dealt_game(&plan, dealt, &mut self.rng)?;
        self.begin_with_rival(game)
    }

    pub(super) fn begin(&mut self, mut game: Game) -> Result<(), Error> {
        self.jobs.cancel(Lane::Rival);
        // The live sign stays on from deal to deal, but never spends a ration unasked.
        let keeps_sign = self.game.sign().is_some() && game.setup.mode == self.game.setup.mode;
        game.set_sign(keeps_sign && game.rations_left().signs.is_none())?;
        self.unsaved.game(game.setup.mode.slot());
        if let Some(mut replaced) = self.show(game)?
            && replaced.outcome().is_none()
            && replaced.counts_if_left()
        {
            replaced.give_up()?;
            credit(&replaced, &self.now, &mut self.records, &mut self.unsaved);
        }
        self.effects.push(Effect::Dealt);
        self.dealer.forget_wish();
        self.deal_ahead();
        Ok(())
    }
}

/// Dealt on the spot, as there is nothing to show meanwhile and it takes microseconds.
pub(super) fn first_game(rng: &mut Pcg64) -> Result<Game, Error> {
    let plan = Preset::Classic.plan(None)?;
    let Source::Dealt(request) = &plan.source else {
        return Err(Error::Internal);
    };
    let dealt = deal(request, rng, &Control::default())?;
    dealt_game(&plan, dealt, rng)
}

fn dealt_game(plan: &Plan, dealt: Deal, rng: &mut Pcg64) -> Result<Game, Error> {
    let mut setup = setup(plan, rng);
    if let Source::Dealt(request) = &plan.source {
        setup.luck = request.difficulty.zip(dealt.luck);
    }
    let mut game = Game::new(setup, dealt.position)?;
    game.prove(dealt.solution);
    Ok(game)
}

fn setup(plan: &Plan, rng: &mut Pcg64) -> Setup {
    Setup {
        id: GameId(rng.random()),
        mode: plan.mode.clone(),
        terms: plan.terms.clone(),
        luck: None,
    }
}
