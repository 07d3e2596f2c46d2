//! `sprouts deliver`.

use std::fs;

use crate::stage::{Draft, Home, Reply, sheet};

fn events(replies: &[Reply]) -> Vec<&str> {
    replies.iter().map(|reply| reply.event.as_str()).collect()
}

#[test]
fn answers_come_in_order_and_wait_for_the_referees_move() {
    let drafts = [Draft::new("ada", "1-2"), Draft::new("bob", "help"), Draft::new("cy", "1-2")];
    let replies = Home::offline().deliver(&drafts.each_ref());
    assert_eq!(replies.len(), 3);
    assert!(replies.iter().zip(&drafts).all(|(reply, draft)| reply.answers(draft)));
    assert_eq!(sheet(&replies[0].record()).len(), 2);
}

#[test]
fn a_mail_is_handled_once() {
    let (home, draft) = (Home::offline(), Draft::new("ada", "play?"));
    assert_eq!(home.deliver(&[&draft, &draft]).len(), 1);
    assert!(home.deliver(&[&draft.with("Received: by a second route")]).is_empty());
}

#[test]
fn an_allowed_domain_admits_no_other_that_ends_like_it() {
    let home = Home::offline().with(&[("TRUST__ALLOW", "Ada@example.org, @Example.com")]);
    let senders = [
        "ada@example.org",
        "bob@example.org",
        "bob@example.com",
        "bob@not-example.com",
        "bob@a.example.com",
    ];
    let mail = |from| format!("From: {from}\nTo: referee@rig.test\n\nplay?").into_bytes();
    home.deliver_raw(&[], &senders.map(mail));
    let players = home.query("SELECT address FROM people ORDER BY address");
    assert_eq!(players, ["ada@example.org", "bob@example.com"]);
}

#[test]
fn files_are_new_and_sort_in_sending_order() {
    let home = Home::offline();
    fs::create_dir(home.path("out")).unwrap();
    fs::write(home.path("out/0000000009.eml"), "mine").unwrap();
    let drafts = ["ada", "bob"].map(|name| Draft::new(name, "play?"));
    for draft in &drafts {
        fs::write(home.path("in.eml"), draft.raw()).unwrap();
        home.run(&["deliver", "--out", "out", "in.eml"]);
    }
    let files: Vec<_> = home.files_in("out").iter().map(|file| fs::read(file).unwrap()).collect();
    assert_eq!((files.len(), &files[0][..]), (3, &b"mine"[..]));
    assert!(files[1..].iter().zip(&drafts).all(|(raw, draft)| Reply::new(raw).answers(draft)));
}

#[test]
fn a_bad_argument_is_named_and_costs_no_mail() {
    let (home, draft) = (Home::offline(), Draft::new("ada", "play?"));
    fs::write(home.path("in.eml"), draft.raw()).unwrap();
    assert!(home.fail(&["deliver", "--out", "out", "in.eml", "typo.eml"]).contains("typo.eml"));
    assert!(
        home.fail(&["deliver", "--out", "in.eml", "in.eml"]).contains("cannot write to in.eml")
    );
    assert_eq!(home.deliver(&[&draft]).len(), 1);
}

#[test]
fn each_reminder_is_sent_once_and_never_before_waiting_mail_is_read() {
    let home = Home::offline();
    let started = home.deliver_at("2030-01-01T09:00:00Z", &[&Draft::new("ada", "1-2")]);
    assert!(home.deliver_at("2030-01-04T08:59:00Z", &[]).is_empty());
    assert_eq!(events(&home.deliver_at("2030-01-04T09:00:00Z", &[])), ["reminder"]);
    assert!(home.deliver_at("2030-01-05T09:00:00Z", &[]).is_empty());

    let resignation = Draft::new("ada", "resign").answering(&started[0]);
    assert_eq!(events(&home.deliver_at("2030-02-01T09:00:00Z", &[&resignation])), ["finished"]);
}

/// A game with 3 days a move, in which Ada is to move by 9:00 on January 4th.
fn game_with_a_clock(home: &Home) -> Reply {
    let challenge = Draft::new("ada", "Sprouts, 3 days per move? You go first.").to("bob");
    let started = home.deliver_at("2030-01-01T08:00:00Z", &[&challenge]);
    let opening = Draft::new("bob", "1-2").to("ada").answering(&started[0]);
    home.deliver_at("2030-01-01T09:00:00Z", &[&opening]).remove(0)
}

