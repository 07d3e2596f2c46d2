//! Everything that one text may mean.

use game_engine::{Dot, Record, RecordError};

use crate::command::{Command, Scope};
use crate::guesses::Guess;
use crate::likely::picks::Pick;
use crate::moves::candidate::{Candidate, Stance};
use crate::moves::curve::Curve;
use crate::moves::play::Play;
use crate::reading;
use crate::request::{Form, Request};
use crate::requests::answers::Answer;
use crate::requests::questions::Questions;
use crate::requests::set_up::Wishes;
use crate::text::prose::Names;

/// What a text may mean, as far as its words show. The game decides the rest.
///
/// ```
/// use meaning::{Choice, Meaning, Names};
///
/// let text = ["If I play 1-3 you win, so I'll take 2-3. I concede, that was clever.".to_owned()];
/// let meaning = Meaning::of(&text, &Names::default());
/// let Some(Choice::Sure(made)) = Choice::among(&meaning.moves) else { panic!("2-3 is stated") };
/// assert_eq!(made.written.to_string(), "2-3");
/// assert!(meaning.orders().count() == 0);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Meaning {
    /// Every command that it may give, in the order written.
    pub requests: Vec<Request>,
    /// The likeliest few requests that its talk may make, best first.
    pub guesses: Vec<Guess>,
    /// Whether it has nothing but greetings, courtesy, orders, a challenge, a set-up and a plain move.
    pub is_only_orders: bool,
    /// Every move that it names or may mean, in the order written.
    pub moves: Vec<Candidate>,
    /// Whether it has a `Move:` label with nothing after it that reads as a move.
    pub is_garbled: bool,
    /// Whether the writer ends by saying that they are still thinking.
    pub is_undecided: bool,
    /// Whether it says `Your turn`.
    pub hands_over: bool,
    /// The reading that it picks.
    pub answer: Option<Answer>,
    /// The readings that it may pick in other words, the likeliest first.
    pub picks: Vec<Pick>,
    /// What it says of a curve, when it makes no move.
    pub curve: Curve,
    /// True for yes, false for no.
    pub agrees: Option<bool>,
    /// Whether it has a word such as `yes`. A bare `ok` agrees, and may only acknowledge.
    pub has_yes: bool,
    /// Whether it asks for a game like the last: `again`, `harder`.
    pub is_again: bool,
    /// The set-up that it plainly asks for.
    pub wishes: Wishes,
    /// A set-up that it may ask for.
    pub doubtful_wishes: Wishes,
    /// Whom its questions are for.
    pub questions: Questions,
    /// The code of the language that it is clearly written in.
    pub language: Option<&'static str>,
    /// Whether it has no letter or digit.
    pub is_blank: bool,
    /// Whether it only greets or thanks, and so needs no answer.
    pub is_courtesy: bool,
    /// Whether it has words besides moves, greetings and thanks.
    pub has_talk: bool,
    /// Whether it has a responder's words, such as `out of the office`.
    pub is_canned: bool,
    /// Whether it sends its reader to a picture or a file: `see attached`.
    pub points_to_file: bool,
    /// A hash of its words and moves, which a responder's counters and dates do not change.
    pub digest: Option<u32>,
    /// The addresses in it, in lower case and in the order written.
    pub addresses: Vec<String>,
    /// A pasted record, or why the text after `Record:` is not one.
    pub record: Option<Result<Record, RecordError>>,
    /// Its last text board, with the spacing.
    pub drawing: Option<String>,
    /// Its `Dot status:`: each dot with the lines counted at it.
    pub dot_status: Vec<(Dot, u8)>,
}

impl Meaning {
    /// Reads the lines of a text that holds no quotes.
    pub fn of(lines: &[String], names: &Names) -> Self {
        reading::read(lines, names)
    }

    /// Adds what a mail's subject asks for to what its body does.
    pub fn add_subject(&mut self, subject: &Self) {
        if let Some(Ok(record)) = self.record.as_ref().filter(|_| subject.asks_of(Scope::Coach)) {
            // Under the subject `analyse`, a record's last move is not the writer's own.
            self.moves
                .retain(|one| record.moves().last().is_none_or(|ply| ply.written != one.written));
        }
        self.wishes = self.wishes.or(subject.wishes);
        self.doubtful_wishes = self.doubtful_wishes.or(subject.doubtful_wishes);
        let is_new = |request: &&Request| match request.command.scope() {
            _ if request.form == Form::Guess => false,
            Scope::Club => true,
            Scope::Coach => !self.asks_of(Scope::Coach),
            Scope::Game | Scope::Person => !self.has(request.command),
        };
        let new = subject.requests.iter().filter(is_new);
        let mut new: Vec<_> = new.map(|new| Request { sentence: None, ..new.clone() }).collect();
        let is_doubted = |new: &&mut Request| match new.command {
            // A client's unsubscribe button sends this subject above words of its own.
            Command::Stop => false,
            // This is the subject of many a vacation notice.
            Command::Away => !self.is_blank,
            _ => !self.is_only_orders,
        };
        new.iter_mut().filter(is_doubted).for_each(Request::doubt_if_binding);
        if self.requests.is_empty() && !self.guesses.iter().any(Guess::is_fair) {
            let fair = subject.guesses.iter().filter(|guess| guess.is_fair()).cloned();
            self.guesses.splice(
                ..0,
                fair.map(|guess| Guess {
                    request: Request { sentence: None, ..guess.request },
                    ..guess
                }),
            );
        }
        self.requests.splice(..0, new);
        self.doubt_orders_beside_move();
    }

    /// Whether it gives this command, as an order or a phrase.
    pub fn has(&self, command: Command) -> bool {
        self.requests.iter().any(|request| request.is(command))
    }

    /// Whether it may give a command of this scope.
    pub fn asks_of(&self, scope: Scope) -> bool {
        self.requests.iter().any(|request| request.command.scope() == scope)
    }

    /// The commands that it gives as orders, apart from a challenge.
    pub fn orders(&self) -> impl Iterator<Item = Command> {
        let orders = self.requests.iter().filter(|request| request.is_order());
        orders.map(|order| order.command).filter(|&command| command != Command::Play)
    }

    /// The move that its words alone come to.
    pub fn play(&self) -> Option<Play> {
        Play::among(&self.moves).or(self.is_garbled.then_some(Play::Garbled))
    }

    /// Beside a move, an order that would end the game or its mail may be talk.
    pub(crate) fn doubt_orders_beside_move(&mut self) {
        if self.moves.iter().any(|one| one.stance > Stance::Hedged) {
            // In `I resign. Rematch? 1-2`, the move opens the next game.
            let starts_anew = self.has(Command::Rematch);
            for request in &mut self.requests {
                match request.command {
                    Command::Resign if starts_anew => {}
                    Command::Resign | Command::Stop | Command::Abort => request.form = Form::Guess,
                    _ => {}
                }
            }
        }
    }
}
