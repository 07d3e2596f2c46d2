//! Which reading of a move a text may pick, in whatever words.

use std::fmt;

use game_engine::Dot;

use super::context::Context;
use super::{Possible, ranked};
use crate::text::term::Term;
use crate::words::role::Role;

const MOST_TERMS: usize = 120;
const MOST_RINGED: usize = 6;
const LEAST: f32 = 0.2;

/// A way to tell one reading from the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Its letter or its place. Zero is `A`.
    Letter(usize),
    /// It is the last of the list.
    Last,
    /// Its curve goes round these dots, or none.
    Around(Vec<Dot>),
}

/// `Around` is in the notation.
impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(index) => write!(f, "{}", ('A'..='Z').nth(*index).unwrap_or('?')),
            Self::Last => f.write_str("last"),
            Self::Around(dots) if dots.is_empty() => f.write_str("around nothing"),
            Self::Around(dots) => {
                f.write_str("around")?;
                dots.iter().try_for_each(|dot| write!(f, " {dot}"))
            }
        }
    }
}

/// The likeliest first.
pub(crate) fn find(context: &Context<'_>) -> Vec<Pick> {
    ranked(&possible(context), LEAST)
}

pub(super) fn possible(context: &Context<'_>) -> Vec<Possible<Pick>> {
    let terms: Vec<_> = context.talk().take(MOST_TERMS).collect();
    let all = 0..terms.last().map_or(0, |(at, _)| at + 1);
    let mut possible = vec![
        context.features("last").bag("all", all.clone()).of(Pick::Last),
        context.features("nothing").bag("all", all).of(Pick::Around(Vec::new())),
    ];
    let features =
        |kind, span: std::ops::Range<usize>| context.features(kind).near(span.clone()).far(span);
    for (number, &(at, term)) in terms.iter().enumerate() {
        let counted = term.number().filter(|n| (1..=8).contains(n)).map(|n| n as usize - 1);
        if let Some(letter) = term.letter().or(term.ordinal()).or(term.letter_name()).or(counted) {
            let features = features("letter", at..at + 1);
            let kind = if counted.is_some() { "counted" } else { "lettered" };
            possible.push(features.also(kind).near(at..at + 1).of(Pick::Letter(letter)));
        }
        // Each list of dots that starts here.
        let is_in_list = |(_, term): &&(usize, &Term)| {
            dot(term).is_some()
                || term.is_mark(",&")
                || term.is_any(&[Role::And, Role::The, Role::Dot, Role::To])
        };
        let list = terms[number..].iter().take_while(is_in_list).filter(|_| dot(term).is_some());
        let mut dots = Vec::new();
        for (end, next) in list.filter_map(|&(at, term)| Some((at, dot(term)?))).take(MOST_RINGED) {
            dots.push(next);
            dots.sort_unstable();
            let is_named_again = terms.iter().any(|&(other, term)| {
                let pair = term.written().map(|written| written.pair().0);
                !(at..=end).contains(&other)
                    && dot(term).or(pair).is_some_and(|d| dots.contains(&d))
            });
            let features = features("around", at..end + 1).flag(&format!("{is_named_again}"));
            possible.push(features.of(Pick::Around(dots.clone())));
        }
    }
    possible
}

fn dot(term: &Term) -> Option<Dot> {
    Dot::new(term.number()?.try_into().ok()?)
}
