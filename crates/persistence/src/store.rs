//! Opening the database, and transactions on it.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rusqlite::{Connection, params};
use tokio::sync::Mutex;

use crate::transaction::{BUSY_TIMEOUT, Kind};
use crate::{Error, Transaction, schema};

/// More than there are statements in this crate.
const KEPT_STATEMENTS: usize = 128;

/// The database. Transactions take turns on two connections, so that reading waits for no writing.
#[derive(Clone, Debug)]
pub struct Store {
    writer: Shared,
    reader: Shared,
}

type Shared = Arc<Mutex<Option<Connection>>>;

impl Store {
    /// Opens the file, creating it or bringing its schema up to date as needed.
    pub async fn open(path: &Path) -> Result<Self, Error> {
        schema::set_up(path).await?;
        Ok(Self { writer: connect(path)?, reader: connect(path)? })
    }

    /// An empty database that leaves no file.
    pub async fn in_memory() -> Result<Self, Error> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        // It has a name so that the migrations find it, and lasts while a connection is open.
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let name = format!("file:sprouts-{number}?mode=memory&cache=shared");
        let writer = connect(name.as_ref())?;
        schema::set_up(name.as_ref()).await?;
        Ok(Self { reader: Arc::clone(&writer), writer })
    }

    /// Starts a transaction that only reads. It sees one moment, and holds nobody up.
    pub async fn read(&self) -> Result<Transaction, Error> {
        begin(&self.reader, Kind::Read).await
    }

    /// Like [`read`](Self::read), for a few quick queries that may each see a later moment.
    pub async fn glance(&self) -> Result<Transaction, Error> {
        // The writer is better if it is free, since each commit empties the reader's cache.
        match Arc::clone(&self.writer).try_lock_owned() {
            Ok(turn) => Ok(Transaction::new(turn, Kind::Glance)),
            Err(_) => begin(&self.reader, Kind::Glance).await,
        }
    }

    /// Starts a transaction that nobody can write beside. Once committed, it survives a power cut.
    pub async fn write(&self) -> Result<Transaction, Error> {
        begin(&self.writer, Kind::Write).await
    }

    /// Like [`write`](Self::write), for work that can be done again: its commit does not wait for
    /// the disk. It survives a crash at once, and a power cut after the next commit that does wait.
    pub async fn jot(&self) -> Result<Transaction, Error> {
        begin(&self.writer, Kind::Jot).await
    }

    /// Copies one moment of the database into a file that is missing or empty.
    pub async fn copy_to(&self, file: &str) -> Result<(), Error> {
        let file = file.to_owned();
        let copy = move |mut work: Transaction| work.run("VACUUM INTO ?", params![file]);
        begin(&self.writer, Kind::Glance).await?.waiting(copy).await.map(drop)
    }

    /// Rewrites the file and empties its log, so that no deleted text is left in either.
    pub async fn scrub(&self) -> Result<(), Error> {
        let scrub = |mut work: Transaction| {
            work.run("VACUUM", &[])?;
            let is_blocked = work.value("PRAGMA wal_checkpoint(TRUNCATE)", &[])?;
            if is_blocked { Err(Error::InUse) } else { Ok(()) }
        };
        begin(&self.writer, Kind::Glance).await?.waiting(scrub).await
    }

    /// Waits for the transaction in hand, and folds the write-ahead log into the file.
    pub async fn close(&self) {
        for connection in [&self.reader, &self.writer] {
            let connection = connection.lock().await.take();
            let _ = tokio::task::spawn_blocking(|| drop(connection)).await;
        }
    }
}

fn connect(path: &Path) -> Result<Shared, Error> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(KEPT_STATEMENTS);
    connection.pragma_update(None, "foreign_keys", true)?;
    // A sent mail's body must not linger in the file's free pages.
    connection.pragma_update(None, "secure_delete", true)?;
    // Half a megabyte holds all that one mail touches, and the system caches the rest.
    connection.pragma_update(None, "cache_size", -512)?;
    connection.pragma_update(None, "journal_size_limit", 8_000_000)?;
    Ok(Arc::new(Mutex::new(Some(connection))))
}

async fn begin(connection: &Shared, kind: Kind) -> Result<Transaction, Error> {
    Transaction::new(Arc::clone(connection).lock_owned().await, kind).begin().await
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waits_for_the_disk(mut work: Transaction) -> bool {
        work.value::<u8>("PRAGMA synchronous", &[]).unwrap() == 2
    }

    #[tokio::test]
    async fn a_write_is_durable_whatever_came_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("sprouts.db")).await.unwrap();
        for _ in 0..2 {
            assert!(!waits_for_the_disk(store.jot().await.unwrap()));
            assert!(waits_for_the_disk(store.write().await.unwrap()));
        }
    }
}
