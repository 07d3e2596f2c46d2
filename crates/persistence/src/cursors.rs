//! How far each IMAP folder has been read.

use sqlx::{query, query_as};

use crate::{Result, Transaction};

/// A place in an IMAP folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The numbering that `last_uid` belongs to.
    pub uid_validity: u32,
    /// Every mail up to this one has been handled, or is stored as unfetched.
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

/// The folder's cursor. None before its first run.
pub async fn get(tx: &mut Transaction, folder: &str) -> Result<Option<Cursor>> {
    let sql = "SELECT uid_validity, last_uid, strikes FROM cursors WHERE folder = ?";
    let row = query_as(sql).bind(folder).fetch_optional(tx.sql()).await?;
    Ok(row.map(|(uid_validity, last_uid, strikes)| Cursor { uid_validity, last_uid, strikes }))
}

/// Replaces the folder's cursor.
pub async fn save(tx: &mut Transaction, folder: &str, cursor: Cursor) -> Result<()> {
    let Cursor { uid_validity, last_uid, strikes } = cursor;
    let sql = "REPLACE INTO cursors (folder, uid_validity, last_uid, strikes) VALUES (?, ?, ?, ?)";
    query(sql)
        .bind(folder)
        .bind(uid_validity)
        .bind(last_uid)
        .bind(strikes)
        .execute(tx.sql())
        .await?;
    Ok(())
}
