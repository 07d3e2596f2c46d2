//! What a writer may think is their move, when the words show none.
//!
//! No list holds every way to say a move, and silence would leave its writer waiting. The referee
//! asks about a guess only if it is legal and the writer is to move, which rules out most chat.

use game_engine::{Dot, WrittenMove};

use super::candidate::{Candidate, Stance};
use super::mention::Mention;
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::{Name, Term, Terms};
use crate::words::role::Role;

/// A sentence with one of these makes no move now.
const ELSEWHERE: [Role; 7] =
    [Role::If, Role::Past, Role::Later, Role::Not, Role::Bad, Role::Example, Role::OtherTopic];
const AFTER_DOT: [Role; 6] =
    [Role::Glue, Role::Claim, Role::Sequel, Role::Join, Role::Play, Role::Creating];

/// `named` is the text's candidates, of which none is firmer than talk.
pub(crate) fn guess(prose: &Prose, named: &[Candidate]) -> Option<WrittenMove> {
    let Some(last) = named.last() else { return loose_pair(prose) };
    let mention = Mention::all(prose).last().filter(may_be_own)?;
    let is_alone = matches!(mention.terms(), [only] if only.written() == Some(&last.written));
    (is_alone && last.stance == Stance::Discussed).then(|| last.written.clone())
}

/// `I'd go 2-3` and `Could I do 3 to 4?`, but not `Is 3-4 legal?` or `You played 1-2`.
fn may_be_own(mention: &Mention<'_>) -> bool {
    let context = mention.context();
    let is_theirs = |term: &Term| term.is(Role::You) || term.name == Some(Name::Other);
    let is_request = context.has_any(&[Role::Polite, Role::Propose])
        || context.has(Role::Can) && context.only(&[Role::Can, Role::Me, Role::Play, Role::Glue]);
    (is_request || !mention.sentence.is_question)
        && !mention.sentence.is_item
        && !context.has_any(&ELSEWHERE)
        && !mention.after.has_any(&ELSEWHERE)
        && !mention.lead().iter().chain(mention.trail()).any(is_theirs)
}

/// The two numbers of `I shall unite 3 and 4`, or of fields and table cells with unknown names.
fn loose_pair(prose: &Prose) -> Option<WrittenMove> {
    let said = || prose.talk().filter(|sentence| may_name_dots(sentence));
    let is_structured = |sentence: &&Sentence| sentence.is_item || sentence.field().is_some();
    let in_fields = || as_move(&Vec::from_iter(said().filter(is_structured).flat_map(dots)));
    let mut pairs = said().filter_map(|sentence| as_move(&dots(sentence)));
    pairs.next().filter(|_| pairs.next().is_none()).or_else(in_fields)
}

fn may_name_dots(sentence: &Sentence) -> bool {
    let terms = &sentence.terms;
    let is_elsewhere = |term: &Term| term.is_any(&ELSEWHERE) && !term.is(Role::Join);
    let is_unknown =
        |term: &&Term| term.word().is_some() && term.roles.is_empty() && term.name.is_none();
    let is_on_topic = terms.iter().filter(is_unknown).count() <= 1
        || terms.has_any(&[Role::Join, Role::Dot, Role::Play, Role::Label, Role::To]);
    !sentence.is_signature
        && is_on_topic
        && !terms.iter().any(is_elsewhere)
        && !terms.has_any(&[Role::Asking, Role::Or, Role::Unit])
        && (!terms.has(Role::Describing)
            || terms.has_any(&[Role::Me, Role::Creating, Role::Join, Role::To]))
}

/// Its numbers, or none if one of them counts or names something else: `2 cats`, `room 3`.
fn dots(sentence: &Sentence) -> Vec<Dot> {
    let terms = &sentence.terms;
    let links = |term: &Term| term.is_any(&[Role::And, Role::To]) || term.number().is_some();
    let mut dots = Vec::new();
    for (at, term) in terms.iter().enumerate() {
        let (before, next) = (at.checked_sub(1).map(|at| &terms[at]), terms.get(at + 1));
        // `one` is mostly a pronoun.
        let is_pronoun = term.word() == Some("one") && !before.into_iter().chain(next).any(links);
        let Some(number) = term.number().filter(|_| !is_pronoun) else { continue };
        let is_followed_well = next.is_none_or(|next| {
            next.is_filler()
                || links(next)
                || next.word().is_some_and(|word| word.chars().count() == 1)
                || next.is_any(&AFTER_DOT)
        });
        let is_named = before.is_some_and(|before| before.is_any(&[Role::Numbered, Role::At]))
            && !terms.has_any(&[Role::Join, Role::FirstEnd]);
        match number.try_into().ok().and_then(Dot::new) {
            Some(dot) if is_followed_well && !is_named => dots.push(dot),
            _ => return Vec::new(),
        }
    }
    dots
}

fn as_move(dots: &[Dot]) -> Option<WrittenMove> {
    match *dots {
        [one, other] => Some(WrittenMove::new(one, other)),
        [one, other, new] if new > one.max(other) => {
            Some(WrittenMove::new(one, other).with_new_dot(new))
        }
        _ => None,
    }
}
