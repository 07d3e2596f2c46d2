//! About tournaments, finding an opponent, and ratings.

use catalogue::{Joiner, Message, message};
use clubs::Contest;
use jiff::Timestamp;

use super::names::{board, duration, name, notes};
use super::{limits, set_up};
use crate::club::{
    Answer, Bulletin, MOST_INVITED, MOST_TOURNAMENTS, OPEN_DAYS, Rules, SEEK_DAYS, Stage,
    Tournament,
};
use crate::game::Game;
use crate::mail::{Letter, Person, without_reply_prefix};
use crate::settings::Settings;
use crate::side::Side;

const LONGEST_TITLE: usize = 60;

pub(crate) fn answer(
    answer: &Answer,
    letter: &Letter,
    tournament: Option<&Tournament>,
    settings: &Settings,
    now: Timestamp,
) -> Vec<Message> {
    let entrants = tournament.map_or(0, |one| one.entrants.len());
    let words = match answer {
        Answer::Opened | Answer::Invited => {
            return tournament
                .map(|one| invitation(one, &letter.from, settings))
                .unwrap_or_default();
        }
        Answer::Later => return Vec::new(),
        Answer::Barred(barred) => return Vec::from_iter(limits::barred(barred, letter, settings)),
        Answer::Standings => return Vec::from_iter(tournament.map(|one| state(one, now))),
        Answer::Joined => message!("joined", count = entrants),
        Answer::Withdrew => {
            message!("withdrew", has_begun = tournament.is_some_and(|one| one.contest.is_some()))
        }
        Answer::Removed(person) => message!("removed", address = person.address.as_str()),
        Answer::Help => message!("tournament-help"),
        Answer::Seeking(rules) => message!("seeking", terms = terms(*rules), days = SEEK_DAYS),
        Answer::SeekWithdrawn => message!("seek-withdrawn"),
        Answer::Rating(rating) => message!(
            "rating",
            rating = rating.value.to_string(),
            games = rating.games,
            notes = notes(rating.is_provisional.then(|| message!("rating-is-provisional"))),
        ),
        Answer::NoTournament => message!("no-tournament"),
        Answer::NobodyInvited => message!("nobody-invited"),
        Answer::TooManyTournaments => message!("too-many-tournaments", limit = MOST_TOURNAMENTS),
        Answer::TooManyInvited => message!("too-many-invited", limit = MOST_INVITED),
        Answer::ShareSpent => message!("no-room-to-invite"),
        Answer::NotInvited => message!("not-invited"),
        Answer::NotEntered => message!("not-entered"),
        Answer::AlreadyIn => message!("already-in"),
        Answer::Full => message!("tournament-is-full", limit = Contest::MOST_PLAYERS),
        Answer::HasBegun => message!("tournament-has-begun"),
        Answer::IsOver => message!("tournament-is-over"),
        Answer::OnlyOrganiser => message!("only-organiser"),
        Answer::TooFewPlayers => message!("too-few-players"),
        Answer::RemoveWhom => message!("remove-whom"),
        Answer::PairWhom => message!("pair-whom"),
        Answer::FindsNoGames => message!("finds-no-games"),
        Answer::NotSeeking => message!("not-seeking"),
        Answer::BadSetUp => set_up::bad_set_up(),
    };
    vec![words]
}

pub(crate) fn not_invited(people: Vec<&Person>) -> Option<Message> {
    let addresses = Joiner::And.of(people.iter().map(|person| person.address.as_str()));
    (!people.is_empty()).then(|| message!("invitation-not-sent", addresses = addresses))
}

pub(crate) fn bulletin(
    bulletin: Bulletin,
    tournament: &Tournament,
    sits_out: bool,
) -> Vec<Message> {
    let (round, rounds) = tournament.round().unwrap_or_default();
    let news = match bulletin {
        Bulletin::Begun => {
            message!("tournament-begun", players = tournament.entrants.len(), rounds = rounds)
        }
        Bulletin::NextRound => message!("next-round", round = round, rounds = rounds),
        Bulletin::Finished => return vec![result(tournament)],
        Bulletin::Cancelled => return vec![message!("tournament-cancelled")],
    };
    [news].into_iter().chain(sits_out.then(|| message!("you-sit-out"))).collect()
}

pub(crate) fn game_subject(game: &Game, tournament: &Tournament) -> Message {
    let title = without_reply_prefix(&tournament.subject).unwrap_or(&tournament.subject).trim();
    let title = if title.is_empty() { "Sprouts" } else { title };
    message!(
        "tournament-game-subject",
        title = String::from_iter(title.chars().take(LONGEST_TITLE)),
        round = tournament.round().unwrap_or_default().0,
        first = name(game, Side::Challenger),
        second = name(game, Side::Opponent),
    )
}

fn invitation(tournament: &Tournament, organiser: &Person, settings: &Settings) -> Vec<Message> {
    let double = tournament.double.then(|| message!("tournament-is-double"));
    let (organiser, rules) = (organiser.first_name(), tournament.rules);
    vec![
        message!(
            "tournament-invitation",
            organiser = organiser.as_str(),
            terms = terms(rules),
            notes = notes(double)
        ),
        message!("tournament-how-to-join"),
        message!("tournament-how-it-begins", organiser = organiser, days = OPEN_DAYS),
        cost(tournament, settings),
    ]
}

/// What it takes if everyone joins. A game lasts about two and a half moves for each dot.
fn cost(tournament: &Tournament, settings: &Settings) -> Message {
    let players = tournament.invited.len().clamp(2, Contest::MOST_PLAYERS);
    let (contest, setup) = (Contest::new(players, tournament.double), tournament.rules.setup);
    let moves = setup.fixed_length().unwrap_or(5 * setup.count() as usize / 2);
    let mails = contest.games() * (1 + moves) + (contest.rounds() + 1) * (players + 1);
    let quota = settings.sent_per_day as usize;
    let slowed = (quota > 0 && mails > quota)
        .then(|| message!("tournament-is-slowed", limit = quota, days = mails.div_ceil(quota)));
    message!(
        "tournament-cost",
        players = players,
        games = contest.games(),
        mails = mails,
        notes = notes(slowed),
    )
}

fn state(tournament: &Tournament, now: Timestamp) -> Message {
    let (round, rounds) = tournament.round().unwrap_or_default();
    match tournament.stage(now) {
        Stage::Open => message!("tournament-is-open", count = tournament.entrants.len()),
        Stage::Playing => message!("round-is-on", round = round, rounds = rounds),
        Stage::Finished => result(tournament),
        Stage::Cancelling | Stage::Cancelled => message!("tournament-cancelled"),
        Stage::Lapsed => message!("tournament-is-over"),
    }
}

fn result(tournament: &Tournament) -> Message {
    let winners = tournament.winners();
    let names = Joiner::And.of(winners.iter().map(|person| person.first_name()));
    message!("tournament-finished", count = winners.len(), winners = names)
}

fn terms(Rules { setup, clock }: Rules) -> Message {
    let set_up = board(setup, setup.misere());
    match clock {
        Some(time) => message!("terms-with-clock", set_up = set_up, duration = duration(time)),
        None => set_up,
    }
}
