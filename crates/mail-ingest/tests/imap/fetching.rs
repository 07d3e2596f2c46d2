//! Every mail, in order, whatever the server does.

use mail_ingest::imap::{Error, Mailbox};
use mail_rig::{Fault, Rig, Server};

use crate::{SHORT, direct, fetch, inbox, mail, mails};

#[tokio::test]
async fn a_backlog_is_listed_in_order_and_left_unread() {
    let rig = Rig::start();
    let mut owner = rig.player("referee");
    owner.append("INBOX", &mails(250));
    let mut mailbox = inbox(&direct(&rig)).await;
    let mut all = Vec::new();
    for uid in mailbox.uids_after(0).await.unwrap() {
        let mail = fetch(&mut mailbox, uid).await;
        assert!(mail.received.is_some());
        all.push(mail.raw);
    }
    assert_eq!(all, mails(250));
    assert!(mailbox.uids_after(250).await.unwrap().is_empty(), "251:* matches mail 250");
    assert_eq!(mailbox.uids_after(7).await.unwrap()[0], 8, "the place may move back");
    assert_eq!(owner.imap("SEARCH SEEN"), ["* SEARCH"]);
}

#[tokio::test]
async fn a_size_limit_keeps_a_huge_body_on_the_server() {
    let rig = Rig::start();
    rig.player("referee").append("INBOX", &[3_000_000, 6_000_000].map(|size| mail(0, size)));
    let mut mailbox = inbox(&direct(&rig)).await;
    for uid in [1, 2] {
        let mail = mailbox.fetch(uid, 5_000_000).await.unwrap().unwrap();
        assert_eq!(mail.header_only, uid == 2);
        assert_eq!(mail.raw.ends_with(b"X-Other: 1\r\n\r\n"), mail.header_only);
    }
    assert_eq!(fetch(&mut mailbox, 2).await.raw, mail(0, 6_000_000));
}

#[tokio::test]
async fn mail_that_is_deleted_after_the_listing_is_passed_over() {
    let rig = Rig::start();
    let mut owner = rig.player("referee");
    owner.append("INBOX", &mails(3));
    let mut mailbox = inbox(&direct(&rig)).await;
    assert_eq!(mailbox.uids_after(0).await.unwrap(), [1, 2, 3]);
    owner.imap(r"UID STORE 2 +FLAGS (\Deleted)");
    owner.imap("EXPUNGE");
    assert!(mailbox.fetch(2, 0).await.unwrap().is_none());
    assert_eq!(fetch(&mut mailbox, 3).await.raw, mail(3, 0));
}

#[tokio::test]
async fn a_fetch_that_is_cut_short_is_an_error() {
    let rig = Rig::start();
    rig.player("referee").append("INBOX", &mails(1));
    let proxy = rig.proxy(Server::Imap);
    for command in ["RFC822.SIZE", "BODY.PEEK"] {
        for bytes in (0..100).step_by(5) {
            let mut mailbox = inbox(&proxy.endpoint()).await;
            proxy.once(command, Fault::DropAfter(bytes));
            let result = mailbox.fetch(1, 0).await;
            assert!(matches!(result, Err(Error::Lost(_))), "{command} {bytes}: {result:?}");
        }
    }
}

#[tokio::test]
async fn a_hung_fetch_times_out() {
    let rig = Rig::start();
    rig.player("referee").append("INBOX", &mails(1));
    let proxy = rig.proxy(Server::Imap);
    let mut endpoint = proxy.endpoint();
    endpoint.timeout = SHORT * 2;
    let mut mailbox = inbox(&endpoint).await;
    proxy.once("BODY.PEEK", Fault::Hang);
    assert!(matches!(mailbox.fetch(1, 0).await, Err(Error::Timeout("fetching mail"))));
    assert!(matches!(mailbox.fetch(1, 0).await, Err(Error::Lost(_))));
}

#[tokio::test]
async fn a_withheld_mail_is_named_never_quoted_and_can_be_fetched_later() {
    let rig = Rig::start();
    rig.player("referee").append("INBOX", &mails(3));
    let proxy = rig.proxy(Server::Imap);
    let mut mailbox = inbox(&proxy.endpoint()).await;
    for answer in [
        "{tag} NO Cannot convert it",
        "{tag} NO [UNAVAILABLE] UID FETCH Server error - Please try again later",
        "* 2 FETCH (UID 2)\r\n{tag} NO [SERVERBUG] Internal error occurred",
        "{tag} OK Done",
        "* 2 FETCH (UID 2 BODY[] NIL)\r\n{tag} OK Done",
        "* 2 FETCH (UID 2 BODY[])\r\n{tag} OK Done",
        "* 2 FETCH ((( a private letter\r\n{tag} OK Done",
    ] {
        proxy.always("FETCH 2 (", Fault::Reply(answer.into()));
        let error = mailbox.fetch(2, 0).await.unwrap_err();
        assert!(matches!(error, Error::Unfetchable { uid: 2, .. }), "{answer}: {error:?}");
        assert!(!format!("{error:?}").contains("private"));
        assert_eq!(fetch(&mut mailbox, 3).await.raw, mail(3, 0));
        proxy.heal();
        assert_eq!(fetch(&mut mailbox, 2).await.raw, mail(2, 0));
    }
}

