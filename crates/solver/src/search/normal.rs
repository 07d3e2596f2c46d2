//! Normal play, by nimbers.
//!
//! A land beside a heap is lost exactly when the heap's size is the land's nimber. A land whose
//! nimber is known melts into the heap, so only one land is ever searched at a time.

use super::crew::Stop;
use super::listing::Listing;
use super::rules::{Rules, possible_values};
use super::stack::Node;
use super::worker::Worker;
use crate::guess::Guess;
use crate::numbers::Numbers;
use crate::shape::Land;
use crate::table::View;

/// A sum's cheaper lands are met again in other sums, so it is charged this much of their cost.
const PART_SHARE: f32 = 0.6;
/// The search stays in a cheaper land until it looks at least this many times as dear.
const PART_PATIENCE: f32 = 1.7;

pub(super) struct Normal;

impl Rules for Normal {
    fn simplify(_: &mut Worker, _: &mut Node) -> Result<(), Stop> {
        Ok(())
    }

    #[inline]
    fn appraise(worker: &mut Worker, view: &View, node: &mut Node) {
        let mut estimate = None;
        let mut news = node.numbers == Numbers::UNSET;
        for at in node.lands() {
            // The stack keeps its own copy of the facts, which the table may lose.
            let land = &mut worker.stack.lands.list[at];
            if !land.is_solved() {
                let knowledge = view.get(land.key);
                news |= land.possible & !knowledge.possible != 0;
                land.possible &= knowledge.possible;
                if !land.is_solved() {
                    news |= at + 1 < node.end as usize
                        && knowledge.estimate(land.least_nimber()).is_some();
                    estimate = Some(knowledge);
                    continue;
                }
            }
            node.heaps ^= u64::from(land.least_nimber());
            node.remove_land(&mut worker.stack.lands.list, at);
            news = true;
        }
        let heap = node.heaps as u8;
        node.numbers = match *worker.stack.lands_of(*node) {
            [] => Numbers::proven(heap != 0),
            [land] if land.possible >> heap & 1 == 0 => Numbers::WON,
            [_] if let Some(estimate) = estimate.and_then(|known| known.estimate(heap)) => estimate,
            _ if !news => node.numbers,
            [land] => guess_beside(worker, land, heap),
            _ => guess_sum(worker, view, *node),
        };
    }

    fn first_guess(worker: &mut Worker, node: Node) -> Numbers {
        guess_beside(worker, worker.stack.lands_of(node)[0], node.heaps as u8)
    }

    /// A cheaper land's nimber comes first, by trying each value that is still possible.
    fn first_part(worker: &mut Worker, node: Node, limit: Numbers) -> Option<(Node, Numbers)> {
        let &[land, _, ..] = worker.stack.lands_of(node) else { return None };
        let view = worker.crew.view();
        let room = (limit.win - node.numbers.win).min(limit.loss - node.numbers.loss);
        let now = trial_numbers(worker, &view, land);
        let most = |number: f32| number * PART_PATIENCE + room / PART_SHARE;
        let at = node.start as usize;
        Some((
            Node::new(at..at + 1, land.least_nimber().into()),
            Numbers { win: most(now.win), loss: most(now.loss) },
        ))
    }

    fn push_children(worker: &mut Worker, node: Node) -> Result<bool, Stop> {
        let (land, heap) = (worker.stack.lands_of(node)[0], node.heaps as u8);
        let view = worker.crew.view();
        let wins = |listing: &mut Listing, from: usize| {
            let fresh = listing.lands_from(from);
            view.warm(fresh.iter().map(|land| land.key));
            fresh.iter_mut().for_each(|land| land.possible = view.get(land.key).possible);
            Some(
                from + listing
                    .moves(from)
                    .position(|(lands, spare)| nimber(lands, spare) == Some(heap))?,
            )
        };
        let listing = worker.expand(land, wins)?;
        let mut won = false;
        for (lands, spare) in listing.moves(0) {
            if let Some(nimber) = nimber(lands, spare) {
                let numbers = Numbers::proven(nimber != heap);
                worker
                    .stack
                    .nodes
                    .push(Node { numbers, ..Node::new(0..0, (nimber ^ heap).into()) });
                won |= nimber == heap;
            }
        }
        if won {
            return Ok(false);
        }
        let open = worker.stack.nodes.len();
        for (lands, spare) in
            listing.moves(0).filter(|&(lands, spare)| nimber(lands, spare).is_none())
        {
            let start = worker.stack.lands.copy(&listing.lands, lands);
            let child = worker.stack.node_from(start, (heap ^ spare).into());
            worker.stack.nodes.push(child);
        }
        // A move may also take from the heap.
        worker.stack.nodes.extend((0..node.heaps).map(|smaller| Node::new(node.lands(), smaller)));
        for at in open..worker.stack.nodes.len() {
            let mut child = worker.stack.nodes[at];
            Self::appraise(worker, &view, &mut child);
            worker.stack.nodes[at] = child;
            if child.numbers.is_lost() {
                worker.stack.nodes.truncate(at + 1);
                return Ok(false);
            }
        }
        Ok(listing.complete)
    }

