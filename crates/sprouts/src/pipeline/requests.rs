//! What the referee read in a letter, for the log. Only the referee's own words are used.

use referee::Letter;

pub(super) const NONE: &str = "none";

/// Such as `move, resign`. A request that may only be talk ends in `?`.
pub(super) fn of(letter: &Letter) -> String {
    let says = &letter.says;
    let makes_move = says.play().is_some_and(|play| play.written().is_some());
    let parts = [
        (says.record.is_some(), "record"),
        (makes_move, "move"),
        (!makes_move && says.play().is_some(), "move?"),
        (says.answer.is_some(), "answer"),
        (says.agrees == Some(true), "yes"),
        (says.agrees == Some(false), "no"),
        (says.wishes != Default::default(), "set-up"),
    ];
    let parts = parts.into_iter().filter(|(is_there, _)| *is_there).map(|(_, word)| word.into());
    let guesses = says.guesses.iter().filter(|guess| guess.is_fair()).map(|guess| &guess.request);
    let commands = says.requests.iter().chain(guesses).map(|request| {
        format!("{}{}", request.command.as_str(), if request.is_order() { "" } else { "?" })
    });
    let mut all: Vec<String> = Vec::new();
    for word in parts.chain(commands) {
        if !all.contains(&word) {
            all.push(word);
        }
    }
    if all.is_empty() { NONE.into() } else { all.join(", ") }
}
