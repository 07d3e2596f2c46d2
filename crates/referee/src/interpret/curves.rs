//! A curve in words as a move in the notation, where the position makes that one reading.

use game_engine::{Dot, Position, Resolution, Sheet, WrittenMove};
use meaning::{Curve, Holds, Pick};

use crate::game::resolve;

/// With more readings than this, facts such as `between 2 and 3` cannot single one out.
const MOST_TRIED: u64 = 16;

/// The move with the qualifiers that the words come to. `None` unless they settle it.
pub(super) fn described(
    written: &WrittenMove,
    curve: &Curve,
    sheet: &Sheet,
) -> Option<WrittenMove> {
    let (position, (from, to)) = (sheet.position(), written.pair());
    let settled = |spelt: &WrittenMove| match resolve(sheet, spelt) {
        Ok(Resolution::One(reading)) => Some(reading),
        _ => None,
    };
    // The notation reads only the start of `around 2 as well as 3`.
    let says_more =
        curve.is_revised || curve.ringed.len() > 1 && written.to_string().contains("around");
    if curve.is_empty()
        || written.is_tournament()
        || written.has_qualifiers() && !says_more && settled(written).is_some()
    {
        return None;
    }
    let faces: Vec<_> = position
        .faces()
        .map(|(_, face)| face)
        .filter(|face| face.touches(from) && face.touches(to))
        .collect();
    // With a choice of regions, `2 is inside` may speak of the ring that is there already.
    let has_one_region = faces.len() == 1;
    let mut held = curve.ringed.clone();
    held.extend(curve.inside.iter().filter(|_| has_one_region));
    if curve.holds == Some(Holds::Everything) && has_one_region {
        let is_other = |dot: &Dot| {
            ![from, to].contains(dot) && position.lives(*dot) > 0 && faces[0].touches(*dot)
        };
        held = position.dots().filter(is_other).collect();
    }
    let ring = match curve.holds {
        _ if !held.is_empty() => listed("around", &held),
        Some(Holds::Little | Holds::Nothing) => " around nothing".to_owned(),
        _ => String::new(),
    };
    let region = match curve.is_enclosed {
        _ if has_one_region => String::new(),
        Some(true) => " inside".to_owned(),
        Some(false) => " outside".to_owned(),
        None => listed("beside", &curve.beside) + &listed("away from", &curve.away),
    };

    let keeps_out = |after: &Position| {
        let is_apart = |&out: &Dot| {
            held.iter()
                .all(|&dot| after.faces().any(|(_, face)| face.touches(out) && !face.touches(dot)))
        };
        !has_one_region || curve.outside.iter().all(is_apart)
    };
    let spellings =
        [format!("{region}{ring}"), region].into_iter().filter(|words| !words.is_empty());
    let mut spellings =
        spellings.filter_map(|words| format!("{}{words}", written.bare()).parse().ok()).peekable();
    if spellings.peek().is_some() {
        return spellings
            .find(|spelt| settled(spelt).is_some_and(|reading| keeps_out(reading.position())));
    }

    let Ok(Resolution::Several(mut readings)) = sheet.resolve(&written.bare(), None) else {
        return None;
    };
    let share_a_region = |after: &Position, dots: &[Dot]| {
        after.faces().any(|(_, face)| dots.iter().all(|&dot| face.touches(dot)))
    };
    if !has_one_region || readings.count() > MOST_TRIED {
        return None;
    }
    readings.retain(|reading| {
        let after = reading.position();
        share_a_region(after, &curve.outside)
            && curve.parts.is_none_or(|(one, other)| !share_a_region(after, &[one, other]))
    });
    let only = readings.first(1).pop().filter(|_| readings.count() == 1)?;
    Some(only.written().clone())
}

/// The first of the picks that singles out one of a move's several readings. `lettered` are those
/// that its writer has been shown.
pub(super) fn picked(
    written: &WrittenMove,
    picks: &[Pick],
    lettered: &[WrittenMove],
    sheet: &Sheet,
) -> Option<WrittenMove> {
    let reading = |pick: &Pick| match pick {
        Pick::Letter(index) => lettered.get(*index).cloned(),
        Pick::Last => lettered.last().cloned(),
        Pick::Around(_) => {
            let (ring, _) = WrittenMove::parse_qualifiers(&pick.to_string())?;
            let spelt = written.answered_with(&ring).unnumbered();
            matches!(resolve(sheet, &spelt), Ok(Resolution::One(_))).then_some(spelt)
        }
    };
    let is_open = || matches!(resolve(sheet, written), Ok(Resolution::Several(_)));
    (!picks.is_empty() && is_open()).then(|| picks.iter().find_map(reading))?
}

fn listed(word: &str, dots: &[Dot]) -> String {
    dots.iter().map(|dot| format!(" {word} {dot}")).collect()
}
