//! Any mail from the referee, quoted back by any client, moves only by its new text.
//!
//! The mails are the real ones of seeded conversations, and the replies go to the real referee.

use std::collections::BTreeSet;

use fastrand::Rng;
use game_engine::WrittenMove;
use jiff::Timestamp;
use mail_ingest::{Fingerprint, Mail};
use meaning::Play;
use referee::{Address, Event, Facts, Letter, Notice, Referee, Ruling, Standing};
use sender::{Composer, Outgoing};
use solver::{Budget, Solver};

use crate::clients::CLIENTS;
use crate::summary::{mail, says};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;
const CHALLENGES: [(&str, &str); 5] = [
    ("ada@example.org", "Sprouts? 3 dots, 3 days per move. I go first."),
    ("ada@example.org", "Sprouts? 2 dots, misère."),
    ("ada@example.org", "Brussels Sprouts, 1 cross. You go first."),
    ("referee@example.org", "2 dots, easy"),
    ("referee@example.org", "7 dots, easy"),
];
const ASIDES: [&str; 7] = ["help", "history", "board", "hint", "games", "Move: 1-99", "1-2 or 1-1"];
const MOST_MAILS: usize = 9;

/// One game's thread, and all that the referee has stored of it.
struct Thread {
    referee: Referee,
    facts: Facts,
    fingerprints: Vec<Fingerprint>,
    recipient: &'static str,
    references: String,
}

impl Thread {
    fn new(recipient: &'static str) -> Self {
        let referee = Referee::new(referee::Settings::new("referee@example.org".parse().unwrap()));
        Self {
            referee,
            facts: Facts::default(),
            fingerprints: Vec::new(),
            recipient,
            references: String::new(),
        }
    }

    fn draft(&self, from: &Address, subtype: &str, body: &str) -> Mail {
        mail(format!(
            "From: {from}\nTo: bob@example.org, {}\nCc: referee@example.org\nSubject: Sprouts\n\
             Message-ID: <{}@example.org>\nReferences: {}\nContent-Type: text/{subtype}\n\n{body}\n",
            self.recipient,
            self.fingerprints.len(),
            self.references
        ))
    }

    fn rule(&self, letter: &Letter) -> Ruling {
        self.referee.receive(
            letter.clone(),
            self.facts.clone(),
            NOW,
            self.fingerprints.len() as u64,
        )
    }

    /// The record and the events that a letter would lead to.
    fn outcome(&self, letter: &Letter) -> (String, Vec<Event>) {
        let ruling = self.rule(letter);
        let game = ruling.games.last().or(self.facts.games.last()).unwrap();
        (
            game.summary(&letter.from.address).record,
            ruling.notices.iter().map(|notice| notice.event).collect(),
        )
    }

    fn store(&mut self, ruling: Ruling) -> Option<Notice> {
        self.facts.games.extend(ruling.games);
        self.facts.games.drain(..self.facts.games.len() - 1);
        self.facts
            .people
            .retain(|old| ruling.people.iter().all(|new| new.address() != old.address()));
        self.facts.people.extend(ruling.people);
        self.facts.traces.extend(ruling.traces);
        ruling.notices.into_iter().next()
    }

    fn send(&mut self, from: &Address, text: &str) -> Option<(Notice, Outgoing)> {
        let mail = self.draft(from, "plain", text);
        let mut notice = self.store(self.rule(&mail.read(&self.fingerprints)));
        self.fingerprints.push(mail.fingerprint());
        self.references += &format!(" <{}>", mail.id());
        while let Some(puzzle) = self.facts.games[0].puzzle() {
            let thought = puzzle.think(&Solver::new(1 << 20, 1), &Budget::unlimited(), 0);
            let ruling = self.referee.conclude(
                thought,
                self.facts.clone(),
                NOW,
                1000 + self.fingerprints.len() as u64,
            );
            notice = self.store(ruling).or(notice);
        }
        let notice = notice?;
        let sent = Composer::new("referee@example.org".parse().unwrap(), "Sprouts Referee")
            .compose(&notice, NOW)
            .unwrap();
        self.fingerprints.push(Fingerprint::of_outgoing(&sent.text, Some(&sent.html)));
        self.references += &format!(" <{}>", sent.id);
        Some((notice, sent))
    }
}

/// The moves that a player can copy from the mail: its hint, a legal move and a reading.
fn offered(notice: &Notice, rng: &mut Rng) -> Vec<String> {
    let Some(view) = &notice.view else { return Vec::new() };
    let Standing::Turn { hint, .. } = &view.standing else { return Vec::new() };
    let hint = hint.iter().filter_map(|hint| hint.split('`').nth(1)).map(str::to_owned);
    let legal = rng.choice(view.sheet.legal_pairs()).map(|pair| format!("Move: {pair}"));
    let readings = view.question.iter().flat_map(|question| ('A'..).zip(&question.readings));
    let reading = rng.choice(Vec::from_iter(
        readings.map(|(letter, reading)| format!("{letter}: {}", reading.written())),
    ));
    hint.chain(legal).chain(reading).collect()
}

