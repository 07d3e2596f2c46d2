//! The store on real SQLite.

#![allow(clippy::unwrap_used)]

use jiff::Timestamp;
use persistence::jobs::{self, Job, Kind};
use persistence::{Outgoing, Queued, Store, Transaction, facts, games, ledger, outbox, traces};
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

async fn next(tx: &mut Transaction, second: i64, busy: &[&str]) -> Option<Queued> {
    outbox::next(tx, at(second), busy).await.unwrap()
}

async fn due_game(tx: &mut Transaction, now: Timestamp) -> Option<GameId> {
    GameId::parse(&jobs::due(tx, Kind::Timer, 1, now).await.unwrap().pop()?.id)
}

/// Stores the game that an empty mail from this person starts.
async fn start_game(tx: &mut Transaction, from: &str, thread: &str, seed: u64) -> Game {
    let letter = Letter::new(id(thread), address(from).into(), at(0));
    let mut ruling = Referee::new(Settings::new(address("referee"))).receive(
        letter,
        Default::default(),
        at(0),
        seed,
    );
    games::save(tx, &ruling.games[0]).await.unwrap();
    for trace in &ruling.traces {
        traces::add(tx, trace, Some(trace.id.as_str().as_bytes())).await.unwrap();
    }
    ruling.games.remove(0)
}

#[tokio::test]
async fn only_committed_work_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("odd ?name#%20.db");
    let store = Store::open(&path).await.unwrap();
    for key in ["kept", "dropped"] {
        let mut tx = store.write().await.unwrap();
        ledger::add(&mut tx, key, None, "moved", at(0)).await.unwrap();
        if key == "kept" {
            tx.commit().await.unwrap();
        }
    }
    store.close().await;

    assert!(path.exists());
    let mut tx = Store::open(&path).await.unwrap().read().await.unwrap();
    assert!(ledger::contains(&mut tx, "kept").await.unwrap());
    assert!(!ledger::contains(&mut tx, "dropped").await.unwrap());
}

#[tokio::test]
async fn each_recipient_gets_a_games_mails_in_order_and_waits_for_nobody_else() {
    let mut tx = Store::in_memory().await.unwrap().write().await.unwrap();
    let (first, second) = (mail("1", "a", &["ada", "bob"]), mail("2", "a", &["ada", "bob"]));
    let other_game = mail("3", "b", &["bob"]);
    for mail in [&first, &second, &other_game] {
        outbox::add(&mut tx, mail, at(0), None).await.unwrap();
    }
    let queued = next(&mut tx, 0, &[]).await.unwrap();
    assert_eq!(queued.mail, first);
    assert_eq!(next(&mut tx, 0, &[queued.mail.lane()]).await.unwrap().mail, other_game);

    outbox::remove(&mut tx, queued.number, &[address("ada")]).await.unwrap();
    outbox::defer(&mut tx, queued.number, &[address("bob")], at(60)).await.unwrap();
    assert_eq!(outbox::next_retry(&mut tx, at(0)).await.unwrap(), Some(at(60)));
    for (second, expected) in [
        (0, Some(mail("2", "a", &["ada"]))),
        (0, Some(other_game)),
        (59, None),
        (60, Some(mail("1", "a", &["bob"]))),
        (60, Some(mail("2", "a", &["bob"]))),
        (60, None),
    ] {
        let queued = next(&mut tx, second, &[]).await;
        assert_eq!(queued.as_ref().map(|queued| &queued.mail), expected.as_ref());
        if let Some(queued) = queued {
            outbox::remove(&mut tx, queued.number, &queued.mail.recipients).await.unwrap();
        }
    }
    assert_eq!(outbox::backlog(&mut tx).await.unwrap().mails, 0);
}

#[tokio::test]
async fn held_mail_waits_for_its_time_and_other_mail_for_no_clock() {
    let mut tx = Store::in_memory().await.unwrap().write().await.unwrap();
    outbox::add(&mut tx, &mail("held", "", &["ada"]), at(50), Some(at(100))).await.unwrap();
    outbox::add(&mut tx, &mail("free", "", &["ada"]), at(50), None).await.unwrap();
    assert_eq!(next(&mut tx, 10, &[]).await.unwrap().mail.id, id("free"));
    assert_eq!(next(&mut tx, 100, &[]).await.unwrap().mail.id, id("held"));
}

