//! What a letter asks of the club. That depends on whether it is in a game's thread, in a
//! tournament's, or in neither.

use game_engine::Setup;
use meaning::{Argument, Command, Form, Request, Stance, Wishes};

use super::intent::Intent;
use super::wishes::{wished, with_doubtful};
use super::{Circumstances, organiser};
use crate::club::{ClubAction, Rules, Tournament};
use crate::facts::Facts;
use crate::game::{Game, clock_within_limits};
use crate::mail::{Letter, Person};
use crate::step::{Plan, Remark, Step};

/// Chat in a tournament's thread starts no game, even if it quotes one.
pub(super) fn is_in_tournament_thread(letter: &Letter, facts: &Facts) -> bool {
    facts.named_tournament.is_some() && !points_to_game(letter, facts)
}

fn points_to_game(letter: &Letter, facts: &Facts) -> bool {
    let is_its = |game: &Game| {
        letter.game_ids.contains(game.id())
            || letter.references.contains(game.thread())
            || facts.traces.iter().any(|trace| trace.game == *game.id())
    };
    facts.games.iter().any(is_its)
}

/// Someone who has stopped, and a responder, are not heard.
fn is_open_to(letter: &Letter, circumstances: &Circumstances<'_>) -> bool {
    let is_away = circumstances.has_stopped && !letter.says.has(Command::Start);
    let is_responder = letter.automatic && letter.says.is_canned;
    !is_away && !is_responder
}

/// The club's command that a request counts as, if any.
pub(super) fn counts_as(
    request: &Request,
    letter: &Letter,
    circumstances: &Circumstances<'_>,
) -> Option<Command> {
    let (facts, command) = (circumstances.facts, request.command);
    let is_in_game = points_to_game(letter, facts);
    let tournament = tournament(letter, circumstances).map(|index| &facts.tournaments[index]);
    match (command, tournament) {
        _ if !is_open_to(letter, circumstances) => None,
        (Command::Rating, _) => Some(command),
        (Command::StopLooking, _) => {
            let is_in_thread = is_in_game || facts.named_tournament.is_some();
            (!is_in_thread || letter.is_addressed()).then_some(command)
        }
        (_, Some(tournament)) if is_in_tournament_thread(letter, facts) => {
            in_thread(request, letter, tournament, circumstances)
        }
        (Command::FindGame, _) => {
            let is_meant = request.is_order() || letter.says.play().is_none();
            let is_for_referee = letter.is_private() || is_in_game && letter.is_addressed();
            (is_meant && is_for_referee).then_some(command)
        }
        // Its organiser may have been taken for a challenger.
        (Command::Tournament, None) if request.is_order() && letter.others().count() > 1 => {
            Some(command)
        }
        // In a game, `cancel` and `I'm in` are about that game.
        (Command::Standings | Command::Withdraw, Some(_)) if is_in_game => Some(command),
        (Command::Cancel, Some(_)) if is_in_game => (!request.is_order()).then_some(command),
        (Command::Result | Command::Replay, _) if request.argument != Argument::None => {
            Some(command)
        }
        (Command::Result | Command::Replay | Command::Add | Command::Remove, Some(tournament))
            if is_in_game && tournament.organiser() == Some(&letter.from.address) =>
        {
            Some(command)
        }
        _ if is_in_game => None,
        _ => in_no_thread(request, letter, tournament.is_some(), facts),
    }
}

fn is_for_tournament(command: Command) -> bool {
    use Command::{Add, Begin, Cancel, Join, Remove, Replay, Result, Standings, Withdraw};
    matches!(command, Join | Withdraw | Add | Remove | Begin | Cancel | Standings | Result | Replay)
}

fn in_thread(
    request: &Request,
    letter: &Letter,
    tournament: &Tournament,
    circumstances: &Circumstances<'_>,
) -> Option<Command> {
    let (sender, now) = (&letter.from.address, circumstances.now);
    match request.command {
        Command::Accept | Command::Start if !letter.says.is_only_orders => None,
        Command::Accept if tournament.awaits_entry_of(sender, now) => Some(Command::Join),
        Command::Start if tournament.awaits_begin_from(sender, now) => {
            (!circumstances.has_stopped).then_some(Command::Begin)
        }
        Command::Analyse if letter.is_addressed() => Some(Command::Standings),
        command @ (Command::Help | Command::Pause | Command::Resume) => Some(command),
        command => is_for_tournament(command).then_some(command),
    }
}

/// A first mail that says `begin` or `join` is taken for a wish to play.
fn in_no_thread(
    request: &Request,
    letter: &Letter,
    has_tournament: bool,
    facts: &Facts,
) -> Option<Command> {
    let is_seeking = facts.seeks.iter().any(|seek| seek.person().address == letter.from.address);
    let (command, is_order) = (request.command, request.is_order());
    let is_heard = match command {
        Command::Withdraw | Command::Cancel if is_order && is_seeking => {
            return Some(Command::StopLooking);
        }
        // Said to one person, a phrase is talk in a challenge.
        Command::Tournament | Command::Pair => is_order || letter.others().count() > 1,
        Command::Add if is_order => has_tournament || letter.is_private(),
        _ if !is_for_tournament(command) || !letter.is_private() => false,
        Command::Standings | Command::Withdraw if is_order => true,
        _ => has_tournament || !letter.tournament_ids.is_empty(),
    };
    is_heard.then_some(command)
}

