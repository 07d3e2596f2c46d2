//! What a notice offers beside its words and its board.

use meaning::Command;

use super::words::help;
use crate::game::Game;
use crate::mail::Notice;
use crate::thread::Reply;

/// `is_welcome` when it is some player's first mail.
pub(super) fn add(notice: &mut Notice, game: Option<&Game>, reply: &Reply, is_welcome: bool) {
    notice.next_steps.clone_from(&reply.next_steps);
    if game.is_some_and(|game| is_offered_to_a_reader(game, notice)) {
        notice.next_steps.extend([Command::Accept, Command::Decline].map(|c| c.as_str().into()));
    }
    if game.is_some_and(|game| game.moves().slip.is_some() && !game.is_over()) {
        notice.next_steps.push("retry".into());
    }
    if reply.help {
        notice.commands = help::commands(game);
    }
    notice.commands.extend_from_slice(&reply.links);
    notice.coaching.clone_from(&reply.coaching);
    notice.explains_picture = is_welcome || reply.help;
}

fn is_offered_to_a_reader(game: &Game, notice: &Notice) -> bool {
    let mut sides = notice.to.iter().filter_map(|person| game.seats().side_of(&person.address));
    game.offer().is_some_and(|offer| sides.any(|side| side != offer.by))
}
