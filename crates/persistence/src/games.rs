//! Games: the referee's state, and the columns that find it.

use jiff::Timestamp;
use referee::{Address, Game, GameId};
use rusqlite::params;

use crate::columns::{DAY_MS, GameRow, from_text, to_game, to_json};
use crate::{Error, Transaction};

/// No timer is set this far ahead. A later one was stored while the host's clock was wrong.
const LONGEST_WAIT_MS: i64 = 90 * DAY_MS;

/// A place in the list of all games, oldest first. The default is its start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Page(i64);

impl Transaction {
    /// Stores a game, new or changed.
    pub async fn save_game(&mut self, game: &Game) -> Result<(), Error> {
        let number: i64 = self.value(
            "INSERT INTO games (id, thread, thinking, wakes_at, state) VALUES (?, ?, ?, ?, ?)
             ON CONFLICT (id) DO UPDATE SET thread = excluded.thread, thinking = excluded.thinking,
                 wakes_at = excluded.wakes_at, state = excluded.state
             RETURNING number",
            params![
                game.id().as_str(),
                game.thread().as_str(),
                game.is_thinking(),
                game.wakes_at().map(whole_milliseconds_from),
                to_json(game)?
            ],
        )?;
        self.save_people(number, game)?;
        self.save_moves_and_result(number, game)
    }

    /// These are for queries alone: the referee reads the state.
    fn save_moves_and_result(&mut self, number: i64, game: &Game) -> Result<(), Error> {
        let in_milliseconds = |time: Option<Timestamp>| time.map(Timestamp::as_millisecond);
        let times: Vec<_> = game.move_times().into_iter().map(in_milliseconds).collect();
        self.run(
            "DELETE FROM results WHERE game = ?1;
             DELETE FROM moves WHERE game = ?1 AND number > json_array_length(?2);
             INSERT INTO moves (game, number, played_at)
                 SELECT ?1, key + 1, value FROM json_each(?2) WHERE true
             ON CONFLICT DO UPDATE SET played_at = excluded.played_at
                 WHERE played_at IS NOT excluded.played_at",
            params![number, to_json(&times)?],
        )?;
        let Some(result) = game.result() else { return Ok(()) };
        self.run(
            "INSERT INTO results (game, status, winner, loser, counts, ended_at)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![
                number,
                result.status,
                result.winner.as_ref().map(Address::as_str),
                result.loser.as_ref().map(Address::as_str),
                result.counts,
                result.ended.as_millisecond()
            ],
        )?;
        self.save_club_result(game, &result)
    }

    /// Writes only the rows that differ, which on most moves is none.
    fn save_people(&mut self, number: i64, game: &Game) -> Result<(), Error> {
        self.run(
            "DELETE FROM people
                 WHERE game = ?1 AND address NOT IN (SELECT value FROM json_each(?2));
             INSERT INTO people (game, address, part)
                 SELECT ?1, value, iif(value IN (SELECT value FROM json_each(?3)), ?4, 'watches')
                 FROM json_each(?2) WHERE true
             ON CONFLICT DO UPDATE SET part = excluded.part WHERE part != excluded.part",
            params![
                number,
                to_json(&game.people())?,
                to_json(&game.players())?,
                if game.is_over() { "played" } else { "plays" }
            ],
        )?;
        Ok(())
    }

    /// The game with this id.
    pub async fn game(&mut self, id: &GameId) -> Result<Option<Game>, Error> {
        let row: Option<GameRow> = self
            .row("SELECT id, CAST(state AS BLOB) FROM games WHERE id = ?", params![id.as_str()])?;
        row.as_ref().map(to_game).transpose()
    }

    /// The next few hundred games, or those of them that `player` has a seat in. None at the end.
    pub async fn games(
        &mut self,
        page: &mut Page,
        player: Option<&Address>,
    ) -> Result<Option<Vec<Game>>, Error> {
        self.games_or_errors(page, player).await?.map(Result::from_iter).transpose()
    }

    /// Like [`games`](Self::games), with an error that names it for each that cannot be read.
    pub async fn games_or_errors(
        &mut self,
        page: &mut Page,
        player: Option<&Address>,
    ) -> Result<Option<Vec<Result<Game, Error>>>, Error> {
        let rows: Vec<(i64, String, Vec<u8>)> = self.rows(
            "SELECT number, id, CAST(state AS BLOB) FROM games WHERE number > ?1 AND (?2 IS NULL OR EXISTS
                 (SELECT 1 FROM people WHERE game = number AND address = ?2 AND part != 'watches'))
             ORDER BY number LIMIT 256",
            params![page.0, player.map(Address::as_str)],
        )?;
        let Some(&(last, ..)) = rows.last() else { return Ok(None) };
        *page = Page(last);
        Ok(Some(rows.into_iter().map(|(_, id, state)| to_game(&(id, state))).collect()))
    }

    /// Those `among` these people who have a part in a game of this person's.
    pub async fn partners(
        &mut self,
        person: &Address,
        among: &[&Address],
    ) -> Result<Vec<Address>, Error> {
        let partners = self.values(
            "SELECT DISTINCT value FROM json_each(?2) WHERE EXISTS
                 (SELECT 1 FROM people AS one JOIN people AS other USING (game)
                  WHERE one.address = ?1 AND other.address = value)",
            params![person.as_str(), to_json(among)?],
        )?;
        partners.into_iter().map(from_text).collect()
    }

    /// The games whose next mail waits for a search, and then the studies.
    pub async fn thinking_games(&mut self) -> Result<Vec<GameId>, Error> {
        let ids = self.values(
            "SELECT id FROM (SELECT id FROM games WHERE thinking ORDER BY number)
             UNION ALL SELECT id FROM (SELECT id FROM studies ORDER BY rowid)",
            &[],
        )?;
        ids.into_iter().map(from_text).collect()
    }

    /// The game whose reminder or clock has been due the longest.
    ///
    /// A game is not due while one of its players' mails is still in the outbox: nobody is
    /// reminded of, or timed on, a move that they have not been told about. Mail that is held for
    /// its cause's share does not count, or a player could stop their own clock with it.
    pub async fn due_game(&mut self, now: Timestamp) -> Result<Option<GameId>, Error> {
        let id = self.find(
            "SELECT id FROM (
                 SELECT number, id, wakes_at FROM games WHERE wakes_at <= ?1
                 UNION ALL SELECT number, id, wakes_at FROM games WHERE wakes_at > ?1 + ?2)
             WHERE NOT EXISTS
                 (SELECT 1 FROM deliveries JOIN people ON game = number AND address = recipient
                  WHERE lane = id AND part != 'watches' AND (attempts > 0 OR due_at <= ?1))
             ORDER BY wakes_at LIMIT 1",
            params![now.as_millisecond(), LONGEST_WAIT_MS],
        )?;
        id.map(from_text).transpose()
    }

    /// Leaves a game's timers alone until then, or until the game next changes.
    pub async fn snooze(&mut self, id: &GameId, until: Timestamp) -> Result<(), Error> {
        self.run(
            "UPDATE games SET wakes_at = ? WHERE id = ?",
            params![until.as_millisecond(), id.as_str()],
        )?;
        Ok(())
    }
}

/// Rounds up, so that a game is never woken a moment before its time.
fn whole_milliseconds_from(time: Timestamp) -> i64 {
    time.as_millisecond() + i64::from(time.subsec_nanosecond() % 1_000_000 > 0)
}
