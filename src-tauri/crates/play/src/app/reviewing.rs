//! Looking back over a finished game, while its positions are analysed in the background.

use std::sync::Arc;

use mooncake_engine::Move;
use mooncake_run::{Event, Layout, Review};
use rand::RngExt;

use super::App;
use super::jobs::Lane;
use crate::api::{Effect, Mistake, ReviewStep, ReviewView, SolutionProgress, StepKind};
use crate::error::Error;
use crate::game::{Game, line};

pub(super) struct Reviewing {
    game: Game,
    review: Review,
    cursor: usize,
    /// Moves of the cursor's solution that have been played on `layout`.
    shown: usize,
    layout: Arc<Layout>,
}

impl App {
    pub(super) fn open_review(&mut self, id: Option<&str>) -> Result<(), Error> {
        let (game, _) = self.finished_game(id)?;
        let mut review = Review::new(&game.run())?;
        review.learn_from(game.timeline());
        let layout = review.frames()[0].layout.clone();
        self.reviewing = Some(Reviewing {
            game,
            review: review.clone(),
            cursor: 0,
            shown: 0,
            layout,
        });
        self.analyse(review);
        Ok(())
    }

    pub(super) fn close_review(&mut self) {
        self.jobs.cancel(Lane::Review);
        self.reviewing = None;
    }

    fn analyse(&mut self, mut review: Review) {
        self.jobs.start(
            Lane::Review,
            move |control| {
                review.analyse_some(control);
                review
            },
            |app, review| {
                if !review.is_analysed() {
                    app.analyse(review.clone());
                }
                app.reviewing.as_mut().ok_or(Error::NoReview)?.review = review;
                Ok(())
            },
        );
    }

    pub(super) fn seek(&mut self, step: usize, solution_moves: usize) -> Result<(), Error> {
        let effect = self
            .reviewing
            .as_mut()
            .ok_or(Error::NoReview)?
            .seek(step, solution_moves)?;
        self.effects.extend(effect);
        Ok(())
    }

    pub(super) fn retry_from(&mut self, step: usize) -> Result<(), Error> {
        let reviewing = self.reviewing.as_ref().ok_or(Error::NoReview)?;
        let frames = reviewing
            .review
            .frames()
            .get(..=step)
            .ok_or(Error::NoReview)?;
        let events = frames.iter().filter_map(|frame| frame.event.clone());
        let mut game = reviewing.game.retried(events, self.rng.random())?;
        if let Some(solution) = reviewing.solution(step) {
            game.prove(solution.to_vec());
        }
        self.close_review();
        self.begin(game)
    }
}

impl Reviewing {
    fn solution(&self, step: usize) -> Option<&[Move]> {
        self.review.verdict(step)?.solution()
    }

    fn next_event(&self) -> Option<&Event> {
        self.review
            .frames()
            .get(self.cursor + 1)
            .filter(|_| self.shown == 0)?
            .event
            .as_ref()
    }

    fn next_winning(&self) -> Option<Move> {
        self.solution(self.cursor)?.get(self.shown).copied()
    }

    /// Goes as near as there is to the place asked for.
    fn seek(&mut self, step: usize, solution_moves: usize) -> Result<Option<Effect>, Error> {
        let step = step.min(self.review.frames().len() - 1);
        let solution = self.solution(step).unwrap_or_default();
        let shown = solution_moves.min(solution.len());
        let mut layout = self.review.frames()[step].layout.clone();
        for &winning in &solution[..shown] {
            layout = Arc::new(layout.after(winning)?);
        }
        let event = if (step, shown) == (self.cursor, self.shown) {
            return Ok(None);
        } else if (step, shown) == (self.cursor, self.shown + 1) {
            self.next_winning().map(Event::Move)
        } else {
            self.next_event()
                .filter(|_| (step, shown) == (self.cursor + 1, 0))
                .cloned()
        };
        let effect = match event {
            Some(Event::Move(played)) => line(&self.layout, played).map(|line| Effect::Linked {
                line,
                points: 0,
                combo: 1,
            }),
            Some(Event::Shuffle { forced, .. }) => Some(Effect::Shuffled { forced }),
            _ => Some(Effect::Travelled),
        };
        (self.cursor, self.shown, self.layout) = (step, shown, layout);
        Ok(effect)
    }

    pub fn view(&self) -> ReviewView {
        let steps = self
            .review
            .frames()
            .iter()
            .enumerate()
            .map(|(index, frame)| ReviewStep {
                via: match frame.event {
                    None => StepKind::Deal,
                    Some(Event::Move(_)) => StepKind::Move,
                    Some(Event::Shuffle { .. }) => StepKind::Shuffle,
                    Some(Event::Redo) => StepKind::Redo,
                    Some(_) => StepKind::Back,
                },
                matches: self.game.matches_before(frame.layout.position()),
                at_ms: frame.at_ms,
                took_ms: frame.took_ms,
                standing: self.review.verdict(index).into(),
            });
        let mistakes = self.review.mistakes().into_iter();
        ReviewView {
            game: self.game.setup.id.to_string(),
            mode: self.game.setup.mode.clone(),
            steps: steps.collect(),
            cursor: self.cursor,
            pairs: self.game.timeline().start().tiles_left() / 2,
            board: self.game.picture(&self.layout),
            played: match self.next_event() {
                Some(&Event::Move(played)) => line(&self.layout, played),
                _ => None,
            },
            winning: self
                .next_winning()
                .and_then(|winning| line(&self.layout, winning)),
            solution: self.solution(self.cursor).map(|moves| SolutionProgress {
                shown: self.shown,
                length: moves.len(),
            }),
            mistakes: mistakes
                .map(|mistake| Mistake {
                    step: mistake.frame,
                    proved: mistake.proved,
                })
                .collect(),
            analysing: !self.review.is_analysed(),
        }
    }
}
