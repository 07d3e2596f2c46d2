//! The daemon: four tasks around the pipeline, which meet only in the database.
//!
//! `watcher` brings mail in and runs the timers, `thinker` finds the referee's own moves,
//! `renderer` makes notices into mail, and `dispatcher` empties the outbox. None holds anything in
//! memory that a crash could lose.

mod bookmark;
mod dispatcher;
mod download;
mod folder;
mod intake;
mod interruption;
mod outage;
mod renderer;
mod thinker;
mod watcher;
mod withheld;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use jiff::Timestamp;
use mail_link::Endpoint;
use persistence::{Pulse, Server};
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

pub(crate) use self::bookmark::MOST_OLD_MAILS;
use self::dispatcher::Dispatcher;
use self::watcher::Watcher;
use crate::config::{Config, Servers};
use crate::database;
use crate::pipeline::{Pipeline, Receipt, Seeds};

/// How long the work in hand may take after a signal, and then the closing of the database.
const GRACE: Duration = Duration::from_millis(3500);
const CLOSING: Duration = Duration::from_millis(500);

/// A mail or a picture that takes longer than this may be passed, by this many at once.
const SLOW_WORK: Duration = Duration::from_millis(10);
const MOST_SIDE_BY_SIDE: usize = 8;

/// What the tasks share.
struct Daemon {
    config: Config,
    servers: Servers,
    pipeline: Pipeline,
    started: Timestamp,
    notice_queued: Notify,
    mail_queued: Notify,
    puzzle_set: Notify,
    stopping: watch::Sender<bool>,
}

/// Serves until a signal comes, or until the mailbox turns out not to be the referee's own.
pub(crate) async fn run(config: Config, servers: Servers) -> Result<()> {
    let (started, signal) = (Timestamp::now(), signal()?);
    let store = database::open(&config.database).await?;
    let daemon = Arc::new(Daemon {
        pipeline: Pipeline::new(&config, store, Seeds::Secret)?,
        config,
        servers,
        started,
        notice_queued: Notify::new(),
        mail_queued: Notify::new(),
        puzzle_set: Notify::new(),
        stopping: watch::Sender::new(false),
    });
    let address = daemon.config.address.as_str();
    tracing::info!(version = env!("CARGO_PKG_VERSION"), address, "started");

    let tasks = async {
        let dispatching = async {
            Dispatcher::new(&daemon).run().await;
            Ok(())
        };
        tokio::try_join!(Watcher::new(&daemon).run(), dispatching).map(|_| ())
    };
    let out_of_time = async {
        signal.await;
        daemon.stopping.send_replace(true);
        sleep(GRACE).await;
    };
    let result = tokio::select! {
        result = tasks => result,
        // A search or a rendering that is cut short starts again on the next run.
        never = renderer::run(&daemon) => match never {},
        never = thinker::run(&daemon) => match never {},
        () = out_of_time => Ok(()),
    };
    let _ = timeout(CLOSING, daemon.pipeline.store.close()).await;
    tracing::info!("stopped");
    result
}

/// A folder's name in the database. Another account's folder is another folder.
pub(crate) fn folder_key(imap: &Endpoint, folder: &str) -> String {
    format!("{}/{folder}", imap.login.username().unwrap_or_default()).to_lowercase()
}

impl Daemon {
    /// Logs what the pipeline did, and wakes the tasks that have work because of it.
    fn announce(&self, what: &str, uid: Option<u32>, receipt: &Receipt) {
        receipt.log(what, uid);
        if receipt.queued > 0 {
            self.notice_queued.notify_one();
        }
        if receipt.needs_thought {
            self.puzzle_set.notify_one();
        }
    }

    /// Leaves word for `sprouts health`. If that fails, the last word grows old, which it notices.
    async fn report(&self, server: Server, trouble: Option<String>) {
        let saving = async {
            let mut work = self.pipeline.store.jot().await?;
            work.save_pulse(server, &Pulse { at: Timestamp::now(), trouble }).await?;
            work.commit().await
        };
        if let Err(error) = saving.await {
            tracing::error!("cannot use the database: {error}");
        }
    }

    fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    /// The result of `work`, or None as soon as the daemon is told to stop.
    async fn unless_stopped<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut stopping = self.stopping.subscribe();
        tokio::select! {
            biased;
            _ = stopping.wait_for(|&stopping| stopping) => None,
            value = work => Some(value),
        }
    }
}

/// Listens from now on, so that a signal during start-up is not fatal.
#[cfg(unix)]
fn signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
