//! A move in fields: `from: 2` and `to: 3`, or `dots: [2, 3]`.

use game_engine::{Dot, WrittenMove};

use super::candidate::{Candidate, Stance};
use super::find::Placed;
use crate::text::prose::Prose;
use crate::text::term::{Term, Terms};
use crate::words::role::Role;

fn dot(term: &Term) -> Option<Dot> {
    Dot::new(term.digits()?.try_into().ok()?)
}

/// Each `key: numbers` of a sentence.
fn fields(mut terms: &[Term]) -> Vec<(&[Term], Vec<Dot>)> {
    let mut fields = Vec::new();
    while let Some(colon) = terms.iter().position(|term| term.is_mark(":=")) {
        let (key, rest) = (&terms[..colon], &terms[colon + 1..]);
        let rest = &rest[usize::from(
            matches!(rest, [noun, next, ..] if noun.is(Role::Dot) && dot(next).is_some()),
        )..];
        let length =
            rest.iter().take_while(|term| dot(term).is_some() || term.is_mark(",/")).count();
        let dots: Vec<_> = rest[..length].iter().filter_map(dot).collect();
        terms = &rest[length..];
        // In `from: 2 days ago`, the number is no dot.
        if !dots.is_empty()
            && (terms.is_empty() || terms.iter().take(3).any(|term| term.is_mark(":=")))
        {
            fields.push((key, dots));
        }
    }
    fields
}

/// Its place is that of the last number in a field.
pub(super) fn find(prose: &Prose) -> Option<Placed> {
    let (number, last) = prose.said().filter(|(_, one)| !fields(&one.terms).is_empty()).last()?;
    let place = (number, last.terms.iter().rposition(|term| dot(term).is_some())?);
    Some(Placed { candidate: candidate(prose)?, place })
}

fn candidate(prose: &Prose) -> Option<Candidate> {
    let fields: Vec<_> =
        prose.sentences.iter().flat_map(|sentence| fields(&sentence.terms)).collect();
    let field = |wanted: &dyn Fn(&[Term]) -> bool| {
        let mut values = fields.iter().filter(|(key, _)| wanted(key));
        values.next().filter(|_| values.next().is_none()).map(|(_, dots)| dots.clone())
    };
    let end = |role, number| {
        field(&|key| match key {
            [name, next] if name.is(Role::Dot) => next.digits() == Some(number),
            _ => key.has(role) && key.only(&[role, Role::Label, Role::Dot]),
        })
    };
    let ends = end(Role::FirstEnd, 1)
        .zip(end(Role::SecondEnd, 2))
        .map(|(one, other)| [one, other].concat());
    let listed = || {
        field(
            &|key| matches!(key, [name] if name.is_any(&[Role::Dot, Role::Join, Role::ColonLabel])),
        )
    };
    let new = field(&|key| key.has(Role::Creating)).and_then(|dots| dots.first().copied());
    let known = ends.or_else(listed);
    // Beside the new dot's number, the ends may go by any name. The game checks that number.
    let others = fields.iter().filter(|(key, _)| !key.has(Role::Creating));
    let others: Vec<_> = others.flat_map(|(_, dots)| dots).collect();
    let is_told = |(key, _): &(&[Term], _)| key.has_any(&[Role::You, Role::Past, Role::Talk]);
    if let (None, Some(new), [one, other]) = (&known, new, &others[..])
        && !fields.iter().any(is_told)
    {
        let written = WrittenMove::new(**one, **other).with_new_dot(new);
        return Some(Candidate::new(written, Stance::Unhedged));
    }
    let [one, other] = known?[..] else { return None };
    // `Dot 1: 2` and `Dot 2: 1` may be counts of lines.
    let is_sure = new.is_some()
        || fields.iter().any(|(key, _)| key.has_any(&[Role::FirstEnd, Role::Join]))
        || fields.len() == 1
            && prose.sentences.iter().any(|sentence| sentence.terms.has(Role::Label));
    let written = WrittenMove::new(one, other);
    let written = new.map_or(written.clone(), |new| written.with_new_dot(new));
    is_sure.then(|| Candidate::new(written, Stance::Stated))
}
