//! Gets a ruling from the referee, and stores it.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use persistence::{Error, Replays, Store, Transaction};
use referee::{Address, ClubFacts, Dossier, GameId, Letter, MessageId, Referee, Ruling, Settings};
use tokio::time::timeout;

use super::quota::Quota;
use super::receipt::Receipt;
use super::seeds::Seeds;
use super::worker::Worker;

/// A ruling that takes longer lets go of the database, so that other games can go on.
const HOLDS_LOCK: Duration = Duration::from_millis(10);

/// How often a slow ruling begins again because its facts changed, before it keeps the lock.
const MOST_TRIES: usize = 3;

/// The referee, on threads of its own.
pub(super) struct Rulings {
    pub(super) worker: Worker,
    referee: Arc<Referee>,
    pub(super) seeds: Seeds,
    store: Store,
    quota: Quota,
}

/// What a ruling is about.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Letter(&'a Letter),
    Game(&'a GameId),
    Study(&'a GameId),
}

/// An incoming mail, as it is remembered.
pub(super) struct Heard {
    pub(super) id: MessageId,
    pub(super) fingerprint: Vec<u8>,
}

/// All that is stored about a subject.
type Facts = (Dossier, ClubFacts);

impl Rulings {
    pub(super) fn new(
        settings: Settings,
        quota: Quota,
        store: Store,
        seeds: Seeds,
    ) -> std::io::Result<Self> {
        Ok(Self {
            worker: Worker::new("rulings")?,
            quota,
            referee: Arc::new(Referee::new(settings)),
            seeds,
            store,
        })
    }

    /// Calls one of the referee's entrances, unless its game is gone. `work` must have written
    /// nothing. The ruling holds for the facts of the transaction that comes back with it.
    pub(super) async fn get(
        &self,
        work: Transaction,
        subject: Subject<'_>,
        rule: impl Fn(&Referee, Facts, u64) -> Ruling + Send + Sync + 'static,
    ) -> Result<(Transaction, Option<Ruling>), Error> {
        let (rule, seed, mut tries) = (Arc::new(rule), self.seeds.next(), 0);
        let mut replays = Replays::default();
        let (mut work, mut facts) = self.facts(work, subject, &mut replays).await?;
        while let Some(before) = facts {
            let (referee, rule) = (Arc::clone(&self.referee), Arc::clone(&rule));
            let handed = before.clone();
            let mut ruling = pin!(self.worker.run(move || rule(&referee, handed, seed)));
            tries += 1;
            if tries > MOST_TRIES {
                return Ok((work, Some(ruling.await)));
            }
            if let Ok(ruling) = timeout(HOLDS_LOCK, &mut ruling).await {
                return Ok((work, Some(ruling)));
            }
            drop(work);
            let ruling = ruling.await;
            (work, facts) = self.facts(self.store.jot().await?, subject, &mut replays).await?;
            if facts.as_ref().is_some_and(|facts| are_the_same(facts, &before)) {
                return Ok((work, Some(ruling)));
            }
        }
        Ok((work, None))
    }

    /// All that is stored about a subject. The database is let go of while large games are read.
    async fn facts(
        &self,
        mut work: Transaction,
        subject: Subject<'_>,
        replays: &mut Replays,
    ) -> Result<(Transaction, Option<Facts>), Error> {
        let facts = match subject {
            Subject::Letter(letter) => loop {
                if let Some(mut dossier) = work.quick_dossier_for(letter, replays).await? {
                    let club = work.club_facts(letter, &mut dossier).await?;
                    break Some((dossier, club));
                }
                drop(work);
                let behind = std::mem::take(replays);
                *replays = self.worker.run(move || behind.caught_up()).await;
                work = self.store.jot().await?;
            },
            Subject::Game(game) => work.dossier_of(game).await?.zip(Some(ClubFacts::default())),
            Subject::Study(id) => work.dossier_of_study(id).await?.zip(Some(ClubFacts::default())),
        };
        Ok((work, facts))
    }

    /// Adds all of a ruling to the transaction, with the step of any tournament that it moves on.
    /// `heard` is the mail that prompted it.
    pub(super) async fn store(
        &self,
        work: &mut Transaction,
        ruling: Ruling,
        heard: Option<&Heard>,
        now: Timestamp,
    ) -> Result<Receipt, Error> {
        self.store_alone(work, &ruling, heard, now).await?;
        let ends_round =
            ruling.games.iter().any(|game| game.is_over() && game.tournament().is_some());
        let mut queued = ruling.notices.len();
        if ruling.tournament.is_some() || ends_round {
            queued += self.advance_tournaments(work, now).await?;
        }
        Ok(Receipt { queued, ..ruling.into() })
    }

    /// Takes the next step of each tournament that waits for one. Says how many mails it queued.
    pub(super) async fn advance_tournaments(
        &self,
        work: &mut Transaction,
        now: Timestamp,
    ) -> Result<usize, Error> {
        let mut queued = 0;
        for tournament in work.take_due_tournaments().await? {
            let dossier = work.dossier_of_round(&tournament).await?;
            let ruling = self
                .in_lock(move |referee, seed| referee.advance(tournament, dossier, now, seed))
                .await;
            self.store_alone(work, &ruling, None, now).await?;
            queued += ruling.notices.len();
        }
        Ok(queued)
    }

    /// Takes note that an address is gone. Says how many mails it queued.
    pub(super) async fn lose_touch(
        &self,
        work: &mut Transaction,
        address: &Address,
        now: Timestamp,
    ) -> Result<usize, Error> {
        let (dossier, address) = (work.dossier_of_player(address).await?, address.clone());
        let ruling = self
            .in_lock(move |referee, seed| referee.lose_touch(&address, dossier, now, seed))
            .await;
        self.store_alone(work, &ruling, None, now).await?;
        Ok(ruling.notices.len())
    }

    /// For an entrance that follows on other work in its transaction, and judges no move.
    async fn in_lock(&self, rule: impl FnOnce(&Referee, u64) -> Ruling + Send + 'static) -> Ruling {
        let (referee, seed) = (Arc::clone(&self.referee), self.seeds.next());
        self.worker.run(move || rule(&referee, seed)).await
    }

    async fn store_alone(
        &self,
        work: &mut Transaction,
        ruling: &Ruling,
        heard: Option<&Heard>,
        now: Timestamp,
    ) -> Result<(), Error> {
        for game in &ruling.games {
            work.save_game(game).await?;
        }
        for study in &ruling.studies {
            work.save_study(study).await?;
        }
        for person in &ruling.people {
            work.save_correspondent(person).await?;
            if person.has_stopped() {
                work.drop_waiting(person.address(), now).await?;
            }
        }
        let is_quota_spent = !self.quota.has_room(work, None, 0, now).await?;
        for notice in &ruling.notices {
            work.drop_outdated_by(notice, now, is_quota_spent).await?;
        }
        for notice in &ruling.notices {
            work.enqueue_notice(notice, now).await?;
            work.keep_copy(notice, now).await?;
        }
        for trace in &ruling.traces {
            let heard = heard.filter(|heard| heard.id == trace.id);
            work.save_trace(trace, heard.map(|heard| heard.fingerprint.as_slice())).await?;
        }
        let mails = ruling.notices.iter().map(|notice| &notice.id);
        let mut asides: Vec<_> = mails.chain(heard.map(|heard| &heard.id)).collect();
        asides.retain(|&mail| ruling.traces.iter().all(|trace| trace.id != *mail));
        for mail in &asides {
            work.save_aside(mail).await?;
        }
        if let Some(tournament) = &ruling.tournament {
            work.save_tournament(tournament, &asides, heard.is_some()).await?;
        }
        for (address, seek) in &ruling.seeks {
            work.save_seek(address, seek.as_ref()).await?;
        }
        Ok(())
    }
}

/// Traces and asides are only ever added to, so their number tells.
fn are_the_same(one: &Facts, other: &Facts) -> bool {
    let stored = |(Dossier { traces, asides, games, people }, club): &Facts| {
        serde_json::to_vec(&(traces.len(), asides.len(), games, people, club)).ok()
    };
    stored(one) == stored(other)
}
