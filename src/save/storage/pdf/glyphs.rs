//! The letters that a PDF uses, as fonts of its own.
//!
//! They are Type 3 fonts, which hold plain outlines. So any font of the system's will do as their
//! source, a sheet needs none to be installed, and its text can still be searched and copied.

use crate::{
    picture::{
        Face,
        page::{Path, Point, Step},
    },
    words::Language,
};
use pdf_writer::{
    Content, Finish, Name, Pdf, Rect, Ref, Str,
    types::{SystemInfo, UnicodeCmap},
};
use skrifa::{
    FontRef, MetadataProvider,
    instance::Size,
    outline::{DrawSettings, OutlinePen},
};
use std::collections::HashMap;

/// The units in an em.
const EM: f32 = 1000.0;
/// A letter's code is one byte.
const PER_FONT: usize = 256;

struct Glyph {
    letter: char,
    advance: f32,
    outline: Path,
}

impl Glyph {
    fn of(letter: char, is_bold: bool, language: Language) -> Option<Self> {
        let face = Face::with(letter, is_bold, language)?;
        let font = FontRef::from_index(face.file.as_ref(), face.index).ok()?;
        // The default of a variable font may be its thinnest.
        let weight = font.axes().location([("wght", if is_bold { 700.0 } else { 400.0 })]);
        let (id, size) = (font.charmap().map(letter)?, Size::new(EM));
        let mut outline = Path::default();
        let settings = DrawSettings::unhinted(size, &weight);
        font.outline_glyphs().get(id)?.draw(settings, &mut outline).ok()?;
        Some(Self {
            letter,
            advance: font.glyph_metrics(size, &weight).advance_width(id)?,
            outline,
        })
    }

    /// For a letter that no font has.
    fn missing(letter: char) -> Self {
        let mut outline = Path::default();
        outline.rectangle([80.0, 0.0], [440.0, 700.0]);
        outline.rectangle([470.0, 50.0], [-340.0, 600.0]);
        Self { letter, advance: 600.0, outline }
    }
}

pub struct Glyphs {
    language: Language,
    glyphs: Vec<Glyph>,
    places: HashMap<(char, bool), usize>,
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

impl Glyphs {
    pub fn new(language: Language) -> Self {
        Self { language, glyphs: Vec::new(), places: HashMap::new() }
    }

    /// The width of some words in ems, and their codes, in runs that each name a font.
    pub fn set(&mut self, words: &str, is_bold: bool) -> (f32, Vec<(String, Vec<u8>)>) {
        let place = |letter| {
            *self.places.entry((letter, is_bold)).or_insert_with(|| {
                let glyph = Glyph::of(letter, is_bold, self.language);
                self.glyphs.push(glyph.unwrap_or_else(|| Glyph::missing(letter)));
                self.glyphs.len() - 1
            })
        };
        let places: Vec<usize> = words.chars().map(place).collect();
        let run = |run: &[usize]| {
            (font_name(run[0] / PER_FONT), run.iter().map(|at| (at % PER_FONT) as u8).collect())
        };
        let width: f32 = places.iter().map(|&at| self.glyphs[at].advance).sum();
        (width / EM, places.chunk_by(|a, b| a / PER_FONT == b / PER_FONT).map(run).collect())
    }

    /// Writes the fonts, and gives each with its name.
    pub fn write(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(String, Ref)> {
        let font = |(index, glyphs)| (font_name(index), write_font(glyphs, pdf, next));
        self.glyphs.chunks(PER_FONT).enumerate().map(font).collect()
    }
}

fn write_font(glyphs: &[Glyph], pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
    let mut letters = UnicodeCmap::<u8>::new(Name(b"Letters"), system);
    let mut drawings = Vec::new();
    for (code, glyph) in (0..=u8::MAX).zip(glyphs) {
        letters.pair(code, glyph.letter);
        let mut content = Content::new();
        glyph.outline.trace(content.start_color_glyph(glyph.advance));
        if !glyph.outline.0.is_empty() {
            content.fill_nonzero();
        }
        let id = next.bump();
        pdf.stream(id, &content.finish());
        drawings.push((format!("g{code}"), id));
    }
    let [id, to_unicode] = [(); 2].map(|()| next.bump());
    pdf.cmap(to_unicode, &letters.finish());
    let named = || drawings.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
    let mut font = pdf.type3_font(id);
    font.bbox(Rect::new(-EM / 2.0, -EM / 2.0, 1.5 * EM, 1.2 * EM))
        .matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0])
        .first_char(0)
        .last_char((glyphs.len() - 1) as u8)
        .widths(glyphs.iter().map(|glyph| glyph.advance))
        .to_unicode(to_unicode);
    font.char_procs().pairs(named());
    font.encoding_custom().differences().consecutive(0, named().map(|(name, _)| name));
    font.finish();
    id
}

impl OutlinePen for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Step::Move([x, y]));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Step::Line([x, y]));
    }

    /// A PDF has only cubic curves.
    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let Some(&(Step::Move(from) | Step::Line(from) | Step::Curve([.., from]))) = self.0.last()
        else {
            return;
        };
        let pulled = |[x, y]: Point| [(x + 2.0 * cx) / 3.0, (y + 2.0 * cy) / 3.0];
        self.0.push(Step::Curve([pulled(from), pulled([x, y]), [x, y]]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.push(Step::Curve([[x1, y1], [x2, y2], [x, y]]));
    }

    /// Filling closes it.
    fn close(&mut self) {}
}
