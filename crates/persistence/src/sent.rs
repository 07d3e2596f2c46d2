//! Recent mail that a server took. Bodies are not kept.

use jiff::Timestamp;
use referee::{Address, MessageId};
use rusqlite::params;

use crate::columns::{DAY_MS, from_text, to_json};
use crate::{Error, Transaction};

/// Longer than any server keeps trying before it sends a bounce.
const KEPT_MS: i64 = 14 * DAY_MS;

impl Transaction {
    /// Notes that a server took the mail for these recipients.
    pub async fn record_sent(
        &mut self,
        id: &MessageId,
        recipients: &[Address],
        now: Timestamp,
    ) -> Result<(), Error> {
        self.run(
            "INSERT INTO sent (id, recipients, sent_at) VALUES (?1, ?2, ?3);
             DELETE FROM sent WHERE sent_at < ?3 - ?4",
            params![id.as_str(), to_json(recipients)?, now.as_millisecond(), KEPT_MS],
        )?;
        Ok(())
    }

    /// How many mails were sent in the 24 hours before `now`. A time well ahead of it was stored
    /// while the host's clock was wrong, and does not count.
    pub async fn sent_in_last_day(&mut self, now: Timestamp) -> Result<u32, Error> {
        self.value(
            "SELECT count(*) FROM sent WHERE sent_at > ?1 - ?2 AND sent_at < ?1 + ?2",
            params![now.as_millisecond(), DAY_MS],
        )
    }

    /// Whom any of these mails was recently sent to.
    pub async fn recipients_of(&mut self, mails: &[MessageId]) -> Result<Vec<Address>, Error> {
        let recipients = self.values(
            "SELECT DISTINCT recipient.value FROM sent, json_each(recipients) AS recipient
             WHERE sent.id IN (SELECT value FROM json_each(?))",
            params![to_json(mails)?],
        )?;
        recipients.into_iter().map(from_text).collect()
    }
}
