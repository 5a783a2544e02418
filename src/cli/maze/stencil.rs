//! A picture whose dark part is the shape of a maze.

use crate::cli::Failure;
use curling::{
    grid::{Patches, Pos, Size},
    maze::{MAX_SIDE, Outline},
};
use png::{Decoder, DecodingError, Transformations};
use std::{fs::File, io::BufReader, path::Path};

const MOST_PIXELS: u64 = 120_000_000;
/// The longer side of a maze whose size was not chosen.
const USUAL_SIDE: u16 = 61;

pub struct Stencil {
    name: String,
    /// No larger than the largest maze.
    size: Size,
    patches: Patches,
    /// The one patch that is more than a speck.
    figure: usize,
}

/// Whether a pixel of one to four samples would look dark on white paper.
fn is_dark(pixel: &[u8]) -> bool {
    let sample = |index: usize| u32::from(pixel[index]);
    let light =
        if pixel.len() < 3 { sample(0) } else { (3 * sample(0) + 6 * sample(1) + sample(2)) / 10 };
    let alpha = if pixel.len().is_multiple_of(2) { sample(pixel.len() - 1) } else { 255 };
    2 * (255 - light) * alpha > 255 * 255
}

/// The dark pixels. In a picture that has to be shrunk, a square is dark if any of its pixels is.
fn read_pixels(path: &Path) -> Result<(Size, Vec<bool>), String> {
    let unreadable = |error| match error {
        DecodingError::LimitsExceeded => "it is too large".to_owned(),
        _ => "it is not a PNG picture, or it is a damaged one".to_owned(),
    };
    let file = File::open(path).map_err(|error| error.to_string())?;
    let mut decoder = Decoder::new(BufReader::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(format!("it has more than {} million pixels", MOST_PIXELS / 1_000_000));
    }
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut bytes).map_err(unreadable)?;

    let shrink = width.max(height).div_ceil(MAX_SIDE.into());
    let size = Size::new(height.div_ceil(shrink) as u16, width.div_ceil(shrink) as u16);
    let mut dark = vec![false; size.area()];
    for (y, line) in (0..height).zip(bytes.chunks(frame.line_size)) {
        let pixels = (0..width).zip(line.chunks(frame.color_type.samples()));
        for (x, _) in pixels.filter(|(_, pixel)| is_dark(pixel)) {
            dark[size.index(Pos::new((y / shrink) as u16, (x / shrink) as u16))] = true;
        }
    }
    Ok((size, dark))
}

impl Stencil {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let (size, dark) = read_pixels(path)
            .map_err(|cause| Failure::other(format!("cannot read {name}: {cause}")))?;
        let patches = Patches::of(size, |pos| dark[size.index(pos)]);
        let Some((figure, area)) = patches.largest() else {
            return Err(Failure::other(format!("{name} has no dark part to put a maze in")));
        };
        let parts = patches.areas().iter().filter(|&&it| it > 1 && 200 * it >= area).count();
        if parts > 1 {
            return Err(Failure::other(format!(
                "the dark part of {name} is in {parts} separate parts; join them, as a maze needs one"
            )));
        }
        Ok(Self { name, size, patches, figure })
    }

    /// Sides that were not chosen follow the picture's proportions.
    pub fn size_for(&self, rows: Option<u16>, cols: Option<u16>) -> Size {
        let scaled = |side: u16, by: u16, over: u16| {
            let side = u32::from(side) * u32::from(by) / u32::from(over);
            (side | 1).min(MAX_SIDE.into()) as u16
        };
        let (to, from) = match (rows, cols) {
            (Some(rows), _) => (rows, self.size.rows),
            (_, Some(cols)) => (cols, self.size.cols),
            _ => (USUAL_SIDE, self.size.longest_side()),
        };
        Size::new(
            rows.unwrap_or(scaled(self.size.rows, to, from)),
            cols.unwrap_or(scaled(self.size.cols, to, from)),
        )
    }

    /// The picture keeps its proportions, in the middle of the maze.
    fn trace(&self, size: Size) -> Option<Outline> {
        let [rows, cols, height, width] =
            [size.rows, size.cols, self.size.rows, self.size.cols].map(i64::from);
        let (pixels, tiles) =
            if height * cols > width * rows { (height, rows) } else { (width, cols) };
        let pixel = |line: u16, lines: i64, across: i64| {
            let twice = (2 * i64::from(line) + 1 - lines) * pixels + across * tiles;
            u16::try_from(twice.div_euclid(2 * tiles)).unwrap_or(u16::MAX)
        };
        Outline::trace(size, |Pos { row, col }| {
            let under = Pos::new(pixel(row, rows, height), pixel(col, cols, width));
            self.patches.at(under) == Some(self.figure)
        })
    }

    pub fn outline(&self, size: Size) -> Result<Outline, Failure> {
        self.trace(size).ok_or_else(|| {
            let larger = |size: &Size| {
                let [rows, cols] = [size.rows, size.cols].map(|side| (side + side / 2 + 1) | 1);
                Some(Size::new(rows, cols)).filter(|size| size.is_within(MAX_SIDE))
            };
            let mut sizes = std::iter::successors(larger(&size), larger);
            let cure = match sizes.find(|&size| self.trace(size).is_some()) {
                Some(Size { rows, cols }) => format!("it fits with --rows {rows} --cols {cols}"),
                None => "draw it with thicker lines".into(),
            };
            Failure::other(format!("{} is too thin for a maze of {size}; {cure}", self.name))
        })
    }
}
