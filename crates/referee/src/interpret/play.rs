//! A letter's move or answer, after any moves that the referee has missed.

use game_engine::{Setup, WrittenMove};
use meaning::{Answer, Command, Play};

use super::history::missed_moves;
use super::intent::Intent;
use crate::game::{Choice, Game, PlayerAction, Recount, Seen, SentMove, Source};
use crate::mail::Letter;
use crate::side::Side;
use crate::step::{Remark, Step};

/// `setup` is the game's once the letter's wishes are granted.
pub(super) fn steps(
    intent: &Intent<'_>,
    game: &Game,
    side: Side,
    setup: Setup,
    seen: Seen,
    starts_game: bool,
) -> Vec<Step> {
    let (recount, seen) = missed_moves(intent, game, setup, seen, starts_game);
    let sent =
        intent.written().map(|written| sent_move(intent, game, side, written, seen, starts_game));
    let action = match (recount, sent) {
        (Some(recount), then) => Some(PlayerAction::Recount(Box::new(Recount { then, ..recount }))),
        (None, sent) => sent.map(|sent| PlayerAction::Move(Box::new(sent))),
    };
    let bad_record = match (&intent.record, &intent.play) {
        (Some(Err(fault)), None) => Some(Remark::BadRecord(fault.clone()).into()),
        _ => None,
    };
    let other =
        intent.written().is_none().then(|| short_of_a_move(intent, game, side, seen)).flatten();
    [bad_record, action.map(Step::Act), other].into_iter().flatten().collect()
}

pub(super) fn sent_move(
    intent: &Intent<'_>,
    game: &Game,
    side: Side,
    written: &WrittenMove,
    seen: Seen,
    starts_game: bool,
) -> SentMove {
    let letter = intent.letter;
    let shows_nothing = letter.quotes.is_empty() && intent.record.is_none();
    let answers_challenge = letter.parent() == Some(game.thread()) && !game.seats().is_solo();
    let source = Source {
        id: letter.id.clone(),
        earlier: letter.references.clone(),
        received: letter.received,
        starts_game,
        precedes_challenge: starts_game && answers_challenge && shows_nothing,
    };
    SentMove {
        seen,
        public: reaches_opponent(letter, game, side),
        drawing: intent.drawing.clone(),
        dot_status: letter.says.dot_status.clone(),
        source: Some(source),
        ..SentMove::new(written.clone())
    }
}

/// An answer to a question, or something that was meant as a move and is not one.
fn short_of_a_move(intent: &Intent<'_>, game: &Game, side: Side, seen: Seen) -> Option<Step> {
    let choice = match (&intent.answer, &intent.play) {
        (Some(Answer::Letter(letter)), _) => Choice::Letter(*letter),
        (Some(Answer::Qualifiers(text)), _) => WrittenMove::parse_qualifiers(text)
            .map_or(Choice::Unclear, |(qualifiers, _)| Choice::Qualifiers(qualifiers)),
        (_, Some(Play::Garbled)) if game.may_move(side) => return Some(Remark::Garbled.into()),
        _ if intent.letter.says.has(Command::NoQuestions) && !game.is_over() => Choice::Any,
        _ => Choice::Drawing(intent.drawing.clone()?),
    };
    let public = reaches_opponent(intent.letter, game, side);
    Some(PlayerAction::Answer { choice, seen, public }.into())
}

fn reaches_opponent(letter: &Letter, game: &Game, side: Side) -> bool {
    game.seats().on(side.other()).iter().any(|seat| letter.names(seat.address()))
}
