//! The IMAP client against a real Dovecot.
#![allow(clippy::unwrap_used)]

mod connecting;
mod fetching;
mod waiting;

use std::time::Duration;

use mail_ingest::imap::{Fetched, Mailbox};
use mail_link::{Endpoint, Security};
use mail_rig::{Rig, Server};

/// For a test that waits for a timeout. Nothing that must succeed runs under it alone.
const SHORT: Duration = Duration::from_secs(2);

fn mail(number: usize, padding: usize) -> Vec<u8> {
    let body = format!("{}\r\n", "x".repeat(98)).repeat(padding / 100);
    format!("Message-ID: <{number}@rig.test>\r\nX-Other: 1\r\n\r\n{body}1-2 → 4\r\n").into_bytes()
}

fn mails(count: usize) -> Vec<Vec<u8>> {
    (1..=count).map(|number| mail(number, 0)).collect()
}

async fn inbox(endpoint: &Endpoint) -> Mailbox {
    let mut mailbox = Mailbox::connect(endpoint).await.unwrap();
    mailbox.open("INBOX").await.unwrap();
    mailbox
}

fn direct(rig: &Rig) -> Endpoint {
    rig.endpoint(Server::Imap, Security::Tls)
}

/// A mail that must be there, whole.
async fn fetch(mailbox: &mut Mailbox, uid: u32) -> Fetched {
    mailbox.fetch(uid, 0).await.unwrap().unwrap()
}
