//! What the provider does with mail that it has taken: counts it, renames it, or complains later.

use jiff::Timestamp;
use referee::{Address, GameId, MessageId};
use rusqlite::params;

use crate::columns::{DAY_MS, from_text, to_json};
use crate::{Error, Transaction};

/// The row of `pulses` for complaints. Its time is when the complaint lapses.
const REPORTS: &str = "reports";

impl Transaction {
    /// How many recipients were sent mail in the 24 hours before `now`. Gmail and Outlook count
    /// those, and not mails.
    pub async fn recipients_in_last_day(&mut self, now: Timestamp) -> Result<u32, Error> {
        self.value(
            "SELECT coalesce(sum(json_array_length(recipients)), 0) FROM sent
             WHERE sent_at > ?1 - ?2 AND sent_at < ?1 + ?2",
            params![now.as_millisecond(), DAY_MS],
        )
    }

    /// Notes that the mail just recorded as sent went out as `alias`, so that replies and reports
    /// that name the alias are understood.
    pub async fn record_alias(&mut self, id: &MessageId, alias: &MessageId) -> Result<(), Error> {
        self.run(
            "UPDATE sent SET alias = ?2 WHERE rowid = (SELECT max(rowid) FROM sent WHERE id = ?1)",
            params![id.as_str(), alias.as_str()],
        )?;
        let traced = self.run(
            "INSERT INTO traces (id, game, mark, fingerprint)
                 SELECT ?2, game, mark, fingerprint FROM traces WHERE id = ?1 ON CONFLICT DO NOTHING",
            params![id.as_str(), alias.as_str()],
        )?;
        if traced == 0 { self.save_aside(alias).await } else { Ok(()) }
    }

    /// The recent mails that a report is about, by their own ids, with each of their recipients.
    ///
    /// These are the mails that it names. Failing that, since a provider may have renamed the mail
    /// without a word, it is the last that each reader was sent in the game that it names.
    pub async fn reported_mails(
        &mut self,
        named: &[MessageId],
        game: Option<&GameId>,
    ) -> Result<Vec<(MessageId, Address)>, Error> {
        let rows: Vec<(String, String)> = self.rows(
            "WITH named AS (
                 SELECT DISTINCT sent.id, reader.value FROM sent, json_each(recipients) AS reader
                 WHERE sent.id IN (SELECT value FROM json_each(?1))
                    OR alias IN (SELECT value FROM json_each(?1))),
             latest AS (
                 SELECT sent.id, reader.value, max(sent.rowid) FROM sent, json_each(recipients) AS reader
                 WHERE sent.id IN (SELECT id FROM traces WHERE game = ?2) GROUP BY reader.value)
             SELECT id, value FROM named
             UNION ALL SELECT id, value FROM latest WHERE NOT EXISTS (SELECT 1 FROM named)",
            params![to_json(named)?, game.map(GameId::as_str)],
        )?;
        rows.into_iter().map(|(id, reader)| Ok((from_text(id)?, from_text(reader)?))).collect()
    }

    /// Notes a report's words against the referee's account, which stand until `until`.
    pub async fn save_complaint(&mut self, words: &str, until: Timestamp) -> Result<(), Error> {
        self.run(
            "INSERT INTO pulses (server, at, trouble) VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET at = excluded.at, trouble = excluded.trouble",
            params![REPORTS, until.as_millisecond(), words],
        )?;
        Ok(())
    }

    /// The complaint that stands at `now`, if one does.
    pub async fn complaint(&mut self, now: Timestamp) -> Result<Option<String>, Error> {
        self.find(
            "SELECT trouble FROM pulses WHERE server = ?1 AND at BETWEEN ?2 AND ?2 + ?3",
            params![REPORTS, now.as_millisecond(), DAY_MS],
        )
    }

    /// Makes due all mail that a server has put off or returned, and drops any complaint. Mail that
    /// waits for the referee's own limits waits on.
    pub async fn start_afresh(&mut self) -> Result<(), Error> {
        self.run(
            "UPDATE deliveries SET due_at = 0 WHERE attempts > 0;
             DELETE FROM pulses WHERE server = ?",
            params![REPORTS],
        )?;
        Ok(())
    }
}
