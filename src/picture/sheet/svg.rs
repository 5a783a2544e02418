//! A page as SVG, for a browser to print.

use super::page::{Frame, Ink, Mark, Page, Paint, Step};
use crate::picture::svg::escaped;
use std::fmt::Write;

fn colour(Ink([red, green, blue]): Ink) -> String {
    format!("rgb({red},{green},{blue})")
}

impl Page {
    pub fn to_svg(&self) -> String {
        let [width, height] = self.paper.size();
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="Inter, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#
        );
        for mark in &self.marks {
            let _ = match mark {
                Mark::Shape(Frame { origin: [x, y], scale }, path, paint) => {
                    svg += "<path d=\"";
                    for step in &path.0 {
                        let _ = match step {
                            Step::Move([x, y]) => write!(svg, "M{x} {y}"),
                            Step::Line([x, y]) => write!(svg, "L{x} {y}"),
                            Step::Curve([[x1, y1], [x2, y2], [x, y]]) => {
                                write!(svg, "C{x1} {y1} {x2} {y2} {x} {y}")
                            }
                        };
                    }
                    let paint = match *paint {
                        Paint::Fill(ink) => format!(r#"fill="{}""#, colour(ink)),
                        Paint::Stroke(ink, width) => {
                            format!(
                                r#"fill="none" stroke="{}" stroke-width="{width}""#,
                                colour(ink)
                            )
                        }
                    };
                    writeln!(svg, r#"" transform="translate({x} {y}) scale({scale})" {paint}/>"#)
                }
                Mark::Words([x, y], style, words) => writeln!(
                    svg,
                    r#"<text x="{x}" y="{y}" font-size="{}" font-weight="{}" text-anchor="{}">{}</text>"#,
                    style.size,
                    if style.is_bold { 700 } else { 500 },
                    ["start", "middle", "end"][style.align as usize],
                    escaped(words),
                ),
            };
        }
        svg + "</svg>\n"
    }
}
