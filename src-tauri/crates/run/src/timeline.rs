use std::sync::Arc;

use mooncake_engine::{Move, Position, Verdict};

use crate::{Error, Event, Layout};

/// The positions that undo and redo walk along, with what has been proved about each.
/// Cheap to clone, so that a search can take a copy to another thread.
#[derive(Clone, Debug)]
pub struct Timeline {
    pub(crate) steps: Vec<Step>,
    cursor: usize,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub layout: Arc<Layout>,
    pub via: Via,
    /// `None` until a search has looked at it.
    pub verdict: Option<Arc<Verdict>>,
    /// A quick search gave out here, which is not yet a verdict.
    pub(crate) doubtful: bool,
}

/// How a step came from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Deal,
    Move(Move),
    Shuffle,
}

impl Timeline {
    pub fn new(start: Position) -> Self {
        let first = Step {
            layout: Arc::new(Layout::new(start)),
            via: Via::Deal,
            verdict: None,
            doubtful: false,
        };
        Self::along(vec![first])
    }

    /// Stands on the last of `steps`, each of which follows from the one before.
    pub(crate) fn along(steps: Vec<Step>) -> Self {
        let cursor = steps.len() - 1;
        Self { steps, cursor }
    }

    /// The steps played, then those that redo would bring back.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The index of the current step.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn current(&self) -> &Step {
        &self.steps[self.cursor]
    }

    pub fn layout(&self) -> &Layout {
        &self.current().layout
    }

    pub fn position(&self) -> &Position {
        self.layout().position()
    }

    pub fn start(&self) -> &Position {
        self.steps[0].layout.position()
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.steps.len()
    }

    /// Returns whether the event changed the position. An error changes nothing.
    pub fn apply(&mut self, event: &Event) -> Result<bool, Error> {
        match event {
            Event::Move(played) => self.push(self.layout().after(*played)?, Via::Move(*played)),
            Event::Shuffle { board, .. } => self.push(self.layout().shuffled(board)?, Via::Shuffle),
            Event::Undo => self.go_back(1)?,
            Event::Restart => self.go_back(self.cursor)?,
            Event::Rewind { steps } => self.go_back(*steps as usize)?,
            Event::Redo if self.can_redo() => self.cursor += 1,
            Event::Redo => return Err(Error::NothingToRedo),
            Event::Hint | Event::Sign | Event::Pause => return Ok(false),
            Event::TimeUp | Event::GiveUp | Event::PlayOn => return Ok(false),
        }
        Ok(true)
    }

    fn push(&mut self, layout: Layout, via: Via) {
        let verdict = self.current().verdict_after(via);
        self.cursor += 1;
        self.steps.truncate(self.cursor);
        self.steps.push(Step {
            layout: Arc::new(layout),
            via,
            verdict,
            doubtful: false,
        });
    }

    fn go_back(&mut self, steps: usize) -> Result<(), Error> {
        if !(1..=self.cursor).contains(&steps) {
            return Err(Error::NothingToUndo);
        }
        self.cursor -= steps;
        Ok(())
    }
}
