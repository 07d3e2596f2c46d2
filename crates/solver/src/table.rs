//! What is known about positions, shared by every search and kept within a memory cap.
//!
//! Threads read and write entries without locking them. A race can lose what was just learned, or
//! spoil an estimate, but it cannot give one key the facts of another: they share a word with part
//! of the key.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use crate::numbers::Numbers;
use crate::shape::Key;
use crate::values::Values;

const SHARDS: usize = 64;
/// An entry lies at most this far from its home slot.
const WINDOW: usize = 8;
const FIRST_SLOTS: usize = 64;

/// The bits of `Entry::facts` that hold the values ruled out, the worth, and more of the key.
const RULED_OUT: u64 = 0xffff_ffff;
const WORTH: u64 = 0x3f << 32;
const CHECK: u64 = !(RULED_OUT | WORTH);
/// The two sign bits of packed numbers, which are otherwise clear.
const TAG: u32 = 1 << 31 | 1 << 15;

/// The facts and estimates about one key.
#[derive(Default)]
#[repr(align(32))]
pub(crate) struct Entry {
    low: AtomicU64,
    /// Zero in an empty slot.
    facts: AtomicU64,
    /// Proof numbers beside a heap, in the slot and with the tag that [`place`] gives.
    estimates: [AtomicU32; 4],
}

impl Entry {
    fn worth(&self) -> u64 {
        self.facts.load(Relaxed) & WORTH
    }

    fn set(&self, low: u64, facts: u64, estimates: [u32; 4]) {
        self.facts.store(facts, Relaxed);
        self.low.store(low, Relaxed);
        self.estimates.iter().zip(estimates).for_each(|(slot, bits)| slot.store(bits, Relaxed));
    }
}

/// What the table says about a key.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    /// A bit for each value not yet ruled out.
    pub possible: u32,
    entry: Option<&'a Entry>,
}

impl Knowledge<'_> {
    #[inline]
    pub(crate) fn estimate(&self, heap: u8) -> Option<Numbers> {
        let (slot, tag) = place(heap)?;
        let bits = self.entry?.estimates[slot].load(Relaxed);
        (bits != 0 && bits & TAG == tag).then(|| Numbers::unpack(bits & !TAG))
    }
}

/// The slot for the estimate beside a heap, and a tag that tells it from the others that share the
/// slot. A node that took another heap's numbers for its own could be searched for ever.
#[inline]
fn place(heap: u8) -> Option<(usize, u32)> {
    let tag = *[0, 1 << 15, 1 << 31, TAG].get(usize::from(heap / 4))?;
    Some((usize::from(heap % 4), tag))
}

/// What a visit to a position found out.
#[derive(Clone, Copy)]
pub(crate) struct Lesson {
    pub possible: u32,
    /// The proof numbers beside one heap.
    pub estimate: Option<(u8, Numbers)>,
    /// How many positions it took.
    pub work: u64,
}

#[derive(Default)]
struct Shard(Box<[Entry]>);

impl Shard {
    #[inline]
    fn window(&self, low: u64) -> &[Entry] {
        let Some(homes) = self.0.len().checked_sub(WINDOW) else { return &[] };
        &self.0[((u128::from(low) * homes as u128) >> 64) as usize..][..WINDOW]
    }

    /// The slot that holds this key with its facts, or else the first free one with zero.
    #[inline]
    fn find(&self, low: u64, check: u64) -> Option<(&Entry, u64)> {
        self.window(low).iter().find_map(|slot| {
            let facts = slot.facts.load(Relaxed);
            let found = facts == 0 || (facts & CHECK == check && slot.low.load(Relaxed) == low);
            found.then_some((slot, facts))
        })
    }

    /// The slot near this key whose entry was cheapest to learn.
    fn cheapest(&self, low: u64) -> Option<&Entry> {
        let window = self.window(low);
        // One neighbour ages each time, so that old games cannot hold the table for ever.
        let aged = &window.get(low as usize % WINDOW)?.facts;
        let older = |facts: u64| (facts & WORTH > 1 << 32).then(|| facts - (1 << 32));
        let _ = aged.fetch_update(Relaxed, Relaxed, older);
        window.iter().min_by_key(|slot| slot.worth())
    }

    /// A copy with this many slots, and how many of them are filled.
    fn resized(&self, slots: usize) -> (Self, usize) {
        let (new, mut filled) = (Self((0..slots).map(|_| Entry::default()).collect()), 0);
        for entry in self.0.iter().filter(|entry| entry.worth() != 0) {
            let (low, facts) = (entry.low.load(Relaxed), entry.facts.load(Relaxed));
            if let Some((slot, 0)) = new.find(low, facts & CHECK) {
                slot.set(low, facts, entry.estimates.each_ref().map(|bits| bits.load(Relaxed)));
                filled += 1;
            }
        }
        (new, filled)
    }
}

/// A key's shard, and the two parts of it that an entry holds.
#[inline]
fn split(key: Key) -> (usize, u64, u64) {
    let high = (key >> 64) as u64;
    (high as usize % SHARDS, key as u64, high & CHECK)
}

