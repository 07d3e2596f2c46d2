//! Adding up what the clauses about a curve say.

use game_engine::Dot;

use super::curve::{Curve, Holds};
use super::curve_items::{Item, RELATIONS};
use crate::words::role::Role;

#[derive(Default)]
pub(super) struct Facts {
    curve: Curve,
    /// The move's own dots, which no ring can hold.
    own: Vec<Dot>,
    /// What the last clause said, which `but not 3` and `and also 3` go on from.
    last: Option<Role>,
    is_muddled: bool,
    /// Whether a dot is named in words that are not understood.
    has_strays: bool,
}

impl Facts {
    /// For the curve of a move with these dots.
    pub(super) fn new(own: Vec<Dot>) -> Self {
        Self { own, ..Self::default() }
    }

    /// What comes next does not go on from the last clause.
    pub(super) fn change_subject(&mut self) {
        self.last = None;
    }

    /// Drops what was said so far.
    pub(super) fn start_again(&mut self) {
        (self.curve, self.is_muddled) = (Curve { is_revised: true, ..Curve::default() }, false);
    }

    /// Cuts `2 inside and 3 outside` where its subject changes.
    pub(super) fn clause(&mut self, mut items: &[Item]) {
        loop {
            let mut relations =
                (0..items.len()).filter(|&at| matches!(items[at], Item::Relation(_)));
            let first = relations.next().unwrap_or_default();
            let rank = |at: usize| {
                if let Item::Joint(rank) = items[at] { Some((rank, usize::MAX - at)) } else { None }
            };
            let is_subject_first = matches!(items.get(first + 1), Some(Item::Joint(_)));
            let joint = relations.find_map(|second| {
                let best =
                    (first..second).filter(|&at| rank(at).is_some()).min_by_key(|&at| rank(at));
                best.map(|best| if is_subject_first { first + 1 } else { best })
            });
            let Some(joint) = joint else { return self.fact(items) };
            self.fact(&items[..joint]);
            items = &items[joint + 1..];
        }
    }

    fn fact(&mut self, items: &[Item]) {
        let has = |item| items.contains(&item);
        let named = items
            .iter()
            .filter_map(|item| if let Item::Dot(dot) = item { Some(*dot) } else { None });
        let names_dots = named.clone().next().is_some();
        let said = RELATIONS.into_iter().find(|&role| has(Item::Relation(role)));
        let goes_on = self.last.filter(|_| names_dots && !has(Item::Unknown));
        if has(Item::Small) && !has(Item::Not) {
            self.curve.holds.get_or_insert(Holds::Little);
        }
        self.last = said.or(goes_on);
        let Some(mut relation) = self.last else {
            self.has_strays |= named.into_iter().any(|dot| !self.own.contains(&dot));
            return;
        };
        // `round the outside`
        if relation == Role::Enclose && !names_dots && !has(Item::All) && !has(Item::Nothing) {
            relation = [Role::Inside, Role::Outside]
                .into_iter()
                .find(|&role| has(Item::Relation(role)))
                .unwrap_or(relation);
        }

        // In `around 2 and not 3`, the dots after `not` are on the other side.
        let not = items.iter().position(|&item| item == Item::Not);
        let first = items.iter().position(|item| matches!(item, Item::Relation(_)));
        let is_late = not.zip(first).is_some_and(|(not, first)| {
            not > first && items[first..not].iter().any(|item| matches!(item, Item::Dot(_)))
        });
        let is_denied = not.is_some() && !is_late;
        // In `I avoid 3 and circle 2`, the denial may end at `and`.
        let denied = not.zip(first).and_then(|(not, first)| items.get(not..first));
        self.is_muddled |= matches!(denied, Some([.., Item::Dot(_), Item::Joint(_)]));
        // `2 within and 3 without`, `inside 2 outside 3`
        let has_both_sides =
            has(Item::Relation(Role::Inside)) && has(Item::Relation(Role::Outside));
        self.is_muddled |=
            names_dots && has_both_sides || matches!(items, [.., Item::Dot(_), Item::Not]);
        let (kept, rest) = items.split_at(not.filter(|_| is_late).unwrap_or(items.len()));
        let [dots, others] = [kept, rest].map(|items| -> Vec<Dot> {
            let dots = items
                .iter()
                .filter_map(|item| if let Item::Dot(dot) = item { Some(*dot) } else { None });
            dots.filter(|dot| !self.own.contains(dot)).collect()
        });
        let is_out = (relation == Role::Outside) != is_denied;
        let curve = &mut self.curve;
        match relation {
            Role::Parting => match dots[..] {
                [one, other] if !is_denied => curve.parts = Some((one, other)),
                _ => self.is_muddled |= !dots.is_empty(),
            },
            Role::Beside | Role::Away if (relation == Role::Beside) != is_denied => {
                curve.beside.extend(dots)
            }
            Role::Beside | Role::Away => curve.away.extend(dots),
            _ if has(Item::Nothing) && relation != Role::Outside => {
                curve.holds = Some(Holds::Nothing)
            }
            _ if has(Item::Nothing) => curve.holds = Some(Holds::Everything),
            _ if names_dots => {
                // `outside 2` places the curve, and says nothing of which side 2 is on.
                let is_object =
                    first.is_some_and(|at| matches!(items.get(at + 1), Some(Item::Dot(_))));
                self.is_muddled |= is_object && said == Some(Role::Outside) && has(Item::Unknown);
                let (own_side, other_side) = match (is_out, relation) {
                    (true, _) => (&mut curve.outside, &mut curve.inside),
                    (false, Role::Enclose) => (&mut curve.ringed, &mut curve.outside),
                    (false, _) => (&mut curve.inside, &mut curve.outside),
                };
                own_side.extend(dots);
                other_side.extend(others);
            }
            // After `encloses 2`, `the rest stay outside` adds nothing.
            _ if has(Item::All) && is_out => _ = curve.holds.get_or_insert(Holds::Little),
            _ if has(Item::All) => curve.holds = Some(Holds::Everything),
            // `around the top dot`
            Role::Enclose => {
                self.is_muddled |= !is_denied && items.last() != Some(&Item::Relation(relation))
            }
            // `the inside is crowded` and `leaving the inside` do not say where the curve goes.
            _ if items.first() == Some(&Item::Joint(1))
                || items
                    .windows(2)
                    .any(|pair| pair == [Item::Relation(relation), Item::Unknown]) => {}
            _ => self.is_muddled |= curve.is_enclosed.replace(!is_out) == Some(is_out),
        }
    }

    pub(super) fn finish(mut self) -> Curve {
        let curve = &mut self.curve;
        for dots in [
            &mut curve.ringed,
            &mut curve.inside,
            &mut curve.outside,
            &mut curve.beside,
            &mut curve.away,
        ] {
            dots.sort_unstable();
            dots.dedup();
        }
        let mut held = curve.ringed.iter().chain(&curve.inside).peekable();
        let holds_some = held.peek().is_some() || curve.parts.is_some();
        let is_contradicted = held.any(|dot| curve.outside.contains(dot))
            || curve.holds == Some(Holds::Nothing)
                && !curve.ringed.is_empty()
                && curve.outside.is_empty()
            || curve.holds == Some(Holds::Everything) && !curve.outside.is_empty();
        if holds_some || self.has_strays && curve.holds == Some(Holds::Little) {
            curve.holds = None;
        }
        if self.is_muddled || is_contradicted { Curve::default() } else { self.curve }
    }
}
