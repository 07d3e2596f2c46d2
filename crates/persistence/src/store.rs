//! Opening the database, and transactions on it.

use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{ConnectOptions, Sqlite, SqliteConnection, SqlitePool};

use crate::Error;

#[cfg(not(without_links))]
static MIGRATOR: Migrator = sqlx::migrate!();
#[cfg(without_links)]
static MIGRATOR: Migrator = sqlx::migrate!("../../migrations");

/// How long to wait for another process to finish writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);

/// The database. Transactions take turns on two connections, so that reading waits for no writing.
#[derive(Clone, Debug)]
pub struct Store {
    writer: SqlitePool,
    reader: SqlitePool,
}

/// Work on the database that is undone unless it is committed.
///
/// It holds one of the store's connections: drop it before starting another.
pub struct Transaction(Hold);

enum Hold {
    Transaction(sqlx::Transaction<'static, Sqlite>),
    Connection(PoolConnection<Sqlite>),
}

impl Store {
    /// Opens the file, creating it or bringing its schema up to date as needed.
    pub async fn open(path: &Path) -> Result<Self, Error> {
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
        let writer = connection(options.clone());
        set_up(&writer).await?;
        Ok(Self { writer, reader: connection(options.pragma("query_only", "on")) })
    }

    /// An empty database that leaves no file.
    pub async fn in_memory() -> Result<Self, Error> {
        let writer = connection(SqliteConnectOptions::new().filename(":memory:"));
        set_up(&writer).await?;
        Ok(Self { reader: writer.clone(), writer })
    }

    /// Starts a transaction that only reads. It sees one moment, and holds nobody up.
    pub async fn read(&self) -> Result<Transaction, Error> {
        Ok(Transaction(Hold::Transaction(self.reader.begin().await?)))
    }

    /// Like [`read`](Self::read) at half the cost, for queries that may each see a later moment.
    pub async fn glance(&self) -> Result<Transaction, Error> {
        Ok(Transaction(Hold::Connection(self.reader.acquire().await?)))
    }

    /// Starts a transaction that nobody can write beside. Once committed, it survives a power cut.
    pub async fn write(&self) -> Result<Transaction, Error> {
        let begun = self.writer.begin_with("PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
        Ok(Transaction(Hold::Transaction(begun.await?)))
    }

    /// Like [`write`](Self::write), for work that can be done again: its commit does not wait for
    /// the disk. It survives a crash at once, and a power cut after the next commit that does wait.
    pub async fn jot(&self) -> Result<Transaction, Error> {
        let begun = self.writer.begin_with("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE");
        Ok(Transaction(Hold::Transaction(begun.await?)))
    }

    /// Copies one moment of the database into a file that is missing or empty.
    pub async fn copy_to(&self, file: &str) -> Result<(), Error> {
        sqlx::query("VACUUM INTO ?").bind(file).execute(&self.writer).await?;
        Ok(())
    }

    /// Rewrites the file and empties its log, so that no deleted text is left in either.
    pub async fn scrub(&self) -> Result<(), Error> {
        sqlx::query("VACUUM").execute(&self.writer).await?;
        let blocked = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&self.writer);
        if blocked.await? { Err(Error::InUse) } else { Ok(()) }
    }

    /// Waits for the transaction in hand, and folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

/// A pool of one, which rolls back a dropped transaction and replaces a broken connection.
fn connection(options: SqliteConnectOptions) -> SqlitePool {
    let options = options
        .busy_timeout(BUSY_TIMEOUT)
        // A sent mail's body must not linger in the file's free pages.
        .pragma("secure_delete", "on")
        // Half a megabyte holds all that one mail touches, and the system caches the rest.
        .pragma("cache_size", "-512")
        .pragma("journal_size_limit", "8000000")
        .disable_statement_logging();
    SqlitePoolOptions::new()
        .max_connections(1)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
        .connect_lazy_with(options)
}

async fn set_up(pool: &SqlitePool) -> Result<(), Error> {
    let foreign = "SELECT count(*) > 0 AND NOT max(name = '_sqlx_migrations') FROM sqlite_schema";
    if sqlx::query_scalar(foreign).fetch_one(pool).await? {
        return Err(Error::Foreign);
    }
    sqlx::query("PRAGMA journal_mode = WAL").execute(pool).await?;
    Ok(MIGRATOR.run(pool).await?)
}

impl Transaction {
    /// Stores the work.
    pub async fn commit(self) -> Result<(), Error> {
        match self.0 {
            Hold::Transaction(transaction) => Ok(transaction.commit().await?),
            Hold::Connection(_) => Ok(()),
        }
    }

    pub(crate) fn sql(&mut self) -> &mut SqliteConnection {
        match &mut self.0 {
            Hold::Transaction(transaction) => transaction,
            Hold::Connection(connection) => connection,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn waits_for_the_disk(mut work: Transaction) -> bool {
        let level: u8 =
            sqlx::query_scalar("PRAGMA synchronous").fetch_one(work.sql()).await.unwrap();
        level == 2
    }

    #[tokio::test]
    async fn a_write_is_durable_whatever_came_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("sprouts.db")).await.unwrap();
        for _ in 0..2 {
            assert!(!waits_for_the_disk(store.jot().await.unwrap()).await);
            assert!(waits_for_the_disk(store.write().await.unwrap()).await);
        }
    }
}
