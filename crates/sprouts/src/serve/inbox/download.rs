//! Fetches one mail, and tells a failure of that mail from an outage.

use mail_ingest::imap::{Error, Fetched, Mailbox};

use super::interruption::Interruption;
use crate::serve::Daemon;

pub(super) enum Download {
    Mail(Fetched),
    Deleted,
    /// The server did not hand this mail over, for this cause. Other mail may still come.
    Failed(String),
}

pub(super) async fn download(
    daemon: &Daemon,
    mailbox: &mut Mailbox,
    uid: u32,
) -> Result<Download, Interruption> {
    let fetching = async {
        match mailbox.fetch(uid, daemon.config.limits.mail_bytes).await {
            Ok(mail) => Ok(mail.map_or(Download::Deleted, Download::Mail)),
            Err(Error::Unfetchable { reason, .. }) => Ok(Download::Failed(reason)),
            // Dovecot hangs up at a mail that it cannot read. In an outage, reconnecting fails.
            Err(error @ (Error::Lost(_) | Error::Timeout(_) | Error::Protocol(_))) => {
                mailbox.reconnect().await?;
                Ok(Download::Failed(error.to_string()))
            }
            Err(error) => Err(error),
        }
    };
    daemon.ask(fetching).await
}
