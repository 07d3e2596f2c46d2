//! Mail that has piled up is handled one at a time, in order, and each once.

use mail_rig::{Fault, Rig, Server, eventually};

use crate::stage::{Client, Draft, Home, Running};

/// Ada's move under 20 MB of text, Bob's unthreaded answer to it, and then Cy's challenge.
fn send_costly_then_ordinary(rig: &Rig, home: &Home) -> Running {
    let daemon = home.serve();
    let started = Client::new(rig, "ada").ask(&Draft::new("ada", "Sprouts? I go first.").to("bob"));
    let filler = "The quick brown fox jumps over the lazy dog.\n".repeat(450_000);
    let mails = [
        Draft::new("ada", &format!("Move: 1-2\n\n{filler}")).to("bob").answering(&started),
        Draft::new("bob", "Move: 3-4"),
        Draft::new("cy", "2 dots"),
    ];
    rig.player("referee").append("INBOX", &mails.map(|mail| mail.raw()));
    daemon
}

/// Whose mails have been ruled on, in order.
fn senders(home: &Home) -> Vec<String> {
    let log = home.log();
    let lines = log.lines().filter(|line| line.contains(r#""message":"received""#));
    let sender = |line: &str| Some(line.split_once(r#""from":""#)?.1.split_once('@')?.0.to_owned());
    lines.filter_map(sender).collect()
}

#[test]
fn a_costly_mail_keeps_its_place_and_needs_no_second_connection() {
    let rig = Rig::start();
    let imap = rig.proxy(Server::Imap);
    let home = Home::new(&rig.config_through(Some(&imap), None));
    let _daemon = send_costly_then_ordinary(&rig, &home);
    home.await_log(r#""from":"cy@"#, 1);
    assert_eq!(senders(&home), ["ada", "ada", "bob", "cy"]);
    assert_eq!(home.export()[0]["record"], "3 dots; 1-2 → 4; 3-4 → 5");
    assert_eq!(imap.connections(), 1);
}

#[test]
fn a_crash_amid_a_backlog_loses_no_mail_and_repeats_none() {
    let rig = Rig::start();
    let imap = rig.proxy(Server::Imap);
    let bobs_mail = "FETCH 3 (UID BODY.PEEK[])";
    imap.once(bobs_mail, Fault::Hang);
    let home = Home::new(&rig.config_through(Some(&imap), None));
    let daemon = send_costly_then_ordinary(&rig, &home);
    eventually("the fetch of Bob's mail", || imap.heard(bobs_mail).pop());
    drop(daemon);

    let _daemon = home.serve();
    home.await_log(r#""from":"cy@"#, 1);
    assert_eq!(senders(&home), ["ada", "ada", "bob", "cy"]);
    let records: Vec<_> = home.export().iter().map(|game| game["record"].clone()).collect();
    assert_eq!(records, ["3 dots; 1-2 → 4; 3-4 → 5", "2 dots"]);
}

/// More than the renderer reads, or saves, at once.
#[test]
fn each_mail_of_a_backlog_is_answered_once() {
    let rig = Rig::start();
    let home = Home::new(&rig.config());
    home.serve().stop();
    let drafts: Vec<_> = (0..70).map(|n| Draft::new(["ada", "bob"][n % 2], "play?")).collect();
    rig.player("referee").append("INBOX", &Vec::from_iter(drafts.iter().map(Draft::raw)));
    let daemon = home.start();
    let mut replies = Vec::new();
    for mut client in ["ada", "bob"].map(|name| Client::new(&rig, name)) {
        replies.extend((0..drafts.len() / 2).map(|_| client.next_reply()));
    }
    daemon.stop();
    assert!(drafts.iter().all(|draft| replies.iter().any(|reply| reply.answers(draft))));
    assert_eq!(home.count(r#""message":"sent""#), drafts.len());
}
