//! Moves a tournament on: takes in results, ends the games of those who left, and begins rounds.

use clubs::Pairing;

use super::tournament::{Stage, Tournament};
use crate::game::rules::Context;
use crate::game::{Action, Game, Opponent, PlayerAction, Seat, Seats, Terms};
use crate::mail::{Address, GameId, MessageId, Person};
use crate::report::{News, Report};
use crate::side::Side;
use crate::state::State;
use crate::thread::Thread;

/// What all of a tournament's people are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bulletin {
    Begun,
    NextRound,
    Finished,
    Cancelled,
}

/// All that came of moving a tournament on.
#[derive(Default)]
pub(crate) struct Progress {
    /// The games that it ended.
    pub(crate) ended: Vec<Report>,
    pub(crate) bulletin: Option<Bulletin>,
    /// The indexes of the games that it began.
    pub(crate) begun: Vec<usize>,
}

/// The state has the present round's games, and gains the next round's. It may be called at any time.
pub(crate) fn advance(tournament: &mut Tournament, state: &mut State<'_>) -> Progress {
    let (games, context) = (&mut state.facts.games, &mut state.context);
    let (people, referee) = (&state.people, &state.settings.address);
    let mut progress =
        Progress { ended: end_abandoned(tournament, games, context), ..Progress::default() };
    if tournament.stage == Stage::Cancelling {
        tournament.stage = Stage::Cancelled;
        return Progress { bulletin: Some(Bulletin::Cancelled), ..progress };
    }
    record_results(tournament, games);
    let is_round_over = tournament.contest.as_ref().is_some_and(|c| c.undecided().next().is_none());
    if tournament.stage != Stage::Playing || !is_round_over {
        return progress;
    }

    // Someone who wants no mail cannot be told of their next game.
    let has_stopped = |person: &Person| people.get(&person.address).is_some_and(|p| p.stopped);
    let stopped = tournament.players().filter(|(_, person)| has_stopped(person));
    for number in Vec::from_iter(stopped.map(|(number, _)| number)) {
        tournament.take_out(number);
    }
    let Some(contest) = &mut tournament.contest else { return progress };
    let is_first = contest.round() == 0;
    progress.bulletin = Some(match contest.next_round() {
        true if is_first => Bulletin::Begun,
        true => Bulletin::NextRound,
        false => Bulletin::Finished,
    });
    if progress.bulletin == Some(Bulletin::Finished) {
        tournament.stage = Stage::Finished;
    }
    tournament.games.clear();
    for (number, pairing) in Vec::from_iter(contest.undecided()) {
        let Some(game) = new_game(tournament, pairing, referee, context) else { continue };
        tournament.games.push((number, game.id().clone()));
        progress.begun.push(games.len());
        games.push(game);
    }
    progress
}

/// Whoever has withdrawn resigns. Nobody loses a game that the organiser has ended.
fn end_abandoned(
    tournament: &Tournament,
    games: &mut [Game],
    context: &mut Context,
) -> Vec<Report> {
    let Some(contest) = &tournament.contest else { return Vec::new() };
    let mut reports = Vec::new();
    for (index, game) in games.iter_mut().enumerate() {
        let numbered =
            game.players().into_iter().filter_map(|a| Some((tournament.number_of(a)?, a)));
        let action = match numbered.into_iter().find(|&(number, _)| contest.has_left(number)) {
            _ if tournament.stage == Stage::Cancelling => Action::CallOff,
            Some((_, leaver)) if tournament.removed.contains(leaver) => Action::CallOff,
            Some((_, leaver)) => Action::Player(leaver.clone(), PlayerAction::Resign),
            None => continue,
        };
        if let Ok(events) = game.apply(action, context) {
            let news = events.into_iter().map(News::Event).collect();
            reports.push(Report { game: Some(index), news });
        }
    }
    reports
}

/// A game that is gone, or cannot be read, scores for nobody.
fn record_results(tournament: &mut Tournament, games: &[Game]) {
    for (number, id) in tournament.games.clone() {
        let winner = match games.iter().find(|game| *game.id() == id).map(Game::result) {
            Some(None) => continue,
            Some(Some(result)) => result.winner.and_then(|winner| tournament.number_of(&winner)),
            None => None,
        };
        tournament.contest.iter_mut().for_each(|contest| contest.record(number, winner));
    }
}

fn new_game(
    tournament: &Tournament,
    pairing: Pairing,
    referee: &Address,
    context: &mut Context,
) -> Option<Game> {
    let seat = |number| tournament.entrant(number).cloned().map(Seat::new);
    let seats = Seats {
        challenger: seat(pairing.first)?,
        opponent: Opponent::Person(seat(pairing.second)?),
        first: Some(Side::Challenger),
    };
    // No mail has this id. It ties together the copies of the first that its readers may need.
    let root = MessageId::random(referee.domain(), &mut context.rng);
    let terms = Terms { seats, setup: tournament.rules.setup, clock: tournament.rules.clock };
    let id = GameId::random(&mut context.rng);
    let game = Game::new(id, terms, Thread::new(root, String::new()), context.now);
    Some(game.in_tournament(tournament.id.clone()))
}
