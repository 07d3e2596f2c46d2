//! When to try again a mail that the server fails to hand over.
//!
//! The first tries keep the mails in order. After those, the mail is stored as unfetched, later
//! mail is read, and the mail is tried now and then until it comes or is deleted.

use std::collections::HashMap;
use std::time::{Duration, Instant};

/// After this many failures, later mail is read.
pub(super) const PASSED_AFTER: u32 = 3;

/// After this many failures, the timers no longer wait for the mail.
pub(super) const SET_ASIDE_AFTER: u32 = 12;

const LONGEST_PAUSE: Duration = Duration::from_secs(60 * 60);

/// It is not stored, so a restart tries every unfetched mail at once.
#[derive(Default)]
pub(super) struct Retries {
    /// The UID of the latest new mail that failed, and how often it has.
    new_mail: (u32, u32),
    not_before: HashMap<u32, Instant>,
}

impl Retries {
    /// Counts a failure of a mail that is next in line, and gives the total.
    pub(super) fn count_failure(&mut self, uid: u32) -> u32 {
        let earlier = if self.new_mail.0 == uid { self.new_mail.1 } else { 0 };
        self.new_mail = (uid, earlier + 1);
        earlier + 1
    }

    /// Puts the next try off by one poll, and by ever more polls once the mail is set aside.
    pub(super) fn put_off(&mut self, uid: u32, failures: u32, poll: Duration) {
        let polls = failures.saturating_sub(SET_ASIDE_AFTER) + 1;
        self.not_before.insert(uid, Instant::now() + poll.saturating_mul(polls).min(LONGEST_PAUSE));
    }

    pub(super) fn is_due(&self, uid: u32) -> bool {
        self.not_before.get(&uid).is_none_or(|time| *time <= Instant::now())
    }
}
