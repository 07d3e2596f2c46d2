//! The nodes on a search's path, with all their children.

use std::ops::Range;

use crate::numbers::Numbers;
use crate::shape::{Land, Lands};

/// A position on the stack: some lands beside some Nim heaps.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// Its lands in the stack, in the order of their solving: at first, the smallest first.
    pub start: u32,
    pub end: u32,
    /// One heap's size in normal play; in misère, the bits of a `Heaps`.
    pub heaps: u64,
    /// `UNSET` until it is appraised.
    pub numbers: Numbers,
}

impl Node {
    pub(super) fn new(lands: Range<usize>, heaps: u64) -> Self {
        Self { start: lands.start as u32, end: lands.end as u32, heaps, numbers: Numbers::UNSET }
    }

    pub(super) fn lands(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Takes a land out, keeping the others in order.
    #[inline]
    pub(super) fn remove_land(&mut self, lands: &mut [Land], at: usize) {
        for later in (self.start as usize + 1..=at).rev() {
            lands.swap(later - 1, later);
        }
        self.start += 1;
    }
}

#[derive(Default)]
pub(super) struct Stack {
    pub nodes: Vec<Node>,
    pub lands: Lands,
    /// The nodes that this thread has claimed, from the root down.
    pub claimed: Vec<u64>,
}

impl Stack {
    /// A node made of the lands from `start` up.
    #[inline]
    pub(super) fn node_from(&mut self, start: usize, heaps: u64) -> Node {
        self.lands.list[start..].sort_unstable_by_key(|land| land.lives);
        Node::new(start..self.lands.list.len(), heaps)
    }

    #[inline]
    pub(super) fn lands_of(&self, node: Node) -> &[Land] {
        &self.lands.list[node.lands()]
    }
}
