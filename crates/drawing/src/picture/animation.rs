//! A whole game as a GIF, with a frame for each board.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use kurbo::Size;

use super::Picture;
use super::colours::PALETTE;
use super::figure::{Figure, Pen};
use super::raster::Raster;
use super::scene::Scene;
use crate::Error;
use crate::paper::Paper;

const COLUMNS: f64 = 510.0;
/// In hundredths of a second.
const EACH_BOARD: u16 = 110;
const LAST_BOARD: u16 = 400;
/// Stands for a pixel that is as it was in the frame before.
const UNCHANGED: u8 = u8::MAX;

/// `boards` are some of a game's, each with the number of moves made.
pub(crate) fn animation(boards: &[(usize, &Paper)]) -> Result<Picture, Error> {
    let size = boards.iter().fold(Size::ZERO, |size, (_, paper)| size.max(paper.size));
    let failed = |cause: gif::EncodingError| Error::Encoding(cause.to_string());
    let mut colours = PALETTE.concat();
    colours.resize(3 * 256, 0);
    let (width, height) = (size * (COLUMNS / size.width)).into();
    let mut encoder =
        Encoder::new(Vec::new(), width as u16, height as u16, &colours).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

    let (mut before, mut shown) = (Vec::new(), 0);
    for (index, &(moves, paper)) in boards.iter().enumerate() {
        let mut scene = Scene::new(size);
        let pens = vec![Pen::NEW; moves - shown];
        Figure { paper, pens: &pens, frame: size.to_rect(), weight: 1.0 }.paint(&mut scene);
        let Raster { pixels, .. } = scene.raster(COLUMNS / size.width)?;
        let mut changes = pixels.clone();
        changes
            .iter_mut()
            .zip(&before)
            .filter(|(new, old)| *new == *old)
            .for_each(|(new, _)| *new = UNCHANGED);
        let frame = Frame {
            delay: if index + 1 == boards.len() { LAST_BOARD } else { EACH_BOARD },
            dispose: DisposalMethod::Keep,
            ..Frame::from_indexed_pixels(width as u16, height as u16, changes, Some(UNCHANGED))
        };
        encoder.write_frame(&frame).map_err(failed)?;
        (before, shown) = (pixels, moves);
    }
    Ok(Scene::new(size).picture(encoder.into_inner().map_err(failed)?))
}
