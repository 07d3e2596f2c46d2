//! The count of a search's work.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A count that another thread can read while a search runs.
#[derive(Debug, Default)]
pub struct Progress {
    positions: AtomicU64,
}

impl Progress {
    /// How many positions the listed moves led to, repeats included.
    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    pub(crate) fn add(&self, positions: u64) {
        self.positions.fetch_add(positions, Relaxed);
    }
}
