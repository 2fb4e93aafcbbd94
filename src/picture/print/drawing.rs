//! [`VectorDrawing`], the shapes and text from which pages are built. Coordinates are in points,
//! measured from the top left corner.

use resvg::tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::text_style::TextStyle;

/// A shade of grey, from 0 for black to 255 for white.
pub type Grey = u8;
pub const BLACK: Grey = 0;
pub const FAINT: Grey = 90;
pub const WHITE: Grey = 255;

#[derive(Clone)]
pub struct PaintedPath {
    pub path: Path,
    pub fill: Option<Grey>,
    /// The outline's shade and width. Its ends and corners are drawn round.
    pub stroke: Option<(Grey, f32)>,
}

/// One line of text, which begins at `x`.
#[derive(Clone)]
pub struct Label {
    pub x: f32,
    pub baseline: f32,
    pub text: String,
    pub style: TextStyle,
    pub grey: Grey,
}

#[derive(Clone)]
pub enum Element {
    Shape(PaintedPath),
    Label(Label),
}

/// Which part of a line of text is put at the position that is given for it.
#[derive(Clone, Copy)]
pub enum TextAlign {
    Left,
    Centre,
    Right,
}

/// A part of a page: its elements in the order in which they are drawn, and the height that it takes up.
#[derive(Clone, Default)]
pub struct VectorDrawing {
    pub elements: Vec<Element>,
    pub height: f32,
}

impl VectorDrawing {
    /// An empty drawing, which can serve as vertical space.
    pub fn of_height(height: f32) -> Self {
        Self { elements: Vec::new(), height }
    }

    /// Wraps text to `width`, as one drawing that is never split between pages.
    pub fn text_block(text: &str, style: TextStyle, width: f32) -> Self {
        Self::stacked(Self::paragraph(text, style, width))
    }

    /// Wraps text to `width`. Each line is its own drawing, so that a long text can continue on the next
    /// page.
    pub fn paragraph(text: &str, style: TextStyle, width: f32) -> Vec<Self> {
        let line = |text: String| {
            let mut drawing = Self::of_height(style.line_height());
            drawing.label(text, style, BLACK, (0.0, style.size), TextAlign::Left);
            drawing
        };
        style.wrap(text, width).into_iter().map(line).collect()
    }

    /// Joins drawings into one, each below the last.
    pub fn stacked(drawings: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        for drawing in drawings {
            stack.place(drawing, 0.0, stack.height);
        }
        stack
    }

    /// Adds another drawing with its top left corner at `(x, y)`, and grows taller if that is needed to hold
    /// it.
    pub fn place(&mut self, other: Self, x: f32, y: f32) {
        self.height = self.height.max(y + other.height);
        for element in other.elements {
            match element {
                Element::Shape(shape) => self.shape(shape, Transform::from_translate(x, y)),
                Element::Label(label) => self.elements.push(Element::Label(Label {
                    x: label.x + x,
                    baseline: label.baseline + y,
                    ..label
                })),
            }
        }
    }

    /// Adds a shape after transforming it. The width of its outline is scaled too.
    pub fn shape(&mut self, PaintedPath { path, fill, stroke }: PaintedPath, transform: Transform) {
        let scale = transform.sx.hypot(transform.ky);
        if let Some(path) = path.transform(transform) {
            self.elements.push(Element::Shape(PaintedPath {
                path,
                fill,
                stroke: stroke.map(|(grey, width)| (grey, width * scale)),
            }));
        }
    }

    /// Adds a line of text. `align` says which part of the text is at `x`.
    pub fn label(
        &mut self,
        text: impl ToString,
        style: TextStyle,
        grey: Grey,
        (x, baseline): (f32, f32),
        align: TextAlign,
    ) {
        let text = text.to_string();
        let x = match align {
            TextAlign::Left => x,
            TextAlign::Centre => x - style.width(&text) / 2.0,
            TextAlign::Right => x - style.width(&text),
        };
        self.elements.push(Element::Label(Label { x, baseline, text, style, grey }));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = (f32, f32)>, grey: Grey, width: f32) {
        let mut path = PathBuilder::new();
        for (x, y) in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        if let Some(path) = path.finish() {
            self.elements.push(Element::Shape(PaintedPath { path, fill: None, stroke: Some((grey, width)) }));
        }
    }

    pub fn rectangle(
        &mut self,
        [x, y, width, height]: [f32; 4],
        fill: Option<Grey>,
        stroke: Option<(Grey, f32)>,
    ) {
        if let Some(rect) = Rect::from_xywh(x, y, width, height) {
            self.elements.push(Element::Shape(PaintedPath {
                path: PathBuilder::from_rect(rect),
                fill,
                stroke,
            }));
        }
    }
}
