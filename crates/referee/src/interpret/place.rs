//! Where a letter stands, and which requests make sense there from its writer.

use jiff::Timestamp;
use meaning::{Argument, Command, Request, Scope};

use super::{club, finding, waiting};
use crate::club::{Seek, Tournament};
use crate::facts::Facts;
use crate::game::Game;
use crate::mail::{Address, Letter};
use crate::people::{Correspondent, OpenQuestion};
use crate::side::Side;

#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) letter: &'a Letter,
    pub(super) facts: &'a Facts,
    /// The writer's record, if they are known.
    pub(super) writer: Option<&'a Correspondent>,
    pub(super) now: Timestamp,
    /// The game of the letter's thread.
    pub(super) game: Option<&'a Game>,
    /// The tournament of its thread, or of that game.
    pub(super) tournament: Option<&'a Tournament>,
}

impl<'a> Place<'a> {
    pub(super) fn of(
        letter: &'a Letter,
        facts: &'a Facts,
        writer: Option<&'a Correspondent>,
        now: Timestamp,
    ) -> Self {
        let game = finding::of_thread(letter, facts).map(|index| &facts.games[index]);
        let game = game.filter(|_| !club::is_in_tournament_thread(letter, facts));
        let is_named = |one: &&Tournament| Some(one.id()) == facts.named_tournament.as_ref();
        let tournament = facts.tournaments.iter().find(is_named);
        Self { letter, facts, writer, now, game, tournament }
    }

    pub(super) fn is_in_no_thread(self) -> bool {
        self.game.is_none() && self.tournament.is_none()
    }

    /// The thread's game, if the writer has a seat in it.
    pub(super) fn seat(self) -> Option<(&'a Game, Side)> {
        self.game.and_then(|game| Some((game, game.seats().side_of(self.sender())?)))
    }

