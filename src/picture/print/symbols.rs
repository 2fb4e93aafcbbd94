//! The symbols that stand for tiles and pieces on a printed board. They are drawn in `assets/art/print.svg`.

use resvg::tiny_skia::Transform;
use resvg::usvg::{Node, Options, Paint, Resolvers, Tree};

use super::drawing::{BLACK, Grey, PaintedPath, VectorDrawing};
use crate::assets::{Derived, asset};
use crate::rules::{Facing, Goal, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// The `id` of the symbol's element in the SVG file, where it is 100 units wide and faces north.
    id: &'static str,
    facing: Facing,
}

impl Symbol {
    pub const WALL: Self = Self::upright("wall");
    pub const ROBOT: Self = Self::upright("robot");
    pub const CAR: Self = Self::upright("car");
    pub const CONE: Self = Self::upright("cone");
    pub const GOAL: Self = Self::upright("goal");
    pub const GOAL_ANY: Self = Self::upright("goal-any");
    pub const FLAG: Self = Self::upright("flag");

    const fn upright(id: &'static str) -> Self {
        Self { id, facing: Facing::North }
    }

    pub fn facing(self, facing: Facing) -> Self {
        Self { facing, ..self }
    }

    pub fn of_goal(goal: Goal) -> Self {
        goal.facing.map_or(Self::GOAL_ANY, |facing| Self::GOAL.facing(facing))
    }

    pub fn of_machine(machine: Tile) -> Self {
        Self::upright(machine.row().name).facing(machine.facing().unwrap_or(Facing::North))
    }

    /// Draws the symbol `size` points wide, centred on `(x, y)`.
    pub fn draw(self, drawing: &mut VectorDrawing, (x, y): (f32, f32), size: f32) {
        static ALL: Derived<Option<Tree>> = Derived::new(|| {
            Tree::from_str(asset!("art/print.svg").text(), &Options::default(), &Resolvers::default()).ok()
        });
        let transform = Transform::from_translate(-50.0, -50.0)
            .post_scale(size / 100.0, size / 100.0)
            .post_rotate(self.facing.index() as f32 * 90.0)
            .post_translate(x, y);
        if let Some(node) = ALL.as_ref().and_then(|tree| tree.node_by_id(self.id)) {
            draw_node(node, drawing, transform);
        }
    }
}

fn draw_node(node: &Node, drawing: &mut VectorDrawing, transform: Transform) {
    if let Node::Group(group) = node {
        for child in group.children() {
            draw_node(child, drawing, transform);
        }
    } else if let Node::Path(path) = node {
        let fill = path.fill().map(|fill| grey(fill.paint()));
        let stroke = path.stroke().map(|stroke| (grey(stroke.paint()), stroke.width().get()));
        drawing.shape(
            PaintedPath { path: path.data().clone(), fill, stroke },
            transform.pre_concat(path.abs_transform()),
        );
    }
}

/// The symbols use only greys, so any one channel of a colour gives its shade.
fn grey(paint: &Paint) -> Grey {
    if let Paint::Color(colour) = paint { colour.green } else { BLACK }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_machine_has_a_symbol_of_its_own() {
        let symbols: Vec<Symbol> =
            Tile::ALL.into_iter().filter(|tile| tile.is_machine()).map(Symbol::of_machine).collect();
        for (index, symbol) in symbols.iter().enumerate() {
            let mut drawing = VectorDrawing::default();
            symbol.draw(&mut drawing, (0.0, 0.0), 10.0);
            assert!(!drawing.elements.is_empty() && !symbols[..index].contains(symbol), "{symbol:?}");
        }
    }
}
