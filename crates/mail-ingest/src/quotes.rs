//! The game as the quoted mails show it.

use game_engine::Dot;
use meaning::{Blocks, Names, Quote, Wishes, forms};
use referee::{Address, QuotedMove, Quotes};

use crate::text::Quoted;

const MOST_MOVES: usize = 300;
/// Older mails are passed over once this much has been read.
const MOST_BYTES: usize = 384 << 10;

/// `quoted` is newest first. `in_subject` is the set-up that the thread's subject names.
pub(crate) fn find(quoted: &[Quoted], in_subject: Wishes, referee: &[Address]) -> Quotes {
    let mut quotes = Quotes::default();
    let (mut wishes, mut counted, mut bytes) = (Wishes::default(), None, 0);
    for mail in quoted {
        if quotes.moves.len() == MOST_MOVES || bytes > MOST_BYTES {
            break;
        }
        bytes += mail.lines.iter().map(|line| line.len() + 1).sum::<usize>();
        if is_referees(mail, referee) {
            let blocks = Blocks::of(&mail.lines);
            counted = starting_dots(&blocks.dot_status).or(counted);
            quotes.record = blocks.record.and_then(Result::ok);
            if quotes.record.is_some() {
                break;
            }
            continue;
        }
        let names = Names::new(mail.author.as_ref().map_or("", Address::local_part), "");
        let quote = Quote::of(&mail.lines, &names);
        counted = starting_dots(&quote.dot_status).or(counted);
        if let Some(written) = quote.written {
            let author = mail.author.clone();
            quotes.moves.push(QuotedMove { written, author, drawing: quote.drawing });
            // What was said after a move is talk, and set nothing up.
            wishes = quote.wishes;
        } else {
            wishes = wishes.or(quote.wishes);
        }
    }
    quotes.moves.reverse();
    quotes.wishes = wishes.or(in_subject);
    quotes.wishes.count = quotes.wishes.count.or(counted);
    quotes
}

fn is_referees(mail: &Quoted, referee: &[Address]) -> bool {
    let has = |label| mail.lines.iter().any(|line| forms::value(line, label).is_some());
    match &mail.author {
        Some(author) => referee.contains(author),
        None => has("record") && has("game"),
    }
}

/// Each move adds a dot and four ends of lines.
fn starting_dots(status: &[(Dot, u8)]) -> Option<u32> {
    let is_complete =
        status.iter().zip(1..).all(|((dot, _), number)| Dot::new(number) == Some(*dot));
    let lines: u32 = status.iter().map(|&(_, lines)| u32::from(lines)).sum();
    let dots = u32::try_from(status.len()).ok()?.checked_sub(lines / 4)?;
    (is_complete && lines.is_multiple_of(4) && dots > 0).then_some(dots)
}
