//! Which incoming mails have been handled.

use jiff::Timestamp;

use crate::{Error, Transaction};

/// How far an IMAP folder has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The numbering that `last_uid` belongs to.
    pub uid_validity: u32,
    /// Every mail up to this one has been handled.
    pub last_uid: u32,
    /// How many runs of the daemon began on the next mail and never finished it.
    pub strikes: u32,
}

impl Cursor {
    /// The cursor that has passed this mail.
    pub const fn after(uid_validity: u32, last_uid: u32) -> Self {
        Self { uid_validity, last_uid, strikes: 0 }
    }
}

impl Transaction {
    /// Whether the mail with this key is in the ledger.
    pub async fn was_handled(&mut self, key: &str) -> Result<bool, Error> {
        let known = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM ledger WHERE key = ?)");
        Ok(known.bind(key).fetch_one(self.sql()).await?)
    }

    /// Enters a mail in the ledger, unless it is there already.
    pub async fn mark_handled(
        &mut self,
        key: &str,
        outcome: &str,
        now: Timestamp,
    ) -> Result<(), Error> {
        self.enter(key, None, outcome, now).await.map(drop)
    }

    /// Like [`mark_handled`](Self::mark_handled), with the mail's edition. Says whether it is new.
    pub async fn enter(
        &mut self,
        key: &str,
        edition: Option<&str>,
        outcome: &str,
        now: Timestamp,
    ) -> Result<bool, Error> {
        let entered = sqlx::query(
            "INSERT INTO ledger (key, edition, handled_at, outcome) VALUES (?, ?, ?, ?)
             ON CONFLICT DO NOTHING",
        )
        .bind(key)
        .bind(edition)
        .bind(now.as_millisecond())
        .bind(outcome)
        .execute(self.sql())
        .await?;
        Ok(entered.rows_affected() > 0)
    }

    /// What tells the mail with this key from others that have it too, if that is stored.
    pub async fn edition(&mut self, key: &str) -> Result<Option<String>, Error> {
        let row = sqlx::query_scalar("SELECT edition FROM ledger WHERE key = ?").bind(key);
        Ok(row.fetch_optional(self.sql()).await?.flatten())
    }

    /// How far the folder has been read. None before its first run.
    pub async fn cursor(&mut self, folder: &str) -> Result<Option<Cursor>, Error> {
        let row =
            sqlx::query_as("SELECT uid_validity, last_uid, strikes FROM cursors WHERE folder = ?");
        let row = row.bind(folder).fetch_optional(self.sql()).await?;
        Ok(row.map(|(uid_validity, last_uid, strikes)| Cursor { uid_validity, last_uid, strikes }))
    }

    /// Stores how far the folder has been read.
    pub async fn save_cursor(&mut self, folder: &str, cursor: Cursor) -> Result<(), Error> {
        sqlx::query(
            "REPLACE INTO cursors (folder, uid_validity, last_uid, strikes) VALUES (?, ?, ?, ?)",
        )
        .bind(folder)
        .bind(cursor.uid_validity)
        .bind(cursor.last_uid)
        .bind(cursor.strikes)
        .execute(self.sql())
        .await?;
        Ok(())
    }
}
