//! The steps from a text to its meaning.

use crate::command::{Command, Scope};
use crate::guesses::{self, Guess};
use crate::likely::context::Context;
use crate::likely::picks;
use crate::meaning::Meaning;
use crate::moves::candidate::{Candidate, Choice, Stance};
use crate::moves::curve::Curve;
use crate::moves::{find, revision};
use crate::request::Request;
use crate::requests::answers::{self, Answer};
use crate::requests::set_up::Wishes;
use crate::requests::{challenge, find_commands, questions, talk, wishes};
use crate::text::arguments;
use crate::text::blocks::Blocks;
use crate::text::prose::{Names, Prose};
use crate::text::sentence::Sentence;
use crate::text::term::{Term, Terms};
use crate::typos::{self, Respelling};
use crate::words::role::{Cue, Role};

pub(crate) fn read(lines: &[String], names: &Names) -> Meaning {
    let (mut meaning, respellings) = as_spelt(lines, names);
    for Respelling { lines, is_slip } in respellings {
        let (meant, _) = as_spelt(&lines, names);
        if !meant.is_only_orders || !meant.requests.iter().any(Request::is_order) {
            continue;
        } else if is_slip {
            return meant;
        }
        meaning.guesses.splice(..0, meant.requests.into_iter().map(Guess::from_typo));
    }
    meaning
}

/// With the respellings to try, if the text does nothing as it is spelt.
fn as_spelt(lines: &[String], names: &Names) -> (Meaning, Vec<Respelling>) {
    let Blocks { rest, drawing, drawn_dots, dot_status, record, appended } = Blocks::of(lines);
    let mut prose = Prose::of(&rest, names);
    let mut requests = find_commands(&mut prose);

    let context = Context::of(&prose);
    let picks = picks::find(&context);
    let letter = answers::letter(&prose, names, &picks);
    let mut moves = find::candidates(&prose, &context);
    let is_for_study = requests.iter().any(|request| request.command.scope() == Scope::Coach)
        || prose.talk().any(|sentence| sentence.is_question && !sentence.terms.has(Role::Game));
    let appended = appended.filter(|_| moves.is_empty() && !is_for_study);
    moves.extend(appended.map(|written| Candidate::new(written, Stance::Stated)));
    let choice = Choice::among(&moves);
    let (names_move, is_made) = (choice.is_some(), matches!(choice, Some(Choice::Sure(_))));
    let place = choice.as_ref().and_then(|choice| sentence_of(choice, &prose));

    let (questions, challenge) = (questions::find(&prose), challenge::find(&prose));
    let challenges = challenge.is_some();
    let mut wishes = wishes::find(&prose, place);
    match choice {
        None => wishes::add_likely(&context, challenges, &mut wishes),
        // In `start dot: 5`, the number is an end of the move.
        Some(choice) if place.is_none() => {
            wishes.iter_mut().for_each(|one| _ = one.count.take_if(|count| choice.joins(*count)));
        }
        Some(_) => {}
    }
    let [mut wishes, doubtful] = wishes;
    if challenges && moves.is_empty() && prose.talk().any(|one| one.terms.has(Role::Handover)) {
        wishes.writer_starts.get_or_insert(false);
    }
    let says_again = |one: &Sentence| one.terms.has(Role::Again) && !one.terms.has(Role::Game);
    let is_again = challenges && wishes.count.is_none() && prose.talk().any(says_again);
    let qualifiers = answers::qualifiers(&prose);
    let is_only_orders =
        talk::is_absent(&prose, &requests, challenge.as_ref(), place.filter(|_| is_made));
    talk::mark_bare_lines(&mut prose, challenge.as_ref());
    requests.extend(challenge);
    requests.sort_by_key(|request| request.sentence);

    let any = |wanted: &dyn Fn(&Sentence) -> bool| prose.talk().any(wanted);
    let supposes = |request: &Request| request.command == Command::WhatIf && !request.is_order();
    let mut meaning = Meaning {
        guesses: match requests.iter().any(supposes) {
            true => Vec::new(),
            false => guesses::find(&prose, &rest, names_move || letter.is_some()),
        },
        requests,
        is_only_orders,
        is_blank: lines.iter().all(|line| !line.contains(char::is_alphanumeric)),
        is_undecided: !is_made && revision::is_undecided(&prose),
        picks,
        answer: letter.map(Answer::Letter).or(qualifiers.map(Answer::Qualifiers)),
        curve: if is_made { Curve::default() } else { find::curve_alone(&prose) },
        agrees: answers::agreement(&prose),
        has_yes: prose.said().any(|(_, sentence)| sentence.terms.has(Role::Yes)),
        is_again: is_again || wishes.harder.is_some(),
        hands_over: prose.hands_over(),
        digest: digest(&rest, &moves),
        wishes,
        doubtful_wishes: Wishes { count: doubtful.count.or(drawn_dots), ..doubtful },
        questions,
        language: prose.language.map(|language| language.code()),
        is_courtesy: is_emoji(lines)
            || any(&|sentence| sentence.terms.has(Role::Courtesy))
                && prose.sentences.iter().all(is_courteous),
        has_talk: any(&is_talk),
        is_canned: any(&|sentence| sentence.has_cue(Cue::Canned)),
        is_garbled: false,
        points_to_file: any(&|sentence| sentence.has_cue(Cue::Attached)),
        addresses: arguments::all_addresses(&rest),
        moves,
        record,
        drawing,
        dot_status,
    };
    meaning.is_garbled = !names_move && has_no_other_use(&meaning) && any(&has_move_label);
    weigh_requests(&mut meaning, &prose, names_move);
    let is_idle = !is_only_orders && meaning.moves.is_empty() && meaning.record.is_none();
    (meaning, if is_idle { typos::respellings(&prose, &rest) } else { Vec::new() })
}

