//! The referee's own moves, and the coach's answers. The search runs between two transactions, and
//! holds nothing up.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use referee::{GameId, Referee};
use solver::{Budget, Solver};

use super::failure::contained;
use super::rulings::Subject;
use super::worker::on_own_thread;
use super::{Failure, Outcome, Pipeline, Receipt};
use crate::config;

/// A cache this small is worth keeping while there is nothing to search.
const SMALL_CACHE_BYTES: usize = 1 << 20;

/// The solver, whose cache all games share, and what it may spend.
pub(super) struct Thinking {
    solver: Mutex<Option<Arc<Solver>>>,
    settings: config::Solver,
}

impl Thinking {
    pub(super) fn new(settings: config::Solver) -> Self {
        Self { solver: Mutex::new(None), settings }
    }

    fn solver(&self) -> Arc<Solver> {
        let new = || Arc::new(Solver::new(self.settings.memory_bytes, self.settings.threads));
        Arc::clone(self.slot().get_or_insert_with(new))
    }

    fn slot(&self) -> MutexGuard<'_, Option<Arc<Solver>>> {
        self.solver.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pipeline {
    /// Gives back the memory that hard searches took.
    pub(crate) fn rest(&self) {
        self.thinking.slot().take_if(|solver| solver.cache_size().bytes > SMALL_CACHE_BYTES);
    }

    /// Solves the puzzle of the game with this id, or the study with it, and queues the mail that
    /// waited for it.
    ///
    /// The game may have a new puzzle afterwards. `clock` is read when the search is over.
    pub(crate) async fn think(
        &self,
        game: &GameId,
        clock: impl Fn() -> Timestamp,
    ) -> Result<Receipt, Failure> {
        let thinking = contained(async {
            let stored = self.store.read().await?.game(game).await?;
            let Some(puzzle) = stored.and_then(|game| game.puzzle()) else {
                return self.advise(game, clock).await;
            };
            let thought =
                self.search(move |solver, budget, seed| puzzle.think(solver, budget, seed)).await;

            let now = clock();
            let conclude = move |referee: &Referee, (dossier, _), seed| {
                referee.conclude(thought.clone(), dossier, now, seed)
            };
            let work = self.store.write().await?;
            let (mut work, ruling) = self.rulings.get(work, Subject::Game(game), conclude).await?;
            let Some(ruling) = ruling else { return Ok(Outcome::Forgotten.into()) };
            let receipt = self.rulings.store(&mut work, ruling, None, now).await?;
            work.commit().await?;
            Ok(receipt)
        });
        thinking.await.map_err(|failure| failure.in_game(game))
    }

    /// Runs a search on a thread of its own, with the shared solver, a fresh budget and a seed.
    async fn search<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Solver, &Budget, u64) -> T + Send + 'static,
    ) -> T {
        let (solver, seed) = (self.thinking.solver(), self.rulings.seeds.next());
        let budget = Budget::new(self.thinking.settings.time);
        on_own_thread(move || work(&solver, &budget, seed)).await
    }

    async fn advise(&self, id: &GameId, clock: impl Fn() -> Timestamp) -> Result<Receipt, Failure> {
        let Some(study) = self.store.read().await?.study(id).await? else {
            return Ok(Outcome::Stale.into());
        };
        let advice =
            self.search(move |solver, budget, seed| study.think(solver, budget, seed)).await;

        let now = clock();
        let advise = move |referee: &Referee, (dossier, _), seed| {
            referee.advise(&advice, dossier, now, seed)
        };
        let work = self.store.write().await?;
        let (mut work, ruling) = self.rulings.get(work, Subject::Study(id), advise).await?;
        let Some(ruling) = ruling else { return Ok(Outcome::Forgotten.into()) };
        work.drop_study(id).await?;
        let receipt = self.rulings.store(&mut work, ruling, None, now).await?;
        work.commit().await?;
        Ok(receipt)
    }
}
