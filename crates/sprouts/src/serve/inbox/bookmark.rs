//! Finds the place to read from in a folder for which no UID can be trusted.

use jiff::Timestamp;
use mail_ingest::imap::Mailbox;
use persistence::ledger;

use super::download::{Download, download};
use super::interruption::Interruption;
use crate::pipeline::Incoming;
use crate::serve::Daemon;

/// How many mails' headers one command fetches. An old folder may hold many thousands.
const HEADERS_AT_A_TIME: usize = 100;

/// A mail in the folder.
struct Entry {
    uid: u32,
    received: Option<Timestamp>,
    /// Its key in the ledger, unless it cannot be fetched or opened.
    key: Option<String>,
}

/// Enters the mail that was there before the daemon in the ledger, so that it is never answered,
/// under this numbering or a later one. Gives the UID to read on from.
pub(super) async fn on_first_run(
    daemon: &Daemon,
    mailbox: &mut Mailbox,
    last_uid: u32,
) -> Result<u32, Interruption> {
    let now = Timestamp::now();
    // The server may have been out of reach for a while since the start.
    let is_new = |time: Timestamp| daemon.started < time && time <= now;
    let (mut place, mut passed_over) = (last_uid, 0);
    let mut uids = daemon.ask(mailbox.uids_after(0)).await?;
    uids.retain(|uid| *uid <= last_uid);
    for uids in uids.chunks(HEADERS_AT_A_TIME) {
        let entries = entries(daemon, mailbox, uids).await?;
        let mut tx = daemon.pipeline.store.write().await?;
        for entry in entries {
            if entry.received.is_some_and(is_new) {
                place = place.min(entry.uid - 1);
            } else if let Some(key) = entry.key {
                ledger::add(&mut tx, &key, None, "before_first_run", now).await?;
                passed_over += 1;
            }
        }
        tx.commit().await?;
    }
    tracing::info!(
        passed_over,
        "first run on this folder: mail that was already there gets no answer"
    );
    Ok(place)
}

/// The UID before the first mail that is not in the ledger. The ledger screens those after it.
pub(super) async fn after_renumbering(
    daemon: &Daemon,
    mailbox: &mut Mailbox,
) -> Result<u32, Interruption> {
    let mut known = 0;
    for uids in daemon.ask(mailbox.uids_after(0)).await?.chunks(HEADERS_AT_A_TIME) {
        let entries = entries(daemon, mailbox, uids).await?;
        let mut tx = daemon.pipeline.store.read().await?;
        for entry in entries {
            match entry.key {
                Some(key) if ledger::contains(&mut tx, &key).await? => known = entry.uid,
                _ => return Ok(known),
            }
        }
    }
    Ok(known)
}

/// A mail's header is enough for its key. A mail with no `Message-ID` is downloaded whole.
async fn entries(
    daemon: &Daemon,
    mailbox: &mut Mailbox,
    uids: &[u32],
) -> Result<Vec<Entry>, Interruption> {
    let (mut headers, mut entries) = (daemon.ask(mailbox.identify(uids)).await?, Vec::new());
    for &uid in uids {
        let download = match headers.remove(&uid).filter(|header| has_message_id(&header.raw)) {
            Some(header) => Download::Mail(header),
            None => download(daemon, mailbox, uid).await?,
        };
        entries.push(match download {
            Download::Mail(mail) => {
                let received = mail.received;
                let key = daemon.pipeline.key_of(Incoming::fetched(mail, Timestamp::now())).await;
                Entry { uid, received, key }
            }
            Download::Deleted | Download::Failed(_) => Entry { uid, received: None, key: None },
        });
    }
    Ok(entries)
}

/// Whether the header has a `Message-ID` of the usual form. A wrong "no" costs only a download.
fn has_message_id(header: &[u8]) -> bool {
    let header = mail_parser::MessageParser::new().parse_headers(header);
    let raw = header
        .as_ref()
        .and_then(|header| header.header_raw("Message-ID"))
        .unwrap_or_default()
        .trim();
    raw.starts_with('<') && raw.ends_with('>') && referee::MessageId::parse(raw).is_some()
}
