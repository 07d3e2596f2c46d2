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

    /// The games in these rows. `None` if the unread ones are too much to read now, and are put off.
    pub(crate) fn games(&mut self, rows: &Rows) -> Option<Vec<Result<Game, Error>>> {
        let unread = rows.iter().filter(|(number, row)| self.known(**number, row).is_none());
        if unread.clone().map(|(_, (_, state))| state.len()).sum::<usize>() > QUICK_BYTES {
            self.put_off = unread.map(|(&number, row)| (number, row.clone())).collect();
            return None;
        }
        let game = |(&number, row)| match self.known(number, row) {
            Some(Some(game)) => Ok(game.clone()),
            _ => to_game(row),
        };
        Some(rows.iter().map(game).collect())
    }

    /// A row that has changed since it was read is unknown.
    fn known(&self, number: i64, row: &GameRow) -> Option<&Option<Game>> {
        self.read.get(&number).filter(|(read, _)| read == row).map(|(_, game)| game)
    }
}
