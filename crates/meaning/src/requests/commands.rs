//! Commands: a word on a line of its own, or a clause that can mean nothing else.

use super::set_up_words;
use crate::command::Command;
use crate::request::{Form, Request};
use crate::text::prose::Prose;
use crate::text::sentence::Sentence;
use crate::text::term::{Name, Term, Terms};
use crate::words::role::{Cue, Role};

/// What may stand in a command's clause.
const IN_COMMAND: [Role; 7] =
    [Role::Me, Role::Glue, Role::The, Role::Game, Role::Propose, Role::Then, Role::Correct];

impl Command {
    /// `Resign?` is a taunt, while `Rematch?` is an offer.
    fn can_be_asked(self) -> bool {
        !matches!(
            self,
            Self::Resign | Self::Stop | Self::Accept | Self::Decline | Self::NoQuestions
        )
    }
}

pub(crate) fn find(prose: &Prose) -> Vec<Request> {
    let mut requests = Vec::new();
    let last_cued = |cue| prose.sentences.iter().rposition(|sentence| sentence.has_cue(cue));
    let (retracted, undecided) = (last_cued(Cue::Retract), last_cued(Cue::Undecided));
    let is_talk =
        |sentence: &Sentence| !sentence.is_empty_talk() && on_its_line(sentence).is_none();
    let first_talk = prose.sentences.iter().position(is_talk);
    let first_taunt = prose
        .sentences
        .iter()
        .position(|sentence| is_talk(sentence) && sentence.terms.has(Role::You));
    let is_first = |at| {
        prose.sentences.iter().position(|sentence| !sentence.text.starts_with("rules:")) == Some(at)
    };

    for (at, sentence) in prose.sentences.iter().enumerate() {
        let alone = on_its_line(sentence).filter(|_| {
            // Further down, this word is a footer's link.
            !sentence.text.starts_with("unsubscribe") || sentence.terms.len() > 1 || is_first(at)
        });
        // Deep in a signature, `History` is a department.
        let alone = alone.filter(|_| {
            !sentence.is_signature || at > 0 && prose.sentences[at - 1].is_writers_name()
        });
        let is_shouted = sentence.is_exclaimed && first_talk.is_some()
            || first_taunt.is_some_and(|taunt| taunt < at);
        let alone = alone.map(|command| (command, !command.is_final() || !is_shouted));
        let intro = prose.intro(sentence);
        let is_option =
            intro.has_any(&[Role::Example, Role::Talk, Role::You, Role::If, Role::Option])
                || sentence.is_item
                    && [at.wrapping_sub(1), at + 1]
                        .iter()
                        .any(|&next| prose.sentences.get(next).is_some_and(is_talk_item));
        let found = alone
            .into_iter()
            .chain(sentence.clauses().filter_map(|clause| in_clause(sentence, clause)));
        for (command, is_plain) in
            found.filter(|&(command, _)| !sentence.is_question || command.can_be_asked())
        {
            let is_dropped = retracted >= Some(at)
                || undecided.is_some() && !is_plain
                || sentence.is_signature && !is_plain;
            if is_option || command.is_final() && is_dropped {
                continue;
            }
            let needs_asking = undecided.is_some()
                || sentence.is_signature
                || sentence.is_item
                || !intro.only(&[Role::Me, Role::Label, Role::ColonLabel]);
            let is_order = is_plain && !(command.is_final() && needs_asking);
            let form = if is_order { Form::Order } else { Form::Guess };
            Request::new(command, form, Some(at)).add_to(&mut requests);
        }
    }
    requests
}

fn is_talk_item(sentence: &Sentence) -> bool {
    sentence.is_item && on_its_line(sentence).is_none_or(Command::is_final)
}

