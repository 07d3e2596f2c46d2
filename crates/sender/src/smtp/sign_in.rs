//! From a socket to a signed-in connection.

use std::net::IpAddr;

use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::AsyncSmtpConnection;
use lettre::transport::smtp::commands::{Auth, Starttls};
use lettre::transport::smtp::extension::ClientId;
use mail_link::{Endpoint, Error, Login, Secret, Security, Stream, printable, within};

use super::reply::failure;
use super::transport::Transport;

pub(super) async fn connect(endpoint: &Endpoint) -> Result<AsyncSmtpConnection, Error> {
    match &endpoint.login {
        Login::None => greet(endpoint).await,
        Login::Password { username, password } => with_password(endpoint, username, password).await,
        Login::OAuth { username, tokens } => {
            tokens.sign_in(|token| with_token(endpoint, username, token)).await
        }
    }
}

async fn with_password(
    endpoint: &Endpoint,
    name: &str,
    password: &Secret,
) -> Result<AsyncSmtpConnection, Error> {
    let mut smtp = greet(endpoint).await?;
    let mechanisms = [Mechanism::Plain, Mechanism::Login];
    if smtp.server_info().get_auth_mechanism(&mechanisms).is_none() {
        return Err(unsupported(endpoint, "a password"));
    }
    let credentials = Credentials::from((name, password.expose()));
    let reply =
        within(endpoint.timeout, "signing in", smtp.auth(&mechanisms, &credentials)).await?;
    reply.map_err(|error| failure(&error, Error::LoginRefused))?;
    Ok(smtp)
}

async fn with_token(
    endpoint: &Endpoint,
    name: &str,
    token: Secret,
) -> Result<AsyncSmtpConnection, Error> {
    let mut smtp = greet(endpoint).await?;
    if !smtp.server_info().supports_auth_mechanism(Mechanism::Xoauth2) {
        return Err(unsupported(endpoint, "OAuth2"));
    }
    // Gmail refuses a token with a challenge, and says why only after an empty answer. lettre's
    // `auth` gives up at the challenge.
    let signing_in = async {
        let auth = Auth::new(Mechanism::Xoauth2, (name, token.expose()).into(), None)?;
        let reply = smtp.command(auth).await?;
        if reply.has_code(334) { smtp.command("\r\n").await } else { Ok(reply) }
    };
    let reply = within(endpoint.timeout, "signing in", signing_in).await?;
    reply.map_err(|error| failure(&error, Error::LoginRefused))?;
    Ok(smtp)
}

fn unsupported(endpoint: &Endpoint, kind: &'static str) -> Error {
    match endpoint.security {
        Security::None => Error::NeedsEncryption,
        Security::Tls | Security::StartTls => Error::LoginUnsupported(kind),
    }
}

/// Takes the connection as far as the last EHLO.
async fn greet(endpoint: &Endpoint) -> Result<AsyncSmtpConnection, Error> {
    let mut stream = Stream::connect(endpoint).await?;
    let greeting = stream.greeting(endpoint).await?;
    match greeting.as_bytes() {
        [b'2', b'2', b'0', ..] => {}
        [b'4' | b'5', b'0'..=b'9', ..] => return Err(Error::TryLater(printable(&greeting))),
        _ => return Err(Error::WrongService(printable(&greeting))),
    }
    let name = match stream.local_addr().map(|address| address.ip()) {
        Ok(IpAddr::V4(ip)) => ClientId::Ipv4(ip),
        Ok(IpAddr::V6(ip)) => ClientId::Ipv6(ip),
        Err(_) => ClientId::default(),
    };
    let mut transport = Transport::new(stream, &greeting);
    if endpoint.security == Security::StartTls {
        // No greeting follows STARTTLS, so lettre is given an empty one.
        transport = Transport::new(start_tls(endpoint, transport, &name).await?, "220");
    }
    let hello = AsyncSmtpConnection::connect_with_transport(Box::new(transport), &name);
    let smtp = within(endpoint.timeout, "saying hello", hello).await?;
    smtp.map_err(|error| failure(&error, Error::Protocol))
}

/// Whatever lettre read ahead in the clear is dropped with its connection, as STARTTLS requires.
async fn start_tls(
    endpoint: &Endpoint,
    transport: Transport,
    name: &ClientId,
) -> Result<Stream, Error> {
    let lent = Box::new(transport.clone());
    let asking = async {
        let mut smtp = AsyncSmtpConnection::connect_with_transport(lent, name).await?;
        smtp.command(Starttls).await
    };
    let reply = within(endpoint.timeout, "starting TLS", asking).await?;
    reply.map_err(|error| failure(&error, |_| Error::NoStartTls))?;
    transport.into_stream().ok_or(Error::NoStartTls)?.encrypt(endpoint).await
}
