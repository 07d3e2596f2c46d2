//! A database in format 1 that holds every variant of what was stored.
//!
//! Release 058b918 wrote `format_1/variants.db` through `deliver`. For each of its games,
//! `variants.json` has a next mail and what that release made of it. Never remake either.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use mail_rig::Rig;
use referee::Game;
use serde::Deserialize;
use serde_json::Value;

use crate::stage::{Client, Draft, Home, Reply, next_move, sheet};

/// A minute after the database was written.
const NOW: &str = "2030-04-01T09:01:00Z";

#[derive(Deserialize)]
struct Case {
    name: String,
    export: Value,
    /// `None` for a game that was owed a mail.
    next: Option<String>,
    /// The events of the answers, and then the state of the players' newest game.
    answers: Vec<String>,
    status: String,
    moves: usize,
}

impl Case {
    fn players(&self) -> Vec<&str> {
        let addresses = self.export["players"].as_array().unwrap().iter();
        addresses.map(|address| address.as_str().unwrap().split('@').next().unwrap()).collect()
    }

    fn newest_game(&self, home: &Home) -> Value {
        let ada = self.players().into_iter().find(|name| name.starts_with("ada")).unwrap();
        let is_theirs = |game: &Value| game["players"].to_string().contains(&format!("{ada}@"));
        home.export().into_iter().rfind(is_theirs).unwrap()
    }
}

fn restore(home: Home) -> (Home, Vec<Case>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/daemon/format_1");
    fs::copy(folder.join("variants.db"), home.path("sprouts.db")).unwrap();
    (home, serde_json::from_slice(&fs::read(folder.join("variants.json")).unwrap()).unwrap())
}

/// Every value in a JSON document, with the key that it stands under.
fn leaves(key: &str, json: &Value) -> Vec<(String, Value)> {
    match json {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, value)| leaves(key, value)).collect()
        }
        Value::Array(items) => items.iter().flat_map(|item| leaves(key, item)).collect(),
        Value::Null => Vec::new(),
        leaf => vec![(key.to_owned(), leaf.clone())],
    }
}

#[test]
fn no_stored_value_is_lost_in_the_upgrade() {
    let (home, cases) = restore(Home::offline());
    let states = home.query("SELECT state FROM games");
    assert_eq!(states.len(), cases.len());
    for state in states {
        let game: Game = serde_json::from_str(&state).unwrap();
        let upgraded = serde_json::to_value(&game).unwrap();
        let mut kept = leaves("", &upgraded);
        for (key, value) in leaves("", &serde_json::from_str(&state).unwrap()) {
            let key = match key.as_str() {
                "thread" => "root",
                "opening" | "closing" => "text",
                // It was never read back.
                "progress" => continue,
                key => key,
            };
            let found = kept.iter().position(|leaf| (leaf.0.as_str(), &leaf.1) == (key, &value));
            kept.swap_remove(
                found.unwrap_or_else(|| panic!("{key}: {value} is lost in {upgraded}")),
            );
        }
        let again: Game = serde_json::from_value(upgraded.clone()).unwrap();
        assert_eq!(serde_json::to_value(again).unwrap(), upgraded);
    }
    assert_eq!(home.export(), cases.into_iter().map(|case| case.export).collect::<Vec<_>>());
}

#[test]
fn the_migration_finds_the_results_and_moves_that_the_states_hold() {
    let (home, _) = restore(Home::offline());
    home.sql("INSERT INTO games VALUES (999, 'damaged', '', false, NULL, '[{')");
    // A command that writes, and so upgrades the file, but runs no timer.
    home.run(&["forget", "nobody@rig.test"]);
    let (mut results, mut moves) = (Vec::new(), Vec::new());
    for state in home.query("SELECT state FROM games WHERE number < 999") {
        let game: Game = serde_json::from_str(&state).unwrap();
        moves.push(game.move_times().len().to_string());
        results.extend(game.result().map(|result| {
            let (counts, ended) = (u8::from(result.counts), result.ended.as_millisecond());
            serde_json::json!([result.status, result.winner, result.loser, counts, ended])
                .to_string()
        }));
    }
    assert_eq!(results.len(), 9);
    assert_eq!(
        home.query("SELECT json_array(status, winner, loser, counts, ended_at) FROM results"),
        results
    );
    let counted = "SELECT (SELECT count(*) || '' FROM moves WHERE game = games.number) FROM games";
    assert_eq!(home.query(&format!("{counted} WHERE number < 999 ORDER BY number")), moves);
}

#[test]
fn each_game_goes_on_as_it_would_have_and_can_be_finished() {
    let (home, cases) = restore(Home::offline());
    let owed = home.deliver_at(NOW, &[]);
    for case in cases {
        let answers = match &case.next {
            Some(mail) => home.deliver_raw(&["--now", NOW], &[mail.clone().into()]),
            None => owed.iter().filter(|r| r.line("Game") == case.export["id"]).cloned().collect(),
        };
        let game = case.newest_game(&home);
        let events: Vec<_> = answers.iter().map(|answer| answer.event.clone()).collect();
        assert_eq!(
            (&events, &game["status"], &game["moves"]),
            (&case.answers, &case.status.as_str().into(), &case.moves.into()),
            "{}",
            case.name
        );
        if !game["turn"].is_null() {
            play_on(&home, &case, game);
        }
    }
}

/// Plays a small game to its end, and resigns a large one.
fn play_on(home: &Home, case: &Case, mut game: Value) {
    let mut rng = Rng::with_seed(1);
    while let Some(mover) = game["turn"].as_str() {
        let record = game["record"].as_str().unwrap();
        let is_small = sheet(record).setup().count() <= 3;
        let text = if is_small { next_move(record, &mut rng).0 } else { "resign".into() };
        let text = format!("{text}\n\nGame: {}", game["id"].as_str().unwrap());
        home.deliver_at(NOW, &[&Draft::new(mover.split('@').next().unwrap(), &text)]);
        let after = case.newest_game(home);
        assert_ne!(std::mem::replace(&mut game, after), game, "{}: {text}", case.name);
    }
    assert!(!game["winner"].is_null(), "{}: {game}", case.name);
}

#[test]
fn the_daemon_sends_what_was_owed_and_referees_those_games_to_their_ends() {
    let rig = Rig::start();
    let (home, cases) = restore(Home::new(&rig.config()));
    let _daemon = home.serve();
    for name in ["a search for a move", "an unsent mail"] {
        let players = cases.iter().find(|case| case.name == name).unwrap().players();
        let people = players.iter().filter(|name| **name != "referee");
        let mut clients: Vec<_> = people.map(|name| (name, Client::new(&rig, name))).collect();
        let mut rng = Rng::with_seed(1);
        let end = loop {
            let replies: Vec<Reply> =
                clients.iter_mut().map(|(_, client)| client.next_reply()).collect();
            let reply = replies[0].clone();
            if reply.event != "moved" {
                break reply;
            }
            let is_to_move = |name: &str| reply.line("Turn").starts_with(&format!("{name}@"));
            let (mover, client) = clients.iter_mut().find(|(name, _)| is_to_move(name)).unwrap();
            client.send(
                &Draft::new(mover, &next_move(&reply.record(), &mut rng).0).answering(&reply),
            );
        };
        assert!(end.event == "finished" && sheet(&end.record()).is_over(), "{}", end.text);
    }
}
