//! How long a move has been awaited, and what falls due next.

use jiff::{SignedDuration, Timestamp};

use crate::side::Side;
use crate::time::{DAY, HOUR, days, is_far_ahead, later};

/// Mail can take minutes, so a shorter clock would be a lottery.
const SHORTEST_CLOCK: SignedDuration = HOUR;
const LONGEST_CLOCK: SignedDuration = days(60);

/// How long each player may stop a running clock, over the whole game.
pub(crate) const PAUSE_DAYS: i64 = 14;

/// Without a clock, after this long the alarm rings.
const QUIET: [(SignedDuration, Alarm); 3] =
    [(days(3), Alarm::Reminder), (days(10), Alarm::Reminder), (days(60), Alarm::Sleep)];
const UNANSWERED: [(SignedDuration, Alarm); 1] = [(days(30), Alarm::Expiry)];

/// A warning with less time left than this is no warning.
const SHORT_NOTICE: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alarm {
    Reminder,
    Sleep,
    Expiry,
    Warning,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub(crate) per_move: SignedDuration,
    /// The side that has not written since the clock was set. Until it does, nobody loses on time.
    pub(crate) unseen_by: Option<Side>,
}

#[derive(Clone, Debug)]
pub(crate) struct Timing {
    pub(crate) clock: Option<Clock>,
    /// When the wait for this move began, moved on by the time that does not count.
    pub(super) since: Timestamp,
    /// How many of this wait's alarms are past.
    pub(super) rung: usize,
    /// This wait has had its grace after a pause.
    pub(super) graced: bool,
    pub(super) paused: Option<Timestamp>,
    /// Whose days the pause uses up.
    pub(super) paused_by: Option<Side>,
    /// How long the challenger and the opponent have stopped the clock, apart from this pause.
    pub(super) pause_spent: [SignedDuration; 2],
}

pub(crate) fn clock_within_limits(per_move: SignedDuration) -> SignedDuration {
    per_move.clamp(SHORTEST_CLOCK, LONGEST_CLOCK)
}

impl Clock {
    pub(super) fn new(per_move: SignedDuration, unseen_by: Option<Side>) -> Self {
        Self { per_move: clock_within_limits(per_move), unseen_by }
    }

    /// How long before the deadline the warning comes.
    fn notice(self) -> SignedDuration {
        (self.per_move / 3).min(DAY)
    }
}

impl Timing {
    pub(super) fn new(clock: Option<Clock>, now: Timestamp) -> Self {
        let pause_spent = [SignedDuration::ZERO; 2];
        Self {
            clock,
            since: now,
            rung: 0,
            graced: false,
            paused: None,
            paused_by: None,
            pause_spent,
        }
    }

    /// Starts the wait for a new move.
    pub(super) fn restart(&mut self, now: Timestamp) {
        let was_paused = self.end_pause(now);
        (self.since, self.rung, self.graced) = (now, 0, false);
        self.paused = was_paused.then_some(now);
    }

    /// Both players know of the clock from now on. A pause until now has cost nothing.
    pub(super) fn start_clock(&mut self, now: Timestamp) {
        self.paused = self.paused.and(Some(now));
        self.clock.iter_mut().for_each(|clock| clock.unseen_by = None);
    }