    fn learn(worker: &mut Worker, node: Node, first: usize, work: u64) {
        let (at, heap) = (node.start as usize, node.heaps as u8);
        let mut possible =
            worker.stack.lands.list[at].possible & possible_values(node.numbers, heap);
        // No land has the nimber of one of its own children. Moves in the heap end at this land.
        for child in &worker.stack.nodes[first..] {
            if child.lands().is_empty() && child.end != node.end {
                possible &= !(1 << (child.heaps as u8 ^ heap));
            }
        }
        worker.stack.lands.list[at].possible = possible;
        worker.learn(worker.stack.lands.list[at].key, node, possible, work);
    }
}

/// The nimber of a sum, if all its lands are solved.
#[inline]
fn nimber(lands: &[Land], heap: u8) -> Option<u8> {
    lands
        .iter()
        .try_fold(heap, |nimber, land| land.is_solved().then(|| nimber ^ land.least_nimber()))
}

#[inline]
fn guess(worker: &mut Worker, land: Land) -> Guess {
    worker.guesser.guess(land.key, &[land], &worker.stack.lands, 0)
}

#[inline]
fn guess_beside(worker: &mut Worker, land: Land, heap: u8) -> Numbers {
    guess(worker, land).beside(heap, land.possible)
}

/// The dearest land's numbers beside the likely nimber of the others, plus the cost of that nimber.
///
/// It puts that land last, where its own nimber is never needed. That is not always the largest:
/// a small land with a high nimber can cost more than any other.
fn guess_sum(worker: &mut Worker, view: &View, node: Node) -> Numbers {
    let (mut heaps, mut others_cost) = ([0.0; 8], 0.0);
    heaps[node.heaps as usize % 8] = 1.0;
    let last = node.end as usize - 1;
    let mut dearest = nimber_cost(worker, view, last);
    for at in node.lands().start..last {
        let mut cost = nimber_cost(worker, view, at);
        if cost > dearest {
            worker.stack.lands.list.swap(at, last);
            std::mem::swap(&mut cost, &mut dearest);
        }
        let land = worker.stack.lands.list[at];
        let chances = guess(worker, land).chances(land.possible);
        heaps = std::array::from_fn(|sum| {
            (0..8).map(|value| chances[value] * heaps[sum ^ value]).sum()
        });
        others_cost += PART_SHARE * cost;
    }
    let land = worker.stack.lands.list[last];
    let numbers = guess(worker, land).beside_any(heaps, land.possible);
    Numbers::open(numbers.win + others_cost, numbers.loss + others_cost)
}

/// The work of finding the nimber of the land at this place in the stack.
fn nimber_cost(worker: &mut Worker, view: &View, at: usize) -> f32 {
    let land = worker.stack.lands.list[at];
    let (guessed, heap) = (guess(worker, land).whole_cost(land.possible), land.least_nimber());
    // Past 1, a win only leads on to a larger heap, beside which the loss is no cheaper.
    let trial = |known: Numbers| if heap > 1 { known.loss } else { known.win.min(known.loss) };
    view.get(land.key).estimate(heap).map_or(guessed, |known| guessed.max(trial(known)))
}

/// The numbers of a land beside the least nimber that it may have.
fn trial_numbers(worker: &mut Worker, view: &View, land: Land) -> Numbers {
    let heap = land.least_nimber();
    view.get(land.key).estimate(heap).unwrap_or_else(|| guess_beside(worker, land, heap))
}
