//! A player's answer to the opponent's request, or to an invitation.

use meaning::Command;

use super::intent::Intent;
use super::{confirming, waiting};
use crate::game::{Game, Proposal, Seen};
use crate::side::Side;
use crate::step::Remark;
use crate::thread::Doubt;

/// Turns a `yes` or `no` into `accept` or `decline`. A move answers by itself.
pub(super) fn answer(
    intent: &mut Intent<'_>,
    game: &Game,
    side: Side,
    seen: Seen,
) -> Option<Remark> {
    let letter = intent.letter;
    let Some(offer) = game.offer().filter(|offer| offer.by != side) else {
        answer_invitation(intent, game, side);
        return cancel_invitation(intent, game, side);
    };
    let has_seen_it = seen.mark().is_none_or(|mark| mark.offer.is_some());
    let echoes = offer.proposal == Proposal::Undo && has_seen_it && take_echo(intent);
    let is_for_offer = intent.play.is_none()
        && !intent.has(Command::Accept)
        && !confirming::replies_to_confirmation(letter, game)
        && !confirming::may_answer_talk(letter, game, false);
    let agrees = letter.says.agrees.filter(|_| is_for_offer)?;
    let is_plain = !letter.says.has_talk || echoes || is_borne_out(intent, agrees);
    if !is_plain || intent.commands().any(Command::changes_game) {
        let is_lost = intent.has_commands() && (agrees || !intent.has(Command::Decline));
        return is_lost.then_some(Remark::PassedOver(if agrees { "yes" } else { "no" }));
    }
    intent.drop_guesses();
    match (agrees, offer.proposal) {
        (true, Proposal::Undo) => intent.add(Command::Accept),
        (true, Proposal::Abort) => return Some(Remark::Confirm(Doubt::Command(Command::Accept))),
        (false, _) => intent.add(Command::Decline),
    }
    None
}

/// `Take it back` grants the opponent's undo, and asks for no second one. Says whether the letter
/// has such words.
fn take_echo(intent: &mut Intent<'_>) -> bool {
    let says = &intent.letter.says;
    let Some(at) = intent.requests.iter().position(|one| one.command == Command::Undo) else {
        return false;
    };
    let echo = intent.requests.remove(at);
    if says.agrees.is_none() && !intent.has(Command::Decline) && !intent.has(Command::Accept) {
        let is_sure = echo.is_order() && says.is_only_orders && intent.play.is_none();
        intent.add_as(Command::Accept, is_sure);
    }
    true
}

/// A `yes` starts the clock, so it counts only with no talk beside it, and `ok` does not.
fn answer_invitation(intent: &mut Intent<'_>, game: &Game, side: Side) {
    let (letter, says) = (intent.letter, &intent.letter.says);
    let is_for_invitation = waiting::is_invited(game, side)
        && intent.play.is_none()
        && !intent.asks_elsewhere
        && !intent.commands().any(Command::changes_game)
        && confirming::open_for(letter, game).is_none()
        && !confirming::may_answer_talk(letter, game, false);
    let command = match says.agrees.filter(|_| is_for_invitation && intent.wishes.is_empty()) {
        Some(true) if !says.has_talk && says.has_yes => Command::Accept,
        Some(false) if !says.has_talk => Command::Decline,
        Some(false) if letter.is_brief() && is_borne_out(intent, false) => Command::Decline,
        _ => return,
    };
    intent.drop_guesses();
    intent.add(command);
}

/// In an invitation's thread, `cancel` is `decline`.
fn cancel_invitation(intent: &mut Intent<'_>, game: &Game, side: Side) -> Option<Remark> {
    let letter = intent.letter;
    let is_in_thread = intent.circumstances.place(letter).game.is_some();
    let is_cancelled = letter.says.has(Command::Cancel) && waiting::is_invited(game, side);
    if !is_cancelled || !is_in_thread || intent.has(Command::Decline) {
        return None;
    } else if intent.play.is_some() || intent.commands().any(Command::changes_game) {
        return Some(Remark::PassedOver(Command::Cancel.as_str()));
    }
    intent.add(Command::Decline);
    None
}

/// Whether the best guess at the words beside a `yes` or `no` says the same.
fn is_borne_out(intent: &Intent<'_>, agrees: bool) -> bool {
    let same = if agrees { Command::Accept } else { Command::Decline };
    let best = intent.letter.says.guesses.first();
    best.is_some_and(|guess| guess.request.command == same && guess.is_strong())
}
