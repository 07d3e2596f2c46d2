//! What ends a connection to the mailbox.

use mail_ingest::imap::Error;

use crate::serve::Daemon;

/// Why the inbox task let go of its connection.
#[derive(Debug, thiserror::Error)]
pub(super) enum Interruption {
    #[error(transparent)]
    Imap(#[from] Error),
    #[error("cannot use the database: {0}")]
    Database(#[from] persistence::Error),
    #[error("the folder holds {0} mails")]
    Crowded(u32),
    #[error("the daemon is stopping")]
    Stopping,
}

impl Daemon {
    /// Waits for the IMAP server, unless the daemon is told to stop.
    pub(super) async fn ask<T>(
        &self,
        command: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Interruption> {
        Ok(self.unless_stopped(command).await.ok_or(Interruption::Stopping)??)
    }

    pub(super) fn check_stopping(&self) -> Result<(), Interruption> {
        if self.is_stopping() { Err(Interruption::Stopping) } else { Ok(()) }
    }
}
