//! A game in a few fields, for the operator and for queries.

use jiff::Timestamp;
use serde::Serialize;

use super::Game;
use super::phase::Cause;
use crate::mail::{Address, GameId};
use crate::side::Side;

/// A game as `sprouts games` and `sprouts export` show it.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// The game's id.
    pub id: GameId,
    /// Both sides, the referee included: the first mover first, or else the challenger.
    pub players: Vec<Address>,
    /// `invited`, `playing`, `paused`, `asleep`, `finished`, `resigned`, `timed_out`, `aborted`,
    /// `declined` or `expired`.
    pub status: &'static str,
    /// Who is to move, when that is one player.
    pub turn: Option<Address>,
    /// Who won.
    pub winner: Option<Address>,
    /// The moves, as `sprouts replay` reads them.
    pub record: String,
    /// How many moves have been made.
    pub moves: usize,
    /// When it began.
    pub started: Timestamp,
    /// When it last changed.
    pub updated: Timestamp,
    /// The tournament that it is part of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<GameId>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// As in [`Summary::status`].
    pub status: &'static str,
    /// The person who won. `None` if the referee did, or nobody.
    pub winner: Option<Address>,
    /// The person who lost. `None` if the referee did, or nobody.
    pub loser: Option<Address>,
    /// Whether it counts towards a score: both sides took part, and no move rests on the
    /// opponent's word alone. A puzzle, a lesson or a retry never does.
    pub counts: bool,
    /// Whether it counts towards ratings too.
    pub is_rated: bool,
    /// When it ended.
    pub ended: Timestamp,
}

impl Game {
    /// How it ended, once it has.
    pub fn result(&self) -> Option<GameResult> {
        let ending = self.ending()?;
        let person = |side| match self.seats.on(side) {
            [seat] => Some(seat.address().clone()),
            _ => None,
        };
        let is_certain = self.moves.origins.iter().all(|origin| !origin.hearsay);
        let counts = ending.winner.is_some()
            && self.seats.both_present()
            && is_certain
            && self.exercise.is_none();
        let (sheet, setup) = (self.sheet(), self.sheet().setup());
        // The result of Brussels Sprouts is fixed by its start.
        let is_contest = setup.count() >= 3 && sheet.len() >= 3 && !setup.crosses();
        Some(GameResult {
            status: self.status(),
            winner: ending.winner.and_then(person),
            loser: ending.winner.map(Side::other).and_then(person),
            counts,
            is_rated: counts && is_contest && self.moves.given == 0 && !self.seats.is_solo(),
            ended: ending.at,
        })
    }

    /// When each move was played. `None` for one that was stored in format 1.
    pub fn move_times(&self) -> Vec<Option<Timestamp>> {
        self.moves.origins.iter().map(|origin| origin.at).collect()
    }

    /// The game in a few fields. `referee` stands for the referee's own seat.
    pub fn summary(&self, referee: &Address) -> Summary {
        let first = self.seats.first.unwrap_or(Side::Challenger);
        let addresses = |side| self.seats.addresses(side, referee);
        let only = |side| <[Address; 1]>::try_from(addresses(side)).ok().map(|[address]| address);
        Summary {
            id: self.id.clone(),
            players: [addresses(first), addresses(first.other())].concat(),
            status: self.status(),
            turn: self.turn().and_then(only),
            winner: self.ending().and_then(|ending| ending.winner).and_then(only),
            record: self.sheet().record().to_string(),
            moves: self.sheet().len(),
            started: self.started,
            updated: self.updated,
            tournament: self.tournament.clone(),
        }
    }

    fn status(&self) -> &'static str {
        match self.ending().map(|ending| ending.cause) {
            Some(Cause::NoMoves) => "finished",
            Some(Cause::Resigned) => "resigned",
            Some(Cause::OutOfTime) => "timed_out",
            Some(Cause::Aborted) => "aborted",
            Some(Cause::Declined) => "declined",
            Some(Cause::Expired) => "expired",
            None if self.timing.is_paused() => "paused",
            None if !self.seats.both_present() => "invited",
            None if self.timing.is_asleep() => "asleep",
            None => "playing",
        }
    }
}
