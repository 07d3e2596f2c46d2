//! What follows from a delivery report.

use jiff::{SignedDuration, Timestamp};
use mail_ingest::Bounce;
use persistence::{Error, Transaction, copies, correspondents, heartbeats, sent};
use referee::{Address, Correspondent, MessageId};

use super::receipt::{Outcome, Receipt};
use super::rulings::Rulings;

/// How long `sprouts health` fails after a complaint, if no mail is held for longer.
const COMPLAINT_STANDS: SignedDuration = SignedDuration::from_hours(1);

/// A report counts only for the recipients of a mail that it names.
pub(super) async fn note(
    tx: &mut Transaction,
    rulings: &Rulings,
    report: &Bounce,
    now: Timestamp,
) -> Result<Receipt, Error> {
    let sent = sent::reported(tx, &report.concerns, report.game.as_ref()).await?;
    let among = |named: &[Address]| -> Vec<_> {
        sent.iter()
            .filter(|(_, reader)| named.iter().any(|name| name.mailbox() == reader.mailbox()))
            .collect()
    };
    let (gone, refused) = (among(&report.failed), among(&report.refused));
    let returned = match &report.complaint {
        // Gmail's notice of its cap names no recipient.
        Some(complaint) if complaint.recipients.is_empty() => sent.iter().collect(),
        Some(complaint) => among(&complaint.recipients),
        None => Vec::new(),
    };

    let mut queued = 0;
    for (_, reader) in &gone {
        queued += rulings.lose_touch(tx, reader, now).await?.queued;
    }
    queued += match report.complaint.as_ref().filter(|_| !returned.is_empty()) {
        Some(complaint) => hold(tx, &returned, &complaint.words, now).await?,
        None => 0,
    };
    let (outcome, about) = match (returned.first(), gone.first(), refused.first()) {
        (Some(about), ..) => (Outcome::AccountTrouble, about),
        (_, Some(about), _) => (Outcome::HardBounce, about),
        (.., Some(about)) => (Outcome::MailRefused, about),
        _ => return Ok(Outcome::UnknownBounce.into()),
    };
    Ok(Receipt { from: Some(about.1.clone()), queued, ..outcome.into() })
}

/// Queues mail again that came back through no fault of its readers, and alerts the operator.
/// Says how many it queued.
async fn hold(
    tx: &mut Transaction,
    returned: &[&(MessageId, Address)],
    reason: &str,
    now: Timestamp,
) -> Result<usize, Error> {
    let mut queued = 0;
    let mut until = now.saturating_add(COMPLAINT_STANDS).unwrap_or(now);
    for (mail, reader) in returned {
        let known = correspondents::get(tx, std::slice::from_ref(reader)).await?;
        let retry = if known.iter().any(Correspondent::has_stopped) {
            None
        } else {
            copies::send_again(tx, mail, reader, now).await?
        };
        queued += usize::from(retry.is_some());
        until = until.max(retry.unwrap_or(now));
        let retry_in_s = retry.map(|time| time.duration_since(now).as_secs());
        let (id, to) = (mail.as_str(), reader.as_str());
        tracing::error!(id, to, retry_in_s, reason, "mail came back: the account is in trouble");
    }
    heartbeats::save_complaint(tx, reason, until).await?;
    Ok(queued)
}
