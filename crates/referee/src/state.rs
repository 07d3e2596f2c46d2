//! All that one ruling may change.

use fastrand::Rng;
use jiff::Timestamp;

use crate::club::Seek;
use crate::facts::Facts;
use crate::game::rules::Context;
use crate::game::{Action, Event};
use crate::mail::Address;
use crate::people::Directory;
use crate::report::News;
use crate::settings::Settings;

pub(crate) struct State<'a> {
    pub(crate) settings: &'a Settings,
    /// New games and tournaments are added to its lists. Its people are in `people`.
    pub(crate) facts: Facts,
    pub(crate) people: Directory,
    /// The index of the tournament that the ruling is about.
    pub(crate) tournament: Option<usize>,
    /// The searches for an opponent that have begun or ended.
    pub(crate) changed_seeks: Vec<(Address, Option<Seek>)>,
    pub(crate) context: Context,
}

impl<'a> State<'a> {
    pub(crate) fn new(settings: &'a Settings, mut facts: Facts, now: Timestamp, seed: u64) -> Self {
        Self {
            settings,
            people: Directory::new(std::mem::take(&mut facts.people)),
            facts,
            tournament: None,
            changed_seeks: Vec::new(),
            context: Context { now, rng: Rng::with_seed(seed), no_questions: Vec::new() },
        }
    }

    /// Applies an action to the game with this index. A refusal is news too.
    pub(crate) fn act(&mut self, game: usize, action: Action) -> Vec<News> {
        let result = self.facts.games[game].apply(action, &mut self.context);
        let events = result.unwrap_or_else(|refusal| vec![Event::Refused(refusal)]);
        events.into_iter().map(News::Event).collect()
    }

    /// Like [`act`](Self::act), for an action that nobody asked for. `None` if it does not apply.
    pub(crate) fn try_act(&mut self, game: usize, action: Action) -> Option<Vec<News>> {
        let events = self.facts.games[game].apply(action, &mut self.context).ok()?;
        Some(events.into_iter().map(News::Event).collect())
    }

    /// Sets or ends someone's search for an opponent.
    pub(crate) fn set_seek(&mut self, address: &Address, seek: Option<Seek>) {
        self.facts.seeks.retain(|known| known.person().address != *address);
        self.facts.seeks.extend(seek.clone());
        self.changed_seeks.push((address.clone(), seek));
    }
}
