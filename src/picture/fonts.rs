//! Which font has a letter: Inter, or else the system's, or else Noto Sans.

use crate::words::Language;
use fontique::{
    Blob, Collection, FamilyId, FontInfo, FontStyle, FontWeight, FontWidth, Script, SourceCache,
    SourceId, SourceInfo, SourceKind,
};
use resvg::usvg::{Font, FontData, FontKey, FontResolver};
use std::sync::{Arc, LazyLock, Mutex};

/// In medium and in bold.
pub static INTER: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/Inter-Medium.otf"),
    include_bytes!("../../assets/fonts/Inter-Bold.otf"),
];
/// The common characters of Chinese and of Japanese, for a system that has none.
pub static NOTO_SANS: [&[u8]; 2] = [
    include_bytes!("../../assets/fonts/NotoSansSC-Regular.otf"),
    include_bytes!("../../assets/fonts/NotoSansJP-Regular.otf"),
];

/// One font, of the several that a file may hold.
#[derive(Clone, PartialEq)]
pub struct Face {
    pub file: Blob<u8>,
    pub index: u32,
}

impl Face {
    /// The font to set a letter in. The system is not asked about one that Inter has.
    pub fn with(letter: char, is_bold: bool, language: Language) -> Option<Self> {
        static INTER_FONTS: LazyLock<[Bundled; 2]> = LazyLock::new(|| INTER.map(bundled));
        static NOTO_FONTS: LazyLock<[Bundled; 2]> = LazyLock::new(|| NOTO_SANS.map(bundled));
        let own = usize::from(language.is_japanese());
        let of_bundled = |font: &Bundled| Self::having(letter, font.as_ref()?, None);
        of_bundled(&INTER_FONTS[usize::from(is_bold)])
            .or_else(|| Self::of_system(letter, is_bold, language))
            .or_else(|| of_bundled(&NOTO_FONTS[own]))
            .or_else(|| of_bundled(&NOTO_FONTS[1 - own]))
    }

    fn of_system(letter: char, is_bold: bool, language: Language) -> Option<Self> {
        static SYSTEM: LazyLock<Mutex<(Collection, SourceCache)>> = LazyLock::new(Mutex::default);
        let (fonts, files) = &mut *SYSTEM.lock().ok()?;
        let weight = if is_bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        east_asian_families(fonts, language).into_iter().find_map(|family| {
            let family = fonts.family(family)?;
            let font = family.match_font(FontWidth::NORMAL, FontStyle::Normal, weight, false)?;
            Self::having(letter, font, Some(files))
        })
    }

    fn having(letter: char, font: &FontInfo, files: Option<&mut SourceCache>) -> Option<Self> {
        let file = font.load(files)?;
        let glyph = font.charmap_index().charmap(file.as_ref())?.map(letter)?;
        (glyph != 0).then(|| Self { file, index: font.index() })
    }
}

type Bundled = Option<FontInfo>;

fn bundled(bytes: &'static [u8]) -> Bundled {
    let file = SourceKind::Memory(Blob::new(Arc::new(bytes)));
    FontInfo::from_source(SourceInfo::new(SourceId::new(), file), 0)
}

/// The system's fonts for Chinese, Japanese and Korean, those of a language's own forms first.
pub fn east_asian_families(fonts: &mut Collection, language: Language) -> Vec<FamilyId> {
    let mut keys = [(*b"Hani", "zh-CN"), (*b"Hani", "ja"), (*b"Hani", "zh-TW"), (*b"Hang", "ko")];
    keys.swap(0, usize::from(language.is_japanese()));
    let mut families = Vec::new();
    for (script, locale) in keys {
        families.extend(fonts.fallback_families((Script::from_bytes(script), locale)));
    }
    families
}

/// Sets all of an SVG's text in bold. A key is a place in the list of the fonts given so far.
#[derive(Default)]
pub(super) struct Lettering(Mutex<Vec<Face>>);

impl FontResolver for Lettering {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.select_fallback('a', font, &[])
    }

    fn select_fallback(&self, letter: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        let face = Face::with(letter, true, Language::ENGLISH)?;
        let mut faces = self.0.lock().ok()?;
        if !faces.contains(&face) {
            faces.push(face.clone());
        }
        faces.iter().position(|it| *it == face).map(|place| FontKey(place as _))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let face = self.0.lock().ok()?.get(key.0 as usize)?.clone();
        Some(FontData::new(face.file, face.index))
    }
}
