//! A handle on work that runs on another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Cancels a search and shows its progress. Clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    progress: AtomicU64,
}

impl Control {
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// The number of positions looked at so far by every call that was given this control.
    pub fn progress(&self) -> u64 {
        self.0.progress.load(Relaxed)
    }

    pub(crate) fn advance(&self, positions: usize) {
        self.0.progress.fetch_add(positions as u64, Relaxed);
    }
}
