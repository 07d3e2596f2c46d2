//! A scene as pixels from a small palette, and those as a PNG.

use kurbo::{BezPath, PathEl};
use tiny_skia::{
    FillRule, IntSize, LineCap, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};
use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

use super::Picture;
use super::colours::{Colour, FINISHED, HATCHING, PAPER, nearest, palette};
use super::scene::{HATCH, Ink, Scene, Shape};
use crate::Error;

/// Two pixels to a CSS pixel are sharp on a phone. A larger picture gets by with fewer.
const DENSITY: [f64; 2] = [1.4, 2.0];
const USUAL_PIXELS: f64 = 3e5;
const MOST_PIXELS: f64 = 3e6;
/// A wide picture is shrunk to fit the screen, so this many pixels across are enough.
const ENOUGH_COLUMNS: f64 = 640.0;
const DEFLATE_LEVEL: i32 = 2;

/// Places in the [`palette`], row by row.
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
        let (width, height) = (self.size * density).into();
        let paper = [PAPER[0], PAPER[1], PAPER[2], u8::MAX];
        let blank = |size: IntSize| {
            Pixmap::from_vec(paper.repeat(size.width() as usize * size.height() as usize), size)
        };
        let mut pixmap = IntSize::from_wh(width as u32, height as u32)
            .and_then(blank)
            .ok_or_else(|| Error::Encoding(format!("no picture can be {width} by {height}")))?;
        for shape in &self.shapes {
            shape.paint(&mut pixmap, density as f32);
        }
        Ok(Raster::of(&pixmap, density))
    }
}

impl Shape {
    fn paint(&self, pixmap: &mut Pixmap, density: f32) {
        let Some(path) = convert(&self.path) else { return };
        let (mut paint, scale) = (Paint::default(), Transform::from_scale(density, density));
        paint.set_color_rgba8(self.colour[0], self.colour[1], self.colour[2], u8::MAX);
        paint.anti_alias = !matches!(self.ink, Ink::Area);
        match self.ink {
            Ink::Area => pixmap.fill_path(&path, &paint, FillRule::EvenOdd, scale, None),
            Ink::Solid => pixmap.fill_path(&path, &paint, FillRule::Winding, scale, None),
            Ink::Line { width, dashes } => {
                let dash =
                    StrokeDash::new(dashes.iter().map(|dash| (dash * width) as f32).collect(), 0.0);
                let stroke = Stroke {
                    width: width as f32,
                    line_cap: LineCap::Round,
                    dash,
                    ..Stroke::default()
                };
                pixmap.stroke_path(&path, &paint, &stroke, scale, None);
            }
        }
    }
}

fn convert(path: &BezPath) -> Option<tiny_skia::Path> {
    let mut built = PathBuilder::new();
    for element in path.iter() {
        match element {
            PathEl::MoveTo(to) => built.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => built.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(by, to) => {
                built.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::CurveTo(a, b, to) => {
                built.cubic_to(
                    a.x as f32,
                    a.y as f32,
                    b.x as f32,
                    b.y as f32,
                    to.x as f32,
                    to.y as f32,
                );
            }
            PathEl::ClosePath => built.close(),
        }
    }
    built.finish()
}

impl Raster {
    fn of(pixmap: &Pixmap, density: f64) -> Raster {
        let (palette, width) = (palette(), pixmap.width() as usize);
        // The latest colour with each hash, and its place in the palette.
        let mut known = vec![(0, 0); 1 << 12];
        let mut place = |pixel @ [red, green, blue, _]: [u8; 4]| {
            let (key, colour): (u32, Colour) = (u32::from_le_bytes(pixel), [red, green, blue]);
            let entry = &mut known[(key.wrapping_mul(0x9e37_79b1) >> 20) as usize];
            if entry.0 != key {
                *entry = (key, nearest(&palette, colour));
            }
            entry.1
        };
        let mut pixels = vec![0; width * pixmap.height() as usize];
        let (places, places_left) = pixels.as_chunks_mut::<8>();
        let (spans, left) = pixmap.data().as_chunks::<4>().0.as_chunks::<8>();
        for (places, span) in places.iter_mut().zip(spans) {
            *places =
                if *span == [span[0]; 8] { [place(span[0]); 8] } else { span.map(&mut place) };
        }
        places_left.iter_mut().zip(left).for_each(|(index, &pixel)| *index = place(pixel));

        let [finished, hatching] = [FINISHED, HATCHING].map(|colour| nearest(&palette, colour));
        let period = ((HATCH * density) as usize).max(8);
        for (y, row) in pixels.chunks_mut(width).enumerate() {
            for stripe in row.get_mut(period - y % period..).unwrap_or_default().chunks_mut(period)
            {
                let line = stripe.iter_mut().take(period / 8);
                line.filter(|pixel| **pixel == finished).for_each(|pixel| *pixel = hatching);
            }
        }
        Raster { width, pixels }
    }

    pub(super) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette().concat());
        let mut writer = encoder.write_header()?;
        // In one piece, which is much faster than the encoder's own row-by-row compression. The
        // zero before each row means "not filtered".
        let rows: Vec<&[u8]> = self.pixels.chunks(self.width).flat_map(|row| [&[0], row]).collect();
        let rows = rows.concat();
        let mut room = vec![0; compress_bound(rows.len())];
        let (data, _) = compress_slice(&mut room, &rows, DeflateConfig::new(DEFLATE_LEVEL));
        writer.write_chunk(png::chunk::IDAT, data)?;
        writer.finish()?;
        Ok(bytes)
    }
}
