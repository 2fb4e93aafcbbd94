//! Connects the panels to a screen reader. The desktop uses AccessKit. In a browser, the web page has a live
//! region that the announcements are written to.

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Live, NodeId, Role, Toggled};
use bevy_egui::egui::{Event, Id};
use bevy_egui::{EguiInput, EguiOutput, EguiPreUpdateSet};

use super::announcing::{Speech, announce};
use crate::game::platform::{ABILITIES, Announcement};
use crate::game::shell::Awake;
use crate::game::ui::{LayOutPanels, PanelOrder, UiContext};
use crate::text::say;

/// The systems that need a real window, which the tests leave out.
pub fn bridge_plugin(app: &mut App) {
    if ABILITIES.is_a_page {
        app.add_systems(Last, say_the_focus);
    } else {
        app.add_systems(PreUpdate, pass_on_requests.after(EguiPreUpdateSet::ProcessInput))
            .add_systems(LayOutPanels, show_live_text.in_set(PanelOrder::Finish).after(announce));
    }
}

/// Passes a screen reader's requests, such as to click a button, on to egui. `bevy_egui` sends the widgets to
/// AccessKit, but does not bring its requests back.
fn pass_on_requests(
    mut requests: MessageReader<ActionRequest>,
    mut panels: Single<&mut EguiInput>,
    mut awake: ResMut<Awake>,
) {
    for ActionRequest(request) in requests.read() {
        panels.events.push(Event::AccessKitActionRequest(request.clone()));
        awake.stay();
    }
}

/// Puts the latest announcement in an invisible live node, which a screen reader speaks whenever it changes.
fn show_live_text(
    context: Res<UiContext>,
    announcement: Res<Announcement>,
    requested: Res<AccessibilityRequested>,
) {
    if requested.get() {
        context.0.accesskit_node_builder(Id::new("live text"), |node| {
            node.set_role(Role::Label);
            node.set_live(Live::Polite);
            node.set_value(announcement.news.clone());
        });
    }
}

/// Announces the widget that has just got the focus. In a browser, a screen reader cannot see the widgets,
/// which are only pixels on a canvas.
fn say_the_focus(panels: Single<&EguiOutput>, mut last: Local<Option<NodeId>>, mut speech: ResMut<Speech>) {
    let Some(tree) = &panels.platform_output.accesskit_update else { return };
    if last.replace(tree.focus) != Some(tree.focus)
        && let Some((_, node)) = tree.nodes.iter().find(|(id, _)| *id == tree.focus)
        && let Some(label) = node.label()
    {
        let label = label.to_owned();
        speech.say(if node.toggled() == Some(Toggled::True) {
            say!("two-parts", first = label, second = say!("chosen"))
        } else {
            label.into()
        });
    }
}
