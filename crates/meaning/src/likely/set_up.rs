//! How many dots a challenge in free words asks for, and who is to start.

use super::context::Context;
use super::{Possible, ranked};
use crate::text::term::{Name, Term};
use crate::words::role::Role;

/// A challenge says these near its start.
const MOST_TERMS: usize = 120;
/// The probability that a count or a starter needs, and that makes a second count its rival.
const LEAST: f32 = 0.6;
const LEAST_RIVAL: f32 = 0.2;
/// Higher counts are too rare to have weights of their own.
const MOST_USUAL: u32 = 13;
/// How many words may part `first` from the person whom it is said of.
const NEAR: usize = 6;

/// The count that is likely, or several that are rivals.
pub(crate) fn counts(context: &Context<'_>) -> Vec<u32> {
    let possible = possible_counts(context);
    let rivals = ranked(&possible, LEAST_RIVAL);
    if rivals.len() > 1 { rivals } else { ranked(&possible, LEAST) }
}

/// Whether the writer is to start.
pub(crate) fn writer_starts(context: &Context<'_>) -> Option<bool> {
    ranked(&possible_starters(context), LEAST).pop()
}

pub(super) fn possible_counts(context: &Context<'_>) -> Vec<Possible<u32>> {
    let count = |(at, term): (usize, &Term)| {
        // `can we go from 3 to 5`
        let raised = term.written().map(|range| range.pair().1.number().into());
        let number = term.number().or(term.sounds_like()).or(raised)?;
        let features = context.features("count").near(at..at + 1).far(at..at + 1);
        Some(features.flag(&number.min(MOST_USUAL).to_string()).of(number))
    };
    context.talk().take(MOST_TERMS).filter_map(count).collect()
}

/// Any clause may be the one that tells. Each word counts with the people named next to it, so that
/// `I go second` and `you go second` teach each other.
pub(super) fn possible_starters(context: &Context<'_>) -> Vec<Possible<bool>> {
    let is_writer = |at: usize| {
        let term = context.words.get(at)?.term?;
        let is_own =
            term.is_any(&[Role::Me, Role::WriterStarts]) || term.name == Some(Name::Writer);
        let is_other = term.is_any(&[Role::You, Role::ReaderStarts]) || term.name.is_some();
        (is_own || is_other).then_some(is_own)
    };
    let terms: Vec<_> = context.talk().take(MOST_TERMS).collect();
    let mut possible = Vec::new();
    // A table's cells and a field's colon part nothing.
    let goes_on = |&(last, _): &(usize, &Term), &(at, next): &(usize, &Term)| {
        last + 1 == at && (!next.ends_clause() || next.is_mark(":|"))
    };
    for clause in terms.chunk_by(goes_on) {
        let span = clause[0].0..clause[clause.len() - 1].0 + 1;
        for starts in [true, false] {
            let features = context.features("starts").near(span.clone());
            let mut features = features.also(&format!("starts {starts}")).near(span.clone());
            for at in span.clone() {
                let before =
                    (span.start.max(at.saturating_sub(NEAR))..=at).rev().find_map(is_writer);
                let after = (at + 1..span.end.min(at + NEAR)).find_map(is_writer);
                for (side, named) in [("before", before), ("after", after)] {
                    let is_starter = named.map(|named| named == starts);
                    features = features.word(&format!("{side} {is_starter:?}"), at);
                }
            }
            possible.push(features.of(starts));
        }
    }
    possible
}