#[tokio::test]
async fn a_limit_on_the_account_is_no_fault_of_the_mail() {
    let rig = Rig::start();
    rig.player("referee").append("INBOX", &mails(1));
    let proxy = rig.proxy(Server::Imap);
    let mut mailbox = inbox(&proxy.endpoint()).await;
    proxy.once("BODY.PEEK", Fault::Reply("{tag} NO [LIMIT] Rate limit hit".into()));
    assert!(matches!(mailbox.fetch(1, 0).await, Err(Error::TryLater(_))));
}

#[tokio::test]
async fn a_mail_whose_date_is_nil_comes_without_it() {
    let rig = Rig::start();
    rig.player("referee").append("INBOX", &mails(1));
    let proxy = rig.proxy(Server::Imap);
    let dateless = "* 1 FETCH (UID 1 INTERNALDATE NIL)\r\n{tag} OK Done";
    proxy.always("INTERNALDATE", Fault::Reply(dateless.into()));
    let mut mailbox = inbox(&proxy.endpoint()).await;
    assert!(mailbox.identify(&[1]).await.unwrap().is_empty());
    let fetched = fetch(&mut mailbox, 1).await;
    assert_eq!((fetched.received, fetched.raw), (None, mail(1, 0)));
}

#[tokio::test]
async fn a_refused_listing_is_an_error_unless_the_folder_is_empty() {
    let rig = Rig::start();
    let proxy = rig.proxy(Server::Imap);
    proxy.always(":* (", Fault::Reply("{tag} NO Invalid sequence".into()));
    let mut mailbox = inbox(&proxy.endpoint()).await;
    assert!(mailbox.uids_after(0).await.unwrap().is_empty());
    rig.player("referee").append("INBOX", &mails(1));
    assert!(matches!(mailbox.uids_after(0).await, Err(Error::Protocol(_))));
}

#[tokio::test]
async fn a_folder_has_a_last_uid_without_uidnext() {
    let rig = Rig::start();
    rig.player("referee").append("INBOX", &mails(2));
    let proxy = rig.proxy(Server::Imap);
    proxy.edit_answers(|line| line.contains("UIDNEXT").then(|| "* OK".into()));
    let mut mailbox = Mailbox::connect(&proxy.endpoint()).await.unwrap();
    assert_eq!(mailbox.open("INBOX").await.unwrap().last_uid, 2);
}

#[tokio::test]
async fn renumbered_mail_is_known_again_by_its_header() {
    let mut rig = Rig::start();
    let mut owner = rig.player("referee");
    owner.append("INBOX", &mails(2));
    owner.imap(r"UID STORE 1 +FLAGS (\Deleted)");
    owner.imap("EXPUNGE");
    let before = Mailbox::connect(&direct(&rig)).await.unwrap().open("INBOX").await.unwrap();
    rig.renumber("referee");

    let mut mailbox = Mailbox::connect(&direct(&rig)).await.unwrap();
    assert_ne!(mailbox.open("INBOX").await.unwrap().uid_validity, before.uid_validity);
    assert_eq!(mailbox.uids_after(0).await.unwrap(), [1]);
    let headers = mailbox.identify(&[1]).await.unwrap();
    assert_eq!(headers[&1].raw, b"Message-ID: <2@rig.test>\r\n\r\n");
}

#[tokio::test]
async fn a_connection_is_not_replaced_by_one_with_other_uids() {
    let rig = Rig::start();
    let proxy = rig.proxy(Server::Imap);
    let mut mailbox = inbox(&proxy.endpoint()).await;
    let renumbered = "* OK [UIDVALIDITY 7] New numbers";
    proxy.once("NOOP", Fault::Reply(format!("{renumbered}\r\n{{tag}} OK Done")));
    proxy.edit_answers(|line| line.contains("UIDVALIDITY").then(|| renumbered.into()));
    assert!(matches!(mailbox.uids_after(0).await, Err(Error::Lost(_))));
    assert!(matches!(mailbox.reconnect().await, Err(Error::Lost(_))));
}
