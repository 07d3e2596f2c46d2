//! Which game each past mail belongs to, and how to recognise its text in a quote.

use referee::{GameId, MessageId, Trace};
use rusqlite::params;

use crate::columns::{from_json, from_text, to_json};
use crate::{Error, Transaction};

impl Transaction {
    /// Stores a trace. A mail that already has one keeps it.
    pub async fn save_trace(
        &mut self,
        trace: &Trace,
        fingerprint: Option<&[u8]>,
    ) -> Result<(), Error> {
        self.run(
            "INSERT INTO traces (id, game, mark, fingerprint) VALUES (?, ?, ?, ?)
             ON CONFLICT DO NOTHING",
            params![trace.id.as_str(), trace.game.as_str(), to_json(&trace.mark)?, fingerprint],
        )?;
        Ok(())
    }

    /// Frees an id for a later mail that has it too.
    pub async fn drop_trace(&mut self, mail: &MessageId) -> Result<(), Error> {
        self.run("DELETE FROM traces WHERE id = ?", params![mail.as_str()])?;
        Ok(())
    }

    /// The fingerprints of what a mail may quote: the one that it answers, and the latest mails of
    /// the games that it points to.
    pub async fn fingerprints(
        &mut self,
        references: &[MessageId],
        games: &[GameId],
    ) -> Result<Vec<Vec<u8>>, Error> {
        self.values(
            "SELECT fingerprint FROM traces WHERE fingerprint IS NOT NULL AND number IN (
                 SELECT number FROM traces WHERE id = ?1 ->> '$[#-1]'
                 UNION SELECT * FROM (
                     SELECT number FROM traces WHERE game IN (
                         SELECT game FROM traces WHERE id IN (SELECT value FROM json_each(?1))
                         UNION SELECT value FROM json_each(?2))
                     ORDER BY number DESC LIMIT 20))
             ORDER BY number DESC",
            params![to_json(references)?, to_json(games)?],
        )
    }

    pub(crate) fn traces(&mut self, mails: &[MessageId]) -> Result<Vec<Trace>, Error> {
        let rows: Vec<(String, String, String)> = self.rows(
            "SELECT id, game, mark FROM traces
             WHERE id IN (SELECT value FROM json_each(?)) ORDER BY number",
            params![to_json(mails)?],
        )?;
        let trace = |(id, game, mark): (String, String, String)| {
            Ok(Trace { id: from_text(id)?, game: from_text(game)?, mark: from_json(&mark)? })
        };
        rows.into_iter().map(trace).collect()
    }
}
