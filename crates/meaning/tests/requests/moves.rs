//! Numbers that are corrected, supposed, or no move at all, and answers to a question.

use meaning::Play;

use crate::read;

/// The move that is played, or after `?` those that are asked about.
fn play(text: &str) -> String {
    let asked = match read(text).play() {
        Some(Play::Move { written, .. }) => return written.to_string(),
        Some(Play::Unclear(moves)) => moves,
        _ => Vec::new(),
    };
    Vec::from_iter(asked.iter().map(|written| format!("?{written}"))).join(" ")
}

fn check(table: &[(&str, &str)]) {
    let faults = table.iter().filter(|(text, meant)| play(text) != *meant);
    let faults: Vec<_> = faults.map(|(text, _)| format!("{text:?} gives {}", play(text))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_move_that_is_corrected_is_never_played() {
    check(&[
        ("My move is 1-3. Sorry, mistake, correct is 2-4.", "?2-4"),
        ("1-3\noops wrong one\n2-4", "2-4"),
        ("1-3... argh typo, it was supposed to be 2-4", "?2-4"),
        ("1-3\n*1-4", "1-4"),
        ("two to four no scratch that one to three", "1-3"),
        ("1-3 no 2-4", "?2-4"),
        ("one to three no wait two to four", "2-4"),
        ("Ich spiele 1-3. Nein, Fehler, richtig ist 2-4.", "?2-4"),
        ("Juego 1-3. Perdón, me equivoqué, es 2-4.", "?2-4"),
        ("1-3. Your 2-4 was brave.", "1-3"),
        ("Move: 1-3 → 5\n\nThe obvious mistake here is 2-4 → 5.", "1-3 → 5"),
        ("Move: 3-4\n\nIf that fails, I am lost.", "3-4"),
        ("That keeps the pocket for 1-2… I'll go with option 2: 4-8 → 10", "4-8 → 10"),
    ]);
}

#[test]
fn a_misheard_move_is_asked_about() {
    check(&[
        ("connect dot won to dot for", "?1-4"),
        ("join too and three", "?2-3"),
        ("3 two 4", "?3-4"),
        ("3 tp 4", "?3-4"),
        ("I draw my line from the second dot to the third.", "?2-3"),
        ("three dash four", "3-4"),
        ("free to talk for a bit", ""),
        ("2.3", "?2-3"),
        ("im joining the 2 one to the 3 one", "2-3"),
        ("zap 2 wiggle 3 your turn", "?2-3"),
        ("Maybe 1-3?", "?1-3"),
        ("2 or 3", ""),
    ]);
}

#[test]
fn a_move_that_the_rest_of_the_mail_speaks_against_is_never_played() {
    for text in [
        "How did the hockey go? 3-4. Gutted.",
        "Our team was unlucky.\n3-4",
        "Parents' evening is on Thursday, 3-4.",
        "Final score\n2-3",
        "Arsenal v Chelsea\n2-3",
        "1-3. Hmm, 2-4 is better actually.",
        "I play 2-5.\n\nErratum: for 2-5 in the preceding line, read 2-3.",
        "I play 4-5. Excuse me, I wrote mistake, the right one is 4-6.",
        "Je joue 2-4. Poisson d'avril ! Mon vrai coup, c'est 1-6.",
        "1 to 3. OOPS i ment 4 not 3",
        "Things I won't be doing today: ironing, jogging, 1-4.",
        "My move is 2-3. That is only a draft, and my father has yet to approve it.",
    ] {
        assert!(read(text).play().is_none_or(|play| play.written().is_none()), "{text}");
    }
    let report =
        format!("{}Schedule\n(3-4) Home Away", "Rovers 4 1 133 87 United 2 3 170 155. ".repeat(15));
    assert!(read(&report).play().is_none_or(|play| play.written().is_none()));
    check(&[("How are you? 3-4", "3-4")]);
    assert_eq!(read("The interviews finish at 5.:30.").wishes.number, None);
}

#[test]
fn a_move_on_a_line_of_its_own_is_played_whatever_footer_follows() {
    let footers = [
        "Slow replies this week, sorry.",
        "---\nDelivered by Flowbot 2. To change how often you hear from us, visit your settings.",
        "Dot status:\n- Dot 1: 1 line\n- Dot 2: 1 line\n- Dot 3: 1 line\n- Dot 4: 3 lines",
        "This message is confidential. If it reached you in error, delete it and tell us.",
    ];
    for footer in footers {
        check(&[(&format!("3-4\n\n{footer}"), "3-4"), (&format!("Move: 3-4\n{footer}"), "3-4")]);
    }
}

#[test]
fn a_move_in_any_words_is_asked_about() {
    check(&[
        ("my squiggle wanders from the 2 over yonder to the 5", "?2-5"),
        ("Kindly attach dot no. 1 to dot no. 4.", "?1-4"),
        ("right you did three four and now I'm doing two four", "?2-4"),
        ("mein Strich geht von der eins rüber zur sechs", "?1-6"),
        ("hago una raya entre el 2 y el 5 jeje", "?2-5"),
        ("Origine : sommet 2\nExtrémité : sommet 3", "?2-3"),
        ("the kids are 2 and 4 now, and the dog is 3", ""),
    ]);
}

#[test]
fn a_condition_holds_across_a_line_break() {
    for text in
        ["If you play 1-2,\nI'll play 3-4", "If you play 1-2\n3-4", "I play 3-4\nif you play 1-2"]
    {
        let meaning = read(text);
        assert!(meaning.play().is_none_or(|play| play.written().is_none()), "{text}");
        let conditional = meaning.moves.iter().filter(|one| one.is_conditional);
        assert_eq!(
            Vec::from_iter(conditional.map(|one| one.written.to_string())),
            ["3-4"],
            "{text}"
        );
    }
    check(&[("3-4\nIf you play 5-6 then 1-3", "3-4"), ("If you insist\n3-4", "3-4")]);
}

#[test]
fn yes_and_no_are_heard_whatever_follows_them() {
    for (text, meant) in [
        ("yeah the one I sent", Some(true)),
        ("ja", Some(true)),
        ("Non", Some(false)),
        ("Uh-huh.", Some(true)),
        ("Yes please Miss!", Some(true)),
        ("Yes, did it work this time?", Some(true)),
        ("Fine by me, take it back.", Some(true)),
        ("No thanks, not today", Some(false)),
        ("no i was talking to ada", Some(false)),
        ("Yeah, not that one", None),
        ("Yeah. Not really.", None),
        ("my answer to your question is yes", Some(true)),
        ("That works for me.", Some(true)),
        ("Sounds great", Some(true)),
        ("I guess so", None),
        ("Yes and no", None),
        ("yeah maybe", None),
        ("Yes, but only on a good day", None),
        ("The weather is awful, of course", None),
        ("I did have one", None),
    ] {
        assert_eq!(read(text).agrees.filter(|&yes| yes || meant.is_some()), meant, "{text}");
    }
}
