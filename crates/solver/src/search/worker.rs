//! What one thread of a search has to itself.

use std::rc::Rc;

use super::crew::{Crew, Stop};
use super::journal::Journal;
use super::listing::{Lister, Listing};
use super::stack::{Node, Stack};
use crate::guess::Guesser;
use crate::shape::{Key, Land};
use crate::table::Lesson;

/// How many positions a thread looks at between two looks at the clock.
const REPORT_EVERY: u64 = 256;

pub(super) struct Worker<'a> {
    pub crew: &'a Crew<'a>,
    pub stack: Stack,
    pub guesser: Guesser<'a>,
    pub journal: Option<Journal>,
    /// How many positions it has looked at.
    pub work: u64,
    lister: Lister,
    /// Positions not yet added to the crew's count.
    unreported: u64,
}

impl<'a> Worker<'a> {
    pub(super) fn new(crew: &'a Crew<'a>) -> Self {
        let (guesser, lister) = (Guesser::new(crew.network), Lister::new(crew.listing_bytes()));
        let stack = Stack::default();
        Self { crew, stack, guesser, journal: None, work: 0, lister, unreported: 0 }
    }

    /// Lists a land's moves, and counts the work. See [`Lister::moves_of`] for `wins`.
    pub(super) fn expand(
        &mut self,
        land: Land,
        wins: impl FnMut(&mut Listing, usize) -> Option<usize>,
    ) -> Result<Rc<Listing>, Stop> {
        let listing = self.lister.moves_of(land, &self.stack.lands, wins);
        self.work += listing.len() as u64;
        self.unreported += listing.len() as u64;
        if self.unreported >= REPORT_EVERY {
            self.report()?;
        }
        Ok(listing)
    }

    pub(super) fn report(&mut self) -> Result<(), Stop> {
        self.crew.report(std::mem::take(&mut self.unreported))
    }

    /// Stores a node's numbers, and the values that it may still have, under its key.
    pub(super) fn learn(&mut self, key: Key, node: Node, possible: u32, work: u64) {
        let estimate = (!node.numbers.is_proven()).then_some((node.heaps as u8, node.numbers));
        let lesson = Lesson { possible, estimate, work };
        self.crew.table.learn(key, lesson);
        if let Some(journal) = &mut self.journal {
            journal.note(key, node, &self.stack, lesson);
        }
    }
}
