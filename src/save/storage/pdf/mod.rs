//! A worksheet as one PDF. The page has no need of this, as a browser prints SVG.

mod glyphs;

use crate::picture::{
    Sheet,
    page::{Frame, Ink, Mark, Page, Paint, Path, Step},
};
use glyphs::Glyphs;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{LineCapStyle, LineJoinStyle},
};

impl Sheet<'_> {
    pub fn to_pdf(&self) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalogue, tree, info] = [(); 3].map(|()| next.bump());
        let mut glyphs = Glyphs::new(self.words.language);
        let mut pages = Vec::new();
        for page in self.pages() {
            let [id, stream] = [(); 2].map(|()| next.bump());
            let packed = compress_to_vec_zlib(&page.content(&mut glyphs).finish(), 2);
            pdf.stream(stream, &packed).filter(Filter::FlateDecode);
            pdf.page(id).parent(tree).contents(stream);
            pages.push(id);
        }
        let fonts = glyphs.write(&mut pdf, &mut next);

        // Every page inherits its size and its fonts.
        let [width, height] = self.setup.paper.size();
        let mut root = pdf.pages(tree);
        root.count(pages.len() as i32).kids(pages).media_box(Rect::new(0.0, 0.0, width, height));
        let named = fonts.iter().map(|(name, font)| (Name(name.as_bytes()), *font));
        root.resources().fonts().pairs(named);
        root.finish();
        pdf.catalog(catalogue).pages(tree).lang(TextStr(self.words.language.code()));
        pdf.document_info(info).title(TextStr(&self.heading())).creator(TextStr("Curling"));
        pdf.finish()
    }
}

impl Path {
    fn trace(&self, content: &mut Content) {
        for step in &self.0 {
            match *step {
                Step::Move([x, y]) => content.move_to(x, y),
                Step::Line([x, y]) => content.line_to(x, y),
                Step::Curve([[x1, y1], [x2, y2], [x, y]]) => content.cubic_to(x1, y1, x2, y2, x, y),
            };
        }
    }
}

impl Page {
    /// A PDF counts upwards from the bottom of the page.
    fn content(&self, glyphs: &mut Glyphs) -> Content {
        let height = self.paper.size()[1];
        let shares = |Ink(parts)| parts.map(|part| f32::from(part) / 255.0);
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for mark in &self.marks {
            match mark {
                &Mark::Shape(Frame { origin: [x, y], scale }, ref path, paint) => {
                    content.save_state().transform([scale, 0.0, 0.0, -scale, x, height - y]);
                    match paint {
                        Paint::Fill(ink) => {
                            let [red, green, blue] = shares(ink);
                            path.trace(content.set_fill_rgb(red, green, blue));
                            content.fill_nonzero();
                        }
                        Paint::Stroke(ink, width) => {
                            let [red, green, blue] = shares(ink);
                            path.trace(
                                content.set_stroke_rgb(red, green, blue).set_line_width(width),
                            );
                            content.stroke();
                        }
                    }
                    content.restore_state();
                }
                Mark::Words([x, y], style, words) => {
                    let (ems, runs) = glyphs.set(words, style.is_bold);
                    let before = [0.0, 0.5, 1.0][style.align as usize] * ems * style.size;
                    content.begin_text().next_line(x - before, height - y);
                    for (font, codes) in runs {
                        content.set_font(Name(font.as_bytes()), style.size).show(Str(&codes));
                    }
                    content.end_text();
                }
            }
        }
        content
    }
}
