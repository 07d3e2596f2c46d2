//! One mailbox has several spellings, and the referee keeps to the one that it met first.

use crate::game::Game;
use crate::mail::{Address, Letter};
use crate::state::State;

/// The letter with each address as its games have it, or else as it is on file.
pub(crate) fn respelt(mut letter: Letter, state: &State<'_>) -> Letter {
    let in_games = with_mailboxes(state.facts.games.iter().flat_map(Game::people));
    let on_file = with_mailboxes(state.people.addresses());
    let people = [&mut letter.from].into_iter().chain(&mut letter.to).chain(&mut letter.cc);
    let authors = letter.quotes.moves.iter_mut().filter_map(|quoted| quoted.author.as_mut());
    for address in
        people.map(|person| &mut person.address).chain(authors).chain(&mut letter.reply_to)
    {
        if let Some(known) = among(&in_games, address).or_else(|| among(&on_file, address)) {
            *address = known.clone();
        }
    }
    letter
}

fn with_mailboxes<'a>(known: impl Iterator<Item = &'a Address>) -> Vec<(&'a Address, Address)> {
    known.map(|address| (address, address.mailbox())).collect()
}

/// Stored data may hold two spellings as two people, and each then stays who they were.
fn among<'a>(known: &[(&'a Address, Address)], address: &Address) -> Option<&'a Address> {
    let mailbox = address.mailbox();
    let alike = known.iter().filter(|(_, other)| *other == mailbox).map(|(known, _)| *known);
    alike.min_by_key(|&known| known != address)
}