#[tokio::test]
async fn a_facts_holds_the_games_named_and_the_newest_of_their_threads() {
    let mut tx = Store::in_memory().await.unwrap().write().await.unwrap();
    let mut games = Vec::new();
    for (seed, (from, thread)) in
        (0..).zip([("ada", "t1"), ("ada", "t1"), ("ada", "t1"), ("ada", "t2"), ("bob", "t3")])
    {
        games.push(start_game(&mut tx, from, thread, seed).await.id().clone());
    }
    for (references, named, expected) in [
        (vec![id("t1")], vec![], vec![0, 2]),
        (vec![id("unknown")], vec![games[4].clone(), games[1].clone()], vec![1, 2, 4]),
        (vec![], vec![], vec![0, 1, 2, 3]),
    ] {
        let mut letter = Letter::new(id("new"), address("ada").into(), at(0));
        (letter.references, letter.game_ids) = (references, named);
        let found = facts::for_letter(&mut tx, &letter).await.unwrap().games;
        assert!(
            found.iter().map(Game::id).eq(expected.iter().map(|&index| &games[index])),
            "{expected:?}"
        );
    }
    let quotable = traces::fingerprints(&mut tx, &[id("t2")], &[]).await.unwrap();
    assert!(quotable.len() == 2 && quotable.contains(&b"t2".to_vec()));
}

#[tokio::test]
async fn a_game_is_not_due_while_a_players_mail_is_in_the_outbox() {
    let mut tx = Store::in_memory().await.unwrap().write().await.unwrap();
    let game = start_game(&mut tx, "ada", "t1", 0).await;
    let (due, about_game) = (game.wakes_at().unwrap(), Some(game.id().clone()));
    assert_eq!(due_game(&mut tx, at(due.as_second() - 1)).await, None);
    for (recipient, expected) in [("onlooker", about_game.clone()), ("ada", None)] {
        let mail = Outgoing { game: about_game.clone(), ..mail(recipient, "", &[recipient]) };
        outbox::add(&mut tx, &mail, at(0), None).await.unwrap();
        assert_eq!(due_game(&mut tx, due).await, expected);
    }
}

#[tokio::test]
async fn a_mail_enters_the_ledger_once_and_keeps_its_first_content_hash() {
    let store = Store::in_memory().await.unwrap();
    let mut tx = store.write().await.unwrap();
    ledger::add(&mut tx, "key", Some("first"), "moved", at(0)).await.unwrap();
    ledger::add(&mut tx, "key", Some("second"), "moved", at(1)).await.unwrap();
    assert_eq!(ledger::content_hash(&mut tx, "key").await.unwrap().as_deref(), Some("first"));
}

#[tokio::test]
async fn sqlite_says_whether_a_failure_is_transient() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sprouts.db");
    let store = Store::open(&path).await.unwrap();
    let nowhere = folder.path().join("missing/copy.db");
    let failure = Store::copy(&path, nowhere.to_str().unwrap()).await.unwrap_err();
    assert!(failure.is_transient() && failure.to_string().contains("unable to open"), "{failure}");
    let persistence::Error::Sqlite(cause) = failure else { panic!("{failure:?}") };
    assert_eq!(cause.as_database_error().unwrap().code().unwrap(), "14");

    store.close().await;
    assert!(store.write().await.is_err() && store.read().await.is_err());
}

#[tokio::test]
async fn stores_in_memory_share_nothing() {
    let (one, other) = (Store::in_memory().await.unwrap(), Store::in_memory().await.unwrap());
    let mut tx = one.write().await.unwrap();
    ledger::add(&mut tx, "key", None, "moved", at(0)).await.unwrap();
    tx.commit().await.unwrap();
    assert!(ledger::contains(&mut one.read().await.unwrap(), "key").await.unwrap());
    assert!(!ledger::contains(&mut other.read().await.unwrap(), "key").await.unwrap());
}

#[tokio::test]
async fn a_job_that_is_set_aside_is_named_and_skipped_for_ten_minutes() {
    let mut tx = Store::in_memory().await.unwrap().write().await.unwrap();
    let game = start_game(&mut tx, "ada", "t1", 0).await;
    let job = Job { kind: Kind::Timer, id: game.id().to_string() };
    let failed = game.wakes_at().unwrap().as_second();
    jobs::set_aside(&mut tx, &job, "a bug", at(failed)).await.unwrap();
    for (minutes, is_due, is_named) in [(9, false, true), (10, true, true), (21, true, false)] {
        let now = at(failed + minutes * 60);
        assert_eq!(due_game(&mut tx, now).await.is_some(), is_due, "after {minutes} minutes");
        let named = Vec::from_iter(is_named.then(|| format!("game {}: a bug", game.id())));
        assert_eq!(jobs::failing(&mut tx, now).await.unwrap(), named);
    }
    jobs::mark_done(&mut tx, &job).await.unwrap();
    assert!(jobs::failing(&mut tx, at(failed)).await.unwrap().is_empty());
}
