//! The colours of the panels, for each theme and each chapter's scenery.

use bevy::prelude::Resource;
use bevy_egui::egui::Color32;

use crate::picture::{Location, Rgb, Scenery};
use crate::store::settings::Theme;

/// The colours for widgets on one background, which is either the backdrop or a card.
#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    /// The background itself.
    pub ground: Color32,
    /// The fill of an area that is set into the background, such as the tape or a text field.
    pub panel: Color32,
    pub button: Color32,
    /// Borders, dividers, and the empty part of a slider or a progress bar.
    pub line: Color32,
    pub text: Color32,
    /// Text of less importance.
    pub muted: Color32,
    /// The fill of a main button.
    pub accent: Color32,
    /// Text on `accent` or on `tile`.
    pub on_accent: Color32,
    /// The fill of a command on the tape, and of a level that has been won.
    pub tile: Color32,
    /// Text and tints for par, and for good or neutral news.
    pub par: Color32,
    /// Text and tints that call for attention. This is a yellow or brown that is readable as text.
    pub star: Color32,
    /// The fill of a star that has been earned.
    pub gold: Color32,
    /// Text and tints for mistakes and faults.
    pub loss: Color32,
    /// The outline of buttons and cards. It is transparent except in the high-contrast theme.
    pub edge: Color32,
}

pub const fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

const fn hex(rgb: u32) -> Color32 {
    colour(Rgb::hex(rgb))
}

/// The red of the flag that marks par.
pub const FLAG: Color32 = hex(0xff5a52);

const CARD: Palette = Palette {
    ground: hex(0xfff6e6),
    panel: hex(0xf5ebd7),
    button: hex(0xeee1c8),
    line: hex(0xcdbfa3),
    text: hex(0x23262f),
    muted: hex(0x4c4a52),
    accent: hex(0xff9a2e),
    on_accent: hex(0x23262f),
    tile: hex(0xffffff),
    par: hex(0x00584e),
    star: hex(0x684300),
    gold: hex(0xf5b81e),
    loss: hex(0x961527),
    edge: Color32::TRANSPARENT,
};

const HIGH_CONTRAST: Palette = Palette {
    ground: hex(0x000000),
    panel: hex(0x121212),
    button: hex(0x222222),
    line: hex(0xb0b0b0),
    text: hex(0xffffff),
    muted: hex(0xe2e2e2),
    accent: hex(0xffb85c),
    on_accent: hex(0x000000),
    tile: hex(0xffffff),
    par: hex(0x5cffe9),
    star: hex(0xffe97a),
    gold: hex(0xffe97a),
    loss: hex(0xffa8b0),
    edge: hex(0xffffff),
};

impl Palette {
    /// The `panel` colour with a little of `colour` mixed in.
    pub fn tinted(&self, colour: Color32) -> Color32 {
        self.panel.lerp_to_gamma(colour, 0.1)
    }
}

/// All the colours for the current theme and scenery.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Colours {
    pub theme: Theme,
    pub scenery: Scenery,
    pub on_backdrop: Palette,
    /// The palette for dialogs, notices and the card of a win.
    pub on_card: Palette,
    /// The opacity of the backdrop's white grid.
    pub grid: f32,
}

impl Default for Colours {
    fn default() -> Self {
        Self::of(Location::HOME, Theme::Dark)
    }
}

impl Colours {
    pub fn of(location: Location, theme: Theme) -> Self {
        let scenery = location.scenery(theme);
        let (ground, glow) = (scenery.ground, scenery.glow);
        let (on_backdrop, on_card, grid) = match theme {
            Theme::Dark => {
                let palette = Palette {
                    ground: colour(ground),
                    panel: colour(ground.mixed(Rgb::BLACK, 0.25)),
                    button: colour(glow),
                    line: colour(glow.mixed(Rgb::WHITE, 0.3)),
                    text: CARD.ground,
                    muted: hex(0xddd8cd),
                    tile: CARD.ground,
                    par: hex(0x8ff5e0),
                    star: hex(0xffd24a),
                    gold: hex(0xffd24a),
                    loss: hex(0xffc2bd),
                    ..CARD
                };
                (palette, CARD, 0.012)
            }
            Theme::Light => {
                let palette = Palette {
                    ground: colour(ground),
                    panel: colour(glow.mixed(Rgb::WHITE, 0.75)),
                    button: colour(ground),
                    line: colour(scenery.wall),
                    tile: hex(0xffd79a),
                    gold: hex(0xe8a200),
                    ..CARD
                };
                (palette, Palette { ground: hex(0xfffdf8), ..CARD }, 0.22)
            }
            Theme::HighContrast => (HIGH_CONTRAST, HIGH_CONTRAST, 0.0),
        };
        Self { theme, scenery, on_backdrop, on_card, grid }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui;

    use super::*;

    /// The contrast ratio, as WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let light = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        f32::max(light(a) / light(b), light(b) / light(a))
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half_to_one() {
        for (location, theme) in Location::all().flat_map(|location| {
            [Theme::Dark, Theme::Light, Theme::HighContrast].map(|theme| (location, theme))
        }) {
            let colours = Colours::of(location, theme);
            for (p, behind) in [
                (colours.on_backdrop, colour(colours.scenery.glow)),
                (colours.on_card, colours.on_card.ground),
            ] {
                for ground in
                    [behind, p.ground, p.panel, p.button, p.tinted(p.loss), p.tinted(p.par), p.tinted(p.star)]
                {
                    for ink in [p.text, p.muted, p.par, p.star, p.loss] {
                        assert!(
                            contrast(ink, ground) >= 4.5,
                            "{ink:?} on {ground:?}: {}",
                            contrast(ink, ground)
                        );
                    }
                }
                assert!(contrast(p.on_accent, p.accent).min(contrast(p.on_accent, p.tile)) >= 4.5);
            }
        }
    }

    #[test]
    fn walls_stand_out_from_the_floor_and_by_seven_to_one_in_high_contrast() {
        for location in Location::all() {
            for (theme, least) in [(Theme::Dark, 2.0), (Theme::Light, 2.0), (Theme::HighContrast, 7.0)] {
                let scenery = location.scenery(theme);
                let against = |floor: Rgb| contrast(colour(scenery.front), colour(floor));
                assert!(scenery.floors.into_iter().all(|floor| against(floor) >= least), "{scenery:?}");
            }
        }
    }
}