/// The table, held open for a run of look-ups. It cannot grow meanwhile, so a thread must drop its
/// view before it learns anything or opens another.
pub(crate) struct View<'a> {
    shards: RwLockReadGuard<'a, [Shard; SHARDS]>,
    book: Option<&'a Values>,
}

impl View<'_> {
    #[inline]
    pub(crate) fn get(&self, key: Key) -> Knowledge<'_> {
        if let Some(value) = self.book.and_then(|book| book.get(key)) {
            return Knowledge { possible: 1 << value, entry: None };
        }
        let (shard, low, check) = split(key);
        match self.shards[shard].find(low, check) {
            Some((entry, facts @ 1..)) => Knowledge { possible: !facts as u32, entry: Some(entry) },
            _ => Knowledge { possible: u32::MAX, entry: None },
        }
    }

    /// Starts to fetch these keys' entries from memory, which is quicker all at once.
    #[inline]
    pub(crate) fn warm(&self, keys: impl Iterator<Item = Key>) {
        let first = |(shard, low, _): (usize, u64, u64)| self.shards[shard].window(low).first();
        std::hint::black_box(keys.map(split).filter_map(first).fold(0, |x, slot| x ^ slot.worth()));
    }
}

/// A hash table that starts empty, grows to its cap, and then forgets what was cheapest to learn.
pub(crate) struct Table {
    shards: RwLock<[Shard; SHARDS]>,
    filled: Box<[AtomicUsize]>,
    most_slots: usize,
}

impl Table {
    pub(crate) fn new(cap_bytes: usize) -> Self {
        Self {
            shards: RwLock::new(std::array::from_fn(|_| Shard::default())),
            filled: (0..SHARDS).map(|_| AtomicUsize::new(0)).collect(),
            // A growing shard briefly exists twice.
            most_slots: (cap_bytes / (SHARDS + 1) / size_of::<Entry>()).max(FIRST_SLOTS),
        }
    }

    pub(crate) fn cap_bytes(&self) -> usize {
        self.most_slots * SHARDS * size_of::<Entry>()
    }

    /// Every entry is true on its own, so a panic elsewhere leaves the table fit for use.
    #[inline]
    pub(crate) fn view<'a>(&'a self, book: Option<&'a Values>) -> View<'a> {
        View { shards: self.shards.read().unwrap_or_else(PoisonError::into_inner), book }
    }

    /// Adds to what is known of a key.
    pub(crate) fn learn(&self, key: Key, lesson: Lesson) {
        let (index, low, check) = split(key);
        let view = self.view(None);
        let shard = &view.shards[index];
        let (size, found) = (shard.0.len(), shard.find(low, check));
        let filled = self.filled[index].load(Relaxed);
        if size < self.most_slots && (filled * 2 >= size || (filled * 4 >= size && found.is_none()))
        {
            drop(view);
            self.grow(index, size);
            return self.learn(key, lesson);
        }
        if let Some((_, 0)) = found {
            self.filled[index].fetch_add(1, Relaxed);
        }
        let Some((slot, known)) = found.or_else(|| Some((shard.cheapest(low)?, 0))) else { return };
        let worth = (1 + 2 * u64::from((lesson.work + 1).ilog2().min(31))) << 32;
        let ruled_out = known & RULED_OUT | u64::from(!lesson.possible);
        let facts = check | worth.max(known & WORTH) | ruled_out;
        if known == 0 {
            slot.set(low, facts, [0; 4]);
        } else {
            slot.facts.store(facts, Relaxed);
        }
        if let Some((heap, numbers)) = lesson.estimate
            && let Some((at, tag)) = place(heap)
        {
            slot.estimates[at].store(numbers.pack() | tag, Relaxed);
        }
    }

    /// Doubles a shard, unless another thread has changed its size first.
    fn grow(&self, index: usize, size: usize) {
        let mut shards = self.shards.write().unwrap_or_else(PoisonError::into_inner);
        if shards[index].0.len() == size {
            let (shard, filled) =
                shards[index].resized((size * 2).clamp(FIRST_SLOTS, self.most_slots));
            shards[index] = shard;
            self.filled[index].store(filled, Relaxed);
        }
    }

    /// How many entries there are, and the bytes that the table takes.
    pub(crate) fn size(&self) -> (usize, usize) {
        let entries = self.filled.iter().map(|filled| filled.load(Relaxed)).sum();
        (entries, self.view(None).shards.iter().map(|shard| size_of_val(&*shard.0)).sum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_is_found_beside_its_own_heap_alone() {
        let (table, numbers) = (Table::new(0), Numbers::open(992.0, 79.0));
        for heap in 0..32 {
            let key = Key::from(heap) << 64 | 1;
            table.learn(
                key,
                Lesson { possible: u32::MAX, estimate: Some((heap, numbers)), work: 1 },
            );
            for other in 0..32 {
                let expected = (other == heap && heap < 16).then_some(numbers);
                assert_eq!(table.view(None).get(key).estimate(other), expected, "{heap}, {other}");
            }
        }
    }
}
