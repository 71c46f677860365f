use std::time::Duration;

use jiff::ZonedDateTime;

/// Longer than this between two looks at the time, and the machine must have slept.
const LONGEST_GAP: Duration = Duration::from_secs(5);

/// One reading of both of the machine's clocks.
#[derive(Clone, Debug)]
pub struct Now {
    /// Never goes back. It counts system sleep on some platforms only.
    pub steady: Duration,
    /// Counts sleep everywhere, but can be set to anything.
    pub wall: ZonedDateTime,
}

impl Now {
    /// The time since `earlier`, or `None` if the machine slept in between. A wall clock set
    /// forward looks the same as sleep; one set back makes no difference.
    pub(crate) fn awake_since(&self, earlier: &Self) -> Option<Duration> {
        let steady = self.steady.saturating_sub(earlier.steady);
        let wall = Duration::try_from(self.wall.duration_since(&earlier.wall)).unwrap_or_default();
        (steady.max(wall) <= LONGEST_GAP).then_some(steady)
    }
}
