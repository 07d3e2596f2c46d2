//! What a letter's wishes mean for a game's set-up.

use game_engine::{Setup, SetupError, WrittenMove};
use meaning::{Command, Level as Named, Stance, Wishes};
use solver::Level;

use super::asking::wants_another_game;
use super::holding;
use super::intent::Intent;
use crate::game::{Game, PlayerAction, Seen, SetUpChange};
use crate::side::Side;
use crate::step::{Remark, Step};
use crate::thread::Doubt;

/// A set-up with the wishes applied.
pub(super) fn wished(setup: Setup, wishes: Wishes) -> Result<Setup, SetupError> {
    let crosses = wishes.crosses.unwrap_or(setup.crosses());
    // Two crosses already make a game as long as three dots do.
    let usual = if crosses && !setup.crosses() && setup.count() == 3 { 2 } else { setup.count() };
    Setup::new(wishes.count.unwrap_or(usual), crosses, wishes.misere.unwrap_or(setup.misere()))
}

/// The side that a writer on this side wants to start.
pub(super) fn starter(wishes: Wishes, writer: Side) -> Option<Side> {
    wishes.writer_starts.map(|is_own| if is_own { writer } else { writer.other() })
}

pub(super) fn level(wishes: Wishes) -> Option<Level> {
    wishes.level.map(|level| match level {
        Named::Easy => Level::Easy,
        Named::Medium => Level::Medium,
        Named::Perfect => Level::Perfect,
    })
}

/// The sure wishes, with the board and the clock that they leave open taken from doubtful ones.
pub(super) fn with_doubtful(sure: Wishes, doubtful: Wishes) -> Wishes {
    Wishes {
        count: sure.count.or(doubtful.count),
        crosses: sure.crosses.or(doubtful.crosses),
        misere: sure.misere.or(doubtful.misere),
        clock: sure.clock.or(doubtful.clock),
        ..sure
    }
}

/// A game that is not there yet has no set-up to spoil, so a doubtful wish will do, unless it may be
/// a remark on the letter's move.
pub(super) fn for_new_game(intent: &Intent<'_>) -> Wishes {
    let (letter, sure, mut doubtful) = (intent.letter, intent.wishes, intent.doubtful_wishes);
    doubtful.count = doubtful.count.or(sure.number.filter(|_| letter.is_reply));
    if intent.play.is_none() && intent.candidates.iter().all(|one| one.stance == Stance::Loose) {
        let is_about_game = intent.has(Command::Play)
            || letter.subject.to_lowercase().contains("sprouts")
            || letter.is_private();
        return if is_about_game { with_doubtful(sure, doubtful) } else { sure };
    }
    let is_proven = |&count: &u32| intent.written().is_some_and(|move_| is_first_of(move_, count));
    Wishes { count: sure.count.or(doubtful.count.filter(is_proven)), ..sure }
}

/// Whether the move's new dot is the first in a game of this many.
fn is_first_of(written: &WrittenMove, count: u32) -> bool {
    written.new_dot().is_some_and(|dot| u32::try_from(dot.index()) == Ok(count))
}

/// The wishes with those that need the game to be understood, and without a count that it disproves.
pub(super) fn in_game(intent: &Intent<'_>, game: &Game) -> Wishes {
    let (mut wishes, written) = (intent.wishes, intent.written());
    if let (Some(level), Some(harder)) = (game.seats().level(), wishes.harder) {
        wishes.level.get_or_insert(match (level, harder) {
            (Level::Easy, true) | (Level::Perfect, false) => Named::Medium,
            (_, true) => Named::Perfect,
            (_, false) => Named::Easy,
        });
    }
    if game.is_over() || !game.is_unbegun() {
        return wishes;
    }
    // `Let's do 5!` answers the rules page's `How many dots?`.
    let fits = |count: &u32| {
        written.is_none_or(|written| written.new_dot().is_none() || is_first_of(written, *count))
    };
    let is_answer = intent.letter.says.is_only_orders || written.is_some();
    let number = wishes.number.filter(|&number| is_answer && number <= Setup::MOST).filter(fits);
    let is_proven = |&count: &u32| written.is_some_and(|written| is_first_of(written, count));
    let proven = intent.doubtful_wishes.count.filter(is_proven);
    let fits_now = written
        .is_some_and(|written| written.new_dot() == Some(game.sheet().position().next_dot()));
    Wishes { count: wishes.count.or(number).or(proven).filter(|_| !fits_now), ..wishes }
}

