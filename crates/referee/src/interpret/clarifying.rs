//! Puts into a letter, as an order, what its `yes` agrees to or what its harmless guess asks for.
//!
//! This comes before all else, so every command gets its confirmation and its plain request with no
//! code of its own.

use jiff::Timestamp;
use meaning::{Command, Form, Meaning, Names, Request, Scope, Wishes};

use super::place::Place;
use super::{confirming, guesses, waiting};
use crate::facts::Facts;
use crate::mail::{Letter, Quotes};
use crate::people::{HeldRequest, OpenQuestion, Settled};

/// What a letter says to a question about a held request.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Yes,
    No,
    /// It gives the request's command, or one of its alternatives.
    Order(Command),
    /// It is a tapped `yes`, which may be for another question.
    Unclear,
}

/// `None` if the letter stands as it is.
pub(crate) fn clarify(letter: &Letter, facts: &Facts, now: Timestamp) -> Option<Letter> {
    let says = &letter.says;
    let writer = facts.writer_of(letter);
    let is_asked = writer.is_some_and(|one| one.dialogue.open_questions(now).next().is_some());
    if !is_asked && says.record.is_none() && letter.may_ask().all(|one| one.form != Form::Guess) {
        return None;
    }
    let mut letter = letter.clone();
    letter.from.address = writer.map_or(letter.from.address, |known| known.address().clone());
    let place = Place::of(&letter, facts, writer, now);
    if let Some((question, verdict)) = answered(place) {
        return (verdict != Verdict::Unclear).then(|| settled(letter.clone(), question, verdict));
    }
    let best = guesses::best(place);
    let harmless = || best.filter(|guess| guesses::is_harmless(guess, place)).cloned();
    let guess = about_record(place, best).or_else(harmless)?;
    let says = &mut letter.says;
    says.guesses.clear();
    says.requests.retain(|one| one.form != Form::Guess && !is_replaced(one, guess.command));
    if guess.command != Command::Play {
        // `What is misère?` asks for no such game.
        says.doubtful_wishes = Wishes::default();
    }
    if guess.command.scope() == Scope::Coach {
        // `easy` was the puzzle's level, and the moves were only supposed.
        (says.moves, says.wishes.level) = (Vec::new(), None);
    }
    // A question is no order, and so does not reset the guard against mail loops.
    let form = if guess.command == Command::Explain { Form::Phrase } else { Form::Order };
    says.requests.push(Request { form, ..guess });
    Some(letter)
}

fn is_replaced(request: &Request, by: Command) -> bool {
    request.command == Command::Play && guesses::takes_set_up(by)
}

/// A record with a question is for the coach, unless it plainly asks something else.
fn about_record(place: Place<'_>, best: Option<&Request>) -> Option<Request> {
    let (letter, says) = (place.letter, &place.letter.says);
    let is_only_question =
        says.play().is_none() && says.requests.iter().all(|one| one.sentence.is_none());
    let is_for_coach = letter.asks && letter.is_for_referee() && place.is_in_no_thread();
    let is_understood = best.is_some_and(|guess| {
        matches!(guess.command, Command::Review | Command::WhatIf | Command::Retry)
            || guess.command == Command::Play && guesses::is_strong(guess, place)
    });
    (says.record.is_some() && is_only_question && is_for_coach && !is_understood)
        .then(|| Request::new(Command::Analyse, Form::Order, Some(0)))
}

