//! Reads the boards that players draw, to learn which reading of a move they mean.

mod ink;
mod joins;
mod map;

use std::collections::BTreeSet;
use std::ops::Range;

use game_engine::{Dot, Reading, Regions, Resolution, Sheet, Spot, WrittenMove};

use self::ink::Row;
use self::joins::Marks;
use self::map::{Map, Stop};

/// Several times the text of a question about the largest game.
const MAX_BYTES: usize = 1 << 20;
/// A question pasted back whole has six boards of the next position.
const MAX_FIGURES: usize = 8;

/// The text boards in a player's mail.
///
/// Lines are drawn with `-`, `|`, `/`, `\` and `+`, and may miss their mark by a column. A dot is
/// its number, with or without `•` and brackets. The layout is the player's own: it may be
/// mirrored, or have another region outside.
///
/// ```
/// use drawing::Sketch;
/// use game_engine::{Setup, Sheet};
///
/// let sketch = Sketch::read(
///     r"Like this:
///
///          .---.
///         /     \
///        1•  2   •4     3
///         \     /
///          '---'",
/// );
/// let sheet = Sheet::new(Setup::default());
/// let reading = sketch.unwrap().reading(&sheet, &"1-1".parse()?).unwrap();
/// assert_eq!(reading.written().to_string(), "1-1 → 4 around 2");
/// # Ok::<(), game_engine::NotAMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// The stretches of drawing between lines of prose.
    blocks: Vec<Vec<Row>>,
}

impl Sketch {
    /// Finds what is drawn in a text, among any prose. `None` if nothing looks like a board.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let rows: Vec<Row> = text.lines().map(Row::read).collect();
        let blocks = rows.split(Row::is_prose).filter(|rows| could_be_a_board(rows));
        let blocks: Vec<_> = blocks.map(single_spaced).collect();
        (!blocks.is_empty()).then_some(Self { blocks })
    }

    /// The reading of `written` that the sketch shows, when it is played on `sheet`.
    ///
    /// Only boards with exactly the dots of the next position count. The answer is `None` if there
    /// is none, if one cannot be read or has other lines than the game has, if they can be read in
    /// ways that differ, or if they contradict the move's own qualifiers.
    pub fn reading(&self, sheet: &Sheet, written: &WrittenMove) -> Option<Reading> {
        let shown = self.regions(sheet, written)?;
        let resolve = |written: &WrittenMove| match sheet.resolve(written, None) {
            Ok(Resolution::One(reading)) => Some(reading),
            _ => None,
        };
        let found = resolve(&written.with_leaving(shown.first()?.clone()))?;
        // Going by its words gives the curve that a question shows for it, and not just its equal.
        // While moves are open, though, the words may fit positions that the drawing rules out.
        let reading = if sheet.fits() == 1 { resolve(found.written())? } else { found };
        let agree = shown.iter().all(|regions| reading.position().has_regions(regions));
        (agree && is_true_of(written, &reading, sheet)).then_some(reading)
    }

    /// The move that a board of the next position shows, by the two lines at its new dot.
    pub fn next_move(&self, sheet: &Sheet) -> Option<WrittenMove> {
        let new = sheet.position().next_dot().number();
        let figure = self.blocks.iter().flat_map(|rows| figures(rows, new)).last()?;
        let marks = Marks::new(figure)?;
        let shown = |map: Map| {
            let mut ends =
                map.lines.iter().filter(|line| line.1 == new).map(|line| Dot::new(line.0));
            let written = WrittenMove::new(ends.next()??, ends.next()??);
            (map.lines == lines_after(sheet, &written)).then_some(written)
        };
        marks.tracings()?.iter().filter_map(|tracing| Map::trace(&marks, tracing)).find_map(shown)
    }

    /// The regions of every way to read a board of the next position that gives the right lines.
    fn regions(&self, sheet: &Sheet, written: &WrittenMove) -> Option<BTreeSet<Regions>> {
        let count = sheet.position().next_dot().number();
        let figures = self.blocks.iter().flat_map(|rows| figures(rows, count));
        let figures: Vec<&[Row]> = figures.take(MAX_FIGURES + 1).collect();
        if figures.len() > MAX_FIGURES {
            return None;
        }
        let lines = lines_after(sheet, written);
        let mut shown = BTreeSet::new();
        for figure in figures {
            let marks = Marks::new(figure)?;
            let tracings = marks.tracings()?;
            let maps = tracings.iter().filter_map(|tracing| Map::trace(&marks, tracing));
            let right = maps.filter(|map| map.lines == lines);
            let found: Vec<_> =
                right.filter_map(|map| regions(&map, sheet.setup().crosses())).collect();
            if found.is_empty() {
                return None;
            }
            shown.extend(found);
        }
        Some(shown)
    }
}

