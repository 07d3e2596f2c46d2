//! Puts one folder's mails through the pipeline, side by side, and each game's in their order.
//!
//! One mail is handled at a time, unless it is slow. Then those that are not tied to it may pass.
//! The stored cursor never passes a mail that is in hand, and after a crash the ledger screens
//! those that went ahead.

use std::sync::Arc;

use jiff::Timestamp;
use mail_ingest::imap::Fetched;
use persistence::{Cursor, Error, cursors, games};
use tokio::sync::{Semaphore, watch};
use tokio::task::{JoinError, JoinSet};
use tokio::time::timeout;

use super::download::{self, LARGE_BYTES};
use super::interruption::Interruption;
use super::{Daemon, MOST_SIDE_BY_SIDE, SLOW_WORK};
use crate::pipeline::{Failure, Incoming, Origin, Ties};

/// Past this much in hand, the rest waits in the mailbox.
const MOST_MAILS: usize = 256;
const MOST_BYTES: usize = 64 << 20;

pub(super) struct Intake {
    folder: Arc<Source>,
    in_hand: Vec<InHand>,
    tasks: JoinSet<Result<(), Interruption>>,
    /// The cursor to store once nothing is in hand, if the latest mail could not store its own.
    owed: Option<Cursor>,
    /// Whether large mails are downloaded here. After one failure, the watcher fetches them whole.
    downloads: bool,
}

struct Source {
    daemon: Arc<Daemon>,
    name: String,
    key: String,
    is_spam: bool,
    threads: Semaphore,
    /// One large mail is in memory at a time.
    room: Semaphore,
}

struct InHand {
    ties: Ties,
    bytes: usize,
    /// Whether it waits for every mail before it.
    is_in_order: bool,
    /// It is closed and still false if the mail was not handled.
    is_done: watch::Receiver<bool>,
}

impl Intake {
    pub(super) fn new(daemon: &Arc<Daemon>, name: &str, key: &str, is_spam: bool) -> Self {
        let folder = Source {
            daemon: Arc::clone(daemon),
            name: name.to_owned(),
            key: key.to_owned(),
            is_spam,
            threads: Semaphore::new(MOST_SIDE_BY_SIDE),
            room: Semaphore::new(1),
        };
        let (in_hand, tasks) = (Vec::new(), JoinSet::new());
        Self { folder: Arc::new(folder), in_hand, tasks, owed: None, downloads: true }
    }

