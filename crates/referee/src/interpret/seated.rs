//! What a player's letter does in their game, in the order in which it is to be done.

use game_engine::WrittenMove;
use meaning::{Candidate, Command, Request, Topic};

use super::intent::Intent;
use super::wishes::{self, wished};
use super::{commands, confirming, finding, play, seen, waiting};
use crate::game::{Game, PlayerAction, Seen, SetUpChange};
use crate::mail::Letter;
use crate::side::Side;
use crate::step::{Remark, Step};

/// The commands that change the position to move in, in the order in which they are done.
const BEFORE_MOVE: [Command; 4] =
    [Command::Dispute, Command::Accept, Command::Decline, Command::Undo];

/// First what changes the position to move in, then the move, then the other commands.
pub(super) fn steps(
    intent: &Intent<'_>,
    mut remarks: Vec<Remark>,
    game: &Game,
    side: Side,
) -> Vec<Step> {
    let (letter, seen) = (intent.letter, seen::by(intent, game, side));
    let mut steps = Vec::from_iter(takes_part(intent, game, side).then(|| attend(letter)));
    steps.extend(
        late_challenge(intent, game, side)
            .unwrap_or_else(|| changes_and_move(intent, game, side, seen)),
    );
    let after_move = for_commands(intent, seen, |command| !BEFORE_MOVE.contains(&command));
    if remarks.is_empty() && after_move.is_empty() && is_chat(intent) {
        if game.may_move(side) && may_move_in_file(letter) {
            remarks.push(Remark::Unreadable);
        } else if intent.is_addressed && !letter.says.is_courtesy && !game.is_thinking() {
            // Between two people chat is none of the referee's business, and thanks need no answer.
            remarks.push(nothing_found(intent, game));
        }
    }
    remarks.extend(left_out(intent));
    steps.extend(after_move.into_iter().chain(remarks.into_iter().map(Step::Remark)));
    steps
}

/// What the writer may think that they have sent, and is not taken.
fn left_out(intent: &Intent<'_>) -> impl Iterator<Item = Remark> {
    let letter = intent.letter;
    let is_heard = intent.written().is_some() || intent.is_addressed;
    let is_other = |one: &&Candidate| {
        one.is_conditional && intent.written().is_none_or(|own| own.pair() != one.written.pair())
    };
    // A plan after the move is an instruction, and one before it is reasoning.
    let last = intent.candidates.last().filter(is_other).filter(|_| is_heard);
    let conditional = last.map(|one| Remark::ConditionalMove(Box::new(one.written.clone())));
    conditional.into_iter().chain(letter.second_game.clone().map(Remark::SecondGame))
}

/// For the letter that begins a game, whose wishes are in the game's terms already. If it `follows`
/// another, a word that ends a game was meant for that one.
pub(super) fn first_steps(
    intent: &Intent<'_>,
    game: &Game,
    seen: Seen,
    follows: bool,
) -> Vec<Step> {
    let mut steps = vec![attend(intent.letter)];
    steps.extend(play::steps(intent, game, Side::Challenger, game.sheet().setup(), seen, true));
    steps.extend(for_commands(intent, seen, |command| match command {
        Command::Rematch | Command::Start | Command::Play => false,
        Command::Resign | Command::Abort => !follows,
        _ => !BEFORE_MOVE.contains(&command),
    }));
    steps
}

fn attend(letter: &Letter) -> Step {
    PlayerAction::Attend { name: letter.from.name.clone(), at: letter.received }.into()
}

/// Talk, a question and `decline` take up no invitation, and so start no clock.
fn takes_part(intent: &Intent<'_>, game: &Game, side: Side) -> bool {
    let only_looks = |command| {
        matches!(command, Command::Help | Command::Board | Command::History | Command::Decline)
    };
    // Amid talk, two numbers that are no dots of this game are something else.
    let is_move = |written: &WrittenMove| {
        !intent.letter.says.has_talk || written.pair().1 <= game.sheet().position().next_dot()
    };
    !waiting::is_invited(game, side)
        || *game.thread() == intent.letter.id
        || intent.written().is_some_and(is_move)
        || !intent.wishes.is_empty()
        || intent.has(Command::Play) && intent.letter.says.is_only_orders
        || !intent.commands().all(only_looks)
}

fn for_commands(intent: &Intent<'_>, seen: Seen, is_due: impl Fn(Command) -> bool) -> Vec<Step> {
    let step = |request: &Request| commands::step(request, intent, None, seen);
    intent.requests.iter().filter(|request| is_due(request.command)).filter_map(step).collect()
}

