//! Which incoming mails have been handled.

use jiff::Timestamp;
use sqlx::{query, query_scalar};

use crate::{Result, Transaction};

/// Whether the mail with this key has been handled.
pub async fn contains(tx: &mut Transaction, key: &str) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM ledger WHERE key = ?)";
    Ok(query_scalar(sql).bind(key).fetch_one(tx.sql()).await?)
}

/// Enters a mail, unless its key is there already.
pub async fn add(
    tx: &mut Transaction,
    key: &str,
    content_hash: Option<&str>,
    outcome: &str,
    now: Timestamp,
) -> Result<()> {
    let sql =
        "INSERT OR IGNORE INTO ledger (key, edition, outcome, handled_at) VALUES (?, ?, ?, ?)";
    let entry = query(sql).bind(key).bind(content_hash).bind(outcome).bind(now.as_millisecond());
    entry.execute(tx.sql()).await?;
    Ok(())
}

/// What tells the mail with this key from a different one that reuses its Message-ID.
pub async fn content_hash(tx: &mut Transaction, key: &str) -> Result<Option<String>> {
    let sql = "SELECT edition FROM ledger WHERE key = ? AND edition IS NOT NULL";
    Ok(query_scalar(sql).bind(key).fetch_optional(tx.sql()).await?)
}
