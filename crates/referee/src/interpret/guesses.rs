//! Which guess at a letter's meaning is taken up. One at most is, and the others are talk.

use meaning::{Argument, Command, Form, Guess, Request, Scope, Topic};

use super::place::Place;
use super::waiting;
use crate::game::Game;

/// How many buttons a letter that is not understood gets for its guesses.
const MOST_SUGGESTIONS: usize = 2;

/// The likeliest request that a letter does not make plainly, and that makes sense where it stands.
pub(super) fn best(place: Place<'_>) -> Option<&Request> {
    let says = &place.letter.says;
    let is_new = |request: &&Request| !says.has(request.command) && !says.has(Command::Stop);
    let mut amid_talk = says.requests.iter().filter(|request| request.form == Form::Guess);
    amid_talk.find(|request| is_new(request) && place.suits(request)).or_else(|| {
        let heard = says.guesses.iter().filter(|guess| is_heard(guess, place));
        let best = heard.map(|guess| &guess.request).find(|request| place.suits(request));
        best.filter(is_new).filter(|request| outweighs_challenge(request, place))
    })
}

/// Whether the guess is likely enough, beside whatever else the letter does.
fn is_heard(guess: &Guess, place: Place<'_>) -> bool {
    let (letter, request) = (place.letter, &guess.request);
    let says = &letter.says;
    let is_expected = letter.is_addressed() || place.is_in_no_thread() && !letter.is_reply;
    let offers_lessons = request.command == Command::Learn && place.is_in_no_thread();
    let is_for_friend =
        request.command.scope() == Scope::Coach && !letter.is_addressed() && !offers_lessons;
    let names_nobody = request.argument == Argument::Names(Vec::new()) && !guess.is_strong();
    let names_count = says.doubtful_wishes.count.is_some();
    if is_read_already(request, place)
        || is_for_friend
        || names_nobody
        || says.is_canned
        || letter.automatic
    {
        false
    } else if says.answer.is_some() || says.play().is_some_and(|play| play.written().is_some()) {
        // An agent's reasoning has keywords, and questions that it answers itself.
        let is_asked = letter.asks && letter.is_brief() && letter.is_from_person() && is_expected;
        let is_shown = matches!(request.argument, Argument::Topic(Topic::Turn | Topic::Refusal));
        request.command == Command::Explain && is_asked && !is_shown && guess.is_strong()
    } else if says.play().is_some() {
        // The question about the move comes first.
        is_expected && guess.is_strong() && only_shows(request)
    } else if waiting::awaited(place).is_some() && is_answer(request.command) {
        // The reminder of what is awaited asks the same, and takes no side.
        guess.is_strong()
    } else if starts_game_anyway(place) {
        let is_clubs =
            matches!(request.command, Command::Tournament | Command::Pair | Command::FindGame);
        let starts_games = is_clubs || request.command == Command::Play;
        guess.is_fair() && starts_games || guess.is_strong() && !names_count
    } else if names_count && place.game.is_some_and(Game::is_unbegun) {
        // The question about the set-up comes first.
        false
    } else if is_expected {
        let is_reminder_better = !letter.asks && waiting::is_due(place) && only_shows(request);
        guess.is_strong() || guess.is_fair() && !is_reminder_better
    } else {
        guess.is_strong() && may_interrupt(request, place)
    }
}

/// Whether the words behind a guess have a surer meaning.
fn is_read_already(request: &Request, place: Place<'_>) -> bool {
    let says = &place.letter.says;
    let describes_curve = (!says.curve.is_empty() || !says.picks.is_empty())
        && place.seat().is_some_and(|(game, side)| game.question_for(side).is_some());
    let has_its_sentence = |sure: &Request| {
        sure.form != Form::Guess
            && sure.command != Command::Play
            && sure.sentence == request.sentence
            && (sure.is_order() || place.suits(sure))
    };
    says.is_only_orders && says.requests.iter().all(Request::is_order)
        || says.agrees.is_some() && !says.has_talk
        || describes_curve
        || says.requests.iter().any(has_its_sentence)
}

/// Whether a first mail is a challenge by its set-up, or by its subject and its one opponent.
fn starts_game_anyway(place: Place<'_>) -> bool {
    let letter = place.letter;
    let is_titled = letter.to.len() == 1 && letter.subject.to_lowercase().contains("sprouts");
    let is_set_up =
        !letter.says.wishes.is_empty() || letter.says.record.is_some() && !letter.is_private();
    place.is_in_no_thread() && !letter.is_reply && (is_titled || is_set_up)
}

