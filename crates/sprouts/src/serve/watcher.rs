//! Keeps a connection to the mailbox, reads what arrives, and then runs the timers.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use jiff::Timestamp;
use mail_ingest::imap::{Error, Mailbox};
use persistence::Server;
use tokio::time::{Instant, sleep};

use super::folder::Folder;
use super::interruption::Interruption;
use super::outage::{DOWN, Outage};
use super::{Daemon, MOST_OLD_MAILS};
use crate::pipeline::jobs::{self, TIMERS};

/// After this many timers, mail gets its turn again.
const TIMERS_AT_A_TIME: usize = 100;

/// How long a round is put off while a slow mail is in hand.
const WHILE_BUSY: Duration = Duration::from_millis(500);

/// A connection that lasted this long was no failed attempt.
const LASTING: Duration = Duration::from_secs(10);

pub(super) struct Watcher<'a> {
    daemon: &'a Daemon,
    inbox: Folder<'a>,
    spam: Option<Folder<'a>>,
    outage: Outage,
    database_failures: u32,
}

impl<'a> Watcher<'a> {
    pub(super) fn new(daemon: &'a Arc<Daemon>) -> Self {
        let imap = &daemon.config.imap;
        Self {
            daemon,
            inbox: Folder::new(daemon, &imap.folder, false),
            spam: imap.spam_folder.as_ref().map(|name| Folder::new(daemon, name, true)),
            outage: Outage::default(),
            database_failures: 0,
        }
    }

    pub(super) async fn run(mut self) -> anyhow::Result<()> {
        self.daemon.report(Server::Imap, Some("the mailbox has not been read yet".into())).await;
        loop {
            let Err(interruption) = self.watch().await;
            let wait = match interruption {
                Interruption::Imap(error) => {
                    self.outage.note(self.daemon, Server::Imap, &error).await
                }
                Interruption::Download(_) => {
                    tracing::warn!("{interruption}; such mail now comes over the first");
                    self.spam.iter_mut().chain([&mut self.inbox]).for_each(Folder::rewind);
                    Duration::ZERO
                }
                Interruption::Database(_) => {
                    tracing::error!("{interruption}; mail waits in the mailbox");
                    self.daemon.report(Server::Imap, Some(interruption.to_string())).await;
                    self.spam.iter_mut().chain([&mut self.inbox]).for_each(Folder::rewind);
                    self.database_failures += 1;
                    DOWN.after(self.database_failures)
                }
                Interruption::Crowded(count) => bail!(
                    "the folder {:?} already holds {count} mails, more than {MOST_OLD_MAILS}, so this may be \
                     someone's own mailbox, and the referee would answer all who write to it. Give the \
                     referee an address such as you+sprouts@example.org, filter its mail into a folder, \
                     and set imap.folder. If the mailbox is the referee's alone, set imap.dedicated = true",
                    self.daemon.config.imap.folder
                ),
                Interruption::Stopping => return Ok(()),
            };
            if self.daemon.unless_stopped(sleep(wait)).await.is_none() {
                return Ok(());
            }
        }
    }

    /// One connection, from its start to whatever ends it.
    async fn watch(&mut self) -> Result<Infallible, Interruption> {
        let daemon = self.daemon;
        let mut mailbox = daemon.ask(Mailbox::connect(&daemon.servers.imap)).await?;
        self.inbox.open(&mut mailbox).await?;
        self.inbox.owe_pulse();
        tracing::info!(folder = daemon.config.imap.folder, idle = mailbox.can_idle(), "watching");

        let mut next_round = Instant::now();
        loop {
            if Instant::now() < next_round || self.is_busy().await? {
                self.inbox.drain(&mut mailbox).await?;
            } else if self.make_round(&mut mailbox).await? {
                next_round = Instant::now() + daemon.config.imap.poll;
            }
            if self.is_busy().await? {
                next_round = next_round.max(Instant::now() + WHILE_BUSY);
            }
            self.database_failures = 0;

            let waiting_since = Instant::now();
            let woken = daemon.ask(mailbox.wait(next_round - waiting_since)).await;
            if woken.is_ok() || waiting_since.elapsed() > LASTING {
                self.outage = Outage::default();
            }
            woken?;
        }
    }

    async fn is_busy(&mut self) -> Result<bool, Interruption> {
        for folder in self.spam.iter_mut().chain([&mut self.inbox]) {
            if folder.is_busy().await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Reads both folders to their ends and then runs the timers, so that no clock is judged while
    /// a move waits unread. Says whether the next round can wait for the next poll.
    async fn make_round(&mut self, mailbox: &mut Mailbox) -> Result<bool, Interruption> {
        let read_up_to = Timestamp::now();
        if let Some(spam) = &mut self.spam {
            match spam.open(mailbox).await {
                // Some providers create it only with the first spam.
                Err(Interruption::Imap(error @ Error::NoFolder { .. })) => {
                    spam.note_missing(&error).await?
                }
                Err(interruption) => return Err(interruption),
                Ok(()) => spam.drain(mailbox).await?,
            }
            self.inbox.open(mailbox).await?;
        }
        self.inbox.drain(mailbox).await?;
        if self.is_busy().await? {
            return Ok(false);
        }
        if self.inbox.misses_mail() {
            return Ok(true);
        }

        for _ in 0..TIMERS_AT_A_TIME {
            match jobs::run_next(&self.daemon.pipeline, TIMERS, read_up_to).await? {
                Some(receipt) => self.daemon.wake_tasks(&receipt),
                None => return Ok(true),
            }
            self.daemon.go_on()?;
        }
        Ok(false)
    }
}
