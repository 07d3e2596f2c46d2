//! Reads one IMAP folder into the pipeline, in order, and gets past any mail that will not go.

use std::sync::Arc;
use std::time::{Duration, Instant};

use mail_ingest::imap::{Error, Fetched, Mailbox};
use persistence::{Cursor, Server, cursors};

use super::intake::Intake;
use super::interruption::Interruption;
use super::withheld::{Next, Withheld};
use super::{Daemon, MOST_OLD_MAILS, bookmark, folder_key};

/// A mail that has been in hand at this many deaths of the daemon in a row is taken for the cause.
const MOST_STRIKES: u32 = 8;

/// How often `sprouts health` is told that the mailbox is being read.
const PULSE: Duration = Duration::from_secs(60);

/// The cursor of a folder that does not exist: none has a UIDVALIDITY of 0.
const MISSING: Cursor = Cursor::after(0, 0);

pub(super) struct Folder<'a> {
    daemon: &'a Daemon,
    name: &'a str,
    key: String,
    is_spam: bool,
    /// How far it has been fetched. Some of that may still be in the intake.
    cursor: Cursor,
    intake: Intake,
    /// Whether this run has yet to begin on a mail. A mail that killed the last run comes first.
    is_fresh: bool,
    withheld: Withheld,
    /// Whether a download has failed, so that mails come one by one until the culprit is passed.
    is_wary: bool,
    last_pulse: Option<Instant>,
}

impl<'a> Folder<'a> {
    pub(super) fn new(daemon: &'a Arc<Daemon>, name: &'a str, is_spam: bool) -> Self {
        let key = folder_key(&daemon.servers.imap, name);
        Self {
            daemon,
            name,
            intake: Intake::new(daemon, name, &key, is_spam),
            key,
            is_spam,
            cursor: MISSING,
            is_fresh: true,
            withheld: Withheld::default(),
            is_wary: false,
            last_pulse: None,
        }
    }

    /// Opens the folder, and finds the place to read on from.
    pub(super) async fn open(&mut self, mailbox: &mut Mailbox) -> Result<(), Interruption> {
        let daemon = self.daemon;
        self.intake.finish().await?;
        let folder = daemon.ask(mailbox.open(self.name)).await?;
        let stored = cursors::get(&mut daemon.pipeline.store.read().await?, &self.key).await?;
        let last_uid = match stored {
            // A mailbox that was restored may have lower UIDs under its old UIDVALIDITY.
            Some(cursor)
                if cursor.uid_validity == folder.uid_validity
                    && cursor.last_uid <= folder.last_uid() =>
            {
                if !self.misses_mail() {
                    self.cursor = cursor;
                }
                return Ok(());
            }
            Some(MISSING) => 0,
            Some(_) => {
                tracing::warn!(
                    folder = self.name,
                    "its UIDs have changed; finding the place again"
                );
                bookmark::after_renumbering(daemon, mailbox).await?
            }
            None if folder.count > MOST_OLD_MAILS
                && !self.is_spam
                && !daemon.config.imap.dedicated =>
            {
                return Err(Interruption::Crowded(folder.count));
            }
            None => bookmark::on_first_run(daemon, mailbox, folder).await?,
        };
        self.rewind();
        self.save(Cursor::after(folder.uid_validity, last_uid)).await
    }

    /// Makes the next [`open`](Self::open) read on from the stored cursor, whatever was passed by.
    pub(super) fn rewind(&mut self) {
        self.withheld = Withheld::default();
    }

    /// Whether a mail has been passed by, and may yet come.
    pub(super) fn misses_mail(&self) -> bool {
        self.withheld.first().is_some()
    }

    /// Whether a slow mail is still being handled.
    pub(super) async fn is_busy(&mut self) -> Result<bool, Interruption> {
        self.intake.tidy().await?;
        Ok(self.intake.is_busy())
    }

    /// Makes the next batch that goes through tell `sprouts health` so.
    pub(super) fn owe_pulse(&mut self) {
        self.last_pulse = None;
    }

    /// Notes that the folder does not exist yet, so that whatever it comes to hold is new.
    pub(super) async fn note_missing(&mut self, error: &Error) -> Result<(), Interruption> {
        let stored = cursors::get(&mut self.daemon.pipeline.store.read().await?, &self.key).await?;
        if stored == Some(MISSING) {
            return Ok(());
        }
        tracing::warn!("IMAP: {error}");
        self.rewind();
        self.save(MISSING).await
    }

