//! Whoever the referee is waiting on is told so, once, when their letter settles nothing.

use meaning::Command;

use super::clarifying::{self, Verdict};
use super::confirming;
use super::place::Place;
use crate::club::ClubAction;
use crate::game::{Game, PlayerAction};
use crate::people::Awaited;
use crate::side::Side;
use crate::step::{Plan, Remark, Step};

/// Whether the opponent has asked this side for an undo or an abort.
pub(super) fn is_offered(game: &Game, side: Side) -> bool {
    game.offer().is_some_and(|offer| offer.by != side)
}

/// Whether this side has yet to agree to the game, or to its clock.
pub(super) fn is_invited(game: &Game, side: Side) -> bool {
    let is_absent = !game.seats().is_held(side) || game.seats().on(side).iter().any(|s| !s.present);
    let has_clock_to_see = game.timing().clock.is_some_and(|clock| clock.unseen_by == Some(side));
    let has_moved = game.last_move_of(side).is_some_and(|index| index >= game.moves().given)
        || game.question_for(side).is_some();
    (is_absent || has_clock_to_see) && !has_moved && !game.is_over() && !game.seats().is_solo()
}

/// What the referee waits on a letter's writer for in its thread, with the question to put again.
pub(super) fn awaited(place: Place<'_>) -> Option<(Awaited, Option<Remark>)> {
    let (letter, sender) = (place.letter, &place.letter.from.address);
    let held = clarifying::about(place).filter(|_| letter.is_reply || letter.says.agrees.is_some());
    if let Some(question) = held {
        let again = Remark::Ask(Box::new(question.request.clone()));
        return Some((Awaited::Confirmation(question.letter.clone()), Some(again)));
    } else if let Some((game, side)) = place.seat() {
        return in_game(place, game, side);
    } else if place.game.is_some() {
        return None;
    }
    let awaited = match place.tournament {
        Some(one) => (one.has_member(sender) && one.awaits_entry_of(sender, place.now))
            .then(|| Awaited::Entry(one.id().clone())),
        None => {
            let search = place.search().filter(|_| letter.is_reply && letter.is_private());
            search.map(|search| Awaited::Opponent(search.since()))
        }
    };
    Some((awaited?, None))
}

fn in_game(place: Place<'_>, game: &Game, side: Side) -> Option<(Awaited, Option<Remark>)> {
    let id = game.id().clone();
    if let Some(asked) = confirming::open_for(place.letter, game) {
        let again = Remark::Confirm(asked.doubt.clone());
        return Some((Awaited::Confirmation(asked.mails.first()?.clone()), Some(again)));
    }
    // Once the challenger has moved, the two are playing, and their chat is their own.
    let is_invitation = game.is_unbegun() || place.letter.is_addressed();
    let awaited = match game.question_for(side) {
        _ if game.is_thinking() => return None,
        Some(question) => Awaited::Reading(id, question.asking),
        None if is_offered(game, side) => Awaited::Offer(id, game.offer_serial().unwrap_or(0)),
        None if is_invited(game, side) && is_invitation => Awaited::Game(id),
        None => return None,
    };
    Some((awaited, None))
}

/// Whether the writer is waited for, and has yet to be told so.
pub(super) fn is_due(place: Place<'_>) -> bool {
    awaited(place).is_some_and(|(awaited, _)| {
        place.writer.is_none_or(|writer| !writer.dialogue.was_reminded_of(&awaited))
    })
}

/// Puts the reminder in the place of an answer that says nothing, or of silence.
pub(super) fn remind(plan: &mut Plan, place: Place<'_>) {
    let Some((awaited, again)) = awaited(place) else { return };
    let is_taken_up = |step: &Step| {
        matches!(awaited, Awaited::Game(_))
            && matches!(step, Step::Act(PlayerAction::Attend { .. }))
    };
    let is_in_place = plan.game.is_none() || place.game.is_some();
    let is_due = is_due(place)
        || clarifying::answered(place).is_some_and(|(_, verdict)| verdict == Verdict::Unclear);
    let is_idle = |step: &Step| match step {
        Step::Club(ClubAction::Help) => !place.letter.says.has(Command::Help),
        Step::Remark(asked) if Some(asked) == again.as_ref() => true,
        _ => settles_nothing(step) && !is_taken_up(step),
    };
    // To say the same again is to ask again, and the question is the answer.
    let repeats = place.letter.says.play().is_some();
    if !is_due || repeats || place.letter.settles.is_some() || !plan.steps.iter().all(is_idle) {
        return;
    }
    if !is_in_place {
        *plan = Plan::default();
    }
    plan.steps.retain(|step| matches!(step, Step::Act(_)));
    plan.steps.push(Remark::Waiting(awaited).into());
    plan.steps.extend(again.map(Step::Remark));
}

/// Whether a step only notes that a letter came, or says that nothing in it was understood.
fn settles_nothing(step: &Step) -> bool {
    match step {
        Step::Act(PlayerAction::Attend { .. }) => true,
        Step::Remark(remark) => matches!(
            remark,
            Remark::NothingFound | Remark::NoGame | Remark::NothingAsked | Remark::NotUnderstood(_)
        ),
        _ => false,
    }
}
