//! Filling in all of a letter that depends on its text.

use meaning::{Candidate, Choice, Command, Meaning, Names, Stance};
use referee::{Address, Letter, Person};

use crate::body::clean;
use crate::head::subject;
use crate::text::{Quoted, Text};
use crate::{game_line, quotes, rules_link};

/// The names of any after these are ordinary words.
const MOST_NAMED: usize = 8;
const MOST_COUNTED: usize = 100;

/// Whether a subject was written for this mail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// No earlier mail of the game had it.
    Changed,
    /// It came with the thread.
    Inherited,
    /// The thread's earlier mails are not known.
    Unknown,
}

pub(crate) fn fill(letter: &mut Letter, text: &Text, origin: Subject, referee: &[Address]) {
    let others: Vec<_> = letter.to.iter().chain(&letter.cc).take(MOST_NAMED).map(names).collect();
    let names = Names::new(&names(&letter.from), &others.join(" "));
    let title = clean(&letter.subject).to_lowercase();
    let is_passed_on = subject::is_passed_on(&title);
    let mut heading = [subject::unprefixed(&title).to_owned()];
    let named_game = game_line::take_named(&mut heading);
    let subject = Meaning::of(&heading, &names);

    let mut meaning = Meaning::of(&text.new, &names);
    let nothing = meaning.is_blank;
    if !is_passed_on && (!letter.is_reply || nothing) {
        meaning.add_subject(&subject);
        letter.named_game = letter.named_game.take().or(named_game);
    }
    letter.game_ids.splice(..0, letter.named_game.clone());
    let words = || text.new.iter().flat_map(|line| line.split_whitespace());
    let asks = |word: &str| word.trim_end_matches(['!', '*', ')', '"']).ends_with(['?', '？']);
    (letter.asks, letter.words) = (words().any(asks), words().take(MOST_COUNTED).count());

    let mut quoted = &text.quoted[..];
    let is_only_note = !is_turn(&meaning) && meaning.orders().next().is_none();
    let forwarded = quoted.first().filter(|_| is_only_note && subject::is_forward(&title));
    if let Some(own) = forwarded.and_then(|mail| own_move(mail, letter, &names)) {
        meaning.moves = if letter.asks { doubted(own.moves) } else { own.moves };
        (meaning.drawing, meaning.dot_status) = (own.drawing, own.dot_status);
        (meaning.is_blank, quoted) = (false, &quoted[1..]);
        meaning.wishes = meaning.wishes.or(own.wishes);
    }
    if !is_turn(&meaning) {
        let is_fresh = !is_passed_on && !letter.is_reply;
        let in_subject = match origin {
            _ if is_fresh && (nothing || origin != Subject::Inherited) => subject.moves.clone(),
            _ if !nothing => Vec::new(),
            Subject::Unknown if is_passed_on => doubted(subject.moves.clone()),
            Subject::Changed | Subject::Unknown => subject.moves.clone(),
            Subject::Inherited => Vec::new(),
        };
        meaning.moves.extend(in_subject);
    }
    if !is_turn(&meaning) && meaning.orders().next().is_none() {
        let mut unsure = Meaning::of(&text.doubtful, &names).moves;
        unsure.retain(|candidate| candidate.stance >= Stance::Alone);
        meaning.moves.extend(doubted(unsure));
        letter.automatic |= meaning.is_canned && !meaning.has(Command::Play);
    }

    letter.says = meaning;
    letter.rules_link = rules_link::find(&text.new);
    letter.quotes = quotes::find(quoted, subject.wishes, referee);
}

/// A forwarded mail of the sender's own that makes a move. They left the referee off it.
fn own_move(mail: &Quoted, letter: &Letter, names: &Names) -> Option<Meaning> {
    let is_own = mail.author.as_ref()?.mailbox() == letter.from.address.mailbox();
    let meaning = is_own.then(|| Meaning::of(&mail.lines, names))?;
    matches!(Choice::among(&meaning.moves), Some(Choice::Sure(_))).then_some(meaning)
}

/// Whether it may make a move, or answers a question about one.
fn is_turn(meaning: &Meaning) -> bool {
    meaning.answer.is_some() || meaning.is_garbled || Choice::among(&meaning.moves).is_some()
}

/// The same moves, to be asked about.
fn doubted(mut moves: Vec<Candidate>) -> Vec<Candidate> {
    let top = moves.iter().map(|candidate| candidate.stance).max();
    moves.retain(|candidate| Some(candidate.stance) == top);
    moves.iter_mut().for_each(|candidate| candidate.stance = candidate.stance.doubted());
    moves
}

fn names(person: &Person) -> String {
    format!("{} {}", person.name.as_deref().unwrap_or_default(), person.address.local_part())
}
