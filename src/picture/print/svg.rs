//! Writes a drawing as SVG. Its labels stay as text, drawn in the viewer's own fonts, so that they can be
//! edited.

use quick_xml::escape::escape;
use resvg::tiny_skia::{Path, PathSegment};

use super::drawing::{Element, Grey, Label, PaintedPath, VectorDrawing};
use crate::text::printable;

const FONTS: &str = "Pretendard, Inter, Arial, 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif";

pub fn write(drawing: &VectorDrawing, title: &str, (width, height): (f32, f32)) -> String {
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}pt" height="{height:.0}pt" viewBox="0 0 {width:.0} {height:.0}" font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round">"#
        ),
        format!("<title>{}</title>", escaped(&printable(title))),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
    ];
    for element in &drawing.elements {
        lines.push(match element {
            Element::Shape(PaintedPath { path, fill, stroke }) => {
                let stroke = stroke.map(|(grey, width)| format!(r#" stroke="{}" stroke-width="{width:.2}""#, colour(grey)));
                let fill = fill.map_or("none".to_owned(), colour);
                format!(r#"<path d="{}" fill="{fill}"{}/>"#, path_data(path), stroke.unwrap_or_default())
            }
            Element::Label(Label { x, baseline, text, style, grey }) => format!(
                r#"<text x="{x:.2}" y="{baseline:.2}" font-size="{:.2}" font-weight="{}" textLength="{:.2}" lengthAdjust="spacingAndGlyphs" fill="{}">{}</text>"#,
                style.size,
                if style.is_bold { "bold" } else { "normal" },
                style.width(text),
                colour(*grey),
                escaped(text),
            ),
        });
    }
    lines.join("\n") + "\n</svg>\n"
}

/// Escapes text for XML. U+FFFE and U+FFFF cannot be written in XML at all, so they are replaced.
fn escaped(text: &str) -> String {
    escape(text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")).into_owned()
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

/// A path as the value of SVG's `d` attribute.
fn path_data(path: &Path) -> String {
    let segment = |segment: PathSegment| match segment {
        PathSegment::MoveTo(to) => format!("M{:.2} {:.2}", to.x, to.y),
        PathSegment::LineTo(to) => format!("L{:.2} {:.2}", to.x, to.y),
        PathSegment::QuadTo(a, to) => format!("Q{:.2} {:.2} {:.2} {:.2}", a.x, a.y, to.x, to.y),
        PathSegment::CubicTo(a, b, to) => {
            format!("C{:.2} {:.2} {:.2} {:.2} {:.2} {:.2}", a.x, a.y, b.x, b.y, to.x, to.y)
        }
        PathSegment::Close => "Z".to_owned(),
    };
    path.segments().map(segment).collect()
}
