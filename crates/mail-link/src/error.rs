//! What can go wrong between the referee and a mail server.

use std::io;
use std::time::Duration;

/// A failure of the connection or the account, as opposed to a verdict on one mail.
///
/// The texts hold no secret and no mail, and a server's words in them are safe to print.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The name does not resolve: a typo, or DNS is down.
    #[error("cannot find the host {0:?}")]
    UnknownHost(String),
    /// No connection could be opened.
    #[error("cannot connect: {0}")]
    Unreachable(io::Error),
    /// The server accepted the connection and never spoke, as one that expects TLS does.
    #[error("the server sent no greeting")]
    NoGreeting,
    /// The greeting, quoted here, belongs to another protocol.
    #[error("another kind of server answers there: {0}")]
    WrongService(String),
    /// TLS was expected and the server speaks in the clear.
    #[error("the server does not speak TLS on this port")]
    NotTls,
    /// The server declined to start TLS.
    #[error("the server does not offer STARTTLS")]
    NoStartTls,
    /// The server takes no login until the connection is encrypted.
    #[error("the server takes a login only over an encrypted connection")]
    NeedsEncryption,
    /// No trusted authority signed the certificate.
    #[error("the server's certificate is not signed by a trusted authority")]
    UntrustedCertificate,
    /// The certificate is for another name, or out of date.
    #[error("the server's certificate is not valid: {0}")]
    InvalidCertificate(String),
    /// TLS failed for another reason.
    #[error("the TLS handshake failed: {0}")]
    Handshake(String),
    /// The server refused the username with its password or token.
    #[error("the server refused the login: {0}")]
    LoginRefused(String),
    /// The server offers no way to sign in with this kind of secret.
    #[error("the server does not take {0}")]
    LoginUnsupported(&'static str),
    /// There is no refresh token, or the provider no longer honours it.
    #[error("not authorized: {0}; run `sprouts authorize`")]
    NotAuthorized(String),
    /// The token endpoint is down or made no sense.
    #[error("cannot get an OAuth2 token: {0}")]
    TokenService(String),
    /// The IMAP folder cannot be opened.
    #[error("cannot open the folder {folder:?}: {reason}")]
    NoFolder {
        /// Its name.
        folder: String,
        /// The server's words.
        reason: String,
    },
    /// The IMAP server lists this mail but will not hand it over. Other mail may still come.
    #[error("the server will not hand over the mail with UID {uid}: {reason}")]
    Unfetchable {
        /// The mail's UID.
        uid: u32,
        /// The server's words.
        reason: String,
    },
    /// The SMTP server will not send from the referee's address.
    #[error("the server will not send from this address: {0}")]
    SenderRefused(String),
    /// The SMTP server refused a whole mail, as spam or for no clear reason. Only other mail can
    /// show whether it is the account that is refused, or this mail.
    #[error("the server refuses the referee's mail: {0}")]
    Blocked(String),
    /// The account has sent all that its provider allows for now.
    #[error("the account is over its provider's sending limit: {0}")]
    OverQuota(String),
    /// The IMAP server took the login, and has no mailbox for it.
    #[error("the server took the login, but will not open its mailbox: {0}")]
    NoMailbox(String),
    /// The server asks to be left alone for a stated time.
    #[error("the server asks for a pause of {} s: {reason}", .pause.as_secs())]
    Throttled {
        /// How long.
        pause: Duration,
        /// The server's words.
        reason: String,
    },
    /// The server asks for patience: it is busy, or closing down.
    #[error("the server says to try later: {0}")]
    TryLater(String),
    /// The named step took too long.
    #[error("timed out while {0}")]
    Timeout(&'static str),
    /// The connection closed or broke.
    #[error("the connection was lost: {0}")]
    Lost(String),
    /// async-imap cannot parse a response. Its error is dropped, since that quotes the mail.
    #[error("the server sent a response that cannot be parsed")]
    Unparsable,
    /// The server broke the protocol, or refused a command that it must take.
    #[error("unexpected answer from the server: {0}")]
    Protocol(String),
}

impl Error {
    /// A failure to read or write.
    pub fn lost(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::closed(),
            _ => Self::Lost(error.to_string()),
        }
    }

    /// The end of the stream, where more was due.
    pub fn closed() -> Self {
        Self::Lost("the server closed it".into())
    }

    /// Whether the account's credentials are at fault. Providers lock an account that keeps
    /// trying, so wait long before the next attempt.
    pub fn is_login_refusal(&self) -> bool {
        matches!(self, Self::LoginRefused(_) | Self::NotAuthorized(_))
    }

    /// Whether this is unlikely to pass until someone mends the config or the account.
    pub fn needs_operator(&self) -> bool {
        self.is_login_refusal()
            || matches!(
                self,
                Self::WrongService(_)
                    | Self::NotTls
                    | Self::NoStartTls
                    | Self::NeedsEncryption
                    | Self::UntrustedCertificate
                    | Self::InvalidCertificate(_)
                    | Self::LoginUnsupported(_)
                    | Self::NoFolder { .. }
                    | Self::NoMailbox(_)
                    | Self::SenderRefused(_)
                    | Self::Blocked(_)
            )
    }

    /// Whether the server answered, and wants less of the referee for now.
    pub fn asks_for_patience(&self) -> bool {
        matches!(
            self,
            Self::TryLater(_)
                | Self::Throttled { .. }
                | Self::OverQuota(_)
                | Self::NoMailbox(_)
                | Self::SenderRefused(_)
                | Self::Blocked(_)
        )
    }
}

/// Runs one step of a conversation, and gives up on it after `limit`.
pub async fn within<T>(
    limit: Duration,
    step: &'static str,
    work: impl Future<Output = T>,
) -> Result<T, Error> {
    tokio::time::timeout(limit, work).await.map_err(|_| Error::Timeout(step))
}

/// A server's words as one short line that cannot steer a terminal or forge a log entry.
pub fn printable(words: &str) -> String {
    words.trim().chars().take(400).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
