//! The panels round the board. They are plain functions from the session to actions.

pub mod board_area;
mod board_marks;
pub mod buttons;
mod clicks;
pub mod dialogs;
pub mod icons;
pub mod lists;
mod notices;
pub mod page;
pub mod theme;
pub mod thumbnails;
pub mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::{
    App, DetectChangesMut, IntoScheduleConfigs, Local, MessageWriter, PostUpdate, Res, ResMut, Resource,
    Result, Single, Update, Vec2, Window,
};
use bevy_egui::egui::{self, LayerId, Rect, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
use theme::Palette;

use super::Step;
use super::action::{Action, Pointer};
use super::board::view::View;
use super::input::Focus;
use super::scene::{Scene, Shown};
use super::session::{Context, Screen, Session};
use super::verb::Verb;
use super::window::{Awake, SMALLEST};
use crate::store::settings::Theme;
use crate::text::Phrase;

/// Below this size, the interface shrinks.
const PHONE: Vec2 = Vec2::new(390.0, 480.0);

pub fn plugin(app: &mut App) {
    // Otherwise a newly drawn glyph can reach the GPU a frame after the text that uses it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.init_resource::<Spoken>()
        .add_plugins(EguiPlugin::default())
        .add_systems(Update, dress.in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, show);
}

/// What a screen reader should say when it changes, for a page that cannot see the widgets.
#[derive(Resource, Default, PartialEq)]
pub struct Spoken(pub String);

/// What a panel may read, and where its actions go.
pub struct Hud<'a> {
    pub session: &'a Session,
    pub cx: &'a Context,
    pub palette: &'static Palette,
    /// The screen that is being laid out.
    screen: &'a dyn Screen,
    view: &'a View,
    scene: Option<&'a Scene>,
    /// Where the side panel's details go, if they have a column of their own.
    second_column: Option<Rect>,
    output: &'a mut Output,
}

#[derive(Default)]
pub struct Output {
    pub actions: Vec<Action>,
    /// The line under the board, a fault on show, and the notices.
    pub spoken: Vec<String>,
    /// The room that is left for the board.
    pub board_area: Option<Rect>,
}

impl Hud<'_> {
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.cx.profile.language.say(&phrase.into())
    }

    pub fn act(&mut self, action: Action) {
        self.output.actions.push(action);
    }

    pub fn offers(&self, verb: Verb) -> bool {
        self.session.offers(self.screen, verb)
    }

    /// The key that does `verb` on this screen, as a button shows it.
    pub fn key(&self, verb: Verb) -> String {
        let chord = self.cx.profile.keymap.working_chord(verb, |other| self.offers(other));
        chord.map(|chord| chord.to_string()).unwrap_or_default()
    }
}

/// Lays out every visible screen, and the notices over them.
pub fn draw(ui: &mut Ui, session: &Session, view: &View, scene: Option<&Scene>) -> Output {
    let (mut output, cx) = (Output::default(), &session.cx);
    let palette = Palette::of(cx.profile.settings.theme);
    for (depth, screen) in session.visible().iter().enumerate() {
        let hud = &mut Hud {
            session,
            cx,
            palette,
            screen: screen.as_ref(),
            view,
            scene,
            second_column: None,
            output: &mut output,
        };
        screen.ui(&mut ui.new_child(UiBuilder::new().id_salt(depth)), hud);
        if depth + 1 == session.visible().len() {
            notices::show(ui, hud);
        }
    }
    if clicks::is_misaimed(ui.ctx(), (session.visit(), cx.secrecy.asked())) {
        // Typing goes on, and a stroke that has begun must still end.
        output.actions.retain(|action| matches!(action, Action::Type(..) | Action::Pointer(Pointer::Up)));
    }
    output
}

/// Gives egui the fonts, the theme and the scale. They take effect as a pass begins.
fn dress(
    mut contexts: EguiContexts,
    session: Res<Session>,
    window: Single<&Window>,
    mut styled: Local<Option<Theme>>,
) -> Result {
    let (ctx, settings) = (contexts.ctx_mut()?, &session.cx.profile.settings);
    // The interface grows only as far as it still fits.
    let room = (window.size() / SMALLEST).min_element().max((window.size() / PHONE).min_element().min(1.0));
    ctx.set_zoom_factor((f32::from(settings.scale) / 100.0).min(room).clamp(0.5, 4.0));
    match styled.replace(settings.theme) {
        None => theme::install(ctx, settings.theme),
        Some(theme) if theme != settings.theme => theme::restyle(ctx, settings.theme),
        Some(_) => {}
    }
    Ok(())
}

fn show(
    mut contexts: EguiContexts,
    session: Res<Session>,
    shown: Res<Shown>,
    mut view: ResMut<View>,
    mut focus: ResMut<Focus>,
    mut was_focused: Local<Option<egui::Id>>,
    mut spoken: ResMut<Spoken>,
    mut awake: ResMut<Awake>,
    mut actions: MessageWriter<Action>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
    let output =
        draw(&mut Ui::new(ctx.clone(), egui::Id::new("window"), root), &session, &view, shown.0.as_ref());

    let layout = (output.board_area.unwrap_or(view.area), ctx.pixels_per_point());
    if layout != (view.area, view.pixels_per_point) || !output.actions.is_empty() {
        awake.stay();
    }
    (view.area, view.pixels_per_point) = layout;
    actions.write_batch(output.actions);
    spoken.set_if_neq(Spoken(output.spoken.join("\n")));
    // Scrolling to a newly focused widget takes a few frames.
    let focused = ctx.memory(|memory| memory.focused());
    if std::mem::replace(&mut *was_focused, focused) != focused {
        awake.stay();
    }
    *focus = match focused {
        None => Focus::Nothing,
        Some(_) if ctx.text_edit_focused() => Focus::Text,
        Some(_) => Focus::Widget,
    };
    Ok(())
}
