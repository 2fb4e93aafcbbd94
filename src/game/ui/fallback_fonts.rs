//! Letters that the game's fonts lack, as in a name in Thai or Japanese. The host is asked for fonts that have them.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, FontFamily, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use super::panels::UiContext;
use super::theme::families_of;
use crate::game::platform::{FontFound, Request};
use crate::game::shell::{Awake, Do, Phase};

/// The most letters that fonts are looked for. A text of nothing but rare letters must not fill the memory.
const MOST_LETTERS: usize = 5_000;

pub fn plugin(app: &mut App) {
    let after_the_pass =
        ask_for_missing.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<SeenCharacters>()
        .init_resource::<PendingFonts>()
        .add_systems(PostUpdate, after_the_pass.run_if(resource_exists::<UiContext>))
        .add_systems(Update, add_fonts.run_if(resource_exists::<UiContext>).in_set(Phase::Draw))
        .add_observer(|on: On<Do<FontFound>>, mut waiting: ResMut<PendingFonts>| {
            waiting.0.push(on.action.clone());
        });
}

/// The letters that have been looked up, and asked for if they were missing.
#[derive(Resource, Default)]
struct SeenCharacters(HashSet<char>);

/// Fonts that have come and are not yet egui's. One may come before there has been a pass.
#[derive(Resource, Default)]
struct PendingFonts(Vec<FontFound>);

/// All text is looked at as it is drawn, so no panel has to remember to ask.
fn ask_for_missing(
    outputs: Query<&EguiFullOutput>,
    canvas: Res<UiContext>,
    mut seen: ResMut<SeenCharacters>,
    mut requests: MessageWriter<Request>,
    mut awake: ResMut<Awake>,
) {
    let mut new = String::new();
    for clipped in outputs.iter().filter_map(|output| output.0.as_ref()).flat_map(|output| &output.shapes) {
        if let Shape::Text(text) = &clipped.shape {
            for letter in text.galley.text().chars().filter(|letter| !letter.is_ascii()) {
                if seen.0.len() < MOST_LETTERS && seen.0.insert(letter) {
                    new.push(letter);
                }
            }
        }
    }
    new.retain(|letter| !is_in_a_font(&canvas.0, letter));
    if !new.is_empty() {
        requests.write(Request::Letters(new));
        awake.stay();
    }
}

fn is_in_a_font(ctx: &egui::Context, letter: char) -> bool {
    ctx.fonts_mut(|fonts| fonts.fonts.font(&FontFamily::Proportional).characters().contains_key(&letter))
}

fn add_fonts(
    canvas: Res<UiContext>,
    mut waiting: ResMut<PendingFonts>,
    mut seen: ResMut<SeenCharacters>,
    mut awake: ResMut<Awake>,
) {
    for FontFound { name, bytes, index } in waiting.0.drain(..) {
        let last_resort = |family: FontFamily| InsertFontFamily { family, priority: FontPriority::Lowest };
        let data = FontData { index, ..FontData::from_static(bytes) };
        canvas.0.add_font(FontInsert::new(
            &name,
            data,
            families_of(&name).into_iter().map(last_resort).collect(),
        ));
        // The common syllables of Hangul are not all of them, so what is on show is looked up again.
        if name == "hangul" {
            seen.0.clear();
        }
        awake.stay();
    }
}