    /// Clamps each time that lies in the future to `now`.
    pub(super) fn distrust_future(&mut self, now: Timestamp) {
        self.paused = self.paused.map(|paused| paused.min(now));
        if is_far_ahead(self.since, now) {
            self.restart(now);
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused.is_some()
    }

    pub(super) fn is_asleep(&self) -> bool {
        self.running_clock().is_none() && self.rung >= QUIET.len()
    }

    /// Begins a pause, or has this side pay for the one that is on.
    pub(super) fn pause(&mut self, by: Side, now: Timestamp) {
        self.end_pause(now);
        (self.paused, self.paused_by) = (Some(now), Some(by));
    }

    /// Goes on with the time that was left. Once a move, that is at least a warning's worth.
    pub(super) fn resume(&mut self, now: Timestamp) {
        let was_warned = self.is_clock_running() && self.rung > 0;
        if self.end_pause(now) && was_warned && !std::mem::replace(&mut self.graced, true) {
            self.give_notice(now);
        }
    }

    /// Says whether there was a pause to end.
    fn end_pause(&mut self, now: Timestamp) -> bool {
        let Some(paused) = self.paused.take() else { return false };
        let length = now.duration_since(paused).max(SignedDuration::ZERO);
        self.delay(length);
        if let Some(side) = self.paused_by.filter(|_| self.is_clock_running()) {
            let spent = &mut self.pause_spent[side as usize];
            *spent = spent.saturating_add(length);
        }
        true
    }

    /// When the pause will have used up its payer's days.
    pub(crate) fn pause_ends(&self) -> Option<Timestamp> {
        let payer = self.paused_by.filter(|_| self.is_clock_running())?;
        Some(later(self.paused?, self.pause_left(payer)))
    }

    /// Whether this side has days of pause left, or needs none.
    pub(super) fn may_pause(&self, side: Side, now: Timestamp) -> bool {
        match self.pause_ends().filter(|_| self.paused_by == Some(side)) {
            Some(end) => now < end,
            None => !self.is_clock_running() || self.pause_left(side).is_positive(),
        }
    }

    fn pause_left(&self, side: Side) -> SignedDuration {
        days(PAUSE_DAYS).saturating_sub(self.pause_spent[side as usize])
    }

    /// Whether there is a clock that can lose the game, paused or not.
    pub(super) fn is_clock_running(&self) -> bool {
        self.running_clock().is_some()
    }

    pub(super) fn delay(&mut self, by: SignedDuration) {
        self.since = later(self.since, by.max(SignedDuration::ZERO));
    }

    /// Makes sure that a warning's worth of time is left.
    pub(super) fn give_notice(&mut self, now: Timestamp) {
        if let (Some(clock), Some(deadline)) = (self.clock, self.deadline()) {
            self.delay(later(now, clock.notice()).duration_since(deadline));
        }
    }

    pub(crate) fn deadline(&self) -> Option<Timestamp> {
        self.clock.filter(|_| !self.is_paused()).map(|clock| later(self.since, clock.per_move))
    }

    /// Whether a mail received at this time is too late, the warning having gone out.
    pub(super) fn has_run_out(&self, received: Timestamp) -> bool {
        let warned = self.is_clock_running() && self.rung > 0;
        warned && self.deadline().is_some_and(|deadline| received > deadline)
    }

    pub(super) fn next_alarm(&self, answered: bool) -> Option<Timestamp> {
        let (wait, _) = *self.alarms(answered).get(self.rung)?;
        (!self.is_paused()).then(|| later(self.since, wait))
    }

    /// The alarm that is due. Of several stale reminders only the last rings, and time is never up
    /// before the warning has had its effect.
    pub(super) fn ring(&mut self, answered: bool, now: Timestamp) -> Option<Alarm> {
        let mut due = None;
        while self.next_alarm(answered).is_some_and(|time| time <= now) {
            due = self.alarms(answered).get(self.rung).map(|(_, alarm)| *alarm);
            self.rung += 1;
            let short = self.deadline().is_some_and(|end| end < later(now, SHORT_NOTICE));
            if due == Some(Alarm::Warning) && short {
                self.give_notice(now);
            }
        }
        due
    }

    fn running_clock(&self) -> Option<Clock> {
        self.clock.filter(|clock| clock.unseen_by.is_none())
    }

    fn alarms(&self, answered: bool) -> Vec<(SignedDuration, Alarm)> {
        match self.running_clock() {
            _ if !answered => UNANSWERED.to_vec(),
            None => QUIET.to_vec(),
            Some(clock) => vec![
                (clock.per_move - clock.notice(), Alarm::Warning),
                (clock.per_move, Alarm::TimeUp),
            ],
        }
    }
}
