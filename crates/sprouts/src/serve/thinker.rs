//! Runs the searches that games wait for, side by side, so that a hard one delays no other.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use persistence::jobs::Job;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::{AFTER_DATABASE_FAILURE, Daemon};
use crate::pipeline::jobs::{self, SEARCHES};

/// Each has a thread. Past this many, the rest wait for one to end.
const MOST_SEARCHES: u32 = 32;

/// After this long with no search, the solver's cache is freed.
const IDLE: Duration = Duration::from_secs(10);

/// Runs until the daemon is told to stop. A search that is cut short starts again on the next run.
pub(super) async fn run(daemon: &Arc<Daemon>) {
    let (mut running, mut searches) = (HashSet::new(), JoinSet::new());
    while !daemon.is_stopping() {
        let due = jobs::due(&daemon.pipeline, SEARCHES, MOST_SEARCHES, Timestamp::now()).await;
        let due = due.inspect_err(|error| tracing::error!("cannot use the database: {error}"));
        for job in due.unwrap_or_default() {
            if running.len() < MOST_SEARCHES as usize && running.insert(job.clone()) {
                searches.spawn(search(Arc::clone(daemon), job));
            }
        }
        tokio::select! {
            () = daemon.search_due.notified() => {}
            Some(Ok(job)) = searches.join_next() => drop(running.remove(&job)),
            _ = daemon.unless_stopped(sleep(IDLE)) => {
                if running.is_empty() {
                    daemon.pipeline.searcher.free_cache();
                }
            }
        }
    }
}

async fn search(daemon: Arc<Daemon>, job: Job) -> Job {
    match jobs::run(&daemon.pipeline, &job, Timestamp::now).await {
        Ok(receipt) => daemon.wake_tasks(&receipt),
        Err(error) => {
            tracing::error!("cannot use the database: {error}");
            sleep(AFTER_DATABASE_FAILURE).await;
        }
    }
    job
}
