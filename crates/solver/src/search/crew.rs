//! What the threads of one search share: the table, the limits, the counts and who works where.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};

use crate::budget::Budget;
use crate::guess::Network;
use crate::progress::Progress;
use crate::table::{Table, View};
use crate::values::Values;

const MOST_LISTING_BYTES: usize = 64 << 20;
const CLAIMS: usize = 4096;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The budget is spent.
    Budget,
    /// It has looked at as many positions as it was allowed, or another thread has the answer.
    Enough,
    /// The position has too many moves to be proven.
    TooBig,
}

pub(crate) struct Crew<'a> {
    pub table: &'a Table,
    pub book: Option<&'a Values>,
    pub misere: bool,
    pub network: &'a Network,
    pub budget: &'a Budget,
    pub(super) threads: usize,
    progress: &'a Progress,
    /// The count of positions at which to stop.
    pub(super) enough: AtomicU64,
    /// Whether more than one thread is at work.
    pub(super) company: AtomicBool,
    /// How many threads are inside the nodes that hash to each slot.
    claims: Vec<AtomicU8>,
    /// The latest node to be proven while another thread was still inside it.
    overtaken: AtomicU64,
}

impl<'a> Crew<'a> {
    pub(crate) fn new(
        table: &'a Table,
        misere: bool,
        threads: usize,
        budget: &'a Budget,
        progress: &'a Progress,
    ) -> Self {
        let claims = (0..CLAIMS).map(|_| AtomicU8::new(0)).collect();
        let (enough, company, network) = (u64::MAX.into(), false.into(), Network::built_in(misere));
        Self {
            table,
            book: None,
            misere,
            network,
            budget,
            threads,
            progress,
            enough,
            company,
            claims,
            overtaken: 0.into(),
        }
    }

    pub(crate) fn with_book(self, book: &'a Values) -> Self {
        Self { book: Some(book), ..self }
    }

    #[inline]
    pub(super) fn view(&self) -> View<'a> {
        self.table.view(self.book)
    }

    /// What each thread may spend on keeping the moves that it has listed.
    pub(super) fn listing_bytes(&self) -> usize {
        (self.table.cap_bytes() / 8 / self.threads).min(MOST_LISTING_BYTES)
    }

    pub(crate) fn positions(&self) -> u64 {
        self.progress.positions()
    }

    /// Adds to the count of positions, and says whether to go on.
    pub(super) fn report(&self, positions: u64) -> Result<(), Stop> {
        self.progress.add(positions);
        if self.budget.is_spent() {
            Err(Stop::Budget)
        } else if self.positions() >= self.enough.load(Relaxed) {
            Err(Stop::Enough)
        } else {
            Ok(())
        }
    }

    pub(super) fn has_company(&self) -> bool {
        self.company.load(Relaxed)
    }

    pub(super) fn claim(&self, key: u64) -> Claim<'_> {
        let slot = &self.claims[key as usize % CLAIMS];
        slot.fetch_add(1, Relaxed);
        Claim(slot)
    }

    /// Tells any other thread inside this node, which the caller has claimed, that it is proven.
    pub(super) fn announce(&self, key: u64) {
        if self.claims[key as usize % CLAIMS].load(Relaxed) > 1 {
            self.overtaken.store(key, Relaxed);
        }
    }

    /// Whether another thread has just proven one of these nodes.
    pub(super) fn has_overtaken(&self, path: &[u64]) -> bool {
        path.contains(&self.overtaken.load(Relaxed))
    }

    pub(super) fn is_claimed(&self, key: u64) -> bool {
        self.claims[key as usize % CLAIMS].load(Relaxed) > 0
    }
}

/// Tells other threads that a node is being worked on, until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU8);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
