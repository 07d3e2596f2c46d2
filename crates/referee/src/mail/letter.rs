//! A mail as the referee sees it: who wrote, on which thread, and what they said.

use jiff::Timestamp;
use meaning::{Command, Meaning, Request};

use super::address::{Address, Person};
use super::ids::{GameId, MessageId};
use super::quotes::Quotes;
use crate::people::Settled;

/// What mail programs put before the subject of a reply, in lower case.
const REPLY_PREFIXES: &str = "re|aw|antw|antwort|sv|vs|r|rif|res|resp|ref|réf|rép|odp|vá|ynt|yan|ats|\
    atb|bls|trả lời|απ|σχετ|отв|ответ|відп|השב|תשובה|רד|رد|پاسخ|回复|回覆|答复|答覆|返信|회신|답장|ตอบกลับ";

/// What follows the `Re:` that starts a subject, in any language, if one does.
pub fn without_reply_prefix(subject: &str) -> Option<&str> {
    let (prefix, rest) = subject.split_once([':', '：'])?;
    // Some programs count replies, as in `Re[2]:`, and French puts a space before the colon.
    let word = prefix.trim_end_matches(|c: char| c.is_ascii_digit() || "[]()^* .".contains(c));
    let is_name = prefix[word.len()..].starts_with(|c: char| c.is_ascii_digit()) && word.len() < 2;
    let word = word.to_lowercase();
    (!is_name && REPLY_PREFIXES.split('|').any(|known| known == word)).then(|| rest.trim_start())
}

/// One incoming mail, read.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    /// Its `Message-ID`, or a stable stand-in when it has none.
    pub id: MessageId,
    /// Who wrote it.
    pub from: Person,
    /// Those in `To`, each once, less the sender and the referee's own addresses.
    pub to: Vec<Person>,
    /// Those in `Cc`, likewise, and less those in `to`.
    pub cc: Vec<Person>,
    /// Its `Reply-To`, if that is one address, and not that of anyone who got it.
    pub reply_to: Option<Address>,
    /// Whether it reached the referee without naming it, as by `Bcc`.
    pub is_blind: bool,
    /// The subject, decoded.
    pub subject: String,
    /// The mails before it in its thread, oldest first. The last is the one that it answers.
    pub references: Vec<MessageId>,
    /// Whether it answers some mail: it has references, or a `Re:` of any language in its subject.
    pub is_reply: bool,
    /// When the mail server received it.
    pub received: Timestamp,
    /// Whether it is marked `Auto-Submitted`, as agents' mail may be.
    pub automatic: bool,
    /// Whether the mail server saw it pass DMARC. False when no server is trusted.
    pub authenticated: bool,
    /// Whether it has a pass in the mail server's name that a sender could have written, if that
    /// server checks nothing. A server that checks puts its own above any such header.
    pub may_have_passed: bool,
    /// Whether the owner of its address says that it is theirs, if they were asked and have answered.
    pub is_owned: Option<bool>,
    /// Whether it failed DMARC under a policy that says to distrust it.
    pub is_forged: bool,
    /// Whether its thread or its `Game:` line leads to a game that has been erased.
    pub is_for_erased_game: bool,
    /// Whether it has a picture, a file or encrypted text, which is not read.
    pub has_file: bool,
    /// The `Game:` ids in its body, quoted or not, newest first. A handful at most.
    pub game_ids: Vec<GameId>,
    /// The `Tournament:` ids in it, likewise.
    pub tournament_ids: Vec<GameId>,
    /// The game that a command names, as in `review ID`. It is among the `game_ids` too.
    pub named_game: Option<GameId>,
    /// The game and the position that a tapped link was made for: `Game: ID/N` in its new text.
    pub link: Option<(GameId, u32)>,
    /// A second game that its new text names. The part for that game is not read.
    pub second_game: Option<GameId>,
    /// The question that it answers, once [`Referee::clarify`](crate::Referee::clarify) has found that.
    pub(crate) settles: Option<Settled>,
    /// The rules link in its new text.
    pub rules_link: RulesLink,
    /// Why its body was not read, if it was not.
    pub unread: Option<Unread>,
    /// What its new text may mean. The subject counts too, unless the mail is a reply.
    pub says: Meaning,
    /// Whether its new text has a question mark.
    pub asks: bool,
    /// How many words its new text has, up to a hundred.
    pub words: usize,
    /// What its quoted text shows of the game so far.
    pub quotes: Quotes,
}

