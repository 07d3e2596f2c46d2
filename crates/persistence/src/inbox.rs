//! Which incoming mails have been handled.

use jiff::Timestamp;
use rusqlite::params;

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
        self.value("SELECT EXISTS (SELECT 1 FROM ledger WHERE key = ?)", params![key])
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
        let entered = self.run(
            "INSERT INTO ledger (key, edition, handled_at, outcome) VALUES (?, ?, ?, ?)
             ON CONFLICT DO NOTHING",
            params![key, edition, now.as_millisecond(), outcome],
        )?;
        Ok(entered > 0)
    }

    /// What tells the mail with this key from others that have it too, if that is stored.
    pub async fn edition(&mut self, key: &str) -> Result<Option<String>, Error> {
        Ok(self.find("SELECT edition FROM ledger WHERE key = ?", params![key])?.flatten())
    }

    /// How far the folder has been read. None before its first run.
    pub async fn cursor(&mut self, folder: &str) -> Result<Option<Cursor>, Error> {
        let row = self.row(
            "SELECT uid_validity, last_uid, strikes FROM cursors WHERE folder = ?",
            params![folder],
        )?;
        Ok(row.map(|(uid_validity, last_uid, strikes)| Cursor { uid_validity, last_uid, strikes }))
    }

    /// Stores how far the folder has been read.
    pub async fn save_cursor(&mut self, folder: &str, cursor: Cursor) -> Result<(), Error> {
        self.run(
            "REPLACE INTO cursors (folder, uid_validity, last_uid, strikes) VALUES (?, ?, ?, ?)",
            params![folder, cursor.uid_validity, cursor.last_uid, cursor.strikes],
        )?;
        Ok(())
    }
}
