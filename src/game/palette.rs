//! The colours of each theme.

use bevy_egui::egui::Color32;

use crate::store::settings::Theme;

pub struct Palette {
    pub ground: Color32,
    pub panel: Color32,
    pub button: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// The fill of main buttons, and the text on them.
    pub accent: Color32,
    pub on_accent: Color32,
    pub par: Color32,
    pub star: Color32,
    /// The stars themselves, which are not text.
    pub gold: Color32,
    pub loss: Color32,
    /// The edge of every button.
    pub edge: Color32,
    /// How much brighter the board's floor is drawn.
    pub floor_gain: f32,
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const DARK: Palette = Palette {
    ground: hex(0x12161d),
    panel: hex(0x1b212c),
    button: hex(0x2c3545),
    line: hex(0x303a4b),
    text: hex(0xeef2f8),
    muted: hex(0xa3aec0),
    accent: hex(0xffa53d),
    on_accent: hex(0x24170a),
    par: hex(0x42d6c2),
    star: hex(0xffd45e),
    gold: hex(0xffd45e),
    loss: hex(0xff8590),
    edge: Color32::TRANSPARENT,
    floor_gain: 1.0,
};

const LIGHT: Palette = Palette {
    ground: hex(0xe9edf3),
    panel: hex(0xffffff),
    button: hex(0xdde3ec),
    line: hex(0xc5cedb),
    text: hex(0x151a23),
    muted: hex(0x4d586b),
    par: hex(0x006b60),
    star: hex(0x835800),
    gold: hex(0xd98e00),
    loss: hex(0xb01d32),
    floor_gain: 1.9,
    ..DARK
};

const HIGH_CONTRAST: Palette = Palette {
    ground: hex(0x000000),
    panel: hex(0x0a0a0a),
    button: hex(0x1c1c1c),
    line: hex(0x9a9a9a),
    text: hex(0xffffff),
    muted: hex(0xe2e2e2),
    accent: hex(0xffb85c),
    on_accent: hex(0x000000),
    par: hex(0x5cffe9),
    star: hex(0xffe97a),
    gold: hex(0xffe97a),
    loss: hex(0xffa8b0),
    edge: hex(0xffffff),
    floor_gain: 1.9,
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// The panel's colour with a little of another.
    pub fn tinted(&self, colour: Color32) -> Color32 {
        self.panel.lerp_to_gamma(colour, 0.13)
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
        for p in [&DARK, &LIGHT, &HIGH_CONTRAST] {
            for ground in [p.ground, p.panel, p.button, p.tinted(p.loss), p.tinted(p.par), p.tinted(p.star)] {
                for ink in [p.text, p.muted, p.par, p.star, p.loss] {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}: {}", contrast(ink, ground));
                }
            }
            assert!(contrast(p.on_accent, p.accent) >= 4.5);
        }
    }
}