fn changes_and_move(intent: &Intent<'_>, game: &Game, side: Side, seen: Seen) -> Vec<Step> {
    let level = wishes::level(intent.wishes).filter(|_| !game.is_over());
    let level = level.and_then(|level| match game.seats().is_solo() {
        true => Some(PlayerAction::SetLevel(level).into()),
        false => finding::is_fresh(intent).then(|| Remark::GameIsOn.into()),
    });
    let change = wishes::change(intent, game, side, seen);
    let new_setup = match &change {
        Some(Step::Act(PlayerAction::SetUp(change))) if game.is_unbegun() => change.setup,
        _ => None,
    };
    let mut steps = Vec::from_iter(level.into_iter().chain(change));
    for due in BEFORE_MOVE {
        steps.extend(for_commands(intent, seen, |command| command == due));
    }
    // Whoever has seen the present position has also seen what their own letter makes of it.
    let is_up_to_date = seen.mark().is_some_and(|m| game.holds(m) && m.plies >= game.sheet().len());
    let goes_back = intent.has(Command::Dispute)
        || intent.has(Command::Undo)
        || (intent.has(Command::Accept) && game.offer().is_some())
        || (game.is_unbegun() && game.seats().is_solo() && !steps.is_empty());
    let seen = if is_up_to_date && goes_back { Seen::Present } else { seen };

    if intent.has(Command::Undo) && game.undo_needs_consent(side) && !game.is_over() {
        let unplayed = intent.written().cloned().map(Box::new);
        steps.extend(unplayed.map(|written| Remark::MoveAfterUndo(written).into()));
    } else if !intent.has(Command::Resign) {
        let setup = new_setup.unwrap_or(game.sheet().setup());
        steps.extend(play::steps(intent, game, side, setup, seen, false));
    }
    steps
}

/// A challenge that has come after the reply to it, and shows another game than that one began.
fn late_challenge(intent: &Intent<'_>, game: &Game, side: Side) -> Option<Vec<Step>> {
    let (letter, wishes, written) = (intent.letter, intent.wishes, intent.written());
    let reply = game.early_reply_to(&letter.id).filter(|reply| reply.by != side)?;
    let setup = wished(game.sheet().setup(), wishes).ok().filter(|&s| s != game.sheet().setup());
    if written.is_none() && setup.is_none() && wishes.clock.is_none() {
        return None;
    }
    let in_time = reply.lapses.is_some_and(|end| letter.received <= end);
    if !in_time || game.known_moves() > 1 || game.last_move_of(side).is_some() {
        // Its move is then out of date, unless the game still waits for it.
        return Some(changes_and_move(intent, game, side, Seen::Marked(game.mark_at(0))));
    }
    let starter = Some(if written.is_some() { side } else { reply.by });
    let restart = PlayerAction::Restart(SetUpChange { setup, starter, clock: wishes.clock });
    let sent =
        written.map(|move_| play::sent_move(intent, game, side, move_, Seen::Present, false));
    let first_move = sent.map(|sent| PlayerAction::Move(Box::new(sent)));
    Some([restart].into_iter().chain(first_move).map(Step::Act).collect())
}

fn is_chat(intent: &Intent<'_>) -> bool {
    intent.play.is_none()
        && intent.answer.is_none()
        && !intent.has_commands()
        && !intent.asks_elsewhere
}

/// Whether its writer may think that a photo or a file is their move. A logo beside chat is not.
fn may_move_in_file(letter: &Letter) -> bool {
    let says = &letter.says;
    let is_wordless = !says.has_talk && !says.is_courtesy && says.agrees.is_none();
    letter.has_file && !says.is_undecided && (is_wordless || says.points_to_file || says.hands_over)
}

/// A level that is set already is confirmed. A question whose answer is not understood is put again.
fn nothing_found(intent: &Intent<'_>, game: &Game) -> Remark {
    let (says, level) = (&intent.letter.says, wishes::level(intent.wishes));
    if level.is_some() && level == game.seats().level() && !game.is_over() {
        return Remark::Explain(Topic::RefereesMove);
    }
    let is_open = !says.is_undecided && says.agrees.is_none() && intent.wishes.is_empty();
    let asked = confirming::open_for(intent.letter, game).filter(|_| is_open);
    asked.map_or(Remark::NothingFound, |asked| Remark::Confirm(asked.doubt.clone()))
}
