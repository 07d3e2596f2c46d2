//! Requests about tournaments, opponents and ratings.

use super::set_up::Wishes;
use super::set_up_words;
use crate::command::Command;
use crate::request::{Argument, Form, Request};
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::{Term, Terms};
use crate::words::role::{Cue, Role};

/// The most words that are kept of the sentences that remove people.
const MOST_NAMED: usize = 200;

/// Prose has no addresses, so those are taken from its `lines`.
pub(crate) fn find(prose: &Prose, lines: &[String]) -> Vec<Request> {
    let mut requests = Vec::new();
    for (index, sentence) in prose.said() {
        let terms = sentence.terms.iter().enumerate();
        for (at, term, cue) in
            terms.flat_map(|(at, term)| term.cues.iter().map(move |&cue| (at, term, cue)))
        {
            let (command, form) = match cue {
                Cue::ClubWord(command) if stands_alone(sentence, at, command) => {
                    (command, Form::Order)
                }
                Cue::Club(command) if is_meant(sentence, at, command) => {
                    (command, form_of_phrase(sentence, command))
                }
                _ => continue,
            };
            // Only the first counts, which bounds the work.
            let request = Request::new(command, form, Some(index));
            if request.is_among(&requests) {
                continue;
            }
            requests.push(request.with(match command {
                Command::Remove => Argument::Names(to_remove(sentence, term, lines)),
                _ => Argument::SetUp(wishes(sentence)),
            }));
        }
    }
    requests
}

/// A command of several words, such as `stop looking`, is found as a phrase.
fn form_of_phrase(sentence: &Sentence, command: Command) -> Form {
    let words = command.as_str();
    let is_order = words.contains(' ') && sentence.is_line && sentence.text.starts_with(words);
    if is_order { Form::Order } else { Form::Phrase }
}

/// Elsewhere, words such as `play each other` would make a set-up beside them a remark.
fn wishes(sentence: &Sentence) -> Wishes {
    let parts = sentence.terms.split(|term| {
        term.ends_clause() || term.is_any(&[Role::Join, Role::Describing, Role::Would])
    });
    parts.fold(Wishes::default(), |wishes, part| wishes.or(set_up_words::in_clause(sentence, part)))
}

/// The addresses on the lines that have this word, or else the words after it.
fn to_remove(sentence: &Sentence, remove: &Term, lines: &[String]) -> Vec<String> {
    let word = remove.word().unwrap_or_default();
    let lines = lines.iter().filter(|line| line.to_lowercase().contains(word));
    let addresses = lines.flat_map(|line| names(line)).filter(|name| name.contains('@'));
    let addresses: Vec<_> = addresses.take(MOST_NAMED).collect();
    let rest = sentence.text.get(remove.start..).unwrap_or_default();
    if addresses.is_empty() { names(rest).skip(1).take(MOST_NAMED).collect() } else { addresses }
}

/// Whether nothing stands beside the word but what goes with it: a set-up, or whom to remove.
fn stands_alone(sentence: &Sentence, at: usize, command: Command) -> bool {
    let (before, after) = (&sentence.terms[..at], &sentence.terms[at + 1..]);
    let is_small = |term: &Term| {
        term.is_filler() || term.is_any(&[Role::Me, Role::Glue, Role::The, Role::Propose])
    };
    let is_of_terms = |term: &Term| {
        let words = [Command::Tournament, Command::Double].map(Cue::ClubWord);
        term.cues.iter().any(|cue| words.contains(cue))
            || !term.is(Role::Not) && set_up_words::is_plain(std::slice::from_ref(term))
    };
    match command {
        _ if sentence.is_question && command.is_final() => false,
        Command::Remove => before.iter().all(is_small),
        Command::Tournament | Command::Double => before.iter().chain(after).all(is_of_terms),
        Command::Pair => {
            before.iter().all(is_small)
                && after.iter().all(|term| is_small(term) || is_of_terms(term))
        }
        _ => before.iter().chain(after).all(is_small),
    }
}

/// Whether the phrase that starts here is neither denied, supposed nor put off.
fn is_meant(sentence: &Sentence, at: usize, command: Command) -> bool {
    let before = sentence.terms[..at].rsplit(Term::ends_clause).next().unwrap_or_default();
    let rest = sentence.terms[at..].split(Term::ends_clause).next().unwrap_or_default();
    let is_denied = before.has_any(&[Role::Not, Role::Past]);
    let is_supposed = sentence.terms.has_any(&[Role::If, Role::Later, Role::Example])
        || [before, rest].iter().any(|part| part.has_cue(Cue::NotNow));
    let is_unsure = sentence.is_question || sentence.terms.has(Role::Hedge);
    !(is_denied || is_supposed && !is_harmless(command) || is_unsure && command.is_final())
}

fn is_harmless(command: Command) -> bool {
    matches!(command, Command::Standings | Command::Rating | Command::Double)
}

fn names(text: &str) -> impl Iterator<Item = String> {
    let words = text.split([' ', ',', ';', ':', '<', '>', '(', ')', '[', ']']);
    let bare = words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    bare.filter(|word| !word.is_empty()).map(str::to_lowercase)
}
