//! Orders that are all of a sentence: a command's words, with its argument and courtesy at most.

use std::ops::Range;

use super::set_up::{Level, Wishes};
use super::set_up_words;
use crate::command::{Command, Scope};
use crate::request::Argument;
use crate::text::sentence::Sentence;
use crate::text::term::{Name, Term, Terms};
use crate::words::lexicon;
use crate::words::orders::{self, LONGEST};
use crate::words::role::{Cue, Role};

/// Enough for `tournament` with every part of a set-up.
const MOST_TERMS: usize = 40;
const MOST_SUPPOSED_MOVES: usize = 6;

/// All that may stand beside a command that cannot be taken back. `Stop here` has another filler.
const COURTESY: [Role; 7] = [
    Role::Polite,
    Role::Courtesy,
    Role::Greeting,
    Role::SignOff,
    Role::Referee,
    Role::Yes,
    Role::Okay,
];
const LEVELS: [(Role, Level); 5] = [
    (Role::Easy, Level::Easy),
    (Role::Easier, Level::Easy),
    (Role::Medium, Level::Medium),
    (Role::Perfect, Level::Perfect),
    (Role::Harder, Level::Perfect),
];
const CUED_LEVELS: [(Cue, Level); 2] = [(Cue::Easy, Level::Easy), (Cue::Hard, Level::Perfect)];

/// The orders that make up this sentence, or all that follows a label such as `Move:`. Only
/// `tournament, double` is two.
pub(super) fn of(sentence: &Sentence) -> Vec<(Command, Argument)> {
    let terms = match sentence.field() {
        _ if sentence.terms.len() > MOST_TERMS => return Vec::new(),
        Some((label, value))
            if label.has_any(&[Role::Label, Role::ColonLabel, Role::Referee])
                && label.only(&[Role::Label, Role::ColonLabel, Role::Me, Role::InLabel]) =>
        {
            value
        }
        // `resign: true`
        Some((key, [value])) if value.is(Role::Yes) => key,
        _ => &sentence.terms,
    };
    let (mut found, mut start) = (Vec::new(), 0);
    while start < terms.len() {
        let mut ends = (start + 1..=terms.len().min(start + LONGEST)).rev();
        let order = ends.find_map(|end| Some((at(sentence, terms, start..end)?, end)));
        start = order.as_ref().map_or(start + 1, |(_, end)| *end);
        found.extend(order.map(|(order, _)| order));
    }
    found
}

/// The order whose words are at this place, if every other term goes with it.
fn at(sentence: &Sentence, terms: &[Term], place: Range<usize>) -> Option<(Command, Argument)> {
    let (before, after) = (&terms[..place.start], &terms[place.end..]);
    let command = named(&terms[place]).filter(|&command| command != Command::Play)?;
    // `I withdraw`, `Let's begin`
    let is_club = command.scope() == Scope::Club;
    let subject = before.iter().position(|term| is_club && term.is_any(&[Role::Me, Role::Propose]));
    let (before, subject) = before.split_at(subject.unwrap_or(before.len()));
    let fits = |term: &Term| is_courtesy(term, command) || is_argument(term, command);
    // With a colon after it, `History` is a heading.
    let is_heading = after.first().is_some_and(|next| next.is_mark(":="))
        && !after[1..].iter().any(|term| term.mark().is_none() && is_argument(term, command));
    let is_whole = before.iter().chain(after).all(fits)
        && subject
            .iter()
            .all(|term| fits(term) || term.is_any(&[Role::Me, Role::Glue, Role::Propose]));
    if is_heading || !is_whole {
        return None;
    }
    let taken = sentence.argument.iter().find(|(taker, _)| *taker == command);
    let argument = match (command, taken) {
        (_, Some((_, argument))) => argument.clone(),
        (Command::Add | Command::Result | Command::Replay, None) => return None,
        (Command::Language, None) => language(after).filter(|_| before.only(&[]))?,
        // With a question mark it may be for the opponent.
        (Command::WhatIf, None) => supposed(after).filter(|_| !sentence.is_question)?,
        (_, None) => argument(command, sentence),
    };
    Some((command, argument))
}

/// A player may be called Brett, which is German for `board`.
fn named(terms: &[Term]) -> Option<Command> {
    let words = terms.iter().map(|term| term.word().filter(|_| term.name.is_none()));
    orders::named(&words.collect::<Option<Vec<_>>>()?.join(" "))
}

