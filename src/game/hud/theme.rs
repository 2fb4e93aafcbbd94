//! The palettes, the type scale and the fonts.

use std::sync::Arc;

use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Visuals, vec2,
};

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

/// The type scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Figure,
    Title,
    Strong,
    Body,
    Small,
    Label,
}

impl Type {
    pub fn font(self) -> FontId {
        match self {
            Self::Figure => bold(40.0),
            Self::Title => bold(20.0),
            Self::Strong => bold(14.5),
            Self::Body => FontId::proportional(15.0),
            Self::Small => FontId::proportional(13.0),
            Self::Label => bold(11.5),
        }
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The font for filled icons.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub const GAP: f32 = 8.0;
pub const ROUND: u8 = 10;

pub fn install(ctx: &egui::Context, theme: Theme) {
    let mut fonts = FontDefinitions::empty();
    let faces: &[(&str, &'static [u8])] = &[
        ("regular", include_bytes!("../../../assets/fonts/ParbotSans-Medium.otf")),
        ("bold", include_bytes!("../../../assets/fonts/ParbotSans-Bold.otf")),
        ("icons", &super::icons::fill::FONT),
        ("outlines", &super::icons::bold::FONT),
        // Rare Hangul syllables would add an eighth to the browser's download.
        #[cfg(not(target_family = "wasm"))]
        ("rare", include_bytes!("../../../assets/fonts/ParbotSans-Rare.otf")),
    ];
    fonts
        .font_data
        .extend(faces.iter().map(|&(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))));
    let families: [(FontFamily, &[&str]); 4] = [
        (FontFamily::Proportional, &["regular", "outlines", "rare"]),
        (FontFamily::Monospace, &["regular"]),
        (bold(1.0).family, &["bold", "outlines", "rare"]),
        (icons(1.0).family, &["icons", "regular"]),
    ];
    for (family, faces) in families {
        let faces = faces.iter().filter(|&&face| fonts.font_data.contains_key(face));
        fonts.families.insert(family, faces.map(|&face| face.to_owned()).collect());
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| {
        // A second pass would lay out a text field before its edit had been applied.
        options.max_passes = std::num::NonZero::<usize>::MIN;
        options.zoom_with_keyboard = false;
        // egui times a press in frames drawn, so on a slow device a quick tap would count as a hold.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    restyle(ctx, theme);
}

pub fn restyle(ctx: &egui::Context, theme: Theme) {
    let palette = Palette::of(theme);
    let mut visuals = if theme == Theme::Light { Visuals::light() } else { Visuals::dark() };
    visuals.override_text_color = Some(palette.text);
    visuals.weak_text_color = Some(palette.muted);
    (visuals.window_fill, visuals.extreme_bg_color) = (palette.panel, palette.ground);
    visuals.selection.bg_fill = palette.panel.lerp_to_gamma(palette.accent, 0.35);
    visuals.selection.stroke = Stroke::new(2.0, palette.text);
    visuals.text_cursor.stroke.color = palette.text;
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.line);
    for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
        (widget.corner_radius, widget.bg_fill) = (6.into(), palette.line);
        widget.bg_stroke = Stroke::new(1.0, palette.line);
    }
    ctx.all_styles_mut(|style| {
        style.visuals = visuals.clone();
        style.text_styles.insert(TextStyle::Body, Type::Body.font());
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.scroll =
            ScrollStyle { bar_width: 6.0, fade: style.spacing.scroll.fade, ..ScrollStyle::solid() };
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
    });
}

#[cfg(test)]
mod tests {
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
    fn the_fonts_have_every_character_of_every_message_and_every_hangul_syllable() {
        let ctx = egui::Context::default();
        install(&ctx, Theme::Dark);
        let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text")).into_iter();
        let mut text: String =
            files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()).collect();
        text.extend(('가'..='힣').chain("←↑→↓−×–…“”".chars()));
        ctx.run_ui(egui::RawInput::default(), |ui| {
            for font in [Type::Body.font(), Type::Title.font()] {
                let known = ui.fonts_mut(|fonts| fonts.fonts.font(&font.family).characters().clone());
                let missing: String = text.chars().filter(|c| *c > '~' && !known.contains_key(c)).collect();
                assert_eq!(missing, "");
            }
        })
        .textures_delta
        .clear();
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
