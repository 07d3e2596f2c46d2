//! Telling talk from orders. What cannot be taken back is an order only in a text with no talk.

use super::set_up::Wishes;
use super::{clauses, set_up_words};
use crate::command::Command;
use crate::request::Request;
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::{Term, Terms};
use crate::words::role::Role;

/// A closed sentence of this many terms is talk even under the writer's name.
const FEWEST_IN_PROSE: usize = 4;

/// Marks the lines that are only a challenge, a set-up, a move or a bare answer as orders too,
/// once they have been read. A `yes` then counts wherever it stands among them.
pub(crate) fn mark_bare_lines(prose: &mut Prose, challenge: Option<&Request>) {
    let is_bare = |sentence: &Sentence| match &sentence.terms[..] {
        [only] if only.is_move() || only.letter().is_some() => true,
        terms if terms.has(Role::No) && terms.only(&[Role::No]) => true,
        terms => {
            set_up_words::is_plain(terms) && !set_up_words::in_clause(sentence, terms).is_empty()
        }
    };
    let challenge = challenge.filter(|request| request.is_order()).and_then(|order| order.sentence);
    for (index, sentence) in prose.sentences.iter_mut().enumerate() {
        sentence.is_order |= sentence.is_line && is_bare(sentence) || challenge == Some(index);
    }
}

/// Whether a text has nothing but greetings, courtesy, orders, a challenge, a set-up, and the move
/// that it makes in the sentence `made`.
pub(crate) fn is_absent(
    prose: &Prose,
    requests: &[Request],
    challenge: Option<&Request>,
    made: Option<usize>,
) -> bool {
    let resigns = requests.iter().any(|request| request.is(Command::Resign));
    prose.sentences.iter().enumerate().all(|(at, sentence)| {
        let terms = &sentence.terms;
        let is_plain = |clause: &[Term]| {
            clause.split(Term::is_move).all(set_up_words::is_plain)
                && (challenge.is_some_and(|challenge| challenge.sentence == Some(at))
                    || made == Some(at) && clause.iter().any(Term::is_move)
                    || set_up_words::in_clause(sentence, clause) != Wishes::default())
        };
        let is_small = |clause: &[Term]| {
            clause.only(&[Role::Praise, Role::The, Role::Game])
                || resigns && clause.only(&[Role::Concession])
                // `My move:`
                || clause.has_any(&[Role::Label, Role::ColonLabel])
                    && clause.only(&[Role::Label, Role::ColonLabel, Role::Me, Role::InLabel])
                    && sentence.field().is_some()
        };
        let gives_order = |clause: &[Term]| {
            clauses::command(sentence, clause).is_some_and(|(_, is_plain)| is_plain)
        };
        if sentence.is_signature {
            terms.len() < FEWEST_IN_PROSE || !sentence.text.trim_end().ends_with(['.', '!', '?'])
        } else {
            sentence.is_order
                || sentence.is_empty_talk()
                || matches!(&terms[..], [only] if only.letter().is_some())
                || is_plain(terms)
                || sentence
                    .clauses()
                    .all(|clause| is_small(clause) || is_plain(clause) || gives_order(clause))
        }
    })
}
