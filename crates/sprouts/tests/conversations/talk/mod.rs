//! The referee never acts on talk, and never leaves a writer unanswered.

mod first_mails;
mod free_words;
mod guesses;
mod harmless;
mod left_out;
mod waiting;

use crate::mail::{Mail, REFEREE};
use crate::table::Table;

/// Tom's tournament, to which Ada, Bob and Cy are invited.
struct Club {
    table: Table,
    invitation: Mail,
}

impl Club {
    fn with(entrants: &[&str]) -> Self {
        let mut table = Table::new();
        let invitation = table.deliver(&Mail::new("tom", "ada, bob, cy", "tournament")).remove(1);
        let mut club = Self { table, invitation };
        entrants.iter().for_each(|name| drop(club.write(name, "join")));
        club
    }

    /// With Ada's game against Bob, and that one's first mail.
    fn begun() -> (Self, Mail) {
        let mut club = Self::with(&["ada", "bob"]);
        let game = club.write("tom", "begin").into_iter().rfind(|mail| mail.event == "started");
        (club, game.unwrap())
    }

    /// Replies to the invitation, to the referee alone.
    fn write(&mut self, from: &str, text: &str) -> Vec<Mail> {
        self.table.deliver(&Mail::new(from, REFEREE, text).after(&self.invitation))
    }

    /// Replies to all.
    fn chat(&mut self, from: &str, text: &str) -> Vec<Mail> {
        let others = ["tom", "ada", "bob", "cy"].into_iter().filter(|name| *name != from);
        let mail = Mail::new(from, &Vec::from_iter(others).join(", "), text);
        self.table.deliver(&mail.after(&self.invitation))
    }

    /// Its entrants and the status of its games.
    fn state(&mut self) -> (String, Vec<&'static str>) {
        let last = self.table.last.clone();
        let standings = self.write("tom", "standings")[0].line("Standings");
        self.table.last = last;
        (standings, self.table.games().iter().map(|game| game.status).collect())
    }
}

impl Table {
    /// Replies to the latest mail, to the referee alone.
    #[track_caller]
    fn answer(&mut self, from: &str, text: &str) -> Mail {
        self.send(&Mail::new(from, REFEREE, text).after(&self.last))
    }

    /// Sends what a button of the latest mail does, when that names no game: it has no thread.
    fn tap(&mut self, from: &str, text: &str) -> Vec<Mail> {
        self.deliver(&Mail { subject: self.last.subject.clone(), ..Mail::new(from, REFEREE, text) })
    }

    fn state(&self) -> Vec<(String, &'static str)> {
        self.games().into_iter().map(|game| (game.record, game.status)).collect()
    }
}
