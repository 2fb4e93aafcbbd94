//! [`Figure`], a drawing made of shapes and text from which pages are built. Coordinates are in points,
//! measured from the top left corner.

use resvg::tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::type_case::Type;

/// A shade of grey, from 0 for black to 255 for white.
pub type Grey = u8;
pub const BLACK: Grey = 0;
pub const FAINT: Grey = 90;
pub const WHITE: Grey = 255;

#[derive(Clone)]
pub struct Shape {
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
    pub kind: Type,
    pub grey: Grey,
}

#[derive(Clone)]
pub enum Mark {
    Shape(Shape),
    Label(Label),
}

/// A part of a page: its elements in the order in which they are drawn, and the height that it takes up.
#[derive(Clone, Default)]
pub struct Figure {
    pub marks: Vec<Mark>,
    pub height: f32,
}

impl Figure {
    /// An empty figure, which can serve as vertical space.
    pub fn of_height(height: f32) -> Self {
        Self { marks: Vec::new(), height }
    }

    /// Wraps text to `width`. Each line is its own figure, so that a long text can continue on the next page.
    pub fn paragraph(text: &str, kind: Type, width: f32) -> Vec<Self> {
        let line = |text: String| {
            let mut figure = Self::of_height(kind.size * 1.35);
            figure.label(text, kind, BLACK, (0.0, kind.size), 0.0);
            figure
        };
        kind.wrap(text, width).into_iter().map(line).collect()
    }

    /// Joins figures into one, each below the last.
    pub fn stacked(figures: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        for figure in figures {
            stack.place(figure, 0.0, stack.height);
        }
        stack
    }

    /// Adds another figure with its top left corner at `(x, y)`, and grows taller if that is needed to hold
    /// it.
    pub fn place(&mut self, other: Self, x: f32, y: f32) {
        self.height = self.height.max(y + other.height);
        for mark in other.marks {
            match mark {
                Mark::Shape(shape) => self.shape(shape, Transform::from_translate(x, y)),
                Mark::Label(label) => self.marks.push(Mark::Label(Label {
                    x: label.x + x,
                    baseline: label.baseline + y,
                    ..label
                })),
            }
        }
    }

    /// Adds a shape after transforming it. The width of its outline is scaled too.
    pub fn shape(&mut self, Shape { path, fill, stroke }: Shape, transform: Transform) {
        let scale = transform.sx.hypot(transform.ky);
        if let Some(path) = path.transform(transform) {
            self.marks.push(Mark::Shape(Shape {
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
        kind: Type,
        grey: Grey,
        (x, baseline): (f32, f32),
        anchor: f32,
    ) {
        let text = text.to_string();
        self.marks.push(Mark::Label(Label { x: x - anchor * kind.width(&text), baseline, text, kind, grey }));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = (f32, f32)>, grey: Grey, width: f32) {
        let mut path = PathBuilder::new();
        for (x, y) in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        if let Some(path) = path.finish() {
            self.marks.push(Mark::Shape(Shape { path, fill: None, stroke: Some((grey, width)) }));
        }
    }

    pub fn rectangle(
        &mut self,
        [x, y, width, height]: [f32; 4],
        fill: Option<Grey>,
        stroke: Option<(Grey, f32)>,
    ) {
        if let Some(rect) = Rect::from_xywh(x, y, width, height) {
            self.marks.push(Mark::Shape(Shape { path: PathBuilder::from_rect(rect), fill, stroke }));
        }
    }
}
