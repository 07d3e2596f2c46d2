//! Finds the best whole-number places on one axis, given wishes of the form "b at least `gap`
//! past a".
//!
//! This linear programme is the dual of a minimum-cost flow. Each wish is a spring that pushes
//! with up to its weight; places shift until the forces on every one of them cancel.

/// The weight of a wish that must be met.
pub(super) const RIGID: i32 = i32::MAX / 2;

struct Spring {
    low: usize,
    high: usize,
    gap: i32,
    weight: i32,
    push: i32,
}

pub(super) struct Springs {
    places: Vec<i32>,
    springs: Vec<Spring>,
}

impl Springs {
    /// Starts from places that must meet every rigid wish.
    pub(super) fn new(places: Vec<i32>) -> Self {
        Self { springs: Vec::with_capacity(8 * places.len()), places }
    }

    /// Adds one more place and returns its index.
    pub(super) fn add_place(&mut self, start: i32) -> usize {
        self.places.push(start);
        self.places.len() - 1
    }

    pub(super) fn place(&self, index: usize) -> i32 {
        self.places[index]
    }

    /// Charges `weight` for each unit by which `high` is less than `gap` past `low`.
    pub(super) fn apart(&mut self, low: usize, high: usize, gap: i32, weight: i32) {
        if low != high {
            self.springs.push(Spring { low, high, gap, weight, push: 0 });
        }
    }

    /// Charges `weight` for each unit by which `high` is past `low`.
    pub(super) fn near(&mut self, low: usize, high: usize, weight: i32) {
        self.apart(high, low, 0, weight);
    }

    fn slack(&self, spring: usize) -> i32 {
        let Spring { low, high, gap, .. } = self.springs[spring];
        self.places[high] - self.places[low] - gap
    }

    /// The places with the least total charge.
    pub(super) fn settle(mut self) -> Vec<i32> {
        let count = self.places.len();
        let mut force = vec![0; count];
        let mut attached = Attached::new(count, &self.springs);
        for index in 0..self.springs.len() {
            if self.slack(index) < 0 {
                let spring = &mut self.springs[index];
                debug_assert!(spring.weight < RIGID, "the start breaks a rigid wish");
                spring.push = spring.weight;
                force[spring.high] += spring.push;
                force[spring.low] -= spring.push;
            }
        }
        for start in 0..count {
            while force[start] > 0 {
                let end = self.spread(start, &force, &mut attached);
                self.pass_force(start, end, &mut force, &attached);
            }
        }
        self.places
    }

    /// The other end of a spring, and how much more force `from` can pass to it.
    fn across(&self, spring: usize, from: usize) -> (usize, i32) {
        let Spring { low, high, weight, push, .. } = self.springs[spring];
        if from == low { (high, weight - push) } else { (low, push) }
    }

    /// Follows taut springs from `start` until it finds a place that is pushed the other way. The
    /// forces sum to nothing, so there is one.
    fn spread(&mut self, start: usize, force: &[i32], attached: &mut Attached) -> usize {
        attached.restart(start);
        let mut next = 0;
        loop {
            while let Some(&place) = attached.reached.get(next) {
                next += 1;
                for slot in attached.first[place]..attached.first[place + 1] {
                    let reached = self.follow(place, attached.springs[slot], attached);
                    if let Some(end) = reached.filter(|&end| force[end] < 0) {
                        return end;
                    }
                }
            }
            self.shift(attached);
            for (place, spring) in std::mem::take(&mut attached.loose) {
                if let Some(end) =
                    self.follow(place, spring, attached).filter(|&end| force[end] < 0)
                {
                    return end;
                }
            }
        }
    }

    /// The new place that a spring reaches, if it is taut.
    fn follow(&self, place: usize, spring: usize, attached: &mut Attached) -> Option<usize> {
        let (other, room) = self.across(spring, place);
        if room <= 0 || attached.via[other].is_some() {
            return None;
        }
        if self.slack(spring) != 0 {
            attached.loose.push((place, spring));
            return None;
        }
        attached.via[other] = Some((place, spring));
        attached.reached.push(other);
        Some(other)
    }

    fn pass_force(&mut self, start: usize, end: usize, force: &mut [i32], attached: &Attached) {
        let chain = || {
            std::iter::successors(attached.via[end], |&(place, _)| {
                attached.via[place].filter(|_| place != start)
            })
        };
        let amount = chain()
            .map(|(place, spring)| self.across(spring, place).1)
            .fold(force[start].min(-force[end]), i32::min);
        for (place, spring) in chain() {
            let spring = &mut self.springs[spring];
            spring.push += if place == spring.low { amount } else { -amount };
        }
        force[start] -= amount;
        force[end] += amount;
    }

    /// Nothing holds the reached places back, so they give way together until a spring is taut.
    fn shift(&mut self, attached: &Attached) {
        let leads_out = |&&(place, spring): &&(usize, usize)| {
            attached.via[self.across(spring, place).0].is_none()
        };
        let way = attached
            .loose
            .iter()
            .filter(leads_out)
            .map(|&(_, spring)| self.slack(spring).abs())
            .min();
        for &place in &attached.reached {
            self.places[place] += way.unwrap_or(1);
        }
    }
}

/// The springs at each place, and the state of one search along them.
struct Attached {
    first: Vec<usize>,
    springs: Vec<usize>,
    reached: Vec<usize>,
    /// The springs that lead on from reached places, and are not yet taut.
    loose: Vec<(usize, usize)>,
    /// The place and spring by which each place was reached.
    via: Vec<Option<(usize, usize)>>,
}

impl Attached {
    fn new(count: usize, all: &[Spring]) -> Self {
        let mut first = vec![0; count + 1];
        for spring in all {
            first[spring.low] += 1;
            first[spring.high] += 1;
        }
        for place in 1..=count {
            first[place] += first[place - 1];
        }
        let mut springs = vec![0; 2 * all.len()];
        for (index, spring) in all.iter().enumerate() {
            for place in [spring.low, spring.high] {
                first[place] -= 1;
                springs[first[place]] = index;
            }
        }
        let (reached, loose) = (Vec::with_capacity(count), Vec::with_capacity(all.len()));
        Self { first, springs, reached, loose, via: vec![None; count] }
    }

    fn restart(&mut self, start: usize) {
        for place in self.reached.drain(..) {
            self.via[place] = None;
        }
        self.loose.clear();
        self.reached.push(start);
        self.via[start] = Some((start, 0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_a_search_of_all_places() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let wishes: Vec<_> = (0..8)
                .map(|_| (random.usize(..4), random.usize(..4), random.i32(0..2), random.i32(1..9)))
                .collect();
            let charge = |places: &[i32]| -> i32 {
                let short = |low: usize, high: usize, gap: i32| gap - places[high] + places[low];
                wishes.iter().map(|&(a, b, gap, weight)| weight * short(a, b, gap).max(0)).sum()
            };
            let least = (0..256).map(|n| charge(&[n & 3, n >> 2 & 3, n >> 4 & 3, n >> 6])).min();
            let mut springs = Springs::new((0..4).map(|_| random.i32(0..6)).collect());
            for &(low, high, gap, weight) in &wishes {
                springs.apart(low, high, gap, weight);
            }
            assert_eq!(Some(charge(&springs.settle())), least);
        }
    }
}
