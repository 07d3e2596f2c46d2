//! What a letter needs of the club, who waits for an opponent, and the results behind the ratings.

use clubs::Rated;
use referee::{Address, ClubFacts, Dossier, Game, GameResult, Letter, Seek};
use rusqlite::params;

use crate::columns::{from_json, to_json};
use crate::{Error, Transaction};

/// How many of a sender's tournaments are looked at, the latest first.
const MOST_OWN: i64 = 50;

impl Transaction {
    /// The club's facts for a letter. The people whom they concern are added to its dossier.
    pub async fn club_facts(
        &mut self,
        letter: &Letter,
        dossier: &mut Dossier,
    ) -> Result<ClubFacts, Error> {
        let mut facts = ClubFacts::default();
        let needs_lists = ClubFacts::needs_lists(letter);
        if !needs_lists && !dossier.traces.is_empty() {
            return Ok(facts);
        }
        let is_named = |game: &&Game| {
            letter.game_ids.contains(game.id())
                || dossier.traces.iter().any(|t| t.game == *game.id())
        };
        let of_games = dossier.games.iter().filter(is_named).filter_map(Game::tournament);
        let ids: Vec<_> = of_games.chain(&letter.tournament_ids).collect();
        facts.tournament = self.tournament_named(&letter.references, &ids)?;
        if needs_lists {
            facts.own = self.tournaments_of(&letter.from.address, MOST_OWN)?;
            let seeks: Vec<Vec<u8>> =
                self.values("SELECT CAST(state AS BLOB) FROM seeks ORDER BY number", &[])?;
            facts.seeks = seeks.iter().flat_map(from_json).collect();
        }
        if ClubFacts::needs_results(letter) {
            facts.results = self.rated_results()?;
        }

        let members = facts.tournament.iter().chain(&facts.own).flat_map(|one| one.people());
        let mut people: Vec<_> =
            facts.seeks.iter().map(|seek| &seek.person().address).chain(members).cloned().collect();
        people.retain(|address| dossier.people.iter().all(|known| known.address() != address));
        if !people.is_empty() {
            dossier.people.extend(self.correspondents(&people).await?);
        }
        Ok(facts)
    }

    /// Stores what someone waits for, or that they no longer do.
    pub async fn save_seek(&mut self, address: &Address, seek: Option<&Seek>) -> Result<(), Error> {
        self.run(
            "DELETE FROM seeks WHERE address = ?1;
             INSERT INTO seeks (address, state) SELECT ?1, ?2 WHERE ?2 IS NOT NULL",
            params![address.as_str(), seek.map(to_json).transpose()?],
        )?;
        Ok(())
    }

    /// Takes a game's result into the ratings and its tournament.
    pub(crate) fn save_club_result(
        &mut self,
        game: &Game,
        result: &GameResult,
    ) -> Result<(), Error> {
        if let (true, Some(winner), Some(loser)) = (result.is_rated, &result.winner, &result.loser)
        {
            self.run(
                "INSERT OR IGNORE INTO rated_results VALUES (?, ?, ?, ?)",
                params![
                    game.id().as_str(),
                    winner.as_str(),
                    loser.as_str(),
                    result.ended.as_millisecond()
                ],
            )?;
        }
        match game.tournament() {
            Some(tournament) => self.mark_due(tournament),
            None => Ok(()),
        }
    }

    /// Takes a person out of the club, and leaves their results under a random name.
    pub(crate) async fn forget_member(&mut self, address: &Address) -> Result<(), Error> {
        for mut tournament in self.tournaments_of(address, -1)? {
            tournament.forget(address);
            self.save_tournament(&tournament, &[], true).await?;
        }
        let name: String = self.value("SELECT hex(randomblob(12))", &[])?;
        self.run(
            "DELETE FROM seeks WHERE address = ?1;
             UPDATE rated_results SET winner = ?2 WHERE winner = ?1;
             UPDATE rated_results SET loser = ?2 WHERE loser = ?1",
            params![address.as_str(), name],
        )?;
        Ok(())
    }

    fn rated_results(&mut self) -> Result<Vec<Rated>, Error> {
        let rows: Vec<(String, String, i64)> = self.rows(
            "SELECT winner, loser, ended_at / 1000 FROM rated_results ORDER BY ended_at, game",
            &[],
        )?;
        Ok(rows.into_iter().map(|(winner, loser, ended)| Rated { winner, loser, ended }).collect())
    }
}
