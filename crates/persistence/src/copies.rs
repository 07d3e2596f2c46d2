//! Sending again a mail that the provider took and then returned.
//!
//! A sent mail's body is not kept, so it is rendered anew from a copy of its notice.

use jiff::{SignedDuration, Timestamp};
use referee::{Address, MessageId, Notice};
use rusqlite::params;

use crate::columns::{DAY_MS, from_json, to_json, to_time};
use crate::{Error, Transaction};

const KEPT_MS: i64 = 2 * DAY_MS;

/// The waits before a game's returned mail goes again, which together outlast Gmail's day.
const WAITS_IN_HOURS: [i64; 4] = [1, 3, 8, 12];

/// A game has those waits once in this long. Its clock stands meanwhile, and a player who runs a
/// mail server can have mail returned at will.
const RATIONED_MS: i64 = 14 * DAY_MS;

impl Transaction {
    /// Keeps a copy of a game's notice for two days after it is due.
    pub async fn keep_copy(&mut self, notice: &Notice, now: Timestamp) -> Result<(), Error> {
        let Some(game) = &notice.game else { return Ok(()) };
        let readers: Vec<_> = notice.to.iter().chain(&notice.cc).map(|to| &to.address).collect();
        self.run(
            "DELETE FROM copies WHERE kept_until < ?1;
             INSERT INTO copies (id, game, recipients, kept_until, state)
                 SELECT ?2, id, ?4, ?5, ?6 FROM games WHERE id = ?3",
            params![
                now.as_millisecond(),
                notice.id.as_str(),
                game.as_str(),
                to_json(&readers)?,
                notice.not_before.unwrap_or(now).as_millisecond() + KEPT_MS,
                to_json(notice)?
            ],
        )?;
        Ok(())
    }

    /// Queues a mail again for one reader, and says when it will go. None if it will not: there is
    /// no copy, a later mail of its game has taken its place, or the game has had all its tries.
    pub async fn send_again(
        &mut self,
        mail: &MessageId,
        reader: &Address,
        now: Timestamp,
    ) -> Result<Option<Timestamp>, Error> {
        let latest: Option<(i64, String, String)> = self.row(
            "SELECT number, game, state FROM copies AS this WHERE id = ?1
               AND NOT EXISTS (SELECT 1 FROM copies, json_each(recipients) AS reader
                               WHERE game = this.game AND number > this.number AND reader.value = ?2)
               AND NOT EXISTS (SELECT 1 FROM outbox JOIN deliveries ON mail = outbox.number
                               WHERE outbox.id = ?1 AND recipient = ?2)",
            params![mail.as_str(), reader.as_str()],
        )?;
        let Some((number, game, state)) = latest else { return Ok(None) };
        let Some(due) = self.book_resending(&game, now)? else { return Ok(None) };
        let mut notice: Notice = from_json(&state)?;
        // The wait is for a server, and so the game's clock allows for it.
        notice.not_before = None;
        self.enqueue_notice(&notice, now).await?;
        self.run(
            "DELETE FROM deliveries WHERE mail = (SELECT max(number) FROM outbox) AND recipient != ?1;
             UPDATE deliveries SET attempts = 1, due_at = ?2
                 WHERE mail = (SELECT max(number) FROM outbox);
             UPDATE copies SET kept_until = ?2 + ?4 WHERE number = ?3",
            params![reader.as_str(), due.as_millisecond(), number, KEPT_MS],
        )?;
        Ok(Some(due))
    }

    /// The game's next time for sending again. Mails that come back together share one.
    fn book_resending(&mut self, game: &str, now: Timestamp) -> Result<Option<Timestamp>, Error> {
        let (count, last): (u32, Option<i64>) = self
            .row(
                "SELECT count(*), max(due_at) FROM resendings
                 WHERE game = ?1 AND due_at BETWEEN ?2 - ?3 AND ?2 + ?4",
                params![game, now.as_millisecond(), RATIONED_MS, DAY_MS],
            )?
            .unwrap_or_default();
        if let Some(booked) = last.filter(|time| *time > now.as_millisecond()) {
            return to_time(booked).map(Some);
        }
        let Some(&hours) = WAITS_IN_HOURS.get(count as usize) else { return Ok(None) };
        let due = now.saturating_add(SignedDuration::from_hours(hours)).unwrap_or(now);
        self.run(
            "INSERT INTO resendings (game, due_at) VALUES (?, ?)",
            params![game, due.as_millisecond()],
        )?;
        Ok(Some(due))
    }
}
