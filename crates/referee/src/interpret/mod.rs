//! The first stage: from a letter and the stored facts to a list of steps. Neither is changed.
//!
//! 1. `hearing` says which of the letter's requests count where it stands.
//! 2. `games` finds its game, and lets the position settle what its words leave open.
//! 3. `commands` has the step for each command.

mod asking;
mod candidates;
mod challenge;
mod club;
mod coaching;
mod commands;
mod confirming;
mod curves;
mod finding;
mod games;
mod hearing;
mod history;
mod intent;
mod listed;
mod play;
mod questions;
mod seated;
mod seen;
mod understanding;
mod unseated;
mod wishes;

use jiff::Timestamp;

pub(crate) use self::finding::of_thread;
use self::hearing::Hearing;
use crate::facts::Facts;
use crate::game::{PlayerAction, Seen};
use crate::mail::{GameId, Letter};
use crate::step::{Plan, Preference, Remark, Step};

/// What interpreting a letter needs to know.
pub(crate) struct Circumstances<'a> {
    pub(crate) facts: &'a Facts,
    /// The sender has written `stop`, and not `start` since.
    pub(crate) has_stopped: bool,
    /// The letter came from a player's `Reply-To` address, and counts as the player's.
    pub(crate) is_from_alias: bool,
    /// The id for a game, should the letter start one.
    pub(crate) new_id: GameId,
    pub(crate) now: Timestamp,
}

pub(crate) fn interpret(letter: &Letter, circumstances: &Circumstances<'_>) -> Plan {
    let Hearing { intent, others, passed_over } = hearing::hear(letter, circumstances);
    let mut plan = games::plan(&intent);
    // `rating` in a game's thread is not about that game.
    if intent.asks_elsewhere && plan.steps.iter().all(only_attends) {
        plan = Plan::default();
    }
    let step = |request| commands::step(request, &intent, plan.game, Seen::Present);
    plan.steps.extend(others.iter().filter_map(step));
    plan.steps.extend(passed_over.into_iter().map(|word| Remark::PassedOver(word).into()));
    club::complete(&mut plan, &intent);

    if plan.steps.iter().any(|step| matches!(step, Step::Prefer(Preference::Stopped(_)))) {
        plan.game = plan.game.or_else(|| finding::own_running_game(letter, circumstances.facts));
    }
    plan.steps.sort_by_key(Step::rank);
    plan
}

/// The plan for a letter that is past a limit. No limit keeps anyone from leaving.
pub(crate) fn only_stop(letter: &Letter, facts: &Facts) -> Plan {
    let game = finding::own_running_game(letter, facts);
    Plan { game, ..Plan::of([Step::Prefer(Preference::Stopped(true))]) }
}

fn only_attends(step: &Step) -> bool {
    matches!(step, Step::Act(PlayerAction::Attend { .. }))
}
