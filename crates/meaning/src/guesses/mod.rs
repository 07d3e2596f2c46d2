//! The tolerant reader of requests, which finds them by their likeness to the examples in
//! `sentences/`. It only guesses, so a wrong match costs one needless question.

pub(crate) mod features;
mod labels;
mod model;

use crate::command::Command;
use crate::request::{Form, Request};
use crate::requests::questions;
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::{Term, Terms};
use crate::words::role::{Cue, Role};

/// The scores from which a guess is kept, [is fair](Guess::is_fair) and [is strong](Guess::is_strong).
const LEAST: f32 = 0.02;
const FAIR: f32 = 0.05;
const STRONG: f32 = 0.3;
const TYPO: f32 = 0.6;
const MOST_GUESSES: usize = 6;
/// In more sentences than this, something often matches by chance.
const MOST_SENTENCES: usize = 3;
/// More than this are not read at all.
const MOST_READ: usize = 8;
/// What is left of a score when the match is only a part of its sentence, or of a longer text.
const PART: f32 = 0.6;
/// What is left of one in a text that is long or undecided. Only the surest stay strong.
const DOUBTED: f32 = 0.33;
/// Real mail has this many times more chat again than the examples do.
const MORE_CHAT: f32 = 5.0;
const FEWEST_WORDS_IN_CLAUSE: usize = 3;

/// A request that a text may make. It may be asked about, or answered if that only shows something.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    /// The request, whose form is [`Form::Guess`].
    pub request: Request,
    /// How likely it is, from 0 to 1.
    pub score: f32,
}

impl Guess {
    /// An order that a text would give but for one letter.
    pub(crate) fn from_typo(order: Request) -> Self {
        Self { request: Request { form: Form::Guess, ..order }, score: TYPO }
    }

    /// Whether it is likely enough in a mail for the referee, or from someone whom it waits for.
    /// A guess that is not may still be offered as a button.
    pub fn is_fair(&self) -> bool {
        self.score >= FAIR
    }

    /// Whether it is likely enough to break into two people's chat.
    pub fn is_strong(&self) -> bool {
        self.score > STRONG
    }
}

/// The likeliest few, best first. `lines` are the text's own, with their addresses and capitals.
/// Beside a move, most words are reasoning, so only questions are read.
pub(crate) fn find(prose: &Prose, lines: &[String], has_move: bool) -> Vec<Guess> {
    let is_talk = |sentence: &Sentence| !sentence.is_order && !sentence.is_empty_talk();
    let mut talk: Vec<_> = prose.said().filter(|(_, sentence)| is_talk(sentence)).collect();
    // In `No. See you at the library`, only the rest can show what the first word answers.
    if talk.len() > 1 {
        talk.retain(|(_, one)| {
            !one.terms.has(Role::No) || !one.terms.only(&[Role::No, Role::Play])
        });
    }
    if talk.len() > if has_move { MOST_SENTENCES + 1 } else { MOST_READ } {
        talk.retain(|(_, sentence)| questions::calls_referee(sentence));
        talk.truncate(MOST_SENTENCES);
    } else if has_move {
        // `Can I do 1 and 3?` is the move itself.
        let names_dots =
            |one: &Sentence| one.terms.iter().any(|term| term.is_move() || term.digits().is_some());
        talk.retain(|(_, one)| {
            questions::is_asking(one) && (!names_dots(one) || one.terms.has(Role::Asking))
        });
    }

    let is_long = talk.len() > MOST_SENTENCES;
    let is_thinking = talk.iter().any(|(_, sentence)| sentence.has_cue(Cue::Undecided));
    let mut guesses = Vec::new();
    for (label, (score, at)) in model::labels().iter().zip(scores(&talk)) {
        let requests =
            if score < LEAST { Vec::new() } else { labels::requests(label, prose, at, lines) };
        // A question with a likely move in it is that move.
        for request in
            requests.into_iter().filter(|one| !has_move || one.command != Command::WhatIf)
        {
            let is_banter = request.command.is_final() && may_be_banter(prose, at);
            let left = if is_banter {
                STRONG
            } else if is_long || is_thinking {
                DOUBTED
            } else {
                1.0
            };
            guesses.push(Guess { request, score: score * left });
        }
    }
    guesses.sort_by(|one, other| other.score.total_cmp(&one.score));
    guesses.truncate(MOST_GUESSES);
    guesses
}

