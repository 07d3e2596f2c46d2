//! Erases one person.

use referee::Address;
use rusqlite::params;

use crate::columns::to_game;
use crate::{Error, Transaction};

/// What was held about a person who has now been erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forgotten {
    /// The games that they had a seat in, now deleted.
    pub games_played: usize,
    /// The games that they looked on at, which go on without them.
    pub games_watched: usize,
    /// Whether they were on file as a correspondent.
    pub was_on_file: bool,
}

impl Transaction {
    /// Deletes a person's games and their mail, and takes their address out of everything else.
    ///
    /// A game that they watched and that cannot be read is left as it is, among [`Self::games_naming`].
    pub async fn forget(&mut self, address: &Address) -> Result<Forgotten, Error> {
        let mut forgotten = Forgotten {
            was_on_file: !self.correspondents(std::slice::from_ref(address)).await?.is_empty(),
            ..Forgotten::default()
        };
        let games: Vec<(String, String, Vec<u8>)> = self.rows(
            "SELECT part, id, CAST(state AS BLOB) FROM people JOIN games ON number = game
             WHERE address = ?",
            params![address.as_str()],
        )?;
        for (part, id, state) in games {
            if part != "watches" {
                forgotten.games_played += 1;
            } else if let Ok(mut game) = to_game(&(id, state)) {
                game.forget(address);
                self.save_game(&game).await?;
                forgotten.games_watched += 1;
            }
        }
        self.forget_member(address).await?;
        self.run(
            "DELETE FROM traces WHERE game IN
                 (SELECT id FROM people JOIN games ON number = people.game
                  WHERE address = ?1 AND part != 'watches');
             DELETE FROM outbox WHERE game IN
                 (SELECT id FROM people JOIN games ON games.number = people.game
                  WHERE address = ?1 AND part != 'watches');
             DELETE FROM games WHERE number IN
                 (SELECT game FROM people WHERE address = ?1 AND part != 'watches');
             DELETE FROM copies WHERE instr(state, ?1);
             DELETE FROM studies WHERE asker = ?1;
             DELETE FROM correspondents WHERE address = ?1;
             DELETE FROM deliveries WHERE recipient = ?1;
             DELETE FROM outbox WHERE number NOT IN (SELECT mail FROM deliveries);
             UPDATE sent SET recipients =
                 (SELECT json_group_array(value) FROM json_each(recipients) WHERE value != ?1)
             WHERE ?1 IN (SELECT value FROM json_each(recipients))",
            params![address.as_str()],
        )?;
        Ok(forgotten)
    }

    /// The ids of the games that hold this address.
    pub async fn games_naming(&mut self, address: &Address) -> Result<Vec<String>, Error> {
        self.values(
            "SELECT id FROM people JOIN games ON number = game WHERE address = ? ORDER BY number",
            params![address.as_str()],
        )
    }
}
