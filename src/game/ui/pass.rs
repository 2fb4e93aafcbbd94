//! Runs one pass of egui in each frame: sets up its style, runs the panels, and passes on their output.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui,
};

use super::hud::PanelOutput;
use super::panels::{LayOutPanels, PanelOrder, UiContext};
use super::typed::Typed;
use super::window_shape::largest_scale;
use super::{clicks, theme};
use crate::game::board::{Pointer, View};
use crate::game::platform::{FieldEdited, FieldShortcut, PageFields};
use crate::game::profile::Stored;
use crate::game::shell::{
    Action, Awake, Chord, Do, Focus, FollowUp, Keymap, Notices, Phase, Press, Question, Stack,
};
use crate::store::settings::{Settings, Theme};

pub fn plugin(app: &mut App) {
    app.add_systems(LayOutPanels, (send_actions, send_page_fields, fit_the_board).in_set(PanelOrder::Finish))
        .add_observer(forward_page_edit)
        .add_observer(forward_page_shortcut)
        .add_systems(Update, read_focus.run_if(resource_exists::<UiContext>).in_set(Phase::Read));
}

/// Connects the panels to a real window. Tests leave this out, and call [`lay_out`] themselves.
pub fn egui_plugin(app: &mut App) {
    // Without this order, a glyph that is new to egui's font texture can reach the GPU a frame after the text
    // that uses it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_plugins(EguiPlugin::default())
        .add_systems(Update, apply_settings.in_set(Phase::Draw))
        .add_systems(EguiPrimaryContextPass, primary_context.pipe(run_pass));
    // `game/input` decides which keys egui receives, so `bevy_egui` must not send them too.
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    settings.input_system_settings.run_write_ime_messages_system = false;
}

fn primary_context(mut contexts: EguiContexts) -> Option<egui::Context> {
    contexts.ctx_mut().ok().cloned()
}

fn run_pass(In(ctx): In<Option<egui::Context>>, world: &mut World) {
    if let Some(ctx) = ctx {
        lay_out(world, &ctx);
    }
}

/// Lays out every screen in sight. A pass of `ctx` must be under way.
pub fn lay_out(world: &mut World, ctx: &egui::Context) {
    world.insert_resource(UiContext(ctx.clone()));
    let has_notices = !world.resource::<Notices>().is_empty();
    world.insert_resource(PanelOutput { has_notices, ..default() });
    world.run_schedule(LayOutPanels);
}

/// Gives egui the fonts, the theme and the scale from the settings. They take effect when the next pass
/// begins.
fn apply_settings(
    mut contexts: EguiContexts,
    settings: Res<Stored<Settings>>,
    window: Single<&Window>,
    mut styled: Local<Option<Theme>>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let wanted = f32::from(settings.scale) / 100.0;
    ctx.set_zoom_factor(
        wanted.min(largest_scale(egui::vec2(window.width(), window.height()))).clamp(0.5, 4.0),
    );
    match styled.replace(settings.theme) {
        None => theme::install(ctx, settings.theme),
        Some(theme) if theme != settings.theme => theme::restyle(ctx, settings.theme),
        Some(_) => {}
    }
    Ok(())
}

fn send_actions(
    context: Res<UiContext>,
    stack: Res<Stack>,
    question: Res<Question>,
    mut output: ResMut<PanelOutput>,
    mut actions: MessageWriter<Action>,
    mut awake: ResMut<Awake>,
) {
    if clicks::is_misaimed(&context.0, (stack.visit(), question.open())) {
        // The click is dropped. Typing is kept, and so is the release that ends a brush stroke already under
        // way.
        output.actions.retain(|action| action.get::<Typed>().is_some() || action.get() == Some(&Pointer::Up));
    }
    for action in output.actions.drain(..) {
        actions.write(action);
        awake.stay();
    }
}

fn send_page_fields(output: Res<PanelOutput>, mut fields: ResMut<PageFields>) {
    fields.0 = output.page_fields.iter().map(|(_, on_the_page)| on_the_page.clone()).collect();
}

/// Turns an edit in one of the web page's text fields into the action that egui's own field would give.
fn forward_page_edit(on: On<Do<FieldEdited>>, output: Res<PanelOutput>, mut commands: Commands) {
    if let Some(&(field, _)) = output.page_fields.iter().find(|(field, _)| field.label == on.action.id) {
        commands.then(Typed { field, text: on.action.text.clone() });
    }
}

fn forward_page_shortcut(on: On<Do<FieldShortcut>>, keymap: Res<Keymap>, mut commands: Commands) {
    if let Some(chord) = Chord::parse(&on.action.0) {
        commands.then(Press(keymap.verbs(chord).collect()));
    }
}

fn fit_the_board(
    context: Res<UiContext>,
    output: Res<PanelOutput>,
    mut view: ResMut<View>,
    mut awake: ResMut<Awake>,
) {
    if view.lay_out(context.0.viewport_rect(), context.0.pixels_per_point(), output.board_area) {
        awake.stay();
    }
}

/// Records what kind of widget has the keyboard focus. This runs between passes, because egui takes the focus
/// from a widget that has disappeared only at the end of a pass.
fn read_focus(
    context: Res<UiContext>,
    fields: Res<PageFields>,
    mut was_focused: Local<Option<egui::Id>>,
    mut focus: ResMut<Focus>,
    mut awake: ResMut<Awake>,
) {
    let focused = context.0.memory(egui::Memory::focused);
    // Scrolling to a newly focused widget takes a few frames, so the window must not sleep yet.
    if std::mem::replace(&mut *was_focused, focused) != focused {
        awake.stay();
    }
    *focus = match focused {
        None if fields.0.is_empty() => Focus::Nothing,
        None => Focus::Text,
        Some(_) if context.0.text_edit_focused() => Focus::Text,
        Some(_) => Focus::Widget,
    };
}