    /// Handles the open folder's mail until there is no more.
    pub(super) async fn drain(&mut self, mailbox: &mut Mailbox) -> Result<(), Interruption> {
        for uid in self.withheld.due(self.daemon.config.imap.poll) {
            self.try_again(mailbox, uid).await?;
        }
        loop {
            let (after, limit) = (self.cursor.last_uid, self.intake.most_bytes());
            let batch = if self.is_wary {
                self.daemon.ask(mailbox.fetch_next(after, limit)).await.map(Vec::from_iter)
            } else {
                self.daemon.ask(mailbox.fetch_after(after, limit)).await
            };
            let batch = match batch {
                Ok(batch) => batch,
                Err(failure) => {
                    self.note_failure(mailbox.in_hand(), failure).await?;
                    continue;
                }
            };
            self.intake.tidy().await?;
            let is_drained = batch.is_empty();
            for mail in batch {
                self.daemon.go_on()?;
                self.handle(mail).await?;
            }
            if self.last_pulse.is_none_or(|time| time.elapsed() >= PULSE) {
                self.last_pulse = Some(Instant::now());
                self.daemon.report(Server::Imap, None).await;
            }
            if is_drained {
                self.is_wary = false;
                self.withheld.tidy();
                return Ok(());
            }
        }
    }

    async fn try_again(&mut self, mailbox: &mut Mailbox, uid: u32) -> Result<(), Interruption> {
        let fetching = mailbox.fetch_next(uid - 1, self.daemon.config.limits.mail_bytes);
        match self.daemon.ask(fetching).await {
            Ok(Some(mail)) if mail.uid == uid => self.handle(mail).await,
            Err(failure) if mailbox.in_hand().is_none_or(|other| other == uid) => {
                self.note_failure(mailbox.in_hand(), failure).await
            }
            // It has been deleted, and the next mail came or failed in its place.
            other => {
                self.withheld.release(uid);
                self.save(self.cursor).await?;
                other.map(drop)
            }
        }
    }

    /// Counts a failed download against the mail in hand. Gives the failure back, unless reading can
    /// go on over this connection.
    async fn note_failure(
        &mut self,
        in_hand: Option<u32>,
        failure: Interruption,
    ) -> Result<(), Interruption> {
        let (Some(uid), Interruption::Imap(error)) = (in_hand, &failure) else {
            return Err(failure);
        };
        if error.asks_for_patience() {
            return Err(failure);
        }
        let next = self.withheld.note_failure(uid);
        self.is_wary = next == Next::TryAgain;
        match next {
            Next::TryAgain => return Err(failure),
            Next::PassBy => {
                tracing::warn!(uid, folder = self.name, "passed by for now: {error}");
                self.cursor = self.past(uid);
            }
            Next::SetAside => self.set_aside(uid, &error.to_string()).await?,
        }
        if matches!(error, Error::Unfetchable { .. }) { Ok(()) } else { Err(failure) }
    }

    /// The cursor once this mail, which may be one that was passed by, is done with.
    fn past(&self, uid: u32) -> Cursor {
        Cursor::after(self.cursor.uid_validity, self.cursor.last_uid.max(uid))
    }

    /// A cursor as it may be stored: never past a mail that may yet come.
    fn storable(&self, cursor: Cursor) -> Cursor {
        let before = self.withheld.first().map_or(u32::MAX, |uid| uid - 1);
        Cursor { last_uid: cursor.last_uid.min(before), ..cursor }
    }

    async fn handle(&mut self, mail: Fetched) -> Result<(), Interruption> {
        let uid = mail.uid;
        if self.is_fresh {
            if self.cursor.strikes >= MOST_STRIKES {
                return self.set_aside(uid, "the daemon died each time that it began on it").await;
            }
            self.save(Cursor { strikes: self.cursor.strikes + 1, ..self.cursor }).await?;
        }
        self.withheld.release(uid);
        let past = self.past(uid);
        self.intake.take(mail, self.storable(past)).await?;
        // Nothing passes the first mail, so that it gets no strike for another's fault.
        if std::mem::take(&mut self.is_fresh) {
            self.intake.finish().await?;
        }
        self.cursor = past;
        Ok(())
    }

    /// Passes a mail by. It stays out of the ledger, so a copy of it gets another try.
    async fn set_aside(&mut self, uid: u32, cause: &str) -> Result<(), Interruption> {
        self.withheld.release(uid);
        self.save(self.past(uid)).await?;
        tracing::error!(uid, folder = self.name, outcome = "set_aside", cause, "received");
        Ok(())
    }

    async fn save(&mut self, cursor: Cursor) -> Result<(), Interruption> {
        self.intake.finish().await?;
        let mut work = self.daemon.pipeline.store.write().await?;
        cursors::save(&mut work, &self.key, self.storable(cursor)).await?;
        work.commit().await?;
        self.cursor = cursor;
        Ok(())
    }
}
