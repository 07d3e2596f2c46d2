//! All that a text can ask for, or answer, apart from a move.

pub(crate) mod answers;
pub(crate) mod challenge;
mod club;
mod coaching;
mod commands;
pub(crate) mod questions;
pub(crate) mod set_up;
mod set_up_words;
pub(crate) mod wishes;

use crate::command::{Command, Scope};
use crate::request::Request;
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::words::role::Role;

/// Finds the commands of every scope, and marks each sentence that is an order and nothing else.
pub(crate) fn find_commands(prose: &mut Prose, lines: &[String]) -> Vec<Request> {
    let mut requests = commands::find(prose);
    requests.extend(club::find(prose, lines));
    requests.extend(coaching::find(prose));
    requests.extend(questions::language(prose));
    for order in requests.iter().filter(|request| request.is_order()) {
        let Some(sentence) = order.sentence.map(|at| &mut prose.sentences[at]) else { continue };
        // Other orders may be one clause of their sentence, as in `Yes, I resign`.
        sentence.is_order |= matches!(order.command.scope(), Scope::Club | Scope::Coach)
            || order.command == Command::Language
            || commands::on_its_line(sentence).is_some();
    }
    requests
}

/// Marks the lines that are only a challenge, a set-up, a move or a one-word answer as orders too,
/// once they have been read. A `yes` then counts wherever it stands among them.
pub(crate) fn mark_bare_lines(prose: &mut Prose, challenge: Option<&Request>) {
    let is_bare = |sentence: &Sentence| match &sentence.terms[..] {
        [only] if only.is_move() || only.letter().is_some() || only.is(Role::No) => true,
        terms => {
            set_up_words::is_plain(terms) && !set_up_words::in_clause(sentence, terms).is_empty()
        }
    };
    let challenge = challenge.filter(|request| request.is_order()).and_then(|order| order.sentence);
    for (index, sentence) in prose.sentences.iter_mut().enumerate() {
        sentence.is_order |= sentence.is_line && is_bare(sentence) || challenge == Some(index);
    }
}