fn is_answer(command: Command) -> bool {
    matches!(command, Command::Accept | Command::Decline | Command::Join)
}

pub(super) fn is_strong(request: &Request, place: Place<'_>) -> bool {
    place.letter.says.guesses.iter().any(|guess| guess.request == *request && guess.is_strong())
}

/// Whether people say this to each other, and expect the referee to act on it.
fn may_interrupt(request: &Request, place: Place<'_>) -> bool {
    use Command::{Away, Back, Join, Pause, Rematch, Resume, Undo};
    match (request.command, &request.argument) {
        // Nobody asks a friend what only the referee keeps track of.
        (Command::Board | Command::History, _) | (_, Argument::Topic(Topic::Turn)) => {
            place.game.is_some() && place.letter.asks && place.letter.says.moves.is_empty()
        }
        (Command::Tournament, _) => place.game.is_some_and(|game| game.seats().is_free()),
        (command, _) => {
            command.is_final()
                || matches!(command, Undo | Pause | Resume | Rematch | Away | Back | Join)
        }
    }
}

/// `I'd like to play a real person` has the words of a challenge, and asks for something else.
fn outweighs_challenge(request: &Request, place: Place<'_>) -> bool {
    let mut challenges = place.letter.says.requests.iter().filter(|one| one.is(Command::Play));
    challenges.all(|challenge| {
        let is_instead = match request.command {
            Command::Learn | Command::Puzzle => challenge.sentence == request.sentence,
            command => takes_set_up(command),
        };
        challenge.sentence.is_none()
            || is_instead && !challenge.is_order() && is_strong(request, place)
    })
}

/// Whether the command starts games of its own kind, in the place of the letter's challenge.
pub(super) fn takes_set_up(command: Command) -> bool {
    use Command::{FindGame, Learn, NewGame, Pair, Play, Puzzle, Tournament};
    matches!(command, Play | NewGame | Tournament | Pair | FindGame | Learn | Puzzle)
}

/// Whether a guess needs no question: it changes nothing, or nothing that involves anyone else.
pub(super) fn is_harmless(request: &Request, place: Place<'_>) -> bool {
    let letter = place.letter;
    match (request.command, &request.argument) {
        (Command::Play, _) => starts_game_anyway(place),
        (Command::Retry, _) => letter.is_private() && is_strong(request, place),
        // A puzzle with no level may have asked for one in words that are not known.
        (Command::Learn | Command::Next, _) | (Command::Puzzle, Argument::Level(_)) => {
            letter.is_private()
                && place.game.is_none_or(|game| game.seats().is_solo())
                && is_strong(request, place)
        }
        // These can only be refused, and the refusal says what to write.
        (Command::Tournament, _) => letter.is_private() && letter.says.addresses.is_empty(),
        (Command::Result | Command::Replay, argument) => *argument == Argument::None,
        (_, Argument::Names(names)) => names.is_empty(),
        _ => only_shows(request),
    }
}

pub(super) fn only_shows(request: &Request) -> bool {
    use Command::{
        Analyse, Board, Explain, Games, Help, Hint, History, Rating, Review, Standings, WhatIf,
    };
    let command = request.command;
    matches!(command, Help | Board | History | Explain | Games | Rating | Standings)
        || matches!(command, Hint | Analyse | WhatIf | Review)
}

/// What to offer a writer who is not understood and has no game: their likeliest requests first.
pub(super) fn suggestions(place: Place<'_>) -> Vec<Command> {
    let can_be_tapped = |request: &&Request| {
        let needs_more = matches!(request.command, Command::Explain | Command::Tournament)
            || !matches!(request.argument, Argument::None | Argument::SetUp(_));
        !needs_more && !request.command.is_final() && place.suits(request)
    };
    let guesses = place.letter.says.guesses.iter().map(|guess| &guess.request);
    let likeliest = guesses.filter(can_be_tapped).map(|request| request.command);
    let mut commands: Vec<_> = likeliest.take(MOST_SUGGESTIONS).collect();
    for usual in [Command::Play, Command::Learn, Command::Help] {
        commands.extend((!commands.contains(&usual)).then_some(usual));
    }
    commands
}
