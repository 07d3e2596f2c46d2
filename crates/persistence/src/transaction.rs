//! A turn on a connection, and the running of SQL in it.
//!
//! A query runs on the caller's thread, since most take less time than a hand-over to another.
//! A durable commit, and a wait for another process, are made on a blocking thread.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rusqlite::types::FromSql;
use rusqlite::{Connection, Row, ToSql};
use tokio::sync::OwnedMutexGuard;

use crate::Error;

/// How long to wait for another process to finish writing.
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_secs(3);

/// A connection that is in nobody else's hands. `None` once the store is closed.
pub(crate) type Turn = OwnedMutexGuard<Option<Connection>>;

type Params<'a> = &'a [&'a dyn ToSql];

/// Work on the database that is undone unless it is committed.
///
/// It holds one of the store's connections: drop it before starting another.
pub struct Transaction {
    /// The mutex is never locked. It only makes the type `Sync`.
    turn: Mutex<Turn>,
    pub(crate) kind: Kind,
}

/// The `Store` method that began it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// Each query is a transaction of its own.
    Glance,
    Read,
    Jot,
    Write,
}

impl Transaction {
    pub(crate) fn new(turn: Turn, kind: Kind) -> Self {
        Self { turn: Mutex::new(turn), kind }
    }

    /// Waits for any other process that is writing.
    pub(crate) async fn begin(mut self) -> Result<Self, Error> {
        let sql = match self.kind {
            Kind::Glance => return Ok(self),
            Kind::Read => "BEGIN",
            Kind::Jot => "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
            Kind::Write => "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
        };
        self.connection()?.busy_timeout(Duration::ZERO)?;
        let at_once = self.run(sql, &[]);
        self.connection()?.busy_timeout(BUSY_TIMEOUT)?;
        match at_once {
            Ok(_) => Ok(self),
            Err(_) => self.waiting(|mut work| work.run(sql, &[]).map(|_| work)).await,
        }
    }

    /// Stores the work.
    pub async fn commit(self) -> Result<(), Error> {
        let commit = |mut work: Self| work.run("COMMIT", &[]).map(drop);
        match self.kind {
            Kind::Glance => Ok(()),
            Kind::Read | Kind::Jot => commit(self),
            Kind::Write => self.waiting(commit).await,
        }
    }

    /// Does work that may block.
    pub(crate) async fn waiting<T: Send + 'static>(
        self,
        work: impl FnOnce(Self) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let done = tokio::task::spawn_blocking(|| work(self)).await;
        done.unwrap_or(Err(sqlx::Error::WorkerCrashed.into()))
    }

    pub(crate) fn connection(&mut self) -> Result<&Connection, Error> {
        let turn = self.turn.get_mut().unwrap_or_else(PoisonError::into_inner);
        turn.as_ref().ok_or(sqlx::Error::PoolClosed.into())
    }

    /// Runs statements with `;` between them, which share their parameters. Says how many rows the
    /// last one changed.
    pub(crate) fn run(&mut self, statements: &str, params: Params) -> Result<usize, Error> {
        let mut changed = 0;
        for sql in statements.split(';') {
            let mut statement = self.connection()?.prepare_cached(sql)?;
            let count = statement.parameter_count();
            changed = statement.execute(params.get(..count).unwrap_or(params))?;
        }
        Ok(changed)
    }

    /// A query's rows, as tuples.
    pub(crate) fn rows<T>(&mut self, sql: &str, params: Params) -> Result<Vec<T>, Error>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        let mut statement = self.connection()?.prepare_cached(sql)?;
        Ok(statement.query_map(params, |row| T::try_from(row))?.collect::<Result<_, _>>()?)
    }

    /// The row of a query that gives at most one.
    pub(crate) fn row<T>(&mut self, sql: &str, params: Params) -> Result<Option<T>, Error>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        Ok(self.rows(sql, params)?.pop())
    }

    /// The values of a query for one column.
    pub(crate) fn values<T: FromSql>(
        &mut self,
        sql: &str,
        params: Params,
    ) -> Result<Vec<T>, Error> {
        Ok(self.rows(sql, params)?.into_iter().map(|(value,)| value).collect())
    }

    /// The value of a query that gives at most one.
    pub(crate) fn find<T: FromSql>(
        &mut self,
        sql: &str,
        params: Params,
    ) -> Result<Option<T>, Error> {
        Ok(self.values(sql, params)?.pop())
    }

    /// The value of a query that always gives one.
    pub(crate) fn value<T: FromSql>(&mut self, sql: &str, params: Params) -> Result<T, Error> {
        self.find(sql, params)?.ok_or(rusqlite::Error::QueryReturnedNoRows.into())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        if self.connection().is_ok_and(|connection| !connection.is_autocommit()) {
            // If this fails, so does the next `BEGIN`, whose drop tries again.
            let _ = self.run("ROLLBACK", &[]);
        }
    }
}
