//! What the daemon last knew of its mail servers, for `sprouts health` to read.

use jiff::Timestamp;
use sqlx::{query, query_as, query_scalar};

use crate::columns::{DAY_MS, to_time};
use crate::{Result, Transaction};

/// One of the two servers that mail flows through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
    /// Mail comes in here.
    Imap,
    /// Mail goes out here.
    Smtp,
}

impl Server {
    /// Its protocol's name.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Imap => "IMAP",
            Self::Smtp => "SMTP",
        }
    }
}

/// The state of a server at one time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heartbeat {
    /// When it was recorded.
    pub at: Timestamp,
    /// What was wrong, if anything.
    pub trouble: Option<String>,
}

/// A server's latest heartbeat.
pub async fn get(tx: &mut Transaction, server: Server) -> Result<Option<Heartbeat>> {
    let sql = "SELECT at, trouble FROM pulses WHERE server = ?";
    let row = query_as(sql).bind(server.as_str()).fetch_optional(tx.sql()).await?;
    row.map(|(at, trouble)| Ok(Heartbeat { at: to_time(at)?, trouble })).transpose()
}

/// Replaces a server's heartbeat.
pub async fn save(tx: &mut Transaction, server: Server, heartbeat: &Heartbeat) -> Result<()> {
    let (at, trouble) = (heartbeat.at.as_millisecond(), &heartbeat.trouble);
    let sql = "REPLACE INTO pulses (server, at, trouble) VALUES (?, ?, ?)";
    query(sql).bind(server.as_str()).bind(at).bind(trouble).execute(tx.sql()).await?;
    Ok(())
}

/// The words of a delivery report that blames the referee's account, if one still stands.
pub async fn complaint(tx: &mut Transaction, now: Timestamp) -> Result<Option<String>> {
    let sql = "SELECT trouble FROM pulses WHERE server = 'reports' AND at BETWEEN ?1 AND ?1 + ?2";
    Ok(query_scalar(sql).bind(now.as_millisecond()).bind(DAY_MS).fetch_optional(tx.sql()).await?)
}

/// Records a complaint that stands until `until`.
pub async fn save_complaint(tx: &mut Transaction, words: &str, until: Timestamp) -> Result<()> {
    let sql = "REPLACE INTO pulses (server, at, trouble) VALUES ('reports', ?, ?)";
    query(sql).bind(until.as_millisecond()).bind(words).execute(tx.sql()).await?;
    Ok(())
}

/// Withdraws any complaint.
pub async fn clear_complaint(tx: &mut Transaction) -> Result<()> {
    query("DELETE FROM pulses WHERE server = 'reports'").execute(tx.sql()).await?;
    Ok(())
}
