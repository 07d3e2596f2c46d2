//! What a letter wants of one game.

use game_engine::{Record, RecordError, WrittenMove};
use meaning::{Answer, Argument, Candidate, Command, Form, Play, Request, Topic, Wishes};

use super::Circumstances;
use crate::mail::Letter;

/// It begins as what the words alone make sure, less what the club and the coach take. The game's
/// position then settles the rest.
#[derive(Clone)]
pub(super) struct Intent<'a> {
    pub(super) letter: &'a Letter,
    pub(super) circumstances: &'a Circumstances<'a>,
    /// Whether its questions are for the referee.
    pub(super) is_addressed: bool,
    /// The letter has a request that is not for a game. It then gets no game that it did not ask
    /// for, and no answer that says that nothing was found.
    pub(super) asks_elsewhere: bool,
    /// It says `new game`, so its challenge is for no game that is there already.
    pub(super) is_new_game: bool,
    pub(super) requests: Vec<Request>,
    /// The moves that it may make.
    pub(super) candidates: Vec<Candidate>,
    pub(super) play: Option<Play>,
    pub(super) answer: Option<Answer>,
    pub(super) drawing: Option<String>,
    pub(super) wishes: Wishes,
    pub(super) doubtful_wishes: Wishes,
    /// A change of set-up that stands amid talk, or is only guessed.
    pub(super) unconfirmed_wishes: Wishes,
    pub(super) record: Option<Result<Record, RecordError>>,
}

impl<'a> Intent<'a> {
    /// Wants nothing.
    pub(super) fn empty(letter: &'a Letter, circumstances: &'a Circumstances<'a>) -> Self {
        Self {
            letter,
            circumstances,
            is_addressed: letter.is_addressed(),
            asks_elsewhere: false,
            is_new_game: false,
            requests: Vec::new(),
            candidates: Vec::new(),
            play: None,
            answer: None,
            drawing: None,
            wishes: Wishes::default(),
            doubtful_wishes: Wishes::default(),
            unconfirmed_wishes: Wishes::default(),
            record: None,
        }
    }

    pub(super) fn has(&self, command: Command) -> bool {
        self.requests.iter().any(|request| request.is(command))
    }

    /// Its commands, apart from a challenge and questions.
    pub(super) fn commands(&self) -> impl Iterator<Item = Command> {
        let given = self.requests.iter().filter(|request| request.form != Form::Guess);
        let commands = given.map(|request| request.command);
        commands.filter(|command| !matches!(command, Command::Play | Command::Explain))
    }

    pub(super) fn has_commands(&self) -> bool {
        self.commands().next().is_some()
    }

    /// The commands that it may give.
    pub(super) fn guesses(&self) -> impl Iterator<Item = Command> {
        let guesses = self.requests.iter().filter(|request| request.form == Form::Guess);
        guesses.map(|request| request.command)
    }

    pub(super) fn topics(&self) -> impl Iterator<Item = Topic> {
        self.requests.iter().filter_map(|request| match request.argument {
            Argument::Topic(topic) => Some(topic),
            _ => None,
        })
    }

    /// Whether its body has a challenge. A subject such as `Sprouts` is one only by itself.
    pub(super) fn challenges_in_body(&self) -> bool {
        self.requests.iter().any(|request| request.is(Command::Play) && request.sentence.is_some())
    }

    /// The command with which it plainly asks for a game.
    pub(super) fn start_command(&self) -> Option<Command> {
        let others = [Command::Rematch, Command::Start].into_iter().find(|&one| self.has(one));
        others.or(self.challenges_in_body().then_some(Command::Play))
    }

    pub(super) fn written(&self) -> Option<&WrittenMove> {
        self.play.as_ref()?.written()
    }

    /// Gives a command that the letter implies.
    pub(super) fn add(&mut self, command: Command) {
        self.add_as(command, true);
    }

    /// Likewise, as a guess unless it `is_sure`.
    pub(super) fn add_as(&mut self, command: Command, is_sure: bool) {
        if !self.has(command) {
            let form = if is_sure { Form::Order } else { Form::Guess };
            self.requests.push(Request::new(command, form, None));
        }
    }

    /// Drops the guesses at words that have turned out to be an answer. An order amid talk stays.
    pub(super) fn drop_guesses(&mut self) {
        let written = &self.letter.says.requests;
        self.requests.retain(|request| request.form != Form::Guess || written.contains(request));
    }

    pub(super) fn remove(&mut self, command: Command) {
        self.requests.retain(|request| request.command != command);
    }
}
