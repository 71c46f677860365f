//! Searches that run away from the app's lock, and whose answers are dropped once out of date.

use mooncake_engine::Control;

use super::App;
use crate::api::{Effect, Notice};
use crate::error::Error;

/// A lane holds one job: starting another cancels it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lane {
    Deal,
    Help,
    Sign,
    Check,
    Review,
    Rival,
}

type Delivery = Box<dyn FnOnce(&mut App) -> Result<(), Error> + Send>;

pub struct Job {
    lane: Lane,
    control: Control,
    work: Box<dyn FnOnce(&Control) -> Delivery + Send>,
}

/// A job's answer, for [`App::finish`].
pub struct Finished {
    lane: Lane,
    control: Control,
    /// `None` if the job panicked.
    delivery: Option<Delivery>,
}

#[derive(Default)]
pub(super) struct Jobs {
    busy: Vec<(Lane, Control)>,
    waiting: Vec<Job>,
}

impl Job {
    pub fn run(self) -> Finished {
        let Self {
            lane,
            control,
            work,
        } = self;
        let delivery =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&control))).ok();
        Finished {
            lane,
            control,
            delivery,
        }
    }
}

impl Jobs {
    /// Runs `work` on another thread, then `deliver` on the app.
    pub fn start<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&Control) -> T + Send + 'static,
        deliver: impl FnOnce(&mut App, T) -> Result<(), Error> + Send + 'static,
    ) {
        self.cancel(lane);
        let control = Control::default();
        self.busy.push((lane, control.clone()));
        let work = Box::new(move |control: &Control| -> Delivery {
            let answer = work(control);
            Box::new(move |app| deliver(app, answer))
        });
        self.waiting.push(Job {
            lane,
            control,
            work,
        });
    }

    pub fn cancel(&mut self, lane: Lane) {
        for (_, control) in self.busy.extract_if(.., |(busy, _)| *busy == lane) {
            control.cancel();
        }
    }

    pub fn is_busy(&self, lane: Lane) -> bool {
        self.busy.iter().any(|(busy, _)| *busy == lane)
    }
}

impl App {
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs.waiting)
    }

    /// Returns whether the answer was still wanted.
    pub fn finish(
        &mut self,
        Finished {
            lane,
            control,
            delivery,
        }: Finished,
    ) -> bool {
        if control.is_cancelled() {
            return false;
        }
        self.jobs.cancel(lane);
        match delivery.map(|deliver| deliver(self)) {
            Some(Ok(())) => {}
            Some(Err(error)) => self.effects.push(Effect::Failed {
                failure: error.into(),
            }),
            None => self.notify(Notice::Internal),
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use jiff::ZonedDateTime;

    use super::*;
    use crate::api::Command;
    use crate::store::Profile;
    use crate::time::Now;

    #[test]
    fn a_search_that_panics_becomes_a_notice_and_play_goes_on() {
        let now = Now {
            steady: Duration::ZERO,
            wall: ZonedDateTime::now(),
        };
        let mut app = App::new(Profile::default(), now, 815).unwrap();
        app.jobs
            .start(Lane::Help, |_| panic!("a bug"), |_, ()| Ok(()));
        for job in app.take_jobs() {
            app.finish(job.run());
        }
        app.handle(Command::Hint).unwrap();
        let view = app.update().view;
        assert_eq!(
            (view.notices, view.thinking),
            (vec![Notice::Internal], None)
        );
        assert!(view.game.advice.is_some());
    }
}
