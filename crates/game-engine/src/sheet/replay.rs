//! Checking a record against the rules.

use std::fmt;

use super::{OpenError, Sheet};
use crate::{Illegal, Ply, Readings, Record, Resolution, WrittenMove};

/// The first move of a record that cannot be played.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("Move {}, {written}, {fault}", index + 1)]
pub struct ReplayError {
    /// How many moves come before it.
    pub index: usize,
    /// The move.
    pub written: WrittenMove,
    /// What is wrong with it.
    pub fault: Fault,
    /// The game up to that move.
    pub before: Sheet,
}

/// What is wrong with a move in a record. `Display` continues a sentence that names the move.
#[derive(Debug, Clone, PartialEq)]
pub enum Fault {
    /// It breaks a rule.
    Illegal(Illegal),
    /// It has several readings, and no `?`.
    Ambiguous(Box<Readings>),
    /// It is open, and more than [`Sheet::MOST_FITS`] positions would fit.
    TooMany,
}

impl Sheet {
    /// Replays a record.
    pub fn from_record(record: &Record) -> Result<Sheet, Box<ReplayError>> {
        Sheet::from_record_within(record, Sheet::MOST_FITS)
    }

    /// Replays a record with a lower limit on the positions that may fit, such as
    /// [`Setup::quick_fits`](crate::Setup::quick_fits).
    pub fn from_record_within(
        record: &Record,
        most_fits: usize,
    ) -> Result<Sheet, Box<ReplayError>> {
        let mut sheet = Sheet::new(record.setup());
        for (index, ply) in record.moves().iter().enumerate() {
            if let Err(fault) = sheet.replay(ply, most_fits) {
                let written = ply.written.clone();
                return Err(Box::new(ReplayError { index, written, fault, before: sheet }));
            }
        }
        Ok(sheet)
    }

    fn replay(&mut self, ply: &Ply, most_fits: usize) -> Result<(), Fault> {
        if !ply.open {
            match self.resolve(&ply.written, None).map_err(Fault::Illegal)? {
                Resolution::One(reading) => return self.play(&reading).map_err(Fault::Illegal),
                // The doubt may lie only in lines that later moves rule out.
                Resolution::Several(readings) if readings.is_settled_somewhere() => {}
                Resolution::Several(readings) => return Err(Fault::Ambiguous(Box::new(readings))),
            }
        }
        self.leave_open_within(&ply.written, most_fits).map_err(|error| match error {
            OpenError::Illegal(illegal) => Fault::Illegal(illegal),
            OpenError::TooMany => Fault::TooMany,
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Illegal(illegal) => write!(f, "is illegal. {illegal}"),
            Fault::TooMany => write!(f, "cannot be left open. {}", OpenError::TooMany),
            Fault::Ambiguous(readings) => {
                f.write_str("is ambiguous. ")?;
                if let Some(unmet) = readings.unmet() {
                    write!(f, "{unmet} ")?;
                }
                let first = readings.first(3);
                let listed: Vec<String> =
                    first.iter().map(|r| format!("\"{}\"", r.written())).collect();
                let count = readings.count();
                let some = if count > listed.len() as u64 { ", such as" } else { ":" };
                write!(f, "It has {count} readings{some} {}. ", listed.join(", "))?;
                f.write_str("Write one of them, or add ? to leave it open.")
            }
        }
    }
}