/// The command that is all of a line, or all that follows a label such as `Move:`.
pub(crate) fn on_its_line(sentence: &Sentence) -> Option<Command> {
    let terms = match sentence.field() {
        Some((label, value))
            if label.has_any(&[Role::Label, Role::ColonLabel, Role::Referee])
                && label.only(&[Role::Label, Role::ColonLabel, Role::Me, Role::InLabel]) =>
        {
            value
        }
        // `resign: true`
        Some((key, [value])) if value.is(Role::Yes) => key,
        Some(_) => return None,
        None => &sentence.terms,
    };
    let named = |term: &Term| {
        term.roles.iter().find_map(|role| match role {
            Role::Alone(command) | Role::Says(command) => Some(*command),
            _ => None,
        })
    };
    let at = terms.iter().position(|term| named(term).is_some())?;
    let command = named(&terms[at])?;
    // `Resign, Bob` is not for the referee.
    let is_courtesy = |term: &Term| {
        term.name.is_none() && term.is_filler() && !term.is_any(&[Role::Praise, Role::Handover])
            || term.is(Role::The) && !command.is_final()
    };
    (sentence.is_line && terms[..at].iter().chain(&terms[at + 1..]).all(is_courtesy))
        .then_some(command)
}

/// The command that a clause may give, and whether it plainly does.
fn in_clause(sentence: &Sentence, clause: &[Term]) -> Option<(Command, bool)> {
    let (at, command, is_hint) = clause.iter().enumerate().find_map(|(at, term)| {
        term.roles.iter().find_map(|role| match *role {
            Role::Says(command) => Some((at, command, false)),
            Role::Hints(command) => Some((at, command, true)),
            _ => None,
        })
    })?;
    let (before, term, after) = (&clause[..at], &clause[at], &clause[at + 1..]);
    let is_undo = command == Command::Undo;
    let fits = |term: &Term| {
        term.is_filler() && term.name != Some(Name::Other)
            || term.is_any(&IN_COMMAND)
            || !command.is_final() && term.is(Role::Can)
            || is_undo
                && (term.is_move()
                    || term.is_any(&[Role::Label, Role::Past, Role::Sorry])
                    || term.number() == Some(1))
    };
    let ends_well = after.iter().all(|term| fits(term) || term.name.is_some())
        || command == Command::Resign
            && after.has(Role::Game)
            && after.iter().all(|term| fits(term) || term.is(Role::You) && !term.is(Role::Past))
        || command == Command::Rematch && set_up_words::is_plain(after);
    let is_own = before.has(Role::Me)
        || term.is(Role::Me)
        || term.is(Role::Says(command))
            && before.last().is_some_and(|last| last.name == Some(Name::Writer));
    // What a sentence supposes before `but` or `so` is done with.
    let context = sentence
        .terms
        .split(|term| term.is(Role::Turn))
        .find(|part| part.as_ptr_range().contains(&clause.as_ptr()))?;
    let is_supposed = context.has_any(&[Role::If, Role::Or, Role::Later, Role::Example])
        || sentence.has_cue(Cue::NotNow) && command == Command::Rematch;
    let is_denied = before.iter().any(|term| {
        !fits(term)
            && term.is_any(&[
                Role::Not,
                Role::You,
                Role::Would,
                Role::Past,
                Role::Talk,
                Role::Rather,
                Role::Asking,
            ])
    });
    let is_heading = sentence
        .field()
        .is_some_and(|(key, _)| key.as_ptr_range().contains(&std::ptr::from_ref(term)))
        && !is_own;
    if is_supposed || is_denied || is_heading {
        return None;
    }
    if is_hint {
        return (before.iter().all(fits) && ends_well).then_some((command, false));
    }
    // A bare `resign` in the midst of other words is said to the opponent.
    let needs_subject =
        matches!(command, Command::Resign | Command::Accept | Command::Decline | Command::Dispute);
    if needs_subject && !is_own || !ends_well && (term.is(Role::Figurative) || !is_own) {
        return None;
    }
    // `I concede, that was clever` may concede only the point.
    let is_literal = !term.is(Role::Figurative)
        || sentence.clauses().all(|other| {
            std::ptr::eq(other, clause)
                || other.only(&[Role::Hints(command), Role::Me, Role::Praise])
        });
    let trails_off = sentence.text.contains("..") || sentence.text.contains('…');
    let is_plain = before.iter().all(fits)
        && ends_well
        && is_literal
        && !(command.is_final() && trails_off)
        && !context.has(Role::Hedge);
    let is_worth_asking = command.is_final() || is_undo && (ends_well || !after.has(Role::Asking));
    (is_plain || is_own && is_worth_asking).then_some((command, is_plain))
}
