//! A scene as pixels from a small palette, and those as a PNG.

use kurbo::{PathEl, Point, Rect};
use zeno::{Cap, Command, Fill, Join, Mask, Scratch, Stroke, Style};
use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

use super::Picture;
use super::colours::{Blends, FINISHED, HATCHING, PALETTE, PAPER, SHADES, blends, place_of};
use super::scene::{HATCH, Ink, Scene, Shape};
use crate::Error;

/// Two pixels to a CSS pixel are sharp on a phone. A larger picture gets by with fewer.
const DENSITY: [f64; 2] = [1.4, 2.0];
const USUAL_PIXELS: f64 = 3e5;
const MOST_PIXELS: f64 = 3e6;
/// A wide picture is shrunk to fit the screen, so this many pixels across are enough.
const ENOUGH_COLUMNS: f64 = 640.0;
const DEFLATE_LEVEL: i32 = 2;

/// Places in the [`PALETTE`], row by row.
pub(super) struct Raster {
    pub(super) width: usize,
    pub(super) pixels: Vec<u8>,
}

impl Scene {
    /// A PNG with as many pixels as fit into `most_bytes`.
    pub(crate) fn png(&self, most_bytes: usize) -> Result<Picture, Error> {
        let within = |pixels: f64| (pixels / self.size.area()).sqrt();
        let enough = (ENOUGH_COLUMNS / self.size.width).max(1.0);
        let mut density =
            within(USUAL_PIXELS).clamp(DENSITY[0], DENSITY[1]).min(within(MOST_PIXELS));
        if self.size.width > crate::paper::PHONE {
            density = density.min(enough).min(within(MOST_PIXELS / 2.0));
        }
        loop {
            let bytes =
                self.raster(density)?.png().map_err(|cause| Error::Encoding(cause.to_string()))?;
            if bytes.len() <= most_bytes {
                return Ok(self.picture(bytes));
            }
            // A line drawing's size falls more slowly than its area.
            density *= 0.92 * (most_bytes as f64 / bytes.len() as f64).powf(0.75);
        }
    }

    pub(super) fn picture(&self, bytes: Vec<u8>) -> Picture {
        Picture { bytes, width: self.size.width as u32, height: self.size.height as u32 }
    }

    pub(super) fn raster(&self, density: f64) -> Result<Raster, Error> {
        let size = self.size * density;
        let (width, height) = (size.width as usize, size.height as usize);
        if width == 0 || height == 0 {
            return Err(Error::Encoding(format!("no picture can be {width} by {height}")));
        }
        let mut raster = Raster { width, pixels: vec![place_of(PAPER); width * height] };
        let (mut scratch, mut cover) = (Scratch::new(), Vec::new());
        for shape in &self.shapes {
            let frame = shape.frame(density).intersect(size.trunc().to_rect());
            if !frame.is_zero_area() {
                shape.cover(density, frame, &mut scratch, &mut cover);
                raster.paint(shape, frame, &cover);
            }
        }
        if self.shapes.iter().any(|shape| shape.colour == FINISHED) {
            raster.hatch(((HATCH * density) as usize).max(8));
        }
        Ok(raster)
    }
}

impl Shape {
    /// The pixels that it may touch.
    fn frame(&self, density: f64) -> Rect {
        let reach = if let Ink::Line { width, .. } = self.ink { width / 2.0 } else { 0.0 };
        self.path.control_box().inflate(reach, reach).scale_from_origin(density).expand()
    }

