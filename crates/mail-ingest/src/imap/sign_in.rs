//! From a socket to a signed-in session.

use async_imap::imap_proto::{Capability, Response};
use async_imap::types::UnsolicitedResponse;
use async_imap::{Authenticator, Client, Session};
use mail_link::{Endpoint, Error, Login, Secret, Security, Stream, printable, within};
use tokio::io::BufWriter;

use super::connection::{Peer, Socket};
use super::failure::{Refusal, catch_panic, translate};

/// A failed login gives the client back, for another try.
type Attempt = Result<Session<Socket>, (async_imap::error::Error, Client<Socket>)>;

/// A SASL mechanism's only message. XOAUTH2 reports a failure as a second challenge, which takes
/// an empty answer.
struct Proof(String);

impl Authenticator for Proof {
    type Response = String;

    fn process(&mut self, _challenge: &[u8]) -> String {
        std::mem::take(&mut self.0)
    }
}

pub(super) async fn connect(endpoint: &Endpoint) -> Result<Peer, Error> {
    let session = match &endpoint.login {
        Login::None => return greet(endpoint).await.map(Peer::Anonymous),
        Login::Password { username, password } => with_password(endpoint, username, password).await,
        Login::OAuth { username, tokens } => {
            tokens.sign_in(|token| with_token(endpoint, username, token)).await
        }
    };
    session.map(Peer::SignedIn)
}

/// What a response says that the server can do, in capitals.
pub(super) fn capabilities_in(response: &Response<'_>) -> Vec<String> {
    let Response::Capabilities(list) = response else { return Vec::new() };
    let name = |capability: &Capability<'_>| match capability {
        Capability::Imap4rev1 => None,
        Capability::Auth(mechanism) => Some(format!("AUTH={}", mechanism.to_uppercase())),
        Capability::Atom(name) => Some(name.to_uppercase()),
    };
    list.iter().filter_map(name).collect()
}

async fn greet(endpoint: &Endpoint) -> Result<Client<Socket>, Error> {
    let mut stream = Stream::connect(endpoint).await?;
    let greeting = printable(&stream.greeting(endpoint).await?);
    match greeting.to_ascii_uppercase() {
        line if line.starts_with("* OK") || line.starts_with("* PREAUTH") => {}
        line if line.starts_with("* BYE") => return Err(Error::TryLater(greeting)),
        _ => return Err(Error::WrongService(greeting)),
    }
    let mut client = Client::new(BufWriter::new(stream));
    if endpoint.security == Security::StartTls {
        let asking = catch_panic(client.run_command_and_check_ok("STARTTLS", None));
        let verdict = within(endpoint.timeout, "starting TLS", asking).await??;
        verdict.map_err(|error| translate(error, |refusal| refusal.or(|_| Error::NoStartTls)))?;
        // Whatever async-imap read ahead in the clear is dropped here, as STARTTLS requires.
        let stream = client.into_inner().into_inner();
        client = Client::new(BufWriter::new(stream.encrypt(endpoint).await?));
    }
    Ok(client)
}

async fn capabilities(
    endpoint: &Endpoint,
    client: &mut Client<Socket>,
) -> Result<Vec<String>, Error> {
    let (sender, responses) = async_channel::bounded(100);
    let asking = catch_panic(client.run_command_and_check_ok("CAPABILITY", Some(sender)));
    let verdict = within(endpoint.timeout, "asking what the server can do", asking).await??;
    verdict.map_err(|error| translate(error, Error::from))?;
    let mut names = Vec::new();
    while let Ok(response) = responses.try_recv() {
        if let UnsolicitedResponse::Other(data) = response {
            names.extend(capabilities_in(data.parsed()));
        }
    }
    Ok(names)
}

async fn with_password(
    endpoint: &Endpoint,
    name: &str,
    password: &Secret,
) -> Result<Session<Socket>, Error> {
    let mut client = greet(endpoint).await?;
    let capabilities = capabilities(endpoint, &mut client).await?;
    let offers = |name: &str| capabilities.iter().any(|offered| offered == name);
    let password = password.expose();
    let log_in = async |client: Client<Socket>| {
        let attempt = try_login(endpoint, client.login(name, password)).await?;
        attempt.map_err(|(error, _)| login_error(error))
    };
    // PLAIN comes first because it carries any UTF-8, and LOGIN only ASCII.
    if !offers("AUTH=PLAIN") {
        return match (offers("LOGINDISABLED"), endpoint.security) {
            (false, _) => log_in(client).await,
            (true, Security::None) => Err(Error::NeedsEncryption),
            (true, _) => Err(Error::LoginUnsupported("a password")),
        };
    }
    let proof = Proof(format!("\0{name}\0{password}"));
    let attempt = try_login(endpoint, client.authenticate("PLAIN", proof)).await?;
    match attempt.map_err(|(error, client)| (login_error(error), client)) {
        Ok(session) => Ok(session),
        // iCloud may refuse PLAIN and take LOGIN.
        Err((refused @ Error::LoginRefused(_), client)) if !offers("LOGINDISABLED") => {
            let second = log_in(client).await;
            second.map_err(|error| if error.asks_for_patience() { error } else { refused })
        }
        Err((error, _)) => Err(error),
    }
}

async fn with_token(
    endpoint: &Endpoint,
    name: &str,
    token: Secret,
) -> Result<Session<Socket>, Error> {
    let mut client = greet(endpoint).await?;
    if !capabilities(endpoint, &mut client).await?.contains(&"AUTH=XOAUTH2".into()) {
        return Err(Error::LoginUnsupported("OAuth2"));
    }
    let proof = Proof(format!("user={name}\x01auth=Bearer {}\x01\x01", token.expose()));
    let attempt = try_login(endpoint, client.authenticate("XOAUTH2", proof)).await?;
    attempt.map_err(|(error, _)| login_error(error))
}

async fn try_login(
    endpoint: &Endpoint,
    login: impl Future<Output = Attempt>,
) -> Result<Attempt, Error> {
    within(endpoint.timeout, "signing in", catch_panic(login)).await?
}

fn login_error(error: async_imap::error::Error) -> Error {
    let refused = |refusal: Refusal| {
        if refusal.says(&["[privacyrequired]"]) {
            Error::NeedsEncryption
        } else {
            refusal.or(Error::LoginRefused)
        }
    };
    translate(error, refused)
}
