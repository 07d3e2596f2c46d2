//! Gathers the stored facts that the referee needs for a ruling.

use std::collections::BTreeMap;

use referee::{Address, ClubFacts, Command, Dossier, Game, Letter, Shelf, Tournament, Trace};
use sqlx::query_as;

use crate::columns::{decode, readable, to_json};
use crate::{Result, Transaction, club, correspondents, games, studies, tournaments, traces};

/// How many of a sender's tournaments are looked at, the latest first.
const MOST_OWN_TOURNAMENTS: i64 = 50;

/// A game's number, which is its order of creation, with its id and its state.
type GameRow = (i64, String, Vec<u8>);

/// The games that a letter may be about, the people involved, and what it needs of the club.
///
/// A game that cannot be read is an error if the letter points to it, unless the letter says
/// `stop`. Otherwise it is logged and left out.
pub async fn for_letter(tx: &mut Transaction, letter: &Letter) -> Result<(Dossier, ClubFacts)> {
    let traces = traces::get(tx, &letter.references).await?;
    let mut games = BTreeMap::new();
    for (number, id, state) in games_named(tx, letter, &traces).await? {
        match decode("game", (id, state)).await {
            Ok(game) => drop(games.insert(number, game)),
            Err(error) if !letter.says.commands.contains(&Command::Stop) => return Err(error),
            Err(error) => tracing::error!("skipped: {error}"),
        }
    }
    let mut dossier = Dossier { traces, games: in_order(&games), ..Dossier::default() };
    dossier.asides = traces::gameless(tx, dossier.may_be_asides(letter)).await?;
    if let Some(shelf) = dossier.also_needs(letter) {
        for sender in correspondents::spellings_of(tx, &letter.from.address).await? {
            add_readable(&mut games, games_of(tx, &sender, shelf).await?).await;
        }
        dossier.games = in_order(&games);
    }
    if dossier.needs_rivalries(letter) {
        for sender in correspondents::spellings_of(tx, &letter.from.address).await? {
            add_readable(&mut games, rivalries_of(tx, &sender).await?).await;
        }
        dossier.games = in_order(&games);
    }
    let mut dossier = with_people(tx, dossier, Some(letter)).await?;
    let club = club_facts(tx, letter, &mut dossier).await?;
    Ok((dossier, club))
}

/// One game and its people.
pub async fn for_game(tx: &mut Transaction, id: &str) -> Result<Option<Dossier>> {
    let Some(game) = games::get(tx, id).await? else { return Ok(None) };
    with_people(tx, Dossier { games: vec![game], ..Dossier::default() }, None).await.map(Some)
}

/// Someone's unfinished games, and their people.
pub async fn for_player(tx: &mut Transaction, player: &Address) -> Result<Dossier> {
    let mut games = BTreeMap::new();
    add_readable(&mut games, games_of(tx, player, Shelf::Unfinished).await?).await;
    let dossier = Dossier { games: games.into_values().collect(), ..Dossier::default() };
    let people = [dossier.addresses(None), vec![player.clone()]].concat();
    Ok(Dossier { people: correspondents::get(tx, &people).await?, ..dossier })
}

/// A study's asker, and the game that it is about. None once the study is gone.
pub async fn for_study(tx: &mut Transaction, id: &str) -> Result<Option<Dossier>> {
    let Some(study) = studies::get(tx, id).await? else { return Ok(None) };
    if let Some(game) = study.game() {
        return for_game(tx, game.as_str()).await;
    }
    let people = correspondents::get(tx, std::slice::from_ref(study.asker())).await?;
    Ok(Some(Dossier { people, ..Dossier::default() }))
}

/// The games of a tournament's present round, and its people.
pub async fn for_round(tx: &mut Transaction, tournament: &Tournament) -> Result<Dossier> {
    let sql = "SELECT id, CAST(state AS BLOB) FROM games
               WHERE id IN (SELECT value FROM json_each(?)) ORDER BY number";
    let rows = query_as(sql).bind(to_json(&tournament.games())?).fetch_all(tx.sql()).await?;
    let members: Vec<_> = tournament.people().into_iter().cloned().collect();
    let people = correspondents::get(tx, &members).await?;
    Ok(Dossier { games: readable("game", rows).await, people, ..Dossier::default() })
}

