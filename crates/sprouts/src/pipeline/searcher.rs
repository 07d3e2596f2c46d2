//! The solver that all games share, and what each search may spend.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use solver::{Budget, Solver};

use super::failure::blocking;
use crate::config;

/// A cache this small is worth keeping while there is nothing to search.
const SMALL_CACHE_BYTES: usize = 1 << 20;

pub(crate) struct Searcher {
    solver: Mutex<Option<Arc<Solver>>>,
    settings: config::Solver,
}

impl Searcher {
    pub(super) fn new(settings: config::Solver) -> Self {
        Self { solver: Mutex::new(None), settings }
    }

    /// Runs a search off the runtime, with a fresh budget.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&Solver, &Budget) -> T + Send + 'static,
    ) -> T {
        let new = || Arc::new(Solver::new(self.settings.memory_bytes, self.settings.threads));
        let solver = Arc::clone(self.solver().get_or_insert_with(new));
        let budget = Budget::new(self.settings.time);
        blocking(move || search(&solver, &budget)).await
    }

    /// Gives back the memory that hard searches took.
    pub(crate) fn free_cache(&self) {
        self.solver().take_if(|solver| solver.cache_size().bytes > SMALL_CACHE_BYTES);
    }

    fn solver(&self) -> MutexGuard<'_, Option<Arc<Solver>>> {
        self.solver.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
