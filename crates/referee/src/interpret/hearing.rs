//! Which of a letter's requests count, and which of its other words go with them.

use meaning::{Argument, Command, Form, Request, Scope, Wishes};

use super::intent::Intent;
use super::{Circumstances, club, coaching, confirming, guesses, of_thread};
use crate::mail::Letter;

/// A request that is in none of these is talk.
pub(super) struct Hearing<'a> {
    /// All that is for a game.
    pub(super) intent: Intent<'a>,
    /// The requests for the sender's own record, the club and the coach.
    pub(super) others: Vec<Request>,
    /// The commands that cannot be done beside the rest, as their writer is told.
    pub(super) passed_over: Vec<&'static str>,
    /// A guess to ask about, unless its game asks.
    pub(super) doubtful: Option<&'a Request>,
}

pub(super) fn hear<'a>(letter: &'a Letter, circumstances: &'a Circumstances<'a>) -> Hearing<'a> {
    let says = &letter.says;
    let (mut for_game, mut others, mut passed_over) = (Vec::new(), Vec::new(), Vec::new());
    for request in says.requests.iter().filter(|request| request.form != Form::Guess) {
        let Some(command) = counts_elsewhere(request, letter, circumstances) else {
            for_game.push(request);
            continue;
        };
        if gives_way(command, &others, letter, circumstances) {
            let is_told = request.is_order() || command.is_final();
            passed_over.extend(is_told.then_some(command.as_str()));
        } else if !others.iter().any(|known| known.is(command) && !has_other_target(known, request))
        {
            others.push(Request { command, ..request.clone() });
        }
    }

    let mut intent = Intent::empty(letter, circumstances);
    let guess = guesses::best(circumstances.place(letter));
    let is_for_game = |guess: &&Request| {
        guess.command.scope() == Scope::Game
            && !guesses::takes_set_up(guess.command)
            && !club::is_in_tournament_thread(letter, circumstances.facts)
    };
    // An address that stands in for a player does so in that game only.
    let doubtful = guess.filter(|guess| !is_for_game(guess) && !circumstances.is_from_alias);
    intent.asks_elsewhere = !others.is_empty() || doubtful.is_some() || letter.settles.is_some();
    let takes_all = doubtful.is_some_and(|guess| guesses::takes_set_up(guess.command));
    if !takes_all && !club::is_in_tournament_thread(letter, circumstances.facts) {
        for_game.retain(|request| counts_in_game(request, &others, &intent));
        let blocks_game = |other: &Request| starts_games(other.command) || other.is(Command::Stop);
        if others.iter().any(blocks_game) {
            let challenge = for_game.extract_if(.., |request| request.is(Command::Play)).last();
            passed_over.extend(challenge.filter(|one| one.is_order()).map(|_| "play"));
        }
        intent.requests = for_game.into_iter().cloned().collect();
        for request in intent.requests.iter_mut().filter(|one| one.command == Command::NewGame) {
            (request.command, intent.is_new_game) = (Command::Play, true);
            request.sentence.get_or_insert(0);
        }
        match guess.filter(is_for_game) {
            Some(Request {
                argument: Argument::SetUp(wishes), command: Command::SetUp, ..
            }) => {
                intent.unconfirmed_wishes = *wishes;
            }
            // `clarifying` does not know a player by their other address.
            Some(guess) if guesses::only_shows(guess) => {
                intent.requests.push(Request { form: Form::Order, ..guess.clone() });
            }
            guess => intent.requests.extend(guess.cloned()),
        }
        add_rest(&mut intent, &others);
    }
    passed_over.dedup();
    Hearing { intent, others, passed_over, doubtful }
}

/// The command that a request counts as, if it is not for a game.
fn counts_elsewhere(
    request: &Request,
    letter: &Letter,
    circumstances: &Circumstances<'_>,
) -> Option<Command> {
    let command = request.command;
    let is_heard = || match command.scope() {
        Scope::Person if command == Command::Start => circumstances.has_stopped,
        Scope::Person => !letter.says.requests.iter().any(|other| is_part_of(request, other)),
        Scope::Coach => coaching::is_heard(request, letter, circumstances.facts),
        Scope::Game | Scope::Club => false,
    };
    club::counts_as(request, letter, circumstances).or_else(|| is_heard().then_some(command))
}

