//! The card that is shown after a win: how it slides in, its stars and its buttons. The screen supplies the
//! text.

use std::f32::consts::PI;

use bevy_egui::egui::{self, Align2, Color32, Id, Rect, Ui, UiBuilder, vec2};

use super::celebration::Celebration;
use super::free_space::FreeSpace;
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::{GAP, TextKind, bold};
use crate::game::ui::widgets::buttons::Button;
use crate::game::ui::widgets::scroll::scrolling;
use crate::game::ui::widgets::{button_rows, glyphs, label, surface};
use crate::game::ui::window_shape::WindowShape;
use crate::rules::Stars;
use crate::text::{Phrase, say};

#[derive(Clone, Copy)]
pub struct WinCard<'a> {
    celebration: &'a Celebration,
    /// True if the window is so short that the card must use smaller text and margins.
    pub is_tight: bool,
}

impl<'a> WinCard<'a> {
    pub fn new(celebration: &'a Celebration, space: &FreeSpace) -> Self {
        let is_tight = space.is_short && space.shape != WindowShape::Wide || space.window.height() < 580.0;
        Self { celebration, is_tight }
    }

    /// Shows the card, with `words` above up to three rows of `buttons`.
    ///
    /// The card's height is known only after its contents are laid out, so it uses the height from the
    /// previous frame. The first frame's guess is never seen, because the card starts outside the window.
    pub fn show(
        self,
        ui: &mut Ui,
        space: &mut FreeSpace,
        hud: &mut Hud,
        buttons: [Vec<Button>; 3],
        words: impl FnOnce(&mut Ui, &mut Hud),
    ) {
        let (id, window) = (Id::new("height of the card"), space.window);
        let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(240.0);
        let (side, away) = match space.shape {
            WindowShape::Tall => (space.strip(height.min(window.height() * 0.5)), vec2(0.0, height + 40.0)),
            WindowShape::Wide => (
                space.beside_the_board((window.width() * 0.33).clamp(370.0, 430.0)).shrink2(vec2(8.0, 0.0)),
                vec2(460.0, 0.0),
            ),
            WindowShape::Sideways => (space.card(), vec2(300.0, 0.0)),
        };
        let rect =
            Rect::from_center_size(side.center(), vec2(side.width().min(480.0), height.min(side.height())));
        let rect = rect.translate(away * (1.0 - self.celebration.card()).powi(3));
        ui.painter().add(surface::card(hud, rect, 24));

        let margin = if self.is_tight {
            10.0
        } else if space.shape == WindowShape::Wide {
            24.0
        } else {
            14.0
        };
        let inner = rect.shrink(margin);
        let wanted = hud.in_palette(hud.colours.on_card, |hud| {
            let mut rows = buttons.map(|row| button_rows::place(ui, hud, vec![row], inner.width()));
            if !self.is_tight {
                rows[0].set_height(if hud.shape == WindowShape::Wide { 58.0 } else { 53.0 });
            }
            let gap = if self.is_tight { 4.0 } else { GAP };
            let foot: f32 = rows.iter().map(|row| row.height + row.height.min(gap)).sum();
            let mut corner = inner.left_bottom() - vec2(0.0, foot - gap);
            for row in rows {
                let height = row.height;
                row.show(ui, hud, corner);
                corner.y += height + height.min(gap);
            }
            let body = inner.with_max_y(inner.bottom() - foot - gap / 2.0);
            let mut ui = ui.new_child(UiBuilder::new().id_salt("card").max_rect(body));
            let shown =
                scrolling().min_scrolled_height(0.0).auto_shrink(false).show(&mut ui, |ui| words(ui, hud));
            (shown.content_size.y + foot + gap / 2.0 + 2.0 * margin).ceil()
        });
        if wanted != height {
            ui.data_mut(|data| data.insert_temp(id, wanted));
            ui.ctx().request_repaint();
        }
    }

