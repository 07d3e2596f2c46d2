//! What can go wrong with the database.

use std::borrow::Cow;

use rusqlite::ffi;
use sqlx::error::{BoxDynError, DatabaseError, ErrorKind};
use sqlx::migrate::MigrateError;

/// A failure to read or write the database.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file has a migration that this release does not know.
    #[error("it was written by a newer release of sprouts: upgrade, or restore an older backup")]
    NewerRelease,
    /// The file is some other program's database.
    #[error("it holds another program's tables: choose another file")]
    Foreign,
    /// Another process is still reading an earlier state of the file.
    #[error("another program is reading the database")]
    InUse,
    /// The schema could not be brought up to date.
    #[error("{0}")]
    Migration(MigrateError),
    /// A stored value is not in the form that this release writes.
    #[error("a stored value cannot be read: {0}")]
    Unreadable(String),
    /// SQLite failed, as on a full disk or a locked file.
    #[error("{}", plainly(.0))]
    Sqlite(sqlx::Error),
}

impl Error {
    /// Whether the fault lies with the file or the disk, so that the same work may succeed later.
    pub fn may_pass(&self) -> bool {
        match self {
            Self::Sqlite(sqlx::Error::Database(error)) => error.kind() == ErrorKind::Other,
            Self::Sqlite(sqlx::Error::ColumnDecode { .. }) => false,
            Self::Sqlite(_) | Self::InUse => true,
            _ => false,
        }
    }
}

fn plainly(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().to_owned())
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Sqlite(error)
    }
}

impl From<MigrateError> for Error {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::NewerRelease,
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            error => Self::Migration(error),
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let message = error.to_string();
        match error.sqlite_error() {
            Some(cause) => Self::Sqlite(Refusal { code: cause.extended_code, message }.into()),
            None => Self::Unreadable(message),
        }
    }
}

/// SQLite's own error, in the form that [`Error::Sqlite`] holds.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Refusal {
    code: i32,
    message: String,
}

impl DatabaseError for Refusal {
    fn message(&self) -> &str {
        &self.message
    }

    fn code(&self) -> Option<Cow<'_, str>> {
        Some(self.code.to_string().into())
    }

    fn kind(&self) -> ErrorKind {
        match self.code {
            ffi::SQLITE_CONSTRAINT_UNIQUE | ffi::SQLITE_CONSTRAINT_PRIMARYKEY => {
                ErrorKind::UniqueViolation
            }
            ffi::SQLITE_CONSTRAINT_FOREIGNKEY => ErrorKind::ForeignKeyViolation,
            ffi::SQLITE_CONSTRAINT_NOTNULL => ErrorKind::NotNullViolation,
            ffi::SQLITE_CONSTRAINT_CHECK => ErrorKind::CheckViolation,
            _ => ErrorKind::Other,
        }
    }

    fn as_error(&self) -> &(dyn std::error::Error + Send + Sync + 'static) {
        self
    }

    fn as_error_mut(&mut self) -> &mut (dyn std::error::Error + Send + Sync + 'static) {
        self
    }

    fn into_error(self: Box<Self>) -> BoxDynError {
        self
    }
}

#[cfg(test)]
mod tests {
    use crate::Store;

    #[tokio::test]
    async fn work_that_breaks_a_constraint_or_misreads_a_column_would_fail_again() {
        let mut work = Store::in_memory().await.unwrap().write().await.unwrap();
        let orphan = work.run("INSERT INTO moves (game, number) VALUES (1, 1)", &[]).unwrap_err();
        assert!(!orphan.may_pass() && orphan.to_string().contains("FOREIGN KEY"), "{orphan}");
        assert!(!work.value::<i64>("SELECT 'one'", &[]).unwrap_err().may_pass());
    }
}
