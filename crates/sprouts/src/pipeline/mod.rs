//! The one way from raw mail to the outbox. `serve`, `deliver` and `try` differ only at its ends.
//!
//! Three things prompt the referee: a mail (here), a finished search (`thinking`) and the time
//! (`timers`). Each is one transaction, which stores the ruling and its notices. `rendering` then
//! makes those into mail, and `outbox` hands that out.

mod failure;
mod incoming;
mod outbox;
mod quota;
mod receipt;
mod rendering;
mod reports;
mod rulings;
mod seeds;
mod thinking;
mod ties;
mod timers;
mod worker;

use std::sync::Arc;

use jiff::Timestamp;
use mail_ingest::{Arrival, Bounce, Fingerprint, Ignored, Mail, Reader};
use persistence::{Store, Transaction};
use referee::Referee;
use sender::Composer;

pub(crate) use self::failure::Failure;
use self::failure::contained;
pub(crate) use self::incoming::{Incoming, Origin};
pub(crate) use self::quota::Quota;
use self::receipt::Outcome;
pub(crate) use self::receipt::Receipt;
pub(crate) use self::rendering::Rendered;
use self::rendering::Renderer;
use self::rulings::{Heard, Rulings, Subject};
pub(crate) use self::seeds::Seeds;
use self::thinking::Thinking;
pub(crate) use self::ties::Ties;
use crate::config::Config;

/// All that follows from a mail, in a transaction that has yet to be committed.
type Handled = Result<(Transaction, Receipt), Failure>;

/// The referee, with the parts that read, store and write its mail.
pub(crate) struct Pipeline {
    pub(crate) store: Store,
    reader: Arc<Reader>,
    rulings: Rulings,
    pub(crate) renderer: Renderer,
    thinking: Thinking,
    pub(crate) quota: Quota,
}

impl Pipeline {
    pub(crate) fn new(config: &Config, store: Store, seeds: Seeds) -> std::io::Result<Self> {
        let quota = Quota::new(config);
        let composer = Composer::new(config.address.clone(), &config.name);
        Ok(Self {
            reader: Arc::new(Reader::new(reader_settings(config))),
            rulings: Rulings::new(referee_settings(config), quota, store.clone(), seeds)?,
            renderer: Renderer::new(store.clone(), composer)?,
            store,
            thinking: Thinking::new(config.solver),
            quota,
        })
    }

    /// Handles one mail exactly once. After a failure, nothing has changed.
    ///
    /// The commit does not wait for the disk. A power cut that loses it loses the folder's cursor
    /// too, so the mail is fetched again, and no answer has left: see `Renderer::save`.
    pub(crate) async fn receive(
        &self,
        incoming: Incoming,
        origin: Origin<'_>,
        now: Timestamp,
    ) -> Result<Receipt, Failure> {
        contained(async {
            let reader = Arc::clone(&self.reader);
            let mut arrival = self.rulings.worker.run(move || incoming.open(&reader)).await;
            if let Arrival::Ignored(Ignored { forged: Some(mail), .. }) = arrival {
                arrival = Arrival::Mail(mail);
            }

            let mut facts = self.store.glance().await?;
            let (mut edition, mut reuses_id) = (None, false);
            if let Arrival::Mail(mail) = &mut arrival {
                let first = facts.edition(mail.key()).await?;
                reuses_id = first.is_some_and(|first| mail.part_from(&first));
                edition = Some(mail.edition().to_owned());
            }
            let key = arrival.key().to_owned();
            let is_duplicate = facts.was_handled(&key).await?;
            let quotable = match &arrival {
                Arrival::Mail(mail) => {
                    facts.fingerprints(mail.references(), mail.game_ids()).await?
                }
                _ => Vec::new(),
            };
            drop(facts);

            let (mut work, receipt) = match arrival {
                _ if is_duplicate => (self.store.jot().await?, Outcome::Duplicate.into()),
                Arrival::Mail(mail) => {
                    self.hear(*mail, quotable, origin.is_spam, reuses_id, now).await?
                }
                Arrival::Bounce(bounce) => self.note_bounce(&bounce, now).await?,
                Arrival::Ignored(ignored) => self.pass_over(ignored).await?,
            };
            if !is_duplicate && receipt.outcome != Outcome::LeftInSpam {
                let outcome = receipt.outcome.as_str();
                // A copy in the other folder may have been handled meanwhile. All is then undone.
                if !work.enter(&key, edition.as_deref(), outcome, now).await? {
                    return Ok(Outcome::Duplicate.into());
                }
            }
            if let Some((folder, cursor)) = origin.place {
                work.save_cursor(folder, cursor).await?;
            }
            work.commit().await?;
            Ok(receipt)
        })
        .await
    }

