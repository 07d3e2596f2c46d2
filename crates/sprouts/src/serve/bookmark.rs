//! Finds the place to read from in a folder for which no UID can be trusted.

use jiff::Timestamp;
use mail_ingest::imap::{self, Error, Mailbox};
use persistence::ledger;

use super::Daemon;
use super::interruption::Interruption;
use crate::pipeline::Incoming;

/// A folder that holds more on the first run may be someone's own.
pub(crate) const MOST_OLD_MAILS: u32 = 50;

/// A mail in the folder, by its name in the ledger.
struct Entry {
    uid: u32,
    received: Option<Timestamp>,
    key: Option<String>,
}

/// Enters the mail that was there before the daemon in the ledger, so that it is never answered,
/// under this numbering or a later one. Gives the last of its UIDs.
pub(super) async fn on_first_run(
    daemon: &Daemon,
    mailbox: &mut Mailbox,
    folder: imap::Folder,
) -> Result<u32, Interruption> {
    let now = Timestamp::now();
    // The server may have been out of reach for a while since the start.
    let is_new = |time: Timestamp| daemon.started < time && time <= now;
    let (mut seen, mut first_new, mut passed_over) = (0, None, 0);
    while seen < folder.last_uid() {
        let entries = entries_after(daemon, mailbox, seen).await?;
        seen = entries.last().map_or(u32::MAX, |entry| entry.uid);
        let mut work = daemon.pipeline.store.write().await?;
        for entry in entries {
            if entry.uid > folder.last_uid() || entry.received.is_some_and(is_new) {
                first_new.get_or_insert(entry.uid);
            } else if let Some(key) = entry.key {
                ledger::add(&mut work, &key, None, "before_first_run", now).await?;
                passed_over += 1;
            }
        }
        work.commit().await?;
    }
    tracing::info!(
        passed_over,
        "first run on this folder: mail that was already there gets no answer"
    );
    Ok(first_new.map_or(u32::MAX, |uid| uid - 1).min(folder.last_uid()))
}

/// The UID before the first mail that is not in the ledger. The ledger screens those after it.
pub(super) async fn after_renumbering(
    daemon: &Daemon,
    mailbox: &mut Mailbox,
) -> Result<u32, Interruption> {
    let mut known = 0;
    loop {
        let entries = entries_after(daemon, mailbox, known).await?;
        if entries.is_empty() {
            return Ok(known);
        }
        let mut work = daemon.pipeline.store.read().await?;
        for entry in entries {
            match entry.key {
                Some(key) if ledger::contains(&mut work, &key).await? => known = entry.uid,
                _ => return Ok(known),
            }
        }
    }
}

/// The next batch of mails. Headers name a mail, unless it has no `Message-ID`.
async fn entries_after(
    daemon: &Daemon,
    mailbox: &mut Mailbox,
    uid: u32,
) -> Result<Vec<Entry>, Interruption> {
    match download_after(daemon, mailbox, uid).await {
        Err(Interruption::Imap(Error::Unfetchable { uid, .. })) => {
            Ok(vec![Entry { uid, received: None, key: None }])
        }
        entries => entries,
    }
}

async fn download_after(
    daemon: &Daemon,
    mailbox: &mut Mailbox,
    uid: u32,
) -> Result<Vec<Entry>, Interruption> {
    let (now, mut entries) = (Timestamp::now(), Vec::new());
    let listed = daemon.ask(mailbox.list_after(uid)).await?;
    if listed.iter().all(|mail| has_message_id(&mail.header)) {
        for mail in listed {
            let header = Incoming { raw: mail.header, oversize: true, received: now };
            entries.push(Entry {
                uid: mail.uid,
                received: mail.received,
                key: daemon.pipeline.key_of(header).await,
            });
        }
    } else {
        for mail in daemon.ask(mailbox.fetch_after(uid, daemon.config.limits.mail_bytes)).await? {
            let (uid, received) = (mail.uid, mail.received);
            entries.push(Entry {
                uid,
                received,
                key: daemon.pipeline.key_of(Incoming::fetched(mail, now)).await,
            });
        }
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
