//! Renders the outbox's notices, so that the dispatcher can send them.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;

use jiff::Timestamp;
use persistence::{Error, Unrendered};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::outage::DOWN;
use super::{Daemon, MOST_SIDE_BY_SIDE, SLOW_WORK};
use crate::pipeline::Rendered;

/// In a backlog, this many mails share one wait for the disk.
const SAVED_TOGETHER: usize = 16;

/// The database says which notices wait, so a restart takes up those of the last run.
pub(super) async fn run(daemon: &Arc<Daemon>) -> Infallible {
    let mut renderings = Renderings {
        daemon,
        last_read: 0,
        waiting: VecDeque::new(),
        passed: 0,
        tasks: JoinSet::new(),
        in_hand: Vec::new(),
        unsaved: Vec::new(),
    };
    let mut failures = 0;
    loop {
        match renderings.step().await {
            Ok(()) => failures = 0,
            Err(error) => {
                failures += 1;
                tracing::error!("cannot use the database: {error}");
                sleep(DOWN.after(failures)).await;
            }
        }
    }
}

/// One notice is rendered at a time, unless it is slow. Then other people's may pass it.
struct Renderings<'a> {
    daemon: &'a Arc<Daemon>,
    /// The place in the outbox up to which notices have been read.
    last_read: i64,
    waiting: VecDeque<Unrendered>,
    /// This many of them are known to share a reader with one in hand.
    passed: usize,
    tasks: JoinSet<Rendered>,
    /// The place and the readers of each notice that is being rendered.
    in_hand: Vec<(i64, Vec<String>)>,
    unsaved: Vec<Rendered>,
}

impl Renderings<'_> {
    /// Begins on a notice if one may be begun, and then waits. What is finished is saved before any
    /// long wait.
    async fn step(&mut self) -> Result<(), Error> {
        if self.unsaved.len() >= SAVED_TOGETHER {
            self.save().await?;
        }
        let finished = match self.next().await? {
            Some(notice) => {
                self.in_hand.push((notice.number, notice.readers.clone()));
                let daemon = Arc::clone(self.daemon);
                self.tasks.spawn(async move {
                    daemon.pipeline.renderer.render(notice, Timestamp::now()).await
                });
                match timeout(SLOW_WORK, self.tasks.join_next()).await {
                    Ok(finished) => finished,
                    Err(_) => return self.save().await,
                }
            }
            None => {
                self.save().await?;
                tokio::select! {
                    Some(finished) = self.tasks.join_next() => Some(finished),
                    () = self.daemon.notice_queued.notified() => None,
                }
            }
        };
        if let Some(Ok(rendered)) = finished {
            self.in_hand.retain(|(number, _)| *number != rendered.number);
            self.unsaved.push(rendered);
            self.passed = 0;
        }
        Ok(())
    }

    /// The oldest notice that shares no reader with those in hand, if there is room for another.
    async fn next(&mut self) -> Result<Option<Unrendered>, Error> {
        let is_free = |notice: &Unrendered| {
            let mut busy = self.in_hand.iter().flat_map(|(_, readers)| readers);
            !busy.any(|reader| notice.readers.contains(reader))
        };
        while self.in_hand.len() < MOST_SIDE_BY_SIDE {
            if let Some(index) = self.waiting.range(self.passed..).position(is_free) {
                self.passed += index;
                return Ok(self.waiting.remove(self.passed));
            }
            self.passed = self.waiting.len();
            let store = &self.daemon.pipeline.store;
            let more = store.glance().await?.unrendered_after(self.last_read).await?;
            let Some(last) = more.last() else { break };
            self.last_read = last.number;
            self.waiting.extend(more);
        }
        Ok(None)
    }

    async fn save(&mut self) -> Result<(), Error> {
        if !self.unsaved.is_empty() {
            self.daemon.pipeline.renderer.save(&self.unsaved).await?;
            self.unsaved.clear();
            self.daemon.mail_queued.notify_one();
        }
        Ok(())
    }
}
