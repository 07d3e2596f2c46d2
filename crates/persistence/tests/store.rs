//! The store on real SQLite.

#![allow(clippy::unwrap_used)]

use jiff::Timestamp;
use persistence::{Outgoing, Queued, Replays, Store, Transaction};
use referee::{Address, Game, GameId, Letter, MessageId, Referee, Settings};

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

fn address(name: &str) -> Address {
    format!("{name}@example.org").parse().unwrap()
}

fn id(name: &str) -> MessageId {
    MessageId::parse(name).unwrap()
}

fn mail(name: &str, game: &str, to: &[&str]) -> Outgoing {
    let recipients = to.iter().map(|name| address(name)).collect();
    Outgoing {
        id: id(name),
        game: GameId::parse(&game.repeat(12)),
        recipients,
        message: name.into(),
    }
}

async fn next(work: &mut Transaction, second: i64, busy: &[&str]) -> Option<Queued> {
    work.next_to_send(at(second), busy).await.unwrap()
}

/// Stores the game that an empty mail from this person starts.
async fn start_game(work: &mut Transaction, from: &str, thread: &str, seed: u64) -> Game {
    let letter = Letter::new(id(thread), address(from).into(), at(0));
    let mut ruling = Referee::new(Settings::new(address("referee"))).rule(
        &letter,
        Default::default(),
        at(0),
        seed,
    );
    work.save_game(&ruling.games[0]).await.unwrap();
    for trace in &ruling.traces {
        work.save_trace(trace, Some(trace.id.as_str().as_bytes())).await.unwrap();
    }
    ruling.games.remove(0)
}

#[tokio::test]
async fn only_committed_work_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("odd ?name#%20.db");
    let store = Store::open(&path).await.unwrap();
    for key in ["kept", "dropped"] {
        let mut work = store.write().await.unwrap();
        work.mark_handled(key, "moved", at(0)).await.unwrap();
        if key == "kept" {
            work.commit().await.unwrap();
        }
    }
    store.close().await;

    assert!(path.exists());
    let mut work = Store::open(&path).await.unwrap().read().await.unwrap();
    assert!(work.was_handled("kept").await.unwrap());
    assert!(!work.was_handled("dropped").await.unwrap());
}

#[tokio::test]
async fn each_recipient_gets_a_games_mails_in_order_and_waits_for_nobody_else() {
    let mut work = Store::in_memory().await.unwrap().write().await.unwrap();
    let (first, second) = (mail("1", "a", &["ada", "bob"]), mail("2", "a", &["ada", "bob"]));
    let other_game = mail("3", "b", &["bob"]);
    for mail in [&first, &second, &other_game] {
        work.enqueue(mail, at(0), None).await.unwrap();
    }
    let queued = next(&mut work, 0, &[]).await.unwrap();
    assert_eq!(queued.mail, first);
    assert_eq!(next(&mut work, 0, &[queued.lane()]).await.unwrap().mail, other_game);

    work.dequeue(&queued, &[address("ada")]).await.unwrap();
    work.defer(&queued, &[address("bob")], at(60)).await.unwrap();
    assert_eq!(work.next_retry(at(0)).await.unwrap(), Some(at(60)));
    for (second, expected) in [
        (0, Some(mail("2", "a", &["ada"]))),
        (0, Some(other_game)),
        (59, None),
        (60, Some(mail("1", "a", &["bob"]))),
        (60, Some(mail("2", "a", &["bob"]))),
        (60, None),
    ] {
        let queued = next(&mut work, second, &[]).await;
        assert_eq!(queued.as_ref().map(|queued| &queued.mail), expected.as_ref());
        if let Some(queued) = queued {
            work.dequeue(&queued, &queued.mail.recipients).await.unwrap();
        }
    }
    assert_eq!(work.backlog().await.unwrap().mails, 0);
}

#[tokio::test]
async fn held_mail_waits_for_its_time_and_other_mail_for_no_clock() {
    let mut work = Store::in_memory().await.unwrap().write().await.unwrap();
    work.enqueue(&mail("held", "", &["ada"]), at(50), Some(at(100))).await.unwrap();
    work.enqueue(&mail("free", "", &["ada"]), at(50), None).await.unwrap();
    assert_eq!(next(&mut work, 10, &[]).await.unwrap().mail.id, id("free"));
    assert_eq!(next(&mut work, 100, &[]).await.unwrap().mail.id, id("held"));
}