/// Talk changes no set-up, so a wish amid it is asked about. A challenge may be written freely,
/// even one that comes late or follows the rules page's template.
pub(super) fn doubt_amid_talk(intent: &mut Intent<'_>, game: &Game) {
    let letter = intent.letter;
    let is_challenge = game.is_over() || *game.thread() == letter.id || !letter.is_from_person();
    if letter.says.is_only_orders || is_challenge {
        return;
    }
    // A move is for the board that its mail names, so it waits for that question's answer.
    let (present, count) = (game.sheet().setup().count(), intent.wishes.count);
    let is_unproven =
        |count: u32| intent.written().is_some_and(|written| !is_first_of(written, count));
    if game.is_unbegun() && count.is_some_and(|count| count != present && is_unproven(count)) {
        (intent.play, intent.candidates) = (None, Vec::new());
    }
    if intent.written().is_none() {
        let wishes = std::mem::take(&mut intent.wishes);
        intent.unconfirmed_wishes = wishes.or(intent.unconfirmed_wishes);
    }
}

/// Those of the wishes that would change the game.
fn effective(wishes: Wishes, game: &Game, side: Side) -> Wishes {
    let (present, seats) = (game.sheet().setup(), game.seats());
    let is_open = game.is_unbegun() && game.tournament().is_none();
    let is_new_board = is_open && wished(present, wishes).is_ok_and(|setup| setup != present);
    let board = if is_new_board && game.moves().given == 0 { wishes } else { Wishes::default() };
    let clock = game.timing().clock.map(|clock| clock.per_move).unwrap_or_default();
    let is_new_starter = is_open && starter(wishes, side) != game.author(game.moves().given);
    Wishes {
        count: board.count,
        crosses: board.crosses,
        misere: board.misere,
        level: wishes.level.filter(|_| seats.is_solo() && level(wishes) != seats.level()),
        harder: wishes.harder.filter(|_| seats.is_solo() && wishes.level.is_none()),
        writer_starts: wishes.writer_starts.filter(|_| is_new_starter),
        clock: wishes.clock.filter(|&wished| is_open && wished != clock),
        ..Wishes::default()
    }
}

/// The change that doubtful words may ask for, while the set-up can still be changed.
pub(super) fn doubt(intent: &Intent<'_>, game: &Game, side: Side) -> Option<Doubt> {
    let lines = holding::set_up(effective(intent.unconfirmed_wishes, game, side));
    if !lines.is_empty() && !game.is_over() {
        return Some(Doubt::Wishes(lines));
    }
    let (wishes, present) = (intent.doubtful_wishes, game.sheet().setup());
    let is_fixed = game.moves().given > 0 || game.tournament().is_some();
    if game.is_over() || !game.is_unbegun() || is_fixed || !intent.wishes.is_empty() {
        return None;
    }
    let setup = wished(present, wishes).ok().filter(|&setup| setup != present);
    let clock = game.timing().clock.map(|clock| clock.per_move).unwrap_or_default();
    setup.map(Doubt::SetUp).or(wishes.clock.filter(|&wished| wished != clock).map(Doubt::Clock))
}

/// The change of set-up that a player's letter asks for, if any, or what is wrong with it.
pub(super) fn change(intent: &Intent<'_>, game: &Game, side: Side, seen: Seen) -> Option<Step> {
    let present = game.sheet().setup();
    if game.is_over() || !game.seats().is_held(side) {
        return None;
    }
    if !game.is_unbegun() || game.tournament().is_some() {
        // Agents repeat the set-up in every mail, so only a plain wish for another one is answered.
        let setup = wished(present, intent.wishes).ok().filter(|&setup| setup != present)?;
        let is_plain = intent.letter.says.play().is_none() && intent.letter.is_private();
        let is_for_next = intent.has_commands() && wants_another_game(intent);
        let change = SetUpChange { setup: Some(setup), ..SetUpChange::default() };
        return (is_plain && !is_for_next).then(|| PlayerAction::SetUp(change).into());
    }
    let setup = match (&intent.record, wished(present, intent.wishes)) {
        _ if game.moves().given > 0 => present,
        (Some(Ok(record)), _) => record.setup(),
        (_, Ok(setup)) => setup,
        (_, Err(_)) => return Some(Remark::BadSetUp.into()),
    };
    let change = SetUpChange {
        setup: (setup != present).then_some(setup),
        starter: starter(intent.wishes, side).filter(|&starter| match seen {
            // It spoke of a move that has been played since.
            Seen::Overtaken => false,
            // A move outweighs the template's `You go first!`.
            _ => starter == side || intent.written().is_none(),
        }),
        clock: intent.wishes.clock,
    };
    (change != SetUpChange::default()).then(|| PlayerAction::SetUp(change).into())
}
