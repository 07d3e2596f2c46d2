//! What a text asks of the coach, as a command or in plain words.

use super::set_up::Level;
use crate::command::Command;
use crate::request::{Argument, Form, Request};
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::{Name, Term, Terms};
use crate::words::role::{Cue, Role};

const MOST_SUPPOSED_MOVES: usize = 6;

const LEVELS: [(Role, Level); 5] = [
    (Role::Easy, Level::Easy),
    (Role::Easier, Level::Easy),
    (Role::Medium, Level::Medium),
    (Role::Perfect, Level::Perfect),
    (Role::Harder, Level::Perfect),
];

/// Each command, or else the first request in plain words.
pub(crate) fn find(prose: &Prose) -> Vec<Request> {
    let mut requests = Vec::new();
    for (index, sentence) in prose.said().filter(|(_, sentence)| !sentence.is_item) {
        if let Some(request) = what_if(sentence, index).or_else(|| in_sentence(sentence, index)) {
            request.add_to(&mut requests);
        }
    }
    if requests.iter().any(Request::is_order) {
        requests.retain(Request::is_order);
    } else {
        requests.truncate(1);
    }
    requests
}

fn in_sentence(sentence: &Sentence, index: usize) -> Option<Request> {
    let terms = &sentence.terms[..];
    let alone = alone(sentence);
    // The word that starts a clause may start a request too, as `where` does.
    let clauses = terms.chunk_by(|_, next| !next.ends_clause());
    let command = alone.or_else(|| clauses.filter_map(in_clause).min())?;
    let level = LEVELS.iter().find(|(role, _)| terms.has(*role)).map(|&(_, level)| level);
    let numbered = terms.windows(2).find(|pair| named(&pair[0]) == Some(Command::Learn));
    let number = numbered.and_then(|pair| pair[1].number());
    let number = number.or_else(|| alone.and(terms.iter().find_map(Term::number)));
    let argument = match (command, level, number) {
        (Command::Puzzle, Some(level), _) => Argument::Level(level),
        (Command::Learn, _, Some(number)) => Argument::Number(number as usize),
        _ => Argument::None,
    };
    let form = if alone.is_some() && sentence.is_line { Form::Order } else { Form::Phrase };
    Some(Request::new(command, form, Some(index)).with(argument))
}

fn is_courtesy(term: &Term) -> bool {
    term.is_filler() && term.name != Some(Name::Other)
}

/// The command whose word this is.
fn named(term: &Term) -> Option<Command> {
    term.roles.iter().find_map(|role| if let Role::Coach(ask) = *role { Some(ask) } else { None })
}

/// The command that is all of a sentence. With a colon after it, it is a heading.
fn alone(sentence: &Sentence) -> Option<Command> {
    let ask = sentence.terms.iter().find_map(named)?;
    let fits = |term: &Term| {
        is_courtesy(term)
            || named(term) == Some(ask)
            || term.is_any(&[Role::The, Role::Game, Role::Again])
            || ask == Command::Puzzle && LEVELS.iter().any(|(role, _)| term.is(*role))
            || ask == Command::Learn && term.number().is_some()
    };
    let is_heading =
        sentence.field().is_some_and(|(_, value)| ask != Command::Puzzle || value.is_empty());
    (!is_heading && sentence.terms.iter().all(fits)).then_some(ask)
}

fn in_clause(clause: &[Term]) -> Option<Command> {
    let cues = clause.iter().flat_map(|term| &term.cues);
    let phrased = cues.filter_map(|cue| if let Cue::Asks(ask) = *cue { Some(ask) } else { None });
    let wanted =
        clause.iter().skip_while(|term| !term.cues.contains(&Cue::Wanting)).filter_map(named);
    // `I don't want a puzzle`, but `Why didn't I win?`
    let is_denied = clause.has_any(&[Role::Not, Role::Later]);
    let asks = phrased.chain(wanted).filter(|ask| !matches!(ask, Command::WhatIf | Command::Next));
    asks.filter(|&ask| ask == Command::Review || !is_denied).min()
}

/// `What if I play 1-3, and you 2-4?` or `Does 1-3 win?` In `1-3 or 2-4` the second does not follow
/// the first.
fn what_if(sentence: &Sentence, index: usize) -> Option<Request> {
    let wants_verdict =
        [Cue::Judging, Cue::Asks(Command::Analyse)].map(|cue| sentence.has_cue(cue));
    let supposes =
        sentence.terms.iter().position(|term| term.cues.contains(&Cue::Asks(Command::WhatIf)));
    let start = supposes.or((sentence.is_question && wants_verdict.contains(&true)).then_some(0))?;
    let line =
        sentence.terms[start..].iter().take_while(|term| !term.is_any(&[Role::Or, Role::Rather]));
    let moves: Vec<_> = line.filter_map(Term::written).take(MOST_SUPPOSED_MOVES).cloned().collect();
    let is_bare = |(at, term): (usize, &Term)| at == start || term.is_move() || is_courtesy(term);
    let is_order =
        sentence.is_line && !sentence.is_question && sentence.terms.iter().enumerate().all(is_bare);
    let form = if is_order { Form::Order } else { Form::Phrase };
    let request = Request::new(Command::WhatIf, form, Some(index));
    (!moves.is_empty()).then(|| request.with(Argument::Moves(moves)))
}