#[tokio::test]
async fn a_dossier_holds_the_games_named_and_the_newest_of_their_threads() {
    let mut work = Store::in_memory().await.unwrap().write().await.unwrap();
    let mut games = Vec::new();
    for (seed, (from, thread)) in
        (0..).zip([("ada", "t1"), ("ada", "t1"), ("ada", "t1"), ("ada", "t2"), ("bob", "t3")])
    {
        games.push(start_game(&mut work, from, thread, seed).await.id().clone());
    }
    for (references, named, expected) in [
        (vec![id("t1")], vec![], vec![0, 2]),
        (vec![id("unknown")], vec![games[4].clone(), games[1].clone()], vec![1, 2, 4]),
        (vec![], vec![], vec![0, 1, 2, 3]),
    ] {
        let mut letter = Letter::new(id("new"), address("ada").into(), at(0));
        (letter.references, letter.game_ids) = (references, named);
        let found = work.dossier_for(&letter).await.unwrap().games;
        assert!(
            found.iter().map(Game::id).eq(expected.iter().map(|&index| &games[index])),
            "{expected:?}"
        );
    }
    let quotable = work.fingerprints(&[id("t2")], &[]).await.unwrap();
    assert!(quotable.len() == 2 && quotable.contains(&b"t2".to_vec()));
}

#[tokio::test]
async fn a_game_is_not_due_while_a_players_mail_is_in_the_outbox() {
    let mut work = Store::in_memory().await.unwrap().write().await.unwrap();
    let game = start_game(&mut work, "ada", "t1", 0).await;
    let (due, about_game) = (game.wakes_at().unwrap(), Some(game.id().clone()));
    assert_eq!(work.due_game(at(due.as_second() - 1)).await.unwrap(), None);
    for (recipient, expected) in [("onlooker", about_game.clone()), ("ada", None)] {
        let mail = Outgoing { game: about_game.clone(), ..mail(recipient, "", &[recipient]) };
        work.enqueue(&mail, at(0), None).await.unwrap();
        assert_eq!(work.due_game(due).await.unwrap(), expected);
    }
}

#[tokio::test]
async fn a_mail_enters_the_ledger_once_and_keeps_its_first_edition() {
    let store = Store::in_memory().await.unwrap();
    let mut work = store.write().await.unwrap();
    assert!(work.enter("key", Some("first"), "moved", at(0)).await.unwrap());
    assert!(!work.enter("key", Some("second"), "moved", at(1)).await.unwrap());
    assert_eq!(work.edition("key").await.unwrap().as_deref(), Some("first"));
}

#[tokio::test]
async fn many_games_are_read_between_transactions_and_a_change_meanwhile_is_seen() {
    let store = Store::in_memory().await.unwrap();
    let (mut work, mut replays) = (store.write().await.unwrap(), Replays::default());
    let letter = Letter::new(id("new"), address("ada").into(), at(0));
    let mut first = start_game(&mut work, "ada", "first", 0).await;
    assert!(work.quick_dossier_for(&letter, &mut replays).await.unwrap().is_some());

    for seed in 1..40 {
        start_game(&mut work, "ada", &format!("thread{seed}"), seed).await;
    }
    assert!(work.quick_dossier_for(&letter, &mut replays).await.unwrap().is_none());
    replays = replays.caught_up();

    let before = serde_json::to_string(&first).unwrap();
    first.allow_delay(jiff::SignedDuration::from_hours(1));
    let after = serde_json::to_string(&first).unwrap();
    assert_ne!(before, after);
    work.save_game(&first).await.unwrap();
    let dossier = work.quick_dossier_for(&letter, &mut replays).await.unwrap().unwrap();
    assert_eq!(dossier.games.len(), 40);
    assert_eq!(serde_json::to_string(&dossier.games[0]).unwrap(), after);
}

#[tokio::test]
async fn sqlite_says_whether_a_failure_may_pass() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("sprouts.db")).await.unwrap();
    let nowhere = folder.path().join("missing/copy.db");
    let failure = store.copy_to(nowhere.to_str().unwrap()).await.unwrap_err();
    assert!(failure.may_pass() && failure.to_string().contains("unable to open"), "{failure}");
    let persistence::Error::Sqlite(cause) = failure else { panic!("{failure:?}") };
    assert_eq!(cause.as_database_error().unwrap().code().unwrap(), "14");

    store.close().await;
    assert!(store.write().await.is_err() && store.read().await.is_err());
}

#[tokio::test]
async fn stores_in_memory_share_nothing() {
    let (one, other) = (Store::in_memory().await.unwrap(), Store::in_memory().await.unwrap());
    let mut work = one.write().await.unwrap();
    work.mark_handled("key", "moved", at(0)).await.unwrap();
    work.commit().await.unwrap();
    assert!(one.read().await.unwrap().was_handled("key").await.unwrap());
    assert!(!other.read().await.unwrap().was_handled("key").await.unwrap());
}

#[tokio::test]
async fn a_glance_sees_nothing_that_is_not_committed() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("sprouts.db")).await.unwrap();
    let is_seen = async || store.glance().await.unwrap().was_handled("key").await.unwrap();
    for is_kept in [false, true] {
        let mut work = store.jot().await.unwrap();
        work.mark_handled("key", "moved", at(0)).await.unwrap();
        assert!(!is_seen().await);
        if is_kept {
            work.commit().await.unwrap();
        } else {
            drop(work);
        }
        assert_eq!(is_seen().await, is_kept);
    }
}
