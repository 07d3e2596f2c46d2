//! What the daemon last knew of its mail servers, for another process to read.

use jiff::Timestamp;
use rusqlite::params;

use crate::columns::to_time;
use crate::{Error, Transaction};

/// One of the two servers that mail flows through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
    /// Mail comes in here.
    Imap,
    /// Mail goes out here.
    Smtp,
}

impl Server {
    /// Its protocol's name.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Imap => "IMAP",
            Self::Smtp => "SMTP",
        }
    }
}

/// The daemon's latest word on a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pulse {
    /// When it was written.
    pub at: Timestamp,
    /// What was wrong, if anything.
    pub trouble: Option<String>,
}

impl Transaction {
    /// The latest word on a server.
    pub async fn pulse(&mut self, server: Server) -> Result<Option<Pulse>, Error> {
        let row =
            self.row("SELECT at, trouble FROM pulses WHERE server = ?", params![server.as_str()])?;
        row.map(|(at, trouble)| Ok(Pulse { at: to_time(at)?, trouble })).transpose()
    }

    /// Replaces the latest word on a server.
    pub async fn save_pulse(&mut self, server: Server, pulse: &Pulse) -> Result<(), Error> {
        self.run(
            "REPLACE INTO pulses (server, at, trouble) VALUES (?, ?, ?)",
            params![server.as_str(), pulse.at.as_millisecond(), pulse.trouble],
        )?;
        Ok(())
    }
}
