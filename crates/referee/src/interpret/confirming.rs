//! Answers to a confirmation: `yes`, `no`, or the letter of one of several moves.

use game_engine::WrittenMove;
use meaning::{Answer, Command, Meaning, Names, Play};

use super::intent::Intent;
use super::wishes;
use crate::game::{Game, Seen};
use crate::mail::Letter;
use crate::side::Side;
use crate::step::Remark;
use crate::thread::{Confirmation, Doubt};

/// The most words in a `yes` that needs no more to bear it out.
const LONGEST_YES: usize = 8;

/// The question that this player has been asked about the present position.
pub(super) fn open_for<'a>(letter: &Letter, game: &'a Game) -> Option<&'a Confirmation> {
    let asked = game.mail_thread().confirmation_of(&letter.from.address);
    asked.filter(|asked| asked.position == game.position())
}

/// Whether the letter replies to a question that the referee put to its writer, and that is open.
/// It is then for the referee, whoever else it goes to.
pub(super) fn replies_to_question(letter: &Letter, game: &Game) -> bool {
    let side = game.seats().side_of(&letter.from.address);
    let is_asked = side.is_some_and(|side| game.question_for(side).is_some());
    letter.parent().is_some_and(|parent| match open_for(letter, game) {
        Some(asked) => asked.mails.last() == Some(parent),
        None => is_asked && game.mail_thread().latest.as_ref() == Some(parent),
    })
}

/// Whether the letter replies to the mail that put an open confirmation.
pub(super) fn replies_to_confirmation(letter: &Letter, game: &Game) -> bool {
    let asked = open_for(letter, game).zip(letter.parent());
    asked.is_some_and(|(asked, parent)| asked.mails.contains(parent))
}

/// Whether a `yes` or `no` may be for a person, since it goes to them under a question of theirs.
/// For what `is_final`, any chat of theirs is enough to doubt it.
pub(super) fn may_answer_talk(letter: &Letter, game: &Game, is_final: bool) -> bool {
    let talk = letter.parent().and_then(|parent| game.mail_thread().talk(parent));
    !letter.is_addressed() && talk.is_some_and(|talk| talk.asks || is_final)
}

/// Whether a `yes` may only open a remark on something else: `Sure, I can send the figures.` That
/// takes little if the question `is_final`, and otherwise a whole sentence that a person gets too.
pub(super) fn is_aside(letter: &Letter, is_final: bool) -> bool {
    let says = &letter.says;
    let is_borne_out = says.guesses.iter().any(|guess| {
        let command = guess.request.command;
        guess.is_strong() && (command == Command::Accept || is_final && command.is_final())
    });
    let is_long = letter.words > LONGEST_YES;
    says.agrees == Some(true)
        && says.has_talk
        && says.play().is_none()
        && !is_borne_out
        && (is_final || is_long && !letter.is_private())
}

/// If the letter says `yes` or `no`, adds what it confirms to the intent, and gives what is left to
/// tell.
pub(super) fn settle(
    intent: &mut Intent<'_>,
    game: &Game,
    side: Side,
    seen: Seen,
) -> Option<Vec<Remark>> {
    let (letter, asked) = (intent.letter, open_for(intent.letter, game));
    let moves = match asked.map(|asked| &asked.doubt) {
        Some(Doubt::Moves(moves, _)) => &moves[..],
        _ => &[],
    };
    let chosen = match intent.answer {
        Some(Answer::Letter(letter)) if moves.len() > 1 => Some(letter),
        _ => None,
    };
    let agrees = chosen.map(|_| true).or(letter.says.agrees)?;
    let Some(asked) = asked else {
        return unasked(intent, game, side, agrees);
    };
    let is_final = matches!(asked.doubt, Doubt::Command(command) if command.is_final());
    let is_aside =
        chosen.is_none() && !is_repeated(&asked.doubt, intent) && is_aside(letter, is_final);
    let is_reply = is_reply_to(asked, letter, game, seen) && !is_aside;
    if is_reply {
        intent.drop_guesses();
    }
    if is_overruled(intent, game) {
        let is_lost =
            is_reply && agrees && !letter.says.has_talk && !is_repeated(&asked.doubt, intent);
        return is_lost.then(|| vec![Remark::PassedOver("yes")]);
    } else if !is_reply {
        let is_asked_again = intent.is_addressed && !is_repeated(&asked.doubt, intent);
        return is_asked_again.then(|| vec![Remark::Confirm(asked.doubt.clone())]);
    }
    // `No, maybe 1-3` asks anew.
    let is_new = |one: &WrittenMove| moves.iter().all(|known| known.pair() != one.pair());
    if matches!(letter.says.play(), Some(Play::Unclear(named)) if named.iter().any(is_new)) {
        return None;
    } else if !agrees {
        return Some(vec![Remark::Dropped]);
    }
    let is_done = confirm(intent, &asked.doubt, chosen, game);
    Some(Vec::from_iter((!is_done).then(|| Remark::Confirm(asked.doubt.clone()))))
}

