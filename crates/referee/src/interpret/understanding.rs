//! What a player's letter means in their game. The intent comes out with only what is sure, and
//! any doubt beside it as a question.

use game_engine::{Sheet, WrittenMove};
use meaning::{Answer, Command, Play, Topic};

use super::candidates::{Found, Situation};
use super::history::missed_moves;
use super::intent::Intent;
use super::{confirming, consenting, curves, listed, wishes};
use crate::game::{Game, Seen};
use crate::side::Side;
use crate::step::Remark;
use crate::thread::Doubt;

/// `starts_game` is for the letter that the game begins with.
pub(super) fn understand<'a>(
    mut intent: Intent<'a>,
    game: &Game,
    side: Side,
    seen: Seen,
    starts_game: bool,
) -> (Intent<'a>, Vec<Remark>) {
    if !starts_game {
        intent.wishes = wishes::in_game(&intent, game);
        wishes::doubt_amid_talk(&mut intent, game);
    }
    let mut remarks = Vec::new();
    if game.is_over() {
        intent.play.take_if(|play| play.written().is_none());
    } else {
        if !starts_game {
            listed::add_to(&mut intent, game);
        }
        remarks.extend(choose_move(&mut intent, game, side, seen, starts_game));
        remarks.extend(drop_contradiction(&mut intent, game, side));
        remarks.extend(consenting::answer(&mut intent, game, side, seen));
    }
    if let Some(answered) = confirming::settle(&mut intent, game, side, seen) {
        remarks = answered;
    } else if let Some(remark) = doubtful_request(&intent, game, side, &remarks) {
        // One question at a time, and the graver one first.
        remarks.retain(|other| !matches!(other, Remark::Confirm(_) | Remark::Impossible(_)));
        remarks.push(remark);
    }
    (intent, remarks)
}

/// Leaves in `play` and `answer` what the position makes sure.
fn choose_move(
    intent: &mut Intent<'_>,
    game: &Game,
    side: Side,
    seen: Seen,
    starts_game: bool,
) -> Option<Remark> {
    let sheet = as_the_writer_has_it(intent, game, side, seen, starts_game);
    let found = situation(intent, game, side, &sheet, starts_game).find();
    let is_answered = intent.is_addressed && !starts_game;
    let labelled = matches!(intent.play, Some(Play::Move { labelled: true, .. }));
    // A reading's letter beside its move, as in `1-1 → 4 (B)`, says more than the move does.
    let asked = game.question_for(side).filter(|_| intent.answer.is_some());
    let is_answer = |written: &WrittenMove| {
        asked.is_some_and(|asked| asked.written.pair() == written.pair())
            && !written.has_qualifiers()
    };
    let (play, remark) = match found {
        // The move is then for an earlier position.
        _ if intent.has(Command::Undo) || intent.has(Command::Dispute) => {
            (intent.written().cloned(), None)
        }
        Some(Found::Move(written)) if !is_answer(&written) => (Some(written), None),
        Some(Found::Correction { written, is_sure: true }) => {
            intent.add(Command::Undo);
            (Some(written), None)
        }
        Some(Found::Correction { written, .. }) => {
            (None, Some(Remark::Confirm(Doubt::Correction(Box::new(written)))))
        }
        Some(_) if asked.is_some() => (None, None),
        Some(Found::Doubtful(moves)) => {
            (None, Some(Remark::Confirm(Doubt::Moves(moves, intent.drawing.clone()))))
        }
        // Between people, two numbers that make no legal move are most likely something else.
        Some(Found::Impossible(written))
            if is_answered || written.new_dot().is_some() || !intent.letter.says.has_talk =>
        {
            (None, Some(Remark::Impossible(Box::new(written))))
        }
        _ => (None, None),
    };
    let is_garbled = intent.play == Some(Play::Garbled) && play.is_none();
    intent.play = play.map(|written| Play::Move { written, labelled });
    if let Some(words) = answer_in_words(intent, game, side, remark.as_ref()) {
        intent.answer = Some(Answer::Qualifiers(words));
        return None;
    }
    let remark = remark.or_else(|| picked_reading(intent, game, side));
    if is_garbled && remark.is_none() && game.may_move(side) {
        intent.play = Some(Play::Garbled);
    }
    if remark.is_some() || intent.play.is_some() {
        // It picked one of the writer's own options.
        intent.answer = intent.answer.take().filter(|_| game.question_for(side).is_some());
    }
    remark
}

fn situation<'a>(
    intent: &'a Intent<'a>,
    game: &Game,
    side: Side,
    sheet: &'a Sheet,
    starts_game: bool,
) -> Situation<'a> {
    let is_asked = game.question_for(side).is_some();
    let was_answered =
        game.seats().is_solo() && !game.mail_thread().has_stumbled(&intent.letter.from.address);
    let asks_nothing_else = !intent.has_commands()
        && !intent.asks_elsewhere
        && intent.topics().all(|topic| topic == Topic::Refusal);
    Situation {
        says: &intent.letter.says,
        candidates: &intent.candidates,
        sheet,
        is_mover: game.author(sheet.len()).is_none_or(|author| author == side),
        is_asked,
        has_just_moved: game.last_move_of(side).is_some()
            && !is_asked
            && sheet.len() <= game.known_moves()
            && (!game.may_move(side) || was_answered),
        is_addressed: intent.is_addressed && !starts_game && asks_nothing_else && !is_asked,
    }
}

