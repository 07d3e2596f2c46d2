//! The request that each label in `sentences/` stands for, with what the text gives it as argument.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::command::Command;
use crate::date::WrittenDate;
use crate::request::{Argument, Form, Request};
use crate::requests::orders;
use crate::requests::set_up::Wishes;
use crate::text::arguments;
use crate::text::prose::Prose;
use crate::text::term::{Name, Term, Terms};
use crate::topic::Topic;
use crate::words::role::{Cue, Role};

/// A line with an address and more words than this is a sentence.
const LONGEST_SIGNATURE: usize = 5;

/// None for `chat`, or if the text lacks what the command needs. `at` is the sentence that matched.
pub(super) fn requests(label: &str, prose: &Prose, at: usize, lines: &[String]) -> Vec<Request> {
    let request = |command, argument| Request::new(command, Form::Guess, Some(at)).with(argument);
    let set_up = |wishes| vec![request(Command::SetUp, Argument::SetUp(wishes))];
    let terms = &prose.sentences[at].terms;
    // `Don't let bob@example.org write to me` is about Bob's mail, and not the referee's.
    let names_someone =
        |line: &String| line.contains('@') && line.split(' ').count() > LONGEST_SIGNATURE;
    let label = if label == "stop" && lines.iter().any(names_someone) { "block" } else { label };
    match (label, label.strip_prefix("about_")) {
        ("easier" | "harder", _) => {
            set_up(Wishes { harder: Some(label == "harder"), ..Wishes::default() })
        }
        ("names_only", _) => set_up(Wishes { names_only: Some(true), ..Wishes::default() }),
        (_, Some(topic)) => Vec::from_iter(
            named(topic).map(|topic| request(Command::Explain, Argument::Topic(topic))),
        ),
        _ => {
            let Some(command) = named(label) else { return Vec::new() };
            let Some(argument) = argument(command, prose, at, lines) else { return Vec::new() };
            let twin = twin(command, &argument, terms);
            let twin = twin.map(|(command, argument)| request(command, argument));
            [request(command, argument)].into_iter().chain(twin).collect()
        }
    }
}

/// What the same words ask for where this command makes no sense. `Who is winning?` may be about a
/// tournament, and `What did I do wrong?` about a move that was refused.
fn twin(command: Command, argument: &Argument, terms: &[Term]) -> Option<(Command, Argument)> {
    match command {
        Command::Resume => Some((Command::Back, Argument::None)),
        // `She was off sick` is said of someone who leaves, and of someone who comes late.
        Command::Remove => Some((Command::Add, argument.clone())),
        Command::Analyse => Some((Command::Standings, Argument::None)),
        Command::Standings if terms.has(Role::Me) => Some((Command::Rating, Argument::None)),
        Command::Review if terms.iter().any(|term| term.cues.contains(&Cue::Slip)) => {
            Some((Command::Explain, Argument::Topic(Topic::Refusal)))
        }
        _ => None,
    }
}

/// The command or topic that has this name in the files.
fn named<'a, T: Deserialize<'a>>(name: &'a str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).ok()
}

fn argument(command: Command, prose: &Prose, at: usize, lines: &[String]) -> Option<Argument> {
    let sentence = &prose.sentences[at];
    let people = || {
        let addresses = arguments::all_addresses(lines);
        if addresses.is_empty() { names(&sentence.terms, lines) } else { addresses }
    };
    let is_unwanted =
        sentence.terms.windows(2).any(|pair| pair[0].is(Role::Not) && pair[1].is(Role::Propose));
    Some(match command {
        // `I don't want a puzzle` has all the words of asking for one.
        Command::Puzzle
        | Command::Learn
        | Command::Hint
        | Command::Play
        | Command::Rematch
        | Command::Join
        | Command::Tournament
            if is_unwanted =>
        {
            return None;
        }
        Command::Add | Command::Remove | Command::Block | Command::Unblock => {
            Argument::Names(people())
        }
        Command::Result | Command::Replay => {
            arguments::any_id(lines).map_or(Argument::None, |id| Argument::Game {
                id,
                player: Some(people().join(" ")).filter(|name| !name.is_empty()),
            })
        }
        Command::Away => {
            let date = WrittenDate::find(&lines.join(" ").to_lowercase());
            date.map_or(Argument::None, Argument::Date)
        }
        Command::Language => {
            let named =
                prose.said().filter_map(|(_, one)| orders::language_named(&one.terms)).last();
            let code = orders::language_named(&sentence.terms).or(named);
            Argument::Language(code.or(prose.language.map(|own| own.code()))?.to_owned())
        }
        Command::WhatIf => prose.talk().find_map(|one| orders::supposed(&one.terms))?,
        Command::Puzzle => {
            prose.talk().find_map(|one| orders::level(&one.terms)).unwrap_or(Argument::None)
        }
        // `We start on Friday` is a plan.
        Command::Begin if sentence.terms.iter().any(Term::is_date) => return None,
        _ => orders::argument(command, sentence),
    })
}

/// The words that name someone on the mail, or that are unknown and have a capital in mid-sentence.
fn names(terms: &[Term], lines: &[String]) -> Vec<String> {
    let words = || lines.iter().flat_map(|line| line.split(|c: char| !c.is_alphabetic()));
    let has_capital = |name: &str| {
        words().any(|word| word.len() == name.len() && word != name && word.to_lowercase() == name)
    };
    let is_name = |&(at, term): &(usize, &Term)| {
        term.name == Some(Name::Other)
            || at > 0 && term.is_unknown() && term.word().is_some_and(has_capital)
    };
    terms
        .iter()
        .enumerate()
        .filter(is_name)
        .filter_map(|(_, term)| Some(term.word()?.to_owned()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guesses::model;
    use crate::text::prose::Names;

    #[test]
    fn every_label_but_chat_is_a_request() {
        let lines = ["Is 1-2 French?".to_owned()];
        let prose = Prose::of(&lines, &Names::default());
        for &label in model::labels() {
            assert_eq!(requests(label, &prose, 0, &lines).is_empty(), label == "chat", "{label}");
        }
    }
}
