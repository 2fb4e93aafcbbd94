//! Paints the marks on the board that are text, or that must not scale with the zoom: rulers, distances,
//! badges, outlines and confetti. egui draws these, over the tiles and pieces that Bevy draws.

use std::ops::Range;

use bevy::prelude::{App, Children, Has, IntoScheduleConfigs, Query, Res, Single, With};
use bevy_egui::egui::{
    Align2, Color32, FontId, LayerId, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};

use crate::game::board::{
    Badge, Badges, Confetti, OpeningAnimation, Outline, OutlinedArrows, Overlay, Tone, View,
    WantsCoordinates, centre, towards,
};
use crate::game::palette::{Colours, Palette};
use crate::game::profile::Stored;
use crate::game::shell::InSight;
use crate::game::ui::panels::{LayOutPanels, PanelOrder, UiContext};
use crate::game::ui::study::arrow;
use crate::game::ui::theme::bold;
use crate::learn::Look;
use crate::picture::Slab;
use crate::rules::{Cell, Facing, Layer, Pose};
use crate::search::breadth_first::BreadthFirst;
use crate::search::generate::Dice;
use crate::store::settings::Settings;

const INK: Color32 = Tone::Plain.line();
/// The width that the rulers need to the left of the board, and the height that they need above it.
pub const RULERS: Vec2 = vec2(17.0, 12.0);

pub fn plugin(app: &mut App) {
    app.add_systems(LayOutPanels, paint.in_set(PanelOrder::OnTheBoard));
}

fn paint(
    screen: Single<(&Overlay, &OutlinedArrows, &Badges, &Children, Has<WantsCoordinates>), With<InSight>>,
    outlines: Query<&Outline>,
    own_badges: Query<&Badge>,
    confetti: Query<&Confetti>,
    context: Res<UiContext>,
    view: Res<View>,
    opening: Res<OpeningAnimation>,
    colours: Res<Colours>,
    settings: Res<Stored<Settings>>,
) {
    let (overlay, arrows, badges, children, wants_coordinates) = *screen;
    let marks = MarkPainter { view: &view, palette: colours.on_backdrop };
    let whole = &Painter::new(context.0.clone(), LayerId::background(), view.window);
    if opening.progress() < 1.0 {
        return;
    }
    let painter = &whole.with_clip_rect(if view.shows_whole_board() { view.window } else { view.area });
    if let Overlay::Search { search, layer, expanded, seen } = overlay {
        marks.distances(painter, search, *layer, *expanded as usize..*seen as usize);
    }
    for outline in outlines.iter_many(children) {
        marks.outline(painter, outline);
    }
    for &(pose, tone) in arrows.iter() {
        marks.arrow(painter, pose, tone);
    }
    marks.badges(painter, &own_badges.iter_many(children).cloned().collect::<Vec<_>>());
    marks.badges(painter, badges);
    if settings.coordinates.are_shown(wants_coordinates) {
        marks.rulers(whole);
    }
    for confetti in confetti.iter_many(children) {
        marks.confetti(whole, confetti.from, confetti.part);
    }
}

struct MarkPainter<'a> {
    view: &'a View,
    palette: Palette,
}

