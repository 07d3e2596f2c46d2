//! What a letter does in its game, or to start one.

use meaning::{Command, Form, Request, Wishes};

use super::asking::{
    is_titled_sprouts, opens, other_opening, starts_game, starts_next_game, wants_another_game,
};
use super::finding::{Found, find, names_unknown_game, successor};
use super::intent::Intent;
use super::understanding::understand;
use super::{challenge, club, holding, listed, questions, seated, seen, unseated, wishes};
use crate::game::Game;
use crate::step::{Plan, Remark};
use crate::study::Unfit;

pub(super) fn plan(written: &Intent<'_>) -> Plan {
    let (letter, facts) = (written.letter, written.circumstances.facts);
    if club::is_in_tournament_thread(letter, facts) {
        return Plan::default();
    } else if names_unknown_game(letter, facts) {
        return Plan::of([Remark::Uncoached(Unfit::NoSuchGame)]);
    }
    let intent = questions::as_commands(written);
    match find(&intent) {
        Found::Game(index) => match other_opening(&intent, &facts.games[index]) {
            Some(written) => {
                let place = intent.circumstances.place(letter);
                let held = holding::move_in(&facts.games[index], written, place);
                Plan::of([Remark::Ask(Box::new(held))])
            }
            None => in_game(intent, index),
        },
        Found::Doubt(games) if unseated::needs_game(&intent) => {
            Plan::of([Remark::WhichGame(games)])
        }
        Found::Doubt(_) if !intent.challenges_in_body() => unseated::no_game(&intent),
        Found::Doubt(_) | Found::Nothing => {
            first_game(intent.clone()).unwrap_or_else(|| unseated::no_game(&intent))
        }
    }
}

fn first_game(mut intent: Intent<'_>) -> Option<Plan> {
    if !intent.asks_elsewhere || intent.challenges_in_body() {
        intent.wishes = wishes::for_new_game(&intent);
    }
    listed::start_with(&mut intent);
    if starts_game(&intent) {
        return Some(Plan::of([challenge::start(intent, None)]));
    }
    let is_unread =
        !intent.asks_elsewhere && intent.requests.is_empty() && !intent.letter.automatic;
    (is_unread && is_titled_sprouts(&intent)).then(|| {
        let (guess, place) = (
            Request::new(Command::Play, Form::Guess, None),
            intent.circumstances.place(intent.letter),
        );
        Plan::of([Remark::Ask(Box::new(holding::request(&guess, place)))])
    })
}

fn in_game(mut intent: Intent<'_>, index: usize) -> Plan {
    let (letter, facts) = (intent.letter, intent.circumstances.facts);
    let game = &facts.games[index];
    let Some(side) = game.seats().side_of(&letter.from.address) else {
        return unseated::from_the_side(&intent, game, index);
    };
    let beside = (intent.is_new_game && !game.is_over()).then(|| split_off_new_game(&mut intent));
    if let Some(new) = beside.as_ref().filter(|_| !intent.has_commands() && intent.play.is_none()) {
        return Plan::of([challenge::beside(new, game)]);
    }
    let seen = seen::by(&intent, game, side);
    let (mut intent, mut remarks) = understand(intent, game, side, seen, false);
    let mut wants_next =
        if game.is_over() { starts_next_game(&intent) } else { wants_another_game(&intent) };
    // A letter that looks back at a finished game may be in a thread that has a running one.
    if wants_next
        && successor(letter, &facts.games, index).is_some_and(|next| !facts.games[next].is_over())
    {
        remarks.push(Remark::PassedOver(Command::Rematch.as_str()));
        wants_next = false;
    }
    let looks_back = intent.has(Command::History) || intent.has(Command::Dispute);
    if wants_next && game.is_over() && !looks_back {
        return Plan::of([challenge::start(intent, Some(game))]);
    }

    let next = wants_next.then(|| split_off_next_game(&mut intent, game));
    let mut steps = seated::steps(&intent, remarks, game, side);
    steps.extend(next.map(|next| challenge::follow(&next, game)));
    steps.extend(beside.map(|new| challenge::beside(&new, game)));
    Plan { game: Some(index), ..Plan::of(steps) }
}

/// `new game` takes the letter's set-up, and its move if that can be a game's first.
fn split_off_new_game<'a>(intent: &mut Intent<'a>) -> Intent<'a> {
    let mut new = Intent::empty(intent.letter, intent.circumstances);
    new.is_new_game = true;
    if intent.written().is_some_and(|written| opens(intent, written)) {
        (new.play, intent.candidates) = (intent.play.take(), Vec::new());
    }
    new.wishes = std::mem::take(&mut intent.wishes);
    intent.remove(Command::Play);
    new
}

/// For a letter that may end one game and ask for the next. The move and the set-up are for the
/// first, unless that is over or its writer resigns it.
fn split_off_next_game<'a>(intent: &mut Intent<'a>, game: &Game) -> Intent<'a> {
    let mut next = Intent::empty(intent.letter, intent.circumstances);
    next.wishes = intent.wishes;
    if intent.has(Command::Rematch) {
        next.add(Command::Rematch);
    }
    if game.is_over() || intent.has(Command::Resign) {
        if intent.written().is_some_and(|written| opens(intent, written)) {
            next.play = intent.play.take();
        }
        intent.wishes = Wishes::default();
    }
    next
}
