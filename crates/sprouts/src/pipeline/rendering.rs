//! Turns a notice into a mail, however plain it has to be.

use std::panic::{AssertUnwindSafe, catch_unwind};

use jiff::Timestamp;
use mail_ingest::Fingerprint;
use referee::{Coaching, Notice};
use sender::{ComposeError, Composer};

pub(super) struct Rendered {
    pub(super) message: Vec<u8>,
    pub(super) fingerprint: Vec<u8>,
}

pub(super) fn render(
    composer: &Composer,
    notice: Notice,
    now: Timestamp,
) -> Result<Rendered, ComposeError> {
    plainer_after_panic(notice, |notice| {
        let mail = composer.compose(notice, now)?;
        let fingerprint = Fingerprint::of_outgoing(&mail.text, Some(&mail.html)).to_bytes();
        Ok(Rendered { message: mail.raw, fingerprint })
    })
}

/// Tries the notice as it is, then as plain text, and then as plain text with no board.
fn plainer_after_panic<T>(mut notice: Notice, render: impl Fn(&Notice) -> T) -> T {
    let attempt = |notice: &Notice| catch_unwind(AssertUnwindSafe(|| render(notice)));
    if let Ok(mail) = attempt(&notice) {
        return mail;
    }
    tracing::error!(id = notice.id.as_str(), "rendering panicked, so the mail goes as plain text");
    notice.is_plain = true;
    attempt(&notice).unwrap_or_else(|_| {
        notice.view.iter_mut().for_each(|view| view.brief = true);
        notice.coaching = Coaching::default();
        render(&notice)
    })
}

#[cfg(test)]
mod tests {
    use game_engine::Sheet;
    use referee::{Address, Event, MessageId, Standing, View};

    use super::*;

    /// The mail for a move, from a composer that panics on any mail that would hold `bug`.
    fn mail_despite(bug: &str) -> sender::Outgoing {
        let ada: Address = "ada@example.org".parse().unwrap();
        let id = MessageId::parse("1@example.org").unwrap();
        let mut notice = Notice::new(id, vec![ada.clone().into()], Event::Moved);
        let sheet = Sheet::from_record(&"2 dots; 1-2".parse().unwrap()).unwrap();
        let (call, movers) = ("Your turn!".to_owned(), vec![ada.clone()]);
        let turn = Standing::Turn { call, movers, deadline: None, hint: None };
        notice.view = Some(View::new(sheet, turn, vec![ada]));

        let composer = Composer::new("referee@example.org".parse().unwrap(), "Referee");
        plainer_after_panic(notice, |notice| {
            let mail = composer.compose(notice, Timestamp::UNIX_EPOCH).unwrap();
            assert!(!mail.text.contains(bug) && !mail.html.contains(bug), "a bug");
            mail
        })
    }

    #[test]
    fn after_a_panic_the_mail_goes_as_plain_text_with_all_that_still_works() {
        for (bug, has_html, has_board) in
            [("no such words", true, true), ("<img", false, true), ("Dot status", false, false)]
        {
            let sender::Outgoing { text, html, .. } = mail_despite(bug);
            assert_eq!((!html.is_empty(), text.contains("Dot status")), (has_html, has_board));
            assert!(text.contains("Turn: ada@example.org") && text.contains("2 dots; 1-2 → 3"));
        }
    }
}
