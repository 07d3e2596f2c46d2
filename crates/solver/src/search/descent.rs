//! The descent: always into the child that looks cheapest to prove lost, until another looks better.

use super::crew::Stop;
use super::rules::Rules;
use super::stack::Node;
use super::worker::Worker;
use crate::numbers::Numbers;
use crate::shape::{Land, Sum};

/// A search whose path holds more than this is far from any proof, and gives up.
const MOST_PATH_BYTES: usize = 32 << 20;

/// Children share much of their proofs, so all but the dearest count for only this much.
const UNSHARED: f32 = 0.85;
/// A node still open is expected to cost at least this much of the work just spent on it.
const SUNK: f32 = 0.15;
/// A node's loss keeps this much of its first guess. Otherwise an unlikely loss would look cheap as
/// soon as its children were listed, and the search would dive from one to the next.
const DOUBT: f32 = 0.5;
/// The search stays in a child until it looks this many times as dear as the next best.
const PATIENCE: f32 = 1.5;
/// A child looks this many times as dear while another thread is in it.
const SHUNNING: f32 = 2.0;

/// Finds one of these positions that is lost for its player to move, or proves that none is.
pub(super) fn find_lost<R: Rules>(
    worker: &mut Worker,
    sums: &[&Sum],
) -> Result<Option<usize>, Stop> {
    load::<R>(worker, sums)?;
    refresh::<R>(worker, 0);
    descend::<R>(worker, None, 0, Numbers::UNLIMITED)?;
    Ok(worker.stack.nodes.iter().position(|node| node.numbers.is_lost()))
}

/// Clears the stack, and pushes these positions.
pub(super) fn load<R: Rules>(worker: &mut Worker, sums: &[&Sum]) -> Result<(), Stop> {
    worker.stack.lands.truncate((0, 0));
    worker.stack.nodes.clear();
    worker.stack.claimed.clear();
    for sum in sums {
        let start = worker.stack.lands.copy(&sum.lands, &sum.lands.list);
        let mut node = worker.stack.node_from(start, sum.heap);
        R::simplify(worker, &mut node)?;
        worker.stack.nodes.push(node);
    }
    Ok(())
}

/// Works on a node, and lets the other threads know.
fn search<R: Rules>(worker: &mut Worker, node: &mut Node, limit: Numbers) -> Result<(), Stop> {
    let crew = worker.crew;
    if !crew.has_company() {
        return work_on::<R>(worker, node, limit);
    }
    let key = claim_key(worker, *node);
    let _claim = crew.claim(key);
    worker.stack.claimed.push(key);
    work_on::<R>(worker, node, limit)?;
    worker.stack.claimed.pop();
    if node.numbers.is_proven() {
        crew.announce(key);
    }
    Ok(())
}

/// Works on a node until it is proven or one of its numbers meets the limit.
fn work_on<R: Rules>(worker: &mut Worker, node: &mut Node, limit: Numbers) -> Result<(), Stop> {
    if let Some((mut part, limit)) = R::first_part(worker, *node, limit) {
        return search::<R>(worker, &mut part, limit);
    }
    if worker.stack.lands.memory() > MOST_PATH_BYTES {
        return Err(Stop::TooBig);
    }
    let (height, first, began) =
        (worker.stack.lands.height(), worker.stack.nodes.len(), worker.work);
    let complete = R::push_children(worker, *node)?;
    node.numbers = descend::<R>(worker, Some(*node), first, limit)?;
    if node.numbers.is_lost() && !complete {
        return Err(Stop::TooBig);
    }
    R::learn(worker, *node, first, worker.work - began);
    worker.stack.lands.truncate(height);
    worker.stack.nodes.truncate(first);
    Ok(())
}

/// Works on the children from `first` up, and gives their parent's numbers.
fn descend<R: Rules>(
    worker: &mut Worker,
    parent: Option<Node>,
    first: usize,
    mut limit: Numbers,
) -> Result<Numbers, Stop> {
    let crew = worker.crew;
    let began = worker.work;
    let doubt = parent.map_or(0.0, |parent| DOUBT * R::first_guess(worker, parent).loss);
    loop {
        let (numbers, next) = tally(worker, first, worker.work - began, doubt, limit);
        let Some((at, child_limit)) = next else { return Ok(numbers) };
        let mut child = worker.stack.nodes[at];
        search::<R>(worker, &mut child, child_limit)?;
        worker.stack.nodes[at] = child;
        if child.numbers.is_lost() {
            return Ok(Numbers::WON);
        }
        // Work under one child often settles its siblings, and other threads settle more.
        refresh::<R>(worker, first);
        if let Some(parent) = parent.filter(|_| crew.has_company()) {
            let mut parent = parent;
            R::appraise(worker, &crew.view(), &mut parent);
            if parent.numbers.is_proven() {
                return Ok(parent.numbers);
            }
            if crew.has_overtaken(&worker.stack.claimed) {
                limit = Numbers::UNSET;
            }
        }
    }
}

/// Appraises the open nodes from `first` up.
pub(super) fn refresh<R: Rules>(worker: &mut Worker, first: usize) {
    let view = worker.crew.view();
    for at in first..worker.stack.nodes.len() {
        let mut node = worker.stack.nodes[at];
        if !node.numbers.is_proven() {
            R::appraise(worker, &view, &mut node);
            worker.stack.nodes[at] = node;
        }
    }
}

/// Adds up the children from `first`, and picks the next to work on, with its limit.
fn tally(
    worker: &Worker,
    first: usize,
    spent: u64,
    doubt: f32,
    limit: Numbers,
) -> (Numbers, Option<(usize, Numbers)>) {
    let children = &worker.stack.nodes[first..];
    let (mut cheapest, mut dearest, mut total) = (f32::INFINITY, 0f32, 0.0);
    for &Node { numbers: Numbers { win, loss }, .. } in children {
        (cheapest, dearest, total) = (cheapest.min(loss), dearest.max(win), total + win);
    }
    if cheapest == 0.0 || total == 0.0 {
        return (Numbers::proven(cheapest == 0.0), None);
    }
    let (loss, least) = (doubt + dearest + (total - dearest) * UNSHARED, spent as f32 * SUNK);
    let numbers = Numbers::open(cheapest.max(least), loss.max(least));
    if !numbers.within(limit) {
        return (numbers, None);
    }
    let company = worker.crew.has_company();
    let (mut best, mut best_cost, mut second_cost) = (0, f32::INFINITY, f32::INFINITY);
    for (at, &child) in children.iter().enumerate() {
        let mut cost = child.numbers.loss;
        if company && cost < second_cost && worker.crew.is_claimed(claim_key(worker, child)) {
            cost *= SHUNNING;
        }
        if cost < best_cost {
            (best, second_cost, best_cost) = (at, best_cost, cost);
        } else {
            second_cost = second_cost.min(cost);
        }
    }
    let now = children[best].numbers;
    let win = limit.loss - loss + now.win;
    let loss = limit.win.min(second_cost * PATIENCE);
    (numbers, Some((first + best, Numbers { win, loss }.beyond(now))))
}

fn claim_key(worker: &Worker, node: Node) -> u64 {
    Land::key_of(worker.stack.lands_of(node), node.heaps.into()) as u64
}
