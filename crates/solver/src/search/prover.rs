//! Runs searches, on more threads once they prove hard.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::crew::{Crew, Stop};
use super::descent;
use super::journal::Journal;
use super::misere::Misere;
use super::normal::Normal;
use super::worker::Worker;
use crate::numbers::Numbers;
use crate::shape::Sum;

/// A search that ends within this many positions is not worth a second thread.
const SOLO_POSITIONS: u64 = 2_000;

/// The calling thread's part in a run of searches.
pub(crate) struct Prover<'a> {
    pub crew: &'a Crew<'a>,
    worker: Worker<'a>,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(crew: &'a Crew<'a>) -> Self {
        Self { crew, worker: Worker::new(crew) }
    }

    /// Where this thread's proofs are recorded, if anywhere.
    pub(crate) fn journal(&mut self) -> &mut Option<Journal> {
        &mut self.worker.journal
    }

    /// Finds one of these positions that is lost for its player to move, or proves that none is,
    /// looking at no more than about `allowance` positions.
    pub(crate) fn find_lost(
        &mut self,
        sums: &[&Sum],
        allowance: u64,
    ) -> Result<Option<usize>, Stop> {
        let crew = self.crew;
        let enough = crew.positions().saturating_add(allowance);
        let shared = crew.threads > 1 && allowance > SOLO_POSITIONS;
        crew.enough.store(if shared { crew.positions() + SOLO_POSITIONS } else { enough }, Relaxed);
        let mut found = search(&mut self.worker, sums);
        if shared && found == Err(Stop::Enough) {
            crew.enough.store(enough, Relaxed);
            found = self.together(sums);
        }
        crew.enough.store(u64::MAX, Relaxed);
        found
    }

    /// What is known or guessed of a position, without a search.
    pub(crate) fn peek(&mut self, sum: &Sum) -> Result<Numbers, Stop> {
        let load = if self.crew.misere { descent::load::<Misere> } else { descent::load::<Normal> };
        load(&mut self.worker, &[sum])?;
        let appraise =
            if self.crew.misere { descent::refresh::<Misere> } else { descent::refresh::<Normal> };
        appraise(&mut self.worker, 0);
        Ok(self.worker.stack.nodes[0].numbers)
    }

    /// A position in the form that the search uses.
    pub(crate) fn simplified(&mut self, sum: &Sum) -> Result<Sum, Stop> {
        if !self.crew.misere {
            return Ok(sum.clone());
        }
        descent::load::<Misere>(&mut self.worker, &[sum])?;
        let (stack, node) = (&self.worker.stack, self.worker.stack.nodes[0]);
        let mut simplified = Sum { heap: node.heaps, ..Sum::default() };
        simplified.lands.copy(&stack.lands, stack.lands_of(node));
        Ok(simplified)
    }

    /// Every thread runs the same search; their claims steer them apart.
    fn together(&mut self, sums: &[&Sum]) -> Result<Option<usize>, Stop> {
        let crew = self.crew;
        let work = |worker: &mut Worker| {
            let found = search(worker, sums);
            crew.enough.store(0, Relaxed);
            found
        };
        crew.company.store(true, Relaxed);
        let found = thread::scope(|scope| {
            // A thread that cannot be started only makes the search slower.
            let spawn = |_| {
                let thread = thread::Builder::new().name("solver".into());
                thread.spawn_scoped(scope, || work(&mut Worker::new(crew))).ok()
            };
            let helpers: Vec<_> = (1..crew.threads).filter_map(spawn).collect();
            let own = work(&mut self.worker);
            let results = helpers.into_iter().filter_map(|helper| helper.join().ok());
            results.fold(own, |best, other| match best {
                Err(stop) if other.is_ok() || stop == Stop::Enough => other,
                _ => best,
            })
        });
        crew.company.store(false, Relaxed);
        found
    }
}

fn search(worker: &mut Worker, sums: &[&Sum]) -> Result<Option<usize>, Stop> {
    let find = if worker.crew.misere {
        descent::find_lost::<Misere>
    } else {
        descent::find_lost::<Normal>
    };
    let found = find(worker, sums);
    // The last counts are due even when they come too late to stop anything.
    let _ = worker.report();
    found
}
