//! What is on a page, in points from its top left corner.

use resvg::tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::type_case::Type;

/// From 0 for black to 255 for white.
pub type Grey = u8;
pub const BLACK: Grey = 0;
pub const FAINT: Grey = 90;
pub const WHITE: Grey = 255;

#[derive(Clone)]
pub struct Shape {
    pub path: Path,
    pub fill: Option<Grey>,
    /// With its width. Its ends and corners are round.
    pub stroke: Option<(Grey, f32)>,
}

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

/// Marks in the order in which they are drawn, and the room that they take down the page.
#[derive(Clone, Default)]
pub struct Figure {
    pub marks: Vec<Mark>,
    pub height: f32,
}

impl Figure {
    pub fn of_height(height: f32) -> Self {
        Self { marks: Vec::new(), height }
    }

    /// A figure for each line, so that a long text can go on over the page.
    pub fn paragraph(text: &str, kind: Type, width: f32) -> Vec<Self> {
        let line = |text: String| {
            let mut figure = Self::of_height(kind.size * 1.35);
            figure.label(text, kind, BLACK, (0.0, kind.size), 0.0);
            figure
        };
        kind.wrap(text, width).into_iter().map(line).collect()
    }

    pub fn stacked(figures: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        for figure in figures {
            stack.place(figure, 0.0, stack.height);
        }
        stack
    }

    /// Takes in another figure, and grows to hold it.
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

    /// `anchor` is the part of the text's width that lies to the left of `x`.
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
