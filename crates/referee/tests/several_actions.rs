//! Seeded letters that each ask for several things, through the referee with no mail and no database.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use fastrand::Rng;
use game_engine::{Sheet, WrittenMove};
use jiff::Timestamp;
use meaning::{Answer, Candidate, Command, Form, Request, Stance};
use referee::{
    Address, Event, Facts, Letter, MessageId, Notice, Referee, Ruling, Settings, Summary,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::{Budget, Solver};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

/// Ending a game or its mail is made rarer than the rest.
const COMMON: [Command; 13] = {
    use Command::*;
    [
        Help, Board, History, Games, Hint, Undo, Accept, Accept, Decline, Rematch, Pause, Resume,
        Dispute,
    ]
};
const RARE: [Command; 5] =
    [Command::Resign, Command::Abort, Command::Stop, Command::Start, Command::NoQuestions];

fn address(name: &str) -> Address {
    format!("{name}@example.org").parse().unwrap()
}

fn stored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Keeps rulings as a database would, in their stored forms.
struct Table {
    referee: Referee,
    solver: Solver,
    facts: Facts,
    rng: Rng,
}

impl Table {
    fn keep(&mut self, ruling: Ruling) -> Vec<Notice> {
        let Facts { games, people, traces, .. } = &mut self.facts;
        for game in ruling.games.iter().map(stored) {
            match games.iter_mut().find(|known| known.id() == game.id()) {
                Some(known) => *known = game,
                None => games.push(game),
            }
        }
        people.retain(|known| ruling.people.iter().all(|new| new.address() != known.address()));
        people.extend(ruling.people.iter().map(stored));
        traces.extend(ruling.traces);
        for notice in &ruling.notices {
            let readings = |notice: &Notice| {
                let question = notice.view.clone().and_then(|view| view.question);
                let readings = question.into_iter().flat_map(|question| question.readings);
                readings.map(|r| (r.written().clone(), r.position().key())).collect::<Vec<_>>()
            };
            assert_eq!(readings(&stored(notice)), readings(notice));
        }
        ruling.notices
    }

    /// All the notices that a letter causes, once the referee has done its thinking.
    fn send(&mut self, letter: &Letter) -> Vec<Notice> {
        let ruling =
            self.referee.receive(letter.clone(), self.facts.clone(), NOW, self.rng.u64(..));
        let mut notices = self.keep(ruling);
        while let Some(puzzle) = self.facts.games.iter().find_map(|game| game.puzzle()) {
            let thought = puzzle.think(&self.solver, &Budget::new(Duration::from_secs(60)), 1);
            let ruling = self.referee.conclude(thought, self.facts.clone(), NOW, self.rng.u64(..));
            notices.extend(self.keep(ruling));
        }
        notices
    }

    fn games(&self) -> Vec<Summary> {
        self.facts.games.iter().map(|game| game.summary(&address("referee"))).collect()
    }

    fn has_stopped(&self, address: &Address) -> bool {
        self.facts.people.iter().any(|known| known.address() == address && known.has_stopped())
    }
}

fn fill(letter: &mut Letter, game: &Summary, rng: &mut Rng) {
    let sheet = Sheet::from_record(&game.record.parse().unwrap()).unwrap();
    let pair = rng.choice(sheet.legal_pairs()).filter(|_| rng.bool());
    let written = pair.map(|pair| WrittenMove::new(pair.one, pair.other));
    letter.says.moves.extend(written.map(|written| Candidate::new(written, Stance::Labelled)));
    letter.says.answer =
        (letter.says.play().is_none() && rng.bool()).then(|| Answer::Letter(rng.usize(..2)));
    for _ in 0..rng.usize(1..4) {
        let command = if rng.u8(..8) == 0 { rng.choice(RARE) } else { rng.choice(COMMON) };
        let new = command.filter(|&command| !letter.says.has(command));
        letter.says.requests.extend(new.map(|command| Request::new(command, Form::Order, Some(0))));
    }
}

#[test]
fn everything_in_a_letter_is_heard_and_each_reader_gets_one_answer_for_each_game() {
    let mut seen = BTreeMap::<&str, u32>::new();
    for seed in 0..60 {
        let (referee, rng) =
            (Referee::new(Settings::new(address("referee"))), Rng::with_seed(seed));
        let mut table =
            Table { referee, solver: Solver::new(1 << 20, 1), facts: Facts::default(), rng };
        let players =
            if seed % 3 == 0 { vec![address("ada")] } else { vec![address("ada"), address("bob")] };
        let mut thread = Vec::new();
        for number in 0..60 {
            let writer = table.rng.choice(&players).unwrap();
            let mut letter = Letter::new(
                MessageId::parse(&format!("{number}@x")).unwrap(),
                writer.clone().into(),
                NOW,
            );
            letter.to.extend(players.iter().filter(|p| *p != writer).map(|p| p.clone().into()));
            (letter.references, letter.is_reply) = (thread.clone(), number > 0);
            let before = table.games();
            match before.last() {
                Some(game) => fill(&mut letter, game, &mut table.rng),
                None => letter.says.wishes.count = Some(2),
            }
            let notices = table.send(&letter);
            thread.extend(
                [letter.id.clone()].into_iter().chain(notices.last().map(|n| n.id.clone())),
            );
            for name in check(&table, &letter, &before, &notices, seed) {
                *seen.entry(name).or_default() += 1;
            }
        }
    }
    assert!(seen.len() == 3 && seen.values().all(|&count| count > 5), "{seen:?}");
}

/// Returns the names of the combinations that the letter put to the test.
fn check(
    table: &Table,
    letter: &Letter,
    before: &[Summary],
    notices: &[Notice],
    seed: u64,
) -> Vec<&'static str> {
    let (after, writer) = (table.games(), &letter.from.address);
    let context = format!("seed {seed}: {:?}\n{before:#?}\n{after:#?}\n{notices:#?}", letter.says);
    let has = |command| letter.says.has(command);
    let is_running = |game: &Summary| ["invited", "playing", "paused"].contains(&game.status);
    let says =
        |notice: &Notice, words: &str| notice.opening.iter().any(|text| text.contains(words));
    let mut tested = Vec::new();

    let mut answered = BTreeSet::new();
    for notice in notices.iter().filter(|notice| !notice.unprompted) {
        for reader in &notice.to {
            assert!(answered.insert((&reader.address, &notice.game)), "{context}");
            let is_leaving = reader.address == *writer && has(Command::Stop);
            assert!(is_leaving || !table.has_stopped(&reader.address), "{context}");
        }
        assert!(
            !(says(notice, "This game is on") && says(notice, "The game is over")),
            "{context}"
        );
        if says(notice, "games in play") || says(notice, "no game in play") {
            assert!(notice.to.iter().all(|reader| reader.address == *writer), "{context}");
        }
    }
    assert!(after.iter().rev().skip(1).all(|game| !is_running(game)), "{context}");
    assert!(!has(Command::Stop) || table.has_stopped(writer), "{context}");

    let Some(was) = before.last().filter(|game| is_running(game)) else { return tested };
    let is = &after[before.len() - 1];
    let may_write = !table.has_stopped(writer);
    // Mail that looks back may be about the game before.
    let is_for_it = before.len() == 1
        || !(has(Command::History) || has(Command::Dispute) || letter.says.play().is_some());
    if has(Command::Resign) && is_for_it {
        assert!(!is_running(is), "{context}");
        tested.push("resign");
    }
    if !is_running(is) && may_write {
        assert!(notices.iter().any(|notice| notice.event == Event::Finished), "{context}");
        // The referee's own last move comes after the letter.
        if has(Command::Rematch) && is.status != "finished" {
            assert_eq!(after.len(), before.len() + 1, "{context}");
            tested.push("an end and a rematch");
        }
    }
    if has(Command::Games) && may_write && (is.moves != was.moves || !is_running(is)) {
        assert!(notices.iter().any(|notice| says(notice, " in play")), "{context}");
        tested.push("a change and games");
    }
    tested
}
