//! Reading a stored game replays it. For large games, or many, that is too slow for a transaction.

use std::collections::BTreeMap;

use referee::Game;

use crate::Error;
use crate::columns::{GameRow, to_game};

/// Stored games of this size in all take a few milliseconds to read.
const QUICK_BYTES: usize = 16 << 10;

/// Stored games by their numbers, which is their order of creation.
pub(crate) type Rows = BTreeMap<i64, GameRow>;

/// The games that one mail needs, read while no transaction is open.
#[derive(Debug, Default)]
pub struct Replays {
    /// Each row as it was read, and its game unless it is damaged.
    read: BTreeMap<i64, (GameRow, Option<Game>)>,
    put_off: Rows,
}

impl Replays {
    /// Reads the games that were put off. This is the slow part.
    #[must_use]
    pub fn caught_up(mut self) -> Self {
        for (number, row) in std::mem::take(&mut self.put_off) {
            let game = to_game(&row).ok();
            self.read.insert(number, (row, game));
        }
        self
    }

    /// Puts off those of these rows that are unread, if they are too much to read now.
    pub(crate) fn puts_off(&mut self, rows: &Rows) -> bool {
        let unread = rows.iter().filter(|(number, row)| self.known(**number, row).is_none());
        let is_slow =
            unread.clone().map(|(_, (_, state))| state.len()).sum::<usize>() > QUICK_BYTES;
        if is_slow {
            self.put_off = unread.map(|(&number, row)| (number, row.clone())).collect();
        }
        is_slow
    }

    pub(crate) fn games(&self, rows: &Rows) -> impl Iterator<Item = Result<Game, Error>> {
        rows.iter().map(|(&number, row)| match self.known(number, row) {
            Some(Some(game)) => Ok(game.clone()),
            _ => to_game(row),
        })
    }

    /// A game that cannot be read is logged and left out.
    pub(crate) fn readable(&self, rows: &Rows) -> Vec<Game> {
        let logged = |error: &Error| tracing::error!("skipped: {error}");
        self.games(rows).filter_map(|game| game.inspect_err(logged).ok()).collect()
    }

    /// A row that has changed since it was read is unknown.
    fn known(&self, number: i64, row: &GameRow) -> Option<&Option<Game>> {
        self.read.get(&number).filter(|(read, _)| read == row).map(|(_, game)| game)
    }
}
