//! Mail that waits to be sent.
//!
//! Each recipient of a mail has a delivery of their own, and gets the mails of one game in order.
//! So a full mailbox holds up only its owner, and only in that game. A delivery that is held for
//! its cause's share of the quota holds up nothing.

use jiff::Timestamp;
use referee::{Address, GameId, MessageId};
use rusqlite::params;

use crate::columns::{DAY_MS, from_json, from_text, to_json, to_time};
use crate::{Error, Transaction};

/// No mail is held this long. A later time was stored while the host's clock was wrong.
const LONGEST_HOLD_MS: i64 = 8 * DAY_MS;

/// A row of `outbox`, with the recipients whose turn has come and the first one's attempts.
type ReadyRow = (i64, String, Option<String>, i64, Vec<u8>, String, u32);

/// A mail that is ready for the wire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    /// Its `Message-ID`.
    pub id: MessageId,
    /// The game that it is about.
    pub game: Option<GameId>,
    /// Whom it has yet to reach.
    pub recipients: Vec<Address>,
    /// The whole mail.
    pub message: Vec<u8>,
}

impl Outgoing {
    fn lane(&self) -> &str {
        self.game.as_ref().map_or(self.id.as_str(), GameId::as_str)
    }
}

/// A mail in the outbox, with those of its recipients whose turn has come.
#[derive(Clone, Debug)]
pub struct Queued {
    /// Its place in the order of all mail that this database has ever queued.
    pub number: i64,
    /// The mail.
    pub mail: Outgoing,
    /// How often a server has put it off.
    pub attempts: u32,
    /// Its game has not yet been allowed the delay since then.
    pub late_from: Timestamp,
}

impl Queued {
    /// Mails that share a lane must not be on their way at the same time.
    pub fn lane(&self) -> &str {
        self.mail.lane()
    }
}

/// What the outbox holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backlog {
    /// How many mails wait.
    pub mails: u32,
    /// How many of them a server has put off.
    pub deferred: u32,
}

impl Transaction {
    /// Queues a mail, to be sent now or, if it is held, at that time.
    pub async fn enqueue(
        &mut self,
        mail: &Outgoing,
        now: Timestamp,
        held_until: Option<Timestamp>,
    ) -> Result<(), Error> {
        // Not `now`: a clock that is put back must not hold mail up.
        let due = held_until.map_or(0, |time| time.as_millisecond());
        self.run(
            "INSERT INTO outbox (id, game, late_from, message) VALUES (?1, ?2, ?3, ?4);
             INSERT INTO deliveries (mail, recipient, lane, due_at)
                 SELECT DISTINCT last_insert_rowid(), value, ?6, ?7 FROM json_each(?5)",
            params![
                mail.id.as_str(),
                mail.game.as_ref().map(GameId::as_str),
                held_until.unwrap_or(now).as_millisecond(),
                mail.message,
                to_json(&mail.recipients)?,
                mail.lane(),
                due
            ],
        )?;
        Ok(())
    }

    /// The oldest mail that may go now, outside the lanes that are busy.
    pub async fn next_to_send(
        &mut self,
        now: Timestamp,
        busy: &[&str],
    ) -> Result<Option<Queued>, Error> {
        let row: Option<ReadyRow> = self.row(
            "WITH ready AS NOT MATERIALIZED (
                 SELECT mail, recipient, attempts FROM deliveries AS this
                 WHERE due_at NOT BETWEEN ?1 + 1 AND ?1 + ?3
                   AND lane NOT IN (SELECT value FROM json_each(?2)) AND NOT EXISTS
                     (SELECT 1 FROM deliveries
                      WHERE lane = this.lane AND recipient = this.recipient AND mail < this.mail
                        AND (attempts > 0 OR due_at <= ?1 OR due_at > ?1 + ?3)))
             SELECT number, id, game, late_from, message,
                 (SELECT json_group_array(recipient) FROM ready WHERE mail = number),
                 (SELECT attempts FROM ready WHERE mail = number)
             FROM outbox INDEXED BY outbox_rendered
             WHERE length(message) > 0 AND EXISTS (SELECT 1 FROM ready WHERE mail = number)
             ORDER BY number LIMIT 1",
            params![now.as_millisecond(), to_json(busy)?, LONGEST_HOLD_MS],
        )?;
        let Some((number, id, game, late_from, message, recipients, attempts)) = row else {
            return Ok(None);
        };
        let mail = Outgoing {
            id: from_text(id)?,
            game: game.map(from_text).transpose()?,
            recipients: from_json(recipients)?,
            message,
        };
        Ok(Some(Queued { number, mail, attempts, late_from: to_time(late_from)? }))
    }

    /// When the next mail that is held or put off falls due.
    pub async fn next_retry(&mut self, now: Timestamp) -> Result<Option<Timestamp>, Error> {
        let time: Option<i64> = self.value(
            "SELECT min(due_at) FROM deliveries WHERE due_at > ? AND due_at > 0",
            params![now.as_millisecond()],
        )?;
        time.map(to_time).transpose()
    }

    /// Puts off the mail for these recipients.
    pub async fn defer(
        &mut self,
        queued: &Queued,
        recipients: &[Address],
        until: Timestamp,
    ) -> Result<(), Error> {
        self.run(
            "UPDATE deliveries SET attempts = attempts + 1, due_at = ?
             WHERE mail = ? AND recipient IN (SELECT value FROM json_each(?))",
            params![until.as_millisecond(), queued.number, to_json(recipients)?],
        )?;
        Ok(())
    }

    /// Ends the mail's delivery to these recipients, and deletes the mail if they were its last.
    pub async fn dequeue(&mut self, queued: &Queued, recipients: &[Address]) -> Result<(), Error> {
        self.dequeue_number(queued.number, recipients)
    }

    pub(crate) fn dequeue_number(
        &mut self,
        number: i64,
        recipients: &[Address],
    ) -> Result<(), Error> {
        self.run(
            "DELETE FROM deliveries WHERE mail = ?1 AND recipient IN (SELECT value FROM json_each(?2));
             DELETE FROM outbox WHERE number = ?1 AND NOT EXISTS (SELECT 1 FROM deliveries WHERE mail = ?1)",
            params![number, to_json(recipients)?],
        )?;
        Ok(())
    }

    /// Drops someone's deliveries that are held or put off, and the mails that leaves with none.
    pub async fn drop_waiting(&mut self, recipient: &Address, now: Timestamp) -> Result<(), Error> {
        self.run(
            "DELETE FROM deliveries WHERE recipient = ?1 AND due_at > ?2;
             DELETE FROM outbox WHERE number NOT IN (SELECT mail FROM deliveries)",
            params![recipient.as_str(), now.as_millisecond()],
        )?;
        Ok(())
    }

    /// Notes that the game has been allowed its mails' delay so far, so that none counts twice.
    pub async fn excuse_delay(&mut self, game: &GameId, now: Timestamp) -> Result<(), Error> {
        self.run(
            "UPDATE outbox SET late_from = max(late_from, ?) WHERE game = ?",
            params![now.as_millisecond(), game.as_str()],
        )?;
        Ok(())
    }

    /// Counts what waits.
    pub async fn backlog(&mut self) -> Result<Backlog, Error> {
        let (mails, deferred) = self
            .row(
                "SELECT count(DISTINCT mail), count(DISTINCT mail) FILTER (WHERE attempts > 0)
                 FROM deliveries",
                &[],
            )?
            .unwrap_or_default();
        Ok(Backlog { mails, deferred })
    }
}
