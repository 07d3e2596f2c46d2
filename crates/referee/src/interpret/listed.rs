//! A game that a letter lists move by move, taken as the record that it is.

use game_engine::{Record, Setup, Sheet, WrittenMove};
use meaning::{Candidate, Choice, Play, Stance};

use super::intent::Intent;
use super::wishes::wished;
use crate::game::Game;

/// Lets a game begin with the moves that its first letter lists.
pub(super) fn start_with(intent: &mut Intent<'_>) {
    let first = moves(intent).next().and_then(|first| first.written.new_dot());
    let mut wishes = intent.wishes;
    wishes.count = first.map(|dot| u32::from(dot.number()).saturating_sub(1)).or(wishes.count);
    if intent.wishes.count.is_none_or(|count| Some(count) == wishes.count)
        && let Ok(setup) = wished(Setup::default(), wishes)
    {
        take(intent, setup, 0);
    }
}

/// Lets a game between people catch up with the moves that a letter lists.
pub(super) fn add_to(intent: &mut Intent<'_>, game: &Game) {
    if !game.seats().is_solo() {
        take(intent, game.sheet().setup(), game.known_moves());
    }
}

fn moves<'a>(intent: &'a Intent<'_>) -> impl Iterator<Item = &'a Candidate> {
    intent.candidates.iter().filter(|one| one.is_listed && !one.to_newest)
}

/// Does nothing unless the list is a whole legal game with more than the `known` moves.
fn take(intent: &mut Intent<'_>, setup: Setup, known: usize) {
    let mut list: Vec<_> = moves(intent).cloned().collect();
    let unlisted: Vec<_> = intent.candidates.iter().filter(|one| !one.is_listed).cloned().collect();
    let is_last = |own: &WrittenMove, last: &Candidate| {
        own.pair() == last.written.pair() && own.new_dot() == last.written.new_dot()
    };
    let own = match Choice::among(&unlisted) {
        Some(Choice::Sure(own)) => {
            list.pop_if(|last| is_last(&own.written, last));
            Some(*own)
        }
        _ => list.pop_if(|last| intent.letter.says.hands_over || last.stance == Stance::Labelled),
    };
    let text = list.iter().fold(setup.to_string(), |text, one| format!("{text}; {}?", one.written));
    let is_news = intent.record.is_none() && list.len() > known;
    let Some(sheet) = text
        .parse::<Record>()
        .ok()
        .filter(|_| is_news)
        .and_then(|record| Sheet::from_record_within(&record, setup.quick_fits()).ok())
    else {
        return;
    };
    intent.record = Some(Ok(sheet.record()));
    intent.play =
        own.as_ref().map(|own| Play::Move { written: own.written.clone(), labelled: true });
    intent.candidates = Vec::from_iter(own.map(|mut own| {
        own.stance = Stance::Labelled;
        own
    }));
}
