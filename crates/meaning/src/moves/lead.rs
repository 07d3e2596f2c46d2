//! What the words that lead up to a pair of numbers are: a label or a verb.

use super::mention::Mention;
use crate::text::term::{Name, Term, Terms};
use crate::words::role::Role;

pub(super) const VERBS: [Role; 5] =
    [Role::Play, Role::Join, Role::Loop, Role::Label, Role::WriterStarts];
pub(super) const IN_STATEMENT: [Role; 12] = [
    Role::Me,
    Role::Glue,
    Role::The,
    Role::Loose,
    Role::Dot,
    Role::Cross,
    Role::From,
    Role::At,
    Role::Correct,
    Role::Then,
    Role::Small,
    Role::InLabel,
];
pub(super) const AFTER_MOVE: [Role; 11] = [
    Role::Nothing,
    Role::Claim,
    Role::Sequel,
    Role::Creating,
    Role::Enclose,
    Role::Inside,
    Role::Outside,
    Role::Beside,
    Role::Rather,
    Role::Itself,
    Role::Correct,
];

pub(super) fn is_labelled(mention: &Mention<'_>) -> bool {
    let context = mention.context();
    // `Move: connect 3 and 4` has a statement between the label and the move.
    let end = context.iter().rposition(|term| term.is_mark(":=—|→")).filter(|&at| {
        context[at + 1..].iter().all(|term| term.is_any(&VERBS) || term.is_any(&IN_STATEMENT))
    });
    let mut parts = context[..end.unwrap_or(context.len())]
        .rsplit(|term| term.is_mark(",;:|—") || term.is_move());
    let mut label = parts.next().unwrap_or_default();
    // `Move 2 — Bob:`
    if label.iter().any(|term| term.name == Some(Name::Writer)) && label.only(&[]) {
        label = parts.next().filter(|first| first.has(Role::Label)).unwrap_or(label);
    }
    let has_colon = end.is_some();
    if let [only] = label
        && only.letter().is_some()
    {
        return has_colon;
    }
    let is_name = |term: &Term| term.is(Role::Label) || has_colon && term.is(Role::ColonLabel);
    let fits = |term: &Term| {
        let is_known =
            term.is_any(&[Role::InLabel, Role::Me, Role::The, Role::Glue, Role::Correct]);
        is_name(term) || is_known || term.digits().is_some() || term.is_filler() && !is_other(term)
    };
    // `Forgot my move: 1-2`
    let own = label.iter().rposition(|term| term.is(Role::Me)).filter(|&at| {
        has_colon && label[..at].iter().all(|term| term.roles.is_empty() && term.name.is_none())
    });
    let label = &label[own.unwrap_or(0)..];
    let is_praise = label.has(Role::Praise) && !label.has(Role::Me);
    let is_sure = has_colon
        || !mention.sentence.is_question
            && (mention.trail().only(&[]) || mention.trail()[0].is_any(&AFTER_MOVE))
            && label.last().is_some_and(|last| last.digits().is_none());
    let is_supposed = context.has_any(&[Role::If, Role::Hedge, Role::Later]);
    label.iter().any(is_name) && label.iter().all(fits) && !is_praise && is_sure && !is_supposed
}

pub(super) fn is_other(term: &Term) -> bool {
    term.is(Role::You) || term.name == Some(Name::Other)
}

/// Whether the lead ends in words such as `I'll go with`.
pub(super) fn has_verb(lead: &[Term]) -> bool {
    let phrase = &lead
        [lead.iter().rposition(|term| term.is_any(&[Role::Me, Role::WriterStarts])).unwrap_or(0)..];
    // `I'll take your hint and play 3-4`
    let second =
        phrase.windows(2).rposition(|pair| pair[0].is(Role::And) && pair[1].is_any(&VERBS));
    let phrase = &phrase[second
        .filter(|_| {
            phrase[0].is(Role::Me) && !phrase.has_any(&[Role::Not, Role::Past, Role::Would])
        })
        .map_or(0, |at| at + 1)..];
    let words: Vec<_> = phrase.iter().filter(|term| !term.is(Role::Dot)).collect();
    let takes_move = match words[..] {
        [] => false,
        // `I'll reply between 2 and 3` takes the verb elsewhere.
        [.., last] if last.is(Role::From) => {
            phrase.has_any(&[Role::Join, Role::Loop]) || words.len() == 1
        }
        [.., last] if last.is(Role::Loose) => phrase.has_any(&[Role::Join, Role::Loop]),
        _ => phrase.has_any(&VERBS),
    };
    let fits = |term: &Term| {
        term.is_any(&VERBS) || term.is_any(&IN_STATEMENT) || term.is_filler() && !is_other(term)
    };
    takes_move && phrase.iter().all(fits) && !phrase[0].is(Role::Praise)
}
