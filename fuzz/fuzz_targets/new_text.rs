//! Any bytes are read as a mail without a panic, and any text, once quoted, changes nothing.
#![no_main]

use mail_ingest::Fingerprint;
use meaning::Play;
use sprouts_fuzz::{open, reply};

libfuzzer_sys::fuzz_target!(|raw: &[u8]| {
    let text = String::from_utf8_lossy(raw);
    let sent = [Fingerprint::of_outgoing(&text, Some(&text))];
    if let Some(mail) = open(raw) {
        mail.read(&sent);
        let kept = mail.fingerprint();
        assert_eq!(Fingerprint::from_bytes(&kept.to_bytes()), Some(kept));
    }

    let marked: String =
        text.split(['\n', '\r', '\u{2028}']).map(|line| format!("> {line}\n")).collect();
    let headed = format!("From: ada@example.org\nSent: 4 May 2026 09:15\n\n{text}");
    for reply_text in [format!("{marked}\n3-4"), format!("3-4\n\n{headed}")] {
        let says = reply(&reply_text).read(&[]).says;
        assert!(
            matches!(says.play(), Some(Play::Move { written, .. }) if written.to_string() == "3-4")
        );
        assert!(says.orders().next().is_none() && says.answer.is_none() && says.record.is_none());
    }
});
