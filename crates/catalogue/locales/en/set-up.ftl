### Starting a game.

terms = { $crosses ->
    [yes] Brussels Sprouts
   *[no] Sprouts
} with { $set_up } { $players }.{ $notes }
terms-against-referee = against me, at level { $level }
terms-between = between { $challenger } and { $opponent }
moves-first = { $first_is ->
    [you] You move first.
    [me] I move first.
   *[other] { $first } moves first.
}
either-moves-first = Whoever moves first starts.
first-mover-takes-seat = The first to move takes the free seat.

new-game = A game of { $terms }
next-game = The next game has begun. It is { $terms }
next-game-first-move = Its first move can be a reply to this mail, like `{ $example }`.
    Write `board` to see its board.
set-up-changed = { $by_is ->
    [you] You
   *[other] { $by }
} changed the set-up. It is now { $terms }
late-challenge = { $by }'s challenge reached me after the reply to it, so I have started again.
    It is { $terms }
level-changed = From now on I play at level { $level }.
unreachable = I cannot write to { $address } at present, so they will not see my boards.

set-up-is-fixed = The set-up is fixed once play has begun.
    For another game, send a new mail rather than a reply.
bad-set-up = I cannot set that up. A game starts with 1 to { $most } dots or crosses. Try `3 dots`.
bad-record = I could not read your record.{ $notes } Write it like `3 dots; 1-2; 3-4.`
record-has-no-set-up = A record starts with its set-up.
record-has-bad-set-up = A game starts with 1 to { $most } dots or crosses.
record-has-bad-move = Move { $number } of the record cannot be read: "{ $text }".
record-is-over = That record is a finished game, so there is nothing left to play.
    Leave off some moves to start from an earlier position.
game-is-on = This game is on. For a second one beside it, send a new mail with just a challenge.