/// A plain `yes` to no confirmation. If the question is which way a curve goes, that is put again.
fn unasked(intent: &mut Intent<'_>, game: &Game, side: Side, agrees: bool) -> Option<Vec<Remark>> {
    let says = &intent.letter.says;
    let says_more = intent.written().is_some()
        || intent.has_commands()
        || intent.asks_elsewhere
        || !intent.wishes.is_empty();
    let is_plain = intent.is_addressed && !says.has_talk && !says.is_courtesy && !says_more;
    let is_open =
        game.question_for(side).is_some() && intent.answer.is_none() && intent.drawing.is_none();
    if is_plain && is_open && agrees {
        intent.answer = Some(Answer::Qualifiers(String::new()));
    }
    (is_plain && !is_open && game.offer().is_none()).then(|| vec![Remark::NothingAsked])
}

/// Whether the letter changes the game in another way, which takes the question's place.
fn is_overruled(intent: &Intent<'_>, game: &Game) -> bool {
    let set_up = meaning::Wishes { level: None, ..intent.wishes };
    intent.written().is_some()
        || intent.commands().any(Command::changes_game)
        || game.is_unbegun() && !set_up.is_empty()
}

/// Whether the letter itself says what it agrees to, as the link `yes, resign` does.
fn is_repeated(doubt: &Doubt, intent: &Intent<'_>) -> bool {
    let is_written =
        |one: &WrittenMove| intent.written().is_some_and(|own| own.pair() == one.pair());
    match doubt {
        Doubt::Moves(moves, _) => moves.iter().any(is_written),
        Doubt::Correction(written) => intent.has(Command::Undo) || is_written(written),
        Doubt::Command(command) => intent.has(*command) || intent.letter.says.has(*command),
        Doubt::SetUp(_) | Doubt::Clock(_) | Doubt::Wishes(_) => !intent.wishes.is_empty(),
    }
}

/// Whether a `yes` is for this question, and not for the opponent's or an older one. A bare one may
/// stand under any mail of the thread. Providers may rewrite ids, so an unknown mail is as its own.
fn is_reply_to(asked: &Confirmation, letter: &Letter, game: &Game, seen: Seen) -> bool {
    match (&letter.link, seen) {
        (Some((_, position)), _) => {
            [game.position(), game.mark().serial].contains(position)
                && (!asked.follows_another || letter.says.agrees != Some(true))
        }
        (None, Seen::Marked(_)) if !replies_to_confirmation(letter, game) => {
            let is_final =
                matches!(asked.doubt, Doubt::Command(command) if command != Command::Undo);
            let may_be_older =
                asked.follows_another && letter.parent().is_some_and(|id| id.is_referees());
            let says_more = letter.says.has_talk || is_final && letter.says.is_courtesy;
            !says_more && !may_be_older && !may_answer_talk(letter, game, is_final)
        }
        _ => true,
    }
}

/// Adds what was in doubt to the intent. Says whether the answer settles it.
fn confirm(intent: &mut Intent<'_>, doubt: &Doubt, chosen: Option<usize>, game: &Game) -> bool {
    intent.answer = None;
    match doubt {
        Doubt::Moves(moves, drawing) => {
            let only = (moves.len() == 1).then_some(0);
            let Some(written) = chosen.or(only).and_then(|at| moves.get(at)) else { return false };
            intent.play = Some(Play::Move { written: written.clone(), labelled: false });
            intent.drawing = intent.drawing.take().or_else(|| drawing.clone());
        }
        Doubt::Correction(written) => {
            intent.add(Command::Undo);
            intent.play = Some(Play::Move { written: *written.clone(), labelled: false });
        }
        Doubt::Command(_) if is_repeated(doubt, intent) => {}
        Doubt::Command(command) => intent.add(*command),
        Doubt::SetUp(setup) => {
            let wishes = &mut intent.wishes;
            (wishes.count, wishes.crosses, wishes.misere) =
                (Some(setup.count()), Some(setup.crosses()), Some(setup.misere()));
        }
        Doubt::Clock(time) => intent.wishes.clock = Some(*time),
        Doubt::Wishes(lines) => {
            intent.wishes = Meaning::of(lines, &Names::default()).wishes;
            intent.wishes = wishes::in_game(intent, game);
        }
    }
    true
}
