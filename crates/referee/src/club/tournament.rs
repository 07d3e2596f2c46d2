//! A tournament: its people, its terms, its mail thread and the games of its present round.

use clubs::Contest;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::seek::Rules;
use crate::mail::{Address, GameId, MessageId, Person, Placing};
use crate::time::{days, later};

/// How many tournaments one organiser may have under way, or have opened in the last week.
pub(crate) const MOST_TOURNAMENTS: usize = 3;
pub(crate) const MOST_INVITED: usize = 200;

/// How long a tournament may wait for `begin`.
pub(crate) const OPEN_DAYS: i64 = 30;

const LONGEST_NAME: usize = 40;

/// All that is known of one tournament. Its serde form is stored, and opens in every later
/// release: it may only gain fields with a default.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    pub(crate) id: GameId,
    /// Its first mail, and that one's subject.
    pub(crate) root: MessageId,
    pub(crate) subject: String,
    /// `None`, here and among the entrants, is someone who has been forgotten.
    pub(crate) organiser: Option<Person>,
    pub(crate) invited: Vec<Address>,
    /// In the order of joining, which gives them their numbers in the contest.
    pub(crate) entrants: Vec<Option<Person>>,
    /// Those whom the organiser removed. Their games end with no loser, and they cannot join again.
    pub(super) removed: Vec<Address>,
    pub(crate) rules: Rules,
    pub(crate) double: bool,
    pub(super) stage: Stage,
    /// From `begin` on.
    pub(crate) contest: Option<Contest>,
    /// The games of the present round, by their numbers in the contest.
    pub(super) games: Vec<(usize, GameId)>,
    pub(super) opened: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Open,
    Playing,
    Finished,
    /// It is called off, and its games and players have yet to hear.
    Cancelling,
    Cancelled,
    /// Nobody said `begin` in time.
    Lapsed,
}

impl Tournament {
    /// The id on its `Tournament:` line.
    pub fn id(&self) -> &GameId {
        &self.id
    }

    /// Who organises it, unless they have been forgotten.
    pub fn organiser(&self) -> Option<&Address> {
        self.organiser.as_ref().map(|person| &person.address)
    }

    /// Every address that it holds.
    pub fn people(&self) -> Vec<&Address> {
        let entrants = self.entrants.iter().flatten().map(|person| &person.address);
        self.organiser().into_iter().chain(entrants).chain(&self.invited).collect()
    }

    /// The games of its present round.
    pub fn games(&self) -> Vec<&GameId> {
        self.games.iter().map(|(_, id)| id).collect()
    }

    /// `open`, `playing`, `finished`, `cancelled` or `lapsed`.
    pub fn status(&self, now: Timestamp) -> &'static str {
        match self.stage(now) {
            Stage::Open => "open",
            Stage::Playing => "playing",
            Stage::Finished => "finished",
            Stage::Cancelling | Stage::Cancelled => "cancelled",
            Stage::Lapsed => "lapsed",
        }
    }

    /// The present round, and how many there are to be. None before it has begun.
    pub fn round(&self) -> Option<(usize, usize)> {
        self.contest.as_ref().map(|contest| (contest.round(), contest.rounds()))
    }

    /// Its table, best first. Before it has begun, that is its entrants with no points.
    pub fn standings(&self) -> Vec<Placing> {
        let contest = self.contest.clone().unwrap_or(Contest::new(self.entrants.len(), false));
        let placing = |row: clubs::Standing| {
            let person = self.entrant(row.player);
            Placing {
                place: row.place,
                address: person.map(|person| person.address.clone()),
                name: person.map(name_in_table),
                points: row.points,
                tie_break: row.tie_break,
                has_left: contest.has_left(row.player),
            }
        };
        contest.standings().into_iter().map(placing).collect()
    }

    /// Takes a person out of it. Their results stay, under no name.
    pub fn forget(&mut self, address: &Address) {
        self.invited.retain(|invited| invited != address);
        self.removed.retain(|removed| removed != address);
        if let Some(number) = self.number_of(address) {
            self.take_out(number);
        }
        for entrant in &mut self.entrants {
            entrant.take_if(|person| person.address == *address);
        }
        let was_organiser = self.organiser.take_if(|person| person.address == *address).is_some();
        if was_organiser && self.stage == Stage::Open {
            self.stage = Stage::Cancelling;
        }
    }

    pub(crate) fn stage(&self, now: Timestamp) -> Stage {
        let has_lapsed = self.stage == Stage::Open && now > later(self.opened, days(OPEN_DAYS));
        if has_lapsed { Stage::Lapsed } else { self.stage }
    }

    /// Who has won it, once it is finished.
    pub(crate) fn winners(&self) -> Vec<&Person> {
        let finished = self.contest.iter().filter(|_| self.stage == Stage::Finished);
        finished.flat_map(Contest::winners).filter_map(|number| self.entrant(number)).collect()
    }

    pub(crate) fn is_over(&self, now: Timestamp) -> bool {
        !matches!(self.stage(now), Stage::Open | Stage::Playing)
    }

    /// Whether someone organises it, has entered or is invited.
    pub(crate) fn has_member(&self, address: &Address) -> bool {
        self.people().contains(&address)
    }

    /// Whether it takes entries, and this person neither has entered nor organises it.
    pub(crate) fn awaits_entry_of(&self, address: &Address, now: Timestamp) -> bool {
        self.stage(now) == Stage::Open
            && self.organiser() != Some(address)
            && self.number_of(address).is_none()
    }

    /// Whether it takes entries, and this person organises it.
    pub(crate) fn awaits_begin_from(&self, address: &Address, now: Timestamp) -> bool {
        self.stage(now) == Stage::Open && self.organiser() == Some(address)
    }

    pub(crate) fn entrant(&self, number: usize) -> Option<&Person> {
        self.entrants.get(number)?.as_ref()
    }

    pub(crate) fn number_of(&self, address: &Address) -> Option<usize> {
        let is_theirs =
            |&number: &usize| self.entrant(number).is_some_and(|p| p.address == *address);
        (0..self.entrants.len()).find(is_theirs)
    }

    /// The entrants who are still in it, with their numbers.
    pub(crate) fn players(&self) -> impl Iterator<Item = (usize, &Person)> {
        let has_left = |number| self.contest.as_ref().is_some_and(|c| c.has_left(number));
        let numbers = (0..self.entrants.len()).filter(move |&number| !has_left(number));
        numbers.filter_map(|number| Some((number, self.entrant(number)?)))
    }

    pub(super) fn player(&self, address: &Address) -> Option<(usize, &Person)> {
        self.players().find(|(_, player)| player.address == *address)
    }

    /// Before it has begun they are struck off. While it is on they forfeit.
    pub(super) fn take_out(&mut self, number: usize) {
        match &mut self.contest {
            None => drop(self.entrants.remove(number)),
            Some(contest) if self.stage == Stage::Playing => contest.leave(number),
            Some(_) => {}
        }
    }
}

fn name_in_table(person: &Person) -> String {
    let given = person.name.iter().flat_map(|name| name.chars()).filter(|c| !c.is_control());
    let given: String = given.take(LONGEST_NAME).collect();
    if given.trim().is_empty() { person.first_name() } else { given }
}
