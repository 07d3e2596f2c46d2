//! How much mail may leave in a day.

use jiff::Timestamp;
use persistence::{Error, Queued, Transaction, sent};

use crate::config::Config;

/// `limits.sent_per_day`, counted as the provider counts.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    per_day: usize,
    counts_recipients: bool,
}

impl Quota {
    pub(crate) fn new(config: &Config) -> Self {
        let per_day = config.limits.sent_per_day as usize;
        Self { per_day, counts_recipients: config.provider_counts_recipients() }
    }

    /// How much of it a mail uses.
    pub(crate) fn cost(self, queued: &Queued) -> usize {
        if self.counts_recipients { queued.mail.recipients.len() } else { 1 }
    }

    /// Whether `next` may leave now, beside mails that cost `in_flight`. Without `next`, it is a
    /// mail to two players.
    pub(crate) async fn has_room(
        self,
        tx: &mut Transaction,
        next: Option<&Queued>,
        in_flight: usize,
        now: Timestamp,
    ) -> Result<bool, Error> {
        if self.per_day == 0 {
            return Ok(true);
        }
        let sent = sent::in_last_day(tx, now).await?;
        let (sent, usual) =
            if self.counts_recipients { (sent.recipients, 2) } else { (sent.mails, 1) };
        let used = sent as usize + in_flight;
        // A mail with more readers than the whole quota must still go some time.
        Ok(used == 0 || used + next.map_or(usual, |next| self.cost(next)) <= self.per_day)
    }
}
