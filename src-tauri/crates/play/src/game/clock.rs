use std::time::Duration;

/// Time spent playing. It moves only when it is told how much has passed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    elapsed: Duration,
    pub state: ClockState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClockState {
    #[default]
    Unstarted,
    Running,
    Paused,
    /// For good: the result is in.
    Stopped,
}

impl Clock {
    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed.as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub fn has_started(&self) -> bool {
        self.state != ClockState::Unstarted
    }

    pub fn is_running(&self) -> bool {
        self.state == ClockState::Running
    }

    pub(super) fn set(&mut self, elapsed_ms: u32) {
        self.elapsed = Duration::from_millis(elapsed_ms.into());
    }

    pub(super) fn advance(&mut self, by: Duration) {
        if self.is_running() {
            self.elapsed += by;
        }
    }

    /// Makes the change only from the state `from`.
    pub(super) fn switch(&mut self, from: ClockState, to: ClockState) {
        if self.state == from {
            self.state = to;
        }
    }
}
