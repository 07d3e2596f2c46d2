//! Reading the boards that players draw.

mod by_hand;
mod random;

use drawing::Sketch;
use game_engine::Sheet;

fn sheet(record: &str) -> Sheet {
    Sheet::from_record(&record.parse().unwrap()).unwrap()
}

/// The reading that a text shows of a move after a record, as the referee writes it.
fn settled(record: &str, written: &str, text: &str) -> Option<String> {
    let reading = Sketch::read(text)?.reading(&sheet(record), &written.parse().unwrap())?;
    Some(reading.written().to_string())
}
