//! Tournaments: the referee's state, and the tables that find it.

use referee::{Address, Dossier, GameId, MessageId, Tournament};
use rusqlite::params;

use crate::columns::{GameRow, from_named_json, to_json};
use crate::{Error, Transaction};

impl Transaction {
    /// Stores a tournament, new or changed, with these further mails of its thread. One that
    /// `is_due` waits for its next step.
    pub async fn save_tournament(
        &mut self,
        tournament: &Tournament,
        mails: &[&MessageId],
        is_due: bool,
    ) -> Result<(), Error> {
        let id = tournament.id().as_str();
        let number: i64 = self.value(
            "INSERT INTO tournaments (id, is_due, state) VALUES (?1, ?2, ?3)
             ON CONFLICT (id) DO UPDATE SET is_due = ?2, state = ?3 RETURNING number",
            params![id, is_due, to_json(tournament)?],
        )?;
        self.run(
            "DELETE FROM members WHERE tournament = ?1 AND address NOT IN (SELECT value FROM json_each(?2));
             INSERT OR IGNORE INTO members SELECT value, ?1 FROM json_each(?2)",
            params![number, to_json(&tournament.people())?],
        )?;
        self.run(
            "INSERT OR IGNORE INTO tournament_mails SELECT value, ? FROM json_each(?)",
            params![id, to_json(mails)?],
        )?;
        Ok(())
    }

    /// Every tournament, oldest first, or an error that names it.
    pub async fn tournaments(&mut self) -> Result<Vec<Result<Tournament, Error>>, Error> {
        let all = "SELECT id, CAST(state AS BLOB) FROM tournaments ORDER BY number";
        Ok(self.rows(all, &[])?.iter().map(to_tournament).collect())
    }

    /// Whether a tournament waits for its next step.
    pub async fn has_due_tournament(&mut self) -> Result<bool, Error> {
        self.value("SELECT EXISTS (SELECT 1 FROM tournaments WHERE is_due)", &[])
    }

    /// The tournaments that wait for their next step, and now no longer do. One that cannot be
    /// read is logged and left out.
    pub async fn take_due_tournaments(&mut self) -> Result<Vec<Tournament>, Error> {
        let due =
            "UPDATE tournaments SET is_due = 0 WHERE is_due RETURNING id, CAST(state AS BLOB)";
        Ok(readable(self.rows(due, &[])?))
    }

    /// The games of a tournament's present round, and its people.
    pub async fn dossier_of_round(&mut self, tournament: &Tournament) -> Result<Dossier, Error> {
        let people: Vec<_> = tournament.people().into_iter().cloned().collect();
        Ok(Dossier {
            games: self.readable_games(&tournament.games())?,
            people: self.correspondents(&people).await?,
            ..Dossier::default()
        })
    }

    pub(crate) fn mark_due(&mut self, tournament: &GameId) -> Result<(), Error> {
        self.run("UPDATE tournaments SET is_due = 1 WHERE id = ?", params![tournament.as_str()])?;
        Ok(())
    }

    /// The tournament whose thread holds one of these mails, or else the first that has one of these ids.
    pub(crate) fn tournament_named(
        &mut self,
        mails: &[MessageId],
        ids: &[&GameId],
    ) -> Result<Option<Tournament>, Error> {
        let rows = self.rows(
            "WITH named (tournament, rank) AS (
                 SELECT tournament, -1 - key FROM json_each(?1) JOIN tournament_mails AS mail ON mail.id = value
                 UNION ALL SELECT value, key FROM json_each(?2))
             SELECT id, CAST(state AS BLOB) FROM named JOIN tournaments ON id = tournament
             ORDER BY rank LIMIT 1",
            params![to_json(mails)?, to_json(ids)?],
        )?;
        Ok(readable(rows).pop())
    }

    /// Those that hold this address, the latest first. A negative `most` is no limit.
    pub(crate) fn tournaments_of(
        &mut self,
        address: &Address,
        most: i64,
    ) -> Result<Vec<Tournament>, Error> {
        Ok(readable(self.rows(
            "SELECT id, CAST(state AS BLOB) FROM members JOIN tournaments ON number = tournament
             WHERE address = ? ORDER BY number DESC LIMIT ?",
            params![address.as_str(), most],
        )?))
    }
}

fn to_tournament(row: &GameRow) -> Result<Tournament, Error> {
    from_named_json("tournament", row)
}

fn readable(rows: Vec<GameRow>) -> Vec<Tournament> {
    let read = |row| to_tournament(row).inspect_err(|error| tracing::error!("skipped: {error}"));
    rows.iter().flat_map(read).collect()
}