    /// The size past which it wants only a mail's header. 0 means none.
    pub(super) fn most_bytes(&self) -> u64 {
        match self.folder.daemon.config.limits.mail_bytes {
            limit if !self.downloads => limit,
            0 => LARGE_BYTES,
            limit => limit.min(LARGE_BYTES),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.tasks.is_empty()
    }

    /// Takes a mail, and the cursor to store after it. Returns when it is handled, is slow, or waits.
    pub(super) async fn take(&mut self, mail: Fetched, past: Cursor) -> Result<(), Interruption> {
        let (uid, limit) = (mail.uid, self.folder.daemon.config.limits.mail_bytes);
        let is_partial = mail.oversize && (limit == 0 || mail.size <= limit);
        let mut mail = Incoming::fetched(mail, Timestamp::now());
        self.tidy().await?;
        while self.is_full()
            && let Some(finished) = self.tasks.join_next().await
        {
            self.note(finished).await?;
        }
        let ties = self.folder.daemon.pipeline.ties_of(&mail).await;
        let (earlier, is_in_order) = self.tied_to(&ties).await?;
        let waits = !earlier.is_empty();
        self.owed = (!is_in_order).then_some(past);

        let (done, mut is_done) = watch::channel(false);
        let bytes = mail.raw.len();
        self.in_hand.push(InHand { ties, bytes, is_in_order, is_done: is_done.clone() });
        let folder = Arc::clone(&self.folder);
        self.tasks.spawn(async move {
            // The latest first, or each mail that is done would wake every one behind it.
            for mut earlier in earlier.into_iter().rev() {
                if earlier.wait_for(|&is_done| is_done).await.is_err() {
                    return Ok(());
                }
            }
            let mut _room = None;
            if is_partial {
                _room = folder.room.acquire().await.ok();
                let whole = download::whole(&folder.daemon, &folder.name, past.uid_validity, uid);
                mail = Incoming::fetched(
                    whole.await.map_err(Interruption::Download)?,
                    Timestamp::now(),
                );
            }
            let _thread = folder.threads.acquire().await;
            folder.handle(mail, uid, is_in_order.then_some(past)).await?;
            done.send_replace(true);
            Ok(())
        });
        if !waits {
            let _ = timeout(SLOW_WORK, is_done.changed()).await;
        }
        Ok(())
    }

    /// Takes note of the mails that are finished. After an error, read on from the stored cursor.
    pub(super) async fn tidy(&mut self) -> Result<(), Interruption> {
        while let Some(finished) = self.tasks.try_join_next() {
            self.note(finished).await?;
        }
        let owed = self.owed.take_if(|_| self.in_hand.is_empty());
        Ok(self.folder.save(owed).await?)
    }

    /// Waits for all that is in hand.
    pub(super) async fn finish(&mut self) -> Result<(), Interruption> {
        while let Some(finished) = self.tasks.join_next().await {
            self.note(finished).await?;
        }
        self.tidy().await
    }

    fn is_full(&self) -> bool {
        let bytes: usize = self.in_hand.iter().map(|mail| mail.bytes).sum();
        self.in_hand.len() >= MOST_MAILS || bytes >= MOST_BYTES
    }

    async fn note(
        &mut self,
        finished: Result<Result<(), Interruption>, JoinError>,
    ) -> Result<(), Interruption> {
        self.in_hand.retain(|mail| !*mail.is_done.borrow());
        let Err(error) = finished.expect("the pipeline contains its panics") else { return Ok(()) };
        while self.tasks.join_next().await.is_some() {}
        (self.in_hand, self.owed) = (Vec::new(), None);
        self.downloads &= !matches!(error, Interruption::Download(_));
        Err(error)
    }

    /// The mails in hand that must be handled before one with these ties, and whether waiting for
    /// them is waiting for all.
    async fn tied_to(&self, ties: &Ties) -> Result<(Vec<watch::Receiver<bool>>, bool), Error> {
        let stands_for_the_rest = |other: &InHand| other.is_in_order && ties.bind(&other.ties, &[]);
        let latest =
            &self.in_hand[self.in_hand.iter().rposition(stands_for_the_rest).unwrap_or(0)..];
        let (mut tied, others): (Vec<_>, Vec<_>) =
            latest.iter().partition(|other| ties.bind(&other.ties, &[]));
        let senders: Vec<_> = others.iter().filter_map(|mail| mail.ties.sender.as_ref()).collect();
        if let Some(sender) = ties.sender.as_ref().filter(|_| !senders.is_empty()) {
            let mut facts = self.folder.daemon.pipeline.store.read().await?;
            let partners = games::partners(&mut facts, sender, &senders).await?;
            tied.extend(others.iter().filter(|other| ties.bind(&other.ties, &partners)));
        }
        Ok((tied.iter().map(|mail| mail.is_done.clone()).collect(), tied.len() == latest.len()))
    }
}

impl Source {
    /// A mail that is set aside stays out of the ledger, so a copy of it gets another try.
    async fn handle(&self, mail: Incoming, uid: u32, past: Option<Cursor>) -> Result<(), Error> {
        let place = past.map(|past| (self.key.as_str(), past));
        let origin = Origin { place, is_spam: self.is_spam };
        match self.daemon.pipeline.receive(mail, origin, Timestamp::now()).await {
            Ok(receipt) => {
                receipt.log("received", Some(uid));
                self.daemon.wake_tasks(&receipt);
            }
            Err(Failure::Fault(cause)) => {
                self.save(past).await?;
                tracing::error!(uid, folder = self.name, outcome = "set_aside", cause, "received");
            }
            Err(Failure::Database(error)) => return Err(error),
        }
        Ok(())
    }

    async fn save(&self, cursor: Option<Cursor>) -> Result<(), Error> {
        let Some(cursor) = cursor else { return Ok(()) };
        let mut work = self.daemon.pipeline.store.write().await?;
        cursors::save(&mut work, &self.key, cursor).await?;
        work.commit().await
    }
}