/// `Resign, Bob` is not for the referee.
fn is_courtesy(term: &Term, command: Command) -> bool {
    match term.name {
        Some(Name::Writer) => true,
        Some(Name::Other) => command.scope() == Scope::Club,
        None if term.is(Role::Sorry) => !term.is(Role::No),
        None if command.is_final() => term.mark().is_some() || term.is_any(&COURTESY),
        None if term.is(Role::Handover) => false,
        None => {
            term.is_filler()
                || term.is(Role::The)
                || command == Command::Join && term.is(Role::Praise)
        }
    }
}

fn is_argument(term: &Term, command: Command) -> bool {
    let alone = std::slice::from_ref(term);
    match command {
        Command::Tournament
        | Command::Double
        | Command::Pair
        | Command::FindGame
        | Command::NewGame => {
            matches!(named(alone), Some(Command::Tournament | Command::Double))
                && matches!(command, Command::Tournament | Command::Double)
                || !term.is(Role::Not) && set_up_words::is_plain(alone)
        }
        Command::Language => language(alone).is_some(),
        Command::WhatIf => term.is_move(),
        Command::Puzzle if LEVELS.iter().any(|(role, _)| term.is(*role)) => true,
        Command::Learn if term.number().is_some() => true,
        _ => {
            command.scope() == Scope::Coach
                && term.is_any(&[Role::Game, Role::Again])
                && !term.is_filler()
        }
    }
}

/// What a sentence has that can go with this command.
pub(crate) fn argument(command: Command, sentence: &Sentence) -> Argument {
    let terms = &sentence.terms;
    let found = match command {
        Command::Remove | Command::Block | Command::Unblock => Some(Argument::Names(Vec::new())),
        Command::Tournament | Command::Double | Command::Pair | Command::FindGame => {
            Some(Argument::SetUp(wishes(sentence)))
        }
        Command::Puzzle => level(terms),
        Command::Learn => {
            let is_lesson = |term: &Term| named(std::slice::from_ref(term)) == Some(command);
            let numbered = terms.windows(2).find(|pair| is_lesson(&pair[0]));
            numbered.and_then(|pair| pair[1].number()).map(|n| Argument::Number(n as usize))
        }
        _ => None,
    };
    found.unwrap_or(Argument::None)
}

/// The level of a puzzle that these terms name, unless they deny it or name two.
pub(crate) fn level(terms: &[Term]) -> Option<Argument> {
    let named = LEVELS.iter().filter(|(role, _)| terms.has(*role)).map(|&(_, level)| level);
    let cued = CUED_LEVELS.iter().filter(|(cue, _)| terms.has_cue(*cue)).map(|&(_, level)| level);
    let mut levels = named.chain(cued);
    // `nothing too difficult`
    let first = levels.next().filter(|_| !terms.has_any(&[Role::Not, Role::Nothing]))?;
    levels.all(|other| other == first).then_some(Argument::Level(first))
}

/// The moves among these terms. In `1-3 or 2-4` the second does not follow the first.
pub(crate) fn supposed(terms: &[Term]) -> Option<Argument> {
    let line = terms.iter().take_while(|term| !term.is_any(&[Role::Or, Role::Rather]));
    let moves: Vec<_> = line.filter_map(Term::written).take(MOST_SUPPOSED_MOVES).cloned().collect();
    (!moves.is_empty()).then_some(Argument::Moves(moves))
}

/// The first language that is named, or else given by a code.
fn language(terms: &[Term]) -> Option<Argument> {
    let code = terms.iter().filter_map(Term::word).find(|word| word.len() == 2 && word.is_ascii());
    language_named(terms).map(str::to_owned).or(code.map(str::to_owned)).map(Argument::Language)
}

/// The code of the last language whose name is among these terms.
pub(crate) fn language_named(terms: &[Term]) -> Option<&'static str> {
    let mut senses = terms.iter().rev().filter_map(Term::word).flat_map(lexicon::meanings);
    senses
        .find(|sense| sense.roles.contains(&Role::LanguageName))
        .map(|sense| sense.language.code())
}

/// Elsewhere, words such as `play each other` would make a set-up beside them a remark.
fn wishes(sentence: &Sentence) -> Wishes {
    let is_order =
        |term: &Term| named(std::slice::from_ref(term)).is_some() && term.roles.is_empty();
    let parts = sentence.terms.split(|term| {
        term.ends_clause()
            || is_order(term)
            || term.is_any(&[Role::Join, Role::Describing, Role::Would])
    });
    parts.fold(Wishes::default(), |wishes, part| wishes.or(set_up_words::in_clause(sentence, part)))
}