    /// The writer's search for an opponent.
    pub(super) fn search(self) -> Option<&'a Seek> {
        let mut running = self.facts.seeks.iter().filter(|seek| !seek.has_lapsed(self.now));
        running.find(|seek| seek.person().address == *self.sender())
    }

    /// The requests that the writer has been asked about, the latest first.
    pub(super) fn open_questions(self) -> impl Iterator<Item = &'a OpenQuestion> {
        self.writer.into_iter().flat_map(move |writer| writer.dialogue.open_questions(self.now))
    }

    /// Whether the writer could mean this request here. One that would only be refused is talk.
    pub(super) fn suits(self, request: &Request) -> bool {
        let has_stopped = self.writer.is_some_and(Correspondent::has_stopped);
        match (request.command, request.command.scope()) {
            (Command::Start, _) => has_stopped,
            _ if has_stopped => false,
            // `Not this week` answers the invitation.
            (Command::Pause | Command::Away | Command::Abort | Command::Resign, _)
                if !self.letter.says.requests.contains(request)
                    && self.seat().is_some_and(|(game, side)| waiting::is_invited(game, side)) =>
            {
                false
            }
            (Command::Away, _) => self.plays(|game, _| !game.is_over()) || self.game.is_some(),
            (Command::Back, _) => self.plays(|game, _| game.timing().is_paused()),
            // An organiser who names somebody in the tournament's thread means to add or remove them.
            (Command::Block, _) if self.game.is_none() => {
                self.tournament.is_none_or(|one| one.organiser() != Some(self.sender()))
            }
            (Command::Remove, _) if self.names_only_outsiders(request) => false,
            (_, Scope::Person) => true,
            (command, Scope::Game) => self.suits_game(command),
            (command, Scope::Club) => self.suits_club(command),
            (command, Scope::Coach) => self.suits_coach(command),
        }
    }

    fn suits_game(self, command: Command) -> bool {
        let is_running = |game: &Game| !game.is_over();
        let is_solo = |game: &Game, _| is_running(game) && game.seats().is_solo();
        match command {
            Command::Help => true,
            _ if self.game.is_none() && self.tournament.is_some() => {
                let is_on = |one: &&Tournament| one.contest.is_some() && !one.is_over(self.now);
                let own = self.tournament.filter(|one| one.organiser() == Some(self.sender()));
                let next =
                    |one: &Tournament| if one.is_paused { Command::Resume } else { Command::Pause };
                own.filter(is_on).map(next) == Some(command)
            }
            Command::Hint | Command::SetUp => self.plays(is_solo),
            Command::Board | Command::History => self.game.is_some() || self.plays(|_, _| true),
            Command::Explain => true,
            Command::Play => self.game.is_none_or(Game::is_over),
            Command::NewGame => self.game.is_none() || self.seat().is_some(),
            Command::Rematch => self.plays(|game, _| game.is_over()),
            Command::Accept | Command::Decline => self.plays(|game, side| {
                waiting::is_offered(game, side) || waiting::is_invited(game, side)
            }),
            Command::Undo => self.plays(|game, side| {
                let has_moved = game.last_move_of(side).is_some();
                is_running(game) && (has_moved || game.question_for(side).is_some())
                    || waiting::is_offered(game, side)
            }),
            Command::Pause => self.plays(|game, _| is_running(game) && !game.timing().is_paused()),
            Command::Resume => self.plays(|game, _| is_running(game) && game.timing().is_paused()),
            _ => self.plays(|game, _| is_running(game)),
        }
    }

    fn suits_club(self, command: Command) -> bool {
        let (sender, now, others) = (self.sender(), self.now, self.letter.others().count());
        let any = |test: &dyn Fn(&Tournament) -> bool| {
            let is_near = self.tournament.is_some() || self.game.is_none() && others == 0;
            is_near && self.facts.tournaments.iter().any(|one| one.has_member(sender) && test(one))
        };
        let is_player =
            |one: &Tournament| one.players().any(|(_, player)| player.address == *sender);
        match command {
            Command::Rating => true,
            Command::FindGame => others == 0 && self.search().is_none(),
            Command::StopLooking => self.search().is_some(),
            // Said to one person, it is talk in a challenge.
            Command::Tournament => self.tournament.is_none() && others != 1,
            Command::Pair => self.is_in_no_thread() && others == 2,
            Command::Double => false,
            Command::Standings => any(&|_| true),
            Command::Withdraw => any(&|one| !one.is_over(now) && is_player(one)),
            Command::Join => {
                self.game.is_none() && any(&|one| !one.is_over(now) && !is_player(one))
            }
            Command::Result | Command::Replay => {
                any(&|one| one.contest.is_some() && one.organiser() == Some(sender))
            }
            Command::Begin => any(&|one| one.awaits_begin_from(sender, now)),
            _ => any(&|one| !one.is_over(now) && one.organiser() == Some(sender)),
        }
    }

    fn suits_coach(self, command: Command) -> bool {
        let says = &self.letter.says;
        let has_record = says.record.is_some();
        let is_exercise = |game: &Game| game.exercise().is_some();
        match command {
            _ if self.game.is_none() && self.tournament.is_some() => false,
            // `Let's play 4 dots, I want to learn`
            Command::Learn => says.wishes.count.or(says.doubtful_wishes.count).is_none(),
            Command::Puzzle => true,
            Command::Next | Command::Solution => self.plays(|game, _| is_exercise(game)),
            Command::Review | Command::Retry => {
                has_record || self.plays(|game, _| game.is_over() || is_exercise(game))
            }
            _ => has_record || self.game.is_some() || self.plays(|_, _| true),
        }
    }

    /// Whether a request gives addresses, and none is a player's in the thread's tournament.
    fn names_only_outsiders(self, request: &Request) -> bool {
        let (Argument::Names(names), Some(tournament)) = (&request.argument, self.tournament)
        else {
            return false;
        };
        let addresses: Vec<Address> = names.iter().filter_map(|name| name.parse().ok()).collect();
        !addresses.is_empty()
            && !tournament.players().any(|(_, one)| addresses.contains(&one.address))
    }

    /// Whether the writer has a seat in such a game: the thread's, or in no thread any of theirs.
    fn plays(self, test: impl Fn(&Game, Side) -> bool) -> bool {
        let passes =
            |game: &Game| game.seats().side_of(self.sender()).is_some_and(|side| test(game, side));
        self.game.map_or_else(|| self.facts.games.iter().any(passes), passes)
    }

    fn sender(self) -> &'a Address {
        &self.letter.from.address
    }
}
