//! Mails that the referee saw or sent, and that belong to no game.
//!
//! One may still turn up in a game's `References`, where it must not pass for a missed move.

use referee::MessageId;
use rusqlite::params;
use sha2::{Digest, Sha256};

use crate::{Error, Transaction};

impl Transaction {
    /// Notes that this mail was about no game.
    pub async fn save_aside(&mut self, mail: &MessageId) -> Result<(), Error> {
        self.run(
            "INSERT INTO asides (digest) VALUES (?) ON CONFLICT DO NOTHING",
            params![digest(mail)],
        )?;
        Ok(())
    }

    /// Those of these mails that were about no game.
    pub(crate) fn asides(&mut self, mails: &[MessageId]) -> Result<Vec<MessageId>, Error> {
        let mut asides = Vec::new();
        for mail in mails {
            let known = "SELECT EXISTS (SELECT 1 FROM asides WHERE digest = ?)";
            if self.value(known, params![digest(mail)])? {
                asides.push(mail.clone());
            }
        }
        Ok(asides)
    }
}

/// An id can name its sender, and `forget` could not find it here.
fn digest(mail: &MessageId) -> Vec<u8> {
    Sha256::digest(mail.as_str())[..16].to_vec()
}
