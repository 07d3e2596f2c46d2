//! What a thread remembers of a player's last letter: the confirmation that it raised, and the move
//! that it had refused.

use crate::game::{Event, Fault, Game, Refusal};
use crate::mail::Letter;
use crate::report::News;
use crate::step::Remark;
use crate::thread::Confirmation;

/// A person answers a confirmation long before this many. After them, each counts as idle.
const MOST_UNANSWERED: u8 = 10;

/// Says whether the letter's answer is a confirmation that the guard against loops lets pass.
pub(super) fn remember(game: &mut Game, letter: &Letter, all: &[News]) -> bool {
    if game.seats().side_of(&letter.from.address).is_none() {
        return false;
    }
    let position = game.position();
    let reader = game.mail_thread_mut().reader(&letter.from.address);
    let unanswered =
        reader.confirmation.as_ref().map_or(0, |last| last.unanswered.saturating_add(1));
    let mut is_free = false;
    for news in all {
        match news {
            News::Remark(Remark::Confirm(doubt)) => {
                let last = reader.confirmation.as_ref().filter(|last| last.position == position);
                let follows_another =
                    last.is_some_and(|last| last.follows_another || last.doubt != *doubt);
                let mails = vec![letter.id.clone()];
                reader.confirmation = Some(Confirmation {
                    doubt: doubt.clone(),
                    position,
                    mails,
                    unanswered,
                    follows_another,
                });
                is_free = unanswered < MOST_UNANSWERED;
            }
            News::Remark(Remark::Dropped) => reader.confirmation = None,
            News::Remark(Remark::Impossible(written)) => reader.refused = Some(*written.clone()),
            News::Event(Event::Refused(Refusal::Move {
                written,
                fault: Fault::Illegal(..),
                ..
            })) => {
                (reader.confirmation, reader.refused) = (None, Some(*written.clone()));
            }
            News::Event(event) if event.is_progress() && !is_free => {
                (reader.confirmation, reader.refused) = (None, None)
            }
            _ => {}
        }
    }
    is_free
}
