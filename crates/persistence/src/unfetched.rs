//! Mail that the IMAP server lists and does not hand over.

use sqlx::{query, query_as};

use crate::{Result, Transaction};

/// A mail that its folder's cursor has passed, and that is still to be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfetched {
    /// The folder, by the name that its cursor has.
    pub folder: String,
    /// The mail's UID, under the cursor's UIDVALIDITY.
    pub uid: u32,
    /// How many fetches have failed.
    pub failures: u32,
    /// Why the last one did.
    pub cause: String,
}

/// Every unfetched mail, each folder's oldest first.
pub async fn all(tx: &mut Transaction) -> Result<Vec<Unfetched>> {
    let sql = "SELECT folder, uid, failures, cause FROM unfetched ORDER BY folder, uid";
    let rows = query_as(sql).fetch_all(tx.sql()).await?;
    let mail = |(folder, uid, failures, cause)| Unfetched { folder, uid, failures, cause };
    Ok(rows.into_iter().map(mail).collect())
}

/// Adds a mail, or replaces its count and cause.
pub async fn save(tx: &mut Transaction, mail: &Unfetched) -> Result<()> {
    query("REPLACE INTO unfetched (folder, uid, failures, cause) VALUES (?, ?, ?, ?)")
        .bind(&mail.folder)
        .bind(mail.uid)
        .bind(mail.failures)
        .bind(&mail.cause)
        .execute(tx.sql())
        .await?;
    Ok(())
}

/// Removes a mail that has been read, or is no longer there.
pub async fn remove(tx: &mut Transaction, folder: &str, uid: u32) -> Result<()> {
    let sql = "DELETE FROM unfetched WHERE folder = ? AND uid = ?";
    query(sql).bind(folder).bind(uid).execute(tx.sql()).await?;
    Ok(())
}