/// After even the first move of the smallest game there are two dots and a line.
fn could_be_a_board(rows: &[Row]) -> bool {
    rows.iter().any(Row::has_stroke) && rows.iter().flat_map(|row| &row.dots).nth(1).is_some()
}

/// Some mail programs make a paragraph of each line, which leaves a blank one after every row.
fn single_spaced(rows: &[Row]) -> Vec<Row> {
    let is_double_spaced = rows.windows(2).all(|pair| pair[0].is_blank() || pair[1].is_blank())
        && rows.iter().any(Row::has_slope);
    rows.iter().filter(|row| !(is_double_spaced && row.is_blank())).cloned().collect()
}

/// Each run of paragraphs that has the dots from 1 to `count`, once each.
fn figures(rows: &[Row], count: u16) -> Vec<&[Row]> {
    let mut paragraphs: Vec<(Range<usize>, Vec<u16>)> = Vec::new();
    let mut start = 0;
    for paragraph in rows.chunk_by(|a, b| a.is_blank() == b.is_blank()) {
        let dots: Vec<u16> = paragraph.iter().flat_map(|row| &row.dots).copied().collect();
        if !dots.is_empty() {
            paragraphs.push((start..start + paragraph.len(), dots));
        }
        start += paragraph.len();
    }
    let from = |first: usize| {
        let (mut seen, mut missing) = (vec![false; count.into()], count);
        for (span, dots) in &paragraphs[first..] {
            for dot in dots {
                let was_seen = seen.get_mut(usize::from(dot.checked_sub(1)?))?;
                (!std::mem::replace(was_seen, true)).then_some(())?;
                missing -= 1;
            }
            if missing == 0 {
                return Some(&rows[paragraphs[first].0.start..span.end]);
            }
        }
        None
    };
    (0..paragraphs.len()).filter_map(from).collect()
}

/// The lines of the game with this move made. They are the same for every reading.
fn lines_after(sheet: &Sheet, written: &WrittenMove) -> Vec<(u16, u16)> {
    let pairs = sheet.moves().iter().map(|curve| curve.pair()).chain([written.pair()]);
    let new_dots = sheet.position().next_dot().number() - sheet.len() as u16..;
    let halves =
        |((one, other), new): ((Dot, Dot), u16)| [(one.number(), new), (other.number(), new)];
    let mut lines: Vec<_> = pairs.zip(new_dots).flat_map(halves).collect();
    lines.sort_unstable();
    lines
}

/// A walk lists dots, or in Brussels Sprouts free arms. Among dots, a loose end is a mistake.
fn regions(map: &Map, crosses: bool) -> Option<Regions> {
    let spots = |walk: &Vec<Stop>| -> Option<Vec<Spot>> {
        let spot = |stop: &Stop| match *stop {
            Stop::Dot(dot) if !crosses => Dot::new(dot).map(Spot::from),
            Stop::Stub(dot, arm) if crosses => Dot::new(dot).map(|dot| Spot { dot, arm }),
            _ => None,
        };
        walk.iter().filter(|stop| !crosses || matches!(stop, Stop::Stub(..))).map(spot).collect()
    };
    let regions = map.regions.iter().map(|walks| walks.iter().map(spots).collect());
    Some(Regions::new(regions.collect::<Option<_>>()?))
}

fn is_true_of(written: &WrittenMove, reading: &Reading, sheet: &Sheet) -> bool {
    let mut after = sheet.clone();
    !written.has_qualifiers()
        || (after.play(reading).is_ok() && after.repeats(sheet.len(), written))
}