/// The index of the sentence that has the move, or any move if none is sure.
fn sentence_of(choice: &Choice, prose: &Prose) -> Option<usize> {
    let is_chosen = |term: &Term| match choice {
        Choice::Sure(made) => term.written().is_some_and(|one| one.pair() == made.written.pair()),
        Choice::Doubtful(_) => term.written().is_some(),
    };
    prose.sentences.iter().position(|sentence| sentence.terms.iter().any(is_chosen))
}

/// Drops or doubts the requests that the rest of the text speaks against.
fn weigh_requests(meaning: &mut Meaning, prose: &Prose, names_move: bool) {
    // `1-3. No, I take that back` is about the move above it.
    let first_move = prose.sentences.iter().position(|one| one.terms.iter().any(Term::is_move));
    let is_retracted = prose.sentences.iter().any(|sentence| sentence.has_cue(Cue::Retract));
    let is_slip = |undo: &Request| {
        is_retracted
            || !meaning.is_only_orders && first_move.is_some_and(|at| Some(at) < undo.sentence)
    };
    meaning.requests.retain(|one| one.command != Command::Undo || !names_move || !is_slip(one));
    if meaning.drawing.is_some() {
        // It is the heading of their own board.
        meaning.requests.retain(|request| request.command != Command::Board);
    }
    if !meaning.is_only_orders {
        meaning.requests.iter_mut().for_each(Request::doubt_if_binding);
    }
    meaning.doubt_orders_beside_move();
}

fn has_no_other_use(meaning: &Meaning) -> bool {
    let acts = |one: &Request| one.command.changes_game() || one.command == Command::Stop;
    meaning.answer.is_none()
        && meaning.agrees.is_none()
        && !meaning.is_undecided
        && !meaning.requests.iter().any(acts)
}

fn is_talk(sentence: &Sentence) -> bool {
    let is_move = sentence.terms.iter().all(|term| term.is_move() || term.is_filler());
    !sentence.is_empty_talk() && !is_move || sentence.terms.has(Role::Praise)
}

/// Thanks may be for anything: `Thanks for a lovely evening`.
fn is_courteous(sentence: &Sentence) -> bool {
    let thanks =
        sentence.terms.has(Role::Courtesy) && !sentence.terms.has_any(&[Role::Turn, Role::Asking]);
    !sentence.is_question && (sentence.is_empty_talk() || thanks)
}

fn has_move_label(sentence: &Sentence) -> bool {
    sentence.field().is_some_and(|(key, value)| {
        !value.iter().any(Term::is_move)
            && key.has(Role::Label)
            && key.iter().all(|term| term.is_any(&[Role::Label, Role::Me]))
    })
}

/// FNV-1a, since it is stored and must not change with the compiler.
fn digest(lines: &[String], moves: &[Candidate]) -> Option<u32> {
    let words = lines
        .iter()
        .flat_map(|line| line.split(' '))
        .filter(|word| !word.contains(char::is_numeric));
    let moves = moves
        .iter()
        .filter(|one| one.stance > Stance::Loose)
        .flat_map(|one| one.written.to_string().into_bytes());
    let mut bytes = words.flat_map(str::bytes).chain(moves).peekable();
    bytes.peek()?;
    Some(
        bytes.fold(0x811c_9dc5, |hash: u32, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        }),
    )
}

fn is_emoji(lines: &[String]) -> bool {
    lines.iter().any(|line| !line.is_ascii())
        && !lines.iter().any(|line| line.contains(char::is_alphanumeric))
}
