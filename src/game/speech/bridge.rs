//! Between the panels and a screen reader. On the desktop that goes through AccessKit, and a page has live text.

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

/// The part that needs a window.
pub fn bridge_plugin(app: &mut App) {
    if ABILITIES.is_a_page {
        app.add_systems(Last, say_the_focus);
    } else {
        app.add_systems(PreUpdate, pass_on_requests.after(EguiPreUpdateSet::ProcessInput))
            .add_systems(LayOutPanels, show_live_text.in_set(PanelOrder::Finish).after(announce));
    }
}

/// `bevy_egui` hands the widgets to AccessKit, but not AccessKit's requests to the widgets.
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

fn show_live_text(
    canvas: Res<UiContext>,
    announcement: Res<Announcement>,
    requested: Res<AccessibilityRequested>,
) {
    if requested.get() {
        canvas.0.accesskit_node_builder(Id::new("live text"), |node| {
            node.set_role(Role::Label);
            node.set_live(Live::Polite);
            node.set_value(announcement.news.clone());
        });
    }
}

/// A page's screen reader cannot see the widgets, so it is told which one has the focus.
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
