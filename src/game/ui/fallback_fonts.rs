//! Finds fonts for characters that the game's own fonts lack, as in a name in Thai or Japanese.
//!
//! After each pass of egui, the text that was drawn is searched for such characters. The platform is asked
//! for fonts that have them, and each font that it finds is given to egui as a last resort.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, FontFamily, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};

use super::panels::UiContext;
use super::theme::families_of;
use crate::game::platform::{FontFound, Request};
use crate::game::shell::{Awake, Do, Phase};

/// The most characters to look for fonts for, so that a text full of rare characters cannot fill the memory.
const MOST_CHARACTERS: usize = 5_000;

pub fn plugin(app: &mut App) {
    let after_the_pass =
        ask_for_missing.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<SeenCharacters>()
        .init_resource::<PendingFonts>()
        .add_systems(PostUpdate, after_the_pass.run_if(resource_exists::<UiContext>))
        .add_systems(Update, add_fonts.run_if(resource_exists::<UiContext>).in_set(Phase::Draw))
        .add_observer(|on: On<Do<FontFound>>, mut pending: ResMut<PendingFonts>| {
            pending.0.push(on.action.clone());
        });
}

/// The characters that have been checked already, so that each missing one is asked for only once.
#[derive(Resource, Default)]
struct SeenCharacters(HashSet<char>);

/// Fonts that the platform has found and that egui does not have yet. They wait here because a font can
/// arrive before egui's first pass, when there is no context to add it to.
#[derive(Resource, Default)]
struct PendingFonts(Vec<FontFound>);

/// Asks the platform for the characters that were drawn in this frame and are in no font. It reads egui's
/// output, so that no panel has to remember to ask.
fn ask_for_missing(
    outputs: Query<&EguiFullOutput>,
    context: Res<UiContext>,
    mut seen: ResMut<SeenCharacters>,
    mut requests: MessageWriter<Request>,
    mut awake: ResMut<Awake>,
) {
    let mut new = String::new();
    for clipped in outputs.iter().filter_map(|output| output.0.as_ref()).flat_map(|output| &output.shapes) {
        if let Shape::Text(text) = &clipped.shape {
            for character in text.galley.text().chars().filter(|character| !character.is_ascii()) {
                if seen.0.len() < MOST_CHARACTERS && seen.0.insert(character) {
                    new.push(character);
                }
            }
        }
    }
    new.retain(|character| !is_in_a_font(&context.0, character));
    if !new.is_empty() {
        requests.write(Request::Letters(new));
        awake.stay();
    }
}

fn is_in_a_font(ctx: &egui::Context, character: char) -> bool {
    ctx.fonts_mut(|fonts| fonts.fonts.font(&FontFamily::Proportional).characters().contains_key(&character))
}

fn add_fonts(
    context: Res<UiContext>,
    mut pending: ResMut<PendingFonts>,
    mut seen: ResMut<SeenCharacters>,
    mut awake: ResMut<Awake>,
) {
    for FontFound { name, bytes, index } in pending.0.drain(..) {
        let last_resort = |family: FontFamily| InsertFontFamily { family, priority: FontPriority::Lowest };
        let data = FontData { index, ..FontData::from_static(bytes) };
        context.0.add_font(FontInsert::new(
            &name,
            data,
            families_of(&name).into_iter().map(last_resort).collect(),
        ));
        // These fonts may lack some of the letters that they were fetched for, so the text on screen is checked again.
        if name == "hangul" || name == "alphabets" {
            seen.0.clear();
        }
        awake.stay();
    }
}