/// The open question that a letter answers.
pub(super) fn answered(place: Place<'_>) -> Option<(&OpenQuestion, Verdict)> {
    let (letter, says) = (place.letter, &place.letter.says);
    let names = |question: &OpenQuestion| {
        let HeldRequest { command, alternatives, .. } = &question.request;
        let is_given = |one: &&Command| {
            let mut given = says.requests.iter().filter(|request| request.command == **one);
            given.any(|request| request.is_order() || says.agrees == Some(true))
        };
        command.iter().chain(alternatives).find(is_given).copied()
    };
    let mut near = place.open_questions().filter(|question| is_near(question, place));
    let named = near.find_map(|question| Some((question, Verdict::Order(names(question)?))));
    if letter.is_reply && named.is_some() {
        return named;
    }
    let question = about(place)?;
    let is_direct = is_reply_to(question, letter);
    // `OK, thanks` under some other mail only acknowledges that one.
    let is_plain = !says.has_talk && !says.is_courtesy || is_direct && !letter.automatic;
    let is_final = question.request.command.is_some_and(Command::is_final);
    let is_plain = is_plain && !confirming::is_aside(letter, is_final);
    let is_tapped = letter.references.is_empty();
    let verdict = match says.agrees.filter(|_| is_plain && says.play().is_none())? {
        true if is_tapped && question.request.follows_another => Verdict::Unclear,
        true if says.orders().any(|order| order.is_final() || order.changes_game()) => return None,
        true => Verdict::Yes,
        false => Verdict::No,
    };
    let is_for_referee = letter.is_private() || letter.parent().is_some_and(|id| id.is_referees());
    (is_direct || is_for_referee).then_some((question, verdict))
}

/// The open question that a letter replies to, or else the latest of its thread. A question of the
/// thread's game comes before that.
pub(super) fn about(place: Place<'_>) -> Option<&OpenQuestion> {
    let letter = place.letter;
    let game_asks = place.seat().is_some_and(|(game, side)| {
        confirming::open_for(letter, game).is_some() || waiting::is_offered(game, side)
    });
    let direct = place.open_questions().find(|question| is_reply_to(question, letter));
    direct.or_else(|| place.open_questions().find(|one| !game_asks && is_near(one, place)))
}

/// Whether the letter answers the mail that asked, or the one that raised the question.
fn is_reply_to(question: &OpenQuestion, letter: &Letter) -> bool {
    letter.references.iter().rev().take(2).any(|mail| *mail == question.letter)
        && (letter.is_private()
            || letter.parent().is_some_and(|id| id.is_referees() || *id == question.letter))
}

/// Whether the letter is in the question's thread. A tapped link is in none, and may name none.
fn is_near(question: &OpenQuestion, place: Place<'_>) -> bool {
    let (letter, request) = (place.letter, &question.request);
    match (place.game, place.tournament) {
        _ if letter.references.contains(&question.letter) => true,
        (Some(game), _) => request.game.as_ref() == Some(game.id()) && request.command.is_some(),
        (_, Some(tournament)) => request.tournament.as_ref() == Some(tournament.id()),
        _ => letter.is_private() && letter.references.len() <= 1,
    }
}

/// The letter with the held request in it, unless the verdict is `No`.
fn settled(mut letter: Letter, question: &OpenQuestion, verdict: Verdict) -> Letter {
    let request = &question.request;
    let is_dropped = verdict == Verdict::No;
    letter.settles = Some(Settled { question: question.letter.clone(), is_dropped });
    let says = &mut letter.says;
    says.agrees = None;
    says.guesses.clear();
    says.requests.retain(|one| one.form != Form::Guess);
    let order = match verdict {
        Verdict::No => return letter,
        Verdict::Order(command) if says.has(command) => None,
        Verdict::Order(command) if Some(command) != request.command => Some(command.as_str()),
        _ => request.command.map(|_| request.order.as_str()),
    };
    let lines: Vec<_> =
        order.map(String::from).into_iter().chain(request.details.clone()).collect();
    let held = Meaning::of(&lines, &Names::default());

    // Requests that share a sentence exclude each other.
    let own = says.requests.iter_mut().filter_map(|one| one.sentence.as_mut());
    own.for_each(|sentence| *sentence += lines.len());
    says.requests.extend(held.requests);
    if says.play().is_none() {
        says.moves = held.moves;
    }
    says.wishes = says.wishes.or(held.wishes);
    says.record = says.record.take().or(held.record);
    says.addresses.extend(held.addresses);
    (says.has_talk, says.is_courtesy, says.is_only_orders) = (false, false, true);

    // They may show the held move as one that has been played.
    letter.quotes = Quotes::default();
    if letter.is_private() || verdict == Verdict::Yes {
        (letter.to, letter.cc) = (request.to.clone(), request.cc.clone());
    }
    if request.command.is_some() || verdict == Verdict::Yes {
        letter.game_ids.splice(..0, request.game.clone());
    }
    letter.tournament_ids.splice(..0, request.tournament.clone());
    letter
}
