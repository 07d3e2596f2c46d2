//! How long a search may run.

use std::time::{Duration, Instant};

/// A time limit that runs from its creation.
#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Option<Instant>,
}

impl Budget {
    /// A budget that ends this long from now.
    pub fn new(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit) }
    }

    /// A budget with no time limit.
    pub fn unlimited() -> Self {
        Self { deadline: None }
    }

    /// Whether the time is up.
    pub fn is_spent(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