/// For each label, its best score in these sentences, and the index of the one that has it.
fn scores(talk: &[(usize, &Sentence)]) -> Vec<(f32, usize)> {
    let mut best = vec![(0.0, 0); model::labels().len()];
    let chat = model::labels().iter().position(|&label| label == "chat");
    let mut read = |text: &str, weight: f32, at: usize| {
        let probabilities = model::probabilities(text);
        let weight = weight / (1.0 + MORE_CHAT * chat.map_or(0.0, |chat| probabilities[chat]));
        for (best, probability) in best.iter_mut().zip(probabilities) {
            if weight * probability > best.0 {
                *best = (weight * probability, at);
            }
        }
    };
    let texts: Vec<_> = talk.iter().map(|(_, one)| text_of(one, 0..one.terms.len())).collect();
    for (&(at, sentence), text) in talk.iter().zip(&texts) {
        read(text, 1.0, at);
        clauses(sentence).iter().for_each(|clause| read(clause, PART, at));
    }
    if let [_, .., (last, _)] = talk[..] {
        read(&texts.join(" "), 1.0, last);
    }
    best
}

/// The examples' words say little about `Resign? Never!`, `You should resign` or `If so, I give up`.
fn may_be_banter(prose: &Prose, at: usize) -> bool {
    let (sentence, resign) = (&prose.sentences[at], Role::Says(Command::Resign));
    let is_not_own = sentence.terms.iter().position(|term| term.is(resign)).is_some_and(|at| {
        let lead = &sentence.terms[at.saturating_sub(2)..at];
        sentence.is_question
            || at == 0 && !sentence.terms[0].is(Role::Figurative)
            || lead.has_any(&[Role::Not, Role::You, Role::Past, Role::Talk])
    });
    sentence.terms.has(Role::If)
        || is_not_own
        || prose.sentences[at..].iter().any(|later| later.has_cue(Cue::Retract))
}

/// The clauses of a sentence that has several, and supposes nothing.
fn clauses(sentence: &Sentence) -> Vec<String> {
    let (terms, mut start) = (&sentence.terms, 0);
    // Dictation and haste have no commas, so a subject begins a clause too.
    let parts = terms.chunk_by(|last, next| !last.ends_clause() && !begins_clause(last, next));
    let text = |part: &[Term]| {
        start += part.len();
        text_of(sentence, start - part.len()..start)
    };
    let mut clauses: Vec<_> = parts.map(text).collect();
    let is_whole = clauses.len() == 1 || terms.has(Role::If);
    clauses
        .retain(|clause| !is_whole && clause.split_whitespace().count() >= FEWEST_WORDS_IN_CLAUSE);
    clauses
}

/// Whether `next` is `please`, `you` or `I`, and not the `I` of `can I`.
fn begins_clause(last: &Term, next: &Term) -> bool {
    next.is_any(&[Role::Me, Role::You, Role::Polite])
        && !next.is(Role::The)
        && !last.is_any(&[Role::Can, Role::Glue, Role::Hedge, Role::Not, Role::Would, Role::Asking])
}

/// The text of these terms of a sentence, without names and greetings.
fn text_of(sentence: &Sentence, terms: std::ops::Range<usize>) -> String {
    let start = |at: usize| sentence.terms.get(at).map_or(sentence.text.len(), |term| term.start);
    let is_called = |at: usize| {
        sentence.terms[at].is(Role::Referee)
            && sentence.terms.get(at + 1).is_some_and(|next| next.is_mark(",:"))
    };
    let is_name = |at: usize| sentence.terms[at].name.is_some() || is_called(at);
    let kept = terms.filter(|&at| !is_name(at) && !sentence.terms[at].is(Role::Greeting));
    kept.map(|at| &sentence.text[start(at)..start(at + 1)]).collect()
}
