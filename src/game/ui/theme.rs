//! The sizes of text, the fonts, and the style of egui's own widgets.

use std::sync::Arc;

use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Visuals, vec2,
};

use crate::game::palette::Colours;
use crate::game::platform;
use crate::picture::{Location, fonts};
use crate::store::settings::Theme;

/// The standard sizes and weights of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    Huge,
    Title,
    Strong,
    Body,
    Small,
    Label,
}

impl TextKind {
    pub fn font(self) -> FontId {
        match self {
            Self::Huge => bold(32.0),
            Self::Title => bold(20.0),
            Self::Strong => bold(15.5),
            Self::Body => FontId::proportional(15.0),
            Self::Small => FontId::proportional(13.0),
            Self::Label => bold(11.5),
        }
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The usual gap between two widgets, in points.
pub const GAP: f32 = 8.0;
/// The corner radius of a button.
pub const ROUND: u8 = 12;
/// The least width and height of anything that a finger must press.
pub const TARGET: f32 = 44.0;
/// How far a finger may slide, in points, and still have tapped. egui's default suits only a mouse.
pub const TAP_SLIDE: f32 = 16.0;

/// The font families that the font named `font` belongs to. A font that has no bold version is used for both
/// regular and bold text.
pub(super) fn families_of(font: &str) -> Vec<FontFamily> {
    match font {
        "regular" | "alphabets" | "hangul" => vec![FontFamily::Proportional],
        "regular-bold" | "alphabets-bold" | "hangul-bold" => vec![bold(1.0).family],
        _ => vec![FontFamily::Proportional, bold(1.0).family],
    }
}

pub fn install(ctx: &egui::Context, theme: Theme) {
    let mut fonts = FontDefinitions::empty();
    let faces: &[(&str, &'static [u8])] =
        &[("regular", fonts::MEDIUM), ("regular-bold", fonts::BOLD), ("icons", &super::icons::FONT)];
    for &(name, bytes) in faces.iter().chain(platform::BUNDLED_FONTS) {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        for family in families_of(name) {
            fonts.families.entry(family).or_default().push(name.to_owned());
        }
    }
    fonts.font_data.insert("code".to_owned(), Arc::new(FontData::from_static(fonts::CODE)));
    fonts.families.insert(FontFamily::Monospace, vec!["code".to_owned(), "regular".to_owned()]);
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| {
        // Only one pass a frame. An edit reaches the screen's text as an action after the frame, so a second
        // pass would show a text field with its old text.
        options.max_passes = std::num::NonZero::<usize>::MIN;
        options.zoom_with_keyboard = false;
        // egui measures the length of a press by the times of frames, so on a slow device a quick tap would
        // seem too long to be a click.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = TAP_SLIDE;
    });
    restyle(ctx, theme);
}

/// Colours egui's own widgets for `theme`. The chief ones in use are scroll bars and text fields. Fields are
/// always in dialogs, so the palette is that of a card.
pub fn restyle(ctx: &egui::Context, theme: Theme) {
    let palette = Colours::of(Location::HOME, theme).on_card;
    let mut visuals = if theme == Theme::HighContrast { Visuals::dark() } else { Visuals::light() };
    visuals.override_text_color = Some(palette.text);
    visuals.weak_text_color = Some(palette.muted);
    visuals.window_fill = palette.ground;
    visuals.text_edit_bg_color = Some(palette.panel);
    visuals.extreme_bg_color = Color32::from_black_alpha(24);
    visuals.selection.bg_fill = palette.panel.lerp_to_gamma(palette.accent, 0.35);
    visuals.selection.stroke = Stroke::new(2.0, palette.text);
    visuals.text_cursor.stroke.color = palette.text;
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.line.gamma_multiply(0.5));
    for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
        widget.corner_radius = 6.into();
        widget.bg_fill = palette.line;
        widget.bg_stroke = Stroke::new(1.0, palette.line);
    }
    ctx.all_styles_mut(|style| {
        style.visuals = visuals.clone();
        style.text_styles.insert(TextStyle::Body, TextKind::Body.font());
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.scroll = ScrollStyle { bar_width: 6.0, ..ScrollStyle::solid() };
        // egui's fade at the end of a scroll area is turned off. Bevy blends in linear light, which would
        // make it a grey band.
        style.spacing.scroll.fade.strength = 0.0;
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fonts_have_every_character_of_every_message_and_every_hangul_syllable() {
        let ctx = egui::Context::default();
        install(&ctx, Theme::Dark);
        let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text")).into_iter();
        let mut text: String =
            files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()).collect();
        text.extend(('가'..='힣').chain("←↑→↓−×–…“”ễșƐə".chars()));
        ctx.run_ui(egui::RawInput::default(), |ui| {
            for font in [TextKind::Body.font(), TextKind::Title.font()] {
                let known = ui.fonts_mut(|fonts| fonts.fonts.font(&font.family).characters().clone());
                let missing: String = text.chars().filter(|c| *c > '~' && !known.contains_key(c)).collect();
                assert_eq!(missing, "");
            }
        })
        .textures_delta
        .clear();
    }
}
