//! Mail that has its place in the outbox, and has yet to be rendered.
//!
//! Drawing takes longer than all else, so it is done after the commit, with no lock held.

use jiff::Timestamp;
use referee::{GameId, Notice};
use rusqlite::params;

use crate::columns::{from_json, to_json};
use crate::outbox::Outgoing;
use crate::transaction::Kind;
use crate::{Error, Transaction};

/// A notice that waits to be rendered.
#[derive(Debug)]
pub struct Unrendered {
    /// Its place in the outbox.
    pub number: i64,
    /// Whom it is to reach.
    pub readers: Vec<String>,
    state: Vec<u8>,
}

impl Unrendered {
    /// The notice, unless it is damaged. This replays its game.
    pub fn notice(&self) -> Result<Notice, Error> {
        from_json(&self.state)
    }
}

impl Transaction {
    /// Queues a notice. It is not sent until [`save_rendered`](Self::save_rendered).
    pub async fn enqueue_notice(&mut self, notice: &Notice, now: Timestamp) -> Result<(), Error> {
        let readers = notice.to.iter().chain(&notice.cc);
        let place = Outgoing {
            id: notice.id.clone(),
            game: notice.game.clone(),
            recipients: readers.map(|person| person.address.clone()).collect(),
            message: Vec::new(),
        };
        self.enqueue(&place, now, notice.not_before).await?;
        // `deliveries` has no rowids, so the last one made is still the outbox's.
        self.run(
            "INSERT INTO notices (mail, state) VALUES (last_insert_rowid(), ?)",
            params![to_json(notice)?],
        )?;
        Ok(())
    }

    /// Drops the deliveries that a notice is to replace, if they are held: a game's earlier mails
    /// to the same readers, or their earlier mails about no game. While `all_wait` for the day's
    /// quota, every delivery that has not been tried is held.
    pub async fn drop_outdated_by(
        &mut self,
        notice: &Notice,
        now: Timestamp,
        all_wait: bool,
    ) -> Result<(), Error> {
        let has_board = notice.view.as_ref().is_some_and(|view| !view.brief);
        if !has_board && notice.not_before.is_none() {
            return Ok(());
        }
        let readers: Vec<_> = notice.to.iter().chain(&notice.cc).map(|p| &p.address).collect();
        let mails: Vec<i64> = self.values(
            "DELETE FROM deliveries WHERE mail IN (SELECT number FROM outbox WHERE game IS ?1)
                 AND recipient IN (SELECT value FROM json_each(?2))
                 AND attempts = 0 AND (?3 OR due_at > ?4)
             RETURNING mail",
            params![
                notice.game.as_ref().map(GameId::as_str),
                to_json(&readers)?,
                all_wait && has_board,
                now.as_millisecond()
            ],
        )?;
        for mail in mails {
            self.dequeue_number(mail, &[])?;
        }
        Ok(())
    }

    /// The next few notices that wait to be rendered, behind this place in the outbox.
    pub async fn unrendered_after(&mut self, number: i64) -> Result<Vec<Unrendered>, Error> {
        let rows = self.rows(
            "SELECT mail, (SELECT json_group_array(recipient) FROM deliveries WHERE mail = notices.mail),
                 CAST(state AS BLOB)
             FROM notices WHERE mail > ? ORDER BY mail LIMIT 32",
            params![number],
        )?;
        let unrendered = |(number, readers, state): (_, String, _)| {
            Ok(Unrendered { number, readers: from_json(readers)?, state })
        };
        rows.into_iter().map(unrendered).collect()
    }

    /// Puts the mail in its notice's place, with the hashes that recognise its text in a quote.
    /// The transaction must be a [`write`](crate::Store::write), since the mail may then leave.
    pub async fn save_rendered(
        &mut self,
        number: i64,
        message: &[u8],
        fingerprint: &[u8],
    ) -> Result<(), Error> {
        debug_assert!(self.kind == Kind::Write, "a power cut could lose what this mail tells");
        self.run(
            "DELETE FROM notices WHERE mail = ?1;
             UPDATE traces SET fingerprint = ?3 WHERE id = (SELECT id FROM outbox WHERE number = ?1);
             UPDATE outbox SET message = ?2 WHERE number = ?1",
            params![number, message, fingerprint],
        )?;
        Ok(())
    }

    /// Takes a notice that cannot be rendered out of the outbox.
    pub async fn drop_unrendered(&mut self, number: i64) -> Result<(), Error> {
        self.run("DELETE FROM outbox WHERE number = ?", params![number])?;
        Ok(())
    }
}
