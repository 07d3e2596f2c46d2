//! Getting in, and saying why not.

use mail_ingest::imap::{Error, Mailbox};
use mail_link::{Endpoint, Login, Roots, Security};
use mail_rig::{Fault, PASSWORD, REFEREE, Rig, Server};

use crate::{SHORT, direct, fetch, inbox, mail};

async fn failure(endpoint: &Endpoint) -> Error {
    Mailbox::connect(endpoint).await.unwrap_err()
}

#[tokio::test]
async fn reads_delivered_mail_in_every_security_mode() {
    let rig = Rig::start();
    rig.player("ada").send(&[REFEREE], &mail(1, 0));
    let delivered = rig.player("referee").next_mail();
    for security in [Security::Tls, Security::StartTls, Security::None] {
        let mut mailbox = inbox(&rig.endpoint(Server::Imap, security)).await;
        assert_eq!(mailbox.uids_after(0).await.unwrap(), [1], "{security}");
        assert_eq!(fetch(&mut mailbox, 1).await.raw, delivered, "{security}");
        mailbox.logout().await;
    }
}

#[tokio::test]
async fn each_wrong_setting_has_its_own_error() {
    let mut rig = Rig::start();
    let with = |change: &dyn Fn(&mut Endpoint)| {
        let mut endpoint = direct(&rig);
        change(&mut endpoint);
        endpoint
    };
    let login = Login::Password { username: REFEREE.into(), password: "wröng \"\\".into() };
    let error = failure(&with(&|e| e.login = login.clone())).await;
    assert!(matches!(error, Error::LoginRefused(_)) && error.needs_operator(), "{error:?}");
    assert!(!format!("{error} {error:?}").contains("wröng"));

    let error = failure(&with(&|e| e.roots = Roots::default())).await;
    assert!(matches!(error, Error::UntrustedCertificate), "{error:?}");
    let error = failure(&with(&|e| e.port = rig.port(Server::Imap, Security::None))).await;
    assert!(matches!(error, Error::NotTls), "{error:?}");
    let error = failure(&with(&|e| (e.security, e.timeout) = (Security::StartTls, SHORT))).await;
    assert!(matches!(error, Error::NoGreeting), "{error:?}");
    let error = failure(&rig.endpoint(Server::Smtp, Security::Tls)).await;
    assert!(matches!(error, Error::WrongService(_)), "{error:?}");

    rig.stop_server(Server::Imap);
    let error = failure(&direct(&rig)).await;
    assert!(matches!(error, Error::Unreachable(_)) && !error.needs_operator(), "{error:?}");
}

#[tokio::test]
async fn a_busy_server_is_not_a_wrong_password() {
    let rig = Rig::start();
    let proxy = rig.proxy(Server::Imap);
    proxy.once("AUTHENTICATE", Fault::Reply("{tag} NO [UNAVAILABLE] Try later".into()));
    let error = failure(&proxy.endpoint()).await;
    assert!(matches!(error, Error::TryLater(_)) && !error.needs_operator(), "{error:?}");
    assert_eq!(error.to_string(), "the server says to try later: [UNAVAILABLE] Try later");
}

#[tokio::test]
async fn a_server_that_needs_no_login_is_read() {
    let rig = Rig::start();
    rig.player("referee").append("INBOX", &[mail(1, 0)]);
    let proxy = rig.proxy(Server::Imap);
    // The proxy signs in, as a tunnel does.
    proxy.edit_commands(|line| {
        line.ends_with("CAPABILITY").then(|| format!("tunnel LOGIN {REFEREE} {PASSWORD}\r\n{line}"))
    });
    let mut endpoint = proxy.endpoint();
    endpoint.login = Login::None;
    assert_eq!(fetch(&mut inbox(&endpoint).await, 1).await.raw, mail(1, 0));
}

#[tokio::test]
async fn falls_back_on_login_but_never_on_clear_text() {
    let rig = Rig::start();
    let proxy = rig.proxy(Server::Imap);
    proxy.hide("AUTH=PLAIN");
    proxy.always("STARTTLS", Fault::Reply("{tag} BAD Unknown command".into()));
    let mut endpoint = proxy.endpoint();
    endpoint.security = Security::StartTls;
    assert!(matches!(failure(&endpoint).await, Error::NoStartTls));
    assert_eq!(proxy.heard("LOGIN").len(), 0);

    inbox(&proxy.endpoint()).await;
    assert_eq!(proxy.heard("LOGIN").len(), 1);
}

#[tokio::test]
async fn opens_folders_by_the_names_that_people_see() {
    let rig = Rig::start();
    rig.player("referee").append("Spiele &- Entw&APw-rfe", &[mail(1, 0)]);
    let mut mailbox = Mailbox::connect(&direct(&rig)).await.unwrap();
    for name in ["Spiële", "a\" b\\", "a\r\nb"] {
        let error = mailbox.open(name).await.unwrap_err();
        assert!(matches!(error, Error::NoFolder { .. }), "{error:?}");
    }
    assert_eq!(mailbox.folders().await.unwrap(), ["INBOX", "Spiele & Entwürfe"]);
    let folder = mailbox.open("Spiele & Entwürfe").await.unwrap();
    assert_eq!((folder.count, folder.last_uid), (1, 1));
}