    /// Writes how much it covers of each pixel in `frame`, from 0 to 255.
    fn cover(&self, density: f64, frame: Rect, scratch: &mut Scratch, cover: &mut Vec<u8>) {
        let at = |point: Point| {
            let pixel = point.to_vec2() * density - frame.origin().to_vec2();
            zeno::Point::new(pixel.x as f32, pixel.y as f32)
        };
        let command = |element| match element {
            PathEl::MoveTo(to) => Command::MoveTo(at(to)),
            PathEl::LineTo(to) => Command::LineTo(at(to)),
            PathEl::QuadTo(by, to) => Command::QuadTo(at(by), at(to)),
            PathEl::CurveTo(one, other, to) => Command::CurveTo(at(one), at(other), at(to)),
            PathEl::ClosePath => Command::Close,
        };
        let path: Vec<Command> = self.path.iter().map(command).collect();
        let lengths: Vec<f32>;
        let style: Style = match self.ink {
            Ink::Area => Fill::EvenOdd.into(),
            Ink::Solid => Fill::NonZero.into(),
            Ink::Line { width, dashes } => {
                let width = width * density;
                lengths = dashes.iter().map(|dash| (dash * width) as f32).collect();
                Style::Stroke(
                    *Stroke::new(width as f32)
                        .cap(Cap::Round)
                        .join(Join::Round)
                        .dash(&lengths, 0.0),
                )
            }
        };
        cover.clear();
        cover.resize(frame.area() as usize, 0);
        let mut mask = Mask::with_scratch(&path, scratch);
        mask.style(style).size(frame.width() as u32, frame.height() as u32);
        mask.render_into(cover, None);
    }
}

impl Raster {
    fn paint(&mut self, shape: &Shape, frame: Rect, cover: &[u8]) {
        let (ink, blends) = (place_of(shape.colour), blends(shape.colour));
        let rows = self.pixels.chunks_mut(self.width).skip(frame.y0 as usize);
        for (row, cover) in rows.zip(cover.chunks(frame.width() as usize)) {
            let row = &mut row[frame.x0 as usize..frame.x1 as usize];
            match shape.ink {
                Ink::Area => row.iter_mut().zip(cover).for_each(|(pixel, &cover)| {
                    *pixel = if cover > 127 { ink } else { *pixel };
                }),
                _ => blend(row, cover, blends),
            }
        }
    }

    /// Draws slanting lines over finished regions, this many pixels apart along a row.
    fn hatch(&mut self, period: usize) {
        let [finished, hatching] = [FINISHED, HATCHING].map(place_of);
        for (y, row) in self.pixels.chunks_mut(self.width).enumerate() {
            for stripe in row.get_mut(period - y % period..).unwrap_or_default().chunks_mut(period)
            {
                let line = stripe.iter_mut().take(period / 8);
                line.filter(|pixel| **pixel == finished).for_each(|pixel| *pixel = hatching);
            }
        }
    }

    pub(super) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        // Each row starts with a zero, for "not filtered". With the margin's colour first in the
        // palette, runs go on through those zeros, which makes the file a tenth smaller.
        let (margin, mut palette) = (self.pixels[0], PALETTE.clone());
        palette.swap(0, margin.into());
        let swapped =
            |&place: &u8| if place == 0 || place == margin { place ^ margin } else { place };
        let mut rows = Vec::with_capacity(self.pixels.len() + self.height());
        for row in self.pixels.chunks(self.width) {
            rows.push(0);
            rows.extend(row.iter().map(swapped));
        }
        encoder.set_palette(palette.concat());
        let mut writer = encoder.write_header()?;
        // In one piece, which is much faster than the encoder's own row-by-row compression.
        let mut room = vec![0; compress_bound(rows.len())];
        let (data, _) = compress_slice(&mut room, &rows, DeflateConfig::new(DEFLATE_LEVEL));
        writer.write_chunk(png::chunk::IDAT, data)?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// A curve leaves most of its frame bare, so bare stretches are passed over whole.
fn blend(row: &mut [u8], cover: &[u8], blends: &Blends) {
    let one = |(pixel, &cover): (&mut u8, &u8)| {
        *pixel = blends[usize::from(*pixel)][(usize::from(cover) * SHADES + 128) >> 8];
    };
    let ((stretches, rest), (covers, rest_cover)) = (row.as_chunks_mut::<8>(), cover.as_chunks());
    for (pixels, cover) in stretches.iter_mut().zip(covers).filter(|(_, cover)| **cover != [0; 8]) {
        pixels.iter_mut().zip(cover).for_each(one);
    }
    rest.iter_mut().zip(rest_cover).for_each(one);
}
