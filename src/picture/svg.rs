//! A level on a white page, fit to print.

use super::{Picture, Route, art, legs};
use crate::{
    grid::{Dir, Pos, Size},
    rink::Slide,
    words::shortened,
};
use std::fmt::Write;

const INK: &str = "#14304d";
const RED: &str = "#d93a3f";
/// The pixels that the longer side of a level aims for.
const TARGET_SIDE: u32 = 1600;

impl Picture<'_> {
    pub fn to_svg(&self) -> String {
        let Size { rows, cols } = self.layout.size();
        let most = if matches!(self.route, Route::Throws(_)) { 128 } else { 48 };
        let tile = (TARGET_SIDE / u32::from(rows.max(cols) + 2)).clamp(2, most);
        let (board_width, board_height) = (u32::from(cols + 2) * tile, u32::from(rows + 2) * tile);
        let width = board_width.max(480) + 48;
        let title_size = width / 28;
        let (left, top) = ((width - board_width) / 2 + tile, title_size * 5 / 2 + tile);
        let caption = self.caption();
        let height =
            top - tile + board_height + 24 + caption.as_ref().map_or(0, |_| title_size * 3 / 2);
        let title = escaped(&shortened(self.title, 26));

        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, sans-serif" font-weight="700" text-anchor="middle">
<rect width="{width}" height="{height}" fill="#fff"/>
<text x="{}" y="{}" font-size="{title_size}" fill="{INK}">{title}</text>
{}<g transform="translate({left} {top}) scale({tile})">
"##,
            width / 2,
            title_size * 7 / 4,
            art::definitions(),
        );
        match &self.route {
            Route::Throws(slides) => self.draw_rink(&mut svg, slides),
            Route::Steps(steps) => self.draw_maze(&mut svg, steps),
        }
        svg += "</g>\n";
        if let Some(caption) = caption {
            let (x, y, size) = (width / 2, height - 24, title_size * 3 / 4);
            let _ = writeln!(
                svg,
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{RED}">{caption}</text>"#
            );
        }
        svg + "</svg>\n"
    }

    fn draw_rink(&self, svg: &mut String, slides: &[Slide]) {
        let Size { rows, cols } = self.layout.size();
        let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
        let grid: String = across.chain((1..cols).map(|col| format!("M{col} 0v{rows}"))).collect();
        let _ = writeln!(
            svg,
            r##"<rect y=".22" width="{cols}" height="{rows}" rx=".19" fill="#78b4d8"/>
<rect width="{cols}" height="{rows}" rx=".19" fill="url(#ice)" stroke="#78b4d8" stroke-width=".03"/>
<path d="{grid}" stroke="#9cc5df" stroke-width=".016"/>"##
        );
        place(svg, "block", self.layout.solids());
        self.layout.pieces().for_each(|(pos, piece)| place(svg, piece.id(), [pos]));
        place(svg, "goal", self.layout.goal());
        place(svg, "stone", self.layout.start());
        let legs = legs(slides);
        for leg in &legs {
            let ([x1, y1], [x2, y2]) = (leg.from, leg.to);
            let _ = writeln!(
                svg,
                r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{INK}" stroke-width=".05" stroke-linecap="round"/>"#
            );
        }
        for (number, [x, y]) in (1..).zip(legs.iter().map(|leg| leg.label)) {
            let _ = writeln!(
                svg,
                r##"<g transform="translate({x} {y}) scale(.01)"><circle r="14" fill="{INK}"/><text y="6" font-size="17" fill="#fff">{number}</text></g>"##
            );
        }
    }

    fn draw_maze(&self, svg: &mut String, steps: &[Dir]) {
        let Size { rows, cols } = self.layout.size();
        let _ = writeln!(
            svg,
            r#"<g fill="{INK}" shape-rendering="crispEdges">
<path d="M-1 -1h{}v{}H-1zM0 0v{rows}h{cols}V0z"/>"#,
            cols + 2,
            rows + 2
        );
        // A path for each row, as one for the whole of a large maze is more than viewers will draw.
        for row in 0..rows {
            *svg += r#"<path d=""#;
            let mut col = 0;
            for run in self.layout.row(row).chunk_by(|a, b| a == b) {
                if run[0] {
                    let _ = write!(svg, "M{col} {row}h{}v1H{col}z", run.len());
                }
                col += run.len();
            }
            *svg += "\"/>\n";
        }
        let _ = write!(
            svg,
            r#"</g><g transform="translate(.5 .5)" fill="none" stroke="{RED}" stroke-width=".5" stroke-linecap="square">"#
        );
        let mut pos = self.layout.start().unwrap_or_default();
        for stretch in steps.chunks(256) {
            let _ = write!(svg, r#"<path d="M{} {}"#, pos.col, pos.row);
            for run in stretch.chunk_by(|a, b| a == b) {
                pos = run.iter().fold(pos, |pos, &dir| pos.step(dir));
                let _ = match run[0].is_horizontal() {
                    true => write!(svg, "H{}", pos.col),
                    false => write!(svg, "V{}", pos.row),
                };
            }
            *svg += "\"/>\n";
        }
        *svg += "</g>\n";
        place(svg, "goal", self.layout.goal());
        place(svg, "walker", self.layout.start());
    }
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn place(svg: &mut String, piece: &str, squares: impl IntoIterator<Item = Pos>) {
    for Pos { row, col } in squares {
        let _ = writeln!(
            svg,
            r##"<use href="#{piece}" transform="translate({col} {row}) scale(.015625)"/>"##
        );
    }
}
