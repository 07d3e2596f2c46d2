//! Tells a failure that will pass from one that lies in the work itself, such as a panic.

use std::panic::{self, AssertUnwindSafe};

use futures_util::FutureExt;
use persistence::{Error, Transaction};

/// Why a mail or a job was not handled.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The disk is full or the database locked. Try the same work again.
    #[error("cannot use the database: {0}")]
    Database(Error),
    /// A bug or damaged data. The same work would fail again, so set it aside.
    #[error("{0}")]
    Fault(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        if error.is_transient() { Self::Database(error) } else { Self::Fault(error.to_string()) }
    }
}

/// Makes a panic a fault of this work alone. Its transaction is undone as it unwinds.
pub(super) async fn catch_panic<T>(
    work: impl Future<Output = Result<T, Failure>>,
) -> Result<T, Failure> {
    // The panic's own message may quote the mail, so it is not passed on.
    let panicked = |_| Err(Failure::Fault("a bug in sprouts caused a panic".into()));
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(panicked)
}

/// Does one part of a transaction. A fault undoes that part alone, and the inner error is its cause.
pub(super) async fn isolated<T>(
    tx: &mut Transaction,
    part: impl AsyncFnOnce(&mut Transaction) -> Result<T, Error>,
) -> Result<Result<T, String>, Error> {
    tx.savepoint().await?;
    match catch_panic(async { Ok(part(tx).await?) }).await {
        Ok(value) => Ok(Ok(value)),
        Err(Failure::Fault(cause)) => tx.roll_back_to_savepoint().await.map(|()| Err(cause)),
        Err(Failure::Database(error)) => Err(error),
    }
}

/// Runs CPU work off the runtime. If the work panics, so does this.
pub(super) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let result = tokio::task::spawn_blocking(work).await;
    result.unwrap_or_else(|error| panic::resume_unwind(Box::new(error)))
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use persistence::{Store, ledger};

    use super::*;

    async fn enter(tx: &mut Transaction, key: &str) -> Result<(), Error> {
        ledger::add(tx, key, None, "moved", Timestamp::UNIX_EPOCH).await
    }

    #[tokio::test]
    async fn a_panic_is_a_fault_that_stores_nothing_and_quotes_nothing() {
        let store = Store::in_memory().await.unwrap();
        let result: Result<(), _> = catch_panic(async {
            let mut tx = store.write().await?;
            enter(&mut tx, "key").await?;
            blocking(|| panic!("Dear Bob")).await;
            Ok(tx.commit().await?)
        })
        .await;

        assert!(matches!(result, Err(Failure::Fault(cause)) if !cause.contains("Bob")));
        assert!(!ledger::contains(&mut store.read().await.unwrap(), "key").await.unwrap());
    }

    #[tokio::test]
    async fn a_fault_in_one_part_of_a_transaction_undoes_that_part_alone() {
        let store = Store::in_memory().await.unwrap();
        let mut tx = store.write().await.unwrap();
        isolated(&mut tx, async |tx| enter(tx, "sound").await).await.unwrap().unwrap();
        let faulty = async |tx: &mut Transaction| -> Result<(), Error> {
            enter(tx, "faulty").await?;
            panic!("a bug")
        };
        assert!(isolated(&mut tx, faulty).await.unwrap().is_err());
        tx.commit().await.unwrap();

        let mut tx = store.read().await.unwrap();
        assert!(ledger::contains(&mut tx, "sound").await.unwrap());
        assert!(!ledger::contains(&mut tx, "faulty").await.unwrap());
    }
}