    /// Shows the stars with the `verdict` under or beside them, and then `line`.
    pub fn result(self, stars: Option<Stars>, verdict: Phrase, line: Phrase, ui: &mut Ui, hud: &mut Hud) {
        ui.spacing_mut().item_spacing.y =
            if self.is_tight || hud.shape != WindowShape::Wide { 4.0 } else { GAP };
        self.headline(stars, verdict, ui, hud);
        hud.announce(line.clone());
        label::show_centred(
            ui,
            hud,
            line,
            if self.is_tight { TextKind::Small } else { TextKind::Body },
            hud.palette.text,
        );
    }

    fn headline(self, stars: Option<Stars>, verdict: Phrase, ui: &mut Ui, hud: &mut Hud) {
        let (is_stacked, size, words_size) = match (hud.shape, self.is_tight) {
            (WindowShape::Wide, false) => (true, 96.0, 40.0),
            (WindowShape::Sideways, _) => (true, 38.0, 21.0),
            (WindowShape::Tall, false) => (false, 52.0, 32.0),
            (WindowShape::Wide | WindowShape::Tall, true) => (false, 40.0, 25.0),
        };
        let height = size + 4.0 + if is_stacked { 1.25 * words_size } else { 0.0 };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let (above, beside) = if is_stacked {
            rect.split_top_bottom_at_y(rect.top() + size + 4.0)
        } else {
            rect.split_left_right_at_x(rect.left() + (2.8 * size).max(rect.width() * 0.45))
        };
        let mut spoken = hud.say(verdict.clone());
        if let Some(stars) = stars {
            spoken =
                hud.say(say!("two-parts", first = say!("stars", count = stars.count()), second = spoken));
            for (star, fallen) in (0..3).zip(self.celebration.stars()) {
                let side = f32::from(star) - 1.0;
                let middle = above.center() + vec2(side * size * 0.92, side.abs() * size * 0.12);
                let size = size * (1.0 - 0.24 * side.abs());
                glyphs::star(
                    ui.painter(),
                    middle,
                    size,
                    0.0,
                    hud.palette.line.lerp_to_gamma(hud.palette.ground, 0.45),
                );
                if star < stars.count() && fallen > 0.0 {
                    paint_falling_star(ui, middle, size, fallen, hud.palette.gold);
                }
            }
        }
        let place = if stars.is_some() { beside } else { rect };
        let words = label::fitted(ui, hud, verdict, bold(words_size), 15.0, hud.palette.text, place.width());
        ui.painter().galley(
            Align2::CENTER_CENTER.align_size_within_rect(words.size(), place).min,
            words,
            hud.palette.text,
        );
        hud.announce(spoken.clone().into());
        label::describe(ui, rect, "verdict", spoken);
    }
}

/// Paints a star that spins as it falls into place, and swells as it lands. `fallen` is its progress, from
/// [`Celebration::stars`].
fn paint_falling_star(ui: &Ui, middle: egui::Pos2, size: f32, fallen: f32, gold: Color32) {
    let high = (1.0 - fallen * fallen).max(0.0);
    let swell = if fallen > 1.0 { 0.14 * (PI * (fallen - 1.0)).sin() } else { 1.3 * high };
    let mut painter = ui.painter().clone();
    if fallen < 2.0 {
        painter.set_clip_rect(ui.ctx().viewport_rect());
    }
    let (middle, size, angle) = (middle - vec2(0.0, 0.5 * size * high), size * (1.0 + swell), -0.9 * high);
    glyphs::star(
        &painter,
        middle + vec2(0.0, size * 0.045),
        size,
        angle,
        gold.lerp_to_gamma(Color32::from_rgb(0x9a, 0x55, 0), 0.45),
    );
    glyphs::star(&painter, middle, size, angle, gold.lerp_to_gamma(Color32::from_rgb(0xff, 0xe0, 0x60), 0.5));
}
