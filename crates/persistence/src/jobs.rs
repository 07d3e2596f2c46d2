//! The work that falls due with no mail to prompt it, and the part of it that is set aside.

use std::fmt;

use jiff::Timestamp;
use sqlx::{AssertSqlSafe, query, query_scalar};

use crate::columns::DAY_MS;
use crate::{Result, Transaction};

/// How long a job that failed is skipped. A job that is still due is tried within as long again.
const RETRY_MS: i64 = 10 * 60 * 1000;

/// No timer is set this far ahead. A later one was stored while the host's clock was wrong.
const LONGEST_WAIT_MS: i64 = 90 * DAY_MS;

/// One piece of due work.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    /// What is to be done.
    pub kind: Kind,
    /// The id of its game, tournament or study, or its notice's number in the outbox.
    pub id: String,
}

/// The kinds of due work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A game's reminder or clock.
    Timer,
    /// A tournament's next step.
    Tournament,
    /// The search that a game's next mail waits for.
    Search,
    /// A question for the coach.
    Study,
    /// A notice to be rendered.
    Notice,
}

impl Kind {
    fn as_str(self) -> &'static str {
        match self {
            Self::Timer => "game",
            Self::Tournament => "tournament",
            Self::Search => "search",
            Self::Study => "study",
            Self::Notice => "notice",
        }
    }

    /// Selects the ids of the jobs of this kind that are due at `?1`, in their order.
    ///
    /// A timer waits while a mail to one of its players is in the outbox: nobody is reminded of,
    /// or timed on, a move that they have not been told about. Mail that is held for its cause's
    /// share does not count, or a player could stop their own clock with it.
    fn due_sql(self) -> String {
        match self {
            Self::Timer => format!(
                "SELECT id, wakes_at AS place FROM (
                     SELECT number, id, wakes_at FROM games WHERE wakes_at <= ?1 UNION ALL
                     SELECT number, id, wakes_at FROM games WHERE wakes_at > ?1 + {LONGEST_WAIT_MS})
                 WHERE NOT EXISTS
                     (SELECT 1 FROM deliveries JOIN people ON game = number AND address = recipient
                      WHERE lane = id AND part != 'watches' AND (attempts > 0 OR due_at <= ?1))"
            ),
            Self::Tournament => "SELECT id, number AS place FROM tournaments WHERE is_due".into(),
            Self::Search => "SELECT id, number AS place FROM games WHERE thinking".into(),
            Self::Study => "SELECT id, rowid AS place FROM studies".into(),
            Self::Notice => "SELECT CAST(mail AS TEXT) AS id, mail AS place FROM notices".into(),
        }
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind.as_str(), self.id)
    }
}

/// The oldest jobs of this kind that are due and not set aside, at most `limit` of them.
pub async fn due(tx: &mut Transaction, kind: Kind, limit: u32, now: Timestamp) -> Result<Vec<Job>> {
    let sql = format!(
        "SELECT id FROM ({}) WHERE id NOT IN
             (SELECT id FROM set_aside WHERE kind = ?2 AND retry_at BETWEEN ?1 + 1 AND ?1 + {RETRY_MS})
         ORDER BY place LIMIT ?3",
        kind.due_sql()
    );
    let due = query_scalar(AssertSqlSafe(sql)).bind(now.as_millisecond());
    let ids = due.bind(kind.as_str()).bind(limit).fetch_all(tx.sql()).await?;
    Ok(ids.into_iter().map(|id| Job { kind, id }).collect())
}

/// Skips a job for a while, and records why.
pub async fn set_aside(tx: &mut Transaction, job: &Job, cause: &str, now: Timestamp) -> Result<()> {
    query("REPLACE INTO set_aside (kind, id, cause, retry_at) VALUES (?, ?, ?, ?)")
        .bind(job.kind.as_str())
        .bind(&job.id)
        .bind(cause)
        .bind(now.as_millisecond() + RETRY_MS)
        .execute(tx.sql())
        .await?;
    Ok(())
}

/// Clears any earlier failure of a job that has now been done.
pub async fn mark_done(tx: &mut Transaction, job: &Job) -> Result<()> {
    let sql = "DELETE FROM set_aside WHERE kind = ? AND id = ?";
    query(sql).bind(job.kind.as_str()).bind(&job.id).execute(tx.sql()).await?;
    Ok(())
}

/// Lets every job that is set aside be tried at once.
pub async fn retry_all(tx: &mut Transaction) -> Result<()> {
    query("DELETE FROM set_aside").execute(tx.sql()).await?;
    Ok(())
}

/// Names each job that is set aside, with its cause. One that has long been left untried is no
/// longer due, and is not named.
pub async fn failing(tx: &mut Transaction, now: Timestamp) -> Result<Vec<String>> {
    let sql =
        "SELECT kind || ' ' || id || ': ' || cause FROM set_aside WHERE abs(retry_at - ?) <= ?";
    Ok(query_scalar(sql).bind(now.as_millisecond()).bind(RETRY_MS).fetch_all(tx.sql()).await?)
}