/// One mail may rule on several games, or add and remove several people.
fn has_other_target(known: &Request, request: &Request) -> bool {
    request.command.scope() == Scope::Club
        && matches!(request.argument, Argument::Names(_) | Argument::Game { .. })
        && known.argument != request.argument
}

/// `stop looking` has the word `stop` in it.
fn is_part_of(request: &Request, other: &Request) -> bool {
    request.is(Command::Stop)
        && other.is(Command::StopLooking)
        && request.sentence == other.sentence
}

/// Whether a command conflicts with the letter's move, or with an `earlier` request.
fn gives_way(
    command: Command,
    earlier: &[Request],
    letter: &Letter,
    circumstances: &Circumstances<'_>,
) -> bool {
    let play = letter.says.play();
    let play = play.filter(|_| !club::is_in_tournament_thread(letter, circumstances.facts));
    let has_move = play.as_ref().is_some_and(|play| play.written().is_some());
    let is_second_start = || {
        let mut starts = earlier.iter().map(|other| other.command).filter(|&c| starts_games(c));
        starts.any(|other| other != command)
    };
    match command {
        Command::Tournament | Command::Pair => has_move || is_second_start(),
        Command::FindGame => is_second_start(),
        Command::WhatIf => has_move || letter.says.answer.is_some(),
        _ => command.scope() == Scope::Club && command.is_final() && play.is_some(),
    }
}

/// Whether a club's command starts games, and so takes the letter's challenge and set-up.
fn starts_games(command: Command) -> bool {
    matches!(command, Command::Tournament | Command::Pair | Command::FindGame)
}

/// A sentence has one meaning: `I quit the tournament` resigns no game.
fn counts_in_game(request: &Request, others: &[Request], intent: &Intent<'_>) -> bool {
    let (letter, command) = (intent.letter, request.command);
    let mut beside = others.iter().filter(|other| other.sentence == request.sentence);
    let is_coached = |other: &Request| other.command.scope() == Scope::Coach;
    let is_prose = |other: &&Request| is_coached(other) && !other.is_order();
    match (command, request.form) {
        (Command::Play, _) if letter.named_game.is_some() => false,
        (Command::Play, _) if request.sentence.is_none() => others.is_empty(),
        (Command::Play, Form::Phrase) => {
            !beside.any(is_coached)
                && !others.iter().filter(is_prose).any(|other| coaching::is_exercise(other.command))
        }
        _ => command.scope() == Scope::Game || command == Command::Start,
    }
}

/// Adds the letter's moves and set-up, unless they go with one of the `others`.
fn add_rest(intent: &mut Intent<'_>, others: &[Request]) {
    let (letter, facts) = (intent.letter, intent.circumstances.facts);
    let says = &letter.says;
    intent.is_addressed |= !says.is_undecided
        && facts.games.iter().any(|game| confirming::replies_to_question(letter, game));
    intent.candidates = says.moves.clone();
    (intent.play, intent.answer) = (says.play(), says.answer.clone());
    (intent.wishes, intent.doubtful_wishes) = (says.wishes, says.doubtful_wishes);
    (intent.drawing, intent.record) = (says.drawing.clone(), says.record.clone());
    if intent.written().is_some() || intent.answer.is_some() {
        return;
    }

    for other in others {
        let is_coached = other.command.scope() == Scope::Coach;
        if starts_games(other.command) || is_coached && !other.is_order() {
            (intent.candidates, intent.play) = (Vec::new(), None);
        }
        let takes_set_up = starts_games(other.command)
            || is_coached && !intent.has(Command::Play) && coaching::takes_set_up(other, intent);
        if takes_set_up {
            // A level is for the game of the thread, if there is one.
            let level = intent.wishes.level.filter(|_| of_thread(letter, facts).is_some());
            (intent.wishes, intent.record) = (Wishes { level, ..Wishes::default() }, None);
        }
        if takes_set_up || is_coached {
            intent.doubtful_wishes = Wishes::default();
        }
    }
}