#[test]
fn a_move_counts_from_its_topmost_received_header() {
    for (top, event) in [
        ("Fri, 4 Jan 2030 09:30:00 +0100 (CET)", "moved"),
        ("Fri, 4 Jan 2030 09:30:00 +0000", "finished"),
    ] {
        let home = Home::offline();
        let moved = game_with_a_clock(&home);
        assert_eq!(events(&home.deliver_at("2030-01-03T09:00:00Z", &[])), ["reminder"]);
        let draft = Draft::new("ada", "3-4").to("bob").answering(&moved);
        let draft = draft.with("Received: by forged.example; Tue, 1 Jan 2030 10:00:00 +0000");
        let draft = draft.with(&format!("Received: from a.example\n by mx.rig.test;\n {top}"));
        assert_eq!(events(&home.deliver_at("2030-01-20T09:00:00Z", &[&draft])), [event]);
    }
}

#[test]
fn mail_past_the_quota_waits_and_so_does_its_games_clock() {
    let home = Home::offline().with(&[("LIMITS__SENT_PER_DAY", "8")]);
    let challenge = Draft::new("ada", "Sprouts, 3 days per move? You go first.").to("bob");
    let started = home.deliver_at("2030-01-01T08:00:00Z", &[&challenge]);
    let others: Vec<_> = (0..7).map(|number| Draft::new(&format!("p{number}"), "help")).collect();
    assert_eq!(
        home.deliver_at("2030-01-01T08:00:00Z", &others.iter().collect::<Vec<_>>()).len(),
        7
    );
    let opening = Draft::new("bob", "1-2").to("ada").answering(&started[0]);
    assert!(home.deliver_at("2030-01-01T09:00:00Z", &[&opening]).is_empty());
    assert!(home.deliver_at("2030-01-02T07:59:00Z", &[]).is_empty());

    // Ada hears of the move ten days late, and still has all her time.
    assert_eq!(events(&home.deliver_at("2030-01-11T09:00:00Z", &[])), ["moved"]);
    assert!(home.deliver_at("2030-01-13T08:59:00Z", &[]).is_empty());
    assert_eq!(events(&home.deliver_at("2030-01-13T09:00:00Z", &[])), ["reminder"]);
}

#[test]
fn a_bounce_counts_only_if_it_names_a_mail_that_was_sent() {
    for (is_real, words) in [(false, "waiting for"), (true, "came back")] {
        let home = Home::offline();
        let sent = home.deliver_at("2030-01-01T09:00:00Z", &[&Draft::new("ada", "1-2")]).remove(0);
        let id = if is_real { &sent.id } else { "guess@rig.test" };
        let bounce = format!(
            "From: MAILER-DAEMON@rig.test\nTo: referee@rig.test\nSubject: Undelivered Mail\n\
             Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n\
             --b\nContent-Type: message/delivery-status\n\n\
             Final-Recipient: rfc822; ada@rig.test\nAction: failed\nStatus: 5.1.1\n\n\
             --b\nContent-Type: text/rfc822-headers\n\nMessage-ID: <{id}>\n\n--b--\n"
        );
        fs::write(home.path("bounce.eml"), bounce).unwrap();
        home.run(&["deliver", "--out", "out", "--now", "2030-01-01T10:00:00Z", "bounce.eml"]);
        assert!(home.deliver_at("2030-01-05T09:00:00Z", &[])[0].text.contains(words));
    }
}

#[test]
fn a_damaged_game_is_named_and_holds_up_no_other_timer() {
    let home = Home::offline();
    let started = home.deliver_at(
        "2030-01-01T09:00:00Z",
        &[&Draft::new("ada", "1-2"), &Draft::new("bob", "1-2")],
    );
    home.sql("UPDATE games SET state = '{}' WHERE number = 1");
    let error = home.fail(&["deliver", "--out", "out", "--now", "2030-01-05T09:00:00Z"]);
    assert!(error.contains(&format!("error: game {}", started[0].line("Game"))), "{error}");
    assert_eq!(home.files_in("out").len(), 1);
}
