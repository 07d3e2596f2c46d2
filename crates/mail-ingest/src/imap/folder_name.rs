//! IMAP's spelling of folder names: modified UTF-7 (RFC 3501, section 5.1.3).

use base64::Engine;
use base64::alphabet::IMAP_MUTF7;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

const BASE64: GeneralPurpose = GeneralPurpose::new(&IMAP_MUTF7, NO_PAD);

/// The name as a command takes it.
pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", encode(name).replace('\\', r"\\").replace('"', "\\\""))
}

fn encode(name: &str) -> String {
    let is_plain = |unit: &u16| (0x20..0x7f).contains(unit);
    let units: Vec<u16> = name.encode_utf16().collect();
    let run = |run: &[u16]| {
        if run.iter().all(is_plain) {
            return String::from_utf16_lossy(run).replace('&', "&-");
        }
        let bytes: Vec<u8> = run.iter().flat_map(|unit| unit.to_be_bytes()).collect();
        format!("&{}-", BASE64.encode(bytes))
    };
    units.chunk_by(|a, b| is_plain(a) == is_plain(b)).map(run).collect()
}

pub(super) fn decode(spelling: &str) -> String {
    let shifted = |piece: &str| {
        let (run, rest) = piece.split_once('-')?;
        let bytes = if run.is_empty() { vec![0, b'&'] } else { BASE64.decode(run).ok()? };
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|b| u16::from_be_bytes(*b)).collect();
        Some(String::from_utf16_lossy(&units) + rest)
    };
    let mut pieces = spelling.split('&');
    let mut name = pieces.next().unwrap_or_default().to_owned();
    name.extend(pieces.map(|piece| shifted(piece).unwrap_or_else(|| format!("&{piece}"))));
    name
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_go_there_and_back() {
        for (name, spelling) in [
            ("INBOX", "INBOX"),
            ("Fun & games", "Fun &- games"),
            ("Entwürfe", "Entw&APw-rfe"),
            ("~peter/mail/台北/日本語", "~peter/mail/&U,BTFw-/&ZeVnLIqe-"),
            ("a\r\nb", "a&AA0ACg-b"),
        ] {
            assert_eq!(super::encode(name), spelling);
            assert_eq!(super::decode(spelling), name);
        }
    }
}