/// Whether a letter points to a stored game or tournament, by its references or by an id.
pub async fn is_about_known_game(tx: &mut Transaction, letter: &Letter) -> Result<bool> {
    let traces = traces::get(tx, &letter.references).await?;
    let ids = Vec::from_iter(&letter.tournament_ids);
    Ok(!games_named(tx, letter, &traces).await?.is_empty()
        || tournaments::named(tx, &letter.references, &ids).await?.is_some())
}

/// The people whom these facts concern are added to the dossier.
async fn club_facts(
    tx: &mut Transaction,
    letter: &Letter,
    dossier: &mut Dossier,
) -> Result<ClubFacts> {
    let mut facts = ClubFacts::default();
    let needs_lists = ClubFacts::needs_lists(letter);
    if !needs_lists && !dossier.traces.is_empty() {
        return Ok(facts);
    }
    let is_named = |game: &&Game| {
        letter.game_ids.contains(game.id()) || dossier.traces.iter().any(|t| t.game == *game.id())
    };
    let of_games = dossier.games.iter().filter(is_named).filter_map(Game::tournament);
    let ids: Vec<_> = of_games.chain(&letter.tournament_ids).collect();
    facts.tournament = tournaments::named(tx, &letter.references, &ids).await?;
    if needs_lists {
        facts.own = tournaments::of_member(tx, &letter.from.address, MOST_OWN_TOURNAMENTS).await?;
        facts.seeks = club::seeks(tx).await?;
    }
    if ClubFacts::needs_results(letter) {
        facts.results = club::rated_results(tx).await?;
    }

    let members = facts.tournament.iter().chain(&facts.own).flat_map(|one| one.people());
    let mut people: Vec<_> =
        facts.seeks.iter().map(|seek| &seek.person().address).chain(members).cloned().collect();
    people.retain(|address| dossier.people.iter().all(|known| known.address() != address));
    dossier.people.extend(correspondents::get(tx, &people).await?);
    Ok(facts)
}

/// The games that the letter points to, and the newest game of each thread that it touches.
async fn games_named(
    tx: &mut Transaction,
    letter: &Letter,
    traces: &[Trace],
) -> Result<Vec<GameRow>> {
    let ids: Vec<_> = traces.iter().map(|trace| &trace.game).chain(&letter.game_ids).collect();
    let sql = "WITH named AS (SELECT number, thread FROM games WHERE id IN (SELECT value FROM json_each(?1))),
                    threads AS (SELECT thread FROM named UNION SELECT value FROM json_each(?2))
               SELECT number, id, CAST(state AS BLOB) FROM games WHERE number IN (
                   SELECT number FROM named
                   UNION SELECT (SELECT max(number) FROM games WHERE thread = threads.thread) FROM threads)";
    let references = to_json(&letter.references)?;
    Ok(query_as(sql).bind(to_json(&ids)?).bind(references).fetch_all(tx.sql()).await?)
}

async fn games_of(tx: &mut Transaction, player: &Address, shelf: Shelf) -> Result<Vec<GameRow>> {
    let sql = "SELECT number, id, CAST(state AS BLOB) FROM people JOIN games ON number = game
               WHERE address = ? AND part IN ('plays', ?)";
    let also = if shelf == Shelf::All { "played" } else { "plays" };
    Ok(query_as(sql).bind(player.as_str()).bind(also).fetch_all(tx.sql()).await?)
}

/// The running games between two people that someone plays or watches.
async fn rivalries_of(tx: &mut Transaction, person: &Address) -> Result<Vec<GameRow>> {
    let sql = "SELECT number, id, CAST(state AS BLOB) FROM people JOIN games ON number = game
               WHERE address = ? AND part IN ('plays', 'watches')
                   AND (SELECT count(*) FROM people WHERE game = number AND part = 'plays') > 1";
    Ok(query_as(sql).bind(person.as_str()).fetch_all(tx.sql()).await?)
}

/// Decodes the games that `games` does not hold yet.
async fn add_readable(games: &mut BTreeMap<i64, Game>, rows: Vec<GameRow>) {
    for (number, id, state) in rows {
        if !games.contains_key(&number) {
            games.extend(readable("game", [(id, state)]).await.pop().map(|game| (number, game)));
        }
    }
}

fn in_order(games: &BTreeMap<i64, Game>) -> Vec<Game> {
    games.values().cloned().collect()
}

async fn with_people(
    tx: &mut Transaction,
    dossier: Dossier,
    letter: Option<&Letter>,
) -> Result<Dossier> {
    let addresses = correspondents::spellings_on_file(tx, &dossier.addresses(letter)).await?;
    Ok(Dossier { people: correspondents::get(tx, &addresses).await?, ..dossier })
}
