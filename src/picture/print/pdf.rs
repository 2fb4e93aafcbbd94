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

use super::figure::{Figure, Grey, Label, Mark, Shape};
use super::type_case::Letter;

pub fn write(pages: &[Figure], title: &str, (width, height): (f32, f32)) -> io::Result<Vec<u8>> {
    let mut fonts = HashMap::new();
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Parbot".to_owned()));
    for figure in pages {
        let mut page = document
            .start_page_with(PageSettings::from_wh(width, height).ok_or(io::ErrorKind::InvalidInput)?);
        let mut surface = page.surface();
        for mark in &figure.marks {
            match mark {
                Mark::Shape(shape) => draw(&mut surface, shape),
                Mark::Label(label) => set(&mut surface, label, &mut fonts)?,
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

fn draw(surface: &mut Surface<'_>, shape: &Shape) {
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
fn set(
    surface: &mut Surface<'_>,
    Label { x, baseline, text, kind, grey }: &Label,
    fonts: &mut HashMap<usize, Option<Font>>,
) -> io::Result<()> {
    let text: String =
        text.chars().map(|character| if kind.has(character) { character } else { '?' }).collect();
    let letters: Vec<(Letter, std::ops::Range<usize>)> = text
        .char_indices()
        .map(|(at, character)| (kind.letter(character), at..at + character.len_utf8()))
        .collect();
    surface.set_fill(Some(fill(*grey)));
    surface.set_stroke(None);
    let mut x = *x;
    for stretch in letters.chunk_by(|(a, _), (b, _)| a.face.number == b.face.number) {
        let ((Letter { face, .. }, first), (_, last)) = (&stretch[0], &stretch[stretch.len() - 1]);
        let font = fonts.entry(face.number).or_insert_with(|| Font::new(face.bytes.into(), face.index));
        let (font, start) = (font.clone().ok_or(io::ErrorKind::InvalidData)?, Point::from_xy(x, *baseline));
        if face.is_the_systems() {
            // System fonts are used for scripts that may join, stack or reorder their letters, so let the
            // library shape the text.
            surface.draw_text(
                start,
                font,
                kind.size,
                &text[first.start..last.end],
                false,
                TextDirection::Auto,
            );
        } else {
            let glyph = |(letter, range): &(Letter, std::ops::Range<usize>)| {
                KrillaGlyph::new(GlyphId::new(letter.glyph), letter.width, 0.0, 0.0, 0.0, range.clone(), None)
            };
            surface.draw_glyphs(
                start,
                &stretch.iter().map(glyph).collect::<Vec<_>>(),
                font,
                &text,
                kind.size,
                false,
            );
        }
        x += stretch.iter().map(|(letter, _)| letter.width).sum::<f32>() * kind.size;
    }
    Ok(())
}