/// The qualifiers that words such as `the empty loop` come to, for the writer's move in question.
fn answer_in_words(
    intent: &Intent<'_>,
    game: &Game,
    side: Side,
    remark: Option<&Remark>,
) -> Option<String> {
    let asked = game.question_for(side)?.written.bare();
    let names_other = match remark {
        Some(Remark::Confirm(Doubt::Moves(moves, _))) => {
            moves.iter().any(|other| other.pair() != asked.pair())
        }
        _ => false,
    };
    if names_other || intent.play.is_some() || matches!(intent.answer, Some(Answer::Letter(_))) {
        return None;
    }
    let described = curves::described(&asked, &intent.letter.says.curve, game.sheet())?.to_string();
    let words = described.split(' ').skip_while(|word| !word.starts_with(char::is_alphabetic));
    Some(words.collect::<Vec<_>>().join(" "))
}

/// The question about the reading that an answer in unknown words most likely picks.
fn picked_reading(intent: &mut Intent<'_>, game: &Game, side: Side) -> Option<Remark> {
    let says = &intent.letter.says;
    let says_other = intent.play.is_some() || intent.answer.is_some() || intent.drawing.is_some();
    let asked =
        game.question_for(side).filter(|_| !says_other && says.orders().next().is_none())?;
    let reading = curves::picked(&asked.written, &says.picks, &asked.lettered, game.sheet())?;
    // `Give me the one with 2 in it` sounds like a question, which would bring the help.
    intent.remove(Command::Help);
    Some(Remark::Confirm(Doubt::Moves(vec![reading], None)))
}

/// The game's sheet, with the moves that the letter shows the referee to have missed, and with the
/// opponent's move in question left open.
fn as_the_writer_has_it(
    intent: &Intent<'_>,
    game: &Game,
    side: Side,
    seen: Seen,
    starts_game: bool,
) -> Sheet {
    let setup = wishes::wished(game.sheet().setup(), intent.wishes).ok();
    let mut sheet = match setup.filter(|_| game.sheet().is_empty()) {
        Some(setup) => Sheet::new(setup),
        None => game.sheet().clone(),
    };
    match missed_moves(intent, game, sheet.setup(), seen, starts_game).0 {
        Some(recount) => {
            while let Some(told) = recount.moves.get(&sheet.len())
                && sheet.leave_open_within(&told.written, sheet.setup().quick_fits()).is_ok()
            {
            }
            sheet
        }
        None => {
            let asked = game.question_for(side.other()).filter(|asked| asked.public);
            asked.and_then(|asked| asked.left_open(&sheet)).unwrap_or(sheet)
        }
    }
}

/// `decline` gives way to `accept`, and to a move unless it answers a request. `undo` gives way to
/// `abort`, since only one request can wait for the opponent.
fn drop_contradiction(intent: &mut Intent<'_>, game: &Game, side: Side) -> Option<Remark> {
    let is_offered = game.offer().is_some_and(|offer| offer.by != side);
    let plays_on = intent.has(Command::Accept) || !is_offered && intent.written().is_some();
    if intent.has(Command::Decline) && plays_on {
        intent.remove(Command::Decline);
        let would_count = is_offered || game.is_unbegun() || game.last_move_of(side).is_none();
        return would_count.then_some(Remark::PassedOver(Command::Decline.as_str()));
    }
    let asks_twice = intent.has(Command::Undo) && intent.has(Command::Abort);
    (asks_twice && game.undo_needs_consent(side)).then(|| {
        intent.remove(Command::Undo);
        Remark::PassedOver(Command::Undo.as_str())
    })
}

/// The question about a command or a wish that is not plain. Beside a move there is none: the move
/// is played, and the answer says how to do the other thing.
fn doubtful_request(
    intent: &Intent<'_>,
    game: &Game,
    side: Side,
    remarks: &[Remark],
) -> Option<Remark> {
    let asks_about_move =
        remarks.iter().any(|one| matches!(one, Remark::Confirm(Doubt::Moves(..))));
    let is_possible = |command: &Command| match command {
        Command::Rematch => game.is_over(),
        Command::Undo => {
            !game.is_over()
                && (game.last_move_of(side).is_some() || game.question_for(side).is_some())
        }
        _ => !game.is_over(),
    };
    let has_move = intent.written().is_some();
    let changes_game = intent.commands().any(Command::changes_game);
    match intent.guesses().find(is_possible) {
        Some(command) if has_move || changes_game => {
            command.is_final().then_some(Remark::NotDone(command))
        }
        _ if has_move || changes_game || intent.answer.is_some() => None,
        // `Sure! You go first.` A change of set-up takes up the game too.
        Some(Command::Accept) if game.offer().is_none() => {
            let doubt = wishes::doubt(intent, game, side);
            Some(Remark::Confirm(doubt.unwrap_or(Doubt::Command(Command::Accept))))
        }
        Some(command) => Some(Remark::Confirm(Doubt::Command(command))),
        None if intent.has_commands()
            || asks_about_move && intent.unconfirmed_wishes.is_empty() =>
        {
            None
        }
        None => wishes::doubt(intent, game, side).map(Remark::Confirm),
    }
}
