//! What to do about each way in which a server can fail.

use mail_ingest::imap::Mailbox;
use mail_link::{Endpoint, Error, Login, Security};
use sender::smtp::Client;

use super::finding::{Fault, PATIENCE};
use crate::config::Servers;

#[derive(Clone, Copy)]
pub(super) enum Protocol {
    Imap,
    Smtp,
}

pub(super) async fn of(error: Error, protocol: Protocol, servers: &Servers) -> Fault {
    let (key, endpoint, ports) = match protocol {
        Protocol::Imap => ("imap", &servers.imap, "993 with \"tls\", or 143 with \"starttls\""),
        Protocol::Smtp => ("smtp", &servers.smtp, "465 with \"tls\", or 587 with \"starttls\""),
    };
    let port = format!("Check `{key}.port`: {} is usually on {ports}.", key.to_uppercase());
    let cure = match &error {
        Error::UnknownHost(_) => {
            format!("Check the spelling of `{key}.host`, and that DNS works here.")
        }
        Error::Unreachable(_) => format!(
            "{port} If that is right, check `{key}.host`, that the server is up, and that no \
             firewall blocks the port."
        ),
        Error::NotTls
        | Error::NoGreeting
        | Error::NeedsEncryption
        | Error::Handshake(_)
        | Error::Lost(_) => match mode_that_works(endpoint, protocol).await {
            Some(mode) => format!("Set `{key}.security = \"{mode}\"`: this port answers to that."),
            None if matches!(error, Error::NeedsEncryption) => {
                format!("{port} For a relay that takes no login, set `{key}.auth = \"none\"`.")
            }
            None => format!("{port} Check `{key}.security` too."),
        },
        Error::WrongService(_) | Error::Protocol(_) => port,
        Error::NoStartTls => format!(
            "{port} For a server on this machine that has no TLS, set `{key}.security = \"none\"`."
        ),
        Error::UntrustedCertificate => format!(
            "For a private server, set `{key}.ca_file` to the certificate of the authority that \
             signed the server's. For Proton Bridge, that is the `cert.pem` that it exports."
        ),
        Error::InvalidCertificate(_) => format!(
            "Set `{key}.host` to a name that is on the certificate. If it is out of date, check \
             this machine's clock, or renew it."
        ),
        Error::LoginRefused(_) => login(key, endpoint, servers.login_advice),
        Error::LoginUnsupported(_) => format!(
            "Set `{key}.auth` to a way that the server takes: \"password\", \"oauth2\" or \"none\"."
        ),
        Error::NotAuthorized(_) => {
            "If that fails too, check `oauth.client_id` and its secret.".into()
        }
        Error::TokenService(_) => "Check `oauth.token_url`, or try again later.".into(),
        Error::SenderRefused(_) => {
            "Set `address` to the account's own, or add it to the account as an alias. Check too \
             that the server relays mail for this login."
                .into()
        }
        Error::Blocked(_) => "The provider may take the account for a spammer's. Sign in to its \
                              web mail, and look for a warning."
            .into(),
        Error::OverQuota(_) => {
            "Wait a day, and set `limits.sent_per_day` below the provider's limit.".into()
        }
        Error::NoMailbox(_) => format!(
            "Turn IMAP on in the account's settings, and check that `{key}.username` is the \
             account that signed in. At Outlook.com this can also pass by itself."
        ),
        Error::TryLater(_) | Error::Throttled { .. } => {
            "Try again later. If it goes on, close other mail programs that use this account."
                .into()
        }
        _ => format!("Try again later. If it goes on, check `{key}.host` and `{key}.port`."),
    };
    Fault { cause: format!("{endpoint} ({}): {error}", endpoint.security), cure }
}

fn login(key: &str, endpoint: &Endpoint, advice: Option<&str>) -> String {
    let cure = match &endpoint.login {
        Login::None => return format!("Set `{key}.username` and `{key}.password`."),
        Login::Password { username, .. } => {
            format!("Check the password, and `{key}.username`, which is {username:?}.")
        }
        Login::OAuth { username, .. } => {
            format!(
                "Run `sprouts authorize` and consent as {username:?}, or mend `{key}.username`."
            )
        }
    };
    advice.map_or_else(|| cure.clone(), |advice| format!("{cure} {advice}."))
}

/// Tries the other encrypted modes on the same port, without signing in.
async fn mode_that_works(endpoint: &Endpoint, protocol: Protocol) -> Option<Security> {
    for mode in [Security::Tls, Security::StartTls] {
        if mode == endpoint.security {
            continue;
        }
        let mut trial = endpoint.clone();
        (trial.security, trial.login) = (mode, Login::None);
        let outcome = match protocol {
            Protocol::Imap => Mailbox::connect(&trial).await.map(drop),
            Protocol::Smtp => Client::new(trial, PATIENCE).connect().await,
        };
        // A certificate, even a bad one, shows that the mode is right.
        if let Ok(()) | Err(Error::UntrustedCertificate | Error::InvalidCertificate(_)) = outcome {
            return Some(mode);
        }
    }
    None
}