    /// Reads a player's mail, and does what the referee makes of it.
    async fn hear(
        &self,
        mail: Mail,
        quotable: Vec<Vec<u8>>,
        is_spam: bool,
        reuses_id: bool,
        now: Timestamp,
    ) -> Handled {
        let read = move || {
            let quotable: Vec<_> =
                quotable.iter().filter_map(|bytes| Fingerprint::from_bytes(bytes)).collect();
            (Arc::new(mail.read(&quotable)), mail.fingerprint().to_bytes())
        };
        let (letter, fingerprint) = self.rulings.worker.run(read).await;
        let mut work = self.store.jot().await?;
        if is_spam && !work.knows_game_of(&letter).await? {
            return Ok((work, Outcome::LeftInSpam.into()));
        }
        let handed = Arc::clone(&letter);
        let rule = move |referee: &Referee, (dossier, club), seed| {
            referee.rule_in_club(&handed, dossier, club, now, seed)
        };
        let (mut work, ruling) = self.rulings.get(work, Subject::Letter(&letter), rule).await?;
        let (ruling, heard) =
            (ruling.unwrap_or_default(), Heard { id: letter.id.clone(), fingerprint });
        // A reply to this id is now a reply to this mail.
        if reuses_id && ruling.traces.iter().any(|trace| trace.id == heard.id) {
            work.drop_trace(&heard.id).await?;
        }
        let receipt = self.rulings.store(&mut work, ruling, Some(&heard), now).await?;
        let from = Some(letter.from.address.clone());
        Ok((work, Receipt { id: Some(heard.id), from, ..receipt }))
    }

    async fn pass_over(&self, ignored: Ignored) -> Handled {
        let mut work = self.store.jot().await?;
        if let Some(id) = &ignored.id {
            work.save_aside(id).await?;
        }
        Ok((work, Outcome::Ignored(ignored.reason.as_str()).into()))
    }

    async fn note_bounce(&self, bounce: &Bounce, now: Timestamp) -> Handled {
        let mut work = self.store.jot().await?;
        let receipt = reports::note(&mut work, &self.rulings, bounce, now).await?;
        Ok((work, receipt))
    }

    /// What ties a mail to others, going by its header. It is quick for a mail of any size.
    pub(crate) async fn ties_of(&self, incoming: &Incoming) -> Ties {
        contained(async { Ok(Ties::of(incoming, &self.reader)) }).await.unwrap_or_default()
    }

    /// The ledger's key for a mail. None for one that cannot be opened.
    pub(crate) async fn key_of(&self, incoming: Incoming) -> Option<String> {
        let reader = Arc::clone(&self.reader);
        let key = async {
            Ok(self.rulings.worker.run(move || incoming.open(&reader).key().to_owned()).await)
        };
        contained(key).await.ok()
    }
}

fn reader_settings(config: &Config) -> mail_ingest::Settings {
    let mut settings = mail_ingest::Settings::new(config.address.clone());
    settings.aliases.clone_from(&config.aliases);
    settings.authserv_id.clone_from(&config.trust.authserv_id);
    settings.mail_bytes = config.limits.mail_bytes;
    settings.mime_depth = config.limits.mime_depth;
    settings.html_depth = config.limits.html_depth;
    settings
}

fn referee_settings(config: &Config) -> referee::Settings {
    let mut settings = referee::Settings::new(config.address.clone());
    settings.allow.clone_from(&config.trust.allow);
    settings.checks_authentication = config.trust.authserv_id.is_some();
    settings.plain_mail = config.plain_mail;
    settings.sent_per_day = config.limits.sent_per_day;
    settings.received_per_sender_per_hour = config.limits.received_per_sender_per_hour;
    settings.new_games_per_sender_per_day = config.limits.new_games_per_sender_per_day;
    settings.finds_games = config.finds_games;
    settings.recipients = config.limits.recipients;
    settings
}
