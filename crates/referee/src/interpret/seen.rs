//! Which position a letter's writer was looking at.

use super::intent::Intent;
use crate::game::{Game, Seen};
use crate::mail::Letter;
use crate::side::Side;

pub(super) fn by(intent: &Intent<'_>, game: &Game, side: Side) -> Seen {
    let (letter, facts) = (intent.letter, intent.circumstances.facts);
    if let Some((_, serial)) = letter.link.as_ref().filter(|(id, _)| id == game.id()) {
        return match game.mark_of(*serial) {
            _ if game.offer_serial() == Some(*serial) => Seen::Present,
            Some(mark) if mark.plies == game.sheet().len() => Seen::Present,
            mark => mark.map_or(Seen::TakenBack, Seen::Marked),
        };
    }
    let is_overtaken = game.moves().quoted_mails.contains(&letter.id);
    let is_as_quoted = || intent.written().and_then(|move_| game.played_by(side, move_));
    match letter.parent().and_then(|id| facts.trace(id)) {
        _ if is_overtaken && is_as_quoted().is_some() => Seen::Overtaken,
        Some(trace) if trace.game == *game.id() => Seen::Marked(trace.mark),
        // A mail of the game before this one.
        Some(_) => Seen::Marked(game.mark_at(game.moves().given)),
        None if is_overtaken => Seen::Overtaken,
        None => distant(intent, game, side).unwrap_or_else(|| without_trace(letter)),
    }
}

/// For a letter that answers no mail that the referee knows.
pub(super) fn without_trace(letter: &Letter) -> Seen {
    if letter.parent().is_none() && letter.quotes.is_empty() {
        Seen::Present
    } else {
        Seen::Unknown
    }
}

/// With no number and no quote to go by, the references show how far ahead a move may be. One
/// unknown mail proves nothing, since providers rewrite the ids of the referee's own.
fn distant(intent: &Intent<'_>, game: &Game, side: Side) -> Option<Seen> {
    let (letter, facts) = (intent.letter, intent.circumstances.facts);
    let is_bare = intent.written()?.new_dot().is_none() && letter.quotes.is_empty();
    let known = letter.references.iter().rev().find_map(|id| facts.trace(id))?;
    let unseen = facts.untraced(letter).iter().filter(|id| !facts.gameless.contains(id));
    let furthest = known.mark.plies + unseen.count();
    let index = furthest.checked_sub(usize::from(game.author(furthest) == Some(side.other())))?;
    let is_known = known.game == *game.id() && game.holds(known.mark);
    (is_bare && is_known && game.takes_early_moves() && index > game.due(side) + 1)
        .then_some(Seen::Distant(index))
}
