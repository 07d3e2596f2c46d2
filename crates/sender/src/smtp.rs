//! Sends finished mail to an SMTP server, through lettre.

mod connection;
mod reply;
mod report;
mod sign_in;
mod transport;

use std::time::{Duration, Instant};

use connection::Connection;
use mail_link::Endpoint;
pub use mail_link::Error;
pub use report::{RecipientStatus, SendReport};

/// Servers and routers drop a quiet connection, and not always with a word.
const KEEP_UNUSED: Duration = Duration::from_secs(45);

/// Sends mail over one connection, which it opens when needed and keeps for the next mail.
///
/// ```no_run
/// # async fn post(endpoint: mail_link::Endpoint, raw: &[u8]) -> Result<(), mail_link::Error> {
/// use sender::smtp::{Client, RecipientStatus};
///
/// let mut client = Client::new(endpoint, std::time::Duration::from_secs(600));
/// let report = client.send("referee@example.org", &["ada@example.org"], raw).await?;
/// assert_eq!(report.statuses, [RecipientStatus::Sent]);
/// # Ok(()) }
/// ```
pub struct Client {
    endpoint: Endpoint,
    data_timeout: Duration,
    kept: Option<(Connection, Instant)>,
}

impl Client {
    /// `data_timeout` is how long the server may take to accept a mail that it has in full.
    /// Providers can take minutes, and giving up early makes a second copy.
    pub fn new(endpoint: Endpoint, data_timeout: Duration) -> Self {
        Self { endpoint, data_timeout, kept: None }
    }

    /// Sends `raw`, and says what became of it for each of `to`.
    ///
    /// An error is about the server or the account, not this mail: try the mail again later, for
    /// all its recipients. The client stays usable after an error or a cancellation.
    pub async fn send(&mut self, from: &str, to: &[&str], raw: &[u8]) -> Result<SendReport, Error> {
        let (mut connection, statuses) = self.send_envelope(from, to, raw).await?;
        let envelope = [&[from], to].concat();
        let report = connection.send_data(raw, &envelope, statuses, self.data_timeout).await?;
        self.kept = Some((connection, Instant::now()));
        Ok(report)
    }

    /// Signs in and asks whether `address` could send mail to itself, but sends none.
    pub async fn dry_run(&mut self, address: &str) -> Result<RecipientStatus, Error> {
        let (connection, mut statuses) = self.send_envelope(address, &[address], b"").await?;
        connection.quit().await;
        statuses.pop().ok_or_else(|| Error::Protocol("no answer for the recipient".into()))
    }

    /// Connects and signs in now, and not with the first mail.
    pub async fn connect(&mut self) -> Result<(), Error> {
        self.kept = Some((Connection::open(&self.endpoint).await?, Instant::now()));
        Ok(())
    }

    /// Says goodbye, if a connection is open.
    pub async fn close(&mut self) {
        if let Some((connection, _)) = self.kept.take() {
            connection.quit().await;
        }
    }

    /// Sends the envelope on the kept connection, or on a new one if the kept one has died or its
    /// token has run out. No mail has been sent at this stage, so the second try is safe.
    async fn send_envelope(
        &mut self,
        from: &str,
        to: &[&str],
        raw: &[u8],
    ) -> Result<(Connection, Vec<RecipientStatus>), Error> {
        if let Some((mut connection, since)) = self.kept.take()
            && since.elapsed() < KEEP_UNUSED
        {
            match connection.send_envelope(from, to, raw).await {
                Ok(statuses) => return Ok((connection, statuses)),
                Err(error) => tracing::debug!(%error, "the kept SMTP connection is no good"),
            }
        }
        let mut connection = Connection::open(&self.endpoint).await?;
        let statuses = connection.send_envelope(from, to, raw).await?;
        Ok((connection, statuses))
    }
}
