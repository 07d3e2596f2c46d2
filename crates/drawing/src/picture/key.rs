//! The key to a picture: a sample of each look, beside the caller's words for it.

use kurbo::{BezPath, Rect, Shape as _, Size, Vec2};

use super::Picture;
use super::colours::{FINISHED, INK, REGIONS};
use super::figure::{Disc, Pen, State};
use super::lettering;
use super::scene::{Ink, Scene};
use crate::Error;
use crate::paper::PHONE;

/// Something that a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legend {
    /// A live dot, with a pip for each life.
    Live,
    /// A free arm of a cross.
    Arm,
    /// A dot with a life that no move can use.
    Stranded,
    /// A dead dot.
    Dead,
    /// A region that holds a move.
    InPlay,
    /// A region that holds none.
    Finished,
    /// The curve of the last move.
    Latest,
    /// The curve of the move before.
    Previous,
}

const LETTERS: f64 = 9.5;
const LEADING: f64 = 16.0;
const WORDS_START: f64 = 56.0;

/// A key with these rows. Long words wrap.
pub fn key_png(rows: &[(Legend, &str)]) -> Result<Picture, Error> {
    let mut scene = Scene::new(Size::new(PHONE, 6.0));
    for &(legend, words) in rows {
        let lines = wrap(words);
        let height = (LEADING * lines.len() as f64 + 6.0).max(30.0);
        let middle = scene.size.height + height / 2.0;
        paint_sample(&mut scene, legend, Vec2::new(28.0, middle));
        for (index, line) in lines.iter().enumerate() {
            let down = LEADING * (index as f64 - (lines.len() - 1) as f64 / 2.0);
            scene.write(line, Vec2::new(WORDS_START, middle + down), LETTERS, INK);
        }
        scene.size.height += height;
    }
    scene.size.height += 6.0;
    scene.png(Picture::MOST_BYTES)
}

fn wrap(words: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        let fits = |line: &str| {
            lettering::width(&format!("{line} {word}"), LETTERS) < PHONE - WORDS_START - 8.0
        };
        match lines.last_mut() {
            Some(line) if fits(line) => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

fn paint_sample(scene: &mut Scene, legend: Legend, at: Vec2) {
    let disc = |state, label: &str, radius, pips| Disc {
        at,
        radius,
        usual_radius: radius,
        state,
        label: label.to_owned(),
        name: String::new(),
        pips,
        pen: None,
    };
    let patch =
        Rect::from_center_size(at.to_point(), (36.0, 22.0)).to_rounded_rect(9.0).to_path(0.1);
    let mut wave = BezPath::new();
    wave.move_to((at.x - 17.0, at.y + 4.0));
    wave.quad_to((at.x, at.y - 10.0), (at.x + 17.0, at.y + 4.0));
    match legend {
        Legend::Live => disc(State::Live, "1", 14.0, 2).paint(scene),
        Legend::Arm => disc(State::Arm, "n", 10.0, 0).paint(scene),
        Legend::Stranded => disc(State::Stranded, "2", 13.0, 1).paint(scene),
        Legend::Dead => disc(State::Dead, "3", 10.0, 0).paint(scene),
        Legend::InPlay | Legend::Finished => {
            scene.add(
                patch.clone(),
                Ink::Area,
                if legend == Legend::InPlay { REGIONS[0] } else { FINISHED },
            );
            scene.line(patch, 1.6, INK);
        }
        Legend::Latest => _ = Pen::NEW.draw(scene, wave, 1.0),
        Legend::Previous => _ = Pen::RECENT.draw(scene, wave, 1.0),
    }
}
