//! The yardstick: a loop that fetches each mail and sends it on as it is, and stores nothing.

use std::thread::JoinHandle;
use std::time::Duration;

use mail_ingest::imap::Mailbox;
use mail_link::{Login, Security};
use mail_rig::{PASSWORD, Rig, Server};
use sender::smtp::{Client, RecipientStatus};

const ADDRESS: &str = "echo@rig.test";
const MINUTE: Duration = Duration::from_secs(60);

/// Sends the first `count` mails of `echo`'s inbox to Ada and Bob, over connections that it keeps.
pub(crate) fn start(rig: &Rig, count: usize) -> JoinHandle<()> {
    let [imap, smtp] = [Server::Imap, Server::Smtp].map(|server| {
        let mut endpoint = rig.endpoint(server, Security::Tls);
        endpoint.login = Login::Password { username: ADDRESS.into(), password: PASSWORD.into() };
        endpoint
    });
    let echo = async move {
        let (mut mailbox, mut client) =
            (Mailbox::connect(&imap).await.unwrap(), Client::new(smtp, MINUTE));
        mailbox.open("INBOX").await.unwrap();
        let (mut last, mut sent) = (0, 0);
        while sent < count {
            let uids = mailbox.uids_after(last).await.unwrap();
            if uids.is_empty() {
                mailbox.wait(MINUTE).await.unwrap();
            }
            for uid in uids {
                let mail = mailbox.fetch(uid, 0).await.unwrap().unwrap();
                let report =
                    client.send(ADDRESS, &["ada@rig.test", "bob@rig.test"], &mail.raw).await;
                assert_eq!(report.unwrap().statuses, vec![RecipientStatus::Sent; 2]);
                (last, sent) = (uid, sent + 1);
            }
        }
    };
    std::thread::spawn(|| {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(echo)
    })
}