impl MarkPainter<'_> {
    fn outline(&self, painter: &Painter, outline: &Outline) {
        let view = self.view;
        let [a, b] = outline.corners.map(|cell| view.to_screen(centre(cell)));
        let rect = Rect::from_two_pos(a, b).expand((view.scale / 2.0).max(5.0));
        let width = (view.scale / 16.0).clamp(2.0, 4.0);
        painter.rect_stroke(
            rect.expand(1.5),
            view.scale / 10.0 + 1.5,
            (width + 3.0, Color32::WHITE),
            StrokeKind::Inside,
        );
        painter.rect_stroke(rect, view.scale / 10.0, (width, outline.tone.line()), StrokeKind::Inside);
    }

    fn arrow(&self, painter: &Painter, Pose { cell, facing }: Pose, tone: Tone) {
        let middle = self.view.to_screen(centre(cell));
        for stroke in [(6.0, Color32::WHITE), (3.0, tone.line())] {
            painter.add(Shape::closed_line(arrow::corners(middle, self.view.scale, facing), stroke));
        }
    }

    fn badges(&self, painter: &Painter, badges: &[Badge]) {
        let view = self.view;
        let font = bold((view.scale * 0.26).clamp(10.0, 20.0).round());
        let longest = badges.iter().map(|badge| badge.text.chars().count()).max().unwrap_or(0);
        let is_crowded = badges.len() > 20 && view.scale < 11.0 * longest as f32;
        let clear = view.area;
        for badge in badges.iter().filter(|badge| view.visible().expand(1.5).contains(badge.at)) {
            let (at, colour) = (view.to_screen(badge.at), badge.tone.colour());
            if is_crowded {
                // There is no room for text, so a coloured badge becomes a dot. A plain one is left out,
                // since the shading of its cell says enough.
                if badge.tone != Tone::Plain {
                    painter.circle_filled(at, (view.scale * 0.3).max(1.5), badge.tone.line());
                }
                continue;
            }
            let text = painter.layout_no_wrap(badge.text.clone(), font.clone(), INK);
            let size = vec2((text.size().x + 8.0).max(text.size().y + 2.0), text.size().y + 2.0);
            // A lone badge at the edge of the board is moved inwards, so that it is not cut off.
            let at = if badges.len() == 1 && view.shows_whole_board() {
                clear.shrink2(size / 2.0).clamp(at)
            } else {
                at
            };
            painter.rect(
                Rect::from_center_size(at, size),
                12,
                colour,
                Stroke::new(1.5, INK),
                StrokeKind::Outside,
            );
            painter.galley(at - text.size() / 2.0, text, INK);
        }
    }

    /// The ranges of columns and of rows that are visible, counted from 0.
    fn in_sight(&self) -> [Range<usize>; 2] {
        let visible = self.view.visible();
        [0, 1].map(|axis| visible.min[axis] as usize..visible.max[axis].ceil() as usize)
    }

    fn rulers(&self, painter: &Painter) {
        let (view, [cols, rows]) = (self.view, self.in_sight());
        let rim = Vec2::splat(Slab::under(view.scale).rim);
        let corner = (view.to_screen(pos2(0.0, 0.0)) - rim).max(view.area.min) - vec2(4.0, 7.0);
        let spacing = if cols.end > 99 { 32.0 } else { 19.0 };
        let every =
            [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|&every| every as f32 * view.scale >= spacing);
        for (axis, range) in [cols, rows].into_iter().enumerate() {
            for number in (range.start + 1..=range.end).filter(|number| number % every.unwrap_or(500) == 0) {
                let mut at = corner;
                at[axis] = view.to_screen(pos2(number as f32 - 0.5, number as f32 - 0.5))[axis];
                if (view.area.min[axis]..view.area.max[axis]).contains(&at[axis]) {
                    painter.text(
                        at,
                        if axis == 0 { Align2::CENTER_CENTER } else { Align2::RIGHT_CENTER },
                        number,
                        FontId::proportional(11.5),
                        self.palette.muted,
                    );
                }
            }
        }
    }

    /// In the search view, writes in each arrow the distance of its state from the start, if the cells are
    /// large enough. `queue` has the places of the states that are waiting, and later ones get no number.
    fn distances(&self, painter: &Painter, search: &BreadthFirst, layer: Layer, queue: Range<usize>) {
        let (view, [cols, rows]) = (self.view, self.in_sight());
        let digits = search.waves().max(10).ilog10() as f32 + 1.0;
        let size = (view.scale * 0.38 / digits).min(20.0).round();
        // With more than a few thousand numbers, drawing them would take longer than the rest of the frame.
        if size < 8.0 || cols.len() * rows.len() > 600 {
            return;
        }
        for cell in rows.flat_map(|y| cols.clone().map(move |x| Cell::at(x, y))) {
            for facing in Facing::ALL {
                let Some(place) =
                    search.first_place_with(Pose { cell, facing }, layer).filter(|&place| place < queue.end)
                else {
                    continue;
                };

                let at = view.to_screen(centre(cell) + towards(facing) * arrow::NUMBER_AT);
                // The disc keeps the route out from behind the number.
                let is_waiting = queue.contains(&place);
                painter.circle_filled(
                    at,
                    view.scale * 0.115,
                    arrow::fill(if is_waiting { Look::Waiting } else { Look::Done }),
                );
                painter.text(at, Align2::CENTER_CENTER, search.distance(place), bold(size), INK);
            }
        }
    }

    fn confetti(&self, painter: &Painter, goal: Cell, part: f32) {
        let (from, mut dice) = (self.view.to_screen(centre(goal)), Dice::new(0));
        let flown = 1.0 - (1.0 - part).powi(4);
        for tone in [Tone::Own, Tone::Par, Tone::Attention, Tone::Next, Tone::Loss].repeat(16) {
            let mut roll = || dice.below(1000) as f32 / 1000.0;
            let at = from
                + Vec2::angled(roll() * 6.3) * (50.0 + 230.0 * roll()) * flown
                + vec2(0.0, 130.0 * part * part);
            let long = Vec2::angled(roll() * 6.3 + part * 14.0 * (roll() - 0.5)) * 6.0;
            let width = 3.0 + 3.0 * roll();
            let colour = tone.colour().gamma_multiply((3.0 * (1.0 - part)).min(1.0));
            painter.add(Shape::line_segment([at - long, at + long], Stroke::new(width, colour)));
        }
    }
}
