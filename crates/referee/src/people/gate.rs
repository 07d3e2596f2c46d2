//! Decides whether a letter is heard at all, and whether its sender may start another game.

use catalogue::Language;
use jiff::Timestamp;
use meaning::{Command, Play};

use super::tally::Rate;
use crate::mail::{Address, Letter, RulesLink, Unread};
use crate::state::State;
use crate::time::{DAY, HOUR};

/// Why a letter, or its challenge, gets no further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Barred {
    NotAllowed,
    /// It names the referee nowhere, and is not a player's mail in their game.
    NotAddressed,
    /// It may not be its sender's. It `is_forged` by their own domain's policy.
    Unverified {
        is_forged: bool,
        is_told: bool,
    },
    Automatic,
    /// With the time at which the count starts again, if the sender has not been told yet.
    TooManyMails(Option<Timestamp>),
    TooManyGames(Option<Timestamp>),
    Unread(Unread),
    TooManyRecipients,
    OtherGame,
    /// The game would be with someone who is not on the operator's list.
    NotServed(Address),
    /// The sender wants no mail, or may be a responder.
    Muted,
}

impl Barred {
    /// Whether the letter may be somebody else's or a machine's, so that even `stop` does not count.
    pub(crate) fn doubts_sender(&self) -> bool {
        matches!(
            self,
            Self::NotAllowed | Self::NotAddressed | Self::Unverified { .. } | Self::Automatic
        )
    }
}

/// Counts a letter against its sender's limits, and lets it in or says why not. Its sender
/// `is_seated` if they play in its thread's game.
pub(crate) fn admit(letter: &Letter, is_seated: bool, state: &mut State) -> Result<(), Barred> {
    let (people, settings, now) = (&mut state.people, state.settings, state.context.now);
    let from = &letter.from.address;
    if !settings.allows(from) {
        return Err(Barred::NotAllowed);
    }
    if letter.is_blind && !is_seated {
        return Err(Barred::NotAddressed);
    }
    let must_pass = settings.checks_authentication
        && people.get(from).is_some_and(|sender| sender.authenticated);
    if letter.is_forged || must_pass && !letter.authenticated {
        // A player may think that they have moved. To a stranger, the warning would be spam.
        let is_player = is_seated || people.get(from).is_some_and(|sender| sender.has_written);
        let is_told = is_player
            && !letter.automatic
            && people.edit(from).warnings.add(now, DAY, 1) == Rate::Within;
        return Err(Barred::Unverified { is_forged: letter.is_forged, is_told });
    }
    if letter.automatic && !is_an_agents(letter) {
        return Err(Barred::Automatic);
    }
    let sender = people.edit(from);
    sender.authenticated |= letter.authenticated;
    sender.has_written = true;
    sender.bounced = false;
    if let Some(shown) = letter.says.language.and_then(Language::parse) {
        sender.language.get_or_insert_with(|| shown.to_string());
    }

    // By the time of receipt, so that a backlog after downtime is not taken for a flood.
    let limit = settings.received_per_sender_per_hour;
    if let Rate::Past { until } = sender.mails_read.add(letter.received.min(now), HOUR, limit) {
        Err(Barred::TooManyMails(until))
    } else if let Some(unread) = letter.unread {
        Err(Barred::Unread(unread))
    } else if settings.recipients > 0 && letter.others().count() > settings.recipients {
        Err(Barred::TooManyRecipients)
    } else if letter.rules_link == RulesLink::OtherGame {
        Err(Barred::OtherGame)
    } else {
        Ok(())
    }
}

/// Counts a new game with these players against its challenger's limit. `unasked` is their letter,
/// if that gets a game without asking for one.
pub(crate) fn admit_new_game(
    challenger: &Address,
    players: &[&Address],
    unasked: Option<&Letter>,
    state: &mut State,
) -> Result<(), Barred> {
    let (challenger, settings) = (state.people.edit(challenger), state.settings);
    // A responder that sets no headers would otherwise start a game with each of its mails.
    if challenger.stopped || unasked.is_some_and(|letter| challenger.idle.is_spent(letter.digest()))
    {
        return Err(Barred::Muted);
    }
    if let Some(&stranger) = players.iter().find(|player| !settings.allows(player)) {
        return Err(Barred::NotServed(stranger.clone()));
    }
    let limit = settings.new_games_per_sender_per_day;
    match challenger.games_started.add(state.context.now, DAY, limit) {
        Rate::Within => Ok(()),
        Rate::Past { until } => Err(Barred::TooManyGames(until)),
    }
}

/// Whether an automatic mail says something that no vacation reply would.
fn is_an_agents(letter: &Letter) -> bool {
    let says = &letter.says;
    matches!(says.play(), Some(Play::Move { labelled: true, .. }))
        || says.answer.is_some()
        || (says.agrees.is_some() && !says.has_talk && !says.is_courtesy)
        || letter.rules_link == RulesLink::Sprouts
        || [Command::Accept, Command::Decline, Command::Stop, Command::PlainMail]
            .into_iter()
            .any(|c| says.has(c))
}
