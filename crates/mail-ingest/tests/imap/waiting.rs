//! IDLE, and polling behind it.

use std::time::Duration;

use mail_ingest::imap::{Error, Wake};
use mail_rig::{Fault, Rig, Server};

use crate::{SHORT, direct, inbox, mails};

const LONG: Duration = Duration::from_secs(90);
const BRIEF: Duration = Duration::from_millis(100);

#[tokio::test]
async fn idle_announces_mail_even_after_a_cancelled_wait() {
    let rig = Rig::start();
    let mut mailbox = inbox(&direct(&rig)).await;
    assert_eq!(mailbox.wait(BRIEF).await.unwrap(), Wake::Poll);
    assert!(tokio::time::timeout(SHORT, mailbox.wait(LONG)).await.is_err());
    rig.player("referee").append("INBOX", &mails(1));
    assert_eq!(mailbox.wait(LONG).await.unwrap(), Wake::Announced);
    assert_eq!(mailbox.uids_after(0).await.unwrap(), [1]);
}

#[tokio::test]
async fn mail_that_was_announced_during_a_fetch_ends_the_next_wait() {
    let rig = Rig::start();
    let proxy = rig.proxy(Server::Imap);
    let mut mailbox = inbox(&proxy.endpoint()).await;
    proxy.once("FETCH", Fault::Reply("* 1 EXISTS\r\n{tag} OK Done".into()));
    assert!(mailbox.uids_after(0).await.unwrap().is_empty());
    assert_eq!(mailbox.wait(LONG).await.unwrap(), Wake::Announced);
    assert_eq!(proxy.heard("IDLE").len(), 0);
}

#[tokio::test]
async fn polls_a_server_that_lacks_idle_or_refuses_it() {
    let rig = Rig::start();
    let proxy = rig.proxy(Server::Imap);
    proxy.always("IDLE", Fault::Reply("{tag} BAD Unknown command".into()));
    let refused = inbox(&proxy.endpoint()).await;
    proxy.hide("IDLE");
    let lacking = inbox(&proxy.endpoint()).await;
    for (last, mut mailbox) in (0..).zip([refused, lacking]) {
        assert_eq!(mailbox.wait(BRIEF).await.unwrap(), Wake::Poll);
        assert!(!mailbox.can_idle());
        rig.player("referee").append("INBOX", &mails(1));
        assert_eq!(mailbox.uids_after(last).await.unwrap(), [last + 1]);
    }
    assert_eq!(proxy.heard("IDLE").len(), 1);
}

#[tokio::test]
async fn a_wait_notices_a_dead_connection() {
    let rig = Rig::start();
    let proxy = rig.proxy(Server::Imap);
    let mut endpoint = proxy.endpoint();
    endpoint.timeout = SHORT * 2;

    let mut mailbox = inbox(&endpoint).await;
    proxy.once("DONE", Fault::Hang);
    assert!(matches!(mailbox.wait(BRIEF).await, Err(Error::Timeout("leaving idle"))));

    let mut mailbox = inbox(&endpoint).await;
    let cut = async {
        tokio::time::sleep(BRIEF).await;
        proxy.cut();
    };
    let (woken, ()) = tokio::join!(mailbox.wait(LONG), cut);
    assert!(matches!(woken, Err(Error::Lost(_))), "{woken:?}");
}