/// Which game's rules a mail links to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RulesLink {
    /// It has no rules link.
    #[default]
    Absent,
    /// It links to the rules of Sprouts.
    Sprouts,
    /// It links to another game's rules, and not to those of Sprouts.
    OtherGame,
}

/// The limit that kept a mail from being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It is larger than this many bytes.
    TooLarge(u64),
    /// Its MIME parts or HTML elements nest deeper than this.
    TooDeep(usize),
}

impl Letter {
    /// An empty mail to the referee alone that starts a thread.
    pub fn new(id: MessageId, from: Person, received: Timestamp) -> Self {
        Self {
            id,
            from,
            to: Vec::new(),
            cc: Vec::new(),
            reply_to: None,
            is_blind: false,
            subject: String::new(),
            references: Vec::new(),
            is_reply: false,
            received,
            automatic: false,
            authenticated: false,
            may_have_passed: false,
            is_owned: None,
            is_forged: false,
            is_for_erased_game: false,
            has_file: false,
            game_ids: Vec::new(),
            tournament_ids: Vec::new(),
            named_game: None,
            link: None,
            second_game: None,
            settles: None,
            rules_link: RulesLink::Absent,
            unread: None,
            says: Meaning::default(),
            asks: false,
            words: 0,
            quotes: Quotes::default(),
        }
    }

    /// Whether its sender wants no more mail.
    pub fn says_stop(&self) -> bool {
        self.says.has(Command::Stop)
    }

    /// Whether it has no more than one sentence, and a move or a name.
    pub(crate) fn is_brief(&self) -> bool {
        self.words <= 16
    }

    /// Its requests, and then the guesses that may be taken up.
    pub(crate) fn may_ask(&self) -> impl Iterator<Item = &Request> {
        let guesses = self.says.guesses.iter().filter(|guess| guess.is_fair());
        self.says.requests.iter().chain(guesses.map(|guess| &guess.request))
    }

    /// Whether the mail server or the owner of its address has shown who wrote it.
    pub(crate) fn is_verified(&self) -> bool {
        self.authenticated || self.is_owned.is_some()
    }

    /// Agents mark their mail as automatic, or put the rules link in it.
    pub(crate) fn is_from_person(&self) -> bool {
        !self.automatic && self.rules_link == RulesLink::Absent
    }

    /// Everyone who got it, apart from the referee.
    pub(crate) fn others(&self) -> impl Iterator<Item = &Person> {
        self.to.iter().chain(&self.cc)
    }

    pub(crate) fn names(&self, address: &Address) -> bool {
        self.others().any(|person| person.address == *address)
    }

    pub(crate) fn is_private(&self) -> bool {
        self.others().next().is_none()
    }

    /// Whether a person sent it to the referee alone, and so expects an answer.
    pub(crate) fn is_for_referee(&self) -> bool {
        self.is_private() && !self.automatic
    }

    /// Whether its questions are for the referee: it went to nobody else, or calls the referee by name.
    pub(crate) fn is_addressed(&self) -> bool {
        self.is_for_referee() || self.says.questions.addresses_referee
    }

    /// What the guard against mail loops knows its text by. All automatic mail counts as one text.
    pub(crate) fn digest(&self) -> Option<u32> {
        self.says.digest.filter(|_| !self.automatic)
    }

    pub(crate) fn parent(&self) -> Option<&MessageId> {
        self.references.last()
    }
}
