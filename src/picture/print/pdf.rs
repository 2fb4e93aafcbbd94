//! Writes pages as PDF, embedding only the glyphs of each font that they use.

use std::collections::HashMap;
use std::io;

use krilla::Document;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, TextDirection};
use resvg::tiny_skia::PathSegment;

use super::drawing::{Element, Grey, Label, PaintedPath, VectorDrawing};
use super::text_style::Glyph;

pub fn write(pages: &[VectorDrawing], title: &str, (width, height): (f32, f32)) -> io::Result<Vec<u8>> {
    let mut fonts = HashMap::new();
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Parbot".to_owned()));
    for drawing in pages {
        let mut page = document
            .start_page_with(PageSettings::from_wh(width, height).ok_or(io::ErrorKind::InvalidInput)?);
        let mut surface = page.surface();
        for element in &drawing.elements {
            match element {
                Element::Shape(shape) => draw_shape(&mut surface, shape),
                Element::Label(label) => draw_label(&mut surface, label, &mut fonts)?,
            }
        }
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| io::Error::other(format!("{error:?}")))
}

fn fill(grey: Grey) -> Fill {
    Fill { paint: luma::Color::new(grey).into(), ..Fill::default() }
}

fn draw_shape(surface: &mut Surface<'_>, shape: &PaintedPath) {
    let mut path = PathBuilder::new();
    for segment in shape.path.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
            PathSegment::LineTo(to) => path.line_to(to.x, to.y),
            PathSegment::QuadTo(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => path.close(),
        }
    }
    let Some(path) = path.finish() else { return };
    surface.set_fill(shape.fill.map(fill));
    surface.set_stroke(shape.stroke.map(|(grey, width)| Stroke {
        paint: luma::Color::new(grey).into(),
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }));
    surface.draw_path(&path);
}

/// Draws a label, one run of characters in the same font at a time. The PDF records the text of each glyph,
/// so that it can be searched and read aloud. `fonts` caches the loaded fonts by number.
fn draw_label(
    surface: &mut Surface<'_>,
    Label { x, baseline, text, style, grey }: &Label,
    fonts: &mut HashMap<usize, Option<Font>>,
) -> io::Result<()> {
    let text: String =
        text.chars().map(|character| if style.has(character) { character } else { '?' }).collect();
    let glyphs: Vec<(Glyph, std::ops::Range<usize>)> = text
        .char_indices()
        .map(|(at, character)| (style.glyph(character), at..at + character.len_utf8()))
        .collect();
    surface.set_fill(Some(fill(*grey)));
    surface.set_stroke(None);
    let mut x = *x;
    for run in glyphs.chunk_by(|(a, _), (b, _)| a.face.number == b.face.number) {
        let ((Glyph { face, .. }, first), (_, last)) = (&run[0], &run[run.len() - 1]);
        let font = fonts.entry(face.number).or_insert_with(|| Font::new(face.bytes.into(), face.index));
        let font = font.clone().ok_or(io::ErrorKind::InvalidData)?;
        let start = Point::from_xy(x, *baseline);
        if face.is_a_system_font() {
            // System fonts are used for scripts that may join, stack or reorder their letters, so let the
            // library shape the text.
            surface.draw_text(
                start,
                font,
                style.size,
                &text[first.start..last.end],
                false,
                TextDirection::Auto,
            );
        } else {
            let to_krilla = |(glyph, range): &(Glyph, std::ops::Range<usize>)| {
                KrillaGlyph::new(GlyphId::new(glyph.id), glyph.width, 0.0, 0.0, 0.0, range.clone(), None)
            };
            surface.draw_glyphs(
                start,
                &run.iter().map(to_krilla).collect::<Vec<_>>(),
                font,
                &text,
                style.size,
                false,
            );
        }
        x += run.iter().map(|(glyph, _)| glyph.width).sum::<f32>() * style.size;
    }
    Ok(())
}
