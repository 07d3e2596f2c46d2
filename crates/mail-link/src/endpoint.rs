//! Where a mail server is, and the way in.

use std::fmt;
use std::net::IpAddr;
use std::time::Duration;

use crate::{Login, Roots};

/// A mail server and the way in.
///
/// ```
/// use mail_link::{Endpoint, Login, Security};
///
/// let mut imap = Endpoint::new("imap.example.org", 993, Security::Tls);
/// imap.login = Login::Password { username: "referee".into(), password: "hunter2".into() };
/// assert_eq!(imap.to_string(), "imap.example.org:993");
/// assert!(!format!("{imap:?}").contains("hunter2"));
/// ```
#[derive(Clone, Debug)]
pub struct Endpoint {
    /// A host name or an IP address.
    pub host: String,
    /// The TCP port.
    pub port: u16,
    /// When TLS starts, if at all.
    pub security: Security,
    /// Who may sign the server's certificate.
    pub roots: Roots,
    /// How to sign in.
    pub login: Login,
    /// How long any one step may take.
    pub timeout: Duration,
}

impl Endpoint {
    /// A server with the public roots, no login and a timeout of 30 seconds.
    pub fn new(host: impl Into<String>, port: u16, security: Security) -> Self {
        let (roots, timeout) = (Roots::default(), Duration::from_secs(30));
        Self { host: host.into(), port, security, roots, login: Login::None, timeout }
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.host.contains(':') {
            write!(f, "[{}]:{}", self.host, self.port)
        } else {
            write!(f, "{}:{}", self.host, self.port)
        }
    }
}

/// Whether traffic to this host stays on this machine, judged without DNS.
pub fn is_loopback(host: &str) -> bool {
    let host = host.trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// When a connection is encrypted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Security {
    /// From the first byte.
    Tls,
    /// After a greeting in the clear. A server that declines is an error, never a downgrade.
    StartTls,
    /// Never.
    None,
}

impl fmt::Display for Security {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Tls => "tls",
            Self::StartTls => "starttls",
            Self::None => "none",
        })
    }
}
