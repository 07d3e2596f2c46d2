//! Whether a letter asks for a game.

use game_engine::{Setup, Sheet, WrittenMove};
use meaning::{Command, Play};

use super::finding::{of_thread, wants_second_game};
use super::intent::Intent;
use super::wishes::wished;
use crate::game::Game;
use crate::mail::RulesLink;

/// Whether a letter asks for a game in so many words, or by naming a set-up.
pub(super) fn asks_for_game(intent: &Intent<'_>) -> bool {
    intent.has(Command::Play)
        || !intent.wishes.is_empty()
        || intent.record.is_some()
        || intent.has(Command::Start)
}

/// Whether a move could be the first of the game that the letter describes.
pub(super) fn opens(intent: &Intent<'_>, written: &WrittenMove) -> bool {
    let setup = wished(Setup::default(), intent.wishes);
    intent.record.is_none()
        && setup.is_ok_and(|setup| Sheet::new(setup).resolve(written, None).is_ok())
}

/// Whether a letter that belongs to no game starts one.
pub(super) fn starts_game(intent: &Intent<'_>) -> bool {
    let (letter, asks) = (intent.letter, asks_for_game(intent));
    let (says, quotes) = (&letter.says, &letter.quotes);
    let linked = letter.rules_link == RulesLink::Sprouts;
    let under_way = !letter.is_private() && !quotes.is_empty();
    let is_only_elsewhere =
        intent.asks_elsewhere && !asks && intent.play.is_none() && !intent.has_commands();
    if letter.automatic && !linked || is_only_elsewhere || only_commands(intent) && !under_way {
        return false;
    }
    if letter.is_private() {
        let opening_move = intent.written().is_some_and(|written| opens(intent, written));
        // A request that is not understood is no challenge, and nor are thanks.
        let only_greets = !says.has_talk && !says.is_courtesy && !intent.has(Command::Explain);
        let is_first = !letter.is_reply && (intent.answer.is_none() || intent.has_commands());
        return asks || opening_move || is_first && (only_greets || linked);
    }

    let set_up = quotes.wishes.count.is_some();
    asks || intent.written().is_some()
        || under_way
        || linked
        || set_up
        || is_titled_sprouts(intent) && (letter.to.len() <= 1 || !says.has_talk)
}

/// Whether a first mail to other people has only its subject to show that it is a challenge. To
/// several, it may as well propose a tournament.
pub(super) fn is_titled_sprouts(intent: &Intent<'_>) -> bool {
    let letter = intent.letter;
    let is_about_sprouts =
        letter.says.is_blank || letter.subject.to_lowercase().contains("sprouts");
    !letter.is_reply && !letter.is_private() && is_about_sprouts
}

/// A person's move in a new thread, if it may open a new game as well as go on with this one.
/// A bare or labelled move goes on, and so does an agent's, which repeats the set-up in every mail.
pub(super) fn other_opening<'a>(intent: &'a Intent<'_>, game: &Game) -> Option<&'a WrittenMove> {
    let (letter, says) = (intent.letter, &intent.letter.says);
    let (written, labelled) = match intent.play.as_ref()? {
        Play::Move { written, labelled } => (written, *labelled),
        Play::Unclear(moves) if moves.len() == 1 => (&moves[0], false),
        _ => return None,
    };
    let is_new_subject = letter.subject != game.mail_thread().subject;
    let sounds_new = intent.challenges_in_body()
        || says.wishes.writer_starts.is_some()
        || says.has_talk && !labelled && is_new_subject && !letter.is_private();
    let is_apart = !letter.is_reply && of_thread(letter, intent.circumstances.facts).is_none();
    let may_open = sounds_new && is_apart && letter.is_from_person() && !game.is_unbegun();
    (may_open && opens(intent, written)).then_some(written)
}

/// Whether it has commands for a game that is there already, and no wish for a new one.
fn only_commands(intent: &Intent<'_>) -> bool {
    let others = || intent.commands().filter(|c| !matches!(c, Command::Start | Command::Rematch));
    let is_challenge = intent.start_command().is_some() && !others().any(Command::changes_game);
    others().next().is_some()
        && !is_challenge
        && intent.play.is_none()
        && intent.wishes.is_empty()
        && intent.record.is_none()
}

/// Whether a letter in a finished game's thread starts another.
pub(super) fn starts_next_game(intent: &Intent<'_>) -> bool {
    let letter = intent.letter;
    // Agents put the rules link and the set-up in every mail, so with the link those ask nothing.
    let asks = match letter.rules_link {
        RulesLink::Sprouts => intent.has(Command::Play),
        _ => asks_for_game(intent) && !letter.automatic,
    };
    intent.has(Command::Rematch)
        || asks && intent.written().is_none_or(|written| opens(intent, written))
}

/// Whether a letter in a running game asks for another, should this one end with it. An agent's
/// challenge may be no more than the heading of all its mails.
pub(super) fn wants_another_game(intent: &Intent<'_>) -> bool {
    let letter = intent.letter;
    intent.has(Command::Rematch)
        || intent.has(Command::Start)
        || intent.has(Command::Play) && letter.is_reply && letter.is_from_person()
        || wants_second_game(intent)
}
