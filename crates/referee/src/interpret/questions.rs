//! Ordinary questions, and those that come to a command.

use meaning::{Argument, Command, Topic, Wishes};

use super::asking::asks_for_game;
use super::intent::Intent;
use crate::step::Remark;

/// The intent with a command for each question that a command answers.
pub(super) fn as_commands<'a>(written: &Intent<'a>) -> Intent<'a> {
    let mut intent = written.clone();
    // A new game's first mail gives the rules and the board anyway.
    if !asks_for_game(written) {
        let topics = written.topics().chain(is_lost(written).then_some(Topic::Rules));
        topics.filter_map(command).for_each(|command| intent.add(command));
    }
    intent
}

/// Whether it only asks something that is not understood. `help` lists all that can be asked.
fn is_lost(intent: &Intent<'_>) -> bool {
    let says = &intent.letter.says;
    says.questions.has_other
        && intent.is_addressed
        && !intent.asks_elsewhere
        && intent.requests.is_empty()
        && intent.play.is_none()
        && intent.answer.is_none()
        && intent.candidates.is_empty()
        && says.agrees.is_none()
        && says.curve.is_empty()
        && intent.doubtful_wishes.or(intent.unconfirmed_wishes) == Wishes::default()
}

fn command(topic: Topic) -> Option<Command> {
    match topic {
        Topic::Rules => Some(Command::Help),
        Topic::Turn => Some(Command::Board),
        _ => None,
    }
}

/// The answer to a question, unless a command gives it.
pub(super) fn answer(argument: &Argument) -> Option<Remark> {
    let Argument::Topic(topic) = *argument else { return None };
    (command(topic).is_none() || topic == Topic::Turn).then_some(Remark::Explain(topic))
}

pub(super) fn answers(intent: &Intent<'_>) -> Vec<Remark> {
    intent.requests.iter().filter_map(|request| answer(&request.argument)).collect()
}