fn check(thread: &Thread, player: &Address, sent: &Outgoing, new: &str) {
    let alone = thread.draft(player, "plain", new).read(&[]);
    if new.is_empty() {
        assert_eq!(thread.outcome(&alone).0, thread.facts.games[0].summary(player).record);
    } else {
        let meant: WrittenMove =
            new.rsplit(": ").next().unwrap().trim_end_matches('*').parse().unwrap();
        assert!(
            matches!(&alone.says.play(), Some(Play::Move { written, .. }) if *written == meant),
            "{new}"
        );
    }
    let outcome = thread.outcome(&alone);
    for client in &CLIENTS {
        let body = (client.write)(new, sent);
        let mail = thread.draft(player, client.subtype, &body);
        let knowledge =
            [Some(&thread.fingerprints[..]), (!client.needs_fingerprint).then_some(&[][..])];
        for earlier in knowledge.into_iter().flatten() {
            let letter = mail.read(earlier);
            let case = || {
                format!(
                    "{} ({}), with {} fingerprints:\n{body}",
                    client.name,
                    client.subtype,
                    earlier.len()
                )
            };
            assert_eq!(says(&letter.says), says(&alone.says), "{}", case());
            assert_eq!(thread.outcome(&letter), outcome, "{}", case());
        }
    }
}

#[test]
fn a_quoted_mail_moves_only_by_its_new_text() {
    let bob: Address = "bob@example.org".parse().unwrap();
    let seeds =
        std::env::var("SPROUTS_SEEDS").map_or(CHALLENGES.len(), |seeds| seeds.parse().unwrap());
    let (mut events, mut mails) = (BTreeSet::new(), 0);
    for (seed, (recipient, challenge)) in (0..).zip(CHALLENGES.into_iter().cycle().take(seeds)) {
        let (mut rng, mut thread) = (Rng::with_seed(seed), Thread::new(recipient));
        let (mut player, mut text, mut moves) = (bob.clone(), challenge.to_owned(), Vec::new());
        for _ in 0..MOST_MAILS {
            let Some((notice, sent)) = thread.send(&player, &text) else { break };
            if let Some(Standing::Turn { movers, .. }) =
                notice.view.as_ref().map(|view| &view.standing)
            {
                player = movers[0].clone();
            }
            let copied = offered(&notice, &mut rng);
            for new in copied.iter().map(String::as_str).chain([""]) {
                check(&thread, &player, &sent, new);
            }
            events.insert(notice.event.as_str());
            mails += 1;
            moves = if notice.view.is_some() { copied } else { moves };
            let aside = ASIDES[rng.usize(..ASIDES.len())];
            text =
                moves.last().filter(|_| rng.u8(..3) > 0).map_or(aside, String::as_str).to_owned();
        }
    }
    println!("{mails} mails");
    assert_eq!(
        Vec::from_iter(events),
        ["finished", "info", "moved", "question", "refused", "started"]
    );
}

#[test]
fn a_links_position_counts_only_in_the_new_text() {
    let read = |text: &str| crate::summary::mail(crate::summary::reply("plain", text)).read(&[]);
    for gap in ["\n\n", " ", ""] {
        let letter =
            read(&format!("Move: 1-2 → 4{gap}Game: abcdefgh2345/70{gap}Sent from my phone"));
        assert_eq!(crate::summary::says(&letter.says), ["labelled 1-2 → 4"]);
        assert_eq!(letter.link, Some((letter.game_ids[0].clone(), 70)));
    }
    for text in ["3-4\n\n> Game: abcdefgh2345/70", "3-4\n\nGame: abcdefgh2345"] {
        let letter = read(text);
        assert_eq!((letter.link, letter.game_ids.len()), (None, 1));
    }
}

#[test]
fn a_quote_under_a_name_belongs_to_the_one_who_has_it() {
    let author = |heading: &str| {
        let raw = crate::summary::reply("plain", &format!("Hm.\n\n{heading}Move: 1-2 → 4"));
        let raw =
            raw.replace("To: ada@", "To: Eve Hall <e1@example.org>, Eve Ng <e2@example.org>, ada@");
        crate::summary::quotes(&crate::summary::mail(raw).read(&[]).quotes).join("")
    };
    assert_eq!(author("On Monday, Ada wrote:\n> "), "quoted 1-2 → 4 by ada@example.org");
    assert_eq!(author("On Monday, Bob wrote:\n> "), "quoted 1-2 → 4 by bob@example.org");
    assert_eq!(author("From: Ng, Eve\nSent: 4 May 2026\n\n"), "quoted 1-2 → 4 by e2@example.org");
    assert_eq!(author("On Monday, Eve wrote:\n> "), "quoted 1-2 → 4 by ?");
}