/// The tournament that a letter points to, or else the only one that it can be for. The table may
/// be the latest one's.
fn tournament(letter: &Letter, circumstances: &Circumstances<'_>) -> Option<usize> {
    let (facts, now) = (circumstances.facts, circumstances.now);
    let all = &facts.tournaments;
    if let Some(id) = &facts.named_tournament {
        return all.iter().position(|one| one.id() == id);
    }
    let is_sure = |request: &Request| match (request.command, request.form) {
        (Command::Cancel, Form::Order) | (Command::Join, Form::Phrase) => false,
        (command, _) => is_for_tournament(command),
    };
    if points_to_game(letter, facts) || !letter.says.requests.iter().any(is_sure) {
        return None;
    }
    match Vec::from_iter((0..all.len()).filter(|&index| !all[index].is_over(now)))[..] {
        [only] => Some(only),
        [] if letter.says.has(Command::Standings) && !all.is_empty() => Some(0),
        _ => None,
    }
}

/// Aims a plan at its tournament, and adds what a letter in that thread asks with no command.
pub(super) fn complete(plan: &mut Plan, intent: &Intent<'_>) {
    let (letter, circumstances) = (intent.letter, intent.circumstances);
    let (says, facts, now) = (&letter.says, circumstances.facts, circumstances.now);
    let is_in_thread = is_in_tournament_thread(letter, facts);
    if is_in_thread || plan.steps.iter().any(|step| matches!(step, Step::Club(_))) {
        plan.tournament = tournament(letter, circumstances);
    }
    let tournament = plan.tournament.filter(|_| is_in_thread && is_open_to(letter, circumstances));
    let Some(tournament) = tournament.map(|index| &facts.tournaments[index]) else { return };

    let sender = &letter.from.address;
    let has = |action| plan.steps.iter().any(|step| matches!(step, Step::Club(a) if *a == action));
    let is_answer =
        !says.has_talk && tournament.awaits_entry_of(sender, now) && !has(ClubAction::Join);
    let joins = is_answer && says.agrees == Some(true);
    let stays_out = is_answer && (says.agrees == Some(false) || says.has(Command::Decline));
    // Amid talk, an address may be named for any reason.
    let mut new = if says.has_talk {
        letter.others().cloned().collect()
    } else {
        organiser::everyone_named(letter)
    };
    new.retain(|person| !tournament.has_member(&person.address));
    let invites = tournament.awaits_begin_from(sender, now)
        && !new.is_empty()
        && !says.requests.iter().any(|one| one.command.is_final() || one.command == Command::Add)
        && !has(ClubAction::Begin);
    plan.steps.extend(joins.then_some(Step::Club(ClubAction::Join)));
    plan.steps.extend(invites.then_some(Step::Club(ClubAction::Invite(new))));
    plan.steps.extend(organiser::change(tournament, letter));
    plan.steps.extend(stays_out.then(|| Remark::Dropped.into()));
    if plan.steps.is_empty() && letter.is_addressed() && !says.is_courtesy {
        let asked = organiser::may_add(tournament, circumstances.place(letter));
        plan.steps.push(asked.unwrap_or(Step::Club(ClubAction::Help)));
    }
}

pub(super) fn pair(letter: &Letter) -> Step {
    let everyone: Vec<_> = letter.others().cloned().collect();
    let players = <[Person; 2]>::try_from(letter.to.clone()).or_else(|_| everyone.try_into());
    with_rules(letter, |rules| ClubAction::Pair(players.ok(), rules))
}

/// The set-up that a letter names anywhere.
pub(super) fn wishes_of(letter: &Letter) -> Wishes {
    let says = &letter.says;
    let add = |wishes: Wishes, request: &Request| match request.argument {
        Argument::SetUp(beside) => wishes.or(beside),
        _ => wishes,
    };
    let wishes = says.requests.iter().fold(says.wishes, add);
    let names_move = says.moves.iter().any(|one| one.stance > Stance::Loose);
    if names_move { wishes } else { with_doubtful(wishes, says.doubtful_wishes) }
}

/// An action with the letter's set-up.
pub(super) fn with_rules(letter: &Letter, action: impl FnOnce(Rules) -> ClubAction) -> Step {
    let wishes = wishes_of(letter);
    let clock = wishes.clock.filter(|time| !time.is_zero()).map(clock_within_limits);
    wished(Setup::default(), wishes)
        .map_or(Remark::BadSetUp.into(), |setup| Step::Club(action(Rules { setup, clock })))
}

/// The tournament that a letter's requests are about.
pub(super) fn aimed_at<'a>(intent: &Intent<'a>) -> Option<&'a Tournament> {
    let circumstances = intent.circumstances;
    tournament(intent.letter, circumstances).map(|index| &circumstances.facts.tournaments[index])
}
