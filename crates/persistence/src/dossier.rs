//! Gathers what the referee needs for a ruling.

use referee::{Address, Command, Dossier, Game, GameId, Letter, Shelf, Trace};
use rusqlite::params;

use crate::columns::{to_game, to_json};
use crate::replays::{Replays, Rows};
use crate::{Error, Transaction};

impl Transaction {
    /// The games that a letter may be about, and the people involved.
    ///
    /// A game that cannot be read is an error if the letter points to it, unless the letter says
    /// `stop`. Otherwise it is logged and left out.
    pub async fn dossier_for(&mut self, letter: &Letter) -> Result<Dossier, Error> {
        let mut replays = Replays::default();
        loop {
            match self.quick_dossier_for(letter, &mut replays).await? {
                Some(dossier) => return Ok(dossier),
                None => replays = replays.caught_up(),
            }
        }
    }

    /// Like [`dossier_for`](Self::dossier_for), or `None` if its games would be slow to read. Then
    /// ask again with the replays [`caught_up`](Replays::caught_up), in this transaction or a later one.
    pub async fn quick_dossier_for(
        &mut self,
        letter: &Letter,
        replays: &mut Replays,
    ) -> Result<Option<Dossier>, Error> {
        let traces = self.traces(&letter.references)?;
        let mut rows = self.games_named(letter, &traces)?;
        let Some(named) = replays.games(&rows) else { return Ok(None) };
        let games = if letter.says.commands.contains(&Command::Stop) {
            readable(named)
        } else {
            named.into_iter().collect::<Result<_, _>>()?
        };
        let mut dossier = Dossier { traces, games, ..Dossier::default() };
        dossier.asides = self.asides(dossier.may_be_asides(letter))?;
        if let Some(shelf) = dossier.also_needs(letter) {
            for sender in self.spellings_of(&letter.from.address).await? {
                rows.extend(self.games_of(&sender, shelf)?);
            }
            let Some(games) = replays.games(&rows) else { return Ok(None) };
            dossier.games = readable(games);
        }
        if dossier.needs_rivalries(letter) {
            let known = rows.len();
            for sender in self.spellings_of(&letter.from.address).await? {
                rows.extend(self.rivalries_of(&sender)?);
            }
            if rows.len() > known {
                let Some(games) = replays.games(&rows) else { return Ok(None) };
                dossier.games = readable(games);
            }
        }
        self.with_people(dossier, Some(letter)).map(Some)
    }

    /// One game and its people.
    pub async fn dossier_of(&mut self, game: &GameId) -> Result<Option<Dossier>, Error> {
        let Some(game) = self.game(game).await? else { return Ok(None) };
        self.with_people(Dossier { games: vec![game], ..Dossier::default() }, None).map(Some)
    }

    /// Someone's unfinished games, and their people.
    pub async fn dossier_of_player(&mut self, player: &Address) -> Result<Dossier, Error> {
        let games = readable(self.games_of(player, Shelf::Unfinished)?.values().map(to_game));
        let mut dossier = Dossier { games, ..Dossier::default() };
        let people = [dossier.addresses(None), vec![player.clone()]].concat();
        dossier.people = self.correspondents(&people).await?;
        Ok(dossier)
    }

    pub(crate) fn readable_games(&mut self, ids: &[&GameId]) -> Result<Vec<Game>, Error> {
        let rows = by_number(self.rows(
            "SELECT number, id, CAST(state AS BLOB) FROM games
             WHERE id IN (SELECT value FROM json_each(?))",
            params![to_json(ids)?],
        )?);
        Ok(readable(rows.values().map(to_game)))
    }

    /// A study's asker, and the game that it is about. `None` once the study is gone.
    pub async fn dossier_of_study(&mut self, id: &GameId) -> Result<Option<Dossier>, Error> {
        let Some(study) = self.study(id).await? else { return Ok(None) };
        match study.game() {
            Some(game) => self.dossier_of(game).await,
            None => {
                let people = self.correspondents(std::slice::from_ref(study.asker())).await?;
                Ok(Some(Dossier { people, ..Dossier::default() }))
            }
        }
    }

    /// Whether a letter points to a stored game or tournament, by its references or by an id.
    pub async fn knows_game_of(&mut self, letter: &Letter) -> Result<bool, Error> {
        let traces = self.traces(&letter.references)?;
        let tournaments = Vec::from_iter(&letter.tournament_ids);
        Ok(!self.games_named(letter, &traces)?.is_empty()
            || self.tournament_named(&letter.references, &tournaments)?.is_some())
    }

    /// The games that the letter points to, and the newest game of each thread that it touches.
    fn games_named(&mut self, letter: &Letter, traces: &[Trace]) -> Result<Rows, Error> {
        let ids: Vec<_> = traces.iter().map(|trace| &trace.game).chain(&letter.game_ids).collect();
        Ok(by_number(self.rows(
            "WITH named AS (SELECT number, thread FROM games WHERE id IN (SELECT value FROM json_each(?1))),
                  threads AS (SELECT thread FROM named UNION SELECT value FROM json_each(?2))
             SELECT number, id, CAST(state AS BLOB) FROM games WHERE number IN (
                 SELECT number FROM named
                 UNION SELECT (SELECT max(number) FROM games WHERE thread = threads.thread) FROM threads)",
            params![to_json(&ids)?, to_json(&letter.references)?],
        )?))
    }

    fn games_of(&mut self, player: &Address, shelf: Shelf) -> Result<Rows, Error> {
        Ok(by_number(self.rows(
            "SELECT number, id, CAST(state AS BLOB) FROM people JOIN games ON number = game
             WHERE address = ? AND part IN ('plays', ?)",
            params![player.as_str(), if matches!(shelf, Shelf::All) { "played" } else { "plays" }],
        )?))
    }

    /// The running games between two people that someone plays or watches.
    fn rivalries_of(&mut self, person: &Address) -> Result<Rows, Error> {
        Ok(by_number(self.rows(
            "SELECT number, id, CAST(state AS BLOB) FROM people JOIN games ON number = game
             WHERE address = ? AND part IN ('plays', 'watches')
                 AND (SELECT count(*) FROM people WHERE game = number AND part = 'plays') > 1",
            params![person.as_str()],
        )?))
    }

    fn with_people(
        &mut self,
        mut dossier: Dossier,
        letter: Option<&Letter>,
    ) -> Result<Dossier, Error> {
        dossier.people = self.correspondents_like(&dossier.addresses(letter))?;
        Ok(dossier)
    }
}

fn by_number(rows: Vec<(i64, String, Vec<u8>)>) -> Rows {
    rows.into_iter().map(|(number, id, state)| (number, (id, state))).collect()
}

/// A game that cannot be read is logged and left out.
fn readable(games: impl IntoIterator<Item = Result<Game, Error>>) -> Vec<Game> {
    let logged = |error: &Error| tracing::error!("skipped: {error}");
    games.into_iter().flat_map(|game| game.inspect_err(logged)).collect()
}
