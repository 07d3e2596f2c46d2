//! Any typed text is read without a panic, and each move found survives being written and read again.
#![no_main]

use game_engine::{Record, WrittenMove};
use meaning::{Answer, Command, Play};
use sprouts_fuzz::reply;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some((written, length)) = WrittenMove::parse_prefix(text) {
        assert!(text.is_char_boundary(length));
        assert_reads_back(&written);
    }
    if let Ok((record, length)) = Record::parse_prefix(text) {
        assert!(text.is_char_boundary(length));
        assert_eq!(
            record.to_string().parse::<Record>().ok().as_ref().map(Record::moves),
            Some(record.moves())
        );
    }

    let says = reply(text).read(&[]).says;
    says.moves.iter().for_each(|candidate| assert_reads_back(&candidate.written));
    match says.play() {
        Some(Play::Move { .. }) if !says.has(Command::Rematch) => {
            let is_final = [Command::Resign, Command::Stop, Command::Abort];
            assert!(!is_final.into_iter().any(|command| says.has(command)));
        }
        Some(Play::Unclear(moves)) => assert!(!moves.is_empty()),
        _ => {}
    }
    if let Some(Answer::Qualifiers(words)) = says.answer {
        assert!(WrittenMove::parse_qualifiers(&words).is_some());
    }
});

fn assert_reads_back(written: &WrittenMove) {
    assert_eq!(written.to_string().parse().as_ref(), Ok(written));
}
